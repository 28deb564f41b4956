"""Trees as JSON: Lexact's format, which records the game too, and bare nested guesses."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from lexact.errors import ClueError, LexactError, LimitError, TreeError
from lexact.wordle._game.clues import parse_clues, parse_feedback, quote
from lexact.wordle._game.lists import (
    LIST_NAMES,
    MAX_WEIGHT,
    Lists,
    load_lists,
    make_lists,
    plain_word,
)
from lexact.wordle._game.position import candidates
from lexact.wordle._game.rules import check_mode
from lexact.wordle._trees.tree import MAX_DEPTH, UNPROVEN, Node, Tree, too_deep, weights_hash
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
        **({"proven": False, "note": UNPROVEN} if tree.unproven else {}),
        **_dump_lists(tree),
        "root": _dump_node(tree.root),
    }
    dump = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode
    return "{\n" + ",\n".join(f'"{key}": {dump(value)}' for key, value in fields.items()) + "\n}\n"


def _dump_lists(tree: Tree) -> dict[str, object]:
    """A built-in list goes by its name, with a hash of its weights, which a release may change.
    Any other weights, such as those after past answers, are saved whole."""
    lists, answers = tree.lists, set(tree.lists.answers)
    if lists.name not in LIST_NAMES:
        guesses = [guess for guess in lists.guesses if guess not in answers]
        own = {"name": lists.name, "answers": lists.answers, "weights": lists.weights}
        return {"list": {**own, "guesses": guesses}}
    fields: dict[str, object] = {"list": lists.name}
    if lists.weights:
        fields["weights_hash"] = tree.made_for or weights_hash(lists)
    return fields if lists.built_in else {**fields, "weights": lists.weights}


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
        clues = parse_clues([clue.rpartition(":")[::2] for clue in _texts(fields, "clues")], lists)
        candidates(lists, clues, mode=mode)
        root, made_for = _load_node(_get(fields, "root", dict), lists, 1, name), None
        if lists.weights and lists.name in LIST_NAMES:
            saved = str(
                fields.get("weights_hash") or "none"
            )  # as in the trees of the first release
            made_for = None if saved == weights_hash(lists) else saved
        return Tree(root, lists, mode, cap, clues, fields.get("proven") is False, made_for)


def load_nested(fields: dict[str, Any], lists: Lists, name: str) -> Node:
    """A root alone, such as Jonathan Olson's `{"guess": "salet", "map": {"00000": ...}}`."""
    if "guess" not in fields:
        cause = f'{name} is JSON, but not a Lexact tree, nor one that starts with a "guess"'
        raise TreeError(cause, "give one that an exact search has saved")
    with _reading(name):
        return _load_node(fields, lists, 1, name)


def _load_lists(fields: dict[str, Any]) -> Lists:
    if isinstance(fields.get("list"), str):
        lists = load_lists(fields["list"])
        weights = _load_weights(fields, len(lists.answers))
        return replace(lists, weights=weights) if weights else lists
    own = _get(fields, "list", dict)
    answers, guesses = ([*map(plain_word, _texts(own, key))] for key in ("answers", "guesses"))
    if len(set(map(len, answers + guesses))) > 1:
        raise TreeError("The words of its list must all have one length.")
    weights = _load_weights(own, len(answers))
    # Whatever symbols the words hold were in the alphabet of the list that was saved.
    symbols = "".join(set("".join(answers + guesses)))
    if " " in symbols or not symbols.isprintable():
        raise TreeError("The words of its list must not hold spaces or control characters.")
    return make_lists(
        *(WordList("", "\n".join(words), symbols) for words in (answers, guesses)),
        weights=dict(zip(answers, weights, strict=True)) if weights else None,
        name=_get(own, "name", str),
    )


def _load_weights(fields: dict[str, Any], count: int) -> tuple[int, ...] | None:
    if fields.get("weights") is None:
        return None
    values = _get(fields, "weights", list)
    if len(values) != count or not all(type(n) is int and 0 < n <= MAX_WEIGHT for n in values):
        raise TreeError('"weights" must hold one whole number for each answer.')
    return tuple(values)


def _load_node(fields: dict[str, Any], lists: Lists, depth: int, name: str) -> Node:
    if depth > MAX_DEPTH:
        raise too_deep(name)
    guess = lists.spell(_get(fields, "guess", str))
    given, children = _branches(fields, len(guess), depth == 1), {}
    for key, child in given.items():
        tiles = parse_feedback(key)
        if len(tiles) != len(guess) or tiles in children:
            raise TreeError(f"The feedback {quote(key)} after {quote(guess)} is wrong or repeated.")
        child = {"guess": child} if isinstance(child, str) else _get(given, key, dict)
        children[tiles] = _load_node(child, lists, depth + 1, name)
    children.pop("g" * len(guess), None)
    return Node(guess, children)


def _branches(fields: dict[str, Any], length: int, is_root: bool) -> dict[str, Any]:
    """What follows each feedback: under any key, or beside the guess itself."""
    if fields.get("children"):
        return _get(fields, "children", dict)
    if beside := {key: value for key, value in fields.items() if _is_feedback(key, length)}:
        return beside
    inner = {key: value for key, value in fields.items() if value and type(value) in (dict, list)}
    for value in inner.values():
        if isinstance(value, dict) and all(
            _is_feedback(key, length) and type(value[key]) in (str, dict) for key in value
        ):
            return value
    for key, value in inner.items():  # a leaf may have notes, but a branch must not be lost
        if is_root or re.search(rf"""['"](?:guess|[^\W\d]{{{length}}}['"][,}}])""", str(value)):
            cause = f"Its key {quote(key)} is not understood"
            raise TreeError(cause, 'write branches as "children": {"bybbg": {"guess": ...}}')
    return {}


def _is_feedback(key: str, length: int) -> bool:
    try:
        return len(key) >= length == len(parse_feedback(key))
    except ClueError:
        return False
