"""The words that a player has found: a table with a column of them, or plain words."""

import re
from collections.abc import Iterable

from lexact._io.files import Source, decode, read_text, source_name
from lexact.bee._formats.table import find_table, key
from lexact.bee._game.rules import Hive, parse_hive, spelled
from lexact.errors import FileError, LimitError
from lexact.words._list import WordList
from lexact.words._spelling import base_letters

_MAX_FOUND = 1_000_000
_TRIMMED = "\"'“”‘’«»`*_.:!?•·✓✔-–—()[]{}#0123456789\u200b"
_ASIDES = r"you have found \d+ words?|#(?!\d).*|\((?:perfect )?pangram\)"
_TITLE = r"\b(?:word|answer|pangram|found|perfect|spelling|bee|list|export(?:ed)?|report|sep)s?\b"
_COLUMNS = ("word", "words", "answer", "answers", "found")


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
    text = decode(data, name=name).strip()
    if sum(map(text.count, "\n\t ,;|")) > _MAX_FOUND:
        raise LimitError(f"{name} holds more than the limit of {_MAX_FOUND:,} found words.")
    if text.startswith(("{", "[")) and '":' in text:
        raise FileError(f"{name} holds JSON objects. Give the words alone, or an array of them.")
    text = re.sub(r"(?i)\\u(?!d[89a-f])([0-9a-f]{4})", lambda code: chr(int(code[1], 16)), text)
    letters = "" if hive is None else parse_hive(hive, words=words).letters
    column = _from_table(text, name, letters)
    return tuple(plain_words(spelled(text if column is None else column, words), letters))


def _from_table(text: str, name: str, letters: str) -> str | None:
    def is_header(keys: list[str]) -> bool:
        return "\n" in text and any(k in _COLUMNS for k in keys) and _is_foreign(keys, letters)

    if not (table := find_table(text, name, is_header)):
        return None
    keys, rows = table
    column = next(keys.index(title) for title in _COLUMNS if title in keys)
    tick = keys.index("found") if "found" in keys else column
    found = [row for _, row in rows if row[tick].lower() not in ("", "false", "no", "0")]
    if found and _is_total(found, column):
        found.pop()
    return "\n".join(row[column] for row in found)


def _is_total(rows: list[list[str]], column: int) -> bool:
    """Whether the last row sums the others. The answer "total" has 5 points and its row number."""
    if key(rows[-1][column]) not in ("total", "totals", "sum"):
        return False
    numbers = ([int(c) if re.fullmatch(r"\d{1,9}", c) else 0 for c in row] for row in rows)
    columns = zip(*numbers, strict=False)
    return any(sum(above) == last > max(5, len(rows)) for *above, last in columns)


def plain_words(text: str, letters: str) -> list[str]:
    """The words of lower-case lines, without comments, titles and labels such as "Pangram:"."""
    found: list[str] = []
    for line in re.sub(_ASIDES, "", text).splitlines():
        *labels, rest = re.split(r":(?! *\d)", line)
        entries = split_words(rest, letters)
        titled = not labels and re.search(rf"{_TITLE}|\d{{4}}|^sheet\d*$", rest)
        if titled and _is_foreign(entries, letters) and (letters or len(entries) > 1):
            labels, entries = [rest], []
        for word in split_words(" ".join(labels), letters):
            if len(word) > 3 and not _is_foreign([word], letters) and not re.match(_TITLE, word):
                found.append(word)
        found += entries
    return found


def _is_foreign(entries: list[str], letters: str) -> bool:
    return any(base_letters(entry).strip(letters) for entry in entries)


def split_words(text: str, letters: str = "") -> list[str]:
    """Without quotes, bullets and numbers, unless those are among the `letters`."""
    trimmed = _TRIMMED.translate(dict.fromkeys(map(ord, letters)))
    entries = (entry.strip(trimmed) for entry in re.split(r"[\s,;|]+", text))
    return [entry for entry in entries if any(c.isalpha() or c in letters for c in entry)]


def typed_words(entries: Iterable[str], words: WordList | None) -> list[str]:
    """An argument's words as the list spells them. One text may hold several."""
    if isinstance(entries, str):
        entries = split_words(entries, "" if words is None else words.alphabet)
    return [word for entry in entries if (word := spelled(entry, words))]
