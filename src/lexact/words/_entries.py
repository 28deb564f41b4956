"""Taking the entries out of a word list's text, whatever its layout."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from lexact.errors import WordListError
from lexact.words._layout import (
    DELIMITERS,
    OTHER_WORD_COLUMNS,
    QUOTES,
    WEIGHT_COLUMNS,
    WORD_COLUMNS,
    Heading,
    Plan,
    choose_plan,
    find_heading,
    tokens,
)
from lexact.words._list import MAX_WORDS, Layout, blocks, check_count

_PADDING = " \t\xa0\u2007\u202f\u3000\f\v"
_INVISIBLE = "\u200b\u2060\xad"
_LEAD = r"(?m)^[ \t,;|]*+(?:\d+[.)] +|[\"']?(\d[\d.,]*?)[\"':]?[ \t,;|]++|[-*•] +)?"
_FIRST_CELL = _LEAD + r"((?:[^\n\t,;|:=–—(\[ ]+| (?![-\d ]))*)(.*)"
_FIRST_WORD = _LEAD + r"([^\s,;|:=–—]*+)(.*)"


@dataclass(frozen=True)
class Entries:
    """`text` holds one entry a line, as it was written. `numbers`, if asked for, holds the text
    after each, where its weight should be. `left_out` is for the notice."""

    text: str
    numbers: list[str] | None = None
    left_out: tuple[str, ...] = ()


def find_entries(text: str, name: str, layout: Layout | None, weighted: bool) -> Entries:
    text = _tidy(text)
    if text[:1] in ("[", "{") and layout != "lines":
        if entries := _from_json(text, name, weighted):
            return entries
        text = text[1:-1].strip()
    heading = Heading() if layout == "lines" else find_heading(_lines(text[:20_000])[:60])
    title = None
    for _ in range(heading.lines):
        line, _, text = re.sub(r"\A[\s,;|\"]*\n", "", text).partition("\n")
        title = title or line.strip(DELIMITERS + " ")
    if text.count("\n") >= MAX_WORDS:  # refuse before the slower work on each line
        count = 0
        for block in blocks(text):
            count += sum(map(bool, map(str.strip, block.split("\n"))))
            check_count(count, name)
    if layout == "first":
        entries = _from_starts(text, _FIRST_WORD, name, weighted)
    elif heading.columns and layout is None:
        entries = _from_columns(text, heading, name, weighted)
    elif weighted and layout is None:
        entries = _from_first_cells(text, name, weighted)
    else:
        entries = _from_lines(text, layout or choose_plan(_sample(text), name), name, weighted)
    above = (f"the heading {title[:40]!r}",) if title else ()
    return replace(entries, left_out=above + entries.left_out)


def _tidy(text: str) -> str:
    """Without comments, invisible characters, odd spaces and Excel's `sep=` line."""
    for character in _PADDING[2:] + _INVISIBLE:
        if character in text:
            text = text.replace(character, "" if character in _INVISIBLE else " ")
    text = text.lstrip(" \n")
    if text.startswith("//"):
        text = re.sub(r"\A(?://.*\s*)+", "", text[:20_000]) + text[20_000:]
    if "#" in text:
        is_json = re.match(r"(?:#.*\n\s*)*[\[{]", text[:2_000])
        comment = r"(?m)^ *#.*" if is_json else r"#(?<![^\s,;]#).*"
        text = "\n".join(re.sub(comment, "", block) for block in blocks(text))
    return re.sub(r"\A\"?sep=.\"?\n", "", text.lstrip(" \n").rstrip())


def _lines(text: str) -> list[str]:
    """Those that are not blank, or an empty row of a spreadsheet."""
    return [line.strip(" ") for line in text.split("\n") if re.search(r"[^\s,;|\"]", line)]


