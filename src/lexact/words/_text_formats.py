"""Word lists as lines of text: Hunspell's, tables, a word and what follows it, and bare words."""

import re
from dataclasses import replace
from itertools import accumulate

from lexact.errors import WordListError
from lexact.words._entries import DELIMITERS, WORD_NAMES, Entries, find_column
from lexact.words._layout import Heading, Plan, choose_plan, filled_lines, find_heading, sample
from lexact.words._list import MAX_WORDS, Layout, blocks, check_count

_LEAD = r"(?m)^[ \t,;|]*+(?:\d+[.)] +|[\"']?(\d[\d.,]*?)[\"':]?[ \t,;|]++|[-*•] +)?"
_FIRST_CELL = _LEAD + r"((?:[^\n\t,;|:=–—(\[ ]+| (?![-\d ]))*)(.*)"
_FIRST_WORD = _LEAD + r"([^\s,;|:=–—]*+)(.*)"
_FIRST_SYMBOLS = r"(?m)^[ \t,;|]*+()([^\s,;|]*+)(.*)"
_FULL_STOP = r"[,; ](?!etc\.)[^\W\d]{2,}\.\Z"
_BESIDE = "what stands beside the word on each line (see `layout`)"


def from_text(
    text: str, name: str, layout: Layout | None, weight: str | None, digits: bool
) -> Entries:
    """`weight` is None without weights, else their column's name or "". `digits` are letters."""
    counted = not (layout or digits) and re.match(r"\d+(?:\t\d+)?[ \t]*\n", text)
    if counted and re.search(r"/(?<=\S/)", text):
        return _from_hunspell(text, name)
    lines = filled_lines(text[:20_000])[:60]
    heading = Heading() if layout == "lines" else find_heading(lines, weight)
    for _ in range(heading.lines):
        text = re.sub(r"\A[\s,;|\"]*\n", "", text).partition("\n")[2]
    _check_lines(text, name)
    weighted = weight is not None
    if heading.columns and layout is None:
        entries = _from_table(text, heading, name, weighted)
    elif digits and (weighted or layout == "first"):
        entries = _from_starts(text, _FIRST_SYMBOLS, name, weighted)
    elif layout == "first":
        entries = _from_starts(text, _FIRST_WORD, name, weighted)
    else:
        plan = layout or ("words" if digits else "first" if weighted else choose_plan(text, name))
        entries = _from_lines(text, plan, name, weighted)
    above = [f"the heading {line.strip(DELIMITERS)[:40]!r}" for line in lines[: heading.lines][:1]]
    semicolons = any(";" in line for line in lines[heading.lines :][:1])
    entries = replace(entries, left_out=(*above, *entries.left_out), semicolons=semicolons)
    first = lines[0].strip(DELIMITERS + '"') if lines[1:] and not (above or layout) else ""
    return replace(entries, doubtful=first) if first.lower() in WORD_NAMES else entries


def _check_lines(text: str, name: str) -> None:
    """Refuse a list that is too long before the slower work on each line."""
    if text.count("\n") >= MAX_WORDS:
        counts = (sum(map(bool, map(str.strip, block.split("\n")))) for block in blocks(text))
        for count in accumulate(counts):
            check_count(count, name)


def _from_hunspell(text: str, name: str) -> Entries:
    """A count, then stems such as `adult/SM po:noun`. Indented lines are comments."""
    _check_lines(text := text.partition("\n")[2], name)
    stems = re.sub(r"(?m)(?:(?<!\\)/|\t|^ | +[a-z]{2}:).*", "", text)
    note = "inflected forms, since Hunspell's affixes are not expanded"
    return Entries(_from_lines(stems, "lines", name, False).text, (note,))


