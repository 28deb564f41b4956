"""The application: the routes behind the guard, the page's files, and errors as one line."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from anyio import CapacityLimiter
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from lexact import __version__
from lexact.errors import LexactError
from lexact.web import _job_routes
from lexact.web._endpoints import api_router
from lexact.web._guard import Guard
from lexact.web._jobs import Jobs, Limits
from lexact.web._licences import licences
from lexact.web._problems import Problem, RefusedError, problem_of
from lexact.web._replies import REFUSALS, refuse

_LANES = 2
_STATIC = Path(__file__).parent / "static"
_NOT_JSON = "The body must be one JSON object, sent as application/json."
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def create_app(host: str = "127.0.0.1", limits: Limits | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.jobs = Jobs(limits or Limits())
        app.state.lanes, app.state.search_lanes = CapacityLimiter(_LANES), CapacityLimiter(_LANES)
        try:
            yield
        finally:
            app.state.jobs.close()

    app = FastAPI(
        title="Lexact",
        summary="Exact answers for Wordle and the NYT Spelling Bee",
        version=__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,  # these two pages would load their scripts from the internet
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        lifespan=lifespan,
    )
    for router in (api_router(), _job_routes.router):
        app.include_router(router, prefix="/api", responses=REFUSALS)
    for file in _STATIC.rglob("*"):
        if file.suffix in _TYPES:
            path = file.relative_to(_STATIC).as_posix()
            address = "/" if path == "index.html" else f"/static/{path}"
            _add_file(app, address, file.read_bytes, _TYPES[file.suffix])
    _add_file(app, "/licences.txt", licences, "text/plain")
    for kind in (LexactError, RefusedError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refusal)
    app.add_middleware(Guard, host=host)
    return app


def _add_file(app: FastAPI, address: str, read: Callable[[], bytes | str], kind: str) -> None:
    """Each file has a route of its own, so no request ever names a path."""

    async def send(request: Request) -> Response:
        return Response(read(), media_type=kind)

    app.router.add_route(address, send, methods=["GET"], include_in_schema=False)


async def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, RefusedError):
        return refuse(error.problem)
    if isinstance(error, LexactError):
        return refuse(problem_of(error))
    if isinstance(error, RequestValidationError):
        return refuse(Problem(_first_fault(error), "OptionError"))
    assert isinstance(error, HTTPException)
    message = _NOT_JSON
    if error.status_code != 400:
        message = f"{error.detail}. The routes are described at /api/openapi.json."
    response = refuse(Problem(message, status=error.status_code))
    response.headers.update(error.headers or {})
    return response


def _first_fault(error: RequestValidationError) -> str:
    fault = error.errors()[0]
    field = next((str(part) for part in fault["loc"][1:2]), None)
    if field is None or fault["type"] == "json_invalid":
        return _NOT_JSON
    if fault["type"] == "missing":
        return f"Missing {field!r}."
    if fault["type"] == "extra_forbidden":
        return f"No such option {field[:40]!r}. See /api/openapi.json."
    return f"Invalid value for {field!r}: {fault['msg'][:1].lower()}{fault['msg'][1:]}."
