"""What each tile of a grid shows: its colour, and which letters its ink may be."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from statistics import median
from string import ascii_lowercase

from lexact.wordle._boards.faces import Face
from lexact.wordle._boards.grid import Grid
from lexact.wordle._boards.letters import CAPITAL, COLUMNS, misfits
from lexact.wordle._boards.picture import Picture

_USUAL = {"gray": "b", "yellow": "y", "green": "g"}
_HIGH_CONTRAST = {"gray": "b", "blue": "y", "orange": "g"}
_HIDDEN = ((0, 0, 1), (-0.5, 0, 1), (0.5, 0, 1))
_WHOLE = (*_HIDDEN, (0, -0.5, 1), (0, 0.5, 1), (0, 0, 0.9), (0, 0, 1.12))
"""A shape is laid on a tile in each of these ways: cells to the right, cells down, and widened."""

_ANY = dict.fromkeys(ascii_lowercase, 0.0)
_MOST_ROWS = 20

_NO_LETTER = 0.8
"""If the usual tile is this far from every shape, the tiles hold no capitals."""


@dataclass(frozen=True)
class Tile:
    """`colour` is g, y or b, or None if it cannot be told.

    `costs` says how much worse each close letter fits than the best one, in units of the
    misfit that is usual in this picture. If the ink says nothing, every letter costs 0.
    """

    colour: str | None
    costs: dict[str, float]

    @property
    def legible(self) -> bool:
        return self.costs != _ANY


def read_tiles(picture: Picture, grid: Grid) -> list[list[Tile]]:
    """The rows that have been entered. One that is only typed has the background's colour."""
    rows = _entered(picture, grid)
    if len(rows) > _MOST_ROWS:
        return []
    faces = [face for row in rows for face in row]
    boxes = {face: face.ink_box for face in faces if face.filled and face.ink_box}
    capital = median([bottom - top for _, top, _, bottom in boxes.values()] or [0])
    boxes = {face: box for face, box in boxes.items() if 0.8 < (box[3] - box[1]) / capital < 1.4}
    if len(boxes) <= len(faces) / 2 or not 0.2 < capital / grid.height < 0.8:
        return []
    cell = capital / CAPITAL
    fits = {
        face: misfits(_views(face, (left + right) / 2, top, cell, face.ink, _WHOLE))
        for face, (left, top, right, _) in boxes.items()
    }
    usual = median(min(own.values(), default=inf) for own in fits.values())
    if usual > _NO_LETTER:
        return []
    colours = [face.colour for face in faces]
    palette = max(_USUAL, _HIGH_CONTRAST, key=lambda names: sum(c in names for c in colours))
    grays = [face.level for face in boxes if face.colour == "gray"]

    def hidden_fit(face: Face, row: Sequence[Face]) -> dict[str, float]:
        """A letter that is partly hidden stands as the others do, and has their ink."""
        beside = [other for other in row if other in boxes] or boxes
        x = face.left + median((box[0] + box[2]) / 2 - o.left for o, box in boxes.items())
        y = face.top + median(boxes[other][1] - other.top for other in beside)
        alike = [other for other in boxes if other.colour == face.colour] or boxes
        return misfits(_views(face, x, y, cell, median(other.ink for other in alike), _HIDDEN))

    def tile(face: Face, row: Sequence[Face]) -> Tile:
        if not face.level or (face.colour == "gray" and not _is_the_gray(face.level, grays, grid)):
            return Tile(None, _ANY)
        colour, own = palette.get(face.colour or ""), fits.get(face) or hidden_fit(face, row)
        best = min(own.values(), default=inf)
        if best > 3 * usual + 0.5:
            return Tile(colour if face.filled else None, _ANY)
        unit = usual + 0.05 + 2 * max(0, best - usual)  # a poor fit is trusted less
        return Tile(colour, {letter: (misfit - best) / unit for letter, misfit in own.items()})

    return [[tile(face, row) for face in row] for row in rows]


def _views(
    face: Face, x: float, y: float, cell: float, ink: float, ways: Sequence[tuple[float, ...]]
) -> list[list[float | None]]:
    """Of a letter whose top is at `y`, and whose middle is at `x`."""
    return [
        face.view(x + (dx - wide * COLUMNS / 2) * cell, y + (dy - 1) * cell, wide * cell, cell, ink)
        for dx, dy, wide in ways
    ]


def _is_the_gray(level: int, grays: Sequence[int], grid: Grid) -> bool:
    """Neither a toast nor a colour that a black-and-white picture has lost."""
    faintest = min((abs(gray - grid.background) for gray in grays), default=level / 2)
    return abs(level - grid.background) < 1.25 * faintest + 4


def _entered(picture: Picture, grid: Grid) -> list[list[Face]]:
    """From the first row with two coloured tiles to the last."""
    rows = [[Face(picture, grid, left, top, inf) for left in grid.lefts] for top in grid.tops]
    filled = [index for index, row in enumerate(rows) if sum(face.filled for face in row) > 1]
    rows = rows[filled[0] : filled[-1] + 1] if filled else []
    # A tile in mid-bounce is read where it is, and hides part of the one above.
    for column, face in enumerate(rows[-1] if rows else ()):
        if face.rise:
            top = face.top - face.rise
            rows[-1][column] = Face(picture, grid, face.left, top, inf)
            if len(rows) > 1:
                rows[-2][column] = Face(picture, grid, face.left, rows[-2][column].top, top)
    return rows
