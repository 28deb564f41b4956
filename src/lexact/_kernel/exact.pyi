"""The exact Wordle search. kernel/exact/solver.hpp says what each call returns."""

from collections.abc import Callable, Sequence

from .core import Mode

INFINITE: int
NO_CAP: int
MAX_PENALTY: int

class Plan:
    @property
    def cost(self) -> int: ...
    @property
    def height(self) -> int: ...
    def lost(self, left: int) -> int: ...
    def games(self) -> list[int]: ...

class Solver:
    def __init__(
        self,
        letters: bytes,
        length: int,
        answers: Sequence[int],
        weights: Sequence[int],
        mode: Mode,
        penalty: int,
        threads: int,
        memory: int,
    ) -> None: ...
    def watch(self, poll: Callable[[], bool] | None) -> None: ...
    def survey(self, left: int) -> tuple[list[int], list[int], list[int]]:
        """Guesses, bounds and groups; all empty if stopped."""
    def screen(self, guesses: Sequence[int], left: int, cutoff: int) -> list[int]: ...
    def evaluate(
        self, guesses: Sequence[int], left: int, cutoff: int
    ) -> list[tuple[int, bool]]: ...
    def best_plan(self, guess: int, left: int) -> Plan | None: ...
    def quick_plan(self, guess: int, left: int, width: int) -> Plan | None: ...
    def steps(self, plan: Plan) -> list[tuple[int, int, int]]:
        """The nodes in pre-order: guess, the feedback code that leads to it, number of children."""
    def limit_work(self, total: int) -> None: ...
    @property
    def stopped(self) -> bool: ...
    @property
    def nodes(self) -> int: ...
    @property
    def work(self) -> int: ...
