"""Past puzzles with their answers: records with named fields, or days as people type them."""

import datetime
import json
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from lexact._io.dates import DateOrder, find_date, looks_like_date, parse_dates
from lexact._io.files import Source, decode, read_text, source_name
from lexact._io.records import Header, Kind, Record, Table, read_table, texts
from lexact.bee._formats.found import (
    TITLE,
    center_as_capital,
    parse_found,
    plain_words,
    split_words,
)
from lexact.bee._game.puzzles import Puzzle, checked, merged
from lexact.bee._game.rules import SIZES, Hive, parse_hive, parse_letters
from lexact.errors import FileError, HiveError, LimitError, OptionError, prefixed
from lexact.words._builtin import TIERS, bee_tier
from lexact.words._case import lower

MAX_ENTRIES = 500_000

_FIELDS = {
    "date": "date printdate day",
    "center": "(?:cent(?:er|re|ral)|middle|required|key|main|mandatory)(?:letter)?",
    "outer": "(?:outer|other|outside|optional)(?:letter)?",
    "letters": "letters hive (?:valid|all)letters",
    "answers": r"(?:valid|other|all|accepted)?(?:answer|word|solution)(?:list)? \d+letter(?:word)?",
    "pangrams": "(?:perfect|non)?pangram",
    "min_length": "minlength",
}
_NOT_ANSWERS = r"(?i)reject|refuse|invalid|exclude|disallow|not|miss|found|guess|yesterday"
_TICKS = ("yes", "no", "true", "false", "x", "y", "n", "none")
"""What a table with a row for each word may have in its column of pangrams."""
_FORMS = (
    'give lines such as {"date": ..., "center": ..., "outer": ..., "answers": [...]}',
    "a table with those columns",
    "a day's letters and then its answers",
)


def _is_header(header: Header) -> bool:
    fields = _KIND.fields_in(*header.titles)
    named = len(fields) > 1 and not fields.isdisjoint(("center", "letters"))
    return named and header.delimiter != " " and ":" not in "".join(header.titles)


_KIND = Kind("puzzle", MAX_ENTRIES, _FIELDS, ("answers", "center", "letters"), _is_header)


@dataclass
class _Entry:
    """Where a puzzle is in its file, and its parts as they were written."""

    place: str
    fields: dict[str, str] = field(default_factory=dict)
    answers: list[str] = field(default_factory=list)
    pangrams: list[str] = field(default_factory=list)
    unknown: dict[str, list[str]] = field(default_factory=dict)

    def has_hive(self) -> bool:
        return "letters" in self.fields or {"center", "outer"} <= self.fields.keys()


def read_puzzles(
    source: Source,
    *,
    hive: Hive | str | None = None,
    date: datetime.date | None = None,
    date_order: DateOrder | None = None,
    encoding: str | None = None,
) -> tuple[Puzzle, ...]:
    """Read puzzles from a file, or from standard input if `source` is `-`."""
    text, name = read_text(source, what="puzzles", encoding=encoding), source_name(source)
    return parse_puzzles(text, name=name, hive=hive, date=date, date_order=date_order)


def parse_puzzles(
    data: str | bytes,
    *,
    name: str = "the puzzles",
    hive: Hive | str | None = None,
    date: datetime.date | None = None,
    date_order: DateOrder | None = None,
) -> tuple[Puzzle, ...]:
    """Read puzzles, and check that each answer fits its hive. Raises FileError.

    `hive` and `date` are for one day's answers that come without them.
    """
    text, hive = decode(data, name=name), None if hive is None else parse_hive(hive)
    entries, lines = _read(text, name)
    if hive and not entries:
        entries = [_Entry("among the answers", answers=_answers_alone(text, name, hive))]
    puzzles = _puzzles(entries or _typed(lines, name), name, hive, date_order)
    if date is not None:
        if len(puzzles) > 1 or puzzles[0].date not in (None, date):
            raise OptionError(f"`date` is for one puzzle that has no date, which {name} is not.")
        return (replace(puzzles[0], date=date),)
    return puzzles


def read_published(
    source: Source, date_order: DateOrder | None, encoding: str | None
) -> tuple[Puzzle, ...]:
    """Like `read_puzzles`, but the answers may be missing, as in a list of hives."""
    text, name = read_text(source, what="puzzles", encoding=encoding), source_name(source)
    entries, lines = _read(text, name)
    entries = entries or _hives_alone(lines) or _typed(lines, name)
    return _puzzles(entries, name, None, date_order, bare=True)


