"""Wordle: its rules and lists, the classic methods, the exact search and help with a game."""

from typing import TYPE_CHECKING

from lexact._lazy import lazy_exports

__all__ = [
    "Clue",
    "ConflictingGamesError",
    "ContradictionError",
    "Correction",
    "ImpossibleClueError",
    "Lists",
    "Mode",
    "Node",
    "Tree",
    "TreeFormat",
    "Verdict",
    "candidates",
    "feedback",
    "format_tree",
    "load_lists",
    "make_lists",
    "parse_clue",
    "parse_tree",
    "read_tree",
    "verify",
    "verify_file",
    "write_tree",
]

if TYPE_CHECKING:
    from lexact.wordle._clues import (
        Clue,
        ContradictionError,
        Correction,
        ImpossibleClueError,
        candidates,
        parse_clue,
    )
    from lexact.wordle._lists import Lists, load_lists, make_lists
    from lexact.wordle._rules import Mode, feedback
    from lexact.wordle._tree import ConflictingGamesError, Node, Tree
    from lexact.wordle._tree_files import TreeFormat, format_tree, parse_tree, read_tree, write_tree
    from lexact.wordle._verify import Verdict, verify, verify_file
else:
    __getattr__ = lazy_exports(
        __name__,
        {
            "_clues": "Clue ContradictionError Correction ImpossibleClueError candidates "
            "parse_clue",
            "_lists": "Lists load_lists make_lists",
            "_rules": "Mode feedback",
            "_tree": "ConflictingGamesError Node Tree",
            "_tree_files": "TreeFormat format_tree parse_tree read_tree write_tree",
            "_verify": "Verdict verify verify_file",
        },
    )
