"""Reading the words that a player has found."""

import re

from lexact._files import Source, decode, read_text, source_name
from lexact.bee._rules import Hive, parse_hive
from lexact.errors import FileError, LimitError
from lexact.words._case import lower

_MAX_FOUND = 1_000_000
_SEPARATORS = r"[\s,;|]+"
_TRIMMED = "\"'“”‘’«»`*_.:!?•·✓✔-–—()[]{}0123456789\u200b"
_JSON_ESCAPE = r"\\u(?!d[89a-f])([0-9a-f]{4})"
_TITLE = r"\b(?:words?|found|answers?|bee|list|export(?:ed)?|report|sheet\d*)\b|\d{4}|:$|^sep=.$"
_WORD_COLUMNS = ("word", "words", "found", "answer", "answers")


def read_found(source: Source, *, hive: Hive | str | None = None) -> tuple[str, ...]:
    """Read found words from a file, or from standard input if `source` is `-`."""
    return parse_found(read_text(source, what="found words"), name=source_name(source), hive=hive)


def parse_found(
    data: str | bytes, *, name: str = "the found words", hive: Hive | str | None = None
) -> tuple[str, ...]:
    """Found words in lower case, in order and with repeats, however they are set apart.

    A title or header is dropped. `hive` tells a header such as "word" from an answer; without it
    a lone word is always kept.
    """
    text = lower(decode(data, name=name)).strip()
    if sum(map(text.count, "\n\t ,;|")) > _MAX_FOUND:
        raise LimitError(f"{name} holds more than the limit of {_MAX_FOUND:,} found words.")
    if text.startswith(("{", "[")) and ":" in text:
        raise FileError(f"{name} holds JSON objects. Give the words alone, or an array of them.")
    text = lower(re.sub(_JSON_ESCAPE, lambda code: chr(int(code[1], 16)), text))
    text = re.sub(r"you have found \d+ words?|#.*|\((?:perfect )?pangram\)", "", text)
    lines = [line.strip() for line in text.splitlines() if split_words(line)]
    letters = None if hive is None else parse_hive(hive).letters
    while len(lines) > 1 and _is_title(lines[0], letters):
        header = lines.pop(0)
        if (column := _column(header, lines)) is not None:
            lines = column
            break
    return tuple(word for line in lines for word in split_words(line))


def split_words(text: str) -> list[str]:
    """Without quotes, bullets and numbers. What else is no word stays, to be refused by name."""
    entries = (entry.strip(_TRIMMED) for entry in re.split(_SEPARATORS, text))
    return [entry for entry in entries if any(map(str.isalpha, entry))]


def _is_title(line: str, letters: str | None) -> bool:
    words = split_words(line)
    if len(words) > 12 or not re.search(_TITLE, line):
        return False
    if letters is None:
        return len(words) > 1
    return sum(bool(word.strip(letters)) for word in words) * 2 >= len(words)


def _column(header: str, lines: list[str]) -> list[str] | None:
    """The words' column, if the header is that of a table."""
    for separator in "\t;,|":
        titles = [title.strip(" \"'") for title in header.split(separator)]
        named = [titles.index(title) for title in _WORD_COLUMNS if title in titles]
        if len(titles) > 1 and named and all(separator in line for line in lines):
            return ["".join(line.split(separator)[named[0] : named[0] + 1]) for line in lines]
    return None
