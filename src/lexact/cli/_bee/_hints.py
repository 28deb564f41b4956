import click

from lexact.bee._found import read_found
from lexact.bee._hints import STEPS, Hints, Step, hints
from lexact.bee._rules import Hive, Rules, parse_hive
from lexact.cli._bee._options import (
    all_option,
    center_option,
    found_option,
    rules_options,
    words_options,
)
from lexact.cli._bee._show import (
    grid_rows,
    note_list,
    nudge_line,
    print_hints,
    print_standing,
    source,
)
from lexact.cli._formats import csv_option, json_if_nothing_fits, json_option
from lexact.cli._options import FILE
from lexact.cli._output import print_csv, print_json
from lexact.words._list import WordList


@click.command("hints", epilog="Example: lexact bee hints ladiptu --found found.txt --reveal start")
@click.argument("letters", nargs=-1, metavar="[LETTERS]")
@center_option
@click.option(
    "--official",
    type=FILE,
    metavar="FILE",
    help="The NYT's hints as pasted, which give the letters and exact counts.",
)
@found_option
@click.option(
    "--reveal",
    type=click.Choice(STEPS, case_sensitive=False),
    help="Give away one word's length and first letters, or that whole word.",
)
@all_option
@rules_options
@words_options
@json_option
@csv_option
@json_if_nothing_fits
def command(
    letters: tuple[str, ...],
    center: str | None,
    official: str | None,
    found: str | None,
    reveal: Step | None,
    obscure: bool,
    rules: Rules,
    words: WordList | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Count what is still to be found, and spoil nothing.

    LETTERS has the center first.
    """
    hive = parse_hive("".join(letters), center, rules) if letters else None
    pasted = None
    if official is not None:
        from lexact.bee._official import read_official

        pasted = read_official(official, hive=hive)
    known = pasted.hive if pasted else hive
    result = hints(
        hive,
        words,
        center=center,
        rules=rules,
        official=pasted,
        obscure=obscure,
        found=None if found is None else read_found(found, hive=known),
        reveal=reveal,
    )
    if as_json or as_csv:
        note_list(result.list)
    if as_json:
        print_json(result)
    elif as_csv:
        header, *rows = grid_rows(result)
        print_csv(list(map(str, header)), rows)
    else:
        _show(result, reveal)


def _show(result: Hints, reveal: Step | None) -> None:
    click.echo(Hive(result.letters, result.center))
    if result.standing:
        print_standing(result.standing)
    print_hints(result)
    click.echo()
    if result.nudge:
        more = "" if result.nudge.word else " --reveal word gives it away."
        click.echo(nudge_line(result.nudge) + more)
    elif reveal and result.words:
        click.echo("No word of the dictionary fits what is left. Try a larger one with --words.")
    click.echo(source(result.list, result.rules, estimate=result.estimate))
