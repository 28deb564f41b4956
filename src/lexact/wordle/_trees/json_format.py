"""Trees as JSON: Lexact's format, which records the game too, and bare nested guesses."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from lexact.errors import LexactError, LimitError, TreeError
from lexact.wordle._game.clues import parse_clues, parse_feedback, quote
from lexact.wordle._game.lists import Lists, load_lists, make_lists, plain_word
from lexact.wordle._game.position import candidates
from lexact.wordle._game.rules import check_mode
from lexact.wordle._trees.tree import MAX_DEPTH, Node, Tree, too_deep
from lexact.words._list import WordList

FORMAT, VERSION = "lexact-tree", 1

_T = TypeVar("_T")
_KINDS = {str: "text", int: "a whole number", list: "a list", dict: "an object"}


def format_json(tree: Tree) -> str:
    """One top-level key a line, so that the head of the file says what it is."""
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "mode": tree.mode,
        "max_guesses": tree.max_guesses,
        "clues": [str(clue) for clue in tree.clues],
        "list": _dump_lists(tree.lists),
        "root": _dump_node(tree.root),
    }
    dump = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode
    return "{\n" + ",\n".join(f'"{key}": {dump(value)}' for key, value in fields.items()) + "\n}\n"


def _dump_lists(lists: Lists) -> object:
    if lists.built_in:
        return lists.name
    answers = set(lists.answers)
    return {
        "name": lists.name,
        "answers": lists.answers,
        "weights": lists.weights,
        "guesses": [guess for guess in lists.guesses if guess not in answers],
    }


def _dump_node(node: Node) -> dict[str, object]:
    children = node.children
    if not children:
        return {"guess": node.guess}
    return {
        "guess": node.guess,
        "children": {tiles: _dump_node(children[tiles]) for tiles in sorted(children)},
    }


def load_json(text: str, name: str) -> dict[str, Any]:
    """The object in the text, which may be a JavaScript module that exports it."""
    text = text.replace("export default {", "{", 1).rstrip("; \n")
    try:
        return dict(json.loads(text, object_pairs_hook=_without_repeats))
    except RecursionError:
        raise too_deep(name) from None
    except ValueError as error:
        cause = f"{name} is damaged or cut-off JSON ({str(error).partition(' (')[0][:80]})"
        raise TreeError(cause, "write the tree again") from None


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except LimitError:
        raise
    except LexactError as error:
        raise TreeError(f"{name} cannot be read as a tree. {error._cause}", *error._fixes) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise ValueError("one object has the same key twice")
    return fields


def _get(fields: dict[str, Any], key: str, kind: type[_T]) -> _T:
    value = fields.get(key)
    if type(value) is not kind:
        raise TreeError(f'"{key}" must be {_KINDS[kind]}.')
    return value


def _texts(fields: dict[str, Any], key: str) -> list[str]:
    values = _get(fields, key, list)
    if not all(isinstance(value, str) for value in values):
        raise TreeError(f'"{key}" must hold only text.')
    return values


def load_tree(fields: dict[str, Any], name: str) -> Tree:
    with _reading(name):
        if (version := _get(fields, "version", int)) != VERSION:
            raise TreeError(f"It has version {version}, and this Lexact reads {VERSION}: upgrade.")
        lists, mode = _load_lists(fields), check_mode(_get(fields, "mode", str))
        cap = None if fields.get("max_guesses", 0) is None else _get(fields, "max_guesses", int)
        if cap is not None and cap < 1:
            raise TreeError('"max_guesses" must be at least 1, or null.')
        clues = parse_clues(_texts(fields, "clues"), lists)
        candidates(lists, clues, mode=mode)
        return Tree(_load_node(_get(fields, "root", dict), lists, 1, name), lists, mode, cap, clues)


def load_nested(fields: dict[str, Any], lists: Lists, name: str) -> Node:
    """A root alone, such as Jonathan Olson's `{"guess": "salet", "map": {"00000": ...}}`."""
    if "guess" not in fields:
        cause = f'{name} is JSON, but not a Lexact tree, nor one that starts with a "guess"'
        raise TreeError(cause, "give one that an exact search has saved")
    with _reading(name):
        return _load_node(fields, lists, 1, name)


def _load_lists(fields: dict[str, Any]) -> Lists:
    if isinstance(fields.get("list"), str):
        return load_lists(fields["list"])
    own = _get(fields, "list", dict)
    answers, guesses = _texts(own, "answers"), _texts(own, "guesses")
    if len({len(plain_word(word)) for word in answers + guesses}) > 1:
        raise TreeError("The words of its list must all have one length.")
    weights = None
    if own.get("weights") is not None:
        values = _get(own, "weights", list)
        if len(values) != len(answers) or not all(type(value) is int for value in values):
            raise TreeError('"weights" must hold one whole number for each answer.')
        weights = dict(zip(answers, values, strict=True))
    # Whatever symbols the words hold were in the alphabet of the list that was saved.
    symbols = filter(str.isprintable, set("".join(answers + guesses)) - {" "})
    words = WordList("", "\n".join(map(plain_word, guesses)), "".join(symbols))
    return make_lists(answers, words, weights=weights, name=_get(own, "name", str))


def _load_node(fields: dict[str, Any], lists: Lists, depth: int, name: str) -> Node:
    if depth > MAX_DEPTH:
        raise too_deep(name)
    guess = lists.spell(_get(fields, "guess", str))
    holder = next(filter(fields.__contains__, ("children", "map")), None)
    given = _get(fields, holder, dict) if holder else {}
    children = {}
    for key, child in given.items():
        tiles = parse_feedback(key)
        if len(tiles) != len(guess) or tiles in children:
            raise TreeError(f"The feedback {quote(key)} after {quote(guess)} is wrong or repeated.")
        child = {"guess": child} if isinstance(child, str) else _get(given, key, dict)
        children[tiles] = _load_node(child, lists, depth + 1, name)
    children.pop("g" * len(guess), None)
    return Node(guess, children)
