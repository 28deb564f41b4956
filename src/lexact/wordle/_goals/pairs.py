"""The best fixed openings of two words.

The order of a pair changes only the turn at which each of its own words wins. So each pair is
searched once, with the likelier answer first, or else in alphabetical order.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from lexact._kernel.exact import INFINITE, Plan
from lexact.errors import NoWordFitsError
from lexact.wordle._contest.contest import Value
from lexact.wordle._contest.long_search import LongSearch
from lexact.wordle._contest.prover import UNLIMITED, OutOfTimeError
from lexact.wordle._contest.results import optimum_of, row_of
from lexact.wordle._engine.prices import with_cap
from lexact.wordle._engine.search import ANY_WIN, Pair, Search
from lexact.wordle._goals.optimum import Optimum, RankedGuess, SearchProgress
from lexact.wordle._goals.question import Question

_LIKELY_FIRSTS = 8
"""So many of the best single openers are paired first, which gives a cutoff for the rest."""
_BATCH = 32
"""First words for each call of the kernel. A larger batch keeps threads busier."""


class PairSearch:
    """One call of `optimize` for pairs. It counts as openers the first words that it must try."""

    def __init__(
        self,
        long: LongSearch,
        question: Question,
        progress: Callable[[SearchProgress], object] | None,
    ) -> None:
        self._long, self._question, self._progress = long, question, progress
        position = question.position
        weights = dict(zip(position.candidates, position.weights, strict=True))
        self._words = sorted(question.openers or position.legal, key=lambda w: -weights.get(w, 0))
        self._places = {word: place for place, word in enumerate(self._words)}
        if len(self._words) < 2:
            raise NoWordFitsError("A pair needs two words, and only one may be played.")
        self._left = len(self._words)
        self._leaders: list[Pair] = []
        self._rows: dict[Pair, RankedGuess] = {}
        self._best_plan: tuple[Search, Plan] | None = None

    def run(self) -> Optimum:
        finished = False
        with self._long.running(self._question, self._report):
            with suppress(OutOfTimeError):
                self._search_all()
                finished = True
            ranking = tuple(self._rows[pair] for pair in self._leaders)
            bound = (ranking[0].total or ranking[0].average) if finished and ranking else None
            return optimum_of(
                self._question,
                ranking,
                self._best_plan,
                finished=finished,
                lower_bound=bound,
                openers_left=self._left,
            )

    def _search_all(self) -> None:
        search, words = self._search(), self._words
        likely = [g for _, _, g in search.survey(self._question.field, ANY_WIN, _LIKELY_FIRSTS)]
        for first in likely:  # only with later words, so that the order within a pair is the same
            self._pair_up(words[self._places[first] :], 1)
        for start in range(0, len(words), _BATCH):
            self._pair_up(words[start:], _BATCH)
            self._left = max(len(words) - start - _BATCH, 0)

    def _pair_up(self, words: Sequence[str], firsts: int) -> None:
        """Pair each of the first few words with every later one, and rank the best."""
        top = self._question.top
        cutoff = self._leaders[-1][0] + 1 if len(self._leaders) == top else INFINITE
        found = self._search().best_pairs(words, firsts, top, cutoff)
        for pair in sorted({*self._leaders, *found})[:top]:
            if pair not in self._rows:
                self._admit(pair)
        self._search()

    def _admit(self, pair: Pair) -> None:
        _, first, second = pair
        search = self._search(second)
        plan = search.best_plan(first)
        if plan is None:
            raise OutOfTimeError
        found = tuple(plan.tally()[0])
        value = Value(plan.cost, len(found), first, found)
        self._rows[pair] = row_of(self._question._replace(then=(second,)), value, proven=True)
        self._leaders = sorted([*self._leaders, pair])[: self._question.top]
        if self._leaders[0] == pair:
            self._best_plan = search, plan

    def _search(self, *then: str) -> Search:
        """Raises OutOfTimeError if the search was asked to stop."""
        if self._long.should_stop():
            raise OutOfTimeError
        question = self._question
        search = self._long.solver._search(question.position, with_cap(question.turns), then)
        search.limit_work(UNLIMITED)
        return search

    def _report(self) -> None:
        if self._progress:
            best = self._rows[self._leaders[0]] if self._leaders else None
            self._progress(SearchProgress(len(self._words), self._left, best, None))
