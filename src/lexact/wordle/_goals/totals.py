"""The tables of what every opener costs, which scripts/build_totals.py writes.

A table is a heading and then one line for each allowed guess, in order. On a list of equal weights
it is the total with at most six guesses, or a dash if the opener cannot always win.

On `nyt` it is the cost, times the weight of all words, or two bounds on that, as `LOWER..UPPER`.
Then come the weight that the best tree found loses, and that tree's longest game.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from lexact.wordle._engine.prices import INFINITE
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import Mode
from lexact.words._builtin import data_text

_HEADING = "lexact-totals 1"
_NO_WIN = "-"


class Bounds(NamedTuple):
    """On an opener's cost. `lost` and `worst` are those of a tree that costs `upper`, if any."""

    lower: int
    upper: int = INFINITE
    lost: int = 0
    worst: int = 0

    @property
    def exact(self) -> bool:
        return self.lower == self.upper


def table_name(list_name: str, mode: Mode) -> str:
    return f"wordle/{list_name}-totals-{mode}.txt"


def format_table(rows: Iterable[Bounds]) -> str:
    return "".join(f"{line}\n" for line in (_HEADING, *map(_line, rows)))


def table_lines(start: Position) -> list[str]:
    """In the order of the guesses. There are none if no table ships for this game."""
    try:
        name = table_name(start.lists.name, start.mode)
        return data_text(name).split("\n")[1:] if start.lists.built_in else []
    except FileNotFoundError:
        return []


@cache
def read_line(line: str) -> Bounds:
    if line == _NO_WIN:
        return Bounds(INFINITE)
    cost, *tree = line.split()
    lower, _, upper = cost.partition("..")
    return Bounds(int(lower), int(upper or lower), *map(int, tree))


def read_table(start: Position) -> dict[str, Bounds]:
    return dict(zip(start.lists.guesses, map(read_line, table_lines(start)), strict=False))


def _line(row: Bounds) -> str:
    if row.lower >= INFINITE:
        return _NO_WIN
    cost = str(row.lower) if row.exact else f"{row.lower}..{row.upper}"
    return f"{cost} {row.lost} {row.worst}" if row.worst else cost
