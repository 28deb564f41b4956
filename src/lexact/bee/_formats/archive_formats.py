"""The formats of past puzzles. Each reader gives nothing for a text that is not its own."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from lexact._io.dates import looks_like_date
from lexact.bee._formats.found import parse_found, split_words
from lexact.bee._formats.table import find_table, key
from lexact.bee._game.rules import SIZES, Hive
from lexact.errors import FileError, LimitError
from lexact.words._builtin import TIERS, bee_tier

_FIELDS = {
    alias: aliases[0]
    for aliases in (
        ("date", "printdate", "day"),
        ("center", "centre", "centerletter", "centreletter", "middleletter", "requiredletter"),
        ("outer", "outerletters", "otherletters"),
        ("letters", "hive", "validletters"),
        (
            "answers",
            "answer",
            "words",
            "word",
            "wordlist",
            "answerlist",
            "validwords",
            "otherwords",
        ),
        ("pangrams", "pangram", "perfectpangrams", "perfectpangram", "nonpangrams"),
        ("minlength",),
    )
    for alias in aliases
}
_MAX_DEPTH = 100
_DATE = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\w{3,9} \d\d?, \d{4}"


@dataclass
class Entry:
    """Where a puzzle is in its file, and its parts as they were written."""

    place: str
    fields: dict[str, str] = field(default_factory=dict)
    answers: list[str] = field(default_factory=list)
    pangrams: list[str] = field(default_factory=list)

    def put(self, title: str, texts: list[str]) -> None:
        """Where two titles name one field, as `day` and `date` can, the proper name wins."""
        if (name := _field(title)) in ("answers", "pangrams"):
            getattr(self, name).extend(texts)
        elif name and (name == key(title) or name not in self.fields):
            self.fields[name] = " ".join(texts).strip()

    def has_hive(self) -> bool:
        return "letters" in self.fields or {"center", "outer"} <= self.fields.keys()


def _field(title: str) -> str | None:
    by_length = re.fullmatch(r"\d+letter(?:s|words)?", key(title))
    return "answers" if by_length else _FIELDS.get(key(title))


def from_json(text: str, name: str) -> list[Entry]:
    """Values one after another, or the `gameData` of the NYT's page, with puzzles at any depth."""
    decoder, gap = json.JSONDecoder(), re.compile(r"(?:[\s,;]+|(?:#|//).*)*+")
    page = re.search(r"gameData *= *()\{", text)
    if not (start := page or re.search(r"(?m)^[ \t]*()(?:\{|\[\s*[{\[\]])", text)):
        return []
    lost = -1 if page else text.find('"answers"', 0, start.start())  # a line without its brace
    position = text.rfind("\n", 0, lost) + 1 if lost >= 0 else start.start(1)
    entries: list[Entry] = []
    line, counted = 1, 0
    while (skipped := gap.match(text, position)) and (position := skipped.end()) < len(text):
        line, counted = line + text.count("\n", counted, position), position
        try:
            value, position = decoder.raw_decode(text, position)
            found = list(_in_json(value, f"line {line}", "", 0))
        except RecursionError:
            raise LimitError(f"{name} is nested past the limit of {_MAX_DEPTH} levels.") from None
        except ValueError as error:
            where = getattr(error, "lineno", line)
            cause = f"{name}, line {where if where > line + 1 else line}: this JSON is broken"
            raise FileError(f"{cause} or cut off. Mend it or take it out.") from None
        if value and not found:
            raise FileError(f"{name}, line {line}: this is not a puzzle, with letters and answers.")
        entries += found
        position = len(text) if page else position
    return entries


def _in_json(value: Any, place: str, title: str, depth: int) -> Iterator[Entry]:
    """An object that names letters or answers is a puzzle. Its own key may be its date."""
    if depth >= _MAX_DEPTH:
        raise RecursionError
    if isinstance(value, list):
        for number, item in enumerate(value, 1):
            yield from _in_json(item, f"puzzle {number}", "", depth + 1)
    elif isinstance(value, dict):
        inner = [(t, item) for t, item in value.items() if not _field(t)]
        found = [entry for t, item in inner for entry in _in_json(item, repr(t[:40]), t, depth + 1)]
        entry = Entry(place, {"date": title} if title and looks_like_date(title) else {})
        for title, item in value.items():
            entry.put(title, list(_texts(item, depth)) if _field(title) else [])
        if entry.has_hive():
            found = [entry, *filter(Entry.has_hive, found)]
        yield from found or ([entry] if entry.answers or "center" in entry.fields else [])


