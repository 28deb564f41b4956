from typing import Any

import click

from lexact.cli._formats import csv_option, json_option
from lexact.cli._output import plural, print_csv, print_json, printable, progress_bar
from lexact.cli._wordle._long_search import check_distinct_files, long_search_options
from lexact.cli._wordle._options import lists_options, mode_options
from lexact.wordle._goals.rank import RankedOpener, Ranking, rank

_COLUMNS = ("guess", "rank", "total", "average", "proven")


@click.command("rank", epilog="Example: lexact wordle rank adieu crane")
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option("--top", type=int, metavar="N", help="Show the N best.  [default: 10, without WORD]")
@click.option("--common", is_flag=True, help="Rank among the words that most players know.")
@click.option("--recompute", is_flag=True, help="Search, though a table ships for this list.")
@lists_options("nyt-2022")
@mode_options
@long_search_options
@json_option
@csv_option
def command(as_json: bool, as_csv: bool, **question: Any) -> None:
    """Give the exact average and rank of any opener.

    Each is followed by the best play that always wins in six. Tables ship for original and
    nyt-2022, in easy and hard mode. In other games, words alone get their average and no rank.
    """
    check_distinct_files()
    with progress_bar("Solving openers") as show:

        def report(done: int, total: int) -> None:
            if show:
                show(done, total, f"{done:,} of {plural(total, 'opener')}")

        result = rank(progress=report, **question)
    if as_json:
        print_json(result)
    elif as_csv:
        print_csv(_COLUMNS, ([getattr(row, key) for key in _COLUMNS] for row in result.ranking))
    else:
        _show(result)


def _show(result: Ranking) -> None:
    """Without Rich, which would take longer to load than the table."""
    unranked = any(row.average and not row.rank for row in result.ranking)
    openers = plural(result.openers, "common " * (result.common and not unranked) + "opener")
    game = f"{result.list}, {result.mode} mode, at most 6 guesses"
    click.echo(printable(f"{openers} over {plural(result.answers, 'answer')}, proven ({game})"))
    rows = [("Rank", "Opener", "Total", "Average"), *map(_cells, result.ranking)]
    widths = [max(len(row[column]) for row in rows) for column in range(3)]
    for place, word, total, average in rows:
        click.echo(
            f"{place:>{widths[0]}}   {word:{widths[1]}}   {total:>{widths[2]}}   {average:>7}"
        )
    if unranked:
        click.echo("A rank needs the total of every opener: add --recompute, which may take long.")


def _cells(row: RankedOpener) -> tuple[str, str, str, str]:
    place, total = (f"{number:,}" if number else "-" for number in (row.rank, row.total))
    average = f"{row.average:.4f}" if row.average else "cannot always win"
    return place, printable(row.guess), total, average
