"""Runs inside Pyodide, and makes the data files for past answers and their best openers."""

import json
from datetime import UTC, date, datetime, timedelta

from lexact import LexactError, wordle
from lexact.errors import FileError
from lexact.web._api.past import BUILT_IN
from lexact.wordle._history.store import lists_on
from lexact.wordle._play.book import as_page, best_openers, page_name, read_book


def days_in_play(now: datetime) -> list[date]:
    """The days that have not ended in the last time zone, UTC-12, and may have begun elsewhere."""
    first = (now.astimezone(UTC) - timedelta(hours=12)).date()
    return [first + timedelta(offset) for offset in range(3)]


def data_files(given: wordle.History, now: datetime, budget: int) -> tuple[dict[str, str], str]:
    """Their text by their path in `lexact/data`, and a sentence on what they hold."""
    days = days_in_play(now)
    history = given.between(end=days[0] - timedelta(1))
    if not history.days:
        raise FileError("No day of the history has ended in every time zone", "give earlier days")
    doubts = wordle.import_history(history).notice  # which also refuses what is no answer
    pages = dict(read_book()["pages"])
    for day in days:  # they nearly always have the same weights, and so one page
        lists, _ = lists_on(wordle.load_lists("nyt"), history, day)
        if (page := page_name(lists, "easy", False)) not in pages:
            pages[page] = as_page(best_openers(lists, budget=budget))
    rows = "".join(f"{day.date},{day.answer}\n" for day in history.answers)
    book = json.dumps(read_book() | {"pages": pages})
    said = f"Past answers built in: {history.days:,}, up to {history.answers[-1].date}."
    if unended := given.days - history.days:
        said += f" Left out, since they have not ended in every time zone: {unended:,}."
    files = {BUILT_IN: f"date,answer\n{rows}", "wordle/book.json": book}
    return files, " ".join(filter(None, (said, given.notice, doubts)))


def main(name: str, hexadecimal: str, budget: int) -> dict[str, object]:
    try:
        given = wordle.parse_history(bytes.fromhex(hexadecimal), name=name)
        files, said = data_files(given, datetime.now(UTC), budget)
    except LexactError as error:
        advice = " `lexact wordle history import` has that option, and `history show --csv` then "
        return {"error": str(error) + f"{advice}prints a plain file." * bool(error.arguments)}
    return {"files": files, "said": said}
