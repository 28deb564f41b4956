"""The search of a position whose table does not fit in memory, for guesses that are named.

A guess's cost is a sum over its groups. So its candidates can be searched a few groups at a time,
each such piece with a table of its own.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from lexact._kernel import core
from lexact.errors import LimitError
from lexact.wordle._engine.prices import INFINITE
from lexact.wordle._engine.search import Field, Findings, Plan, Rank, Search
from lexact.wordle._game.position import Position

_MOST_NAMED = 128
"""Each guess needs all the tables afresh, so a larger field would take too long."""
_TABLE_SHARE = 4
"""A piece's table takes about this part of the memory, which leaves the rest to the cache."""


class PiecewiseSearch(Search):
    """`search_of` gives the plain search of a piece."""

    def __init__(self, search_of: Callable[[Position], Search], memory: int, *usual: Any) -> None:
        super().__init__(*usual)
        self._search_of, self._memory, self._floor = search_of, memory, super().floor()
        self._pieces: dict[str, list[Position]] = {}
        self._stopped = False

    @property
    def stopped(self) -> bool:
        return self._stopped

    def limit_work(self, total: int) -> None:
        super().limit_work(total)
        self._stopped = False

    def floor(self) -> int:
        return self._floor

    def survey(self, field: Field, bar: Rank, most: int) -> list[Rank]:
        if field.among is None or len(field.among) > _MOST_NAMED:
            raise _too_large(self.position, self._memory)
        return [(self._floor, 1, guess) for guess in field.among if field.admits(guess)]

    def screen(self, guesses: list[str], cutoff: int) -> Findings:
        return {}

    def open_groups(self, guess: str, known: Mapping[str, int]) -> list[str]:
        return []

    def evaluate(self, guesses: list[str], cutoff: int) -> Findings:
        findings: Findings = {}
        for guess in guesses:
            costs = (piece.evaluate([guess], INFINITE)[guess][0] for piece in self._searches(guess))
            findings[guess] = min(sum(costs), INFINITE), not self._stopped
        return findings

    def plan(self, guess: str, width: int) -> Plan | None:
        plans = [piece.plan(guess, width) for piece in self._searches(guess)]
        return None if self._stopped else Plan([part for p in plans if p for part in p.parts])

    def _searches(self, guess: str) -> Iterator[Search]:
        """Until one of them is stopped."""
        if guess not in self._pieces:
            self._pieces[guess] = self._cut(guess.split()[0])
        for piece in self._pieces[guess]:
            if self._stopped:
                return
            yield (search := self._search_of(piece))
            self._stopped = search.stopped

    def _cut(self, guess: str) -> list[Position]:
        position = self.position
        rows = self._memory // _TABLE_SHARE // _table_bytes(position, 1, len(position.legal))
        pieces: list[list[str]] = []
        for group in position.split(guess).values():
            if not pieces or len(pieces[-1]) + len(group.candidates) > rows:
                pieces.append([])
            pieces[-1] += group.candidates
        cut = [replace(position, candidates=tuple(sorted(words))) for words in pieces]
        if not all(table_fits(piece, self._memory) for piece in cut):
            raise _too_large(position, self._memory)
        return cut


def table_fits(position: Position, memory: int) -> bool:
    """Listing the legal guesses takes a while, so all guesses are tried first."""
    rows = len(position.candidates)
    return (
        _table_bytes(position, rows, len(position.lists.guesses)) <= memory
        or _table_bytes(position, rows, len(position.legal)) <= memory
    )


def _table_bytes(position: Position, rows: int, columns: int) -> int:
    return core.table_bytes(position.lists.length, rows, columns)


def _too_large(position: Position, memory: int) -> LimitError:
    rows, columns = len(position.candidates), len(position.legal)
    return LimitError(
        f"The table for {rows:,} answers and {columns:,} guesses takes "
        f"{_size(_table_bytes(position, rows, columns))}, and the limit is {_size(memory)}",
        "give one more clue",
        "use shorter lists",
        "raise `memory`",
    )


def _size(count: int) -> str:
    for unit, scale in ("GB", 10**9), ("MB", 10**6), ("kB", 10**3):
        if count >= scale:
            return f"{count / scale:,.1f}".removesuffix(".0") + f" {unit}"
    return f"{count} bytes"
