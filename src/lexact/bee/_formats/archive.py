"""Past puzzles with their answers: records with named fields, or days as people type them."""

import datetime
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from lexact._io.dates import DateOrder, find_date, looks_like_date, parse_dates
from lexact._io.files import Source, decode, read_text, source_name
from lexact._io.records import VALID, Kind, Record, read_table, texts
from lexact.bee._formats.found import NO, REJECTED, TITLE, plain_words, word_lines
from lexact.bee._formats.typed import split_words
from lexact.bee._game.puzzles import Puzzle, checked, merged
from lexact.bee._game.rules import SIZES, Hive, center_as_capital, parse_hive, parse_letters
from lexact.errors import FileError, HiveError, LimitError, OptionError, prefixed
from lexact.words._builtin import TIERS, bee_tier
from lexact.words._case import lower

_FIELDS = {
    "date": "date printdate day",
    "center": "(?:cent(?:er|re|ral)|middle|required|key|main|mandatory)(?:letter)?",
    "outer": "(?:outer|other|outside|optional)(?:letter)?",
    "letters": "letters hive (?:valid|all)letters",
    "answers": r"(?:valid|other|all|accepted)?(?:answer|word|solution)(?:list)? \d+letter(?:word)?",
    "pangrams": "(?:perfect|non)?pangram",
    "min_length": "minlength",
}
_SINGLE = ("date", "center", "outer", "letters", "min_length")
_NOT_ANSWERS = r"(?i)reject|refuse|invalid|exclude|disallow|not|miss|found|guess|yesterday"
_TICKS = ("yes", "no", "true", "false", "x", "y", "n", "none")
"""What a table with a row for each word may have in its column of pangrams."""
_FORMS = (
    'give lines such as {"date": ..., "center": ..., "outer": ..., "answers": [...]}',
    "a table with those columns",
    "a day's letters and then its answers",
)
_KIND = Kind("puzzle", 500_000, _FIELDS, frozenset({"answers", "center", "letters"}))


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
    days, lines = _read(text, name)
    if hive and not days:
        days = [Record(_KIND, "among the answers", ("answers",), [_alone(text, name, hive)])]
    puzzles = _puzzles(days or _typed(lines, name), name, hive, date_order)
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
    days, lines = _read(text, name)
    return _puzzles(days or _hives(lines) or _typed(lines, name), name, None, date_order, bare=True)


def _read(text: str, name: str) -> tuple[list[Record], list[tuple[str, str]]]:
    """The records whose fields have titles, or else the lines with their places."""
    if page := re.search(r"gameData *= *(?=\{)", text):  # the NYT's, among its other scripts
        text = text[page.end() :]
        _KIND.check_count(text.count("{") + text.count("["), name)
        with suppress(ValueError, RecursionError):
            text = text[: json.JSONDecoder().raw_decode(text)[1]]
    records = read_table(text, name, _KIND).records()
    days, others = ([r for r in records if r.is_whole == whole] for whole in (True, False))
    for r in others:
        if days or r.titles or not r.cells or not all(map(_field_of, r.keys)):
            keys = ", ".join((*r.keys[-1:], *r.titles))[:60]
            what = f"this, with the keys {keys!r}," if keys else "this"
            raise FileError(f"{name}, {r.place}: {what} is not a puzzle", *_FORMS)
    lines = [(r.place, " ".join([*r.keys, *texts([*r.cells])])) for r in others]
    for place, line in lines:
        if ":" in line and (label := re.search(REJECTED, line)):
            raise FileError(f"{name}, {place}: {label[0]!r} marks non-answers", "delete them")
    return days, [line for line in lines if line[1]]


def _field_of(key: str) -> str:
    """The field that a key of an object is, by its value."""
    return "date" if looks_like_date(key) else "letters" * (len(set(key.lower())) == len(key) == 7)


def _typed(lines: list[tuple[str, str]], name: str) -> list[Record]:
    """A date if known, the letters, then answers. A date or a line of letters starts a new day."""
    days: list[tuple[str, dict[str, list[str]]]] = []
    day: dict[str, list[str]] = {}
    for place, line in lines:
        parts = _typed_line(line, "letters" in day or {"center", "outer"} <= day.keys())
        unknown = parts[-1:] == [("", line)] and not re.search(TITLE, line.lower())
        if unknown and (days or parts[1:] or len(lines) == 1):
            raise FileError(f"{name}, {place}: {line[:40]!r} is not a puzzle", *_FORMS)
        for title, value in (part for part in parts if part[0]):
            listed = title in ("answers", "pangrams")
            # What looked like letters above the first day was its title, and is replaced.
            again = title != "date" and title in [*day][len(days) == 1 :]
            if not days or (not listed and ("answers" in day or again)):
                days.append((f"the day typed from {place}", day := {}))
            day[title] = day.get(title, []) if listed else []
            day[title].append(value)
    return [Record(_KIND, place, (*day,), [*day.values()]) for place, day in days]


def _typed_line(line: str, has_hive: bool) -> list[tuple[str, str]]:
    """Each field in a line with its text. What is not understood has no name."""
    label, colon, value = re.sub(r"#(?!\d).*", "", line).strip().partition(":")
    if (names := _KIND.columns(label)) and (colon or not has_hive):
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


