"""Reading dated answers from JSON, a table with a header, or a line for each day."""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from lexact._io.dates import DateOrder, looks_like_date, parse_dates
from lexact._io.files import Source, decode, read_text, source_name
from lexact.errors import FileError, LimitError
from lexact.wordle._game.clues import quote
from lexact.wordle._game.lists import MAX_LENGTH, MIN_LENGTH, is_word, plain_word
from lexact.wordle._game.weights import FIRST_DAY
from lexact.wordle._history.store import History, history_of, puzzle_date

MAX_ROWS = 20_000
_MAX_LINE = 2_000
_MAX_TITLE_LINES = 50
_MAX_NESTING = 100

# Best first. The NYT's `id` is left out: it is not the puzzle number.
_WORD_NAMES = ("solution", "answer", "word", "wordoftheday", "target", "wordle")
_DATE_NAMES = ("printdate", "date", "day", "datetime", "timestamp", "published")
_NUMBER_NAMES = ("number", "dayssincelaunch", "puzzle", "game", "num", "no", "#", "wordle", "day")
_WEEKDAYS = r"(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?"
_NOT_ANSWERS = rf"wordle|puzzle|answer|day|no|at|[ap]m|utc|gmt|{_WEEKDAYS}"
_TITLE = r"answers|solutions|history|archive|as of|updated|export|generated|created|report"
_DAY_AND_MONTH = r"(?:\d\d?[a-z.]{0,2}(?: of)?\W?[a-z]{3,9}|[a-z]{3,9}\W+\d\d?[a-z.]{0,2})\W*"
_DATES = (  # where in a line to look for one, likeliest first
    r"\d{1,4}([-/.]) ?\d\d?\2 ?\d+|\d{8}",
    _DAY_AND_MONTH + r"(?:\d\d:\d\d:\d\d (?:utc |gmt )?)?20\d\d\b",
    r"20\d\d\W+(?:\d\d?|[a-z]{3,9})\W+\d\d?(?!\d)",
    _DAY_AND_MONTH + r"\d\d\b(?![-/]\w|:\d)",
)
_HOW = "give a date and a word for each day, as in 2021-06-19,cigar"

_T = TypeVar("_T")
_Line = tuple[str, str]
"""A place in the file, and the text there."""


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
    text = decode(data, name=name).rstrip("` \t\n")
    if lead := re.match(r'\s*+(?:(?://|#|```).*+\s*+){0,50}+(?=\{|\[\s*+[\[{"\]])', text):
        rows = _capped(_json_rows(text, lead.end(), name), name)
    else:
        lines = _capped(_numbered_lines(text, name), name, 2 * MAX_ROWS)
        rows = _capped(_table_rows(lines, name) or _loose_rows(lines, name), name)
    if not (whole := [row for row in rows if row.word and row.when != ""]):
        raise FileError(f"{name} holds no dated answer", _HOW)
    notice = f"{name}: left out {len(rows) - len(whole):,} of its rows, with no answer or no day."
    return history_of(_by_date(whole, name, date_order), notice if whole != rows else None)


def _capped(items: Iterable[_T], name: str, spare: int = 0) -> list[_T]:
    if len(kept := list(islice(items, MAX_ROWS + spare + 1))) > MAX_ROWS + spare:
        raise _too_many(name)
    return kept


def _too_many(name: str) -> LimitError:
    return LimitError(f"{name} has more rows than the limit of {MAX_ROWS:,}.")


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


def _field_name(title: str) -> str:
    name = re.sub(r"\(.*\)|[^a-z#]", "", title[:80].lower())
    return re.sub(r"^(wordle|puzzle|game|nyt)(?=.)", "", name).removesuffix("s")


