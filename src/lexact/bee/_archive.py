"""Past puzzles with their answers: JSON, a table, or days typed by hand."""

import csv
import datetime
import io
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from lexact._dates import DateOrder, looks_like_date, parse_dates
from lexact._files import Source, decode, read_text, source_name
from lexact.bee._found import parse_found, split_words
from lexact.bee._puzzles import Puzzle, checked
from lexact.bee._rules import SIZES, Hive, parse_hive, parse_letters
from lexact.errors import FileError, HiveError, LimitError, OptionError
from lexact.words._case import lower

_Entry: TypeAlias = tuple[str, dict[str, Any]]
"""Where a puzzle is in its file, and its fields as they were written."""

_FIELDS = {
    alias: aliases[0]
    for aliases in (
        ("date", "printdate", "day"),
        ("center", "centre", "centerletter", "centreletter"),
        ("outer", "outerletters"),
        ("letters", "hive", "validletters"),
        ("answers", "answer", "words", "word"),
        ("minlength",),
    )
    for alias in aliases
}
_MAX_DEPTH = 100
_LAYOUT = 'Give lines such as {"date": ..., "center": ..., "outer": ..., "answers": [...]}'


def read_puzzles(
    source: Source,
    *,
    hive: Hive | str | None = None,
    date: datetime.date | None = None,
    date_order: DateOrder | None = None,
) -> tuple[Puzzle, ...]:
    """Read puzzles from a file, or from standard input if `source` is `-`."""
    text = read_text(source, what="puzzles")
    return parse_puzzles(
        text, name=source_name(source), hive=hive, date=date, date_order=date_order
    )


def parse_puzzles(
    data: str | bytes,
    *,
    name: str = "the puzzles",
    hive: Hive | str | None = None,
    date: datetime.date | None = None,
    date_order: DateOrder | None = None,
) -> tuple[Puzzle, ...]:
    """Read puzzles, and check that each answer fits its hive. Raises FileError.

    With `hive`, the text is one day's answers alone. `date` dates a single puzzle that has none.
    """
    text = decode(data, name=name)
    entries: Iterator[_Entry]
    if hive is not None:
        hive = parse_hive(hive)
        answers = list(parse_found(text, name=name, hive=hive))
        entries = iter(
            [("line 1", {"center": hive.center, "outer": hive.outer, "answers": answers})]
        )
    elif start := re.search(r"(?m)^[ \t]*(?:\{|\[\s*[{\[\]])", text):
        entries = _from_json(text, start.start(), name)
    else:
        entries = _from_table(text, name) or _from_typing(text)
    puzzles, days = [], {}
    for place, fields in entries:
        try:
            puzzles.append(_puzzle(fields))
        except (HiveError, LimitError, OptionError) as error:
            raise FileError(f"{name}, {place}: {error._cause}", *error._fixes) from None
        if fields.get("date") not in (None, ""):
            days[len(puzzles) - 1] = str(fields["date"])
    if not puzzles:
        raise FileError(f"{name} holds no puzzle. {_LAYOUT}, or a day's letters and then answers.")
    dates = dict(zip(days, parse_dates(days.values(), name=name, order=date_order), strict=True))
    if date is not None and (len(puzzles) > 1 or dates.setdefault(0, date) != date):
        raise OptionError(f"`date` is for one puzzle that has no date, which {name} is not.")
    return tuple(replace(puzzle, date=dates.get(n)) for n, puzzle in enumerate(puzzles))


def _field(title: str) -> str | None:
    return _FIELDS.get(re.sub(r"[\W_]", "", title.lower()))


def _puzzle(fields: Mapping[str, Any]) -> Puzzle:
    center, outer, letters = (
        parse_letters(_text(fields, key)) for key in ("center", "outer", "letters")
    )
    if not letters and not (center and outer):
        raise HiveError(
            "A puzzle needs its letters",
            "write them above the answers, center first",
            "give `hive`",
        )
    hive = parse_hive(letters or center + outer.replace(center, "", 1), center or None)
    shortest = str(fields.get("minlength") or 4).strip().removesuffix(".0")
    if not shortest.isdecimal() or len(shortest) > 9:
        raise HiveError(f"min_length must be a whole number, not {shortest[:40]!r}.")
    text = _text(fields, "answers")
    answers = text.split() if text.replace(" ", "").isalpha() else split_words(lower(text))
    return checked(Puzzle(hive.center or "", hive.outer, tuple(answers), None, int(shortest)))


def _text(fields: Mapping[str, Any], key: str) -> str:
    value = fields.get(key) or ""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return " ".join(value)
    if not isinstance(value, str):
        raise HiveError(f"'{key}' must be text, or a list of text.")
    return value


