"""The two objectives of `optimize`, and what can be said of the best guess at any moment."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from lexact._kernel.exact import INFINITE, Solver
from lexact.wordle._exact.contest import Outcome
from lexact.wordle._exact.engine import Position, plan_to_node
from lexact.wordle._exact.optimum import Objective, Optimum, RankedGuess, SearchProgress
from lexact.wordle._exact.prover import Prover, Spread
from lexact.wordle._trees.tree import Tree

if TYPE_CHECKING:
    from lexact.wordle._exact.checkpoint import Checkpoint

_REPORT_SECONDS = 0.2


class Run:
    """One call of `optimize`: a Prover for each cap that it tries."""

    def __init__(
        self,
        position: Position,
        solver: Solver,
        opener: int | None,
        top: int,
        deadline: float | None,
        progress: Callable[[SearchProgress], object] | None,
        cancel: Callable[[], bool] | None,
    ) -> None:
        self.position, self.solver, self.opener, self.top = position, solver, opener, top
        self.deadline, self.progress, self.cancel = deadline, progress, cancel
        self.checkpoint: Checkpoint | None = None
        self.spread: Spread | None = None
        self.provers: dict[int, Prover] = {}
        self.active: Prover | None = None
        self.finished = self.stopping = False
        self.next_report = 0.0

    def should_stop(self) -> bool:
        now = time.monotonic()
        if self.progress and self.active and now >= self.next_report:
            self.next_report = now + _REPORT_SECONDS
            openers = len(self.position.guesses) if self.opener is None else 1
            best = next(iter(self._ranking()), None)
            self.progress(SearchProgress(openers, self._openers_left(), best, self._bound()))
        if self.checkpoint:
            self.checkpoint.save_if_due()
        late = self.deadline is not None and now >= self.deadline
        self.stopping = self.stopping or late or bool(self.cancel and self.cancel())
        return self.stopping

    def _prover(self, left: int) -> Prover:
        if left not in self.provers:
            self.provers[left] = Prover(
                self.position, self.solver, left, should_stop=self.should_stop, spread=self.spread
            )
            if self.checkpoint:
                self.checkpoint.attach(left, self.provers[left].contest)
        return self.provers[left]

    def least_total(self, left: int) -> None:
        self.active = self._prover(left)
        self.active.run(self.top, opener=self.opener)

    def least_worst(self, most: int) -> None:
        """Quick trees under falling caps give an answer; then proofs under rising caps.

        A guess is ranked under the first cap that it can keep, and barred from the later ones.
        """
        left = most
        while left > 0:
            self.active = self._prover(left)
            self.active.begin(self.top + 7, self.opener)
            heights = [plan.height for plan in self.active.contest.plans.values()]
            left = min(left - 1, *heights) if heights else 0
        ranked: list[int] = []
        wanted = self.top if self.opener is None else 1
        for left in range(min(most, 1), min(most, len(self.position.candidates) + 1) + 1):
            self.active = self._prover(left)
            self.active.barred = frozenset(ranked)
            self.active.run(wanted - len(ranked), opener=self.opener)
            ranked += self.active.contest.leaders(wanted - len(ranked), ranked)
            if len(ranked) == wanted:
                return

    def _leaders(self) -> dict[int, Outcome]:
        """The best guesses so far. Trees found under a tighter cap come first."""
        best: dict[int, Outcome] = {}
        for _, prover in sorted(self.provers.items()):
            for guess in prover.contest.leaders(self.top - len(best), best):
                best[guess] = prover.contest.plans[guess]
        return best

    def _ranking(self) -> tuple[RankedGuess, ...]:
        weight, weighted = sum(self.position.weights), self.position.lists.weights is not None
        words = self.position.guesses
        return tuple(
            RankedGuess(words[guess], None if weighted else cost, cost / weight, height)
            for guess, (cost, height, _) in self._leaders().items()
        )

    def _openers_left(self) -> int:
        if self.finished:
            return 0
        if self.active and self.active.contest.entrants:
            return len(self.active.undecided(self.top))
        return len(self.position.guesses) if self.opener is None else 1

    def _bound(self) -> float | None:
        """Until the search ends, only the loosest cap's bound is sure to hold."""
        if self.finished:
            bound = next((outcome.cost for outcome in self._leaders().values()), INFINITE)
        else:
            bound = self.provers[max(self.provers)].contest.lower_bound()
        if bound >= INFINITE:
            return None
        return bound if self.position.lists.weights is None else bound / sum(self.position.weights)

    def result(self, max_guesses: int | None, objective: Objective) -> Optimum:
        position, ranking = self.position, self._ranking()
        tree, distribution = None, {}
        trees = (prover.contest.tree for _, prover in sorted(self.provers.items()))
        if plan := next(filter(None, trees), None):
            root = plan_to_node(position, self.solver, plan)
            tree = Tree(root, position.lists, position.mode, max_guesses, position.clues)
            distribution = {length: games for length, games in enumerate(plan.games()) if games}
        best = ranking[0] if ranking else None
        return Optimum(
            list=position.lists.name,
            mode=position.mode,
            clues=tuple(map(str, position.clues)),
            max_guesses=max_guesses,
            objective=objective,
            feasible=True if best else False if self.finished else None,
            guess=best.guess if best else None,
            total=best.total if best else None,
            answers=len(position.candidates),
            average=best.average if best else None,
            worst=best.worst if best else None,
            proven=self.finished,
            lower_bound=self._bound(),
            openers_left=self._openers_left(),
            distribution=distribution,
            ranking=ranking,
            tree=tree,
        )
