"""Dates as people and spreadsheets write them. The order of their numbers is never guessed."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Literal, TypeAlias

from lexact.errors import FileError, OptionError

DateOrder: TypeAlias = Literal["day-first", "month-first", "year-first"]

_PLACES: dict[DateOrder, tuple[int, int, int]] = {  # of the year, the month and the day
    "day-first": (2, 1, 0),
    "month-first": (2, 0, 1),
    "year-first": (0, 1, 2),
}
_FIRST_BEE = date(2018, 5, 9)
_SPREADSHEET_DAY_0 = date(1899, 12, 30)
_WEEKDAY = r"\A(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?,? "
_TIME = r"(?:t|,? |,? at )\d\d?:\d\d[\d:.,]*(?: ?(?:[ap]m|z|utc|gmt|[+-][\d:]+))?(?=( \d{4})?\Z)"
_NUMBERS = r"(\d{4}|\d\d?)[-/. ] ?(\d\d?)[-/. ] ?(\d{4}|\d\d?)\.?|((?:19|20)\d\d)(\d\d)(\d\d)"
_DAY_AND_MONTH = r"(?:\d\d?[a-z.]{0,2}(?: of)?\W?[a-z]{3,9}|[a-z]{3,9}\W+\d\d?[a-z.]{0,2})\W*"
_IN_A_LINE = (  # where to look for a date, likeliest first
    r"\d{1,4}([-/.]) ?\d\d?\2 ?\d+|\d{8}",
    _DAY_AND_MONTH + r"(?:\d\d:\d\d:\d\d (?:utc |gmt )?)?20\d\d\b",
    r"20\d\d\W+(?:\d\d?|[a-z]{3,9})\W+\d\d?(?!\d)",
    _DAY_AND_MONTH + r"\d\d\b(?![-/]\w|:\d)",
)
_FIX = "write dates as YYYY-MM-DD, such as 2024-03-31"


def looks_like_date(text: str) -> bool:
    """Whether the text is a real date in at least one order."""
    return bool(_readings(text))


def find_date(line: str) -> str:
    """The date in a line as it is written there, if there is one."""
    forms = (rf"(?i)(?<![\w#/.])(?=({form}))" for form in _IN_A_LINE)
    return next(filter(_readings, (m[1] for form in forms for m in re.finditer(form, line))), "")


def names_day(text: str, day: date) -> bool:
    """Whether a day and month with no year can be that day."""
    return day in _readings(f"{text} {day.year}").values()


def parse_date(text: str) -> date:
    """One date typed as an argument. Only with dashes may a year of two digits come first."""
    days = {day for order, day in _readings(text).items() if order != "year-first" or "-" in text}
    if len(days) > 1:
        raise OptionError(f"{text.strip()!r} could be {_either(days)}", "write it as one of those")
    if not days:
        raise OptionError(f"{text[:40]!r} is not a date", _FIX)
    return days.pop()


def as_date(value: date | str | None) -> date | None:
    """A date as a library call takes it. A time of day is dropped."""
    if isinstance(value, str):
        return parse_date(value)
    return value.date() if isinstance(value, datetime) else value


def parse_dates(
    texts: Iterable[str], *, name: str, order: DateOrder | None = None, since: date = _FIRST_BEE
) -> list[date]:
    """All the dates of the file `name`, in the one order that fits them all.

    An order is ruled out by a day before `since`, when the game began, and year-first also by
    a day in the future.
    """
    rows = [(text, _readings(text) or _spreadsheet_day(text)) for text in texts]
    orders = [order] if order else [*_PLACES]
    if not order and any(days.get("year-first", since) > date.today() for _, days in rows):
        orders.remove("year-first")
    for text, readings in rows:
        if not readings.keys() & orders:
            mixed = not order and readings.keys() - {"year-first"}
            lead = "mixes orders of day, month and year:" if mixed else "has"
            kind = f"a {orders[0]} date" if readings else "a date"
            raise FileError(f"{name} {lead} {text[:40]!r}, which is not {kind}", _FIX)
        orders = [order for order in orders if order in readings]
    orders = [o for o in orders if all(days[o] >= since for _, days in rows)] or orders
    for text, readings in rows:
        if len(days := {readings[order] for order in orders}) > 1:
            flags = " or ".join(f'`date_order="{order}"`' for order in orders)
            raise FileError(f"{name}: {text.strip()!r} could be {_either(days)}", f"give {flags}")
    return [readings[orders[0]] for _, readings in rows]


def _either(days: set[date]) -> str:
    return " or ".join(map(str, sorted(days)))


def _spreadsheet_day(text: str) -> Mapping[DateOrder, date]:
    """A date whose cell has lost its format: these numbers are the years 2017 to 2064."""
    if not re.fullmatch(r"(4[3-9]|5\d)\d{3}(\.0+)?", text):
        return {}
    return dict.fromkeys(_PLACES, _SPREADSHEET_DAY_0 + timedelta(float(text)))


def _readings(text: str) -> Mapping[DateOrder, date]:
    """The date under each order that gives a real one. Most forms read the same under all."""
    text = " ".join(text[:100].lower().split()).strip("'\"")
    text = re.sub(f"{_WEEKDAY}|{_TIME}", "", text)
    if not (match := re.fullmatch(_NUMBERS, text, re.ASCII)):
        return dict.fromkeys(_PLACES, named) if (named := _in_words(text)) else {}
    numbers, readings = [*filter(None, match.groups())], {}
    for order, places in _PLACES.items():
        year, month, day = (numbers[i] for i in (places if len(numbers[0]) < 4 else range(3)))
        if len(year) > 1:
            with suppress(ValueError):
                readings[order] = date(int(year) + 2000 * (len(year) == 2), int(month), int(day))
    return readings


def _in_words(text: str) -> date | None:
    if not re.fullmatch(r"(?=.*[a-z]{3})[a-z ,./-]*(?:\d++[a-z ,./-]*){2}", text, re.ASCII):
        return None
    from dateutil.parser import parse

    with suppress(ValueError, OverflowError):
        # A part that is missing comes from the default, and so differs.
        one, other = (parse(text.replace(",", ", "), default=datetime(n, n, n)) for n in (1, 3))
        first = int(re.findall(r"\d+", text)[0])
        return one.date() if one == other and first in (one.day, one.year) else None
    return None
