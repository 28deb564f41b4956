"""The most wins within so many guesses, and of such strategies the one with the least total.

Counting losses alone is far quicker than counting guesses too, since nothing after the last winning
turn needs a search. So that count picks the openers, and only they get trees.
"""

from dataclasses import replace

from lexact.wordle._contest.contest import Contest
from lexact.wordle._contest.standings import Standings
from lexact.wordle._engine.prices import NO_CAP, capped, wins_first, with_losses
from lexact.wordle._engine.search import ANY_WIN, Field, Value
from lexact.wordle._game.lists import MAX_GUESS_WORDS
from lexact.wordle._goals.optimizer import Optimizer
from lexact.wordle._goals.optimum import Optimum

_LOSSES, _WINS_FIRST = -1, NO_CAP + 1
"""Contests go by their cap. These two have other prices, and sort before and after the caps."""

_FIRST_RIVALS = 15
"""The guesses beyond the top that are counted before the rest are screened against them."""


class WinRateOptimizer(Optimizer):
    _counted = False

    def optimize(self) -> None:
        question, turns = self.question, self.question.winning_turns
        top, prices = question.top, wins_first(turns, question.position.weight)
        if turns >= question.turns:  # the cap allows no loss
            self._counted = True
            self.contest(question.turns).run(top, question.field)
            return
        losses = self.contest(_LOSSES, capped(with_losses(turns), question.turns))
        trees = self.contest(_WINS_FIRST, capped(prices, question.turns))
        losses.standings.field, order = question.field, self._likeliest_first()
        trees.begin(top, Field(order[:top]))
        self._count_losses(losses, order)
        if self._enough_never_lose():  # so that is only a cap
            self.contest(turns).run(top, question.field)
            return
        cutoff, counted = self._losses.count_cutoff(top), self._losses.cheapest()
        trees.run(top, Field({guess for lost, guess in counted if lost < cutoff}))
        cheapest = sorted(trees.standings.values.values(), key=Value.rank)  # of earlier fields too
        if [value.lost(turns) for value in cheapest[:top]] != [lost for lost, _ in counted[:top]]:
            # The penalty was too small for these weights: keep the wins, and let the total go.
            for _, guess in counted[:top]:
                losses.solve(guess)

    def is_best(self, value: Value, standings: Standings) -> bool:
        return self._losses.bound(value.guess) >= value.lost(self.question.winning_turns)

    def openers_left(self) -> int:
        if self._counted:
            return super().openers_left()
        return len(self._losses.uncounted(self.question.top, self.question.everyone))

    def lower_bound(self) -> None:
        return None

    def result(self) -> Optimum:
        result, weight = super().result(), self.question.position.weight
        if result.proven:
            return replace(result, win_rate_bound=result.win_rate)
        lost = min(self._losses.lower_bound(self.question.everyone), weight)
        return replace(result, win_rate_bound=(weight - lost) / weight)

    @property
    def _losses(self) -> Standings:
        return self.contests[_LOSSES].standings if _LOSSES in self.contests else Standings(0)

    def _likeliest_first(self) -> list[str]:
        """By their likely average."""
        if len(self.question.everyone) == 1:
            return list(self.question.everyone)
        return self.long.contest((1,)).survey(self.question.field, ANY_WIN, MAX_GUESS_WORDS)

    def _count_losses(self, losses: Contest, order: list[str]) -> None:
        question, standings, top = self.question, losses.standings, self.question.top
        self._count(losses, order[: top + _FIRST_RIVALS])
        if not self._enough_never_lose() and (rest := standings.uncounted(top, order)):
            if question.winning_turns == 2:  # one-step bounds count two turns ahead
                losses.survey(question.field, ANY_WIN, MAX_GUESS_WORDS)
            elif question.winning_turns == 3:
                losses.screen(rest.copy(), standings.count_cutoff(top))
            self._count(losses, sorted(rest, key=standings.bound))
        self._counted = True

    def _count(self, losses: Contest, guesses: list[str]) -> None:
        leader = losses.standings.cheapest(1)
        for _ in losses.count(guesses, self.question.top):
            if self._enough_never_lose():
                return
            before, leader = leader, losses.standings.cheapest(1)
            if before and 0 < leader[0][0] < before[0][0]:  # keep a good answer at hand
                self.contests[_WINS_FIRST].begin(1, Field([leader[0][1]]))

    def _enough_never_lose(self) -> bool:
        return self._losses.count_cutoff(self.question.top) == 1
