"""The tables of every opener's exact total, which scripts/build_totals.py writes.

A table is a heading and then one line for each allowed guess, in order: its total with at most six
guesses, or a dash if it cannot always win.
"""

from collections.abc import Iterable

from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import Mode
from lexact.words._builtin import data_text

_HEADING = "lexact-totals 1"
_NO_WIN = "-"


def table_name(list_name: str, mode: Mode) -> str:
    return f"wordle/{list_name}-totals-{mode}.txt"


def format_table(totals: Iterable[int | None]) -> str:
    return "".join(f"{line or _NO_WIN}\n" for line in (_HEADING, *totals))


def read_table(lists: Lists, mode: Mode) -> dict[str, int | None] | None:
    """The total of each opener, or None if no table ships for this game."""
    if not lists.built_in:
        return None
    try:
        _, *lines = data_text(table_name(lists.name, mode)).split("\n")
    except FileNotFoundError:
        return None
    totals = [None if line == _NO_WIN else int(line) for line in lines]
    return dict(zip(lists.guesses, totals, strict=True))
