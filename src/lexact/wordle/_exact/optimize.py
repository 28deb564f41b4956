"""The best strategy for a position, with a proof or with bounds."""

import os
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from typing import Literal

from lexact.errors import OptionError
from lexact.wordle._exact.engine import DEFAULT_MEMORY, every_core, position_after, start_solver
from lexact.wordle._exact.optimum import Objective, Optimum, SearchProgress
from lexact.wordle._exact.prover import OutOfTimeError
from lexact.wordle._exact.run import Run
from lexact.wordle._game.clues import Clue, check_guess
from lexact.wordle._game.lists import Lists, resolve_lists
from lexact.wordle._game.rules import WINNING_GUESSES, Mode


def optimize(
    lists: Lists | str = "nyt-2022",
    clues: Iterable[Clue | str] = (),
    *,
    opener: str | None = None,
    mode: Mode = "easy",
    max_guesses: int | Literal["default"] | None = "default",
    objective: Objective = "average",
    top: int = 1,
    threads: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
    checkpoint: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    progress: Callable[[SearchProgress], object] | None = None,
    cancel: Callable[[], bool] | None = None,
) -> Optimum:
    """Find the strategy with the least total or, for `worst`, the shortest longest game first.

    Without an `opener`, every legal guess competes and the best `top` are ranked by total, then
    longest game, then alphabet. `max_guesses` counts the clues too; it defaults to 6, or to no cap
    for `worst`. `threads` defaults to every core, and `memory` is in bytes.

    After `time_limit` seconds, or once `cancel` returns true, the result is the best tree so far,
    with `proven` false. `checkpoint` names a file that lets a stopped search resume. `scheduler`
    is the address of a Dask scheduler whose workers share the openers.
    """
    started = time.monotonic()
    if max_guesses == "default":
        max_guesses = None if objective == "worst" else WINNING_GUESSES
    _check_options(opener, max_guesses, objective, top, time_limit)
    position = position_after(resolve_lists(lists), clues, mode)
    first = None
    if opener is not None:
        first = position.find(check_guess(opener, position.lists, position.clues, mode))
    solver = start_solver(position, every_core() if threads is None else threads, memory)
    deadline = None if time_limit is None else started + time_limit
    run = Run(position, solver, first, top, deadline, progress, cancel)
    with ExitStack() as cleanup:
        if checkpoint is not None:
            from lexact.wordle._exact.checkpoint import Checkpoint

            run.checkpoint = Checkpoint(checkpoint, position, max_guesses, objective)
            cleanup.callback(run.checkpoint.save)
        if scheduler is not None:
            from lexact.wordle._exact.cluster import Cluster

            cluster = Cluster(scheduler, position, memory, run.should_stop)
            cleanup.callback(cluster.close)
            run.spread = cluster.spread
        solver.watch(run.should_stop)
        cleanup.callback(solver.watch, None)
        with suppress(OutOfTimeError):
            search = run.least_worst if objective == "worst" else run.least_total
            search(position.guesses_left(max_guesses))
            run.finished = True
    return run.result(max_guesses, objective)


def _check_options(
    opener: str | None, max_guesses: int | None, objective: str, top: int, time_limit: float | None
) -> None:
    if objective not in ("average", "worst"):
        raise OptionError(f"Unknown objective {objective!r}: choose average or worst.")
    if max_guesses is not None and max_guesses < 1:
        raise OptionError(f"--max-guesses must be 1 or more, not {max_guesses}.")
    if top < 1:
        raise OptionError(f"--top must be 1 or more, not {top}.")
    if top > 1 and opener is not None:
        raise OptionError("--top ranks openers, and --opener allows only one: leave one out.")
    if time_limit is not None and not time_limit >= 0:
        raise OptionError(f"--time-limit must be a number of seconds, not {time_limit}.")
