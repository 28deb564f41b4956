"""Telling from a sample of its lines how a word list is laid out, and where its words begin."""

import re
from collections import Counter
from itertools import pairwise
from typing import Literal, TypeAlias

from lexact._io.records import Header, Kind, filled_lines
from lexact.errors import WordListError
from lexact.words._list import MAX_WORDS, WORD_COLUMNS, WORD_NAMES

FIELDS = {
    "word": "word wordlist headword (?:answer|solution)(?:word)? wordle guesse? term lemma entry",
    "weight": "weight probability count frequency freq occurrence score",
    "number": r"\w*rank\w* rango? id index position no # length date year",
    "note": "definition meaning translation hint clue category type note pos",
}
Plan: TypeAlias = Literal["lines", "cells", "words", "first"]
"""An entry is each line, each cell between delimiters, each word, or the first cell of a line."""
Shape: TypeAlias = Literal["single", "counted", "defined", "delimited", "spaced"]

_QUOTES = "\"'“”‘’"
_TITLE_WORDS = frozenset({"word", "words", "wordlist", "list", "dictionary", "answers", "guesses"})
_PROSE = frozenset(
    {"a", "an", "the", "of", "to", "or", "and", "in", "that", "with", "for", "is", "as", "by"}
    | {"de", "la", "el", "le", "un", "una", "une", "que", "der", "die", "das", "ein", "eine"}
)
_DAY_LABEL = (
    r"(?i)\W*(?:\d\w* )?(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\.? (?:\d\w*,? )?"
    r"\d{4}|(?:mon|tue|wed|thu|fri|sat|sun)\w*,? (?:\w+ )?\d|(?:wordle|day|puzzle) #?\d).*[a-z]{3}"
)
_NUMBER = r"[-+]?[.,]?\d[\d.,'’]*(?:[eE][-+]?\d+)?%?"
_A_VALUE = r"(?i)\d|\b(?:n/?an?|inf|null|none)\b"
_MARK = r"[^:=(\[,;|\t]+?(?::|\s[-–—=]\s|[–—=]|\s[(\[])\s*\S"


def word_kind(weight: str | None, alphabet: str) -> Kind:
    """`weight` may name the column of weights."""
    kind = Kind(
        "word", MAX_WORDS, FIELDS, is_header=lambda h: _is_header(h, kind, weight), symbols=alphabet
    )
    return kind


