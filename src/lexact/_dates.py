"""Dates as people and spreadsheets write them. Day and month are never told apart by guessing."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from typing import Literal, TypeAlias

from lexact.errors import FileError, OptionError

DateOrder: TypeAlias = Literal["day-first", "month-first"]

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?,? )?"
_TIME = r"(?:(?:t|,? |,? at )\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m|z|utc|gmt|[+-][\d:]+)?)?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_NAME = r"(?P<month>[a-z]{3,9})\.?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_FORMS = (
    r"(?P<year>\d{4})[-/. ] ?(?P<month>\d\d?|[a-z]{3,9})[-/. ] ?(?P<day>\d\d?)\.?",
    r"(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)",
    rf"{_DAY}(?: of |[-/ ])?{_NAME},?[-/ ]?{_YEAR}",
    rf"{_NAME}[-/ ]{_DAY}(?:, ?|[-/ ]){_YEAR}",
    rf"(?P<first>\d\d?)[/.] ?(?P<second>\d\d?)[/.] ?{_YEAR}",
    r"(?P<first>\d\d?)-(?P<second>\d\d?)-(?P<year>\d{4})",  # 21-06-19 could start with its year
)


def looks_like_date(text: str) -> bool:
    """Whether the text is a real date in at least one order of day and month."""
    return bool(_readings(text))


def parse_date(text: str, *, order: DateOrder | None = None) -> date:
    """One date typed as an argument. Raises OptionError."""
    readings = _readings(text)
    if order is not None and order in readings:
        return readings[order]
    if not readings or order is not None:
        raise OptionError(_not_a_date(text, order))
    if len(set(readings.values())) > 1:
        raise OptionError(f"{_either(text, readings)}", "write it as one of those")
    return next(iter(readings.values()))


def as_date(value: date | str | None) -> date | None:
    """A date as a library call takes it. A time of day is dropped."""
    if isinstance(value, str):
        return parse_date(value)
    return value.date() if isinstance(value, datetime) else value


def parse_dates(texts: Iterable[str], *, name: str, order: DateOrder | None = None) -> list[date]:
    """All the dates of the file `name`. Raises FileError.

    One date such as 25/06/2021 settles the order for the whole file. If none does, `order` must.
    """
    rows = [(text, _readings(text)) for text in texts]
    witnesses: dict[DateOrder, str] = {}
    for text, readings in rows:
        if not readings or (order is not None and order not in readings):
            raise FileError(f"{name}: {_not_a_date(text, order)}")
        if len(readings) == 1:
            witnesses.setdefault(next(iter(readings)), text)
    if len(witnesses) == 2:
        raise FileError(
            f"{name} mixes day-first dates ({witnesses['day-first']}) with month-first dates "
            f"({witnesses['month-first']}). Write them all as YYYY-MM-DD."
        )
    order = order or next(iter(witnesses), None)
    for text, readings in rows:
        if order is None and len(set(readings.values())) > 1:
            raise FileError(
                f"{name}: {_either(text, readings)}",
                'give `date_order="day-first"`',
                '`date_order="month-first"`',
            )
    return [readings[order or "day-first"] for _, readings in rows]


def _not_a_date(text: str, order: DateOrder | None) -> str:
    kind = f"{order} date" if order and _readings(text) else "date"
    return f"{text[:40]!r} is not a {kind}. Write dates as YYYY-MM-DD, such as 2024-03-31."


def _either(text: str, readings: dict[DateOrder, date]) -> str:
    return f"{text.strip()!r} could be {readings['day-first']} or {readings['month-first']}"


def _readings(text: str) -> dict[DateOrder, date]:
    """The date under each order that gives a real one. Most forms read the same under both."""
    if len(text) > 80:
        return {}
    text = " ".join(text.lower().split()).strip("'\"")
    for form in _FORMS:
        if match := re.fullmatch(_WEEKDAY + form + _TIME, text, re.ASCII):
            part = match.groupdict()
            break
    else:
        return {}
    year = part["year"]
    both: dict[DateOrder, date | None]
    if "first" in part:
        both = {
            "day-first": _date(year, part["second"], part["first"]),
            "month-first": _date(year, part["first"], part["second"]),
        }
    else:
        only = _date(year, part["month"], part["day"])
        both = {"day-first": only, "month-first": only}
    return {order: day for order, day in both.items() if day}


def _date(year: str, month: str, day: str) -> date | None:
    named = (number for number, name in enumerate(_MONTHS, 1) if name.startswith(month))
    try:
        return date(
            int(year) + (2000 if len(year) == 2 else 0),
            int(month) if month.isdigit() else next(named, 0),
            int(day),
        )
    except ValueError:
        return None