def _from_json(text: str, start: int, name: str) -> Iterator[_Entry]:
    """JSON values one after another: puzzles, arrays of them, or objects that hold `puzzles`."""
    decoder, gap = json.JSONDecoder(), re.compile(r"(?:[\s,]+|(?:#|//).*)*+")
    position = text.find('"answers"', 0, start)  # a first line that lost its brace is no title
    position = text.rfind("\n", 0, position) + 1 if position >= 0 else start
    line, counted = 1, 0
    while (skipped := gap.match(text, position)) and (position := skipped.end()) < len(text):
        line, counted = line + text.count("\n", counted, position), position
        try:
            value, position = decoder.raw_decode(text, position)
            _check_depth(value)
        except RecursionError:
            raise LimitError(f"{name} is nested past the limit of {_MAX_DEPTH} levels.") from None
        except ValueError as error:
            where = getattr(error, "lineno", line)
            raise FileError(
                f"{name}, line {where if where > line + 1 else line}: this JSON is broken or cut "
                "off. Mend it or take it out."
            ) from None
        if isinstance(value, dict):
            value = value.get("puzzles", value)
        for number, item in enumerate(value if isinstance(value, list) else [value], 1):
            place = f"puzzle {number}" if isinstance(value, list) else f"line {line}"
            if not isinstance(item, dict):
                raise FileError(f"{name}, {place}: this is not a puzzle. {_LAYOUT}.")
            # Where two keys name one field, as `words` and `answers` can, the proper name wins.
            keys = sorted(item, key=lambda key: key.lower() == _field(key))
            yield place, {field: item[key] for key in keys if (field := _field(key))}


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(_MAX_DEPTH + 1):
        nested = [
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        ]
        if not nested:
            return
        level = [item for items in nested for item in items]
    raise RecursionError


def _from_table(text: str, name: str) -> Iterator[_Entry] | None:
    """Rows under a header, if there is one."""
    lines = text[:10_000].split("\n")[:20]
    for number, line in enumerate(lines):
        for separator in "\t;,|":
            titles = line.rstrip(separator + " ").split(separator)
            fields = [_field(title) for title in titles]
            if "answers" in fields and {"center", "letters"} & set(fields):
                proper = [title.strip(' "').lower() for title in titles]
                columns = {field: n for n, field in enumerate(fields) if field}
                columns.update({field: proper.index(field) for field in columns if field in proper})
                body = "".join(text.split("\n", number + 1)[number + 1 :])
                return _table_rows(body, separator, columns, len(titles), number + 1, name)
    return None


def _table_rows(
    text: str, separator: str, columns: dict[str, int], width: int, skipped: int, name: str
) -> Iterator[_Entry]:
    """Rows of one date and hive make one puzzle, so a row may hold all its answers or just one."""
    puzzles: dict[tuple[str, ...], _Entry] = {}
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            if not "".join(row).strip() or row[0].startswith("#"):
                continue
            fields: dict[str, Any] = {
                f: "".join(row[n : n + 1]).strip() for f, n in columns.items()
            }
            if _field(fields.get("center") or fields.get("letters", "")) in ("center", "letters"):
                continue  # the header again, where two files were joined
            answers = fields.pop("answers")
            if columns["answers"] == width - 1:  # unquoted answers spill past the last column
                answers = " ".join(row[width - 1 :])
            place = f"line {skipped + reader.line_num}"
            entry = puzzles.setdefault(tuple(fields.values()), (place, {**fields, "answers": []}))
            entry[1]["answers"].append(answers)
    except csv.Error as error:
        raise FileError(f"{name}, line {skipped + reader.line_num}: {error}. Mend it.") from None
    yield from puzzles.values()


def _from_typing(text: str) -> Iterator[_Entry]:
    """A date if known, the letters, then answers. A date or a line of letters starts a new day."""
    fields: dict[str, Any] = {}
    place = ""
    for number, raw in enumerate(io.StringIO(text), 1):
        has_hive = "letters" in fields or {"center", "outer"} <= fields.keys()
        for field, value in _typed_line(raw.partition("#")[0].strip(), has_hive):
            if field != "answers" and "answers" in fields:
                yield place, fields
                fields = {}
            if not fields:
                place = f"the day typed from line {number}"
            if field == "answers":
                fields.setdefault(field, []).append(value)
            else:
                fields[field] = value
    if fields:
        yield place, fields


def _typed_line(line: str, has_hive: bool) -> list[tuple[str, str]]:
    if not any(map(str.isalnum, line)):
        return []
    if looks_like_date(line):
        return [("date", line)]
    label, colon, value = line.partition(":")
    if colon and (field := _field(label)):
        return [(field, value.strip())]
    if dated := re.search(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\w{3,9} \d\d?, \d{4}", line[:200]):
        rest = (line[: dated.start()] + line[dated.end() :]).strip(" \t,;:")
        return [("date", dated[0]), *_typed_line(re.sub(r"\d", "", rest), False)]
    words = split_words(label)
    letters = lower("".join(words))
    could_be = letters.isalpha() and len(letters) in SIZES and len(words[0]) in (1, len(letters))
    if could_be and (len(words) == len(letters) or not has_hive) and not _field(label):
        return [("letters", letters), *([("answers", value)] if value else [])]
    if has_hive:
        return [] if line.lower() == "answers" else [("answers", line)]
    if (
        words
        and len(set(lower(words[0]))) == len(words[0]) == 7
        and not set(letters[7:]) - set(letters[:7])
    ):
        return [("letters", words[0]), ("answers", " ".join(words[1:]))]
    return []  # a title
