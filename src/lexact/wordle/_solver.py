"""The one owner of the kernel's search. Advice, reviews and optima are its thin callers."""

from __future__ import annotations

import datetime
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from threading import RLock
from typing import TYPE_CHECKING, Literal

from lexact._calls.arguments import Cancel, Progress
from lexact._calls.threads import check_threads
from lexact._kernel import core, exact
from lexact.errors import LimitError, OptionError
from lexact.wordle._engine.prices import Prices
from lexact.wordle._engine.search import Search
from lexact.wordle._game.clues import Clue, CluesLike, parse_clues, split_words
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.lists import Lists, ListsLike, resolve_lists
from lexact.wordle._game.mistakes import check_clues
from lexact.wordle._game.numbers import Numbers, numbers_for
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import Mode, check_mode

if TYPE_CHECKING:
    from lexact.wordle._goals.optimum import Objective, Optimum, SearchProgress
    from lexact.wordle._history.store import History
    from lexact.wordle._play.advice import Advice
    from lexact.wordle._play.review import Review
    from lexact.wordle._play.share import Share

DEFAULT_MEMORY = 2_000_000_000
USUAL_TOP = 5
_POSITIONS_KEPT = 64


class Solver:
    """Answers many questions about one game, and keeps what it proves from each to the next.

    Its methods take the remaining arguments of the functions of the same names, and a proven
    result is the same as theirs. `history` serves `advise` and `review`. `threads` defaults to
    every core, and `memory` is in bytes. Threads may share a solver: their calls take turns.
    """

    def __init__(
        self,
        lists: ListsLike,
        *,
        mode: Mode = "easy",
        history: History | None = None,
        threads: int | None = None,
        memory: int = DEFAULT_MEMORY,
    ) -> None:
        self._lists, self._mode, self._history = resolve_lists(lists), check_mode(mode), history
        self._threads, self._memory = check_threads(threads), memory
        self._positions = _remembered_positions(self._lists, self._mode)
        self._lock = RLock()
        self._should_stop: Callable[[], bool] | None = None

    def __repr__(self) -> str:
        return f"<Solver {self._lists.name}, {self._mode} mode>"

    def advise(
        self,
        clues: CluesLike = (),
        *,
        safe: bool = False,
        date: datetime.date | None = None,
        top: int = USUAL_TOP,
        common: bool = False,
        tried: str | Iterable[str] = (),
        explain: bool = False,
        within: int | None = None,
        progress: Progress | None = None,
        cancel: Cancel | None = None,
    ) -> Advice:
        from lexact.wordle._play.advice import advise_with
        from lexact.wordle._play.ranking import Request

        words = split_words(tried)
        request = Request(safe, common, within, explain, top, words)
        return advise_with(self, clues, request, date, progress, cancel)

    def review(
        self,
        guesses: Iterable[str],
        *,
        answer: str | None = None,
        share: Share | str | None = None,
        date: datetime.date | None = None,
        common: bool = False,
        progress: Progress | None = None,
        cancel: Cancel | None = None,
    ) -> Review:
        from lexact.wordle._play.review import review_with

        return review_with(self, guesses, answer, share, date, common, progress, cancel)

    def optimize(
        self,
        clues: CluesLike = (),
        *,
        opener: str | Iterable[str] | None = None,
        max_guesses: int | Literal["default"] | None = "default",
        objective: Objective = "average",
        top: int = 1,
        within: int | None = None,
        fixed: str | Iterable[str] = (),
        pair: bool = False,
        common: bool = False,
        time_limit: float | None = None,
        checkpoint: str | os.PathLike[str] | None = None,
        scheduler: str | None = None,
        progress: Callable[[SearchProgress], object] | None = None,
        cancel: Callable[[], bool] | None = None,
    ) -> Optimum:
        from lexact.wordle._contest.long_search import LongSearch
        from lexact.wordle._goals.question import ask

        question = ask(
            self._position(clues),
            *(opener, max_guesses, objective, top),
            within=within,
            fixed=fixed,
            pair=pair,
            common=common,
        )
        if (pair or question.then) and (checkpoint is not None or scheduler is not None):
            raise OptionError(
                "`checkpoint` and `scheduler` are for ranking single openers: leave them out."
            )
        long = LongSearch(
            self, cancel=cancel, time_limit=time_limit, checkpoint=checkpoint, scheduler=scheduler
        )
        if pair:
            from lexact.wordle._goals.pairs import PairSearch

            return PairSearch(long, question, progress).run()
        if objective == "win-rate":
            from lexact.wordle._goals.win_rate import WinRateOptimizer

            return WinRateOptimizer(long, question, progress).run()
        from lexact.wordle._goals.optimizer import Optimizer

        return Optimizer(long, question, progress).run()

    def _position(self, clues: CluesLike, earlier: Iterable[str] = ()) -> Position:
        """As `Position.after`, with the `earlier` answers weighted down."""
        parsed = parse_clues(clues, self._lists)
        check_clues(parsed, self._lists, self._mode)
        return self._positions(tuple(earlier), parsed).checked()

    @contextmanager
    def _working(self, should_stop: Callable[[], bool]) -> Iterator[None]:
        """Searches run within this, and call `should_stop` every few hundredths of a second."""
        with self._lock:
            if self._should_stop:
                raise OptionError("This solver is busy: in a callback, use another one.")
            self._should_stop = should_stop
            try:
                yield
            finally:
                self._should_stop = None
                if "_kernel" in vars(self):
                    self._kernel.watch(None)

    def _search(self, position: Position, prices: Prices, then: Iterable[str] = ()) -> Search:
        """The position may have other answers and weights than the solver, but no other guesses."""
        assert self._should_stop
        _check_table(position, self._memory)
        self._kernel.watch(self._should_stop)
        return Search(self._kernel, self._ids, position, prices, self._should_stop, then)

    @property
    def _work(self) -> int:
        return self._kernel.work

    @cached_property
    def _ids(self) -> Numbers:
        return numbers_for(self._lists)

    @cached_property
    def _common(self) -> frozenset[str]:
        return common_guesses(self._lists)

    @cached_property
    def _kernel(self) -> exact.Solver:
        lists, memory = self._lists, min(self._memory, 2**62)
        letters = self._ids.letters
        return exact.Solver(letters, lists.length, core.Mode[self._mode], self._threads, memory)


