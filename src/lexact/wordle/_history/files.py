"""Dated answers: each record needs a word, and a date or a puzzle number."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from lexact._io.dates import DateOrder, find_date, looks_like_date, names_day, parse_dates
from lexact._io.files import Source, decode, read_text, source_name
from lexact._io.records import Kind, Record, read_table, texts
from lexact.errors import FileError
from lexact.wordle._game.clues import quote
from lexact.wordle._game.lists import MAX_LENGTH, MIN_LENGTH, is_word, plain_word
from lexact.wordle._game.weights import FIRST_DAY
from lexact.wordle._history.store import MAX_DAYS, History, history_of, puzzle_date

_FIELDS = {  # The NYT's `id` is left out: it is not the puzzle number.
    "word": r"(?:solution|answer)(?:word)? word wordoftheday target wordle(?!\d)",
    "date": "printdate date day datetime timestamp published",
    "number": "number dayssincelaunch puzzle game num no # wordle day daynumber",
    "year": "year",
    "month": "month",
}
_KIND = Kind("day", MAX_DAYS, _FIELDS)
_WEEKDAYS = r"(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?"
_NO_DATE = f"(?i){_WEEKDAYS}|"
_NOT_ANSWERS = rf"wordle|puzzle|answer|day|no|at|[ap]m|utc|gmt|{_WEEKDAYS}"
_TITLE = r"answers|solutions|history|archive|as of|updated|export|generated|created|report"
_GUESSES = r"(?i)^(?!.*\d{4}).*[,;|\t] *((?:start|open|first|guess|my guess)[\w ]*)"
_NO_YEAR = (
    r"(?i)(?<![\w#/.-])(?=(\d\d?\w{0,2}(?: of)?\W?[a-z]{3,9}"
    r"|(?:[a-z]{3,9}\W+|\d\d?[/.-])\d\d?[a-z]{0,2})\b)"
)
_HOW = "give a date and a word for each day, as in 2021-06-19,cigar"


class _Row(NamedTuple):
    """`when` is a date as written, or a puzzle number. It or the word may be blank."""

    place: str
    when: str | int
    word: str


def read_history(
    source: Source, *, date_order: DateOrder | None = None, encoding: str | None = None
) -> History:
    """Read a file, or `-` for standard input, as `parse_history` does. Nothing is stored."""
    text = read_text(source, what="history", encoding=encoding)
    return parse_history(text, name=source_name(source), date_order=date_order)


def parse_history(
    data: str | bytes, *, name: str = "the history", date_order: DateOrder | None = None
) -> History:
    """Each day needs a word, and a date or a puzzle number. The order of rows means nothing."""
    rows, lines = [], []
    for record in read_table(decode(data, name=name), name, _KIND).records():
        keys, cells = _marked(record.keys), texts([*record.cells])
        if record.columns.keys() == {"word"} and len(record.get("word")) > len(record.titles):
            lines += [(record.place, line) for line in record.get("word")]  # an array of days
        elif record.titles:
            rows.append(_named_row(record, name))
        else:
            days = cells if len(record.cells) == 1 else [" ".join(cells)]
            lines += [(record.place, f"{keys} {line}".strip()) for line in days]
    _KIND.check_count(len(lines), name)
    rows += _loose_rows(lines, name)
    if not (whole := [row for row in rows if row.word and row.when != ""]):
        raise FileError(f"{name} holds no dated answer", _HOW, "its puzzle number, as in #0 cigar")
    notice = f"{name}: left out {len(rows) - len(whole):,} of its rows, with no answer or no day."
    return history_of(_by_date(whole, name, date_order), notice if whole != rows else None)


def _by_date(rows: list[_Row], name: str, order: DateOrder | None) -> dict[date, str]:
    written = [row.when for row in rows if isinstance(row.when, str)]
    dates = iter(parse_dates(written, name=name, order=order, since=FIRST_DAY))
    answers: dict[date, str] = {}
    for place, when, text in rows:
        day, word = next(dates) if isinstance(when, str) else puzzle_date(when), plain_word(text)
        if not _could_be_answer(word):
            raise FileError(f"{name}, {place}: {quote(text)} is not a word", _HOW)
        if answers.setdefault(day, word) != word:
            cause = f"{name}, {place}: {day} has two answers, {answers[day]} and {word}"
            raise FileError(cause, "keep one")
    return answers


def _could_be_answer(text: str) -> bool:
    return MIN_LENGTH <= len(text) <= MAX_LENGTH and is_word(text)


def _marked(keys: tuple[str, ...]) -> str:
    """Keys as a line. A lone number among them is that of the puzzle."""
    lone = sum(bool(re.search(r"\d", key)) for key in keys) == 1
    return " ".join("#" * (lone and _number(key) is not None) + key for key in keys)


def _named_row(record: Record, name: str) -> _Row:
    """What the titles do not give may be among the keys, or be known by its value."""
    place, line = record.place, ",".join(texts([*record.cells]))
    when, words = _split_line(_marked(record.keys)) if record.keys else (None, [])
    words = [text for text in record.get("word") if _number(text) is None] or words[-1:]
    when = next((n for n in map(_number, record.get("number")) if n is not None), when)
    days = [d for d in record.get("date") if _number(d) is None and not re.fullmatch(_NO_DATE, d)]
    if year := record.get("year")[:1]:  # a date in several columns
        days.append(" ".join(year + record.get("month")[:1] + record.get("date")[:1]))
    dates = [d for d in days if looks_like_date(d) or re.fullmatch(r"\d{5}(\.0+)?", d)]
    if any(record.cells[len(record.titles) :]):  # such as a date with an unquoted comma
        when, words = _split_line(line)
        words = words if len(words) == 1 else []
    elif len(record.get("word")) > len(record.columns.get("word", ())):  # an array of words
        words = []
    elif record.is_whole and len({*record.best("word")} & {*words} - {""}) > 1:
        words = []  # a game's guesses, or two tables side by side
    elif dates:
        when = dates[0]
    elif days and not (isinstance(when, int) and names_day(days[0], puzzle_date(when))):
        fault = "a date with its year" if when is None else f"the day of puzzle {when}"
        raise FileError(f"{name}, {place}: {quote(days[0])} is not {fault}", _HOW)
    elif when is None:
        is_blank = len(record.columns) > 1 and not any(record.get("number"))
        when = "" if is_blank else _split_line(line)[0]
    if when is None or not words:
        raise _no_day(name, f"{place}, under {quote(', '.join(record.titles))}", line)
    return _Row(place, when, words[0])


def _number(text: str) -> int | None:
    match = re.fullmatch(r"#? ?(\d{1,3}(?:[,. \u00a0\u202f]\d{3})|\d{1,4})(?:\.0)?", text)
    return int(re.sub(r"\D", "", match[1])) if match else None


def _no_day(name: str, place: str, text: str) -> FileError:
    return FileError(f"{name}, {place}: cannot find one date and one word in {quote(text)}", _HOW)


def _split_line(line: str) -> tuple[str | int | None, list[str]]:
    """The date in a line, or else its `#number`, and the words that could be answers.

    A day and month with no year count only beside the number of that day's puzzle.
    """
    line = line[:2_000]
    numbered = re.search(r"(?i)(?:# ?|\b(?:wordle|puzzle) )(\d,\d{3}|\d{1,4})(?![\d/.-])", line)
    numbers = {int(n.replace(",", "")) for n in re.findall(r"\b(?:\d,\d{3}|\d{1,4})\b", line)[:9]}
    line = re.sub(r"""[\s,;|"=]+""", " ", line)
    when: str | int | None = (written := find_date(line)) or (numbered and _number(numbered[1]))
    if not re.search(r"\d{4}|\d([-/.]) ?\d+\1", written):
        for span in re.findall(_NO_YEAR, line)[:9]:
            if fitting := [number for number in numbers if names_day(span, puzzle_date(number))]:
                when, written = fitting[0], span
                break
            if not written and looks_like_date(f"{span} 2024"):
                when = None
    line = line.replace(written, "0", 1) if written else line
    words = [token.strip("'.*") for token in re.split(r"[ ()\[\]]|:(?!\d)", line)]
    words = [word for word in words if _could_be_answer(word)]
    return when, [word for word in words if not re.fullmatch(_NOT_ANSWERS, word.lower())] or words


def _loose_rows(lines: list[tuple[str, str]], name: str) -> Iterator[_Row]:
    """Lines with no header. Of several words, the answer is the one of the usual length."""
    sample, started = (_split_line(line) for _, line in lines[:100]), False
    lengths = Counter(len(word) for when, words in sample if when is not None for word in words)
    length = max(lengths, key=lambda size: (lengths[size], size == 5), default=0)
    if not length:
        yield from (_Row(place, "", "") for place, line in lines if re.search(r"\d", line))
    for place, line in lines if length else ():
        when, words = _split_line(line)
        fitting = [word for word in words if len(word) == length]
        dated = when is not None or (fitting == words != [] and re.search(r"\d", line))
        if not started and (title := re.search(_GUESSES, line)):
            raise FileError(f"{name}, {place}: {title[1]!r} names guesses", "add a column Answer")
        if started := started or bool(dated and not re.search(_TITLE, line.lower())):
            if when is None or len(fitting) != 1:
                raise _no_day(name, place, line)
            yield _Row(place, when, fitting[0])