def _record_row(place: str, record: dict[str, str]) -> _Row | None:
    """The day in a record whose keys are field names, or None if it makes no sense."""
    numbers = {key: n for key in _NUMBER_NAMES if (n := _number(record.get(key, ""))) is not None}
    word_key = next((key for key in _WORD_NAMES if key in record and key not in numbers), None)
    if word_key is None:
        return None
    for written in filter(None, map(record.get, _DATE_NAMES)):
        if looks_like_date(written) or re.fullmatch(r"\d{5}(\.0+)?", written):
            return _Row(place, written, record[word_key])
    # A broken date is reported, whatever number stands beside it.
    if numbers and not any(record.get(key) for key in _DATE_NAMES if key != "day"):
        return _Row(place, next(iter(numbers.values())), record[word_key])
    days = [record[key] for key in {*_DATE_NAMES, *_NUMBER_NAMES} - {word_key} if key in record]
    return _Row(place, "", record[word_key]) if days and not any(days) else None


def _number(text: str) -> int | None:
    match = re.fullmatch(r"#? ?(\d{1,3}(?:[,. \u00a0\u202f]\d{3})|\d{1,4})(?:\.0)?", text)
    return int(re.sub(r"\D", "", match[1])) if match else None


def _no_day(name: str, place: str, text: str) -> FileError:
    return FileError(f"{name}, {place}: cannot find one date and one word in {quote(text)}", _HOW)


def _json_rows(text: str, start: int, name: str) -> Iterator[_Row]:
    """One JSON value, or several in a row."""
    if text.count(",") > 20 * MAX_ROWS or text.count("{") + text.count("[") > 3 * MAX_ROWS:
        raise _too_many(name)
    # Objects become tuples of pairs: a dict would drop one answer of a date that is given twice.
    decoder = json.JSONDecoder(object_pairs_hook=tuple)
    while more := re.compile(r"[^\s,]").search(text, start):
        try:
            value, start = decoder.raw_decode(text, more.start())
        except json.JSONDecodeError as error:
            cause = f"{name} is not valid JSON: {error.msg.lower()} (line {error.lineno:,})"
            raise FileError(cause, "mend it") from None
        except (RecursionError, ValueError):
            raise LimitError(f"{name} is nested too deeply, or holds a huge number.") from None
        if not isinstance(value, list | tuple):
            raise _no_day(name, "after its JSON", str(value))
        yield from _value_rows(value, name, 0)


def _value_rows(value: Any, name: str, depth: int, day: str = "") -> Iterator[_Row]:
    if depth > _MAX_NESTING:
        raise LimitError(f"{name} is nested deeper than the limit of {_MAX_NESTING}.")
    pairs = value if isinstance(value, tuple) else [("", item) for item in value]
    nested = [(key, item) for key, item in pairs if isinstance(item, list | tuple)]
    flat = [(key, item) for key, item in pairs if not isinstance(item, list | tuple)]
    flat = _capped(((key, "" if item is None else str(item).strip()) for key, item in flat), name)
    texts = [text for _, text in flat]
    record = {"date": day} if day else {}
    record |= {_field_name(key): text for key, text in flat if key}
    if record.keys() & _WORD_NAMES:
        if (row := _record_row(f"at {quote(', '.join(texts))}", record)) is None:
            raise _no_day(name, "in one record", ", ".join(texts))
        yield row
        return
    if any(looks_like_date(key) for key, _ in flat):
        yield from (_Row(f"at {quote(key)}", key, text) for key, text in flat)
    elif isinstance(value, tuple):
        if depth and not nested and record.get("date"):
            raise _no_day(name, "in one record", ", ".join(texts))
    elif depth and len(texts) < 10 and any(map(looks_like_date, texts)):
        yield _line_row("in one record", ",".join(texts), name)
    else:
        yield from _loose_rows([("in one record", text) for text in texts], name)
    for key, item in nested:
        yield from _value_rows(item, name, depth + 1, key if looks_like_date(key) else "")


