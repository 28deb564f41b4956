"""`optimize` with a certificate, which is written once the search has finished."""

from collections.abc import Callable
from dataclasses import replace

from lexact._io.files import Source
from lexact.errors import FileError, LimitError, OptionError
from lexact.wordle._contest.long_search import LongSearch
from lexact.wordle._engine.pieces import PiecewiseSearch
from lexact.wordle._goals.optimizer import Optimizer
from lexact.wordle._goals.optimum import Certified, Optimum, SearchProgress
from lexact.wordle._goals.question import Question
from lexact.wordle._proof.write import Certificate, write_certificate


class Certifier(Optimizer):
    def __init__(
        self,
        long: LongSearch,
        question: Question,
        progress: Callable[[SearchProgress], object] | None,
        path: Source,
    ) -> None:
        def report(state: SearchProgress) -> None:
            if progress:
                progress(replace(state, certified=self._openers_done))

        super().__init__(long, _checked(question), report if progress else None)
        self._path = path
        self._openers_done: int | None = None

    def optimize(self) -> None:
        search = self.contest(self.question.turns, self.question.prices()).search
        if isinstance(search, PiecewiseSearch):
            cause = "A certificate needs the whole table of feedback in memory"
            raise LimitError(cause, "raise `memory`", "give one more clue")
        super().optimize()

    def result(self) -> Optimum:
        result, question = super().result(), self.question
        contest = self.contests[question.turns]
        tree, plan = result.tree, contest.standings.tree
        if not (result.proven and tree and plan):
            return result

        def stop(openers_done: int) -> bool:
            self._openers_done = openers_done
            return contest.search.should_stop()

        claim = "opener" if question.openers else "best"
        proof = contest.search.prove(tree.root.guess, claim == "best", plan.cost, stop)
        if proof is None:
            return result
        by_cost, bound = question.objective == "cost", proof[0]
        try:
            write_certificate(Certificate(claim, tree, by_cost, plan.cost, *proof), self._path)
        except FileError as error:  # as for a checkpoint, the result is not lost
            self.long.unsaved = error
            return result
        lower_bound = bound / question.position.weight if by_cost or not result.total else bound
        return replace(result, certificate=Certified(claim, lower_bound, bound == plan.cost))


def _checked(question: Question) -> Question:
    without = "leave out `certificate`"
    if question.position.mode != "easy":
        cause = f"A certificate covers easy mode, not {question.position.mode} mode"
        raise OptionError(cause, 'use `mode="easy"`', without)
    if question.objective not in ("cost", "average"):
        cause = f"A certificate covers the cost or the average, not {question.objective}"
        raise OptionError(cause, "leave out `objective`", without)
    openers = question.openers or ("",)
    if question.pair or question.top > 1 or len(openers) > 1 or " " in openers[0]:
        cause = "A certificate covers one opener or the best of all"
        fix = "give one `opener` or none, without `top`, `common`, `pair` or `fixed`"
        raise OptionError(cause, fix)
    return question
