from datetime import date

import click

from lexact._io.dates import DateOrder
from lexact.cli._formats import csv_option, json_option
from lexact.cli._options import FILE, date_option, date_order_option, file_encoding
from lexact.cli._output import notice, plural, print_csv, print_histogram, print_json, progress_bar
from lexact.cli._wordle._options import fixed_option, lists_options, mode_options
from lexact.cli._wordle._player_options import common_option, safe_option
from lexact.cli._wordle._show import game_name
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import WINNING_GUESSES, Mode
from lexact.wordle._history.files import read_history
from lexact.wordle._play.backtest import Backtest, backtest

_LOSSES_SHOWN = 10


@click.command("backtest", epilog="Example: lexact wordle backtest answers.csv --from 2025-01-01")
@click.argument("file", type=FILE)
@date_option("--from", "start", help="The first day to play.")
@date_option("--to", "end", help="The last day to play.")
@click.option("--no-history", is_flag=True, help="Play each day knowing no earlier answer.")
@date_order_option
@lists_options("nyt")
@mode_options
@safe_option
@common_option
@fixed_option
@json_option
@csv_option
def command(
    file: str,
    start: date | None,
    end: date | None,
    no_history: bool,
    date_order: DateOrder | None,
    lists: Lists,
    mode: Mode,
    safe: bool,
    common: bool,
    fixed: tuple[str, ...],
    as_json: bool,
    as_csv: bool,
) -> None:
    """Play past days with the first suggestion of next.

    FILE holds dated answers. Each day knows only the days before it in that file; the stored
    history plays no part.
    """
    history = read_history(file, date_order=date_order, encoding=file_encoding())
    if history.notice:
        notice(history.notice)
    with progress_bar("Playing") as progress:
        result = backtest(
            history,
            lists,
            start=start,
            end=end,
            mode=mode,
            safe=safe,
            common=common,
            fixed=fixed,
            use_history=not no_history,
            progress=progress,
        )
    if as_json:
        print_json(result)
    elif as_csv:
        rows = [(r.date, r.answer, len(r.guesses), " ".join(r.guesses)) for r in result.results]
        print_csv(("date", "answer", "length", "guesses"), rows)
    else:
        _show(result)


def _show(result: Backtest) -> None:
    days = f"{result.results[0].date} to {result.results[-1].date}"
    history = "with history" if result.use_history else "without history"
    game = f"{game_name(result.list, result.mode)}, {history}" + ", common words" * result.common
    game += f", opening with {' '.join(result.fixed)}" if result.fixed else ""
    click.echo(f"{plural(result.games, 'game')}, {days} ({game})")
    click.echo(f"Average {result.average:.3f} guesses, {plural(result.losses, 'loss')}")
    print_histogram(result.distribution)
    click.echo(f"Proven best: {result.proven_choices:,} of {plural(result.choices, 'choice')}")
    if result.bits is not None:
        click.echo(f"Bits a day: {result.bits:.2f} (fewer mean better odds)")
    if result.off_list:
        click.echo(f"Days whose word is only a guess on this list: {result.off_list:,}")
    lost = [game for game in result.results if len(game.guesses) > WINNING_GUESSES]
    for played in lost[:_LOSSES_SHOWN]:
        click.echo(f"Lost on {played.date}: {' '.join(played.guesses)}")