def _sample(text: str) -> list[str]:
    """Lines from all through the text, in order."""
    if len(text) <= 20_000:
        return [line[:2_000] for line in _lines(text) if tokens(line)]
    starts = range(0, len(text), len(text) // 8)
    lines = [line for start in starts for line in _lines(text[start : start + 2_500])[1:-1][:40]]
    return [line for line in lines if tokens(line)] or [text.lstrip()[:2_000].replace("\n", " ")]


def _from_lines(text: str, plan: Plan, name: str, weighted: bool) -> Entries:
    if plan == "first":
        return _from_first_cells(text, name, weighted)
    if plan != "lines":
        for separator in DELIMITERS + " " if plan == "words" else [*DELIMITERS, "  "]:
            text = text.replace(separator, "\n")
    kept, count = [], 0
    for block in blocks(text):
        if " " in block or "\t" in block:
            entries = list(filter(None, map(str.strip, block.split("\n"))))
        else:
            entries = block.split()
        count += len(entries)
        check_count(count, name)
        kept.append(_unquote("\n".join(entries)))
    return Entries("\n".join(filter(None, kept)), [""] * count if weighted else None)


def _unquote(text: str) -> str:
    if '"' in text or any(f"\n{quote}" in f"\n{text}" for quote in QUOTES):
        text = re.sub(r"(?m)^[\"'“‘] *+(.*[^ \n]) *[\"'”’]$", r"\1", text)
    return re.sub(r'(?m)^""$\n?', "", text).rstrip("\n") if '""' in text else text


def _from_starts(text: str, pattern: str, name: str, weighted: bool) -> Entries:
    kept, numbers, count = [], [], 0
    for block in blocks(text):
        rows = [row for row in re.findall(pattern, block) if row[1].strip('" ')]
        count += len(rows)
        check_count(count, name)
        kept.append(_unquote("\n".join(cell.strip() for _, cell, _ in rows)))
        if weighted:
            numbers += [rest if re.search(r"\d", rest) else lead for lead, _, rest in rows]
    return Entries("\n".join(filter(None, kept)), numbers if weighted else None)


def _from_first_cells(text: str, name: str, weighted: bool) -> Entries:
    """Where a mark or a number ends the first cell, it may be a phrase: `ice cream 40` says
    nothing of ice. Otherwise a space ends it."""
    sample = re.findall(_FIRST_CELL, "\n".join(_sample(text)))
    spaced = 2 * sum(" " in cell.strip() for _, cell, _ in sample) > len(sample)
    entries = _from_starts(text, _FIRST_WORD if spaced else _FIRST_CELL, name, weighted)
    wordy = spaced or any(re.search(r"[^\W\d]{2}", rest) for _, _, rest in sample)
    note = "what follows the first word of each line (see `layout`)"
    return replace(entries, left_out=(note,)) if wordy else entries


def _column(names: tuple[str, ...], wanted: tuple[str, ...]) -> int | None:
    return next((names.index(name) for name in wanted if name in names), None)


def _from_columns(text: str, heading: Heading, name: str, weighted: bool) -> Entries:
    import csv

    names, delimiter = heading.columns, heading.delimiter
    column = _column(names, (*sorted(WORD_COLUMNS), *OTHER_WORD_COLUMNS)) or 0
    weight = _column(names, WEIGHT_COLUMNS)
    weight = column + 1 if weight is None else weight
    if column == 0 and (delimiter == " " or delimiter not in text):
        return _from_first_cells(text, name, weighted)
    lines = (line.strip(" ") + "\n" for block in blocks(text) for line in block.split("\n"))
    words, numbers = [], []
    try:
        for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
            if len(row) > column and (word := row[column].strip()):
                if "\n" in word or any(cell.count("\n") > 20 for cell in row):
                    raise csv.Error
                words.append(word)
                if weighted:
                    cell = "".join(row[weight : weight + 1])
                    numbers.append(f'{delimiter}"{cell}"' if len(row) <= len(names) else "")
    except csv.Error:
        raise WordListError(
            f"{name} is a broken table: a quote is left open or a cell runs on, near row "
            f"{len(words) + 1:,}",
            "mend it",
            'give `layout="first"`',
        ) from None
    return Entries(_unquote("\n".join(words)), numbers if weighted else None)


def _from_json(text: str, name: str, weighted: bool) -> Entries | None:
    """None for a bracketed list that is not quite JSON, such as one that Python printed."""
    import json

    containers = max(text.count("["), text.count("{")) - 1
    commas = text.count('":') - 1 if text[0] == "{" else text.count(",")
    check_count(max(containers, text.count(",") // 3) if containers else commas + 1, name)
    try:
        rows = [
            (word, str(number) if weighted else "")  # str can overflow the stack where json did not
            for word, number in _json_rows(json.loads(text, parse_int=float), name)
        ]
    except (ValueError, RecursionError) as error:
        if text[0] + text[-1] == "[]" and not containers and "{" not in text:
            return None
        where = f" on line {error.lineno:,}" if isinstance(error, json.JSONDecodeError) else ""
        raise WordListError(
            f"{name} starts like JSON but is broken or cut off{where}",
            "mend it",
            'give `layout="lines"` if it is not JSON',
        ) from None
    check_count(len(rows), name)
    rows = [(" ".join(word.split()), number) for word, number in rows if word.strip()]
    numbers = [number for _, number in rows] if weighted else None
    return Entries("\n".join(word for word, _ in rows), numbers)


def _json_rows(value: Any, name: str) -> Iterator[tuple[str, object]]:
    """An array of words, pairs or records; an object of word -> count; or one that wraps either."""
    if isinstance(value, dict):
        inner = [key for key, item in value.items() if isinstance(item, list | dict)]
        wrappers = [key for key in inner if key.lower() in (*WORD_COLUMNS, "data")]
        if len(inner) == 1 or (wrappers and len(inner) < len(value)):
            yield from _json_rows(value[(wrappers or inner)[0]], name)
        elif inner and len(value) < 10 and all(isinstance(value[key], list) for key in inner):
            raise WordListError(
                f"{name} holds several lists ({inner[0]!r}, {inner[1]!r}). Save each by itself."
            )
        else:
            yield from value.items()
        return
    for item in value:
        row = item
        if isinstance(item, dict):
            names = tuple(key.lower() for key in item)
            places = _column(names, ("word", *OTHER_WORD_COLUMNS)), _column(names, WEIGHT_COLUMNS)
            row = [None if place is None else [*item.values()][place] for place in places]
        elif isinstance(item, str):
            row = [item]
        if isinstance(row, list) and row and isinstance(row[0], str):
            if len(row) > 1 and isinstance(item, list) and isinstance(row[1], str):
                raise WordListError(f"{name} holds arrays of words. Save it as one flat array.")
            yield row[0], row[1] if len(row) > 1 else ""
        elif item is not None:
            raise WordListError(
                f"{name} holds {str(item)[:40]} where a word should be. Save it as an array of "
                "strings."
            )