def _from_lines(text: str, plan: Plan, name: str, weighted: bool) -> Entries:
    if plan == "first":
        # Where a mark or a number ends the first cell, it may be a phrase: `ice cream 40` says
        # nothing of ice. Otherwise a space ends it.
        cells = [cell.strip() for _, cell, _ in re.findall(_FIRST_CELL, "\n".join(sample(text)))]
        spaced = 2 * sum(" " in cell for cell in cells) > len(cells)
        return _from_starts(text, _FIRST_WORD if spaced else _FIRST_CELL, name, weighted)
    if plan != "lines" and re.search(_FULL_STOP, text[-99:]) and text.count(".") == 1:
        text = text[:-1]  # the full stop of a list that is written as a sentence
    for separator in {"words": DELIMITERS + " ", "cells": [*DELIMITERS, "  "], "lines": ""}[plan]:
        text = text.replace(separator, "\n")
    kept, count = [], 0
    for block in blocks(text):
        padded = " " in block or "\t" in block
        entries = [*filter(None, map(str.strip, block.split("\n")))] if padded else block.split()
        count += len(entries)
        check_count(count, name)
        kept.append(_unquote("\n".join(entries)))
    return Entries("\n".join(filter(None, kept)))


def _unquote(text: str) -> str:
    if '"' in text or any(f"\n{quote}" in f"\n{text}" for quote in "'“‘"):
        text = re.sub(r"(?m)^[\"'“‘] *+(.*[^ \n]) *[\"'”’]$", r"\1", text)
    return re.sub(r'(?m)^""$\n?', "", text).rstrip("\n") if '""' in text else text


def _from_starts(text: str, pattern: str, name: str, weighted: bool) -> Entries:
    kept, cells, count, beside = [], [], 0, False
    for block in blocks(text):
        rows = [row for row in re.findall(pattern, block) if row[1].strip('" ')]
        count += len(rows)
        check_count(count, name)
        kept.append(_unquote("\n".join(cell.strip() for _, cell, _ in rows)))
        dropped = r"[^\W\d]{2}" if weighted else r"\w"
        beside = beside or any(re.search(dropped, lead + rest) for lead, _, rest in rows)
        if weighted:
            cells += [_cells(rest) if re.search(r"\d", rest) else [lead] for lead, _, rest in rows]
    return Entries("\n".join(filter(None, kept)), (_BESIDE,) * beside, cells)


def _cells(rest: str) -> list[str]:
    """What follows a word. A comma parts cells only if one parts them from the word."""
    rest = re.sub(r"(?<![\d.,])\d{1,3}(?: \d{3})+(?!\d)", lambda n: n[0].replace(" ", ""), rest)
    marks = ",\t;|" if rest.lstrip().startswith(",") else "\t;|"
    return re.findall(rf'"[^"]*"|(?:[^\s{marks}]| (?<!\d )| (?! *\d))+', rest.strip(" :=–—"))


def _from_table(text: str, heading: Heading, name: str, weighted: bool) -> Entries:
    import csv

    names, delimiter = heading.columns, heading.delimiter
    place = find_column(names, WORD_NAMES) or 0
    others = names[place + 1 :] + names[:place]
    if place == 0 and (delimiter not in text or (delimiter == " " and len(names) < 3)):
        return replace(_from_lines(text, "first", name, weighted), columns=others)
    lines = (line.strip(" ") + "\n" for block in blocks(text) for line in block.split("\n"))
    words, cells = [], []
    try:
        for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
            if len(row) > place and (word := row[place].strip()):
                if "\n" in word or any(cell.count("\n") > 20 for cell in row):
                    raise csv.Error
                words.append(word)
                if weighted:  # a row that is too long may hold a number cut at its comma
                    row += [""] * len(names)
                    fits = not any(row[len(names) :])
                    cells.append(row[place + 1 : len(names)] + row[:place] if fits else [])
    except csv.Error:
        cause = f"{name} is a broken table: a quote is left open near row {len(words) + 1:,}"
        raise WordListError(cause, "mend it", 'give `layout="first"`') from None
    check_count(len(words), name)
    left_out = ("the other columns",) * (len([*filter(None, others)]) > weighted)
    return Entries(_unquote("\n".join(words)), left_out, cells, others)
