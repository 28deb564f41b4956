"""A contest's entrants, spread over the workers of a Dask scheduler.

Each batch leaves with the latest cutoff. Dask runs the batches of a worker that
dies again elsewhere, and a bound is true wherever and whenever it was reached.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from lexact import __version__
from lexact._calls.threads import MAX_THREADS
from lexact.errors import MissingExtraError, NetworkError
from lexact.wordle._contest.workers import FIRST_ALLOWANCE, Sweep, Task
from lexact.wordle._engine.engine import Engine
from lexact.wordle._engine.prices import Prices
from lexact.wordle._engine.search import Findings, Search
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import Mode

try:
    import distributed
except ImportError:
    raise MissingExtraError(
        '`scheduler` needs Dask. In a clone of Lexact: pip install ".[cluster]"'
    ) from None

_CONNECT_SECONDS = 5
_NO_WORKER_SECONDS = 30
_POLL_SECONDS = 0.1
_REPLY_SECONDS = 0.5
_BATCH_WORK = 200 * 10**6
_MAX_BATCH = 256

_dask: Any = distributed  # its functions have no annotations


class _Job(NamedTuple):
    version: str
    position: Position
    prices: Prices
    memory: int
    task: Task


@lru_cache(maxsize=1)
def _worker_engine(lists: Lists, mode: Mode, threads: int, memory: int) -> Engine:
    """A worker's threads share one engine, which keeps its table and cache between batches."""
    return Engine(lists, mode, threads, memory)


def _evaluate(job: _Job, guesses: list[str], cutoff: int, allowance: int) -> tuple[Findings, int]:
    """Runs on a worker. The allowance ends the batch soon even if nobody waits for it any more."""
    if job.version != __version__:
        raise NetworkError(
            f"A worker has Lexact {__version__}, and this is {job.version}",
            "install the same on all",
        )
    threads = min(_dask.get_worker().state.nthreads, MAX_THREADS)
    engine = _worker_engine(job.position.lists, job.position.mode, threads, job.memory)
    with engine.working():
        search = engine.search(job.position, job.prices)
        before = search.work
        search.limit_work(before + allowance)
        return job.task(search, guesses, cutoff), search.work - before


def _hold(job: _Job) -> _Job:
    """As a task's result the lists are sent once, and outlive any worker."""
    return job


class _Client(_dask.Client):  # type: ignore[misc]
    def __init__(self, address: str) -> None:
        try:
            super().__init__(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except Exception:
            self.close(timeout=_REPLY_SECONDS)
            raise

    def __del__(self) -> None:
        """Dask would close the client here, under a lock that every starting client holds.

        The garbage collector can run during such a start, and then waits for that lock for ever.
        """


def _connect(address: str, should_stop: Callable[[], bool]) -> Any:
    """On a thread of its own, since Dask hangs on a port that accepts and never replies."""
    outcome: list[Any] = []

    def attempt() -> None:
        try:
            outcome.append(_Client(address))
        except Exception:  # a wrong service can cause nearly anything
            outcome.append(None)

    if address.strip():  # without an address, Dask would start a cluster of its own
        threading.Thread(target=attempt, daemon=True).start()
        end = time.monotonic() + _CONNECT_SECONDS + 1
        while not outcome and time.monotonic() < end:
            if should_stop():
                return None
            time.sleep(_POLL_SECONDS / 5)
    if not outcome or outcome[0] is None:
        raise NetworkError(
            f"No Dask scheduler answers at {address!r}: start one with 'dask scheduler', and give "
            "the address that it prints."
        )
    return outcome[0]


class Cluster:
    """If `should_stop` ends the wait for a connection, the cluster must not be used."""

    def __init__(self, address: str, memory: int, should_stop: Callable[[], bool]) -> None:
        self._address = address
        self._memory = memory
        self._client = _connect(address, should_stop)

    def close(self) -> None:
        if self._client:
            with suppress(OSError):
                self._client.close(timeout=_REPLY_SECONDS)

    def run(self, search: Search, sweep: Sweep) -> Iterator[Findings]:
        """Yields the findings of each batch, and empty ones now and then while it waits."""
        job = _Job(__version__, search.position, search.prices, self._memory, sweep.task)
        held = self._client.submit(_hold, job, pure=False)
        waiting, size, allowance = deque(sweep.entrants), 1, FIRST_ALLOWANCE
        running: dict[Any, tuple[list[str], int]] = {}
        worker_seen = time.monotonic()
        while waiting or running:
            workers = self._count_workers()
            if workers:
                worker_seen = time.monotonic()
            elif time.monotonic() - worker_seen > _NO_WORKER_SECONDS:
                raise NetworkError(
                    "The scheduler has no workers, or does not reply: start one with "
                    f"'dask worker {self._address}'."
                )
            while waiting and len(running) < 2 * workers:
                taken = [waiting.popleft() for _ in range(min(size, len(waiting)))]
                if batch := sweep.still_open(taken):
                    sent = sweep.cutoff()
                    task = self._client.submit(_evaluate, held, batch, sent, allowance, pure=False)
                    running[task] = batch, sent
            for task in self._finished(running):
                batch, sent = running.pop(task)
                findings, work = self._result(task)
                done = {g for g, (bound, exact) in findings.items() if exact or bound >= sent}
                unfinished = [guess for guess in batch if guess not in done]
                waiting.extendleft(unfinished)
                allowance *= 2 if len(unfinished) == len(batch) else 1
                size = min(2 * size, _MAX_BATCH) if work < _BATCH_WORK else max(size // 2, 1)
                yield findings
            yield {}

    def _count_workers(self) -> int:
        if self._client.status != "running":
            raise self._lost()
        try:
            return len(self._client.nthreads(callback_timeout=_REPLY_SECONDS))
        except TimeoutError:
            return 0
        except OSError:
            raise self._lost() from None

    def _finished(self, running: dict[Any, Any]) -> list[Any]:
        if not running:
            time.sleep(_POLL_SECONDS)
            return []
        with suppress(TimeoutError, _dask.CancelledError), self._client.as_current():
            _dask.wait(list(running), timeout=_POLL_SECONDS, return_when="FIRST_COMPLETED")
        return [task for task in running if task.done()]

    def _result(self, task: Any) -> tuple[Findings, int]:
        try:
            result: tuple[Findings, int] = task.result()
        except _dask.KilledWorker:
            raise NetworkError(
                "One batch has killed several workers", "give them more memory", "lower `memory`"
            ) from None
        except ImportError:
            raise NetworkError("A Dask worker lacks Lexact: install it on every one.") from None
        except (_dask.CancelledError, OSError):
            raise self._lost() from None
        return result

    def _lost(self) -> NetworkError:
        return NetworkError(
            f"The Dask scheduler at {self._address!r} is gone: restart it. With `checkpoint`, "
            "a new run goes on from here."
        )
