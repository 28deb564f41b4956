"""The words that a player has found: a table with a column of them, or plain words."""

import re

from lexact._io.files import Source, decode, read_text, source_name
from lexact._io.records import Header, Kind, Record, read_table, texts
from lexact.bee._formats.typed import split_words
from lexact.bee._game.rules import Hive, parse_hive, spelled
from lexact.errors import FileError
from lexact.words._list import WordList
from lexact.words._spelling import base_letters

MAX_FOUND = 100_000

_ASIDES = (
    r"you have found \d+ words?|(?<!\S)#(?!\d).*|\((?:perfect )?pangram\)|(?<!\S)\[x\](?= \w\w)"
)
TITLE = r"\b(?:word|answer|pangram|found|perfect|spelling|bee|list|export(?:ed)?|report|sep)s?\b"
_MISSED = r"(?i)not \w+|miss(?:ed|ing)|rejected|[✗✘❌☐]"
NO = rf"{_MISSED}|false|falsch|faux|falso|no?|non|nein|0(?:\.0)?|[-–—]"
"""What a column of ticks may have for no."""
_LABEL = r"(?: words?)?:(?! *\d)"
REJECTED = rf"(?i)\b(?:not (?:accepted|allowed|valid)|rejected|refused|invalid|disallowed){_LABEL}"
_NOT_FOUND = rf"{REJECTED}|\b(?:not found|missed|missing){_LABEL}|\[ \]|[✗✘❌☐]"
_FIELDS = {
    "word": "foundword word answer found guessed",
    "tick": "found guessed",
    "status": "status",
}


def read_found(
    source: Source,
    *,
    hive: Hive | str | None = None,
    words: WordList | None = None,
    encoding: str | None = None,
) -> tuple[str, ...]:
    """Read found words from a file, or from standard input if `source` is `-`."""
    text = read_text(source, what="found words", encoding=encoding)
    return parse_found(text, name=source_name(source), hive=hive, words=words)


def parse_found(
    data: str | bytes,
    *,
    name: str = "the found words",
    hive: Hive | str | None = None,
    words: WordList | None = None,
) -> tuple[str, ...]:
    """Found words as the list `words` spells them, in order and with repeats.

    Titles and labels are dropped. `hive` tells one such as "word" from an answer; without it a
    lone word is always kept. What else is no answer stays, to be refused by name.
    """
    letters = "" if hive is None else parse_hive(hive, words=words).letters
    lines = word_lines(decode(data, name=name), name, letters, only_ticked=True)
    if mark := re.search(_NOT_FOUND, lines):
        raise FileError(f"{name} marks words with {mark[0]!r}", "keep only those that you found")
    return tuple(plain_words(spelled(lines, words), letters))


def word_lines(text: str, name: str, letters: str, *, only_ticked: bool) -> str:
    """A file's lines, or its column of words."""

    def is_header(header: Header) -> bool:
        is_table = (
            header.delimiter != " " and header.below and "word" in kind.columns(*header.titles)
        )
        return bool(is_table) and _is_foreign([*map(str.lower, header.titles)], letters)

    kind = Kind("found word", MAX_FOUND, _FIELDS, is_header=is_header)
    table = read_table(text, name, kind)
    records = [record for record in table.records() if not only_ticked or _is_ticked(record)]
    if table.header and records and _is_total(records):
        records.pop()
    lines = "\n".join(line for record in records for line in _lines(record))
    kind.check_count(len(re.split(r"[\s,;|]+", lines, maxsplit=MAX_FOUND)), name)
    return lines.encode(errors="replace").decode()  # JSON can hold half a character


def _is_ticked(record: Record) -> bool:
    """Under the title `found` there may be ticks, or the words themselves."""
    columns = [i for i in record.columns.get("tick", ()) if i != record.columns["word"][0]]
    ticks = texts([record.cells[i] for i in columns if not isinstance(record.cells[i], list)])
    missed = re.fullmatch(_MISSED, "".join(record.get("status")))
    return not missed and all(tick and not re.fullmatch(NO, tick) for tick in ticks)


def _lines(record: Record) -> list[str]:
    """Of a saved game's `found` and `answers`, the first are the player's."""
    arrays = [i for i in record.columns.get("tick", ()) if isinstance(record.cells[i], list)]
    if record.is_whole:
        return texts(record.cells[arrays[0]]) if arrays else record.best("word")
    if record.keys and record.cells and not isinstance(record.cells[0], str | list):
        return [record.keys[-1]] * (record.cells[0] != 0)  # the key of a score or a tick
    return texts([*record.cells])


def _is_total(records: list[Record]) -> bool:
    """Whether the last row sums the others. The answer "total" has 5 points and its row number."""
    if records[-1].get("word")[0].lower().strip(":") not in ("total", "totals", "sum"):
        return False
    numbers = ([int(c) if re.fullmatch(r"\d{1,9}", c) else 0 for c in r.cells] for r in records)
    columns = zip(*numbers, strict=False)
    return any(sum(above) == last > max(5, len(records)) for *above, last in columns)


def plain_words(text: str, letters: str) -> list[str]:
    """The words of lower-case lines, without comments, titles and labels such as "Pangram:"."""
    found: list[str] = []
    for line in re.sub(_ASIDES, "", text).splitlines():
        *labels, rest = re.split(r":(?! *\d)", line)
        entries = split_words(rest, letters)
        titled = not labels and re.search(rf"{TITLE}|\d{{4}}|^sheet\d*$", rest)
        if titled and _is_foreign(entries, letters) and (letters or len(entries) > 1):
            labels, entries = [rest], []
        for word in split_words(" ".join(labels), letters):
            if len(word) > 3 and not _is_foreign([word], letters) and not re.match(TITLE, word):
                found.append(word)
        found += entries
    return found


def _is_foreign(entries: list[str], letters: str) -> bool:
    return any(base_letters(entry).strip(letters) for entry in entries)
