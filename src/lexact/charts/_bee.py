"""A picture of a hive."""

from math import cos, radians, sin, sqrt

from lexact._io.files import Source
from lexact.bee._game.rules import Hive, parse_hive
from lexact.charts._canvas import INK, canvas
from lexact.words._case import capital

_HONEY, _WAX = "#f7da21", "#e6e6e6"


def _ring(distance: float, degrees: tuple[int, ...]) -> list[tuple[float, float]]:
    return [(distance * sin(radians(turn)), distance * cos(radians(turn))) for turn in degrees]


_CELLS = (
    (0.0, 0.0),
    *_ring(sqrt(3), (0, 60, 120, 180, 240, 300)),
    *_ring(3, (90, 270, 30, 210, 150, 330)),
)


def plot_hive(hive: Hive | str, path: Source, *, title: str = "") -> None:
    """The center, which comes first in text, is the outlined cell in the middle."""
    center = hive.center if isinstance(hive, Hive) else parse_hive(hive).center
    cells = list(dict.fromkeys((center or "") + parse_hive(hive).letters))
    with canvas(path, 4.5, 4.5, title) as figure:
        from matplotlib.patches import RegularPolygon

        axes = figure.subplots()
        for letter, place in zip(cells, _CELLS, strict=False):
            fill, edge = (_HONEY, INK) if letter == center else (_WAX, "none")
            axes.add_patch(
                RegularPolygon(
                    place, 6, radius=0.93, orientation=radians(30), fc=fill, ec=edge, linewidth=1.5
                )
            )
            size = 30 if len(cells) <= 7 else 22
            axes.text(
                *place, capital(letter), ha="center", va="center_baseline", size=size, weight="bold"
            )
        axes.set_aspect("equal")
        axes.autoscale_view()
        axes.set_axis_off()
