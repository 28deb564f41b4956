from collections.abc import Callable, Sequence
from enum import Enum
from typing import TypeAlias

from .core import Mode

_Poll: TypeAlias = Callable[[int], None]
"""Called now and then, on the calling thread, with the work done. It stops the work by raising."""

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

class Game:
    """A word's id is its place among the guesses. `weights` is empty for equal weights."""

    def __init__(
        self, guesses: bytes, length: int, answers: Sequence[int], weights: Sequence[int], /
    ) -> None: ...

class Player:
    def __init__(
        self, game: Game, strategy: Strategy, mode: Mode, tiles: int, fixed: Sequence[int], /
    ) -> None: ...
    def play(
        self, openers: Sequence[int | None], cap: int, threads: int, poll: _Poll, /
    ) -> list[tuple[int, list[int], list[int], bytes]]:
        """Each opener, the count and weight of the games of each length, and the games lost.

        Those are places among the answers, as 16-bit integers.
        """

def measure_guesses(
    game: Game,
    guesses: Sequence[int],
    after: Sequence[int],
    measure: Measure,
    threads: int,
    poll: _Poll,
    /,
) -> list[float]: ...
def best_cover(
    sets: Sequence[Sequence[int]], worth: Sequence[int], count: int, budget: int, poll: _Poll, /
) -> tuple[list[int], int, bool]:
    """The sets chosen, their worth, and whether that is proven to be the most."""
