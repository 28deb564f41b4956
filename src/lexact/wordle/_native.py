"""Running the classic methods' native loops: on threads, with progress, and stopped on demand."""

import os
import threading
from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar

from lexact._kernel import classic
from lexact.errors import CancelledError, OptionError
from lexact.wordle._lists import Lists

Progress: TypeAlias = Callable[[int, int], None]
Cancel: TypeAlias = Callable[[], bool]

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")
_POLL_SECONDS = 0.1


def native_game(lists: Lists) -> tuple[classic.Game, dict[str, int]]:
    """With the id by which the kernel knows each word."""
    ids = {guess: number for number, guess in enumerate(lists.guesses)}
    answers = [ids[answer] for answer in lists.answers]
    game = classic.Game(lists.encode(lists.guesses), lists.length, answers, lists.weights or ())
    return game, ids


def run_jobs(
    work: Callable[[_Job], _Result],
    jobs: Sequence[_Job],
    watch: classic.Watch,
    *,
    total: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> list[_Result]:
    """The results in the order of the jobs. `watch` counts up to `total` as they work.

    The calling thread only waits, so it is free to see Ctrl-C and to make the callbacks.
    """
    if threads is not None and threads < 1:
        raise OptionError(f"The work needs at least one thread, not {threads}.")
    results: dict[int, _Result] = {}
    errors: list[Exception] = []
    queue = list(enumerate(jobs))[::-1]

    def serve() -> None:
        while not watch.stopped:
            try:
                index, job = queue.pop()
            except IndexError:
                return
            try:
                results[index] = work(job)
            except Exception as error:
                errors.append(error)
                watch.stop()

    def poll() -> None:
        if cancel and cancel():
            raise CancelledError("Cancelled.")
        if progress:
            progress(watch.done, total)

    poll()
    cores = os.cpu_count() or 1
    workers = [threading.Thread(target=serve) for _ in jobs[: min(threads or cores, 4 * cores)]]
    try:
        for worker in workers:
            worker.start()
        for worker in workers:
            while worker.is_alive():
                worker.join(_POLL_SECONDS)
                poll()
    finally:
        watch.stop()
        for worker in filter(threading.Thread.is_alive, workers):
            worker.join()
    if errors:
        raise errors[0]
    poll()
    return [results[index] for index in range(len(jobs))]
