"""Telling a capital by its shape. scripts/build_shapes.py draws the shapes from open fonts."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import dist, hypot
from operator import itemgetter, mul

from lexact.words._builtin import data_text

COLUMNS, ROWS = 16, 14
CAPITAL = 11
"""A shape is a grid of cells, each with its share of ink. A capital is this many cells high. It
starts one cell below the top, which leaves two for the tail of a Q, and is centred across."""

Shape = Sequence[float]


@cache
def _shapes() -> list[tuple[str, Shape]]:
    """Each line of the file has a font, a letter, and a digit from 0 to 9 for each cell."""
    lines = (line.split() for line in data_text("wordle/shapes.txt").splitlines())
    return [(letter, tuple([int(cell) / 9 for cell in cells])) for _, letter, cells in lines]


def misfits(views: Iterable[Sequence[float | None]]) -> dict[str, float]:
    """How far each letter that comes close is from the nearest view. None is a hidden cell."""
    pairs = []
    for view in views:
        shown = [index for index, ink in enumerate(view) if ink is not None]
        if len(shown) < COLUMNS:
            return {}
        visible: Callable[..., Shape] = itemgetter(*shown) if len(shown) < len(view) else tuple
        ink = visible(view)
        pairs += [(dist(ink, visible(shape)), letter, view, shape) for letter, shape in _shapes()]
    pairs.sort(key=itemgetter(0))
    found: dict[str, float] = {}
    for distance, letter, view, shape in pairs:
        if letter not in found and distance < 1.5 * pairs[0][0] + 1:
            found[letter] = _misfit(view, shape)
    return found


def _misfit(view: Sequence[float | None], shape: Shape) -> float:
    """Slower than the plain distance, and better at telling C from O and O from Q.

    A stroke that stands a little aside leaves too much ink next to too little, which blurring
    cancels. A stroke that is missing stays, and the fourth power makes it count the most.
    """
    errors = [0 if ink is None else ink - drawn for ink, drawn in zip(view, shape, strict=True)]
    for step in (1, COLUMNS):
        before, after = [0.0] * step + errors, errors[step:] + [0.0] * step
        errors = [(a + 2 * b + c) / 4 for a, b, c in zip(before, errors, after, strict=False)]
    return hypot(*map(mul, errors, errors))
