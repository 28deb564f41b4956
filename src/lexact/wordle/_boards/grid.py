"""Finding a board by its shape alone, whatever its theme and size.

A line of pixels that passes above or below a row's letters meets equal tiles at equal steps:

    ..#######.#######.#######.#######.#######..
      width   |<pitch>|

Which lightness parts tile from gap is not known, so a ladder of thresholds is tried.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from statistics import median

from lexact.wordle._boards.picture import Picture

_SMALLEST_TILE = 14
_MOST_GRIDS, _MOST_COLUMNS = 6, 100
_THRESHOLDS = (6, 14, *range(24, 250, 12))
_SPLITS = {level: bytes(value > level for value in range(256)) for level in _THRESHOLDS}
_RUNS = {dark: re.compile(bytes([dark]) * _SMALLEST_TILE + b"+") for dark in (True, False)}
"""A stretch that is lighter than the threshold if the background is dark, and else darker."""

MARGIN = 0.1
"""How far inside a tile, as a share of its width, its colour is taken. No letter reaches there."""


@dataclass(frozen=True)
class Grid:
    """Where tiles may stand. `lefts` and `tops` are the edges of its columns and rows.

    The rows go on to both ends of the picture. `background` is a lightness, and `dark` says that
    tiles are lighter than it.
    """

    lefts: tuple[float, ...]
    tops: tuple[float, ...]
    width: float
    height: float
    background: int
    dark: bool

    @property
    def gap(self) -> float:
        return self.lefts[1] - self.lefts[0] - self.width


@dataclass
class _Columns:
    """Tiles side by side, and each line of pixels, with its threshold, that showed them."""

    middle: float  # of the first tile
    pitch: float
    dark: bool
    spans: list[tuple[float, float, float]] = field(default_factory=list)  # left, pitch, width
    lines: set[int] = field(default_factory=set)
    thresholds: set[int] = field(default_factory=set)


def find_grids(picture: Picture, length: int) -> Iterator[Grid]:
    """What may be boards of `length` columns, the likeliest first. Keys can pass for one."""
    found = sorted(_columns(picture, length), key=lambda one: -len(one.spans) * one.pitch)
    for columns in found[:_MOST_GRIDS]:
        if grid := _with_rows(picture, columns, length):
            yield grid


def _columns(picture: Picture, length: int) -> list[_Columns]:
    @cache
    def tiles(marks: bytes) -> list[tuple[bool, float, float, float]]:
        if marks.count(b"\0\1") < length - 1:
            return []
        return [
            (dark, *span)
            for dark, run in _RUNS.items()
            for span in _even([match.span() for match in run.finditer(marks)], length)
        ]

    found: list[_Columns] = []
    step = max(2, min(picture.width, picture.height) // 100)
    lines = {picture.row(y): y for y in range(0, picture.height, step)}  # equal lines count once
    for line, y in lines.items():
        for threshold, split in _SPLITS.items():
            for dark, left, pitch, width in tiles(line.translate(split)):
                columns = _same_columns(found, dark, left + width / 2, pitch)
                columns.spans.append((left, pitch, width))
                columns.lines.add(y)
                columns.thresholds.add(threshold)
    return found


def _same_columns(found: list[_Columns], dark: bool, middle: float, pitch: float) -> _Columns:
    for columns in found[-_MOST_COLUMNS:]:
        near = abs(columns.middle - middle) < pitch / 8 and abs(columns.pitch - pitch) < pitch / 16
        if near and columns.dark == dark:
            return columns
    found.append(_Columns(middle, pitch, dark))
    return found[-1]


def _even(runs: Sequence[tuple[int, int]], length: int) -> Iterator[tuple[float, float, float]]:
    """The left edge, pitch and width of each set of just `length` equal runs at equal steps."""
    start = 0
    for end in range(1, len(runs) + 1):
        if end < len(runs):
            (left, right), (next_left, next_right) = runs[end - 1], runs[end]
            narrow, wide = sorted((right - left, next_right - next_left))
            if narrow > 0.7 * wide and next_left - right < 0.3 * wide:
                continue
        chain, start = runs[start:end], end
        if len(chain) != length:
            continue
        # A crop may have cut into the outer tiles, so only the edges beside a gap are measured.
        rights, lefts = [run[1] for run in chain[:-1]], [run[0] for run in chain[1:]]
        width = median(right - left for left, right in chain)
        gaps = [(right + left) / 2 for right, left in zip(rights, lefts, strict=True)]
        pitch = (gaps[-1] - gaps[0]) / (length - 2) if length > 2 else lefts[0] - chain[0][0]
        if all(abs(after - gap - pitch) < 1 + pitch / 25 for gap, after in pairwise(gaps)):
            yield gaps[0] - (pitch + width) / 2, pitch, width


def _with_rows(picture: Picture, columns: _Columns, length: int) -> Grid | None:
    left, pitch, width = (median(values) for values in zip(*columns.spans, strict=True))
    lefts = tuple(left + index * pitch for index in range(length))
    squares = [
        match.span()
        for x in (int(edge + share * width) for edge in lefts for share in (MARGIN, 1 - MARGIN))
        if 0 <= x < picture.width
        for line in [picture.column(x)]
        for threshold in columns.thresholds
        for match in _RUNS[columns.dark].finditer(line.translate(_SPLITS[threshold]))
        if 0.75 * width < match.end() - match.start() < 1.25 * width
    ]
    crossed = [(top, end) for top, end in squares if not columns.lines.isdisjoint(range(top, end))]
    if not crossed:
        return None
    height = median(end - top for top, end in crossed)
    middles = [(top + end) / 2 for top, end in squares if abs(end - top - height) < 1 + height / 16]

    def near(y: float) -> list[float]:
        return [middle for middle in middles if abs(middle - y) < 1 + height / 16]

    first = max(sorted({(top + end) / 2 for top, end in crossed}), key=lambda y: len(near(y)))
    above: list[float] = []
    below: list[float] = []
    for rows, step in ((above, width - pitch - height), (below, height + pitch - width)):
        y = median(near(first) or [first])
        while -height / 2 < y < picture.height + height / 2:
            rows.append(y - height / 2)
            y += step
            y = median(near(y)) if len(near(y)) > len(near(first)) / 4 else y
    # Blur and JPEG shift the lightness of a narrow gap, so the commonest one near it is taken.
    between = [int(edge - (pitch - width) / 2) for edge in lefts[1:]]
    gaps = sorted(picture.row(y)[x] for y in columns.lines for x in between)
    gap = gaps[len(gaps) // 4] if columns.dark else gaps[3 * len(gaps) // 4]
    background = max(range(max(0, gap - 16), min(256, gap + 17)), key=picture.light[::13].count)
    tops = (*above[:0:-1], *below)
    return Grid(lefts, tops, width, height, background, columns.dark)
