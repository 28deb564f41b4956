"""What every route shares: strict requests, and results in the command line's serialization."""

import json
from collections.abc import Callable
from typing import Any

from anyio import CapacityLimiter, to_thread
from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict, field_validator

from lexact._serial import to_json
from lexact.web._problems import Problem

REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, with the cause and the fix in `error`."}
}


def upload(description: str, *, required: bool) -> dict[str, Any]:
    """The OpenAPI description of a body that is a file's bytes."""
    content = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    return {"requestBody": {"description": description, "required": required, "content": content}}


class Options(BaseModel):
    # A limit on text also makes Pydantic refuse lone surrogates, which no library call expects.
    model_config = ConfigDict(extra="forbid", str_max_length=200_000)


class Question(Options):
    """A JSON body, in which "3" is not a number and 1 is not true."""

    model_config = ConfigDict(strict=True)

    @field_validator("*", mode="before")
    @classmethod
    def whole_numbers(cls, value: object) -> object:
        """JSON does not tell 3.0 from 3."""
        return int(value) if isinstance(value, float) and value.is_integer() else value


def reply(result: object, status: int = 200) -> Response:
    return Response(json.dumps(to_json(result)), status, media_type="application/json")


def refuse(problem: Problem) -> Response:
    return reply(problem, problem.status)


async def answer(
    request: Request, work: Callable[[], object], *, searches: bool = False
) -> Response:
    """Short work, on a thread. Only a few run at once, which bounds their memory; work that
    `searches` has lanes of its own, so that nothing else waits behind it."""
    state = request.app.state
    lanes: CapacityLimiter = state.search_lanes if searches else state.lanes
    async with lanes:
        if await request.is_disconnected():  # the page has moved on while this waited
            return Response(status_code=204)
        return await to_thread.run_sync(lambda: reply(work()))