def _hives(lines: list[tuple[str, str]]) -> list[Record]:
    """Hives of one size, each with or without its date, a line each or set apart by commas."""
    days: list[dict[str, str]] = []
    for part in re.split(
        r"\n|(?<=[^\W\d]{7})[,; ]+(?=[^\W\d]{7}\b)", "\n".join(x for _, x in lines)
    ):
        for title, value in (pair for pair in _typed_line(part, False) if pair[0]):
            days += [{}] * (not days or title in days[-1])
            days[-1][title] = value
    hives = [day.get("letters", "").replace(" ", "") for day in days[1:]]
    if len({*map(len, hives), *map(len, map(set, hives))}) != 1 or any(
        "answers" in d for d in days
    ):
        return []
    return [Record(_KIND, f"hive {n}", (*d,), [*d.values()]) for n, d in enumerate(days, 1)]


def _alone(text: str, name: str, hive: Hive) -> list[str]:
    """One day's answers. The hive's letters may stand above them, apart or as if one word."""
    lines = word_lines(text, name, hive.letters, only_ticked=False)
    words = plain_words(lower(lines), hive.letters)
    for count in range(1, len(hive.letters) + 1):
        heading, rest = "".join(words[:count]), words[count:]
        if sorted(heading) == [*hive.letters] and any(map(hive.is_pangram, rest)):
            listed = any(heading in bee_tier(tier) for tier in TIERS)
            if count > 1 or (heading[0] == hive.center and not listed):
                return rest
    return words


def _puzzles(
    days: list[Record], name: str, hive: Hive | None, order: DateOrder | None, bare: bool = False
) -> tuple[Puzzle, ...]:
    """Records of one date and hive make one puzzle, so a row may hold all its answers or one."""
    if not days:
        raise FileError(f"{name} holds no puzzle", *_FORMS)
    parts: dict[tuple[str, ...], list[Record]] = {}
    for day in days:
        parts.setdefault(tuple(_field(day, field) for field in _SINGLE), []).append(day)
    puzzles = []
    for fields, records in parts.items():
        try:
            puzzle = _puzzle(fields, records, hive)
            puzzles.append(puzzle if bare and not puzzle.answers else checked(puzzle))
        except (HiveError, LimitError, OptionError) as error:
            raise prefixed(f"{name}, {records[-1].place}", error, FileError) from None
    dates = iter(parse_dates((day for day, *_ in parts if day), name=name, order=order))
    dated = zip(puzzles, parts, strict=True)
    return merged(replace(one, date=next(dates)) if day else one for one, (day, *_) in dated)


def _field(day: Record, field: str) -> str:
    """A field that has no title is known by its value: as a key, or a lone letter as the center."""
    if columns := day.columns.get(field):
        return " ".join(texts(day.cells[columns[0]])).strip()
    if field == "center":
        return "".join(
            v[0]
            for v in day.unknown().values()
            if len(v) == len("".join(v)) == 1 and v[0].isalpha()
        )
    keys = day.keys if field == "date" or "outer" not in day.columns else ()
    return next((key for key in keys if _field_of(key) == field), "")


def _puzzle(fields: tuple[str, ...], records: list[Record], hive: Hive | None) -> Puzzle:
    center, outer = map(parse_letters, fields[1:3])
    unknown = records[0].unknown()
    if (letters := fields[3]) or (center and outer):
        hive = parse_hive(letters or center + outer.replace(center, "", 1), center or None)
    elif hive is None:
        keys = f", and {str([*unknown])[1:-1][:60]} is not understood" * bool(unknown)
        fix = "write them above the answers, center first"
        raise HiveError(f"A puzzle needs its letters{keys}", fix, "give `hive`")
    shortest = fields[4].removesuffix(".0") or "4"
    if not shortest.isdecimal() or len(shortest) > 9:
        raise HiveError(f"min_length must be a whole number, not {shortest[:40]!r}.")
    for title in (t for t in unknown if re.fullmatch(VALID, t)):
        records = [r for r in records if not re.fullmatch(NO, "".join(r.unknown().get(title, "")))]
    cells = [text for record in records for text in (*record.get("answers"), *_spilled(record))]
    pangrams = _words([text for record in records for text in record.get("pangrams")], hive)
    answers = _words(texts(cells), hive) + [
        w for w in pangrams if w not in _TICKS or hive.is_pangram(w)
    ]
    for title, values in unknown.items():
        words = set(split_words(lower(" ".join(values)))) - {*answers}
        fit = [word for word in words if len(word) > 3 and not word.strip(hive.letters)]
        if 2 * len(fit) > len(words) > bool(answers) and not re.search(_NOT_ANSWERS, title):
            raise HiveError(f"The words under {title[:40]!r} may be answers", *_FORMS)
    return Puzzle(hive.center or "", hive.outer, tuple(answers), None, int(shortest))


def _spilled(record: Record) -> Sequence[str]:
    """Answers with a cell each run past the last title. A spreadsheet pads those with blanks."""
    end = max(record.columns.get("answers", [0])) + 1
    return record.cells[len(record.titles) if any(record.titles[end:]) else end :]


def _words(cells: list[str], hive: Hive) -> list[str]:
    text = lower("\n".join(cells))
    return plain_words(text, hive.letters) if text.strip(hive.letters + " \n") else text.split()
