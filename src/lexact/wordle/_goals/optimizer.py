"""The least cost, the least total or the shortest longest game, and what is known of it so far."""

from collections.abc import Callable
from contextlib import suppress

from lexact.wordle._contest.contest import RIVALS, Contest, OutOfTimeError
from lexact.wordle._contest.long_search import LongSearch
from lexact.wordle._contest.standings import Standings
from lexact.wordle._engine.prices import INFINITE, Prices, with_cap
from lexact.wordle._engine.search import Field, Value
from lexact.wordle._goals.optimum import Optimum, RankedGuess, SearchProgress
from lexact.wordle._goals.question import Question
from lexact.wordle._goals.results import optimum_of, row_of


class Optimizer:
    """One call of `optimize`, with a contest for each cap that it tries. The other goals are its
    subclasses."""

    def __init__(
        self,
        long: LongSearch,
        question: Question,
        progress: Callable[[SearchProgress], object] | None,
    ) -> None:
        self.long, self.question, self._progress = long, question, progress
        self.contests: dict[int, Contest] = {}
        self._active: Standings | None = None
        self.finished = False

    def run(self) -> Optimum:
        with self.long.running(self.question.max_guesses, self.question.goal, self._report):
            with suppress(OutOfTimeError):
                self.optimize()
                self.finished = True
            return self.result()

    def optimize(self) -> None:
        question = self.question
        if question.objective == "worst":
            self._least_worst()
        else:
            self.contest(question.turns, question.prices()).run(question.top, question.field)

    def contest(self, turns: int, prices: Prices = (), page: str = "") -> Contest:
        """For a cap of `turns`, or for other prices that go under that number."""
        if turns not in self.contests:
            self.contests[turns] = self.long.contest(prices or with_cap(turns), page or str(turns))
        self._active = self.contests[turns].standings
        return self.contests[turns]

    def is_best(self, value: Value, standings: Standings) -> bool:
        """Whether no tree for its guess is better, though the search has not finished."""
        return standings.bound(value.guess) >= value.cost and self.question.objective != "worst"

    def openers_left(self) -> int:
        if self._active is None or self._active.entrants is None:
            return len(self.question.everyone)
        return len(self._active.undecided(self.question.top))

    def lower_bound(self) -> float | None:
        """Until the search ends, only the loosest cap's bound is sure to hold."""
        position, everything = self.question.position, self._standings()
        if self.finished:
            costs = (
                min(v.cost for v in each.values.values()) for each in everything if each.values
            )
            bound = next(costs, INFINITE)
        else:
            bound = everything[-1].lower_bound(self.question.everyone)
        if bound >= INFINITE:
            return None
        total = position.lists.weights is None and self.question.objective != "cost"
        return bound if total else bound / position.weight

    def result(self) -> Optimum:
        plan = next((standings.tree for standings in self._standings() if standings.tree), None)
        return optimum_of(
            self.question,
            self._ranking(self.question.top),
            (next(iter(self.contests.values())).search, plan) if plan else None,
            finished=self.finished,
            lower_bound=self.lower_bound(),
            openers_left=0 if self.finished else self.openers_left(),
        )

    def _least_worst(self) -> None:
        """Quick trees under falling caps give an answer; then proofs under rising caps.

        A guess is ranked under the first cap that it can keep, and barred from the later ones.
        """
        question = self.question
        openers, top = question.field.among, question.top
        most = turns = question.turns
        while turns > 0:
            contest = self.contest(turns)
            contest.begin(top + RIVALS, Field(openers))
            longest = [value.worst for value in contest.standings.values.values()]
            turns = min(turns - 1, *longest) if longest else 0
        ranked: set[str] = set()
        enough = len(question.position.candidates) + len(question.everyone[0].split())
        for turns in range(min(most, 1), min(most, enough) + 1):
            contest, wanted = self.contest(turns), top - len(ranked)
            contest.run(wanted, Field(openers, frozenset(ranked)))
            ranked.update(value.guess for value in contest.standings.leaders(wanted))
            if len(ranked) == top:
                return

    def _report(self) -> None:
        if self._progress and self._active:
            best, openers = next(iter(self._ranking(1)), None), len(self.question.everyone)
            self._progress(SearchProgress(openers, self.openers_left(), best, self.lower_bound()))

    def _standings(self) -> list[Standings]:
        """The tightest cap first."""
        return [contest.standings for _, contest in sorted(self.contests.items())]

    def _ranking(self, top: int) -> tuple[RankedGuess, ...]:
        rows: dict[str, RankedGuess] = {}
        for standings in self._standings():
            for value in sorted(standings.values.values(), key=Value.rank)[: top + len(rows)]:
                proven = self.finished or self.is_best(value, standings)
                rows.setdefault(value.guess, row_of(self.question, value, proven))
        return tuple(rows.values())[:top]