def _numbered_lines(text: str, name: str) -> Iterator[_Line]:
    number, start = 1, 0
    for line in re.finditer(r"[^\n]+", text):
        number, start = number + text.count("\n", start, line.start()), line.start()
        if line.end() - start > _MAX_LINE:
            raise FileError(f"{name}, line {number:,} is too long to be one day", _HOW)
        yield f"line {number:,}", line[0]


def _content(lines: list[_Line], name: str) -> list[_Line]:
    """Without blank rows, comments, or a rule under a header. `#241 aroma` is a day."""
    content = re.compile(r"""(?!\s*["']?(#(?!\d)|//)).*[^\W_]""").match
    return _capped((line for line in lines if content(line[1])), name, _MAX_TITLE_LINES)


def _cells(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line.replace("\0", "?")], delimiter=separator, skipinitialspace=True))
    return [cell.strip().strip("'").strip() for cell in cells]


def _table_rows(lines: list[_Line], name: str) -> list[_Row]:
    """The rows under a header that names the columns. Without one there are none."""
    for index, (_, line) in enumerate(lines[:_MAX_TITLE_LINES]):
        for separator in ",;\t|":
            header = [_field_name(cell) for cell in _cells(line, separator)]
            words, days = set(header) & {*_WORD_NAMES}, set(header) & {*_DATE_NAMES, *_NUMBER_NAMES}
            if words and days and len(words | days) > 1 and not re.search(r"\d{4}", line):
                return [*_rows_under(header, separator, _content(lines[index + 1 :], name), name)]
    return []


def _rows_under(header: list[str], separator: str, lines: list[_Line], name: str) -> Iterator[_Row]:
    for place, line in lines:
        cells = _cells(line, separator)
        row = _record_row(place, dict(zip(header, cells + [""] * len(header), strict=False)))
        if row and not any(cells[len(header) :]):
            yield row
        elif [_field_name(cell) for cell in cells] != header:
            yield _line_row(place, line, name)  # such as a date with an unquoted comma


def _line_row(place: str, line: str, name: str) -> _Row:
    when, words = _split_line(line)
    if when is None or len(words) != 1:
        raise _no_day(name, place, line)
    return _Row(place, when, words[0])


def _split_line(line: str) -> tuple[str | int | None, list[str]]:
    """The date in a line, or else its `#number`, and the words that could be answers."""
    numbered = re.search(r"(?i)(?:#|\b(?:wordle|puzzle) )(\d,\d{3}|\d{1,4})(?![\d/.-])", line)
    line = re.sub(r"""[\s,;|"=]+""", " ", line[:_MAX_LINE])
    spans = (m[1] for form in _DATES for m in re.finditer(rf"(?i)(?<![\w#/.])(?=({form}))", line))
    written = next(filter(looks_like_date, spans), "")
    when = written or (_number(numbered[1]) if numbered else None)
    line = line.replace(written, "0", 1) if written else line
    words = [token.strip("'.*") for token in re.split(r"[ ()\[\]]|:(?!\d)", line)]
    words = [word for word in words if _could_be_answer(word)]
    return when, [word for word in words if not re.fullmatch(_NOT_ANSWERS, word.lower())] or words


def _loose_rows(lines: list[_Line], name: str) -> Iterator[_Row]:
    """Lines with no header. Of several words, the answer is the one of the usual length."""
    lines, started = _content(lines, name), False
    sample = (_split_line(line) for _, line in lines[: 2 * _MAX_TITLE_LINES])
    lengths = Counter(len(word) for when, words in sample if when is not None for word in words)
    length = max(lengths, key=lambda size: (lengths[size], size == 5), default=0)
    for place, line in lines if length else ():
        when, words = _split_line(line)
        fitting = [word for word in words if len(word) == length]
        dated = when is not None or (fitting == words != [] and re.search(r"\d", line))
        if started := started or bool(dated and not re.search(_TITLE, line.lower())):
            if when is None or len(fitting) != 1:
                raise _no_day(name, place, line)
            yield _Row(place, when, fitting[0])
