"""The best strategy for a position, with a proof or with bounds."""

import datetime
import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Literal

from lexact.errors import FileError
from lexact.wordle._contest.long_search import LongSearch
from lexact.wordle._engine.engine import DEFAULT_MEMORY, Engine
from lexact.wordle._game.clues import CluesLike
from lexact.wordle._game.lists import ListsLike
from lexact.wordle._game.rules import Mode
from lexact.wordle._goals.optimizer import Optimizer
from lexact.wordle._goals.optimum import Objective, Optimum, SearchProgress
from lexact.wordle._goals.question import Question, ask

if TYPE_CHECKING:
    from lexact.wordle._history.store import History


class NotSavedError(FileError):
    """The checkpoint or the certificate could not be saved. `best` is the result so far."""

    best: Optimum


def optimize(
    lists: ListsLike = "nyt",
    clues: CluesLike = (),
    *,
    opener: str | Iterable[str] | None = None,
    mode: Mode = "easy",
    max_guesses: int | Literal["default"] | None = "default",
    objective: Objective | None = None,
    top: int = 1,
    within: int | None = None,
    fixed: str | Iterable[str] = (),
    pair: bool = False,
    common: bool = False,
    history: "History | None" = None,
    date: datetime.date | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    checkpoint: str | os.PathLike[str] | None = None,
    certificate: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    progress: Callable[[SearchProgress], object] | None = None,
    cancel: Callable[[], bool] | None = None,
) -> Optimum:
    """Find the best strategy: by the `cost` that `advise` minimizes, by the `average`, or for
    `worst` by the shortest longest game first. The default is `cost` on `nyt`, unless
    `max_guesses` is given, and else `average`.

    The words in `opener`, or else the best `top` of all legal guesses, are ranked by that, then
    longest game, then alphabet. `max_guesses` counts the clues too; it defaults to 6 for `average`,
    and else to no cap. `history` and `date` are as for `advise`. `threads` defaults to every core,
    and `memory` is in bytes.

    `win-rate` puts first the most wins `within` that many guesses, clues included; the default
    is 6. The `fixed` words are played in order whatever they show, and `pair` ranks all such
    openings of two words. With `common`, only the words that most players know compete.

    After `time_limit` seconds, or once `cancel` returns true, the result is the best tree so far,
    with `proven` false. `checkpoint` names a file that lets a stopped search resume. `scheduler`
    is the address of a Dask scheduler whose workers share the openers. `certificate` names a file
    for a proof that `verify_certificate` checks.
    """
    engine = Engine(lists, mode, threads, memory)
    weighted, days = engine.lists, 0
    if history:
        from lexact.wordle._history.store import lists_on

        weighted, days = lists_on(engine.lists, history, date)
    position = engine.position(clues, weighted)
    question = ask(position, opener, max_guesses, objective, top, within, fixed, pair, common, days)
    long = LongSearch(engine, position, cancel, time_limit, checkpoint, scheduler)
    return run_goal(question, long, progress, certificate)


def run_goal(
    question: Question,
    long: LongSearch,
    progress: Callable[[SearchProgress], object] | None = None,
    certificate: str | os.PathLike[str] | None = None,
) -> Optimum:
    long.stop_if_unsaved = True
    if certificate is not None:
        from lexact.wordle._goals.certify import Certifier

        best = Certifier(long, question, progress, certificate).run()
    elif question.pair:
        from lexact.wordle._goals.pairs import PairOptimizer

        best = PairOptimizer(long, question, progress).run()
    elif question.objective == "win-rate":
        from lexact.wordle._goals.win_rate import WinRateOptimizer

        best = WinRateOptimizer(long, question, progress).run()
    else:
        best = Optimizer(long, question, progress).run()
    if long.unsaved:
        error = NotSavedError(long.unsaved)
        error.best = best
        raise error
    return best
