"""Long work as jobs. Each has a process of its own, so it can be capped and stopped, and never
holds the server's interpreter."""

import json
import pickle
import secrets
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from lexact._results.serial import to_json
from lexact.web._api.route import Watch
from lexact.web._problems import Problem, RefusedError, problem_of
from lexact.web._worker import out_of_memory

Task: TypeAlias = Callable[[Watch], object]
"""It must pickle."""

State: TypeAlias = Literal["running", "done", "cancelled", "failed"]

_GRACE_SECONDS = 20
_KEPT_JOBS, _KEPT_BYTES = 30, 60_000_000


@dataclass(frozen=True)
class Limits:
    """`seconds` and `memory` (in bytes) are for each job."""

    running: int = 3
    seconds: float = 600
    memory: int = 800_000_000


@dataclass(frozen=True)
class JobStatus:
    """`result` is there once the state is `done`, and `problem` once it is `failed`."""

    id: str
    state: State
    seconds: float
    progress: dict[str, Any] | None
    problem: dict[str, Any] | None
    result: dict[str, Any] | None = None


class Job:
    """With `keeps_best`, a task that is told to stop gets time to return what it has."""

    def __init__(self, task: Task, limits: Limits, keeps_best: bool) -> None:
        self.id = secrets.token_hex(8)
        self.state: State = "running"
        self.progress: dict[str, Any] | None = None
        self.problem: dict[str, Any] | None = None
        self.result = b"null"  # stays JSON: parsed, it would take ten times the memory
        self._limits, self._keeps_best = limits, keeps_best
        self._started = time.monotonic()
        self._ended: float | None = None
        self._cancelled = self._late = False
        self._wake = threading.Event()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "lexact.web._worker", str(limits.memory)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        threading.Thread(target=self._supervise, args=[task], daemon=True).start()
        threading.Thread(target=self._listen, daemon=True).start()

    def cancel(self) -> None:
        self._cancelled = True
        self._wake.set()

    def kill(self) -> None:
        self.cancel()
        self._process.kill()
        self._process.wait()

    def status(self) -> JobStatus:
        """All but the result."""
        seconds = round((self._ended or time.monotonic()) - self._started, 3)
        return JobStatus(self.id, self.state, seconds, self.progress, self.problem)

    def as_json(self) -> bytes:
        status = self.status()
        head = json.dumps(to_json(status)).removesuffix("null}").encode()
        return head + (self.result if status.state == "done" else b"null") + b"}"

    def _supervise(self, task: Task) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            pickle.dump(task, pipe)
            pipe.flush()
            self._late = not self._wake.wait(self._limits.seconds)
        try:
            self._process.wait(_GRACE_SECONDS if self._keeps_best else 0)
        except subprocess.TimeoutExpired:
            self._process.kill()

    def _listen(self) -> None:
        assert self._process.stdout
        outcome = None
        with self._process.stdout as lines:
            for line in lines:
                kind, _, value = line.partition(b" ")
                if not line.endswith(b"\n"):  # it was killed as it wrote
                    break
                if kind == b"progress":
                    self.progress = json.loads(value)
                elif kind == b"result":
                    self.result, outcome = value, kind
                elif kind == b"error" and not (self._cancelled or self._late):
                    self.problem = json.loads(value)
        code = self._process.wait()
        if not (outcome or self.problem or self._cancelled):
            self.problem = to_json(self._why_dead(code))
        self._ended = time.monotonic()
        self.state = "done" if outcome else "failed" if self.problem else "cancelled"
        self._wake.set()

    def _why_dead(self, code: int) -> Problem:
        if self._late:
            message = f"The job passed its limit of {self._limits.seconds:g} seconds."
            return Problem(f"{message} Use the command line, which has none.", "LimitError")
        if code in (
            -6,
            -9,
        ):  # how native code and the system, in turn, end a process without memory
            return problem_of(out_of_memory(self._limits.memory))
        return Problem("The job crashed. The server's terminal says why.", "InternalError", 500)


class Jobs:
    """The running jobs and the latest finished ones. Only the server's event loop uses it."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._jobs: dict[str, Job] = {}

    def running(self) -> list[Job]:
        return [job for job in self._jobs.values() if job.state == "running"]

    def start(self, task: Task, *, keeps_best: bool = False) -> Job:
        if len(self.running()) >= self.limits.running:
            message = f"The limit of {self.limits.running} running jobs is reached."
            raise RefusedError(Problem(f"{message} Wait for one, or cancel it.", "BusyError", 429))
        self._forget_oldest()
        job = Job(task, self.limits, keeps_best)
        self._jobs[job.id] = job
        return job

    def find(self, id: str) -> Job:
        if id not in self._jobs:
            message = "There is no such job: only the latest are kept. Start it again."
            raise RefusedError(Problem(message, status=404))
        return self._jobs[id]

    def close(self) -> None:
        for job in self.running():
            job.kill()

    def _forget_oldest(self) -> None:
        finished = [job for job in self._jobs.values() if job.state != "running"]
        while len(finished) > _KEPT_JOBS or sum(len(job.result) for job in finished) > _KEPT_BYTES:
            del self._jobs[finished.pop(0).id]
