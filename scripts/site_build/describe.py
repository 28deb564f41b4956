"""Runs inside Pyodide, and tells the build what only Lexact itself knows."""

import os
import sys
from dataclasses import MISSING, fields
from datetime import date, timedelta
from importlib import import_module

from lexact._results.serial import to_json
from lexact.web._api import routes
from lexact.web._api.past import built_in_answers, known_history
from lexact.web._api.route import Route
from lexact.web._licences import licences
from lexact.wordle import load_lists
from lexact.wordle._history.store import history_notice, lists_on

_IMPORTED_LATE = ("charset_normalizer", "dateutil.parser")
"""If one needs a part of the standard library that was left out, the build fails, and no page."""

_HOME = os.environ["LEXACT_HOME"] + "/"
_opened: set[str] = set()


def _note_stored_files(event: str, arguments: tuple[object, ...]) -> None:
    if event == "open" and str(arguments[0]).startswith(_HOME):
        _opened.add(str(arguments[0]).removeprefix(_HOME))


def _answer(route: Route, question: object) -> dict[str, object]:
    _opened.clear()
    reply = to_json(route.function(question))
    usual = {f.name: None if f.default is MISSING else f.default for f in fields(route.question)}
    return {
        "path": route.path,
        "defaults": to_json(usual),
        "question": to_json(question),
        "unless": sorted(_opened),
        "reply": reply,
    }


def _days_like_today() -> list[str] | None:
    """The coming days on which advice is the same as today. With no past answer, it always is."""
    if not built_in_answers():
        return None
    history, lists = known_history(), load_lists("nyt")
    days = [date.today() + timedelta(offset) for offset in range(-2, 14)]
    advice = {day: (lists_on(lists, history, day), history_notice(history, day)) for day in days}
    return [str(day) for day in days if advice[day] == advice[days[2]]]


def main() -> dict[str, object]:
    for late in _IMPORTED_LATE:
        import_module(late)
    sys.addaudithook(_note_stored_files)
    every = routes().values()
    return {
        "routes": {r.path: {"module": r.function.__module__, "job": r.is_job} for r in every},
        "ahead": [_answer(route, question) for route in every for question in route.ahead],
        "days": _days_like_today(),
        "licences": licences(),
    }
