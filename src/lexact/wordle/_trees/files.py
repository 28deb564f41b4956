"""Tree files: choosing a format, and the way in and out for all of them."""

import os
import re
from typing import Literal

from lexact._calls.arguments import check_choice
from lexact._io.files import Source, decode, read_text, source_name, write_atomic
from lexact.errors import OptionError, TreeError
from lexact.wordle._game.clues import CluesLike, parse_clues
from lexact.wordle._game.lists import ListsLike, resolve_lists
from lexact.wordle._game.position import candidates
from lexact.wordle._game.rules import WINNING_GUESSES, Mode
from lexact.wordle._trees.json_format import FORMAT, format_json, load_json, load_nested, load_tree
from lexact.wordle._trees.tree import Tree

TreeFormat = Literal["json", "selby", "games", "dot"]
TREE_FORMATS: tuple[TreeFormat, ...] = ("json", "selby", "games", "dot")

_FORMAT_OF: dict[str, TreeFormat] = {
    ".json": "json",
    ".tree": "selby",
    ".txt": "selby",
    ".csv": "games",
    ".games": "games",
    ".dot": "dot",
    ".gv": "dot",
}


def format_tree(tree: Tree, format: TreeFormat = "json") -> str:
    """Only JSON records the lists, mode, cap and clues. The others start at the tree's root."""
    check_choice("tree format", format, TREE_FORMATS)
    if format == "json":
        return format_json(tree)
    from lexact.wordle._trees.text_format import format_dot, format_games, format_selby

    return {"selby": format_selby, "games": format_games, "dot": format_dot}[format](tree)


def write_tree(tree: Tree, path: Source, format: TreeFormat | None = None) -> None:
    """Without a `format`, the extension picks one.

    `.tree` and `.txt` are Selby's format, `.csv` and `.games` hold one game a line, `.dot` and
    `.gv` are Graphviz, and anything else is JSON.
    """
    write_atomic(path, format_tree(tree, format or format_of(path) or "json"))


def format_of(path: Source) -> TreeFormat | None:
    extension = os.path.splitext(path)[1].lower()  # noqa: PTH122 - pathlib is slow to import
    return _FORMAT_OF.get(extension)


def read_tree(
    source: Source,
    lists: ListsLike = "nyt-2022",
    clues: CluesLike = (),
    *,
    mode: Mode = "easy",
    max_guesses: int | None = WINNING_GUESSES,
    encoding: str | None = None,
) -> Tree:
    """Read a tree from a file, or from standard input if `source` is `-`. See `parse_tree`."""
    text, name = read_text(source, what="tree", encoding=encoding), source_name(source)
    return parse_tree(text, lists, clues, mode=mode, max_guesses=max_guesses, name=name)


def parse_tree(
    data: str | bytes,
    lists: ListsLike = "nyt-2022",
    clues: CluesLike = (),
    *,
    mode: Mode = "easy",
    max_guesses: int | None = WINNING_GUESSES,
    name: str = "the tree",
) -> Tree:
    """Read JSON, Selby's format or one game a line, whichever the content is.

    Lexact's own JSON names its game. The lists, clues, mode and cap given here are for the other
    formats, which do not. Whether the tree wins is a question for `verify`.
    """
    text, lists = decode(data, name=name), resolve_lists(lists)
    for mark, line in ("`", r"(?m)^```\w*$"), ("/", "(?m)^//.*"):  # a chat's fence; a comment
        if mark in text and mark not in lists.alphabet:
            text = re.sub(line, "", text)
    start = text.lstrip()[:20]
    if not start:
        raise TreeError(f"{name} is empty", "give a tree that an exact search has saved")
    if start.startswith("lexact-certificate"):
        cause = f"{name} is a certificate, not a tree"
        raise TreeError(cause, "check it as a certificate, by the name of its file")
    is_word = lists.allows(re.split(r"[\s,]", start)[0])
    if start.startswith(("digraph tree {", "digraph{")) or (
        start[:8] == "digraph " and not is_word
    ):
        raise TreeError(f"{name} is a Graphviz drawing, which is not read. Save the tree as JSON.")
    is_json = start.startswith(("{", "export default {")) and not (is_word and start[0] == "{")
    fields = load_json(text, name) if is_json else {}
    if fields.get("format") == FORMAT:
        return load_tree(fields, name)
    if max_guesses is not None and max_guesses < 1:
        raise OptionError(f"A game needs at least one guess, not {max_guesses}: raise the cap.")
    from lexact.wordle._trees.text_format import parse_text

    clues = parse_clues(clues, lists)
    candidates(lists, clues, mode=mode)
    root = (
        load_nested(fields, lists, name) if is_json else parse_text(text, lists, len(clues), name)
    )
    return Tree(root, lists, mode, max_guesses, clues, unproven=start.startswith("# Unproven"))
