"""Reading dated answers from CSV, JSON or plain lines."""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice
from typing import Any, NamedTuple

from lexact._dates import DateOrder, looks_like_date, parse_dates
from lexact._files import Source, decode, read_text, source_name
from lexact.errors import FileError, LimitError
from lexact.wordle._game.clues import quote
from lexact.wordle._game.lists import MAX_LENGTH, MIN_LENGTH, is_word, plain_word
from lexact.wordle._history.store import History, history_of, puzzle_date

MAX_ROWS = 20_000
_MAX_LINE = 2_000
_MAX_TITLE_LINES = 50
_MAX_NESTING = 100
_DATE_TOKENS = 7  # Saturday 19th of June 2021 9:00 AM

# Best first. The NYT's `id` is left out: it is not the puzzle number.
_WORD_NAMES = ("solution", "answer", "word", "wordoftheday", "target", "wordle")
_DATE_NAMES = ("printdate", "date", "day", "datetime", "timestamp", "published")
_NUMBER_NAMES = ("number", "dayssincelaunch", "puzzle", "game", "num", "no", "#", "wordle", "day")
_NOT_ANSWERS = r"wordle|puzzle|answer|day|no|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?"
_TITLE = r"answers|solutions|history|archive|as of|updated|export|generated|created|report"
_HOW = "Give a date and a word for each day, as in 2021-06-19,cigar."


class _Row(NamedTuple):
    """`when` is a date as written, or a puzzle number."""

    place: str
    when: str | int
    word: str


def read_history(source: Source, *, date_order: DateOrder | None = None) -> History:
    """Read a file, or `-` for standard input, as `parse_history` does. Nothing is stored."""
    text = read_text(source, what="history")
    return parse_history(text, name=source_name(source), date_order=date_order)


def parse_history(
    data: str | bytes, *, name: str = "the history", date_order: DateOrder | None = None
) -> History:
    """Each day needs a word, and a date or a puzzle number. The order of rows means nothing."""
    text = decode(data, name=name).rstrip("` \t\n")
    if lead := re.match(r'\s*+(?:(?://|#|```).*+\s*+){0,50}+(?=\{|\[\s*+[\[{"\]])', text):
        rows = _capped(_json_rows(text, lead.end(), name), name)
    else:
        lines = _capped(_numbered_lines(text, name), name)
        rows = _table_rows(lines, name) or _loose_rows(lines, name)
    answered = [row for row in rows if row.word]
    if not answered:
        raise FileError(f"{name} holds no dated answer. {_HOW}")
    blank = len(rows) - len(answered)
    notice = f"{name}: left out {blank:,} of its days, which have no answer." if blank else None
    return history_of(_by_date(answered, name, date_order), notice)


def _capped(items: Iterable[Any], name: str) -> list[Any]:
    kept = list(islice(items, MAX_ROWS + 1))
    if len(kept) > MAX_ROWS:
        raise _too_many(name)
    return kept


def _too_many(name: str) -> LimitError:
    return LimitError(f"{name} has more rows than the limit of {MAX_ROWS:,}.")


def _by_date(rows: list[_Row], name: str, order: DateOrder | None) -> dict[date, str]:
    written = [row.when for row in rows if isinstance(row.when, str)]
    dates = iter(parse_dates(written, name=name, order=order))
    answers: dict[date, str] = {}
    for place, when, text in rows:
        day, word = next(dates) if isinstance(when, str) else puzzle_date(when), plain_word(text)
        if not _could_be_answer(word):
            raise FileError(f"{name}, {place}: {quote(text)} is not a word. {_HOW}")
        if answers.setdefault(day, word) != word:
            raise FileError(
                f"{name}, {place}: {day} has two answers, {answers[day]} and {word}. Keep one."
            )
    return answers


def _could_be_answer(text: str) -> bool:
    return MIN_LENGTH <= len(text) <= MAX_LENGTH and is_word(text)


def _field_name(title: str) -> str:
    name = re.sub(r"\(.*\)|[^a-z#]", "", title[:80].lower())
    name = re.sub(r"^(wordle|puzzle|game|nyt)(?=.)", "", name)
    return name.removesuffix("s")


