"""The best strategy for a position, with a proof or with bounds."""

import os
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from lexact._kernel.search import INFINITE, NO_CAP, Solver
from lexact._serial import HIDDEN
from lexact.errors import OptionError
from lexact.wordle._clues import Clue, check_guess
from lexact.wordle._engine import (
    DEFAULT_MEMORY,
    Position,
    every_core,
    plan_to_node,
    position_after,
    start_solver,
)
from lexact.wordle._lists import Lists, resolve_lists
from lexact.wordle._prover import OutOfTimeError, Prover, Spread
from lexact.wordle._rules import WINNING_GUESSES, Mode
from lexact.wordle._tree import Tree

if TYPE_CHECKING:
    from lexact.wordle._checkpoint import Checkpoint

Objective = Literal["average", "worst"]
_REPORT_SECONDS = 0.2


@dataclass(frozen=True)
class RankedGuess:
    """The best tree found that starts with `guess`. `total` is None on a weighted list."""

    guess: str
    total: int | None
    average: float
    worst: int


@dataclass(frozen=True)
class Optimum:
    """Figures count from the position that the clues give, and are None without a tree.

    `feasible` is False if no strategy keeps the cap, and None if the search stopped before it
    knew. `proven` says that the search finished. `lower_bound` bounds the best total or, on a
    weighted list, the best average. `distribution` maps game lengths to numbers of answers.
    """

    list: str
    mode: Mode
    clues: tuple[str, ...]
    max_guesses: int | None
    objective: Objective
    feasible: bool | None
    guess: str | None
    total: int | None
    answers: int
    average: float | None
    worst: int | None
    proven: bool
    lower_bound: float | None
    openers_left: int
    distribution: dict[int, int]
    ranking: tuple[RankedGuess, ...]
    tree: Tree | None = field(repr=False, metadata=HIDDEN)


@dataclass(frozen=True)
class SearchProgress:
    """`lower_bound` is as in Optimum."""

    openers: int
    openers_left: int
    best: RankedGuess | None
    lower_bound: float | None


def optimize(
    lists: Lists | str = "nyt-2022",
    clues: Iterable[Clue | str] = (),
    *,
    opener: str | None = None,
    mode: Mode = "easy",
    max_guesses: int | Literal["default"] | None = "default",
    objective: Objective = "average",
    top: int = 1,
    threads: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    checkpoint: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    progress: Callable[[SearchProgress], object] | None = None,
    cancel: Callable[[], bool] | None = None,
) -> Optimum:
    """Find the strategy with the least total or, for `worst`, the shortest longest game first.

    Without an `opener`, every legal guess competes and the best `top` are ranked by total, then
    longest game, then alphabet. `max_guesses` counts the clues too; it defaults to 6, or to no cap
    for `worst`. `threads` defaults to every core, and `memory` is in bytes.

    After `time_limit` seconds, or once `cancel` returns true, the result is the best tree so far,
    with `proven` false. `checkpoint` names a file that lets a stopped search resume. `scheduler`
    is the address of a Dask scheduler whose workers share the openers.
    """
    started = time.monotonic()
    if max_guesses == "default":
        max_guesses = None if objective == "worst" else WINNING_GUESSES
    _check_options(opener, max_guesses, objective, top, time_limit)
    position = position_after(resolve_lists(lists), clues, mode)
    first = None
    if opener is not None:
        first = position.index(check_guess(opener, position.lists, position.clues, mode))
    solver = start_solver(position, every_core() if threads is None else threads, memory)
    deadline = None if time_limit is None else started + time_limit
    run = _Run(position, solver, first, top, deadline, progress, cancel)
    with ExitStack() as cleanup:
        if checkpoint is not None:
            from lexact.wordle._checkpoint import Checkpoint

            run.checkpoint = Checkpoint(checkpoint, position, max_guesses, objective)
            cleanup.callback(run.checkpoint.save)
        if scheduler is not None:
            from lexact.wordle._cluster import Cluster

            run.spread = cleanup.enter_context(Cluster(scheduler, position, memory)).spread
        solver.watch(run.should_stop)
        cleanup.callback(solver.watch, None)
        with suppress(OutOfTimeError):
            search = run.least_worst if objective == "worst" else run.least_total
            search(position.guesses_left(max_guesses))
            run.finished = True
    return run.result(max_guesses, objective)


