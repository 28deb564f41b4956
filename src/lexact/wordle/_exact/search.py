"""The best guesses of a position within a budget of work, for advice during a game."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from lexact._kernel.exact import INFINITE
from lexact.wordle._exact.engine import position_after, start_solver
from lexact.wordle._exact.prover import OutOfTimeError, Prover
from lexact.wordle._game.clues import Clue, check_guess
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import WINNING_GUESSES, Mode

BUDGET = 200_000_000
"""Work is counted in the kernel's units, of about a nanosecond each."""


@dataclass(frozen=True)
class Valued:
    """`cost`, `worst` and `lost` describe the best tree found that starts with `guess`.

    They are None if none was found under a hard cap. `proven` says that no tree starting with
    this guess costs less or, without a tree, that there is none.
    """

    guess: str
    cost: int | None
    lower_bound: int
    proven: bool
    worst: int | None
    lost: int | None


class Search:
    """Costs are weighted totals of guesses. With a `loss_penalty` the cap is soft: the game goes
    on, and each answer found after the cap costs that many guesses more.

    On one thread, the same calls give the same results on every machine.
    """

    def __init__(
        self,
        lists: Lists,
        clues: Iterable[Clue | str] = (),
        *,
        mode: Mode = "easy",
        max_guesses: int | None = WINNING_GUESSES,
        loss_penalty: int | None = None,
        threads: int = 1,
    ) -> None:
        self._position = position = position_after(lists, clues, mode, loss_penalty)
        solver = start_solver(position, threads)
        solver.watch(lambda: False)  # any call into Python lets Ctrl-C through
        self._prover = Prover(position, solver, position.guesses_left(max_guesses))
        self.candidates = position.candidates
        self.weight = sum(position.weights)
        self.settled = False
        """Whether the last ranking's first guess is proven best, or that none keeps the cap."""

    def rank(
        self,
        top: int = 5,
        include: Iterable[str] = (),
        avoid: Iterable[str] = (),
        budget: int | None = BUDGET,
    ) -> list[Valued]:
        """The best `top` guesses that are not in `avoid`, and all of `include`; best first."""
        position, prover, contest = self._position, self._prover, self._prover.contest
        words = [check_guess(w, position.lists, position.clues, position.mode) for w in include]
        wanted = [index for index in map(position.find, words) if index is not None]
        prover.barred = frozenset(i for i in map(position.find, avoid) if i is not None)
        with suppress(OutOfTimeError):
            prover.run(top, include=wanted, budget=budget)
        best = contest.leaders(top, prover.barred)
        if best:
            least = contest.plans[best[0]].cost
            self.settled = contest.lower_bound() >= least
        else:
            self.settled = not prover.undecided(top)
        chosen = {*best, *wanted}
        ranked = sorted(chosen & contest.plans.keys(), key=contest.achieved)
        return [self._value(guess) for guess in (*ranked, *sorted(chosen - contest.plans.keys()))]

    def _value(self, guess: int) -> Valued:
        word, lower = self._position.guesses[guess], self._prover.contest.lower[guess]
        plan = self._prover.contest.plans.get(guess)
        if plan is None:
            return Valued(word, None, lower, lower >= INFINITE, None, None)
        proven = lower >= plan.cost
        return Valued(word, plan.cost, lower, proven, plan.height, plan.lost)