def _record_row(place: str, record: dict[str, str]) -> _Row | None:
    """The day in a record whose keys are field names, if it has one."""
    numbers = [key for key in _NUMBER_NAMES if _number(record.get(key, "")) is not None]
    word_key = next((key for key in _WORD_NAMES if key in record and key not in numbers), None)
    if word_key is None:
        return None
    for key in _DATE_NAMES:
        if looks_like_date(record.get(key, "")):
            return _Row(place, record[key], record[word_key])
    if any(record.get(key) for key in _DATE_NAMES if key != "day"):
        return None  # a broken date is reported, whatever number stands beside it
    number = _number(record[numbers[0]]) if numbers else None
    return None if number is None else _Row(place, number, record[word_key])


def _number(text: str) -> int | None:
    match = re.fullmatch(r"#? ?(\d{1,3}(?:[,. \u00a0\u202f]\d{3})|\d{1,4})(?:\.0)?", text)
    return int(re.sub(r"\D", "", match[1])) if match else None


def _no_day(name: str, place: str, text: str) -> FileError:
    return FileError(f"{name}, {place}: cannot find one date and one word in {quote(text)}. {_HOW}")


def _json_rows(text: str, start: int, name: str) -> Iterator[_Row]:
    """One JSON value, or several in a row."""
    if text.count(",") > 20 * MAX_ROWS or text.count("{") + text.count("[") > 3 * MAX_ROWS:
        raise _too_many(name)
    decoder = json.JSONDecoder(object_pairs_hook=_Pairs)
    content = re.compile(r"[^\s,]")
    for _ in range(MAX_ROWS + 1):
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise FileError(
                f"{name} is not valid JSON: {error.msg.lower()} (line {error.lineno:,}). Mend it."
            ) from None
        except (RecursionError, ValueError):
            raise LimitError(f"{name} is nested too deeply, or holds a huge number.") from None
        yield from _value_rows(value, name, 0)
        if (more := content.search(text, end)) is None:
            return
        start = more.start()
    raise _too_many(name)


class _Pairs(tuple[tuple[str, Any], ...]):
    """A JSON object. A dict would silently drop one answer of a date that is given twice."""


def _scalar(value: object) -> str:
    return "" if value is None else str(value).strip()


def _value_rows(value: Any, name: str, depth: int, day: str | None = None) -> Iterator[_Row]:
    if depth > _MAX_NESTING:
        raise LimitError(f"{name} is nested deeper than the limit of {_MAX_NESTING}.")
    if isinstance(value, _Pairs):
        nested = [(key, item) for key, item in value if isinstance(item, list | _Pairs)]
        flat = [(key, _scalar(item)) for key, item in value if not isinstance(item, list | _Pairs)]
        record = {"date": day or ""} | {_field_name(key): text for key, text in flat}
        if any(key in record for key in _WORD_NAMES):
            shown = ", ".join(text for _, text in flat)
            if (row := _record_row(f"at {quote(shown)}", record)) is None:
                raise _no_day(name, "in one record", shown)
            yield row
            return
        if any(looks_like_date(key) for key, _ in flat):
            yield from (_Row(f"at {quote(key)}", key, text) for key, text in flat)
        elif depth and not nested and record["date"]:
            raise _no_day(name, "in one record", ", ".join(text for _, text in flat))
        for key, item in nested:
            yield from _value_rows(item, name, depth + 1, key if looks_like_date(key) else None)
    elif isinstance(value, list):
        for item in value:
            if isinstance(item, list | _Pairs):
                yield from _value_rows(item, name, depth + 1)
        lines = [_scalar(item) for item in value if not isinstance(item, list | _Pairs)]
        if lines and not (depth and len(lines) < 10 and any(map(looks_like_date, lines))):
            yield from _loose_rows([("in one record", line) for line in _capped(lines, name)], name)
        elif lines:
            yield _line_row("in one record", ",".join(lines), name)


def _line_row(place: str, line: str, name: str) -> _Row:
    when, words = _split_line(line)
    if when is None or len(words) != 1:
        raise _no_day(name, place, line)
    return _Row(place, when, words[0])


