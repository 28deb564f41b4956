"""The guesses of one position in competition: what is known of each, and who can still win."""

from collections.abc import Iterable
from heapq import nsmallest
from typing import NamedTuple

from lexact._kernel.exact import INFINITE, Plan
from lexact.wordle._engine.search import ANY_WIN, Field, Findings, Rank


class Value(NamedTuple):
    """The best tree found that starts with `guess`. `found` is the weight won at each turn."""

    cost: int
    worst: int
    guess: str
    found: tuple[int, ...]

    @property
    def rank(self) -> Rank:
        return self.cost, self.worst, self.guess

    @property
    def guesses(self) -> int:
        """In all, with each game counted by its weight."""
        return sum(turn * weight for turn, weight in enumerate(self.found, 1))

    def lost(self, turns: int) -> int:
        """The weight of the answers that take more than that many turns."""
        return sum(self.found[turns:])


class Contest:
    """`lower` holds true lower bounds on the costs of guesses, which for those in `exact` are the
    costs. No other guess costs less than `floor`.

    `values` describes the best tree found for some guesses, and is optimal for those in `optimal`.
    Trees are large, so only the very best is kept, as `tree`, unless `plans` is set.
    """

    def __init__(self, floor: int) -> None:
        self.floor = floor
        self.lower: dict[str, int] = {}
        self.exact: set[str] = set()
        self.shortest: dict[str, int] = {}
        """Lower bounds on the longest games of guesses."""
        self.values: dict[str, Value] = {}
        self.optimal: set[str] = set()
        self.tree: Plan | None = None
        self.plans: dict[str, Plan] | None = None
        self._tree_rank: Rank = INFINITE, 0, ""
        self.saved = False
        """Whether a checkpoint keeps this contest."""
        self.earlier: dict[str, Value] = {}
        """The values of the optimal trees that an earlier run found."""
        self.groups: dict[str, dict[str, int]] = {}
        """For the guesses that are solved group by group, the costs so far."""
        self.field = Field()
        self.entrants: list[str] | None = None
        """Once known, all of the field that may be ranked, the likeliest best first."""

    def bound(self, guess: str) -> int:
        return self.lower.get(guess, self.floor)

    def record(self, guesses: Iterable[str], findings: Findings) -> None:
        lower, floor = self.lower, self.floor
        for guess, (bound, exact) in zip(guesses, findings, strict=True):
            lower[guess] = max(bound, lower.get(guess, floor))
            if exact:
                self.exact.add(guess)

    def expect(self, ranks: Iterable[Rank]) -> None:
        """Take note that these guesses can do no better."""
        for bound, shortest, guess in ranks:
            self.lower[guess] = max(bound, self.lower.get(guess, self.floor))
            self.shortest[guess] = shortest

    def offer(self, guess: str, plan: Plan, *, optimal: bool = False) -> None:
        """Even a quick plan fails only if the guess cannot keep the cap."""
        if optimal or plan.cost >= INFINITE:
            self.record([guess], [(plan.cost, True)])
        if optimal:
            self.optimal.add(guess)
        known = self.values.get(guess)
        if plan.cost < INFINITE and (optimal or known is None or plan.cost < known.cost):
            found = tuple(plan.tally()[0])
            self.values[guess] = value = Value(plan.cost, len(found), guess, found)
            if self.plans is not None:
                self.plans[guess] = plan
            if value.rank <= self._tree_rank:
                self.tree, self._tree_rank = plan, value.rank

    def adopt(self, guess: str) -> bool:
        """Take the value from an earlier run, unless that would lead, and so needs its tree."""
        value = self.earlier.get(guess)
        if value is None or value.rank <= self._tree_rank:
            return False
        self.values[guess] = value
        self.optimal.add(guess)
        return True

    def hoped(self, guess: str) -> Rank:
        """The best rank that a guess may yet turn out to have."""
        if guess in self.optimal and guess in self.values:
            return self.values[guess].rank
        return self.bound(guess), self.shortest.get(guess, 1), guess

    def leaders(self, top: int) -> list[Value]:
        """The best trees so far, of the guesses in the field."""
        return nsmallest(top, (v for v in self.values.values() if self.field.admits(v.guess)))

    def bar(self, top: int) -> Rank:
        """A guess that cannot reach this rank is not among the best `top`."""
        leaders = self.leaders(top)
        return leaders[-1].rank if len(leaders) == top else ANY_WIN

    def cutoff(self, top: int) -> int:
        """One more than the bar's cost, since a tie may be won by a shorter worst case."""
        return self.bar(top)[0] + 1

    def undecided(self, top: int, guesses: Iterable[str] | None = None) -> list[str]:
        """Of these or of the entrants, those that may reach the bar and have no optimal tree."""
        bar, lower, floor = self.bar(top), self.lower, self.floor
        return [
            guess
            for guess in (self.entrants or () if guesses is None else guesses)
            if lower.get(guess, floor) <= bar[0]
            and guess not in self.optimal
            and self.hoped(guess) <= bar
        ]

    def settled(self) -> bool:
        """Whether the leader is proven best or, without one, that no guess has a finite cost."""
        return self.entrants is not None and not self.undecided(1)

    def lower_bound(self, everyone: Iterable[str]) -> int:
        """On the cost of the best of the entrants or, until those are known, of `everyone`."""
        guesses = everyone if self.entrants is None else self.entrants
        return min(map(self.bound, guesses), default=INFINITE)
