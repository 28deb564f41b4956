"""The objectives of `optimize`, and what can be said of the best guess at any moment."""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING

from lexact._arguments import Cancel
from lexact._kernel.exact import INFINITE
from lexact.errors import OptionError
from lexact.wordle._exact.contest import Contest
from lexact.wordle._exact.optimum import Optimum, RankedGuess, SearchProgress
from lexact.wordle._exact.prices import with_cap
from lexact.wordle._exact.prover import RIVALS, OutOfTimeError, Prover, Spread
from lexact.wordle._exact.question import Question
from lexact.wordle._exact.search import Field
from lexact.wordle._exact.solver import Solver
from lexact.wordle._trees.tree import Tree

if TYPE_CHECKING:
    from lexact.wordle._exact.checkpoint import Checkpoint

_REPORT_SECONDS = 0.2


class Optimizer:
    """One call of `optimize`, with a Prover for each cap that it tries."""

    def __init__(
        self,
        solver: Solver,
        question: Question,
        time_limit: float | None,
        progress: Callable[[SearchProgress], object] | None,
        cancel: Cancel | None,
    ) -> None:
        if time_limit is not None and not time_limit >= 0:
            raise OptionError(f"`time_limit` must be a number of seconds, not {time_limit}.")
        self._solver, self._question = solver, question
        self._deadline = time.monotonic() + (float("inf") if time_limit is None else time_limit)
        self._progress, self._cancel = progress, cancel
        self._checkpoint: Checkpoint | None = None
        self._spread: Spread | None = None
        self._provers: dict[int, Prover] = {}
        self._active: Contest | None = None
        self._finished = self._stopping = False
        self._next_report = 0.0

    def run(self, checkpoint: str | os.PathLike[str] | None, scheduler: str | None) -> Optimum:
        question = self._question
        with self._solver._working(self._should_stop), ExitStack() as cleanup:
            if checkpoint is not None:
                from lexact.wordle._exact.checkpoint import Checkpoint

                self._checkpoint = Checkpoint(checkpoint, question)
                cleanup.callback(self._checkpoint.save)
            if scheduler is not None:
                from lexact.wordle._exact.cluster import Cluster

                cluster = Cluster(scheduler, self._solver._memory, self._should_stop)
                cleanup.callback(cluster.close)
                self._spread = cluster.spread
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
            search = self._solver._search(self._question.position, with_cap(turns))
            self._provers[turns] = Prover(search, self._spread)
            if self._checkpoint:
                self._checkpoint.attach(turns, self._provers[turns].contest)
        self._active = self._provers[turns].contest
        return self._provers[turns]

    def _should_stop(self) -> bool:
        now = time.monotonic()
        if self._progress and self._active and now >= self._next_report:
            self._next_report = now + _REPORT_SECONDS
            best = next(iter(self._ranking(1)), None)
            openers, left = self._count_openers()
            self._progress(SearchProgress(openers, left, best, self._lower_bound()))
        if self._checkpoint:
            self._checkpoint.save_if_due()
        cancelled = self._cancel is not None and bool(self._cancel())
        self._stopping = self._stopping or cancelled or now >= self._deadline
        return self._stopping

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