def _check_options(
    opener: str | None, max_guesses: int | None, objective: str, top: int, time_limit: float | None
) -> None:
    if objective not in ("average", "worst"):
        raise OptionError(f"Unknown objective {objective!r}: choose average or worst.")
    if max_guesses is not None and max_guesses < 1:
        raise OptionError(f"--max-guesses must be 1 or more, not {max_guesses}.")
    if top < 1:
        raise OptionError(f"--top must be 1 or more, not {top}.")
    if top > 1 and opener is not None:
        raise OptionError("--top ranks openers, and --opener allows only one: leave one out.")
    if time_limit is not None and not time_limit >= 0:
        raise OptionError(f"--time-limit must be a number of seconds, not {time_limit}.")


@dataclass
class _Run:
    """One call of `optimize`: a Prover for each cap that it tries."""

    position: Position
    solver: Solver
    opener: int | None
    top: int
    deadline: float | None
    progress: Callable[[SearchProgress], object] | None
    cancel: Callable[[], bool] | None
    checkpoint: "Checkpoint | None" = None
    spread: Spread | None = None
    finished: bool = False
    provers: dict[int, Prover] = field(default_factory=dict)
    active: Prover | None = None
    stopping: bool = False
    next_report: float = 0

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
            self.active.begin(self.top, self.opener)
            heights = [plan.height for plan in self.active.contest.plans.values()]
            left = min(heights, default=0) - 1
        ranked: list[int] = []
        wanted = self.top if self.opener is None else 1
        for left in range(min(most, 1), min(most, len(self.position.candidates) + 1) + 1):
            self.active = self._prover(left)
            self.active.barred = frozenset(ranked)
            self.active.run(wanted - len(ranked), opener=self.opener)
            ranked += self.active.contest.leaders(wanted - len(ranked), ranked)
            if len(ranked) == wanted:
                return

    def _best_plans(self) -> list[tuple[int, Prover]]:
        """The leading guesses, each with the prover that holds its best tree."""
        by_worst = len(self.provers) > 1
        found = [
            ((plan.height, plan.cost) if by_worst else (plan.cost, plan.height), guess, left)
            for left, prover in self.provers.items()
            for guess, plan in prover.contest.plans.items()
        ]
        best: dict[int, Prover] = {}
        for _, guess, left in sorted(found):
            best.setdefault(guess, self.provers[left])
        return list(best.items())[: self.top]

    def _ranking(self) -> tuple[RankedGuess, ...]:
        weight, weighted = sum(self.position.weights), self.position.lists.weights is not None
        plans = [(guess, prover.contest.plans[guess]) for guess, prover in self._best_plans()]
        return tuple(
            RankedGuess(
                self.position.guesses[guess],
                None if weighted else plan.cost,
                plan.cost / weight,
                plan.height,
            )
            for guess, plan in plans
        )

    def _openers_left(self) -> int:
        if self.finished:
            return 0
        if self.active and self.active.contest.entrants:
            return len(self.active.undecided(self.top))
        return len(self.position.guesses) if self.opener is None else 1

    def _bound(self) -> float | None:
        """Until the search ends, only the loosest cap's bound is sure to hold."""
        best = self._best_plans()
        if self.finished and best:
            bound = best[0][1].contest.plans[best[0][0]].cost
        else:
            bound = self.provers[max(self.provers, default=NO_CAP)].contest.lower_bound()
        if bound >= INFINITE or (self.finished and not best):
            return None
        return bound if self.position.lists.weights is None else bound / sum(self.position.weights)

    def result(self, max_guesses: int | None, objective: Objective) -> Optimum:
        position, ranking = self.position, self._ranking()
        tree, distribution = None, {}
        for guess, prover in self._best_plans()[:1]:
            plan = prover.contest.plans[guess]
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
