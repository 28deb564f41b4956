from typing import Any

import click

from lexact.bee._game.rules import Hive
from lexact.bee._play.hints import STEPS, Hints, Step, hints
from lexact.cli._bee._options import attempt_options
from lexact.cli._bee._show import (
    grid_rows,
    note_list,
    nudge_line,
    print_hints,
    print_standing,
    source,
)
from lexact.cli._formats import csv_option, json_if_nothing_fits, json_option
from lexact.cli._output import notice, print_csv, print_json

_NEXT = {
    "clue": "--reveal start gives its first letters.",
    "start": "--reveal word gives it away.",
    "word": "If it is refused, --skip it.",
}


@click.command("hints", epilog="Example: lexact bee hints ladiptu --found found.txt --reveal clue")
@click.argument("letters", nargs=-1, metavar="[LETTERS]")
@click.option(
    "--reveal",
    type=click.Choice(STEPS, case_sensitive=False),
    help="Give a clue to one word, or its first letters, or that whole word.",
)
@click.option(
    "--about",
    metavar="WHAT",
    help="Which word to reveal: pangram, a start such as pa, a length such as 7, or a cell: p7.",
)
@attempt_options
@json_option
@csv_option
@json_if_nothing_fits
def command(as_json: bool, as_csv: bool, **options: Any) -> None:
    """Count what is still to be found, and spoil nothing.

    LETTERS has the center first.
    """
    result = hints(**options)
    if as_json or as_csv:
        note_list(result.list)
        if result.notice:
            notice(result.notice)
    if as_json:
        print_json(result)
    elif as_csv:
        header, *rows = grid_rows(result)
        print_csv(list(map(str, header)), rows)
    else:
        _show(result, options["accepted"], options["reveal"])


def _show(result: Hints, accepted: bool | None, reveal: Step | None) -> None:
    click.echo(Hive(result.letters, result.center))
    if result.standing:
        print_standing(result.standing, accepted)
    print_hints(result)
    click.echo()
    if result.nudge:
        if reveal == "clue" and not result.nudge.clue:
            click.echo("This word has no clue.")
        click.echo(f"{nudge_line(result.nudge)} {_NEXT[reveal or 'start']}")
    if result.notice:
        click.echo(result.notice)
    click.echo(source(result.list, result.rules, estimate=result.estimate))
