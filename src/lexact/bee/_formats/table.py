"""Rows under a header, as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from typing import TypeAlias

from lexact.errors import FileError

Rows: TypeAlias = Iterator[tuple[int, list[str]]]
"""Each with the number of its line."""


def key(title: str) -> str:
    """So that `Center Letter` is `center_letter`, and `answer 2` is `answer`."""
    return re.sub(r"[\W_]", "", title.lower()).rstrip("0123456789")


def find_table(
    text: str, name: str, is_header: Callable[[list[str]], bool]
) -> tuple[list[str], Rows] | None:
    """The keys of the first header among the top lines, and the filled rows under it."""
    for number, line in enumerate(text[:10_000].split("\n")[:20], 1):
        for separator in "\t;,|":
            keys = list(map(key, line.rstrip(separator + " ").split(separator)))
            if len(keys) > 1 and is_header(keys):
                return keys, _rows(text.split("\n", number)[number:], separator, keys, number, name)
    return None


def _rows(body: list[str], separator: str, keys: list[str], above: int, name: str) -> Rows:
    reader = csv.reader(io.StringIO("".join(body)), delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            filled = any(map(str.isalnum, "".join(row))) and not re.match(r"#(?!\d)", row[0])
            if (
                filled and list(map(key, row[: len(keys)])) != keys
            ):  # joined files repeat the header
                yield above + reader.line_num, row + [""] * (len(keys) - len(row))
    except csv.Error as error:
        raise FileError(f"{name}, line {above + reader.line_num}: {error}. Mend it.") from None
