"""The exact Wordle search. kernel/exact/solver.hpp says what each call returns."""

from collections.abc import Callable, Sequence

from .core import Mode

INFINITE: int

class Plan:
    @property
    def cost(self) -> int: ...
    def tally(self) -> tuple[list[int], list[int]]:
        """The weight, and the number, of the answers that each turn finds."""

class Solver:
    def __init__(
        self, letters: bytes, length: int, mode: Mode, threads: int, memory: int, /
    ) -> None: ...
    def set_position(
        self, candidates: Sequence[int], weights: Sequence[int], played: Sequence[int], /
    ) -> None: ...
    def watch(self, poll: Callable[[], bool] | None) -> None: ...
    def floor(self, steps: Sequence[int], /) -> int: ...
    def survey(
        self,
        among: Sequence[int],
        barred: Sequence[int],
        steps: Sequence[int],
        bar: tuple[int, int, int],
        most: int,
        /,
    ) -> list[tuple[int, int, int]]: ...
    def screen(self, guesses: Sequence[int], steps: Sequence[int], cutoff: int, /) -> list[int]: ...
    def evaluate(
        self, guesses: Sequence[int], steps: Sequence[int], cutoff: int, /
    ) -> list[tuple[int, bool]]: ...
    def best_plan(self, guess: int, steps: Sequence[int], /) -> Plan | None: ...
    def quick_plan(self, guess: int, steps: Sequence[int], width: int, /) -> Plan | None: ...
    def tree(self, plan: Plan, /) -> list[tuple[int, int, int]]:
        """The nodes in pre-order: guess, the feedback code that leads to it, number of children."""
    def limit_work(self, total: int, /) -> None: ...
    @property
    def stopped(self) -> bool: ...
    @property
    def nodes(self) -> int: ...
    @property
    def work(self) -> int: ...