def _texts(value: Any, depth: int) -> Iterator[str]:
    """Words may come in groups, as objects with a `word`, or as the keys of their scores."""
    if depth >= _MAX_DEPTH:
        raise RecursionError
    if isinstance(value, dict):
        named = [item for title, item in value.items() if key(title) in ("word", "answer")]
        value = named or [item if isinstance(item, list) else t for t, item in value.items()]
    if not isinstance(value, list):
        yield "" if value is None or isinstance(value, bool) else str(value)
        return
    for item in value:
        yield from [item] if isinstance(item, str) else _texts(item, depth + 1)


def from_table(text: str, name: str) -> list[Entry]:
    """Rows of one date and hive make one puzzle, so a row may hold all its answers or just one."""

    def is_header(keys: list[str]) -> bool:
        fields = set(map(_field, keys)) - {None}
        return len(fields) > 1 and not fields.isdisjoint(("center", "letters"))

    keys, rows = find_table(text, name, is_header) or ([], iter(()))
    entries: dict[tuple[str, ...], Entry] = {}
    for line, row in rows:
        entry = Entry(f"line {line}")
        for column, title in enumerate(keys):  # unquoted answers spill past the last column
            entry.put(title, row[column:] if column == len(keys) - 1 else [row[column]])
        if (first := entries.setdefault(tuple(entry.fields.values()), entry)) is not entry:
            first.answers += entry.answers
            first.pangrams += entry.pangrams
    return list(entries.values())


def from_typing(text: str) -> list[Entry]:
    """A date if known, the letters, then answers. A date or a line of letters starts a new day."""
    entries: list[Entry] = []
    for number, line in enumerate(text.split("\n"), 1):
        for title, value in _typed_line(line, bool(entries) and entries[-1].has_hive()):
            if not entries or (entries[-1].answers and title not in ("answers", "pangrams")):
                entries.append(Entry(f"the day typed from line {number}"))
            entries[-1].put(title, [value])
    return entries


def answers_alone(text: str, name: str, hive: Hive) -> list[Entry]:
    """One day's answers. The hive's letters may stand above them, apart or as if one word."""
    words = list(parse_found(text, name=name, hive=hive))
    for count in range(1, len(hive.letters) + 1):
        heading, rest = "".join(words[:count]), words[count:]
        if sorted(heading) == [*hive.letters] and any(map(hive.is_pangram, rest)):
            listed = any(heading in bee_tier(tier) for tier in TIERS)
            if count > 1 or (heading[0] == hive.center and not listed):
                return [Entry("among the answers", answers=rest)]
    return [Entry("among the answers", answers=words)]


def hives_alone(text: str) -> list[Entry]:
    """Hives of one size, each with or without its date, a line each or set apart by commas."""
    entries: list[Entry] = []
    for line in re.split(r'\n|",|(?<=[^\W\d]{7})[,;](?= *[^\W\d]{7})', text):
        for title, value in _typed_line(line, False):
            if not entries or title in entries[-1].fields:
                entries.append(Entry(f"hive {len(entries) + 1}"))
            entries[-1].put(title, [value])
    hives = [entry.fields.get("letters", "").replace(" ", "") for entry in entries]
    sizes = {size for letters in hives[1:] for size in (len(letters), len(set(letters)))}
    return entries if len(sizes) == 1 and not any(entry.answers for entry in entries) else []


def _typed_line(line: str, has_hive: bool) -> list[tuple[str, str]]:
    line = re.sub(r"#(?!\d).*", "", line).strip()
    label, colon, value = line.partition(":")
    if not any(map(str.isalnum, line)):
        return []
    if looks_like_date(line):
        return [("date", line)]
    if (name := _field(label)) and (colon or not has_hive):
        return [(name, value)] if colon else []
    if dated := re.search(_DATE, line[:200]):
        rest = (line[: dated.start()] + line[dated.end() :]).strip(" \t,;:")
        return [("date", dated[0]), *_typed_line(re.sub(r"\d", "", rest), False)]
    words = split_words(label)
    letters = "".join(words).lower()
    could_be = letters.isalpha() and len(letters) in SIZES and len(words[0]) in (1, len(letters))
    if could_be and (len(words) == len(letters) or not has_hive):
        return [("letters", "".join(words)), *([("answers", value)] if value else [])]
    if has_hive:
        return [("answers", line)]
    if words and len(words[0]) == len(set(letters[:7])) == len(set(letters)) == 7:
        return [("letters", words[0]), ("answers", " ".join(words[1:]))]
    return []  # a title
