"""The best fixed openings of two words.

The order of a pair changes only the turn at which each of its own words wins. So each pair is
searched once, with the likelier answer first, or else in alphabetical order.
"""

from functools import partial

from lexact.errors import NoWordFitsError
from lexact.wordle._engine.search import ANY_WIN, Search
from lexact.wordle._goals.optimizer import Optimizer

_LIKELY_FIRSTS = 8
"""So many of the best single openers are paired first, which gives a cutoff for the rest."""


class PairOptimizer(Optimizer):
    """It counts as openers the first words that it must try."""

    def optimize(self) -> None:
        question, top = self.question, self.question.top
        words = sorted(question.everyone, key=question.position.chance, reverse=True)
        if len(words) < 2:
            raise NoWordFitsError("A pair needs two words, and only one may be played.")
        # A first word is done only for one number of pairs, out of one set of words.
        contest = self.contest(question.turns, question.prices(), f"{top} pairs of {len(words)}")
        task = partial(Search.pair_up, places={w: place for place, w in enumerate(words)}, top=top)

        def build_trees() -> None:
            for _, pair in contest.standings.cheapest(top):
                contest.solve(pair)

        build_trees()  # of the pairs in a checkpoint
        likely = contest.survey(question.field, ANY_WIN, _LIKELY_FIRSTS)
        for firsts in *([first] for first in likely), words:
            for _ in contest.count(firsts, top, task):
                build_trees()

    def openers_left(self) -> int:
        standings = self.contests[self.question.turns].standings
        return len(standings.uncounted(self.question.top, self.question.everyone))

    def lower_bound(self) -> float | None:
        return super().lower_bound() if self.finished else None
