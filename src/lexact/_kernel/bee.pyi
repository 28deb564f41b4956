"""Sets of letters are bit masks, in which an alphabet's first letter has the highest bit."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import TypeAlias

MAX_UNIFORM_COST_ALPHABET: int

# Letters, center, points, words, pangrams, and the letters that start a word.
_Row: TypeAlias = tuple[int, int, int, int, int, int]
_Watch: TypeAlias = Callable[[int], None] | None

class Measure(Enum):
    points = 0
    words = 1
    pangrams = 2

class Table:
    def __init__(
        self,
        text: str,
        alphabet: str,
        size: int,
        min_length: int,
        by_length: bool,
        pangram_bonus: int,
        max_letters: int,
    ) -> None: ...
    def tally(self, letters: int, /) -> tuple[int, int, int, int]: ...
    def items(self, by: Measure, /) -> list[tuple[int, int]]: ...
    def bounds(self, by: Measure, chosen: int, open: int, /) -> tuple[int, int]: ...
    def rank_centered(
        self, by: Measure, required: int, top: int, lowest: bool, watch: _Watch
    ) -> tuple[list[_Row], int]: ...
    branch_and_bound = rank_centered
    best_first = rank_centered
    uniform_cost = rank_centered

def spell(
    text: str, alphabet: str, min_length: int, hives: Sequence[tuple[int, int]], /
) -> list[list[str]]: ...
