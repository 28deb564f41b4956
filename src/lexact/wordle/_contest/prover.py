"""Decides which guesses the kernel works on next, so that a good answer is always at hand.

Quick trees come first. They give an answer to fall back on, and a bar for the exact search to
beat. If an exact search runs long, it is set aside for wider quick trees and then taken up again
with a larger allowance; the cache keeps what it had proved.

The numbers below decide how long that takes, and never what is proved.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import Protocol

from lexact._kernel.exact import INFINITE
from lexact.wordle._contest.contest import Contest
from lexact.wordle._engine.search import ANY_WIN, Field, Findings, Rank, Search
from lexact.wordle._game.lists import MAX_GUESS_WORDS
from lexact.wordle._game.position import Position

UNLIMITED = 2**63

FIRST_ALLOWANCE = 2 * 10**9
"""The work that one call may do in the first round. Less gives better trees sooner, and more
sets fewer proofs aside. On a budget, it is that budget over `_CALLS_IN_BUDGET`."""
_CALLS_IN_BUDGET = 8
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
"""With more candidates no proof ends in the first round, so that already raises the bound."""

_BATCH_WORK, _MIN_BATCH, _MAX_BATCH = 50 * 10**6, 8, 2048
"""Guesses go to the kernel in batches. Large ones keep threads busy; small ones get a newer bar."""


class Spread(Protocol):
    """Evaluates guesses elsewhere against the latest cutoff, or else the groups of one."""

    def __call__(
        self,
        search: Search,
        guesses: Sequence[str],
        cutoff: Callable[[], int],
        groups_of: str | None = None,
        /,
    ) -> Iterator[tuple[list[str], Findings]]: ...


class OutOfTimeError(Exception):
    """The budget is spent, or the caller asked to stop. The contest holds what was learned."""


class _OverAllowanceError(Exception):
    pass


def by_frequent_letters(position: Position) -> Callable[[str], list[int]]:
    """A sort key. Guesses that share frequent letters share much of their search."""
    counts = Counter("".join(position.candidates)).most_common()
    places = {letter: place for place, (letter, _) in enumerate(counts)}
    return lambda guess: sorted({places.get(letter, len(places)) for letter in guess})


class Prover:
    """It may be run again for another field or top, and keeps what it has proved."""

    def __init__(self, search: Search, spread: Spread | None = None) -> None:
        self.search, self.contest = search, Contest(search.floor())
        self._spread = spread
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
            if not self.contest.leaders(1):
                self._seek_a_win(self._allowance // (1 if lap else _SEEKING_TRIES))
            slow = lap > 0 or len(self.search.position.candidates) > _LONG_LIST
            if slow and budget is None and self.contest.leaders(1):
                with suppress(_OverAllowanceError):
                    self._raise_the_bound(top)
            with suppress(_OverAllowanceError):
                if budget is not None:  # the very best matters more than the order of the rest
                    self._prove(1)
                for guess in include:
                    self._solve(guess)
                self._prove(top)
                return

    def begin(self, top: int, field: Field, include: Sequence[str] = ()) -> None:
        """Find first trees for the likeliest guesses, and enter all that might beat them."""
        contest = self.contest
        words = len(self.search.position.candidates)
        contest.field, contest.entrants = field, None
        self._budget_end = self._allowance = UNLIMITED
        if field.among is not None and len(field.among) == 1:  # which needs no survey
            likeliest = contest.entrants = list(filter(field.admits, field.among))
        else:
            likeliest = self._survey(field, ANY_WIN, top + min(_SHORTLIST, words))
        if self.can_fail:
            self._allowance = _FIRST_TREES + _FIRST_TREES_PER_WORD * words
        self._sketch([*likeliest[:top], *include], 1)
        if contest.entrants is None:
            self._allowance = UNLIMITED
            bar = contest.bar(top)
            contest.entrants = self._survey(field, bar, MAX_GUESS_WORDS)
            if field == Field():  # then the survey has recorded every cheaper guess
                contest.floor = max(contest.floor, bar[0])

    def any_cheaper(self, field: Field, cost: int, budget: int) -> bool:
        """Whether some guess of another field costs less than that."""
        self._start_budget(budget)
        self._allowance = UNLIMITED
        rivals = self._survey(field, (cost, 0, ""), MAX_GUESS_WORDS)
        self._evaluate(rivals, cost)
        return any(self.contest.bound(guess) < cost for guess in rivals)

    def _improve_trees(self, top: int, include: Sequence[str], width: int) -> None:
        self._sketch((self.contest.entrants or [])[: top + RIVALS * width], 1)
        self._sketch([*include, *self._leaders(top + _RUNNERS_UP)], width)

    def _seek_a_win(self, each: int) -> None:
        """Under a tight cap few guesses win, so many get a try with that much work."""
        search, contest = self.search, self.contest
        end = search.work + _SEEKING_ALLOWANCES * self._allowance
        for guess in contest.undecided(1):
            self._start_call(each)
            if plan := search.quick_plan(guess, 1):
                contest.offer(guess, plan)
                self._widths[guess] = 1
            if guess in contest.values or search.work >= end:
                return

    def _raise_the_bound(self, top: int) -> None:
        """So that a search that is stopped has a bound to show. Screening is quicker for a lower
        cutoff, so each pass goes only part of the way from the bound to the bar."""
        search, contest = self.search, self.contest
        end = search.work + self._allowance
        while search.work < end and (guesses := contest.undecided(top)):
            bound = min(map(contest.bound, guesses))
            cutoff = bound + (min(contest.cutoff(top) - bound, bound // 2) + 1) // 2
            self._screen([guess for guess in guesses if contest.bound(guess) < cutoff], cutoff)
            if min(map(contest.bound, guesses)) < max(cutoff, bound + 1):
                return

    def _prove(self, top: int) -> None:
        contest = self.contest
        # 1. Optimal trees lower the bar: first for the costs that are known, then for the leader.
        self._admit(contest.entrants or [], top)
        for guess in self._leaders(1) or contest.undecided(top)[:1]:
            self._solve(guess)
        if self._spread:
            batches = self._spread(self.search, contest.undecided(top), lambda: contest.cutoff(top))
            for batch, findings in batches:
                contest.record(batch, findings)
                self._admit(batch, top)
                self._start_call()
            return
        # 2. Its nearest rivals are the likeliest to lower it further.
        self._refute(self._leaders(top + RIVALS + 1), top)
        # 3. Cheap bounds rule out most of the rest.
        if contest.cutoff(top) < INFINITE:
            self._screen(contest.undecided(top), contest.cutoff(top))
        # 4. Search whoever is left, the most hopeful first.
        self._refute(sorted(contest.undecided(top), key=contest.hoped), top)

    def _leaders(self, top: int) -> list[str]:
        return [value.guess for value in self.contest.leaders(top)]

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

    def _survey(self, field: Field, bar: Rank, most: int) -> list[str]:
        self._start_call()
        ranks = self.search.survey(field, bar, most)
        self._end_call()
        self.contest.expect(ranks)
        return [guess for _, _, guess in ranks]

    def _sketch(self, guesses: Sequence[str], width: int) -> None:
        """Quick trees, which share one allowance."""
        search, contest = self.search, self.contest
        end = search.work + self._allowance
        each = self._allowance // (_TRIES if self.can_fail and len(guesses) > 1 else 1)
        for guess in guesses:
            done = self._widths.get(guess, 0) >= width or guess in contest.optimal
            if done or contest.bound(guess) >= INFINITE or contest.adopt(guess):
                continue
            self._start_call(min(each, end - search.work))
            if plan := search.quick_plan(guess, width):
                contest.offer(guess, plan)
                self._widths[guess] = width
            if search.work >= end:
                break
        self._start_call()

    def _solve(self, guess: str) -> None:
        contest = self.contest
        if guess in contest.optimal or contest.adopt(guess):
            return
        if guess in contest.groups or (
            (contest.saved or self._spread) and guess not in contest.exact
        ):
            self._solve_groups(guess)
        if guess not in contest.exact:
            self._evaluate([guess], INFINITE)
        if contest.bound(guess) >= INFINITE:
            return
        self._start_call()
        if plan := self.search.best_plan(guess):
            contest.offer(guess, plan, optimal=True)
        self._end_call()

    def _solve_groups(self, guess: str) -> None:
        """One by one, so that a checkpoint keeps each, or a cluster shares them."""
        search, known = self.search, self.contest.groups.setdefault(guess, {})
        self._start_call()
        groups = search.open_groups(guess, known)
        self._end_call()
        if self._spread:
            batches = self._spread(search, groups, lambda: INFINITE, guess)
        else:
            batches = (([group], search.solve_groups(guess, [group])) for group in reversed(groups))
        for batch, findings in batches:
            known |= {g: cost for g, (cost, exact) in zip(batch, findings, strict=True) if exact}
            if INFINITE in known.values():
                break
            self._end_call()
            if self._spread:
                self._start_call()
        search.open_groups(guess, known)

    def _evaluate(self, guesses: list[str], cutoff: int) -> None:
        self._start_call()
        self.contest.record(guesses, self.search.evaluate(guesses, cutoff))
        self._end_call()

    def _screen(self, guesses: list[str], cutoff: int) -> None:
        if len(guesses) > _MAX_BATCH:
            guesses.sort(key=by_frequent_letters(self.search.position))
        for start in range(0, len(guesses), _MAX_BATCH):
            batch = guesses[start : start + _MAX_BATCH]
            self._start_call()
            self.contest.record(batch, self.search.screen(batch, cutoff))
            self._end_call()

    def _refute(self, guesses: list[str], top: int) -> None:
        """Search those that are still undecided, in batches of about equal work."""
        start, size = 0, 2
        while start < len(guesses):
            work = self.search.work
            if batch := self.contest.undecided(top, guesses[start : start + size]):
                self._evaluate(batch, self.contest.cutoff(top))
                self._admit(batch, top)
            start += size
            quick = self.search.work - work < _BATCH_WORK
            size = min(2 * size, _MAX_BATCH) if quick else max(size * 3 // 4, _MIN_BATCH)

    def _admit(self, guesses: Iterable[str], top: int) -> None:
        """Build optimal trees for those whose exact cost may reach the bar, which lowers it."""
        contest = self.contest
        known = contest.undecided(top, contest.exact.intersection(guesses))
        for guess in sorted(known, key=contest.hoped):
            if contest.hoped(guess) > contest.bar(top):
                break
            self._solve(guess)
