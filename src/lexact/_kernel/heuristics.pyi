from collections.abc import Sequence
from enum import Enum

from .core import Mode

class Measure(Enum):
    entropy = 0
    groups = 1
    expected = 2
    minimax = 3

class Strategy(Enum):
    frequency = 0
    frequency_distinct = 1
    positional = 2
    yellow = 3
    green = 4
    entropy = 5
    groups = 6
    expected = 7
    minimax = 8
    tiles = 9

class Watch:
    """After `stop`, the work that was given this watch raises RuntimeError."""

    def stop(self) -> None: ...
    @property
    def stopped(self) -> bool: ...
    @property
    def done(self) -> int: ...

class Game:
    """A word's id is its place among the guesses. `weights` is empty for equal weights."""

    def __init__(
        self, guesses: bytes, length: int, answers: Sequence[int], weights: Sequence[int], /
    ) -> None: ...

class Player:
    def __init__(self, game: Game, strategy: Strategy, mode: Mode, tiles: int, /) -> None: ...
    def play(
        self, opener: int | None, cap: int, watch: Watch
    ) -> tuple[int, list[int], list[int], bytes]:
        """The opener, the count and weight of the games of each length, and the games lost.

        Those are places among the answers, as 16-bit integers.
        """

def measure_guesses(
    game: Game, guesses: Sequence[int], after: Sequence[int], measure: Measure, watch: Watch, /
) -> list[float]: ...
def best_cover(
    sets: Sequence[Sequence[int]], worth: Sequence[int], count: int, budget: int, watch: Watch, /
) -> tuple[list[int], int, bool]:
    """The sets chosen, their worth, and whether that is proven to be the most."""
