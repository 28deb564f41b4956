"""The best strategy for a position, with a proof or with bounds."""

import os
from collections.abc import Callable, Iterable
from typing import Literal

from lexact.wordle._game.clues import CluesLike
from lexact.wordle._game.lists import ListsLike
from lexact.wordle._game.rules import Mode
from lexact.wordle._goals.optimum import Objective, Optimum, SearchProgress
from lexact.wordle._solver import DEFAULT_MEMORY, Solver


def optimize(
    lists: ListsLike = "nyt-2022",
    clues: CluesLike = (),
    *,
    opener: str | Iterable[str] | None = None,
    mode: Mode = "easy",
    max_guesses: int | Literal["default"] | None = "default",
    objective: Objective = "average",
    top: int = 1,
    within: int | None = None,
    fixed: str | Iterable[str] = (),
    pair: bool = False,
    common: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    checkpoint: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    progress: Callable[[SearchProgress], object] | None = None,
    cancel: Callable[[], bool] | None = None,
) -> Optimum:
    """Find the strategy with the least total or, for `worst`, the shortest longest game first.

    The words in `opener`, or else the best `top` of all legal guesses, are ranked by total, then
    longest game, then alphabet. `max_guesses` counts the clues too; it defaults to 6 for `average`,
    and else to no cap. `threads` defaults to every core, and `memory` is in bytes.

    `win-rate` puts first the most wins `within` that many guesses, clues included; the default
    is 6. The `fixed` words are played in order whatever they show, and `pair` ranks all such
    openings of two words. With `common`, only the words that most players know compete.

    After `time_limit` seconds, or once `cancel` returns true, the result is the best tree so far,
    with `proven` false. `checkpoint` names a file that lets a stopped search resume. `scheduler`
    is the address of a Dask scheduler whose workers share the openers.
    """
    return Solver(lists, mode=mode, threads=threads, memory=memory).optimize(
        clues,
        opener=opener,
        max_guesses=max_guesses,
        objective=objective,
        top=top,
        within=within,
        fixed=fixed,
        pair=pair,
        common=common,
        time_limit=time_limit,
        checkpoint=checkpoint,
        scheduler=scheduler,
        progress=progress,
        cancel=cancel,
    )
