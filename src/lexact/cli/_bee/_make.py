from collections.abc import Callable
from typing import Any

import click

from lexact._io.dates import DateOrder
from lexact.bee._hives.make import MadePuzzle, MadePuzzles, make_puzzles
from lexact.cli._bee._options import (
    plot,
    plot_option,
    rules_options,
    seed_option,
    size_option,
    with_option,
    without_option,
    words_options,
)
from lexact.cli._bee._show import note_list, print_wrapped, source, totals
from lexact.cli._formats import csv_option, json_if_nothing_fits, json_option
from lexact.cli._options import FILE, date_option, date_order_option, file_encoding
from lexact.cli._output import plural, print_csv, print_json

_COLUMNS = (
    "center",
    "outer",
    "answers",
    "min_length",
    "points",
    "pangrams",
    "bingo",
    "difficulty",
    "date",
)


def _range_options(
    what: str, least: int | None = None, most: int | None = None
) -> Callable[..., Any]:
    def option(end: str, title: str, usual: int | None) -> Callable[..., Any]:
        text = f"The {title} {what}." + (f" [default: {usual}]" if usual else "")
        return click.option(f"--{end}-{what}", type=click.IntRange(0), metavar="N", help=text)

    return lambda command: option("min", "fewest", least)(option("max", "most", most)(command))


@click.command("make", epilog="Example: lexact bee make --count 3 --seed 7 --bingo")
@click.option("--count", default=1, show_default=True, metavar="N", help="How many puzzles.")
@seed_option
@date_option(
    "--from", "start", help="Date the puzzles from this day, with no center twice in a row."
)
@click.option(
    "--exclude",
    type=FILE,
    metavar="FILE",
    help="Hives to leave out: anything that `learn` reads, or one a line, center first.",
)
@date_order_option
@_range_options("words", 22, 65)
@_range_options("points", 84, 315)
@_range_options("pangrams")
@click.option("--bingo/--no-bingo", default=None, help="Whether every letter starts an answer.")
@click.option("--center", metavar="LETTER", help="The center that a hive must have.")
@click.option("--pangram", metavar="WORD", help="Build the puzzle around this word.")
@with_option
@without_option
@click.option("--any-letters", is_flag=True, help="Allow s, e with r, and any number of vowels.")
@click.option("--any-pangram", is_flag=True, help="Allow hives whose pangrams are all unfamiliar.")
@size_option
@rules_options
@words_options
@plot_option
@json_option
@csv_option
@json_if_nothing_fits
def command(
    picture: str | None,
    as_json: bool,
    as_csv: bool,
    exclude: str | None,
    date_order: DateOrder | None,
    **options: Any,
) -> None:
    """Make puzzles like the editor's.

    A default gives way to any option that contradicts it. `learn` and `backtest` read the output.
    """
    for what in ("word", "point", "pangram"):
        options[f"{what}_range"] = options.pop(f"min_{what}s"), options.pop(f"max_{what}s")
    if exclude is not None:
        from lexact.bee._formats.archive import read_published

        options["exclude"] = read_published(exclude, date_order, file_encoding())
    made = make_puzzles(**options)
    plot(made.puzzles[0].hive, picture)
    if as_json or as_csv:
        note_list(made.list)
    if as_json:
        print_json(made)
    elif as_csv:
        print_csv(_COLUMNS, map(_row, made.puzzles))
    else:
        _show(made)


def _row(puzzle: MadePuzzle) -> list[object]:
    cells = (getattr(puzzle, key) for key in _COLUMNS)
    return [" ".join(cell) if isinstance(cell, tuple) else cell for cell in cells]


def _show(made: MadePuzzles) -> None:
    for puzzle in made.puzzles:
        if puzzle.date:
            click.echo(f"Date: {puzzle.date}")
        click.echo(f"Letters: {puzzle.center} {puzzle.outer}")
        if puzzle.min_length != 4:
            click.echo(f"Min length: {puzzle.min_length}")
        figures = totals(puzzle.points, len(puzzle.answers), len(puzzle.pangrams))
        bingo = ", bingo" if puzzle.bingo else ""
        difficulty = "" if puzzle.difficulty is None else f", difficulty {puzzle.difficulty}"
        click.echo(f"# {figures} ({', '.join(puzzle.pangrams)}){bingo}{difficulty}")
        print_wrapped(puzzle.answers, indent="", gap=" ")
        click.echo()
    drawn = f"Seed {made.seed}, drawn from {plural(made.fitting, 'hive')}."
    click.echo(f"# {drawn} {source(made.list, made.rules)}")
