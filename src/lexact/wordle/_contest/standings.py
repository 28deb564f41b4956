"""What is known of each entrant in a contest, and who can still win."""

from bisect import insort
from collections.abc import Iterable
from heapq import nsmallest
from itertools import islice

from lexact.wordle._engine.prices import INFINITE
from lexact.wordle._engine.search import ANY_WIN, Field, Findings, Plan, Rank, Value


class Standings:
    """`lower` holds true lower bounds on the costs of entrants, which for those in `exact` are the
    costs. No other entrant costs less than `floor`.

    `values` describes the best tree found for some entrants, and is optimal for those in `optimal`.
    Trees are large, so only the very best is kept, as `tree`, unless `plans` is set.
    """

    def __init__(self, floor: int) -> None:
        self.floor = floor
        self.lower: dict[str, int] = {}
        self.exact: set[str] = set()
        self._by_cost: list[tuple[int, str]] = []
        self.shortest: dict[str, int] = {}
        """Lower bounds on the longest games of entrants."""
        self.values: dict[str, Value] = {}
        self.optimal: set[str] = set()
        self.tree: Plan | None = None
        self.plans: dict[str, Plan] | None = None
        self._tree_rank: Rank = INFINITE, 0, ""
        self.saved = False
        """Whether a checkpoint keeps these standings."""
        self.earlier: dict[str, Value] = {}
        """The values of the optimal trees that an earlier run found."""
        self.groups: dict[str, dict[str, int]] = {}
        """For the guesses that are solved group by group, the costs so far."""
        self.field = Field()
        self.entrants: list[str] | None = None
        """Once known, all of the field that may be ranked, the likeliest best first."""

    def bound(self, guess: str) -> int:
        return self.lower.get(guess, self.floor)

    def record(self, findings: Findings) -> None:
        lower, floor = self.lower, self.floor
        for guess, (bound, exact) in findings.items():
            lower[guess] = max(bound, lower.get(guess, floor))
            if exact and guess not in self.exact:
                self.exact.add(guess)
                if bound < INFINITE:
                    insort(self._by_cost, (bound, guess))

    def expect(self, ranks: Iterable[Rank]) -> None:
        """Take note that these guesses can do no better."""
        for bound, shortest, guess in ranks:
            self.lower[guess] = max(bound, self.lower.get(guess, self.floor))
            self.shortest[guess] = shortest

    def offer(self, guess: str, plan: Plan, *, optimal: bool = False) -> None:
        """Even a quick plan fails only if the guess cannot keep the cap."""
        if optimal or plan.cost >= INFINITE:
            self.record({guess: (plan.cost, True)})
        if optimal:
            self.optimal.add(guess)
        known = self.values.get(guess)
        if plan.cost < INFINITE and (optimal or known is None or plan.cost < known.cost):
            self.values[guess] = value = Value(guess, plan.cost, plan.tally()[0])
            if self.plans is not None:
                self.plans[guess] = plan
            if value.rank() <= self._tree_rank:
                self.tree, self._tree_rank = plan, value.rank()

    def adopt(self, guess: str) -> bool:
        """Take the value from an earlier run, unless that would lead, and so needs its tree."""
        value = self.earlier.get(guess)
        if value is None or value.rank() <= self._tree_rank:
            return False
        self.values[guess] = value
        self.optimal.add(guess)
        return True

    def hoped(self, guess: str) -> Rank:
        """The best rank that an entrant may yet turn out to have."""
        if guess in self.optimal and guess in self.values:
            return self.values[guess].rank()
        return self.bound(guess), self.shortest.get(guess, 1), guess

    def leaders(self, top: int) -> list[Value]:
        """The best trees so far, of the entrants in the field."""
        entered = (value for value in self.values.values() if self.field.admits(value.guess))
        return nsmallest(top, entered, key=Value.rank)

    def bar(self, top: int) -> Rank:
        """An entrant that cannot reach this rank is not among the best `top`."""
        leaders = self.leaders(top)
        return leaders[-1].rank() if len(leaders) == top else ANY_WIN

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
        """Whether the leader is proven best or, without one, that no entrant has a finite cost."""
        return self.entrants is not None and not self.undecided(1)

    def places_settled(self, top: int) -> int:
        """How many of the best `top` are proven to stand where they do."""
        if self.entrants is None or not top:
            return 0
        doubt = min(map(self.hoped, self.undecided(top)), default=ANY_WIN)
        return sum(value.rank() < doubt for value in self.leaders(top))

    def lower_bound(self, everyone: Iterable[str]) -> int:
        """On the cost of the best of the entrants or, until those are known, of `everyone`."""
        guesses = everyone if self.entrants is None else self.entrants
        return min(map(self.bound, guesses), default=INFINITE)

    # A count needs no trees: it ranks entrants by their exact costs alone.

    def cheapest(self, top: int | None = None) -> list[tuple[int, str]]:
        """The least finite costs that are known, each with its entrant."""
        return list(islice((row for row in self._by_cost if self.field.admits(row[1])), top))

    def count_cutoff(self, top: int | None) -> int:
        """An entrant that costs this much is not among the cheapest `top`, even on a tie."""
        cheapest = self.cheapest(top or 0)
        return cheapest[-1][0] + 1 if len(cheapest) == top else INFINITE

    def uncounted(self, top: int | None, guesses: Iterable[str]) -> list[str]:
        """Those that may be among the cheapest `top`, and have no exact cost."""
        cutoff = self.count_cutoff(top)
        return [g for g in guesses if g not in self.exact and self.bound(g) < cutoff]
