"""The objectives of `optimize`, and what can be said of the best guess at any moment."""

from collections.abc import Callable
from contextlib import suppress

from lexact._kernel.exact import INFINITE
from lexact.wordle._exact.contest import Contest
from lexact.wordle._exact.long_search import LongSearch
from lexact.wordle._exact.optimum import Optimum, RankedGuess, SearchProgress
from lexact.wordle._exact.prices import with_cap
from lexact.wordle._exact.prover import RIVALS, OutOfTimeError, Prover
from lexact.wordle._exact.question import Question
from lexact.wordle._exact.search import Field
from lexact.wordle._trees.tree import Tree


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
        question = self._question
        with self._long.running(question, self._report):
            with suppress(OutOfTimeError):
                if question.objective == "worst":
                    self._least_worst()
                else:
                    self._prover(question.turns).run(question.top, Field(question.openers))
                self._finished = True
            return self._result()

    def _least_worst(self) -> None:
        """Quick trees under falling caps give an answer; then proofs under rising caps.

        A guess is ranked under the first cap that it can keep, and barred from the later ones.
        """
        position, openers, top = self._question.position, self._question.openers, self._question.top
        most = turns = self._question.turns
        while turns > 0:
            prover = self._prover(turns)
            prover.begin(top + RIVALS, Field(openers))
            longest = [value.worst for value in prover.contest.values.values()]
            turns = min(turns - 1, *longest) if longest else 0
        ranked: set[str] = set()
        for turns in range(min(most, 1), min(most, len(position.candidates) + 1) + 1):
            prover, wanted = self._prover(turns), top - len(ranked)
            prover.run(wanted, Field(openers, frozenset(ranked)))
            ranked.update(value.guess for value in prover.contest.leaders(wanted))
            if len(ranked) == top:
                return

    def _prover(self, turns: int) -> Prover:
        if turns not in self._provers:
            search = self._long.solver._search(self._question.position, with_cap(turns))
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
        position = self._question.position
        rows: dict[str, RankedGuess] = {}
        for contest in self._contests():
            for cost, worst, guess, _ in sorted(contest.values.values())[: top + len(rows)]:
                total = None if position.lists.weights else cost
                least = contest.bound(guess) >= cost and self._question.objective != "worst"
                row = RankedGuess(
                    guess, total, cost / position.weight, worst, self._finished or least
                )
                rows.setdefault(guess, row)
        return tuple(rows.values())[:top]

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
        position, max_guesses = self._question.position, self._question.max_guesses
        ranking = self._ranking(self._question.top)
        tree, distribution = None, {}
        if plan := next((contest.tree for contest in self._contests() if contest.tree), None):
            root = next(iter(self._provers.values())).search.tree(plan)
            tree = Tree(root, position.lists, position.mode, max_guesses, position.clues)
            distribution = {turn: games for turn, games in enumerate(plan.tally()[1], 1) if games}
        best = ranking[0] if ranking else None
        return Optimum(
            list=position.lists.name,
            mode=position.mode,
            clues=tuple(map(str, position.clues)),
            max_guesses=max_guesses,
            objective=self._question.objective,
            feasible=True if best else False if self._finished else None,
            guess=best.guess if best else None,
            total=best.total if best else None,
            answers=len(position.candidates),
            average=best.average if best else None,
            worst=best.worst if best else None,
            proven=self._finished,
            lower_bound=self._lower_bound(),
            openers_left=0 if self._finished else self._count_openers()[1],
            distribution=distribution,
            ranking=ranking,
            tree=tree,
        )
