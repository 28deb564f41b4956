"""Starting, following and cancelling jobs."""

import json
from dataclasses import dataclass
from typing import Any

import anyio
from fastapi import APIRouter, Request, Response

from lexact.web._jobs import Job, Jobs, JobStatus, Task
from lexact.web._replies import reply

router = APIRouter(prefix="/jobs", tags=["jobs"])

STARTS_A_JOB: dict[str, Any] = {
    "status_code": 202,
    "response_model": JobStatus,
    "response_description": "The job. Follow it at `/api/jobs/{id}`.",
}
_CHECK_SECONDS, _STOP_SECONDS, _POLL_SECONDS = 5, 2, 0.01


@dataclass(frozen=True)
class RunningJobs:
    jobs: tuple[JobStatus, ...]


def _jobs(request: Request) -> Jobs:
    jobs: Jobs = request.app.state.jobs
    return jobs


def _show(job: Job, status: int = 200) -> Response:
    return Response(job.as_json(), status, media_type="application/json")


async def start_job(request: Request, task: Task, *, keeps_best: bool = False) -> Response:
    """Wait until the task has checked its input, so that bad input is refused here and now."""
    job = _jobs(request).start(task, keeps_best=keeps_best)
    with anyio.move_on_after(_CHECK_SECONDS):
        while job.state == "running" and job.progress is None:
            if await request.is_disconnected():  # nobody will ever learn its id
                job.cancel()
            await anyio.sleep(_POLL_SECONDS)
    if job.problem:
        with anyio.move_on_after(_STOP_SECONDS):
            await _until_ended(job)
        return Response(json.dumps(job.problem), job.problem["status"], None, "application/json")
    return _show(job, 202)


async def _until_ended(job: Job) -> None:
    while job.state == "running":
        await anyio.sleep(_POLL_SECONDS)


@router.get("", response_model=RunningJobs)
async def running_jobs(request: Request) -> Response:
    return reply(RunningJobs(tuple(job.status() for job in _jobs(request).running())))


@router.get("/{id}", response_model=JobStatus)
async def follow_job(request: Request, id: str) -> Response:
    return _show(_jobs(request).find(id))


@router.post("/{id}/cancel", response_model=JobStatus)
async def cancel_job(request: Request, id: str) -> Response:
    """A cancelled `optimize` ends as `done`, with the best tree so far."""
    job = _jobs(request).find(id)
    job.cancel()
    with anyio.move_on_after(_STOP_SECONDS):
        await _until_ended(job)
    return _show(job)
