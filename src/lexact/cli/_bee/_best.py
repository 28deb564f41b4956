from contextlib import nullcontext

import click

from lexact.bee._game.rules import Rules
from lexact.bee._hives.best import MEASURES, METHODS, BestHives, Measure, Method, best_hives
from lexact.cli._bee._options import (
    plot,
    plot_option,
    rules_options,
    size_option,
    with_option,
    without_option,
    words_options,
)
from lexact.cli._bee._show import note_list, source, totals
from lexact.cli._formats import csv_option, json_if_nothing_fits, json_option
from lexact.cli._output import (
    plural,
    print_csv,
    print_json,
    print_table,
    progress_bar,
)
from lexact.words._list import WordList

_COLUMNS = ("letters", "center", "points", "words", "pangrams")


@click.command("best", epilog="Example: lexact bee best --without s --top 5")
@click.option("--top", default=1, show_default=True, metavar="N", help="How many hives to list.")
@click.option("--lowest", is_flag=True, help="Rank from the lowest up.")
@click.option(
    "--by",
    type=click.Choice(MEASURES, case_sensitive=False),
    default="points",
    show_default=True,
    help="What to rank by.",
)
@with_option
@without_option
@size_option
@click.option(
    "--method",
    type=click.Choice(METHODS, case_sensitive=False),
    default="exact",
    show_default=True,
    help="All but exact need --rules plain. Only greedy can be wrong.",
)
@rules_options
@words_options
@plot_option
@json_option
@csv_option
@json_if_nothing_fits
def command(
    words: WordList | None,
    rules: Rules,
    top: int,
    lowest: bool,
    by: Measure,
    with_letters: str,
    without_letters: str,
    size: int,
    method: Method,
    picture: str | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Find the hives that score the most."""
    quiet = rules.centered or as_json  # a bar would take longer to load than the search to run
    with nullcontext() if quiet else progress_bar("Searching") as progress:
        result = best_hives(
            words,
            rules=rules,
            size=size,
            top=top,
            by=by,
            lowest=lowest,
            with_letters=with_letters,
            without_letters=without_letters,
            method=method,
            progress=progress,
        )
    plot(result.hives[0], picture)
    if as_json or as_csv:
        note_list(result.list)
    rows = [(h.letters, h.center or "", h.points, h.words, h.pangrams) for h in result.hives]
    if as_json:
        print_json(result)
    elif as_csv:
        print_csv(_COLUMNS, rows)
    else:
        if len(rows) > 1:
            keys = [key for key in _COLUMNS if key != "center" or rules.centered]
            cells = ([getattr(hive, key) for key in keys] for hive in result.hives)
            print_table([key.capitalize() for key in keys], cells)
        else:
            best = result.hives[0]
            click.echo(f"{best}: {totals(best.points, best.words, best.pangrams)}")
        click.echo(_verdict(result, rules))
        click.echo(source(result.list, result.rules))


def _verdict(result: BestHives, rules: Rules) -> str:
    work = f"{result.method} expanded {plural(result.expanded, 'set')}"
    if not result.proven:
        return f"Not proven: {work}, and may have missed the best."
    end = "lowest" if result.lowest else "best"
    claim = f"Proven {end} by {result.by} of {plural(result.possible, 'hive')}"
    return f"{claim}." if rules.centered else f"{claim}; {work}."
