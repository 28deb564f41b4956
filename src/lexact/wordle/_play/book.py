"""The opening book: the best openers that a long search found for the built-in lists.

scripts/build_book.py writes it. Later turns are quick enough to search afresh. For a sure
win on `nyt` in easy mode, see sure_wins.py.
"""

import json
from functools import cache
from typing import Any

from lexact.wordle._game.lists import LIST_NAMES, load_lists
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import Mode
from lexact.words._builtin import data_text

VERSION = 1


def page_name(list_name: str, mode: Mode, safe: bool) -> str:
    return f"{list_name} {mode}" + " safe" * safe


@cache
def read_book() -> dict[str, Any]:
    book: dict[str, Any] = json.loads(data_text("wordle/book.json"))
    return book


def openers(position: Position, safe: bool) -> list[dict[str, Any]]:
    """The fields of each `Suggestion`, best first, at the start of a built-in list's game.

    The figures hold only for its own weights: check `lists.built_in` before showing them.
    """
    lists = position.lists
    if position.clues or lists.name not in LIST_NAMES:
        return []
    known = load_lists(lists.name)
    if (lists.answers, lists.guesses) != (known.answers, known.guesses):
        return []
    return list(read_book()["pages"][page_name(lists.name, position.mode, safe)])