def _read(text: str, name: str) -> tuple[list[_Entry], list[tuple[str, str]]]:
    """The puzzles whose fields have names, or else the lines with their places.

    Rows of one date and hive make one puzzle, so a row may hold all its answers or just one.
    """
    if page := re.search(r"gameData *= *(?=\{)", text):  # the NYT's, among its other scripts
        text = text[page.end() :]
        with suppress(ValueError, RecursionError):
            _KIND.check_count(text.count("{") + text.count("["), name)
            text = text[: json.JSONDecoder().raw_decode(text)[1]]
    table = read_table(text, name, _KIND)
    entries: dict[object, _Entry] = {}
    lines = []
    for record in table.records():
        if _KIND.is_main(*record.titles):
            entry = _entry(record, table)
            key = tuple(entry.fields.values()) if table.header else len(entries)
            if (first := entries.setdefault(key, entry)) is not entry:
                first.answers += entry.answers
                first.pangrams += entry.pangrams
        elif record.titles or not record.cells or not all(map(_is_day_key, record.keys)):
            keys = ", ".join((*record.keys[-1:], *record.titles))[:60]
            what = f"this, with the keys {keys!r}," if keys else "this"
            raise FileError(f"{name}, {record.place}: {what} is not a puzzle", *_FORMS)
        else:
            lines.append((record.place, " ".join([*record.keys, *texts([*record.cells], name)])))
    if entries and lines:
        raise FileError(f"{name}, {lines[0][0]}: this is not a puzzle", *_FORMS)
    return [*entries.values()], lines


def _is_day_key(key: str) -> bool:
    return looks_like_date(key) or len(set(key.lower())) == len(key) == 7


def _entry(record: Record, table: Table) -> _Entry:
    """A field that has no title is known by its value, which may be a key or any other cell."""
    entry = _Entry(record.place, {}, table.get(record, "answers"), table.get(record, "pangrams"))
    entry.answers += texts([*record.cells[len(record.titles) :]])  # unquoted, they spill over
    for title, cell in zip(record.titles, record.cells, strict=False):
        if not _KIND.fields_in(title) and cell and isinstance(cell, str | list):
            entry.unknown[title] = texts(cell, table.name)
    for name in "date", "center", "outer", "letters", "min_length":
        for place in _KIND.places(record.titles, name)[:1]:
            entry.fields[name] = " ".join(texts(record.cells[place], table.name)).strip()
    for key in filter(_is_day_key, record.keys):
        if key[:7].isalpha() and not looks_like_date(key):
            entry.fields |= {} if entry.has_hive() else {"letters": key}
        else:
            entry.fields.setdefault("date", key)
    letters = [text for text, *more in entry.unknown.values() if len(text) == 1 and not more]
    if "center" not in entry.fields and len(letters) == 1 and letters[0].isalpha():
        entry.fields["center"] = letters[0]
    return entry


def _typed(lines: list[tuple[str, str]], name: str) -> list[_Entry]:
    """A date if known, the letters, then answers. A date or a line of letters starts a new day."""
    entries: list[_Entry] = []
    for place, line in lines:
        parts = _typed_line(line, bool(entries) and entries[-1].has_hive())
        unknown = parts[-1:] == [("", line)] and not re.search(TITLE, line.lower())
        if unknown and (entries or parts[1:] or len(lines) == 1):
            raise FileError(f"{name}, {place}: {line[:40]!r} is not a puzzle", *_FORMS)
        for title, value in parts:
            if title in ("answers", "pangrams"):
                entries += [_Entry(f"the day typed from {place}")] * (not entries)
                getattr(entries[-1], title).append(value)
            elif title:
                # What looked like letters above the first day was its title.
                again = entries and title in [*entries[-1].fields][len(entries) == 1 :]
                if not entries or entries[-1].answers or (again and title != "date"):
                    entries.append(_Entry(f"the day typed from {place}"))
                entries[-1].fields[title] = value.strip()
    return entries


def _typed_line(line: str, has_hive: bool) -> list[tuple[str, str]]:
    """Each field in a line with its text. What is not understood has no name."""
    label, colon, value = re.sub(r"#(?!\d).*", "", line).strip().partition(":")
    if (names := _KIND.fields_in(label)) and (colon or not has_hive):
        return [(min(names), value)] if colon else []
    if re.search(r"\d", line) and (day := line if looks_like_date(line) else find_date(line[:200])):
        rest = re.sub(r"(?i)\A\W*(?:mon|tue|wed|thu|fri|sat|sun)(?:\w*day)?\b", "", line)
        rest = "" if day == line else re.sub(r"\d", "", rest.replace(day, "")).strip(" \t,;:|-")
        parts = _typed_line(rest, False) if rest else []
        return [("date", day), *(("", line) if not title else (title, v) for title, v in parts)]
    words = split_words(center_as_capital(label).replace("/", " "))
    sizes = [len(word) for word in words]
    count = next((i for i, size in enumerate(sizes) if size > 1), len(sizes))  # lone letters
    if count < 3 and sizes[count:]:
        count += 1 + (sizes[:2] in ([6, 1], [7, 1]))
    letters, answers = "".join(words[:count]), " ".join([*words[count:], value]).strip()
    center = [word for word in words[:count] if len(word) == 1] if count == 2 else []
    letters = letters.replace(center[0], "", 1) if center and len(letters) == 8 else letters
    is_whole = len(words) == count and (count == len(letters) or center or not has_hive)
    only_those = len(letters) == len(set(letters.lower())) == len(set("".join(words).lower()))
    starts_day = len(letters) == 7 and (count > 1 or (only_those and not has_hive))
    if letters.isalpha() and len(letters) in SIZES and (is_whole or starts_day):
        parts = [("letters", letters), *(("center", letter) for letter in center[:1])]
        return parts + [("answers", answers)] * bool(answers)
    return [("answers" if has_hive else "", line)]


