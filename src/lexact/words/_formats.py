"""The entries of a word list, from the records or lines of its file."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from operator import itemgetter
from typing import Any

from lexact._io.files import blocks
from lexact._io.records import DELIMITERS, Record, Table, filled_lines, read_table, texts
from lexact.errors import FileError, WordListError
from lexact.words._layout import choose_plan, count_titles, sample, word_kind
from lexact.words._list import WORD_COLUMNS, WORD_NAMES, Layout

_SPACES, _INVISIBLE = "\xa0\u2007\u202f\u3000\f\v", "\u200b\u2060\xad"
_LEAD = r"(?m)^[ \t,;|]*+(?:\d+[.)] +|[\"']?(\d[\d.,/-]*?)[\"':]?[ \t,;|]++|[-*•] +)?"
_FIRST_CELL = _LEAD + r"((?:[^\n\t,;|:=–—(\[ ]+| (?![-\d ]))*)(.*)"
_FIRST_WORD = _LEAD + r"([^\s,;|:=–—]*+)(.*)"
_FIRST_SYMBOLS = r"(?m)^[ \t,;|]*+()([^\s,;|]*+)(.*)"
_FULL_STOP = r"[,; ](?!etc\.)[^\W\d]{2,}\.\Z"
_COUNT = r"(?i)[-+.]?\d[\d.,]*(?:e[-+]?\d+)?|none|nan|inf|n/a"
_BOOLEANS = r"(?m)^(?:TRUE|FALSE|True|False|WAHR|FALSCH|VRAI|FAUX|VERDADERO|FALSO|VERO|WAAR)$"
"""Words that a spreadsheet takes for values, and so writes in capitals. They are no names."""
_BESIDE = "what stands beside each word"
_HOW = "save the words alone, as one array of strings"


@dataclass
class Entries:
    """`text` holds one entry a line, as it was written.

    If weights are wanted, `cells` holds what stands beside each entry, and `columns` its names.
    Where `semicolons` part the cells, a comma may well be a decimal point. `doubtful` is a first
    entry that might be a header. `left_out` is for the notice.
    """

    text: str
    cells: Sequence[Sequence[str]] = ()
    columns: tuple[str, ...] = ()
    semicolons: bool = False
    doubtful: str = ""
    left_out: list[str] = field(default_factory=list)


def find_entries(
    text: str, name: str, layout: Layout | None, weight: str | None, alphabet: str
) -> Entries:
    """`weight` is None without weights, else their column's name or ""."""
    for character in _SPACES + _INVISIBLE:
        if character in text:
            text = text.replace(character, " " * (character in _SPACES))
    top = re.match(r"\s*(?:(?://|#|;+ (?!.*;)|\[[\w ]+\](?=\n\s*\S)).*\s*)*", text[:99_999])
    head, text = (top[0], text[top.end() :].rstrip()) if top else ("", text)
    if "\n" not in text:  # a title on the same line as the words
        text = re.sub(r"(?i)\A([\w ]{0,40}\b(?:words|list|answers):)", r"\1\n", text)
    text = re.sub(r"(?m)^ *[;\[].*", "", head) + text  # the comments and sections of an INI file
    try:
        table = read_table(text, name, word_kind(weight, alphabet), as_lines=layout == "lines")
        comments = 0 if table.values else text.count("\n#") - table.text.count("\n#")
        read = _from_values if table.values else _from_text
        entries = read(table, layout, weight is not None)
    except FileError as error:
        raise WordListError(error) from None
    if comments and comments > entries.text.count("\n"):
        if entries.text.lower() in WORD_NAMES:
            raise WordListError(f"{name} has only a heading and comments", "remove each #")
        table.left_out.append(f"{comments:,} lines that start with #, as comments")
    ends = entries.text[:9_999] + entries.text[-9_999:]
    if re.search("(?m)^[a-z]", ends) and not entries.text.islower():
        entries.text = re.sub(_BOOLEANS, lambda word: word[0].lower(), entries.text)
    entries.left_out = table.left_out
    return entries


