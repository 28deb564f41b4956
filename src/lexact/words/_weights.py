"""The numbers beside a list's words, as whole weights."""

import math
import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from lexact.errors import WordListError
from lexact.words._formats import Entries
from lexact.words._layout import word_kind

_LARGEST = 10**9
_UNIT = r"[^\w\s(]+\s*\d|(?:[kmbgtxe]|bn|mn|lakh)\b|thousand|[mb]illi|mio|tsd"
_NUMBER = (
    r"(?i)[\s:=–—(\"']*+(?:- )?"
    r"([-+]?(?:\d{1,3}(?:[ '’]\d{3})+(?!\d)|[.,]?\d+)(?:[.,]\d+)*(?:e[-+]?\d+)?)"
    rf"( ?%)?[)\"',.]*(?:\s++(?!{_UNIT}).*)?"
)


def read_weights(
    entries: Entries, spell: Callable[[str], str], words: Sequence[str], name: str, column: str
) -> tuple[tuple[int, ...], list[str]]:
    """The weight of each word, and notices. Entries that are spelled alike add up."""
    totals = dict.fromkeys(words, 0.0)
    rows = zip(entries.text.split("\n"), entries.cells or [()] * len(entries.text), strict=False)
    used = [(entry, cells) for entry, cells in rows if spell(entry) in totals]
    named = entries.columns or column
    place, notes = _named_column(entries.columns, name, column) if named else _first(used, name)
    written = [(entry, "".join(cells[place : place + 1])) for entry, cells in used]
    for entry, weight in _parse(written, name, entries.semicolons).items():
        totals[spell(entry)] += weight
    if not (most := max(totals.values())):
        raise WordListError(f"Every weight in {name} is zero", "give some a number above zero")
    # Whole numbers stay. Others are scaled by a power of ten, which keeps short decimals exact.
    whole = all(value.is_integer() for value in totals.values())
    scale = 1 if whole else 10.0 ** math.floor(math.log10(_LARGEST / most))
    weights = [max(1, round(value * scale)) if value else 0 for value in totals.values()]
    least = max(1 / scale, most / _LARGEST)
    for kind, found in {
        "Weighted zero, so guesses and no answers": [w for w in words if not totals[w]],
        f"Too light, so raised to {least:.2g}": [w for w in words if 0 < totals[w] < least],
    }.items():
        notes += [f"{kind}: {len(found):,} of them, such as {word[:20]!r}" for word in found[:1]]
    divisor = 1 if whole else math.gcd(*weights)
    return tuple(weight // divisor for weight in weights), notes


def _named_column(names: tuple[str, ...], name: str, column: str) -> tuple[int, list[str]]:
    kind = word_kind(None, "")
    if column:  # a unit, as in `Count (per million)`, may be left out
        lower = [title.lower() for title in names]
        lower += [re.sub(r" *[(\[].*", "", title) for title in lower]
        places = [i % len(names) for i, title in enumerate(lower) if title == column]
    else:
        free = [i for i, title in enumerate(names) if title and not kind.columns(title)]
        places = kind.columns(*names).get("weight", []) + free
    if (place := next(iter(places), None)) is None:
        cause = f"{name} has no column of {repr(column[:40]) if column else 'weights'}"
        fix = f"name one of {str([*names])[1:-1][:120]}" if names else "add a header, and name one"
        raise WordListError(cause, f"{fix} with `weight_column`")
    return place, [f"The weights are the column {names[place][:40]!r} (see `weight_column`)"]


def _first(rows: list[tuple[str, Sequence[str]]], name: str) -> tuple[int, list[str]]:
    """Without a header, the first number counts, unless it may be a rank or part of a number."""
    numbers = [[*takewhile(re.compile(r'[ "]*\d').match, cells)] for _, cells in rows]
    if len(widest := max(numbers, key=len)) < 2:
        return 0, []
    ranks = [row[:1] for row in numbers] == [[str(n + 1)] for n in range(len(rows))]
    if ranks or min(map(len, numbers)) < len(widest):
        raise WordListError(
            f"{name}: {rows[numbers.index(widest)][0][:40]!r} has several numbers",
            "write one, without commas",
            "add a header and give `weight_column`",
        )
    return 0, ["The weights are the first column of numbers"]


def _parse(written: list[tuple[str, str]], name: str, semicolons: bool) -> dict[str, float]:
    """Each entry's number, which is its whole cell. A repeated entry must repeat its number."""
    numbers, percents = [], set()
    for entry, cell in written:
        if not (match := re.fullmatch(_NUMBER, cell, re.ASCII)):
            what = f"{cell.strip()[:40]!r}, which is no weight" if cell else "no weight"
            fix = "put one plain number after each word, such as 1200, 0.25 or 3e-5"
            raise WordListError(f"{name}: {entry[:40]!r} has {what}", fix, "leave out `weighted`")
        numbers.append(re.sub("[ '’]", "", match[1]))
        percents.add(bool(match[2]))
    if len(percents) > 1:
        raise WordListError(f"{name} mixes percentages with other weights", "use one kind")
    grouping = _grouping(numbers, name, semicolons)
    table: dict[str, float] = {}
    for (entry, _), number in zip(written, numbers, strict=True):
        plain = number.replace(grouping, "").replace(",", ".")
        value = float(plain) if plain.count(".") < 2 else math.nan
        if value and not 1e-200 < value < 1e200:
            cause = f"{name}: the weight of {entry[:40]!r} is {number[:40]}"
            raise WordListError(cause, "give a number above zero")
        if table.setdefault(entry, value) != value:
            raise WordListError(f"{name} gives {entry[:40]!r} two weights", "keep one of them")
    return table


def _grouping(numbers: list[str], name: str, semicolons: bool) -> str:
    """The mark that separates thousands, or a space if none does."""
    for mark, point in (",", "."), (".", ","):
        marked = [number for number in numbers if mark in number]
        grouped = rf"\+?[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+(?:[{point}]\d+)?"
        if not marked or not all(re.fullmatch(grouped, number) for number in marked):
            continue
        plainly = any(number.count(mark) > 1 or point in number for number in marked)
        if plainly or len(marked) == len(numbers) or (mark == "," and not semicolons):
            return mark  # or either reading gives the same proportions
        raise WordListError(
            f"{name}: the weight {marked[0]} could hold thousands or decimals",
            f"write it as {marked[0].replace(mark, '')} or as {marked[0]}0",
        )
    if any("," in number for number in numbers) and any("." in number for number in numbers):
        raise WordListError(f"{name} mixes points and commas in its weights", "use points alone")
    return " "
