"""Decides which guesses the kernel works on next, so that a good answer is always at hand.

Quick trees come first. They give an answer to fall back on, and a bar for the exact search to
beat. If an exact search runs long, it is set aside for wider quick trees and then taken up again
with a larger allowance; the cache keeps what it had proved.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TypeAlias

from lexact._kernel.exact import INFINITE, NO_CAP, Solver
from lexact.wordle._exact.contest import Contest
from lexact.wordle._exact.engine import Position

UNLIMITED = 2**63
"""Work is counted in the kernel's units, of about a nanosecond each."""
FIRST_ALLOWANCE = 2 * 10**9
_BATCH_WORK = 50 * 10**6
_MAX_BATCH = 2048
_FIRST_SKETCHES = 3 * 10**8

Verdicts: TypeAlias = list[tuple[int, bool]]
Spread: TypeAlias = Callable[
    [Sequence[int], int, Callable[[], int]], Iterator[tuple[list[int], Verdicts]]
]
"""Evaluates guesses elsewhere, given the guesses left and a way to get the latest cutoff."""


class OutOfTimeError(Exception):
    """The budget is spent, or the caller asked to stop. The contest holds what was learned."""


class _OverAllowanceError(Exception):
    pass


class Prover:
    """`should_stop` is called every few hundredths of a second."""

    def __init__(
        self,
        position: Position,
        solver: Solver,
        left: int,
        *,
        should_stop: Callable[[], bool] = lambda: False,
        spread: Spread | None = None,
    ) -> None:
        weights = position.weights
        self.contest = Contest(len(position.guesses), 2 * sum(weights) - max(weights), left)
        self.barred: frozenset[int] = frozenset()
        """Guesses that are valued on request, and never ranked."""
        self._position = position
        self._can_fail = position.penalty is None and left != NO_CAP
        self._solver, self._left = solver, left
        self._should_stop, self._spread = should_stop, spread
        self._surveyed: list[int] = []
        self._widths: dict[int, int] = {}
        self._budget_end = self._allowance = UNLIMITED

    def run(
        self,
        top: int,
        *,
        opener: int | None = None,
        include: Sequence[int] = (),
        budget: int | None = None,
    ) -> None:
        """Prove the best `top` guesses, or only `opener`, and the cost of each in `include`.

        The first quick trees are outside the budget, so that there is something to show.
        """
        self.begin(top, opener, include)
        self._budget_end = UNLIMITED if budget is None else self._solver.work + budget
        allowance = FIRST_ALLOWANCE if budget is None else budget // 8 + 1
        width = 1
        while True:
            self._allowance = allowance
            self._sketch(self.contest.entrants[: top + 7 * width], 1)
            self._sketch([*include, *self.contest.leaders(top + 2, self.barred)], width)
            if width > 1 and budget is None:
                with suppress(_OverAllowanceError):
                    self._screen(top)
            try:
                # On a budget, knowing the very best matters more than the order of the rest.
                if budget is not None:
                    self._prove(1)
                for guess in include:
                    self._solve(guess)
                self._prove(top)
                return
            except _OverAllowanceError:
                width, allowance = 2 * width, 3 * allowance

    def begin(self, top: int, opener: int | None, include: Sequence[int] = ()) -> None:
        """Choose the entrants, and find a first tree for the likeliest."""
        self._budget_end = self._allowance = UNLIMITED
        if opener is None:
            self._survey()
        entrants = self._surveyed if opener is None else [opener]
        self.contest.entrants = [guess for guess in entrants if guess not in self.barred]
        if self._can_fail:  # then a quick tree may have to try again and again
            self._allowance = _FIRST_SKETCHES + 10**5 * len(self._position.candidates)
        self._sketch([*self.contest.entrants[:top], *include], 1)

    def _start_call(self) -> None:
        if self._should_stop() or self._solver.work > self._budget_end:
            raise OutOfTimeError
        self._solver.limit_work(min(self._solver.work + self._allowance, self._budget_end))

    def _end_call(self) -> None:
        if self._solver.stopped:
            self._start_call()
            raise _OverAllowanceError

    def _survey(self) -> None:
        if self._surveyed:
            return
        self._start_call()
        guesses, bounds, groups = self._solver.survey(self._left)
        self._end_call()
        weights = self._position.weights
        lower, shortest = self.contest.lower, self.contest.shortest
        for guess, bound, count in zip(guesses, bounds, groups, strict=True):
            if bound > lower[guess]:
                lower[guess] = bound
            shortest[guess] = 3 if count < len(weights) else 2
        if len(weights) == 1:
            shortest[guesses[0]] = 1
        self._surveyed = guesses

    def _sketch(self, guesses: Sequence[int], width: int) -> None:
        """They share one allowance, and under a hard cap none may take most of it."""
        end = self._solver.work + self._allowance
        each = self._allowance // (3 if self._can_fail and len(guesses) > 1 else 1)
        for guess in guesses:
            done = self._widths.get(guess, 0) >= width or guess in self.contest.optimal
            if done or self.contest.lower[guess] >= INFINITE:
                continue
            self._start_call()
            self._solver.limit_work(min(self._solver.work + each, end, self._budget_end))
            if plan := self._solver.quick_plan(guess, self._left, width):
                self.contest.offer(guess, plan)
                self._widths[guess] = width
            elif self._solver.work >= end:
                break
        self._start_call()

    def _solve(self, guess: int) -> None:
        contest = self.contest
        if guess not in contest.exact:
            self._evaluate([guess], INFINITE)
        if guess in contest.optimal or contest.lower[guess] >= INFINITE:
            return
        self._start_call()
        if plan := self._solver.best_plan(guess, self._left):
            contest.offer(guess, plan, optimal=True)
        self._end_call()

    def _evaluate(self, guesses: list[int], cutoff: int) -> None:
        self._start_call()
        self.contest.record(guesses, self._solver.evaluate(guesses, self._left, cutoff))
        self._end_call()

    def undecided(self, top: int) -> list[int]:
        return self.contest.undecided(self.contest.entrants, self.contest.bar(top, self.barred))

    def _cutoff(self, top: int) -> int:
        """One more than the bar, since a tie may be won by a shorter worst case."""
        return self.contest.bar(top, self.barred)[0] + 1

    def _batches(self, guesses: list[int], top: int) -> Iterator[list[int]]:
        """The guesses that are still undecided, in batches of about equal work."""
        start, size = 0, 2
        while start < len(guesses):
            work, bar = self._solver.work, self.contest.bar(top, self.barred)
            if batch := self.contest.undecided(guesses[start : start + size], bar):
                yield batch
            start += size
            quick = self._solver.work - work < _BATCH_WORK
            size = min(2 * size, _MAX_BATCH) if quick else max(size * 3 // 4, 8)

    def _screen(self, top: int) -> None:
        """Cheap bounds for all, so that the bound on the best rises early."""
        guesses = self.undecided(top)
        if len(guesses) > _MAX_BATCH:
            guesses.sort(key=self._family_order())
        for start in range(0, len(guesses), _MAX_BATCH):
            batch = guesses[start : start + _MAX_BATCH]
            self._start_call()
            bounds = self._solver.screen(batch, self._left, self._cutoff(top))
            self.contest.record(batch, [(bound, False) for bound in bounds])
            self._end_call()

    def _family_order(self) -> Callable[[int], list[int]]:
        """The kernel screens guesses faster together if they share frequent letters."""
        counts = Counter("".join(self._position.candidates)).most_common()
        ranks = dict.fromkeys(self._position.lists.alphabet, len(counts))
        ranks.update({letter: rank for rank, (letter, _) in enumerate(counts)})
        words = self._position.guesses
        return lambda guess: sorted({ranks[letter] for letter in words[guess]})

    def _admit(self, guesses: list[int], top: int) -> None:
        """Build optimal trees for those whose exact cost may reach the bar, which lowers it."""
        contest = self.contest
        bar = contest.bar(top, self.barred)
        for guess in sorted(contest.exact.intersection(guesses), key=contest.hoped):
            if contest.undecided([guess], bar):
                self._solve(guess)
                bar = contest.bar(top, self.barred)

    def _prove(self, top: int) -> None:
        contest = self.contest
        self._admit(contest.entrants, top)
        for guess in contest.leaders(1, self.barred) or contest.entrants[:1]:
            self._solve(guess)
        if self._spread:
            for batch, verdicts in self._spread(
                self.undecided(top), self._left, lambda: self._cutoff(top)
            ):
                contest.record(batch, verdicts)
                self._admit(batch, top)
                self._start_call()
            return
        self._refute(contest.leaders(top + 8, self.barred), top)
        if self._cutoff(top) < INFINITE:
            self._screen(top)
        self._refute(sorted(self.undecided(top), key=contest.lower.__getitem__), top)

    def _refute(self, guesses: list[int], top: int) -> None:
        for batch in self._batches(guesses, top):
            self._evaluate(batch, self._cutoff(top))
            self._admit(batch, top)