def _numbered_lines(text: str, name: str) -> Iterator[tuple[str, str]]:
    number, start = 1, 0
    for line in re.finditer(r"[^\n]+", text):
        number, start = number + text.count("\n", start, line.start()), line.start()
        if line.end() - start > _MAX_LINE:
            raise FileError(f"{name}, line {number:,} is too long to be one day. {_HOW}")
        yield f"line {number:,}", line[0]


def _is_filler(line: str) -> bool:
    """Blank, a comment, or a rule under a header. `#241 aroma` is a day."""
    return not re.search(r"[^\W_]", line) or bool(re.match(r"""\s*["']?(#(?!\d)|//)""", line))


def _cells(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line.replace("\0", "?")], delimiter=separator, skipinitialspace=True))
    return [cell.strip().strip("'").strip() for cell in cells]


def _table_rows(lines: list[tuple[str, str]], name: str) -> list[_Row]:
    """The rows under a header that names the columns. Without one there are none."""
    for index, (_, line) in enumerate(lines[:_MAX_TITLE_LINES]):
        for separator in ",;\t|":
            header = [_field_name(cell) for cell in _cells(line, separator)]
            words, days = set(header) & {*_WORD_NAMES}, set(header) & {*_DATE_NAMES, *_NUMBER_NAMES}
            if words and days and len(words | days) > 1 and not re.search(r"\d{4}", line):
                return list(_rows_under(header, separator, lines[index + 1 :], name))
    return []


def _rows_under(
    header: list[str], separator: str, lines: list[tuple[str, str]], name: str
) -> Iterator[_Row]:
    for place, line in lines:
        if _is_filler(line):
            continue
        cells = _cells(line, separator)
        row = _record_row(place, dict(zip(header, cells + [""] * len(header), strict=False)))
        if row and not any(cells[len(header) :]):
            yield row
        elif [_field_name(cell) for cell in cells] != header:
            yield _line_row(place, line, name)  # such as a date with an unquoted comma


def _split_line(line: str) -> tuple[str | int | None, list[str]]:
    """The longest date in a line, or else its `#number`, and the words that could be answers."""
    line = line[:_MAX_LINE]
    tokens = [token.strip(":()[]") for token in re.split(r"""[\s,;|"=]+|:(?=[^\W\d])""", line)]
    tokens = [token for token in tokens if token][:40]
    spans = (
        (start, start + size)
        for size in range(min(_DATE_TOKENS, len(tokens)), 0, -1)
        for start in range(len(tokens) - size + 1)
        if size == 1 or any(token[:1].isdigit() for token in tokens[start + 1 : start + size])
    )
    when: str | int | None = None
    for start, end in spans:
        if looks_like_date(text := " ".join(tokens[start:end])):
            when, tokens = text, tokens[:start] + tokens[end:]
            break
    else:
        numbered = re.search(r"(?i)(?:#|\b(?:wordle|puzzle) )(\d,\d{3}|\d{1,4})(?![\d/.-])", line)
        when = _number(numbered[1]) if numbered else None
    words = [token.strip("'.*") for token in tokens]
    words = [word for word in words if _could_be_answer(word)]
    return when, [word for word in words if not re.fullmatch(_NOT_ANSWERS, word.lower())] or words


def _loose_rows(lines: list[tuple[str, str]], name: str) -> list[_Row]:
    """Lines with no header. Of several words, the answer is the one of the usual length."""
    lines = [(place, line) for place, line in lines if not _is_filler(line)]
    sample = (_split_line(line) for _, line in lines[: 2 * _MAX_TITLE_LINES])
    lengths = Counter(len(word) for when, words in sample if when is not None for word in words)
    length = max(lengths, key=lambda size: (lengths[size], size == 5), default=0)
    rows: list[_Row] = []
    for place, line in lines if length else ():
        when, words = _split_line(line)
        fitting = [word for word in words if len(word) == length]
        dated = when is not None or (fitting == words != [] and re.search(r"\d", line))
        if not rows and (not dated or re.search(_TITLE, line.lower())):
            continue
        if when is None or len(fitting) != 1:
            raise _no_day(name, place, line)
        rows.append(_Row(place, when, fitting[0]))
    return rows
