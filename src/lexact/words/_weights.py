"""The numbers beside a list's words, as whole weights."""

import math
import re

from lexact.errors import WordListError

_LARGEST = 10**9
_NUMBER = (
    r"[\s,;|:=–—(\"']*+(?:- )?"
    r"([-+]?(?:\d{1,3}(?:[ '’]\d{3})+(?!\d)|[.,]?\d+)(?:[.,]\d+)*(?:[eE][-+]?\d+)?)(?!\w|[.,]\d)"
)


def parse_weights(entries: list[str], texts: list[str], name: str) -> dict[str, float]:
    """Each entry's number, which starts its text. A repeated entry must repeat its number."""
    written = []
    for entry, text in zip(entries, texts, strict=True):
        match = re.match(_NUMBER, text, re.ASCII)
        if not match:
            raise WordListError(
                f"{name}: {entry[:40]!r} has no weight",
                "put one number after each word",
                "leave out `weighted`",
            )
        number = match[1]
        if text.lstrip(" ").startswith(",") and '"' not in text:
            number = number.partition(",")[0]  # the next comma starts another column
        written.append(re.sub("[ '’]", "", number))
    grouping = _grouping(written, name, semicolons=texts[0].lstrip().startswith(";"))
    table: dict[str, float] = {}
    for entry, number in zip(entries, written, strict=True):
        try:
            value = float(number.replace(grouping, "").replace(",", "."))
        except ValueError:
            value = math.nan
        if not 1e-200 < value < 1e200:
            raise WordListError(
                f"{name}: the weight of {entry[:40]!r} is {number[:40]}. Give a number above zero."
            )
        if table.setdefault(entry, value) != value:
            raise WordListError(f"{name} gives {entry[:40]!r} two weights. Keep one of them.")
    return table


def _grouping(numbers: list[str], name: str, *, semicolons: bool) -> str:
    """The mark that separates thousands, or a space if none does."""
    for mark, point in (",", "."), (".", ","):
        marked = [number for number in numbers if mark in number]
        grouped = rf"\+?[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+(?:[{point}]\d+)?"
        if not marked or not all(re.fullmatch(grouped, number) for number in marked):
            continue
        if any(number.count(mark) > 1 or point in number for number in marked):
            return mark
        if len(marked) == len(numbers):  # either reading gives the same proportions
            return mark
        if mark == "," and not semicolons:
            return mark
        raise WordListError(
            f"{name}: the weight {marked[0]} could hold thousands or decimals. Write it as "
            f"{marked[0].replace(mark, '')} or as {marked[0]}0."
        )
    if any("," in number for number in numbers) and any("." in number for number in numbers):
        raise WordListError(f"{name} mixes points and commas in its weights. Use points alone.")
    return " "


def whole_weights(values: list[float]) -> tuple[int, ...]:
    """Whole numbers stay. Others are scaled by a power of ten, which keeps short decimals exact."""
    if all(value.is_integer() for value in values):
        return tuple(map(int, values))
    scale = 10.0 ** math.floor(math.log10(_LARGEST / max(values)))
    scaled = [max(1, round(value * scale)) for value in values]
    divisor = math.gcd(*scaled)
    return tuple(value // divisor for value in scaled)
