from datetime import date
from typing import Any

import click

from lexact.cli._formats import csv_option, json_option
from lexact.cli._output import notice, plural, print_csv, print_json, printable, progress_bar
from lexact.cli._wordle._long_search import long_search_options
from lexact.cli._wordle._options import lists_options, mode_options
from lexact.cli._wordle._player_options import history_options
from lexact.wordle._game.rules import LOSS_PENALTY
from lexact.wordle._goals.rank import RankedOpener, Ranking, rank

_COLUMNS = ("guess", "rank", "total", "average", "proven", "cost", "guesses_lost")


@click.command("rank", epilog="Example: lexact wordle rank adieu crane")
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option("--top", type=int, metavar="N", help="Show the N best.  [default: 10, without WORD]")
@click.option("--common", is_flag=True, help="Rank among the words that most players know.")
@click.option("--recompute", is_flag=True, help="Search, though a table ships for this list.")
@lists_options("nyt")
@mode_options
@history_options("today", by_default=False)
@click.option(
    "--objective",
    type=click.Choice(["cost", "average"], case_sensitive=False),
    help="As for optimize.  [default: cost on nyt, unless there is --max-guesses; else average]",
)
@click.option(
    "--max-guesses",
    type=int,
    metavar="N",
    help="The longest game allowed.  [default: 6 for average, else no cap]",
)
@long_search_options
@json_option
@csv_option
def command(
    as_json: bool, as_csv: bool, day: date | None, max_guesses: int | None, **question: Any
) -> None:
    """Give the exact cost and rank of any opener.

    Each is followed by the best play. Tables ship for nyt in easy mode, and for original and
    nyt-2022 in easy and hard mode. In other games, words alone get their figures and no rank.
    """
    with progress_bar("Solving openers") as show:

        def report(done: int, total: int) -> None:
            if show:
                show(done, total, f"{done:,} of {plural(total, 'opener')}")

        cap: Any = "default" if max_guesses is None else max_guesses
        result = rank(date=day, max_guesses=cap, progress=report, **question)
    if as_json:
        print_json(result)
    elif as_csv:
        columns = _COLUMNS if result.objective == "cost" else _COLUMNS[:-2]
        print_csv(columns, ([getattr(row, key) for key in columns] for row in result.ranking))
    else:
        _show(result)
    if len(result.ranking) < min(question["top"] or 0, result.openers):
        notice("The table has no exact rank for the others: add --recompute, which takes long.")


def _show(result: Ranking) -> None:
    """Without Rich, which would take longer to load than the table."""
    unranked = any(row.average and not (row.rank or row.rank_between) for row in result.ranking)
    openers = plural(result.openers, "common " * (result.common and not unranked) + "opener")
    cap = f"at most {plural(result.max_guesses, 'guess')}" if result.max_guesses else "no cap"
    past = f", {plural(result.history, 'past answer')}" * bool(result.history)
    game = f"{result.list}, {result.mode} mode, {cap}{past}"
    click.echo(printable(f"{openers} over {plural(result.answers, 'answer')}, proven ({game})"))
    by_cost = result.objective == "cost"
    heads = ("Cost", "Average", "Guesses lost") if by_cost else ("Total", "Average")
    rows = [("Rank", "Opener", *heads), *(_cells(row, by_cost) for row in result.ranking)]
    widths = [max(len(row[column]) for row in rows) for column in range(3)]
    for place, word, figure, average, *lost in rows:
        first = f"{place:>{widths[0]}}   {word:{widths[1]}}   {figure:>{widths[2]}}"
        click.echo("   ".join([first, f"{average:>7}", *(f"{cell:>12}" for cell in lost)]))
    if by_cost:
        click.echo(f"Cost is the average, with a loss counted as {LOSS_PENALTY} more guesses.")
    if unranked:
        click.echo("A rank needs the figure of every opener: add --recompute, which may take long.")


def _cells(row: RankedOpener, by_cost: bool) -> tuple[str, ...]:
    places = row.rank_between or filter(None, [row.rank])
    first = " to ".join(f"{place:,}" for place in places) or "-", printable(row.guess)
    if row.average is None:
        return *first, "-", "cannot always win"
    if not by_cost:
        return *first, f"{row.total:,}" if row.total else "-", f"{row.average:.4f}"
    lost = "-" if row.guesses_lost is None else f"{row.guesses_lost:.4f}"
    return *first, f"{row.cost:.4f}", f"{row.average:.4f}", lost
