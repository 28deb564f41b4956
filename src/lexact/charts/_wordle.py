"""Pictures of Wordle results."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from lexact._io.files import Source
from lexact.charts._canvas import BLUE, GRAY, INK, ORANGE, canvas
from lexact.errors import OptionError
from lexact.wordle._game.rules import WINNING_GUESSES
from lexact.words._case import capital

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.transforms import Bbox

    from lexact.wordle import LetterCounts, OpenerResult, Simulation

_THOUSANDS = "{x:,.0f}"
_ALL_NAMED = 12
_NAME_OFFSETS = ((28, 8), (-26, 8), (-10, 22), (4, 22), (26, 8), (-26, -14), (26, -14))


def plot_letters(counts: "LetterCounts", path: Source) -> None:
    """Letter frequencies, above a heat map of the positions."""
    letters, rows = list(counts.overall), len(counts.positions)
    table = [[position[letter] for letter in letters] for position in counts.positions]
    most = max(map(max, table))
    title = f"Letters in the {counts.answers:,} answers of {counts.list}"
    with canvas(path, max(7, 1 + 0.38 * len(letters)), 3.8 + 0.4 * rows, title) as figure:
        bars, heat = figure.subplots(2, sharex=True, height_ratios=[2.6, 0.4 * rows])
        bars.bar(range(len(letters)), list(counts.overall.values()), color=BLUE)
        bars.set(title="Overall", ylabel="Occurrences")
        bars.tick_params(labelbottom=True)
        _count_axis(bars)
        heat.imshow(table, cmap="Blues", aspect="auto", vmin=0)
        heat.set(title="By position", ylabel="Position")
        heat.set_xticks(range(len(letters)), [capital(letter) for letter in letters])
        heat.set_yticks(range(rows), [str(row + 1) for row in range(rows)])
        for row, cells in enumerate(table):
            for column, count in enumerate(cells):
                color = "white" if count > 0.6 * most else INK
                heat.text(column, row, f"{count:,}", ha="center", va="center", size=7, color=color)


def plot_lengths(distribution: Mapping[int, int], path: Source, *, title: str = "") -> None:
    """How many games took each number of guesses. Those past the sixth are hatched."""
    if not distribution:
        raise OptionError("There are no games to draw.")
    lengths = range(1, max(WINNING_GUESSES, *distribution) + 1)
    with canvas(path, max(7, min(0.45 * len(lengths), 30)), 4, title) as figure:
        axes = figure.subplots()
        for part, style in (
            (lengths[:WINNING_GUESSES], ("won", BLUE, None)),
            (lengths[WINNING_GUESSES:], ("lost", ORANGE, "//")),
        ):
            name, color, hatch = style
            games = [distribution.get(length, 0) for length in part]
            bars = axes.bar(part, games, color=color, hatch=hatch, label=name)
            axes.bar_label(bars, [f"{count:,}" for count in games], padding=2)
        if len(lengths) > WINNING_GUESSES:
            axes.legend()
        axes.set(xlabel="Guesses", ylabel="Games", xticks=lengths)
        axes.margins(y=0.1)
        _count_axis(axes)


def plot_openers(simulation: "Simulation", path: Source) -> None:
    """Each opener's average against its win rate, naming those that no other beats at both."""
    results = simulation.results
    front = _unbeaten(results)
    title = (
        f"{len(results):,} openers played by {simulation.strategy} "
        f"({simulation.list}, {simulation.mode} mode)"
    )
    with canvas(path, 8, 5.5, title) as figure:
        axes = figure.subplots()
        few = len(results) <= _ALL_NAMED
        axes.scatter(*_points(results), s=24 if few else 9, c=GRAY, linewidths=0, label="opener")
        axes.scatter(*_points(front), s=30, c=ORANGE, marker="D", label="no other beats it at both")
        axes.set(xlabel="Average guesses", ylabel="Won in six guesses (%)")
        axes.ticklabel_format(useOffset=False)
        axes.margins(x=0.12, y=0.1)
        figure.legend(loc="outside lower center", ncols=2)
        figure.draw_without_rendering()
        _name(axes, [*front[-1:], *front[:-1], *(r for r in results if few and r not in front)])


def _count_axis(axes: "Axes") -> None:
    from matplotlib.ticker import MaxNLocator

    axes.yaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(_THOUSANDS)


def _points(results: Sequence["OpenerResult"]) -> tuple[list[float], list[float]]:
    return [result.average for result in results], [100 * result.win_rate for result in results]


def _unbeaten(results: Sequence["OpenerResult"]) -> list["OpenerResult"]:
    """From the best average to the best win rate."""
    front: list[OpenerResult] = []
    for result in sorted(results, key=lambda result: (result.average, -result.win_rate)):
        if not front or result.win_rate > front[-1].win_rate:
            front.append(result)
    return front


def _name(axes: "Axes", results: Sequence["OpenerResult"]) -> None:
    """The first name goes to the right. Each other takes the first free side of its point."""
    taken: list[Bbox] = []
    line = {"arrowstyle": "-", "color": INK, "linewidth": 0.6, "shrinkA": 0}
    for result, x, y in zip(results, *_points(results), strict=True):
        for offset in _NAME_OFFSETS[bool(taken) :]:
            name = axes.annotate(
                result.opener,
                (x, y),
                offset,
                textcoords="offset points",
                ha="center",
                arrowprops=line,
            )
            if not name.get_window_extent().count_overlaps(taken):
                taken.append(name.get_window_extent())
                break
            name.remove()
