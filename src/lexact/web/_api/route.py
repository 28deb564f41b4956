"""How a function becomes a route.

Its first argument is its question: a dataclass of JSON values, which arrive as a JSON body. With
`method="GET"` they come from the query. So they do if the question has a field `data: bytes`, which
is an uploaded file. The function returns whatever `to_json` takes, or raises a `LexactError`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, get_type_hints

from lexact._calls.arguments import Cancel

_Function = TypeVar("_Function", bound=Callable[..., object])


@dataclass(frozen=True)
class About:
    """The limits and the description of a field, for `Annotated`."""

    description: str | None = None
    max_length: int | None = None
    ge: int | None = None
    le: int | None = None
    examples: tuple[str, ...] | None = None


FileName: TypeAlias = Annotated[str, About("What messages call the file.", max_length=255)]


@dataclass(frozen=True)
class Watch:
    """A job's second argument. A job reports progress only once its input has proved good."""

    report: Callable[[object], None]
    cancel: Cancel

    def count(self, done: int, total: int) -> None:
        self.report({"done": done, "total": total})


@dataclass(frozen=True)
class Route:
    path: str
    function: Callable[..., object]
    method: Literal["GET", "POST"] = "POST"
    is_job: bool = False
    keeps_best: bool = False
    searches: Callable[[Any], bool] | None = None
    ahead: Sequence[object] = ()

    @property
    def question(self) -> Any:
        return next(iter(get_type_hints(self.function).values()))

    @property
    def uploads(self) -> bool:
        return any(field.name == "data" for field in fields(self.question))


DECLARED: dict[str, Route] = {}


def route(
    path: str,
    *,
    method: Literal["GET", "POST"] = "POST",
    searches: Callable[[Any], bool] | None = None,
    ahead: Sequence[object] = (),
) -> Callable[[_Function], _Function]:
    """Declare work that takes a moment.

    `searches` says whether a question may take a second or so: nothing else waits behind those.
    The static site's build answers the questions in `ahead`, so that they need no engine.
    """
    return _declaring(path, method=method, searches=searches, ahead=ahead)


def job(path: str, *, keeps_best: bool = False) -> Callable[[_Function], _Function]:
    """Declare long work. With `keeps_best`, it returns what it has once it is told to stop."""
    return _declaring(path, is_job=True, keeps_best=keeps_best)


def _declaring(path: str, **traits: Any) -> Callable[[_Function], _Function]:
    def declare(function: _Function) -> _Function:
        DECLARED[path] = Route(path, function, **traits)
        return function

    return declare
