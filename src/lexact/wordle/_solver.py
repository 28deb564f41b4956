"""The documented front of one engine."""

import datetime
import os
from collections.abc import Callable, Iterable
from typing import Literal

from lexact._calls.arguments import Cancel, Progress
from lexact.wordle._contest.long_search import LongSearch
from lexact.wordle._engine.engine import DEFAULT_MEMORY, Engine
from lexact.wordle._game.clues import Clue, CluesLike, split_words
from lexact.wordle._game.lists import ListsLike
from lexact.wordle._game.rules import USUAL_TOP, WINNING_GUESSES, Mode
from lexact.wordle._goals.optimize import run_goal
from lexact.wordle._goals.optimum import Objective, Optimum, SearchProgress
from lexact.wordle._goals.question import ask
from lexact.wordle._history.store import History, lists_on
from lexact.wordle._play.advice import Advice, advise_with
from lexact.wordle._play.played import replay
from lexact.wordle._play.ranking import Request
from lexact.wordle._play.review import Review, review_with
from lexact.wordle._play.share import Share


class Solver:
    """Answers many questions about one game, and keeps what it proves from each to the next.

    Its methods take the remaining arguments of the functions of the same names, and a proven
    result is the same as theirs. `history` serves them all. `threads` defaults to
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
        self._engine, self._history = Engine(lists, mode, threads, memory), history
        self.lists, self.mode = self._engine.lists, self._engine.mode

    def __repr__(self) -> str:
        return f"<Solver {self.lists.name}, {self.mode} mode>"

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
        max_guesses: int = WINNING_GUESSES,
        progress: Progress | None = None,
        cancel: Cancel | None = None,
    ) -> Advice:
        request = Request(safe, common, within, explain, top, split_words(tried), max_guesses)
        return advise_with(self._engine, clues, request, self._history, date, progress, cancel)

    def review(
        self,
        guesses: Iterable[str | Clue],
        *,
        answer: str | None = None,
        share: Share | str | None = None,
        date: datetime.date | None = None,
        common: bool = False,
        max_guesses: int = WINNING_GUESSES,
        progress: Progress | None = None,
        cancel: Cancel | None = None,
    ) -> Review:
        played = replay(guesses, self.lists, answer, share, self._history, date)
        request = Request(common=common, top=1, max_guesses=max_guesses)
        return review_with(self._engine, played, request, self._history, progress, cancel)

    def optimize(
        self,
        clues: CluesLike = (),
        *,
        opener: str | Iterable[str] | None = None,
        max_guesses: int | Literal["default"] | None = "default",
        objective: Objective | None = None,
        top: int = 1,
        within: int | None = None,
        fixed: str | Iterable[str] = (),
        pair: bool = False,
        common: bool = False,
        date: datetime.date | None = None,
        time_limit: float | None = None,
        checkpoint: str | os.PathLike[str] | None = None,
        certificate: str | os.PathLike[str] | None = None,
        scheduler: str | None = None,
        progress: Callable[[SearchProgress], object] | None = None,
        cancel: Callable[[], bool] | None = None,
    ) -> Optimum:
        weighted, days = lists_on(self.lists, self._history, date)
        position = self._engine.position(clues, weighted)
        question = ask(
            position, opener, max_guesses, objective, top, within, fixed, pair, common, days
        )
        long = LongSearch(self._engine, position, cancel, time_limit, checkpoint, scheduler)
        return run_goal(question, long, progress, certificate)