def _hives_alone(lines: list[tuple[str, str]]) -> list[_Entry]:
    """Hives of one size, each with or without its date, a line each or set apart by commas."""
    entries: list[_Entry] = []
    for _, line in lines:
        for part in re.split(r"(?<=[^\W\d]{7})[,; ]+(?=[^\W\d]{7}\b)", line):
            for title, value in _typed_line(part, False):
                if title and (not entries or title in entries[-1].fields):
                    entries.append(_Entry(f"hive {len(entries) + 1}"))
                if title:
                    entries[-1].fields[title] = value.strip()
    hives = [entry.fields.get("letters", "").replace(" ", "") for entry in entries]
    sizes = {size for letters in hives[1:] for size in (len(letters), len(set(letters)))}
    return entries if len(sizes) == 1 and not any("answers" in e.fields for e in entries) else []


def _answers_alone(text: str, name: str, hive: Hive) -> list[str]:
    """One day's answers. The hive's letters may stand above them, apart or as if one word."""
    words = list(parse_found(text, name=name, hive=hive))
    for count in range(1, len(hive.letters) + 1):
        heading, rest = "".join(words[:count]), words[count:]
        if sorted(heading) == [*hive.letters] and any(map(hive.is_pangram, rest)):
            listed = any(heading in bee_tier(tier) for tier in TIERS)
            if count > 1 or (heading[0] == hive.center and not listed):
                return rest
    return words


def _puzzles(
    entries: list[_Entry], name: str, hive: Hive | None, order: DateOrder | None, bare: bool = False
) -> tuple[Puzzle, ...]:
    if not entries:
        raise FileError(f"{name} holds no puzzle", *_FORMS)
    puzzles = []
    for entry in entries:
        try:
            puzzle = _puzzle(entry, hive)
            puzzles.append(puzzle if bare and not puzzle.answers else checked(puzzle))
        except (HiveError, LimitError, OptionError) as error:
            raise prefixed(f"{name}, {entry.place}", error, FileError) from None
    written = [entry.fields.get("date") for entry in entries]
    dates = iter(parse_dates(filter(None, written), name=name, order=order))
    dated = zip(puzzles, written, strict=True)
    return merged(replace(puzzle, date=next(dates)) if day else puzzle for puzzle, day in dated)


def _puzzle(entry: _Entry, hive: Hive | None) -> Puzzle:
    fields = entry.fields
    center, outer = (parse_letters(fields.get(name, "")) for name in ("center", "outer"))
    if (letters := center_as_capital(fields.get("letters", ""))) or (center and outer):
        hive = parse_hive(letters or center + outer.replace(center, "", 1), center or None)
    elif hive is None and entry.unknown:
        keys = ", ".join(map(repr, entry.unknown))[:60]
        raise HiveError(f"A puzzle needs its letters, and {keys} is not understood", *_FORMS)
    elif hive is None:
        fix = "write them above the answers, center first"
        raise HiveError("A puzzle needs its letters", fix, "give `hive`")
    shortest = (fields.get("min_length") or "4").strip().removesuffix(".0")
    if not shortest.isdecimal() or len(shortest) > 9:
        raise HiveError(f"min_length must be a whole number, not {shortest[:40]!r}.")
    answers = _words(entry.answers, hive)
    answers += [w for w in _words(entry.pangrams, hive) if w not in _TICKS or hive.is_pangram(w)]
    for title, values in entry.unknown.items():
        words = set(split_words(lower(" ".join(values)))) - {*answers}
        fit = [word for word in words if len(word) > 3 and not word.strip(hive.letters)]
        if 2 * len(fit) > len(words) > bool(answers) and not re.search(_NOT_ANSWERS, title):
            raise HiveError(f"The words under {title[:40]!r} may be answers", *_FORMS)
    return Puzzle(hive.center or "", hive.outer, tuple(answers), None, int(shortest))


def _words(cells: list[str], hive: Hive) -> list[str]:
    text = lower("\n".join(cells))
    return plain_words(text, hive.letters) if text.strip(hive.letters + " \n") else text.split()
