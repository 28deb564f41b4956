"""Pictures of results, as PNG or SVG by the path's extension. They need the extra `plot`."""

from typing import TYPE_CHECKING

from lexact._calls.lazy import lazy_exports

__all__ = ["plot_hive", "plot_lengths", "plot_letters", "plot_openers"]

if TYPE_CHECKING:
    from lexact.charts._bee import plot_hive
    from lexact.charts._wordle import plot_lengths, plot_letters, plot_openers
else:
    __getattr__, __dir__ = lazy_exports(
        __name__, {"_bee": "plot_hive", "_wordle": "plot_lengths plot_letters plot_openers"}
    )
