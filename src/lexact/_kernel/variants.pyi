"""Several boards, and Absurdle. The headers in kernel/variants say what each call returns."""

from collections.abc import Callable, Sequence

ABSURDLE_WORK: int

class Game:
    """A word's id is its place among the guesses."""

    def __init__(
        self,
        guesses: bytes,
        length: int,
        candidates: Sequence[int],
        weights: Sequence[int],
        repeats: bool,
        /,
    ) -> None: ...

class Valued:
    @property
    def guess(self) -> int: ...
    @property
    def cost(self) -> float: ...
    @property
    def risk(self) -> float: ...
    @property
    def exact(self) -> bool: ...

class Adviser:
    def __init__(
        self, game: Game, boards: Sequence[Sequence[int]], left: int, penalty: float, effort: int
    ) -> None: ...
    def rank(self, among: Sequence[int], top: int) -> list[Valued]: ...
    def value(self, guess: int) -> Valued: ...
    def none_below(self, guesses: Sequence[int], cost: float) -> bool: ...

def shortest_finish(
    game: Game, target: int | None, avoid: Sequence[int], poll: Callable[[int], None]
) -> tuple[list[int], bool]:
    """`poll` gets the work done, up to ABSURDLE_WORK, and stops the search by raising."""