def _from_values(table: Table, _: Layout | None, weighted: bool) -> Entries:
    """Records with a word, or else one array of words, or else the keys or values of an object."""
    rows, name = table.values[0][2], table.name
    titles: tuple[str, ...] = ()
    if not (
        isinstance(rows, tuple) and rows[99:] and {type(v) for _, v in rows} <= {int, float, str}
    ):
        records = table.records()  # only a long and flat object is its own rows
        first, arrays = records[0], _arrays(records[:10_000])
        column = first.columns.get("word", [None])[0]
        has_word = column is not None and not isinstance(first.cells[column], list)
        if has_word and (records[1:] or not first.place.startswith("line")):
            titles = first.titles
            rows = (r.cells if r.titles == titles else _in_order(r, titles) for r in records)
            return _from_rows(table, titles, column or 0, rows, weighted)
        if arrays and (first.is_whole or len(arrays) < 10 or max(len(a[0]) for a in arrays) < 3):
            return _from_words(table, _one_array(table, arrays, records))
        rows, titles = [(*r.keys, *r.cells) for r in records if r.cells], first.titles
        kinds = {type(row[-1]) for row in rows} - {type(None)}
        counted = all(re.fullmatch(_COUNT, _shown(row[-1])) for row in rows)
        if has_word or (len(kinds) > 1 and not (titles or counted)):
            raise WordListError(f"{name} is a JSON object whose keys are not words", _HOW)
        if not (first.keys or counted or _is_dated(rows[0])) and rows[0][1:]:
            raise WordListError(f"{name} holds arrays of words", "save it as one flat array")
    if 2 * sum(map(_is_dated, rows[:99])) > len(rows[:99]):
        table.left_out += [f"the key {_shown(r[0])[:30]!r}" for r in rows if not _is_dated(r)][:3]
        rows = [(row[-1], row[0]) for row in rows if _is_dated(row)]
    table.left_out += [_BESIDE] * (not weighted and any(row[1:] for row in rows))
    entries = _from_words(table, [row[0] for row in rows])
    entries.cells = [[*map(_shown, r[1:])] for r in rows if texts(r[0]) != [""]] if weighted else ()
    entries.columns = titles
    return entries


def _in_order(record: Record, titles: tuple[str, ...]) -> list[Any]:
    """The cells under those titles. The word may have another title, but it must be there."""
    if not record.is_whole:
        raise FileError(f"There is no word in {record.place} of the list", _HOW)
    cells = dict(zip(record.titles, record.cells, strict=False))
    word = record.cells[record.columns["word"][0]]
    return [word if "word" in record.kind.columns(t) else cells.get(t) for t in titles]


def _is_dated(row: Sequence[Any]) -> bool:
    """Whether only dates or numbers stand before its last cell, which is then the word."""
    return bool(row[1:]) and all(re.search(r"\d", _shown(cell)) for cell in row[:-1])


def _shown(value: Any) -> str:
    return "[...]" if isinstance(value, list | tuple) else str(value)


def _arrays(records: list[Record]) -> list[tuple[str, list[Any]]]:
    cells = (zip(r.titles or r.keys[-1:] or [""], r.cells, strict=False) for r in records)
    return [(title, cell) for title, cell in chain(*cells) if isinstance(cell, list)]


def _one_array(table: Table, arrays: list[tuple[str, Any]], records: list[Record]) -> Any:
    titles = [title for title, _ in arrays]
    if {"pangrams", "outerLetters"} & {*titles} and "answers" in titles:  # the NYT's Bee
        return [w for title, words in arrays if title in ("answers", "pangrams") for w in words]
    chosen = [words for title, words in arrays if title.lower() in (*WORD_COLUMNS, "data")]
    if arrays[1:] and (len(chosen) != 1 or len(records[0].titles) <= len(arrays)):
        keys = [record.keys[0] for record in records if record.keys] or titles
        shown = ", ".join(repr(key[:30]) for key in keys[:5])
        raise WordListError(f"{table.name} holds several lists ({shown})", "save each by itself")
    words = (chosen or [arrays[0][1]])[0]
    table.left_out += [f"the key {key[:30]!r}" for key, other in arrays[:4] if other is not words]
    return words


