"""Results and refusals, in the command line's serialization."""

import json
from typing import Any

from fastapi import Response

from lexact._results.serial import to_json
from lexact.web._problems import Problem

REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, with the cause and the fix in `error`."}
}


def reply(result: object, status: int = 200) -> Response:
    return Response(json.dumps(to_json(result)), status, media_type="application/json")


def refuse(problem: Problem) -> Response:
    return reply(problem, problem.status)
