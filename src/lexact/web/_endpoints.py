"""The API as FastAPI endpoints. Pydantic checks each question against its dataclass."""

from collections.abc import Callable, Coroutine, Sequence
from dataclasses import MISSING, asdict, fields
from functools import partial
from inspect import getdoc
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Body, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field, create_model, field_validator

from lexact.web._api import routes
from lexact.web._api.route import About, Route
from lexact.web._job_routes import STARTS_A_JOB, start_job
from lexact.web._replies import reply

PUBLIC = {
    *(f"bee/{name}" for name in ("best", "hints", "make", "solve")),
    *(f"wordle/{name}" for name in ("absurdle", "boards", "find", "letters", "next", "optimize")),
    *(f"wordle/{name}" for name in ("review", "simulate", "stats", "verify")),
}
"""The routes that give a command's result. The others serve only the page, and may change."""


class _Query(BaseModel):
    # A limit on text also makes Pydantic refuse lone surrogates, which no library call expects.
    model_config = ConfigDict(extra="forbid", str_max_length=200_000)


class _Body(_Query):
    """A JSON body, in which "3" is not a number and 1 is not true."""

    model_config = ConfigDict(strict=True)

    @field_validator("*", mode="before", check_fields=False)
    @classmethod
    def whole_numbers(cls, value: object) -> object:
        """JSON does not tell 3.0 from 3."""
        return int(value) if isinstance(value, float) and value.is_integer() else value


def api_router() -> APIRouter:
    router = APIRouter()
    for route in routes().values():
        result = {"response_model": get_type_hints(route.function)["return"]}
        router.add_api_route(
            f"/{route.path}",
            _endpoint(route),
            methods=[route.method],
            name=route.function.__name__,
            description=getdoc(route.function),
            include_in_schema=route.path in PUBLIC,
            tags=[route.path.partition("/")[0]],
            openapi_extra=_upload(route.question) if route.uploads else None,
            **(STARTS_A_JOB if route.is_job else result),
        )
    return router


def _endpoint(route: Route) -> Callable[..., Coroutine[Any, Any, Response]]:
    kind, uploads = route.question, route.uploads

    async def endpoint(request: Request, checked: BaseModel) -> Response:
        upload = {"data": await request.body()} if uploads else {}
        question = kind(**checked.model_dump(), **upload)
        work = partial(route.function, question)
        if route.is_job:
            return await start_job(request, work, keeps_best=route.keeps_best)
        return await _answer(request, work, bool(route.searches and route.searches(question)))

    base, source = (_Query, Query()) if uploads or route.method == "GET" else (_Body, Body())
    endpoint.__annotations__["checked"] = Annotated[_model(kind, base), source]
    return endpoint


async def _answer(request: Request, work: Callable[[], object], searches: bool) -> Response:
    """Short work, on a thread. Only a few run at once, which bounds their memory; work that
    `searches` has lanes of its own, so that nothing else waits behind it."""
    state = request.app.state
    lanes: CapacityLimiter = state.search_lanes if searches else state.lanes
    async with lanes:
        if await request.is_disconnected():  # the page has moved on while this waited
            return Response(status_code=204)
        return await to_thread.run_sync(lambda: reply(work()))


def _model(question: Any, base: type[BaseModel]) -> type[BaseModel]:
    checks: dict[str, Any] = {
        field.name: (_for_pydantic(field.type), _default(field.default))
        for field in fields(question)
        if field.name != "data"
    }
    return create_model(question.__name__, __base__=base, **checks)


def _default(value: object) -> object:
    return ... if value is MISSING else list(value) if isinstance(value, tuple) else value


def _for_pydantic(kind: Any) -> Any:
    """The same type, with a `Field` for each `About`."""
    if isinstance(kind, About):
        return Field(**{key: value for key, value in asdict(kind).items() if value is not None})
    origin: Any = get_origin(kind)
    if origin in (None, Literal):
        return kind
    origin = {UnionType: Union, Sequence: list}.get(origin, origin)
    return origin[tuple(map(_for_pydantic, get_args(kind)))]


def _upload(question: Any) -> dict[str, Any]:
    """The OpenAPI description of a body that is a file's bytes."""
    data = question.__dataclass_fields__["data"]
    body = {
        "description": data.type.__metadata__[0].description,
        "required": data.default is MISSING,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
    return {"requestBody": body}
