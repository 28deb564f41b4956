"""What every long search offers: a time limit, reports, cancelling, a checkpoint and a cluster."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from lexact._calls.arguments import Cancel
from lexact.errors import FileError, OptionError
from lexact.wordle._contest.contest import Contest
from lexact.wordle._contest.workers import Threads, Workers
from lexact.wordle._engine.engine import Engine
from lexact.wordle._engine.prices import Prices
from lexact.wordle._game.position import Position

if TYPE_CHECKING:
    from lexact.wordle._contest.checkpoint import Checkpoint

_REPORT_SECONDS = 0.2


class LongSearch:
    """The contests of one position, under one set of limits.

    If the checkpoint cannot be saved, that error is raised. With `stop_if_unsaved` the search
    stops instead, as at its time limit, and the error is in `unsaved`.
    """

    def __init__(
        self,
        engine: Engine,
        position: Position,
        cancel: Cancel | None = None,
        time_limit: float | None = None,
        checkpoint: str | os.PathLike[str] | None = None,
        scheduler: str | None = None,
    ) -> None:
        if time_limit is not None and not time_limit >= 0:
            raise OptionError(f"`time_limit` must be a number of seconds, not {time_limit}.")
        self._engine, self._position = engine, position
        self._checkpoint: Checkpoint | None = None
        self._workers: Workers = Threads(engine.threads)
        self._deadline = time.monotonic() + (float("inf") if time_limit is None else time_limit)
        self._cancel, self._path, self._address = cancel, checkpoint, scheduler
        self._report: Callable[[], None] | None = None
        self._next_report = 0.0
        self._stopping = self.stop_if_unsaved = False
        self.unsaved: FileError | None = None

    @contextmanager
    def running(self, cap: int | None, goal: str, report: Callable[[], None]) -> Iterator[None]:
        """A checkpoint must be for this cap and goal. `report` is called a few times a second."""
        self._report = report
        with self._engine.working(self._should_stop), ExitStack() as cleanup:
            if self._path is not None:
                from lexact.wordle._contest.checkpoint import Checkpoint

                self._checkpoint = Checkpoint(self._path, self._position, cap, goal)
                cleanup.callback(self._save, self._checkpoint.save)
            if self._address is not None:
                from lexact.wordle._contest.cluster import Cluster

                cluster = Cluster(self._address, self._engine.memory, self._should_stop)
                cleanup.callback(cluster.close)
                self._workers = cluster
            yield

    def contest(self, prices: Prices, page: str | None = None) -> Contest:
        """A checkpoint keeps its standings under the name `page`, if it has one."""
        contest = Contest(self._engine.search(self._position, prices), self._workers)
        if self._checkpoint and page:
            self._checkpoint.attach(page, contest.standings)
        return contest

    def _save(self, save: Callable[[], None]) -> None:
        try:
            save()
        except FileError as error:
            if not self.stop_if_unsaved:
                raise
            self.unsaved, self._stopping = error, True

    def _should_stop(self) -> bool:
        now = time.monotonic()
        if self._report and now >= self._next_report:
            self._next_report = now + _REPORT_SECONDS
            self._report()
        if self._checkpoint and not self.unsaved:
            self._save(self._checkpoint.save_if_due)
        cancelled = self._cancel is not None and bool(self._cancel())
        self._stopping = self._stopping or cancelled or now >= self._deadline
        return self._stopping
