"""The least total or the shortest longest game, and what is known of it at any moment."""

from collections.abc import Callable
from contextlib import suppress

from lexact._kernel.exact import INFINITE
from lexact.wordle._contest.contest import Contest, Value
from lexact.wordle._contest.long_search import LongSearch
from lexact.wordle._contest.prover import RIVALS, OutOfTimeError, Prover
from lexact.wordle._contest.results import optimum_of, row_of
from lexact.wordle._engine.prices import Prices, with_cap
from lexact.wordle._engine.search import Field
from lexact.wordle._goals.optimum import Optimum, RankedGuess, SearchProgress
from lexact.wordle._goals.question import Question


class Optimizer:
    """One call of `optimize`, with a Prover for each cap that it tries."""

    def __init__(
        self,
        long: LongSearch,
        question: Question,
        progress: Callable[[SearchProgress], object] | None,
    ) -> None:
        self._long, self._question, self._progress = long, question, progress
        self._provers: dict[int, Prover] = {}
        self._active: Contest | None = None
        self._finished = False

    def run(self) -> Optimum:
        with self._long.running(self._question, self._report):
            with suppress(OutOfTimeError):
                self._optimize()
                self._finished = True
            return self._result()

    def _optimize(self) -> None:
        question = self._question
        if question.objective == "worst":
            self._least_worst()
        else:
            self._prover(question.turns).run(question.top, question.field)

    def _least_worst(self) -> None:
        """Quick trees under falling caps give an answer; then proofs under rising caps.

        A guess is ranked under the first cap that it can keep, and barred from the later ones.
        """
        question = self._question
        openers, top = question.field.among, question.top
        most = turns = question.turns
        while turns > 0:
            prover = self._prover(turns)
            prover.begin(top + RIVALS, Field(openers))
            longest = [value.worst for value in prover.contest.values.values()]
            turns = min(turns - 1, *longest) if longest else 0
        ranked: set[str] = set()
        enough = len(question.position.candidates) + 1 + len(question.then)
        for turns in range(min(most, 1), min(most, enough) + 1):
            prover, wanted = self._prover(turns), top - len(ranked)
            prover.run(wanted, Field(openers, frozenset(ranked)))
            ranked.update(value.guess for value in prover.contest.leaders(wanted))
            if len(ranked) == top:
                return

    def _prover(self, turns: int, prices: Prices = ()) -> Prover:
        """For a cap of `turns`, or for other prices that go under that number."""
        if turns not in self._provers:
            position, then = self._question.position, self._question.then
            search = self._long.solver._search(position, prices or with_cap(turns), then)
            self._provers[turns] = Prover(search, self._long.spread)
            if self._long.checkpoint:
                self._long.checkpoint.attach(turns, self._provers[turns].contest)
        self._active = self._provers[turns].contest
        return self._provers[turns]

    def _report(self) -> None:
        if self._progress and self._active:
            best = next(iter(self._ranking(1)), None)
            openers, left = self._count_openers()
            self._progress(SearchProgress(openers, left, best, self._lower_bound()))

    def _contests(self) -> list[Contest]:
        """The tightest cap first."""
        return [prover.contest for _, prover in sorted(self._provers.items())]

    def _ranking(self, top: int) -> tuple[RankedGuess, ...]:
        rows: dict[str, RankedGuess] = {}
        for contest in self._contests():
            for value in sorted(contest.values.values())[: top + len(rows)]:
                proven = self._finished or self._is_best(value, contest)
                rows.setdefault(value.guess, row_of(self._question, value, proven))
        return tuple(rows.values())[:top]

    def _is_best(self, value: Value, contest: Contest) -> bool:
        """Whether no tree for its guess is better, though the search has not finished."""
        return contest.bound(value.guess) >= value.cost and self._question.objective != "worst"

    def _count_openers(self) -> tuple[int, int]:
        """All of them, and those that are undecided."""
        openers = len(self._question.openers or self._question.position.legal)
        if self._active is None or self._active.entrants is None:
            return openers, openers
        return openers, len(self._active.undecided(self._question.top))

    def _lower_bound(self) -> float | None:
        """Until the search ends, only the loosest cap's bound is sure to hold."""
        position, contests = self._question.position, self._contests()
        if self._finished:
            bound = next((min(c.values.values()).cost for c in contests if c.values), INFINITE)
        else:
            bound = contests[-1].lower_bound(self._question.openers or position.legal)
        if bound >= INFINITE:
            return None
        return bound / position.weight if position.lists.weights else bound

    def _result(self) -> Optimum:
        plan = next((contest.tree for contest in self._contests() if contest.tree), None)
        return optimum_of(
            self._question,
            self._ranking(self._question.top),
            (next(iter(self._provers.values())).search, plan) if plan else None,
            finished=self._finished,
            lower_bound=self._lower_bound(),
            openers_left=0 if self._finished else self._count_openers()[1],
        )
