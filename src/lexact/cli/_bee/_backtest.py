import datetime

import click

from lexact._io.dates import DateOrder
from lexact.bee._formats.archive import read_puzzles
from lexact.bee._history.backtest import backtest
from lexact.cli._bee._options import all_option, words_options
from lexact.cli._bee._show import print_wrapped, source
from lexact.cli._formats import csv_option, json_option
from lexact.cli._options import FILE, date_option, date_order_option, file_encoding
from lexact.cli._output import notice, plural, print_csv, print_json
from lexact.words._list import WordList


@click.command("backtest", epilog="Example: lexact bee backtest puzzles.jsonl --from 2024-08-10")
@click.argument("file", type=FILE)
@date_option("--from", "start", help="The first day to test.")
@date_option("--to", "end", help="The last day to test.")
@date_order_option
@click.option("--hints", is_flag=True, help="Choose the words by each day's official hints.")
@all_option
@click.option("--top", default=10, show_default=True, metavar="N", help="How many misses to list.")
@words_options
@json_option
@csv_option
def command(
    file: str,
    start: datetime.date | None,
    end: datetime.date | None,
    date_order: DateOrder | None,
    hints: bool,
    obscure: bool,
    top: int,
    words: WordList | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Score the offered words against past puzzles.

    FILE is anything that `learn` reads. Nothing is learned from it.
    """
    puzzles = read_puzzles(file, date_order=date_order, encoding=file_encoding())
    result = backtest(puzzles, words, start=start, end=end, obscure=obscure, top=top, hints=hints)
    if result.learned:
        notice(f"Lexact has learned {result.learned:,} of these, which flatters the figures.")
    if as_json:
        print_json(result)
    elif as_csv:
        kinds = (("missed", result.missed), ("extra", result.extra))
        rows = [(kind, miss.word, miss.puzzles) for kind, misses in kinds for miss in misses]
        print_csv(("kind", "word", "puzzles"), rows)
    else:
        click.echo(f"{plural(result.puzzles, 'puzzle')}, F1 {result.f1:.3f}")
        correct = f"{result.correct:,} of"
        click.echo(f"Precision {result.precision:.1%}: {correct} {result.offered:,} words offered")
        click.echo(f"Recall {result.recall:.1%}: {correct} {result.answers:,} answers")
        for title, misses in (("Not offered", result.missed), ("Not accepted", result.extra)):
            if misses:
                click.echo(f"{title}, most often")
                print_wrapped(f"{miss.word} {miss.puzzles}" for miss in misses)
        click.echo(source(result.list, result.rules))
