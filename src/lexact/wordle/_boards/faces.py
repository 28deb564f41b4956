"""The pixels at one place of a grid: whether a tile is there, what hides it, and its ink."""

from colorsys import rgb_to_hsv
from functools import cache, cached_property
from operator import add
from statistics import median, median_low

from lexact.wordle._boards.grid import MARGIN, Grid
from lexact.wordle._boards.letters import COLUMNS, ROWS
from lexact.wordle._boards.picture import Picture

_FAINTEST = 10
"""A tile differs from the background by at least this much lightness, out of 255."""

_HUES = {"orange": (5, 32), "yellow": (37, 66), "green": (75, 170), "blue": (190, 225)}


@cache
def _outside(low: float, high: float) -> bytes:
    """A table for `bytes.translate` that marks with 1 each lightness outside a range."""
    return bytes(not low <= value <= high for value in range(256))


class Face:
    """A tile's square, as far as the picture holds it and down to the height `until`."""

    def __init__(self, picture: Picture, grid: Grid, left: float, top: float, until: float) -> None:
        self._picture, self._grid, self.left, self.top = picture, grid, left, top
        x, y = MARGIN * grid.width, MARGIN * grid.height
        self._xs = range(max(0, int(left + x)), min(picture.width, int(left + grid.width - x) + 1))
        bottom = min(picture.height, until - 1, top + grid.height - y)
        self._ys = range(max(0, round(top + y)), round(bottom)) if self._xs else range(0)
        self._lines = {y: picture.row(y)[self._xs.start : self._xs.stop] for y in self._ys}

    def _contrast(self, lightness: float) -> float:
        return (lightness - self._grid.background) * (1 if self._grid.dark else -1)

    @cached_property
    def filled(self) -> bool:
        """On some lines it is of one colour from side to side, and the gap beside it is not."""
        picture, grid = self._picture, self._grid
        beside = int(self.left - grid.gap / 2), int(self.left + grid.width + grid.gap / 2)
        plain = 0
        for y, line in self._lines.items():
            least, most = sorted((self._contrast(min(line)), self._contrast(max(line))))
            gaps = [self._contrast(picture.row(y)[x]) for x in beside if picture.holds(x, y)]
            plain += least > max(_FAINTEST, most / 2) and min(gaps) < 0.75 * least
        return plain > grid.height / 12

    @cached_property
    def level(self) -> int:
        """The tile's lightness. A toast is further from the background's than any tile is."""
        sides = [value for line in self._lines.values() for value in (line[0], line[-1])]
        sides = sorted((v for v in sides if self._contrast(v) > _FAINTEST), key=self._contrast)
        if not sides:
            return 0
        faint = self._contrast(sides[len(sides) // 6])
        return median_low(value for value in sides if self._contrast(value) < 1.3 * faint + 4)

    @cached_property
    def colour(self) -> str | None:
        """Dimming changes neither a hue, nor how vivid it is beside the tile's contrast."""
        samples = [
            self._picture.colour(self._xs[side], y)
            for y, line in self._lines.items()
            for side in (0, -1)
            if abs(line[side] - self.level) < 5
        ]
        if not samples or not self.level:
            return None
        colour = [median(channel) for channel in zip(*samples, strict=True)]
        contrast = max(abs(channel - self._grid.background) for channel in colour)
        vividness = (max(colour) - min(colour)) / (contrast + 10)
        if vividness < 0.26:
            return "gray" if vividness < 0.2 else None
        hue = 360 * rgb_to_hsv(*colour)[0]
        return next((name for name, (low, high) in _HUES.items() if low < hue < high), None)

    @cached_property
    def rise(self) -> float:
        """How far the tile has jumped, as those of the winning row do."""
        if not self._ys:
            return 0
        half = self._contrast(self.level) / 2
        lines = self._lines.items()
        last = max((y for y, line in lines if self._contrast(line[0]) > half), default=self._ys[-1])
        return self.top + self._grid.height - last - 1 if last < self._ys[-1] else 0

    @cached_property
    def _cover(self) -> tuple[range, range]:
        """The columns and lines of a toast: it reaches a side, or is wider than a letter."""
        furthest = (max if self._grid.dark else min)(b"".join(self._lines.values()), default=0)
        room = max(16, abs(furthest - self.level) / 3)
        low, high = (-1, self.level + room) if self._grid.dark else (self.level - room, 256)
        marks = {y: line.translate(_outside(low, high)) for y, line in self._lines.items()}
        ys = [y for y, m in marks.items() if m[0] or m[-1] or m.count(1) > 0.75 * len(m)]
        if not ys or len(ys) < 0.6 * (ys[-1] - ys[0]) + 1.5:  # JPEG leaves specks
            return range(0), range(0)
        lines = [marks[y] for y in range(ys[0], ys[-1] + 1)]
        counts = [sum(column) for column in zip(*lines, strict=True)]
        counts[0], counts[-1] = 2 * counts[0], 2 * counts[-1]
        xs = [x for x, n in zip(self._xs, counts, strict=True) if n > 0.7 * len(lines)]
        xs = xs or [self._xs[0], self._xs[-1]]
        return range(xs[0] - 2, xs[-1] + 3), range(ys[0] - 1, ys[-1] + 2)  # with its blurred edge

    @cached_property
    def _uncovered(self) -> dict[int, bytes]:
        """The lines, with what a toast covers in the tile's own lightness."""
        xs, ys = self._cover
        start, stop = (min(max(0, x - self._xs.start), len(self._xs)) for x in (xs.start, xs.stop))
        patch = bytes([self.level]) * (stop - start)
        lines = self._lines.items()
        return {y: line[:start] + patch + line[stop:] if y in ys else line for y, line in lines}

    @cached_property
    def ink(self) -> int:
        """The letter's lightness: white, or black on the tiles of high contrast."""
        values = sorted(b"".join(line[::2] for line in self._uncovered.values())) or [self.level]
        rare = len(values) // 100
        return max(values[rare], values[-1 - rare], key=lambda value: abs(value - self.level))

    @cached_property
    def ink_box(self) -> tuple[int, int, int, int] | None:
        """The left, top, right and bottom of the letter, if all of it is in view."""
        half = (self.ink + self.level) / 2
        table = _outside(-1, half) if self.ink > self.level else _outside(half, 256)
        marks = {y: line.translate(table) for y, line in self._uncovered.items()}
        ys = [y for y, line in marks.items() if 1 in line]
        if abs(self.ink - self.level) < 2 * _FAINTEST or not ys:
            return None
        left = self._xs.start + min(marks[y].find(1) for y in ys)
        right = self._xs.start + max(marks[y].rfind(1) for y in ys) + 1
        xs, hidden = self._cover
        clear = (
            xs.start > right or xs.stop < left or hidden.start > ys[-1] + 1 or hidden.stop < ys[0]
        )
        within = self._ys[0] < ys[0] and ys[-1] < self._ys[-1]
        return (left, ys[0], right, ys[-1] + 1) if clear and within else None

    def view(
        self, left: float, top: float, wide: float, high: float, ink: float
    ) -> list[float | None]:
        """The share of ink in each cell of a shape laid there, or None where it is hidden."""
        xs = [int(left + (half + 0.5) * wide / 2) for half in range(2 * COLUMNS)]
        ys = [int(top + (half + 0.5) * high / 2) for half in range(2 * ROWS)]
        places = [min(max(x - self._xs.start, 0), len(self._xs) - 1) for x in xs]
        hidden_xs, hidden_ys = self._cover
        scale = 1 / (4 * (ink - self.level) or 1)
        cells: list[float | None] = []
        for upper, lower in zip(ys[::2], ys[1::2], strict=True):
            if upper not in self._ys or lower not in self._ys:
                cells += [None] * COLUMNS
                continue
            one, other = self._lines[upper], self._lines[lower]
            pairs = [one[x] + other[x] - 2 * self.level for x in places]
            shares = [max(0.0, total * scale) for total in map(add, pairs[::2], pairs[1::2])]
            covered = upper in hidden_ys or lower in hidden_ys
            cells += [
                None if covered and (first in hidden_xs or last in hidden_xs) else share
                for share, first, last in zip(shares, xs[::2], xs[1::2], strict=True)
            ]
        return cells
