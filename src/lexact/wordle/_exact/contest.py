"""The guesses of one position in competition: what is known of each, and who can still win."""

from collections.abc import Iterable
from typing import NamedTuple

from lexact._kernel.exact import INFINITE, Plan

Rank = tuple[int, int, int]
"""Cost, longest game and place in the alphabet: the least is the best."""


class Outcome(NamedTuple):
    """The figures of a tree: its cost, its longest game and the weight that misses the cap."""

    cost: int
    height: int
    lost: int


class Contest:
    """Guesses are indexes into the legal guesses, so their order is the alphabet's.

    `lower` is a true lower bound on each guess's cost, and is the cost for those in `exact`.
    `plans` describes the best tree found for some guesses, which is optimal for those in
    `optimal`. Trees are large, so only the very best is kept, as `tree`.
    """

    def __init__(self, guesses: int, floor: int, left: int) -> None:
        self._left = left
        self.lower = [floor] * guesses
        self.exact: set[int] = set()
        self.plans: dict[int, Outcome] = {}
        self.tree: Plan | None = None
        self._tree_rank: Rank = INFINITE, 0, 0
        self.optimal: set[int] = set()
        self.entrants: list[int] = []
        """The guesses to rank, the likeliest best first."""
        self.shortest = [1] * guesses
        """A lower bound on each guess's longest game."""

    def record(self, guesses: Iterable[int], verdicts: Iterable[tuple[int, bool]]) -> None:
        for guess, (value, exact) in zip(guesses, verdicts, strict=True):
            if value > self.lower[guess]:
                self.lower[guess] = value
            if exact:
                self.exact.add(guess)

    def offer(self, guess: int, plan: Plan, *, optimal: bool = False) -> None:
        if optimal:
            self.record([guess], [(plan.cost, True)])
            self.optimal.add(guess)
        known = self.plans.get(guess)
        if plan.cost < INFINITE and (optimal or known is None or plan.cost < known.cost):
            self.plans[guess] = Outcome(plan.cost, plan.height, plan.lost(self._left))
            if self.achieved(guess) <= self._tree_rank:
                self.tree, self._tree_rank = plan, self.achieved(guess)

    def achieved(self, guess: int) -> Rank:
        plan = self.plans[guess]
        return plan.cost, plan.height, guess

    def hoped(self, guess: int) -> Rank:
        """The best rank that a guess may yet turn out to have."""
        if guess in self.optimal and guess in self.plans:
            return self.achieved(guess)
        return self.lower[guess], self.shortest[guess], guess

    def leaders(self, top: int, barred: Iterable[int] = ()) -> list[int]:
        """The guesses with the best trees so far."""
        return sorted(self.plans.keys() - barred, key=self.achieved)[:top]

    def bar(self, top: int, barred: Iterable[int] = ()) -> Rank:
        """A guess that cannot reach this rank is not among the best `top`."""
        leaders = self.leaders(top, barred)
        return self.achieved(leaders[-1]) if len(leaders) == top else (INFINITE - 1, INFINITE, 0)

    def undecided(self, guesses: Iterable[int], bar: Rank) -> list[int]:
        """Those that may reach the bar, and have no optimal tree yet."""
        lower, optimal, cost = self.lower, self.optimal, bar[0]
        return [
            guess
            for guess in guesses
            if lower[guess] <= cost and guess not in optimal and self.hoped(guess) <= bar
        ]

    def lower_bound(self) -> int:
        return min(map(self.lower.__getitem__, self.entrants), default=min(self.lower))