def _remembered_positions(
    lists: Lists, mode: Mode
) -> Callable[[tuple[str, ...], tuple[Clue, ...]], Position]:
    """Games that begin alike filter the long lists only once."""

    @lru_cache(_POSITIONS_KEPT)
    def position(earlier: tuple[str, ...], clues: tuple[Clue, ...]) -> Position:
        if clues:
            return position(earlier, clues[:-1]).play(clues[-1])
        if not earlier:
            return Position.start(lists, mode)
        from lexact.wordle._history.store import weigh_down

        return Position.start(weigh_down(lists, earlier), mode)

    return position


def _check_table(position: Position, memory: int) -> None:
    lists, rows = position.lists, len(position.candidates)
    if core.table_bytes(lists.length, rows, len(lists.guesses)) <= memory:
        return
    if (needed := core.table_bytes(lists.length, rows, len(position.legal))) > memory:
        raise LimitError(
            f"The table for {rows:,} answers and {len(position.legal):,} guesses takes "
            f"{_size(needed)}, and the limit is {_size(memory)}",
            "give one more clue",
            "use shorter lists",
            "raise `memory`",
        )


def _size(count: int) -> str:
    for unit, scale in ("GB", 10**9), ("MB", 10**6), ("kB", 10**3):
        if count >= scale:
            return f"{count / scale:,.1f}".removesuffix(".0") + f" {unit}"
    return f"{count} bytes"