def _from_words(table: Table, words: list[Any]) -> Entries:
    table.kind.check_count(len(words), table.name)
    if set(map(type, words)) != {str}:  # YAML and spreadsheets take true and false for values
        words = [str(w).lower() if isinstance(w, bool) else w for w in words if w is not None]
        for other in (_shown(word)[:40] for word in words if not isinstance(word, str)):
            raise WordListError(f"{table.name} holds {other} where a word should be", _HOW)
    return Entries(_unquote("\n".join(filter(None, map(" ".join, map(str.split, words))))))


def _from_rows(
    table: Table, titles: tuple[str, ...], column: int, rows: Iterable[Any], weighted: bool
) -> Entries:
    rows = [*rows] if weighted else rows
    entries = _from_words(table, [row[column] for row in rows])
    entries.columns, width = titles[column + 1 :] + titles[:column], len(titles)
    if weighted:  # a row that is too long may hold a number cut at its comma
        kept = ([*map(_shown, row)] for row in rows if texts(row[column]) != [""])
        entries.cells = [[] if any(r[width:]) else r[column + 1 : width] + r[:column] for r in kept]
    table.left_out += ["the other columns"] * (len([*filter(None, entries.columns)]) > weighted)
    return entries


def _from_text(table: Table, layout: Layout | None, weighted: bool) -> Entries:
    header, digits = table.header, any(map(str.isdigit, table.kind.symbols))
    if "#" in table.text and "#" not in table.kind.symbols and not (header and header.titles[1:]):
        if re.search(r"(?m)^ *#\d.*\s+#\d", table.text[:2_000]):  # a numbered list, not comments
            table.text = re.sub(r"(?m)^ *#(\d+)[^\w\n]* ", r"\1. ", table.text)
        table.text = "\n".join(re.sub(r"#(?<![^\s,;]#).*", "", part) for part in blocks(table.text))
    counted = not (layout or digits) and re.match(r"\s*\d+(?:\t\d+)?[ \t]*\n", table.text)
    if counted and re.search(r"/(?<=\S/)", table.text):
        # Hunspell's: a count, then stems such as `adult/SM po:noun`. Indented lines are comments.
        stems = re.sub(r"(?m)(?:(?<!\\)/|\t|^ | +[a-z]{2}:).*", "", table.text[counted.end() :])
        table.left_out.append("inflected forms, since Hunspell's affixes are not expanded")
        table.text = stems
        return _from_lines(table, "lines", False)
    lines = filled_lines(table.text[:20_000])[:60]
    titles = lines[: 0 if header or layout == "lines" else count_titles(lines)]
    for _ in titles:
        table.text = re.sub(r"\A[\s,;|\"]*\n", "", table.text).partition("\n")[2]
    above = [*header.above, header.delimiter.join(header.titles)] if header else titles
    table.left_out += [f"the heading {line.strip(DELIMITERS)[:40]!r}" for line in above[:1]]
    if header and header.titles[1:] and layout is None:
        entries = _from_table(table, header.titles, header.delimiter, weighted)
    elif layout == "first" or (digits and weighted):
        entries = _from_starts(table, _FIRST_SYMBOLS if digits else _FIRST_WORD, weighted)
    else:
        plan = layout or ("words" if digits else "first" if weighted else None)
        entries = _from_lines(table, plan or choose_plan(table.text, table.name), weighted)
    entries.semicolons = any(";" in line for line in lines[len(titles) :][:1])
    first = lines[0].strip(DELIMITERS + '"') if lines[1:] and not (above or layout) else ""
    entries.doubtful = first * (first.lower() in WORD_NAMES)
    return entries


