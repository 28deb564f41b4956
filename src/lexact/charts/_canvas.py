"""One look for every chart, and the way from a figure to a file."""

import io
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Any

from lexact._io.files import Source, write_atomic
from lexact.errors import MissingExtraError, OptionError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

BLUE, ORANGE, GRAY, INK = "#2b6ca3", "#d9730d", "#a9b0b8", "#1f2328"

_STYLE: dict[Any, Any] = {
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "figure.titlesize": 13,
    "legend.frameon": False,
    "savefig.dpi": 130,
    "svg.fonttype": "none",
    "svg.hashsalt": "lexact",  # the same result gives the same file
    "text.color": INK,
    "text.parse_math": False,  # a list's name may hold dollar signs
}


def chart_format(path: Source) -> str:
    """Checks all that can be checked before the work that a chart shows."""
    kind = Path(path).suffix.lower().lstrip(".")
    if kind not in ("png", "svg"):
        raise OptionError(f"Cannot draw '{os.fsdecode(path)}': end its name with .png or .svg.")
    if find_spec("matplotlib") is None:
        raise MissingExtraError(
            'Charts need Matplotlib. In a clone of Lexact: pip install ".[plot]"'
        )
    return kind


@contextmanager
def canvas(path: Source, width: float, height: float, title: str = "") -> Iterator["Figure"]:
    """A figure of so many inches, saved on the way out. No window or display is involved."""
    kind = chart_format(path)
    from matplotlib import style
    from matplotlib.figure import Figure

    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        figure = Figure(figsize=(width, height), layout="constrained")
        shown = "".join(letter if letter.isprintable() else "?" for letter in title)
        figure.suptitle(fill(shown, int(9 * width), max_lines=3))
        yield figure
        picture = io.BytesIO()
        figure.savefig(picture, format=kind, metadata={"Date": None} if kind == "svg" else None)
    write_atomic(path, picture.getvalue())