def sample(text: str) -> list[str]:
    """Lines from all through the text, in order."""
    if len(text) <= 20_000:
        return [line[:2_000] for line in filled_lines(text) if _tokens(line)]
    runs = (text[start : start + 2_500] for start in range(0, len(text), len(text) // 8))
    lines = [line for run in runs for line in filled_lines(run)[1:-1][:40] if _tokens(line)]
    return lines or [text.lstrip()[:2_000].replace("\n", " ")]


def _tokens(line: str) -> list[str]:
    return [bare for token in re.split(r"[\s;,|]+", line) if (bare := token.strip(_QUOTES))]


def _is_number(text: str) -> bool:
    return re.fullmatch(_NUMBER, text) is not None


def _cells(line: str) -> list[str]:
    return [bare for cell in re.split(r"[\t;,|]|  +", line) if (bare := cell.strip(_QUOTES + " "))]


def _shape(line: str) -> Shape:
    parts = _tokens(line)
    if len(parts) > 1 and (_is_number(parts[0].rstrip("):")) or parts[0] in "-*•"):
        return "counted"
    if len(parts) == 2 and re.fullmatch(r"\d+[-/]\d+[-/]\d+:?", parts[0]):
        return "counted"
    if re.match(_MARK, line):
        return "defined"
    if len(parts) < 2:
        return "single"
    if _is_number(parts[1]):
        return "counted"
    return "delimited" if len(_cells(line)) > 1 else "spaced"


def _ascending(words: list[str]) -> bool:
    """In alphabetical order, give or take the odd accent or apostrophe."""
    falls = sum(a.lower() > b.lower() and a > b for a, b in pairwise(words))
    return falls <= len(words) // 20


def _case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()


def count_titles(lines: list[str]) -> int:
    """How many of the first three lines are a title."""
    titles = 0
    while titles < min(3, len(lines) - 1) and _is_title(lines[titles], lines[titles + 1 :]):
        titles += 1
    return titles


def _is_header(header: Header, kind: Kind, weight: str | None) -> bool:
    """A row of a word list may well hold words such as `word` and `count`."""
    names, delimiter, above, body = header
    named = [name.lower().strip(":") for name in names if name]
    if len(above) > 5 or any(map(_is_number, names)):
        return False
    if len(named) == 1:
        # `word` above a list is its header, unless the list goes on from it in order.
        word, after = named[0], [word.lower() for row in body for word in _tokens(row)[:1]]
        lone = word in WORD_COLUMNS and not _ascending([word, *after][:19])
        lone = lone or (word in WORD_NAMES and _stands_apart(word, after))
        return lone and count_titles([*above, word, *body]) >= len(above)
    if names[0] == "#" and (delimiter != " " or "word" in kind.columns(*named)):
        return delimiter != " " or len(names) == len(_tokens(body[0] if body else ""))
    if "word" not in kind.columns(*named) and weight not in named:
        # In any language, names stand above a word and its numbers.
        rows = [row.split(delimiter) for row in body[:5] if delimiter != " "]
        fits = all(len(row) == len(names) and _is_number(row[-1].strip('" ')) for row in rows)
        return bool(fits and rows[1:] and all(names)) and not re.search(
            _A_VALUE, " ".join([*names, rows[0][0] * (names[0] != "#")])
        )
    known = sum(name == weight or bool(kind.columns(name).keys() - {"word"}) for name in named)
    if delimiter == " " or not body:
        return known == len(named) - 1
    numbered = all(re.search(r"\d", row) for row in body[:5])
    words = named + [word for row in body for word in _tokens(row)]
    counts_nothing = "weight" in kind.columns(*named) and all(map(str.isalpha, words))
    plain = counts_nothing or len(set(map(len, words))) == 1  # only a row of words
    return numbered or (4 * known >= len(named) and not plain)


def _stands_apart(word: str, after: list[str]) -> bool:
    """`answer` may be a word, but not above words of one other length, or out of their order."""
    lengths = set(map(len, after))
    if len(after) > 1 and len(lengths) == 1 and len(word) not in lengths:
        return True
    return len(after) > 5 and _ascending(after[:19]) and word > after[0]


def _is_title(line: str, body: list[str]) -> bool:
    words, shape = _tokens(line), _shape(line)
    if line.endswith(":") or not any(map(str.isalnum, line)):  # a label, or a rule under a title
        return True
    if shape == "single":
        return line.lower() in ("dictionary", "wordlist") and not line.islower()
    usual = Counter(map(_shape, body[:20])).most_common(1)[0][0]
    if shape == usual != "spaced" or len(words) > 15:
        return False
    if not _TITLE_WORDS.isdisjoint(word.lower() for word in words) and shape != usual:
        return shape != "delimited" or not line.islower()
    following = [_tokens(row) for row in body[:50]]
    if shape != "spaced" or _ascending([word.lower() for word in words + following[0][:1]]):
        return False
    if _case(words[0]) not in {_case(row[0]) for row in following[len(body) > 2 :] if row}:
        return True
    return words[-1].lower() in _TITLE_WORDS and len(words) != len(following[0])


def choose_plan(text: str, name: str) -> Plan:
    """Raises WordListError if the lines are dated, or could as well be definitions as words."""
    lines = sample(text)
    if 2 * sum(bool(re.match(_DAY_LABEL, line)) for line in lines) > len(lines):
        cause = f"{name} has lines such as {lines[-1][:40]!r}, which start with a day, not a word"
        raise WordListError(cause, "keep only the words", 'give `layout="words"` to take them all')
    count = Counter(map(_shape, lines))
    several = len(lines) - count["single"]
    if not several:
        return "cells"
    rows = [_tokens(line) for line in lines]
    numbered = len(rows) > 1 and all(_is_number(row[-1]) for row in rows if row)
    if numbered or 2 * (count["counted"] + count["defined"]) >= several:
        return "first"
    cells = [_cells(line) for line in lines]
    if count["delimited"] >= count["spaced"]:
        later = [row[1:] for row in cells if len(row) > 1]
        wordy = sum(2 * sum(" " in cell for cell in row) >= len(row) for row in later)
        if len(lines) > 1 and (2 * wordy >= len(later) or _has_label_column(cells)):
            return "first"
        if 2 * several < len(lines) or _is_run(cells, spaced=False):
            return "cells"
    elif 2 * several <= len(lines) and len(lines) > 2:
        return "cells"  # one word a line, and the odd phrase
    elif len(lines) > 1 and _is_prose(rows):
        return "first"
    elif _is_run(rows, spaced=True):
        return "words"
    example = next(line[:40] for line in lines if _shape(line) != "single")
    cause = f"{name} has lines such as {example!r}, which could be several words or a word"
    raise WordListError(f"{cause} and its definition", 'give `layout="words"`', '`layout="first"`')


def _has_label_column(rows: list[list[str]]) -> bool:
    """A column of numbers, or of a few labels such as noun and verb, makes the rows a table."""
    distinct = set(map(tuple, rows))
    columns = list(zip(*distinct, strict=False))
    return any(
        all(map(_is_number, column)) or 3 * len(set(column)) <= len(set(columns[0]))
        for column in columns[1:]
    )


def _is_prose(rows: list[list[str]]) -> bool:
    """Definitions repeat their little words, end in stops, or follow a word in capitals."""
    rows = [row for row in rows if len(row) > 1]
    if _ascending([word for row in rows for word in row]):
        return False
    later = [word.lower() for row in rows for word in row[1:]]
    little = [word for word in later if word in _PROSE]
    by_frequency = rows[0][0].lower() in _PROSE and len(set(little)) == len(little)
    telling = 12 * len(little) >= len(later) and not by_frequency
    signs = sum(
        (telling and not _PROSE.isdisjoint(word.lower() for word in row[1:]))
        or row[-1].endswith((".", "]", ")"))
        or (row[0].isupper() and not row[1].isupper())
        for row in rows
    )
    return signs >= max(2, len(rows) / 2)


def _is_run(rows: list[list[str]], *, spaced: bool) -> bool:
    """Whether the rows are one list of words, broken into lines."""
    words = [word for row in rows for word in row]
    if len(rows) == 1 or _ascending(words) or len(set(map(len, words))) == 1:
        return True
    widths = [len(row) for row in rows]
    if max(widths) < 3:
        return False
    firsts, lasts = [row[0] for row in rows], [row[-1] for row in rows]
    if len(rows) > 4 and _ascending(firsts) and not _ascending(lasts):  # sorted by headword
        return False
    if not spaced:
        return True
    most = Counter(words).most_common(1)[0][1]
    even = len(set(widths[:-1])) == 1 and widths[-1] <= widths[0]
    return most <= max(2, len(rows) // 20) and (even or len(words) >= 5 * len(rows))
