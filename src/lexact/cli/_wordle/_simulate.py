import os
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from lexact.cli._formats import csv_option, json_option
from lexact.cli._options import file_encoding
from lexact.cli._output import (
    print_csv,
    print_histogram,
    print_json,
    print_table,
    printable,
    progress_bar,
)
from lexact.cli._plot import plot_option
from lexact.cli._wordle._options import (
    LIST_FLAGS,
    MODE_FLAGS,
    any_given,
    fixed_option,
    lists_options,
    mode_options,
    threads_option,
)
from lexact.cli._wordle._show import win_percent
from lexact.errors import OptionError
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import Mode
from lexact.wordle._heuristics.simulate import (
    LEADERS,
    STRATEGIES,
    OpenerGroup,
    OpenerResult,
    RankBy,
    Simulation,
    Strategy,
    simulate,
)

if TYPE_CHECKING:
    from lexact.wordle._trees.tree import Tree

_LOST_SHOWN = 60


@click.command(
    "simulate", epilog="Example: lexact wordle simulate --strategy frequency --opener all"
)
@click.option(
    "--strategy",
    "name",
    required=True,
    metavar="NAME",
    help=f"{', '.join(STRATEGIES)}, or a tree file.",
)
@click.option(
    "--opener",
    "openers",
    multiple=True,
    metavar="WORD|all",
    help="Repeat it to compare words; all plays every answer.  [default: the strategy's choice]",
)
@fixed_option
@click.option(
    "--tiles",
    type=int,
    metavar="N",
    help="For tiles: probe until N letters are known.  [default: 3]",
)
@click.option(
    "--rank-by",
    type=click.Choice(["average", "win-rate"], case_sensitive=False),
    default="average",
    show_default=True,
    help="The order of several openers.",
)
@click.option(
    "--top",
    type=click.IntRange(min=1),
    metavar="N",
    help="How many openers to show.  [default: 10; all in JSON and CSV]",
)
@lists_options("nyt-2022")
@mode_options
@threads_option
@plot_option("the game lengths or, for several openers, average against win rate")
@json_option
@csv_option
def command(
    name: str,
    openers: tuple[str, ...],
    fixed: tuple[str, ...],
    tiles: int | None,
    rank_by: RankBy,
    top: int | None,
    lists: Lists,
    mode: Mode,
    threads: int | None,
    plot: str | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Play a strategy against every answer.

    A game goes on until it is solved, and is won if that takes six guesses or fewer.
    """
    strategy = _strategy(name, lists, mode)
    named = isinstance(strategy, str)
    with progress_bar("Playing") as progress:
        simulation = simulate(
            lists if named or any_given(LIST_FLAGS) else None,
            strategy=strategy,
            opener=_opener(openers, lists),
            mode=mode if named or any_given(MODE_FLAGS) else None,
            fixed=fixed,
            tiles=tiles,
            rank_by=rank_by,
            threads=threads,
            progress=progress,
        )
    if plot:
        _plot(simulation, plot)
    if as_json:
        print_json(replace(simulation, results=simulation.results[:top]))
    elif as_csv:
        _write_csv(simulation.results[:top])
    else:
        _show(simulation, top or LEADERS)


def _strategy(name: str, lists: Lists, mode: Mode) -> "Strategy | Tree":
    if (lowered := name.lower()) in STRATEGIES:
        return lowered
    if name != "-" and not os.path.exists(name):  # noqa: PTH110 - pathlib is slow to import
        raise OptionError(
            f"{name!r} is neither a strategy nor a tree file: choose from {', '.join(STRATEGIES)}."
        )
    from lexact.wordle._trees.files import read_tree

    return read_tree(name, lists, mode=mode, encoding=file_encoding())


def _opener(words: tuple[str, ...], lists: Lists) -> str | tuple[str, ...]:
    """On a list that has the word "all", capitals mean that word."""
    every = ["all"] if lists.allows("all") else ["all", "All", "ALL"]
    return "all" if len(words) == 1 and words[0] in every else words


def _game(simulation: Simulation) -> str:
    tiles = "" if simulation.tiles is None else f" {simulation.tiles}"
    after = f" after {' '.join(simulation.fixed)}" if simulation.fixed else ""
    return printable(
        f"{simulation.strategy}{tiles}{after} ({simulation.list}, {simulation.mode} mode)"
    )


def _plot(simulation: Simulation, path: str) -> None:
    from lexact.charts import plot_lengths, plot_openers

    best, *others = simulation.results
    if others:
        plot_openers(simulation, path)
    else:
        plot_lengths(best.distribution, path, title=f"{best.opener}, played by {_game(simulation)}")


def _write_csv(results: tuple[OpenerResult, ...]) -> None:
    fields = ("opener", "games", "total", "average", "wins", "win_rate", "worst")
    lengths = range(1, max(result.worst for result in results) + 1)
    print_csv(
        [*fields, *(f"in_{length}" for length in lengths)],
        (
            [*(getattr(r, field) for field in fields), *(r.distribution.get(n, 0) for n in lengths)]
            for r in results
        ),
    )


def _show(simulation: Simulation, top: int) -> None:
    best = simulation.results[0]
    weighted = "; average and win rate are weighted" if best.total is None else ""
    click.echo(f"{best.games:,} games played by {_game(simulation)}{weighted}")
    print_table(
        ["Opener", "Total", "Average", "Wins", "Win rate", "Worst"],
        [
            [r.opener, r.total or "-", f"{r.average:.4f}", r.wins, win_percent(r.win_rate), r.worst]
            for r in simulation.results[:top]
        ],
    )
    click.echo(f"\nGame lengths with {' '.join(simulation.fixed) or best.opener}:")
    print_histogram(best.distribution)
    if best.lost:
        from textwrap import fill

        more = len(best.lost) - _LOST_SHOWN
        rest = f" and {more:,} more (--json lists them)" if more > 0 else ""
        click.echo(fill(f"Lost: {' '.join(best.lost[:_LOST_SHOWN])}{rest}", 80))
    if simulation.summary:
        click.echo("\nBy shape, and how many of each top ten have that shape:")
        print_table(
            ["Vowels", "Ending", "Openers", "Average", "Win rate", "Top average", "Top win rate"],
            map(_summary_row, simulation.summary),
        )


def _summary_row(group: OpenerGroup) -> list[object]:
    shape = ["any" if part is None else part for part in (group.vowels, group.ending)]
    means = [f"{group.average:.4f}", win_percent(group.win_rate)]
    return [*shape, group.openers, *means, group.top_average, group.top_win_rate]
