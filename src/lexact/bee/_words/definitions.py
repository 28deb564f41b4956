"""Definitions and clues from WordNet, as scripts/build_definitions.py writes them.

The file has a line for each word, in order, with six fields: the word; its form and its stem, if it
is inflected; its definition; and the form and the text of its clue, which may be of another sense.
"""

from bisect import bisect_left
from functools import cache

from lexact.words._builtin import data_path

FILE = "bee/definitions.tsv.gz"
SAME = "="
"""Stands for a clue that is the definition."""
FORMS = {
    "": "",
    "s": "plural",
    "z": "-s form",
    "d": "past form",
    "g": "-ing form",
    "r": "comparative",
    "t": "superlative",
    "u": "opposite",
    "a": "re- form",
    "l": "adverb",
    "b": "-able form",
}


def definition(word: str) -> str | None:
    _, form, stem, text, _, _ = _fields(word)
    return f"({FORMS[form]} of {stem}) {text}" if form else text or None


def clue(word: str) -> str | None:
    """A short definition that holds neither the word nor a form of it."""
    _, _, _, defined, form, text = _fields(word)
    text = defined if text == SAME else text
    return f"({FORMS[form]}) {text}" if form else text or None


def _fields(word: str) -> list[str]:
    lines, start = _lines(), f"{word}\t"
    at = bisect_left(lines, start)
    return lines[at].split("\t") if at < len(lines) and lines[at].startswith(start) else [""] * 6


@cache
def _lines() -> list[str]:
    import gzip

    with gzip.open(data_path(FILE), "rt", encoding="utf-8") as file:
        return file.read().split("\n")
