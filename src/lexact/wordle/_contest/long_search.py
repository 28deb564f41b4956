"""What every long search offers: a time limit, reports, cancelling, a checkpoint and a cluster."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from lexact._calls.arguments import Cancel
from lexact.errors import OptionError
from lexact.wordle._contest.prover import Spread
from lexact.wordle._goals.question import Question
from lexact.wordle._solver import Solver

if TYPE_CHECKING:
    from lexact.wordle._contest.checkpoint import Checkpoint

_REPORT_SECONDS = 0.2


class LongSearch:
    """While it runs, `checkpoint` and `spread` are set if they were asked for."""

    def __init__(
        self,
        solver: Solver,
        *,
        cancel: Cancel | None,
        time_limit: float | None = None,
        checkpoint: str | os.PathLike[str] | None = None,
        scheduler: str | None = None,
    ) -> None:
        if time_limit is not None and not time_limit >= 0:
            raise OptionError(f"`time_limit` must be a number of seconds, not {time_limit}.")
        self.solver = solver
        self.checkpoint: Checkpoint | None = None
        self.spread: Spread | None = None
        self._deadline = time.monotonic() + (float("inf") if time_limit is None else time_limit)
        self._cancel, self._path, self._address = cancel, checkpoint, scheduler
        self._report: Callable[[], None] | None = None
        self._next_report = 0.0
        self._stopping = False

    @contextmanager
    def running(self, question: Question, report: Callable[[], None]) -> Iterator[None]:
        """`report` is called a few times a second."""
        self._report = report
        with self.solver._working(self.should_stop), ExitStack() as cleanup:
            if self._path is not None:
                from lexact.wordle._contest.checkpoint import Checkpoint

                self.checkpoint = Checkpoint(self._path, question)
                cleanup.callback(self.checkpoint.save)
            if self._address is not None:
                from lexact.wordle._contest.cluster import Cluster

                cluster = Cluster(self._address, self.solver._memory, self.should_stop)
                cleanup.callback(cluster.close)
                self.spread = cluster.spread
            yield

    def should_stop(self) -> bool:
        now = time.monotonic()
        if self._report and now >= self._next_report:
            self._next_report = now + _REPORT_SECONDS
            self._report()
        if self.checkpoint:
            self.checkpoint.save_if_due()
        cancelled = self._cancel is not None and bool(self._cancel())
        self._stopping = self._stopping or cancelled or now >= self._deadline
        return self._stopping
