"""What hints tell of a puzzle's words: how many there are of each kind."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeAlias

from lexact.bee._game.rules import Hive, Rules, length_points

Cell: TypeAlias = tuple[str, int]
"""A first letter and a length."""


@dataclass(frozen=True)
class OfficialHints:
    """`grid` is first letter -> length -> words. `two_letter` is empty if none was pasted."""

    hive: Hive
    words: int
    points: int
    pangrams: int
    perfect: int
    grid: dict[str, dict[int, int]]
    two_letter: dict[str, int]


@dataclass
class Counts:
    """`starts` counts words by their first two letters, or by one if the hints had no such list."""

    hive: Hive
    cells: Counter[Cell]
    starts: Counter[str]
    pangrams: int
    perfect: int
    start_length: int = 2

    @classmethod
    def of_words(cls, hive: Hive, words: Collection[str]) -> "Counts":
        pangrams = [word for word in words if hive.is_pangram(word)]
        perfect = sum(len(word) == len(hive.letters) for word in pangrams)
        starts = Counter(word[:2] for word in words)
        return cls(hive, Counter(map(cls.cell, words)), starts, len(pangrams), perfect)

    @classmethod
    def of_hints(cls, hints: OfficialHints) -> "Counts":
        cells = {(letter, n): row[n] for letter, row in hints.grid.items() for n in row}
        starts = hints.two_letter or {a: sum(row.values()) for a, row in hints.grid.items()}
        figures = hints.pangrams, hints.perfect, 2 if hints.two_letter else 1
        return cls(hints.hive, Counter(cells), Counter(starts), *figures)

    @staticmethod
    def cell(word: str) -> Cell:
        return word[0], len(word)

    def start(self, word: str) -> str:
        return word[: self.start_length]

    def long_cells(self) -> dict[Cell, int]:
        """Those that can hold a pangram."""
        return {cell: n for cell, n in self.cells.items() if cell[1] >= len(self.hive.letters)}

    def points(self, rules: Rules) -> int:
        points = sum(length_points(length, rules) * n for (_, length), n in self.cells.items())
        return points + self.pangrams * rules.bonus(len(self.hive.letters))

    def grid(self) -> dict[str, dict[int, int]]:
        rows: dict[str, dict[int, int]] = {}
        for (letter, length), count in sorted((+self.cells).items()):
            rows.setdefault(letter, {})[length] = count
        return rows

    def two_letter(self) -> dict[str, int]:
        return dict(sorted((+self.starts).items())) if self.start_length == 2 else {}

    def bingo(self) -> bool:
        return {letter for letter, _ in +self.cells} == set(self.hive.letters)

    def has_room(self, word: str) -> bool:
        if not self.cells[self.cell(word)] or not self.starts[self.start(word)]:
            return False
        if self.hive.is_pangram(word):
            return self.pangrams > 0
        return len(word) < len(self.hive.letters) or sum(self.long_cells().values()) > self.pangrams

    def take(self, word: str) -> bool:
        """Count the word off, if there is room for it."""
        if not self.has_room(word):
            return False
        self.cells[self.cell(word)] -= 1
        self.starts[self.start(word)] -= 1
        if self.hive.is_pangram(word):
            self.pangrams -= 1
            perfect = self.perfect - (len(word) == len(self.hive.letters))
            self.perfect = max(0, min(perfect, self.pangrams))
        return True
