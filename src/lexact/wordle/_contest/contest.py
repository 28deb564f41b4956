"""Ranks the entrants of one position: its guesses, or fixed openings. It decides which the kernel
works on next, so that a good answer is always at hand.

Quick trees come first. They give an answer to fall back on, and a bar for the exact search to
beat. If an exact search runs long, it is set aside for wider quick trees and then taken up again
with a larger allowance; the cache keeps what it had proved.

The numbers below decide how long that takes, and never what is proved.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import count

from lexact.wordle._contest.standings import Standings
from lexact.wordle._contest.workers import (
    FIRST_ALLOWANCE,
    MAX_BATCH,
    UNLIMITED,
    Sweep,
    Task,
    Threads,
    Workers,
)
from lexact.wordle._engine.prices import INFINITE
from lexact.wordle._engine.search import ANY_WIN, Field, Findings, Rank, Search
from lexact.wordle._game.lists import MAX_GUESS_WORDS
from lexact.wordle._game.position import Position

_CALLS_IN_BUDGET = 8
"""On a budget, the first allowance is this share of it."""
_ALLOWANCE_GROWTH = 3

RIVALS = 7
"""For each unit of width, the guesses beyond the top that get a quick tree. Each costs a tree,
and may lower the bar that all others are searched against."""
_RUNNERS_UP = 2
"""Those beyond the top whose trees are widened, in case the order changes."""
_SHORTLIST = 200
"""The most guesses that are looked at closely for the first trees."""

_FIRST_TREES, _FIRST_TREES_PER_WORD = 3 * 10**8, 10**5
"""Under a hard cap a quick tree may try again and again, so the first ones get only this work, and
no one of them more than a `_TRIES`th of it."""
_TRIES = 3

_SEEKING_TRIES, _SEEKING_ALLOWANCES = 10, 3
"""While no guess is known to win, each gets that share of an allowance in the first round, since a
win is often quicker to find than a loss. All of them together get that many allowances."""

_LONG_LIST = 5000
"""With the weight of more of its heaviest candidates, no proof ends in the first round, so that
already raises the bound."""
_HOPEFUL = 32
"""On such a list, so many guesses are searched in the order of their bounds."""


class OutOfTimeError(Exception):
    """The budget is spent, or the caller asked to stop. The standings hold what was learned."""


class _OverAllowanceError(Exception):
    pass


def by_frequent_letters(position: Position) -> Callable[[str], list[int]]:
    """A sort key. Guesses that share frequent letters share much of their search."""
    counts = Counter("".join(position.candidates)).most_common()
    places = {letter: place for place, (letter, _) in enumerate(counts)}
    return lambda guess: sorted({places.get(letter, len(places)) for letter in guess})


class Contest:
    """It may be run again for another field or top, and keeps what it has proved."""

    def __init__(self, search: Search, workers: Workers | None = None) -> None:
        self.search, self.standings = search, Standings(search.floor())
        self._workers = workers or Threads()
        self._remote = not isinstance(self._workers, Threads)
        self.can_fail = INFINITE in search.prices
        self._widths: dict[str, int] = {}
        self._budget_end = self._allowance = UNLIMITED

    def run(
        self, top: int, field: Field, include: Sequence[str] = (), budget: int | None = None
    ) -> None:
        """Prove the best `top` guesses of the field, and the cost of each in `include`.

        The first quick trees are outside the budget, so that there is something to show.
        """
        self.begin(top, field, include)
        first = self._start_budget(budget)
        for lap in count():
            self._allowance = first * _ALLOWANCE_GROWTH**lap
            self._improve_trees(top, include, width=2**lap)
            if not self.standings.leaders(1):
                self._seek_a_win(self._allowance // (1 if lap else _SEEKING_TRIES))
            if (lap > 0 or self._long_list) and budget is None and self.standings.leaders(1):
                with suppress(_OverAllowanceError):
                    self._raise_the_bound(top)
            with suppress(_OverAllowanceError):
                if budget is not None:  # the very best matters more than the order of the rest
                    self._prove(1)
                for guess in include:
                    self.solve(guess)
                self._prove(top)
                return

    def begin(self, top: int, field: Field, include: Sequence[str] = ()) -> None:
        """Find first trees for the likeliest guesses, and enter all that might beat them."""
        standings = self.standings
        words = len(self.search.position.candidates)
        standings.field, standings.entrants = field, None
        self._budget_end = self._allowance = UNLIMITED
        if field.among is not None and len(field.among) == 1:  # which needs no survey
            likeliest = standings.entrants = list(filter(field.admits, field.among))
        else:
            likeliest = self.survey(field, ANY_WIN, top + min(_SHORTLIST, words))
        if self.can_fail:
            self._allowance = _FIRST_TREES + _FIRST_TREES_PER_WORD * words
        self._sketch([*likeliest[:top], *include], 1)
        if standings.entrants is None:
            self._allowance = UNLIMITED
            bar = standings.bar(top)
            standings.entrants = self.survey(field, bar, MAX_GUESS_WORDS)
            if field == Field():  # then the survey has recorded every cheaper guess
                standings.floor = max(standings.floor, bar[0])

    def any_cheaper(self, field: Field, cost: int, budget: int) -> bool:
        """Whether some guess of another field costs less than that."""
        self._start_budget(budget)
        self._allowance = UNLIMITED
        rivals = self.survey(field, (cost, 0, ""), MAX_GUESS_WORDS)
        self._evaluate(rivals, cost)
        return any(self.standings.bound(guess) < cost for guess in rivals)

    def count(
        self, entrants: Sequence[str], top: int | None, task: Task = Search.evaluate
    ) -> Iterator[None]:
        """Find the exact costs of the cheapest `top`, or of all, with no trees. It yields after
        each batch."""
        standings = self.standings
        cutoff, uncounted = partial(standings.count_cutoff, top), partial(standings.uncounted, top)
        for _ in self._sweep(Sweep(task, uncounted(entrants), cutoff, uncounted), standings.record):
            yield

    def survey(self, field: Field, bar: Rank, most: int) -> list[str]:
        """Bound the guesses by one step, and list the likeliest that may reach the bar."""
        self._start_call()
        ranks = self.search.survey(field, bar, most)
        self._end_call()
        self.standings.expect(ranks)
        return [guess for _, _, guess in ranks]

    def screen(self, guesses: list[str], cutoff: int) -> None:
        """Raise their bounds towards the cutoff, where that is cheap."""
        if len(guesses) > MAX_BATCH:
            guesses.sort(key=by_frequent_letters(self.search.position))
        while batch := guesses[:MAX_BATCH]:
            self._start_call()
            findings = self.search.screen(batch, cutoff)
            self.standings.record(findings)
            # A batch that runs out of its allowance goes on, if it has got anywhere.
            left = [guess for guess in batch if self.search.stopped and not findings[guess][0]]
            if left == batch:
                self._end_call()
            guesses = left + guesses[MAX_BATCH:]

    def solve(self, guess: str) -> None:
        """Find its optimal tree."""
        standings = self.standings
        if guess in standings.optimal or standings.adopt(guess):
            return
        if guess in standings.groups or (
            (standings.saved or self._remote) and guess not in standings.exact
        ):
            self._solve_groups(guess)
        if guess not in standings.exact:
            self._evaluate([guess], INFINITE)
        if standings.bound(guess) >= INFINITE:
            return
        self._start_call()
        if plan := self.search.plan(guess, 0):
            standings.offer(guess, plan, optimal=True)
        self._end_call()

    def _improve_trees(self, top: int, include: Sequence[str], width: int) -> None:
        self._sketch((self.standings.entrants or [])[: top + RIVALS * width], 1)
        self._sketch([*include, *self._leaders(top + _RUNNERS_UP)], width)

    def _seek_a_win(self, each: int) -> None:
        """Under a tight cap few guesses win, so many get a try with that much work."""
        search, standings = self.search, self.standings
        end = search.work + _SEEKING_ALLOWANCES * self._allowance
        for guess in standings.undecided(1):
            self._start_call(each)
            if plan := search.plan(guess, 1):
                standings.offer(guess, plan)
                self._widths[guess] = 1
            if guess in standings.values or search.work >= end:
                return

    def _raise_the_bound(self, top: int) -> None:
        """So that a search that is stopped has a bound to show. Screening is quicker for a lower
        cutoff, so each pass goes only part of the way from the bound to the bar."""
        search, standings = self.search, self.standings
        end = search.work + self._allowance
        while search.work < end and (guesses := standings.undecided(top)):
            bound = min(map(standings.bound, guesses))
            cutoff = bound + (min(standings.cutoff(top) - bound, bound // 2) + 1) // 2
            self.screen([guess for guess in guesses if standings.bound(guess) < cutoff], cutoff)
            if min(map(standings.bound, guesses)) < max(cutoff, bound + 1):
                return

    def _prove(self, top: int) -> None:
        standings = self.standings
        # 1. Optimal trees lower the bar: first for the costs that are known, then for the leader.
        self._admit(standings.entrants or [], top)
        for guess in self._leaders(1) or standings.undecided(top)[:1]:
            self.solve(guess)
        if self._remote:  # screening here would keep the cluster waiting
            self._refute(standings.undecided(top), top)
            return
        # 2. Its nearest rivals are the likeliest to lower it further.
        self._refute(self._leaders(top + RIVALS + 1), top)
        # 3. Cheap bounds rule out most of the rest.
        if standings.cutoff(top) < INFINITE:
            self.screen(standings.undecided(top), standings.cutoff(top))
        # 4. Search whoever is left, the most hopeful first. Those who will hardly lower the bar go
        # side by side with their like, whose groups are then still in the cache.
        left = sorted(standings.undecided(top), key=standings.hoped)
        if self._long_list and len(left) > _HOPEFUL:
            left[_HOPEFUL:] = sorted(left[_HOPEFUL:], key=by_frequent_letters(self.search.position))
        self._refute(left, top)

    @cached_property
    def _long_list(self) -> bool:
        position = self.search.position
        return position.weight > _LONG_LIST * max(position.weights)

    def _leaders(self, top: int) -> list[str]:
        return [value.guess for value in self.standings.leaders(top)]

    def _start_budget(self, budget: int | None) -> int:
        """Returns the first allowance."""
        self._budget_end = UNLIMITED if budget is None else self.search.work + budget
        return FIRST_ALLOWANCE if budget is None else budget // _CALLS_IN_BUDGET + 1

    def _start_call(self, allowance: int = UNLIMITED) -> None:
        search = self.search
        if search.should_stop() or search.work > self._budget_end:
            raise OutOfTimeError
        search.limit_work(min(search.work + min(allowance, self._allowance), self._budget_end))

    def _end_call(self) -> None:
        if self.search.stopped:
            self._start_call()
            raise _OverAllowanceError

    def _sketch(self, guesses: Sequence[str], width: int) -> None:
        """Quick trees, which share one allowance."""
        search, standings = self.search, self.standings
        end = search.work + self._allowance
        each = self._allowance // (_TRIES if self.can_fail and len(guesses) > 1 else 1)
        for guess in guesses:
            done = self._widths.get(guess, 0) >= width or guess in standings.optimal
            if done or standings.bound(guess) >= INFINITE or standings.adopt(guess):
                continue
            self._start_call(min(each, end - search.work))
            if plan := search.plan(guess, width):
                standings.offer(guess, plan)
                self._widths[guess] = width
            if search.work >= end:
                break
        self._start_call()

    def _solve_groups(self, guess: str) -> None:
        """One by one, so that a checkpoint keeps each, or a cluster shares them."""
        search, known = self.search, self.standings.groups.setdefault(guess, {})
        self._start_call()
        groups = search.open_groups(guess, known)
        self._end_call()
        if not self._remote:  # a cluster starts with the largest, so as to end together
            groups.reverse()

        def record(findings: Findings) -> None:
            known.update((group, cost) for group, (cost, exact) in findings.items() if exact)

        task = partial(Search.solve_groups, guess=guess)
        for _ in self._sweep(Sweep(task, groups, lambda: INFINITE, singly=True), record):
            if INFINITE in known.values():
                break
        search.open_groups(guess, known)

    def _evaluate(self, guesses: list[str], cutoff: int) -> None:
        self._start_call()
        self.standings.record(self.search.evaluate(guesses, cutoff))
        self._end_call()

    def _refute(self, guesses: list[str], top: int) -> None:
        """Search those that are still undecided."""
        standings = self.standings
        cutoff, undecided = partial(standings.cutoff, top), partial(standings.undecided, top)
        for batch in self._sweep(
            Sweep(Search.evaluate, guesses, cutoff, undecided), standings.record
        ):
            self._admit(batch, top)

    def _sweep(self, sweep: Sweep, record: Callable[[Findings], None]) -> Iterator[Findings]:
        """The one loop over many entrants. What a stopped batch has proved is recorded too."""
        self._start_call()
        for findings in self._workers.run(self.search, sweep):
            record(findings)
            if not self._remote:
                self._end_call()
            yield findings
            self._start_call()

    def _admit(self, guesses: Iterable[str], top: int) -> None:
        """Build optimal trees for those whose exact cost may reach the bar, which lowers it."""
        standings = self.standings
        known = standings.undecided(top, standings.exact.intersection(guesses))
        for guess in sorted(known, key=standings.hoped):
            if standings.hoped(guess) > standings.bar(top):
                break
            self.solve(guess)
