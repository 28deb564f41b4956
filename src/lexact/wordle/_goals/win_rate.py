"""The most wins within so many guesses, and of such strategies the one with the least total.

Counting losses alone is far quicker than counting guesses too, since nothing after the last winning
turn needs a search. So that count picks the openers, and only they get trees.
"""

from bisect import insort
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from lexact._kernel.exact import INFINITE
from lexact.wordle._contest.contest import Contest, Value
from lexact.wordle._contest.long_search import LongSearch
from lexact.wordle._contest.prover import UNLIMITED, OutOfTimeError
from lexact.wordle._engine.prices import NO_CAP, capped, wins_first, with_losses
from lexact.wordle._engine.search import ANY_WIN, Field, Findings, Search
from lexact.wordle._game.lists import MAX_GUESS_WORDS
from lexact.wordle._goals.optimizer import Optimizer
from lexact.wordle._goals.optimum import Optimum, SearchProgress
from lexact.wordle._goals.question import Question

_LOSSES, _WINS_FIRST = -1, NO_CAP + 1
"""Contests go by their cap. These two have other prices, and sort before and after the caps."""

_FIRST_RIVALS = 15
"""The guesses beyond the top that are counted before the rest are screened against them."""
_MAX_BATCH = 32


class WinRateOptimizer(Optimizer):
    def __init__(
        self,
        long: LongSearch,
        question: Question,
        progress: Callable[[SearchProgress], object] | None,
    ) -> None:
        super().__init__(long, question, progress)
        self._everyone = question.openers or question.position.legal
        self._losses = Contest(0)
        self._fewest: list[tuple[int, str]] = []
        """The exact losses so far, of guesses that could keep the cap, in order."""
        self._counted = False

    def _optimize(self) -> None:
        question, turns = self._question, self._question.winning_turns
        top, prices = question.top, wins_first(turns, question.position.weight)
        if turns >= question.turns:  # the cap allows no loss
            self._counted = True
            self._prover(question.turns).run(top, question.field)
            return
        trees = self._prover(_WINS_FIRST, capped(prices, question.turns))
        search = self._search(capped(with_losses(turns), question.turns))
        order = self._likeliest_first()
        trees.begin(top, Field(order[:top]))
        self._count_losses(search, order)
        if self._cutoff() == 1:  # enough guesses win every game, so that is only a cap
            self._prover(turns).run(top, question.field)
            return
        trees.run(top, Field({guess for lost, guess in self._fewest if lost < self._cutoff()}))
        fewest = self._fewest[:top]
        cheapest = sorted(trees.contest.values.values())[:top]  # also of earlier fields
        if [value.lost(turns) for value in cheapest] != [lost for lost, _ in fewest]:
            # The penalty was too small for these weights: keep the wins, and let the total go.
            self._go_on(search)
            for _, guess in fewest:
                if plan := search.best_plan(guess):
                    self._losses.offer(guess, plan, optimal=True)
                self._go_on(search)

    def _search(self, prices: tuple[int, ...]) -> Search:
        return self._long.solver._search(self._question.position, prices, self._question.then)

    def _likeliest_first(self) -> list[str]:
        """By their likely average."""
        if len(self._everyone) == 1:
            return list(self._everyone)
        search = self._search((1,))
        self._go_on(search)
        ranks = search.survey(self._question.field, ANY_WIN, MAX_GUESS_WORDS)
        self._go_on(search)
        return [guess for _, _, guess in ranks]

    def _count_losses(self, search: Search, order: list[str]) -> None:
        losses, first = self._losses, self._question.top + _FIRST_RIVALS
        if self._long.checkpoint:
            self._long.checkpoint.attach(_LOSSES, losses)
        self._note(order)
        self._count(search, order[:first])
        self._go_on(search)
        if self._question.winning_turns == 2:  # one-step bounds count two turns ahead
            losses.expect(search.survey(self._question.field, ANY_WIN, MAX_GUESS_WORDS))
        elif self._question.winning_turns == 3 and (rest := self._open(order)):
            losses.record(rest, search.screen(rest, self._cutoff()))
        self._go_on(search)
        self._count(search, sorted(self._open(order), key=losses.bound))
        self._counted = True

    def _count(self, search: Search, guesses: Sequence[str]) -> None:
        spread = self._long.spread or self._on_this_machine
        for batch, findings in spread(search, self._open(guesses), self._cutoff):
            self._losses.record(batch, findings)
            leader = self._fewest[:1]
            self._note(batch)
            self._go_on(search)
            if self._cutoff() == 1:
                return
            if leader and 0 < self._fewest[0][0] < leader[0][0]:  # keep a good answer at hand
                self._provers[_WINS_FIRST].begin(1, Field([self._fewest[0][1]]))

    def _on_this_machine(
        self, search: Search, guesses: Sequence[str], cutoff: Callable[[], int]
    ) -> Iterator[tuple[list[str], Findings]]:
        start, size = 0, 1
        while start < len(guesses):
            self._go_on(search)
            if batch := self._open(guesses[start : start + size]):
                yield batch, search.evaluate(batch, cutoff())
            start, size = start + size, min(2 * size, _MAX_BATCH)

    def _note(self, guesses: Sequence[str]) -> None:
        for guess in self._losses.exact.intersection(guesses):
            if (lost := self._losses.bound(guess)) < INFINITE:
                insort(self._fewest, (lost, guess))

    def _cutoff(self) -> int:
        """A guess that loses this much is not among the best, even on a tie."""
        top = self._question.top
        return self._fewest[top - 1][0] + 1 if len(self._fewest) >= top else INFINITE

    def _open(self, guesses: Sequence[str]) -> list[str]:
        """Those whose losses must still be counted."""
        losses, cutoff = self._losses, self._cutoff()
        if cutoff == 1:
            return []
        return [g for g in guesses if g not in losses.exact and losses.bound(g) < cutoff]

    def _go_on(self, search: Search) -> None:
        if search.should_stop():
            raise OutOfTimeError
        search.limit_work(UNLIMITED)

    def _contests(self) -> list[Contest]:
        return [self._losses, *super()._contests()]

    def _is_best(self, value: Value, contest: Contest) -> bool:
        return self._losses.bound(value.guess) >= value.lost(self._question.winning_turns)

    def _count_openers(self) -> tuple[int, int]:
        if self._counted:
            return super()._count_openers()
        return len(self._everyone), len(self._open(self._everyone))

    def _lower_bound(self) -> None:
        return None

    def _result(self) -> Optimum:
        result, weight = super()._result(), self._question.position.weight
        if result.proven:
            return replace(result, win_rate_bound=result.win_rate)
        lost = min(self._losses.lower_bound(self._everyone), weight)
        return replace(result, win_rate_bound=(weight - lost) / weight)
