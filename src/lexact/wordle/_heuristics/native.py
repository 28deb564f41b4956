"""Running the classic methods' native loops: on threads, with progress, and stopped on demand."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TypeVar

from lexact._arguments import Cancel, Progress, check_cancel
from lexact._kernel import heuristics
from lexact.errors import OptionError
from lexact.wordle._exact.engine import check_vector_variant, every_core
from lexact.wordle._game.lists import Lists, encode

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")
_POLL_SECONDS = 0.1


def native_game(lists: Lists) -> tuple[heuristics.Game, dict[str, int]]:
    """With the id by which the kernel knows each word."""
    check_vector_variant()
    ids = {guess: number for number, guess in enumerate(lists.guesses)}
    answers = [ids[answer] for answer in lists.answers]
    letters = encode(lists.guesses, lists.alphabet)
    return heuristics.Game(letters, lists.length, answers, lists.weights or ()), ids


def run_jobs(
    work: Callable[[_Job], _Result],
    jobs: Sequence[_Job],
    watch: heuristics.Watch,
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
    waiting = list(enumerate(jobs))[::-1]
    finished: SimpleQueue[tuple[int, _Result] | Exception] = SimpleQueue()
    busy: set[int] = set()

    def serve() -> None:
        busy.add(threading.get_ident())
        try:
            while not watch.stopped:
                try:
                    index, job = waiting.pop()
                except IndexError:
                    break
                finished.put((index, work(job)))
        except Exception as error:
            finished.put(error)
        finally:
            busy.remove(threading.get_ident())

    def poll() -> None:
        check_cancel(cancel, "work")
        if progress:
            progress(watch.done, total)

    poll()
    cores = every_core()
    workers = [threading.Thread(target=serve) for _ in jobs[: min(threads or cores, 4 * cores)]]
    results: dict[int, _Result] = {}
    try:
        for worker in workers:
            worker.start()
        while len(results) < len(jobs):
            with suppress(Empty):
                outcome = finished.get(timeout=_POLL_SECONDS)
                if isinstance(outcome, Exception):
                    raise outcome
                results[outcome[0]] = outcome[1]
            poll()
    finally:
        # Python aborts if it exits with a thread in native code, and Ctrl-C during `join` can mark
        # a running thread as ended. So wait for them here, even through a second Ctrl-C.
        while True:
            try:
                watch.stop()
                while busy:
                    time.sleep(0.001)
                break
            except KeyboardInterrupt:
                continue
        for worker in filter(threading.Thread.is_alive, workers):
            worker.join()
    return [results[index] for index in range(len(jobs))]
