from datetime import date

import click

from lexact._io.dates import DateOrder
from lexact.cli._formats import csv_option, json_if_nothing_fits, json_option
from lexact.cli._options import FILE, date_option, date_order_option, encoding_option, file_encoding
from lexact.cli._output import notice, print_csv, print_json, progress_bar
from lexact.errors import NoWordFitsError, OptionError
from lexact.wordle._history.store import (
    NYT_URL,
    HistoryChange,
    clear_history,
    import_history,
    load_history,
    puzzle_date,
    undo_history,
)


@click.group("history", epilog="Example: lexact wordle history import answers.csv")
def command() -> None:
    """Keep past answers, so that advice weights them down."""


@command.command("import", epilog="Example: lexact wordle history import answers.csv")
@click.argument("file", type=FILE)
@date_order_option
@encoding_option
@json_option
def import_(file: str, date_order: DateOrder | None, as_json: bool) -> None:
    """Add dated answers from CSV, JSON or lines such as '2021-06-19 cigar'."""
    from lexact.wordle._history.files import read_history

    history = read_history(file, date_order=date_order, encoding=file_encoding())
    if history.notice:
        notice(history.notice)
    _report(import_history(history), as_json)


@command.command(epilog="Example: lexact wordle history sync --from 2026-01-01")
@date_option("--from", "start", help="The first day to fetch.  [default: 2021-06-19]")
@date_option("--to", "end", help="The last day to fetch.  [default and latest: yesterday]")
@click.option(
    "--url",
    default=NYT_URL,
    metavar="URL",
    show_default=True,
    help="The service, which is asked for URL/YYYY-MM-DD.json.",
)
@click.option(
    "--pause", default=0.25, metavar="SECONDS", show_default=True, help="Between two requests."
)
@click.option(
    "--timeout", default=10.0, metavar="SECONDS", show_default=True, help="For one request."
)
@json_option
def sync(
    start: date | None, end: date | None, url: str, pause: float, timeout: float, as_json: bool
) -> None:
    """Fetch the missing days from the NYT's unofficial service.

    Today's answer is never fetched. Stop at any time: the next sync goes on from there.
    """
    from lexact.wordle._history.sync import sync_history

    with progress_bar("Fetching answers") as progress:
        change = sync_history(
            url, start=start, end=end, pause=pause, timeout=timeout, progress=progress
        )
    if change.missing:
        notice(f"The service had no answer for {', '.join(map(str, change.missing))}.")
    _report(change, as_json)


@command.command(epilog="Example: lexact wordle history show --puzzle 241")
@date_option("--from", "start", help="The first day to show.")
@date_option("--to", "end", help="The last day to show.")
@click.option("--puzzle", type=int, metavar="N", help="Show only this puzzle.")
@json_option
@csv_option
@json_if_nothing_fits
def show(
    start: date | None, end: date | None, puzzle: int | None, as_json: bool, as_csv: bool
) -> None:
    """List the stored answers, oldest first."""
    if puzzle is not None:
        if start or end:
            raise OptionError("--puzzle names one day: leave out --from and --to.")
        start = end = puzzle_date(puzzle)
    history = load_history().between(start, end)
    if puzzle is not None and not history.days:
        raise NoWordFitsError(f"Puzzle {puzzle} ({start}) is not stored: import or sync it.")
    if as_json:
        print_json(history)
    elif as_csv:
        rows = [(day.date, day.puzzle, day.answer) for day in history.answers]
        print_csv(("date", "puzzle", "answer"), rows)
    elif history.days:
        lines = (f"{day.date} {f'#{day.puzzle}':>6}  {day.answer}" for day in history.answers)
        click.echo("\n".join(lines))
    else:
        span = " in that span" if start or end else ""
        click.echo(f"No day is stored{span}. Add some with 'lexact wordle history import' or sync.")


@command.command(epilog="Example: lexact wordle history clear")
@json_option
def clear(as_json: bool) -> None:
    """Forget every stored answer, unless you undo it."""
    change = clear_history()
    if as_json:
        print_json(change)
    else:
        click.echo(f"Days removed: {change.removed:,}.")


@command.command(epilog="Example: lexact wordle history undo")
@json_option
def undo(as_json: bool) -> None:
    """Take back the last import, sync or clear."""
    done = undo_history()
    assert done.change
    if as_json:
        print_json(done)
    else:
        click.echo(f"Took back {done.change.name}. Now stored: {done.days:,}.")


def _report(change: HistoryChange, as_json: bool) -> None:
    if change.notice:
        way_back = " If that is wrong, 'lexact wordle history undo' takes it back."
        notice(change.notice + way_back * bool(change.change))
    if as_json:
        print_json(change)
        return
    changed = f", given a new answer: {change.changed:,}" if change.changed else ""
    click.echo(f"Days added: {change.added:,}{changed}. Now stored: {change.days:,}.")