def _from_table(table: Table, titles: tuple[str, ...], delimiter: str, weighted: bool) -> Entries:
    columns = table.kind.columns(*titles).get("word")
    if not columns and "number" in table.kind.columns(titles[0]):
        row = next(table.rows(), (0, []))[1]
        if len(columns := [i for i, cell in enumerate(row) if cell.strip().isalpha()]) > 1:
            cause = f"{table.name} has words in several of its columns {str([*titles])[1:-1][:80]}"
            raise WordListError(cause, 'give the right one the title "word"')
    column = columns[0] if columns else 0
    if column == 0 and (delimiter not in table.text or (delimiter == " " and len(titles) < 3)):
        return replace(_from_lines(table, "first", weighted), columns=titles[1:])
    return _from_rows(table, titles, column, map(itemgetter(1), table.rows()), weighted)


def _from_lines(table: Table, plan: str, weighted: bool) -> Entries:
    text = table.text.rstrip()
    if plan == "first":
        # Where a mark or a number ends the first cell, it may be a phrase: `ice cream 40` says
        # nothing of ice. Otherwise a space ends it.
        cells = [cell.strip() for _, cell, _ in re.findall(_FIRST_CELL, "\n".join(sample(text)))]
        spaced = 2 * sum(" " in cell for cell in cells) > len(cells)
        return _from_starts(table, _FIRST_WORD if spaced else _FIRST_CELL, weighted)
    if plan != "lines" and re.search(_FULL_STOP, text[-99:]) and text.count(".") == 1:
        text = text[:-1]  # the full stop of a list that is written as a sentence
    for separator in {"words": DELIMITERS + " ", "cells": [*DELIMITERS, "  "], "lines": ""}[plan]:
        text = text.replace(separator, "\n")
    kept, count = [], 0
    for block in blocks(text):
        padded = " " in block or "\t" in block
        entries = [*filter(None, map(str.strip, block.split("\n")))] if padded else block.split()
        table.kind.check_count(count := count + len(entries), table.name)
        kept.append(_unquote("\n".join(entries)))
    return Entries("\n".join(filter(None, kept)))


def _unquote(text: str) -> str:
    if '"' in text or any(f"\n{quote}" in f"\n{text}" for quote in "'“‘"):
        text = re.sub(r"(?m)^[\"'“‘] *+(.*[^ \n]) *[\"'”’]$", r"\1", text)
    return re.sub(r'(?m)^""$\n?', "", text).rstrip("\n") if '""' in text else text


def _from_starts(table: Table, pattern: str, weighted: bool) -> Entries:
    kept, cells, count, beside = [], [], 0, False
    for block in blocks(table.text):
        rows = [row for row in re.findall(pattern, block) if row[1].strip('" ')]
        table.kind.check_count(count := count + len(rows), table.name)
        kept.append(_unquote("\n".join(cell.strip() for _, cell, _ in rows)))
        dropped = r"[^\W\d]{2}" if weighted else r"\w"
        beside = beside or any(re.search(dropped, lead + rest) for lead, _, rest in rows)
        if weighted:
            cells += [_cells(rest) if re.search(r"\d", rest) else [lead] for lead, _, rest in rows]
    table.left_out += [f"{_BESIDE} (see `layout`)"] * beside
    return Entries("\n".join(filter(None, kept)), cells)


def _cells(rest: str) -> list[str]:
    """What follows a word. A comma parts cells only if one parts them from the word."""
    rest = re.sub(r"(?<![\d.,])\d{1,3}(?: \d{3})+(?!\d)", lambda n: n[0].replace(" ", ""), rest)
    marks = ",\t;|" if rest.lstrip().startswith(",") else "\t;|"
    return re.findall(rf'"[^"]*"|(?:[^\s{marks}]| (?<!\d )| (?! *\d))+', rest.strip(" :=–—"))
