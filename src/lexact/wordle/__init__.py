"""Wordle: its rules and lists, the classic methods, the exact search and help with a game."""

from typing import TYPE_CHECKING

from lexact._lazy import lazy_exports

__all__ = [
    "Clue",
    "ContradictionError",
    "Correction",
    "ImpossibleClueError",
    "Lists",
    "Mode",
    "Node",
    "Tree",
    "candidates",
    "feedback",
    "load_lists",
    "make_lists",
    "parse_clue",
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
    from lexact.wordle._tree import Node, Tree
else:
    __getattr__ = lazy_exports(
        __name__,
        {
            "_clues": "Clue ContradictionError Correction ImpossibleClueError candidates "
            "parse_clue",
            "_lists": "Lists load_lists make_lists",
            "_rules": "Mode feedback",
            "_tree": "Node Tree",
        },
    )
