"""The API inside a Web Worker, which takes the same requests as the server.

Only Lexact's own page can send one, so no question is checked against its limits here.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, get_args, get_origin, get_type_hints
from urllib.parse import parse_qs

from lexact._calls.arguments import Cancel
from lexact._results.serial import to_json
from lexact.errors import LexactError, LimitError
from lexact.web._api.route import DECLARED, Route, Watch
from lexact.web._problems import problem_of


def answer(
    module: str, address: str, body: Any, report: Callable[[str], None], cancel: Cancel
) -> tuple[int, str]:
    """The status and the JSON of the reply to a request, whose `body` is a JavaScript array.

    Only the `module` that declares the route is loaded.
    """
    import_module(module)
    path, _, query = address.partition("?")
    route = DECLARED[path]
    watch = [Watch(lambda progress: report(_dumps(progress)), cancel)] if route.is_job else []
    try:
        return 200, _dumps(route.function(_question(route, query, body.to_bytes()), *watch))
    except LexactError as error:
        problem = problem_of(error)
    except MemoryError:
        shortage = LimitError("That takes more memory than a phone has", "raise `memory`")
        problem = problem_of(shortage)
    return problem.status, _dumps(problem)  # here the memory that the traceback held is free


def _dumps(result: object) -> str:
    return json.dumps(to_json(result))


def _question(route: Route, query: str, body: bytes) -> object:
    if route.method == "POST" and not route.uploads:
        return route.question(**json.loads(body))
    kinds = get_type_hints(route.question)
    given = {name: _read(texts, kinds[name]) for name, texts in parse_qs(query).items()}
    upload = {"data": body} if route.uploads else {}
    return route.question(**given, **upload)


def _read(texts: list[str], kind: Any) -> object:
    """A value of the query, as its field's type. If it is not one, the library refuses it."""
    if get_origin(kind) is Sequence:
        return texts
    if any(plain in (kind, *get_args(kind)) for plain in (bool, int, float)):
        with suppress(ValueError):
            return json.loads(texts[0])
    return texts[0]
