from typing import TYPE_CHECKING, Any, cast

import click

from lexact.bee._game.rules import Hive
from lexact.bee._play.attempt import Answer
from lexact.bee._play.solve import Solution, solve
from lexact.cli._bee._options import attempt_options, plot, plot_option
from lexact.cli._bee._show import (
    note_list,
    print_ranks,
    print_standing,
    print_wrapped,
    source,
    totals,
)
from lexact.cli._formats import csv_option, json_if_nothing_fits, json_option
from lexact.cli._output import notice, print_csv, print_json
from lexact.words._builtin import TIERS

if TYPE_CHECKING:
    from lexact.bee._play.define import DefinedAnswer

_COLUMNS = ("word", "points", "pangram", "perfect", "tier", "found", "unsure")


@click.command("solve", epilog="Example: lexact bee solve ladiptu")
@click.argument("letters", nargs=-1, metavar="LETTERS")
@click.option(
    "--define", is_flag=True, help="Add each word's definition, and its latest learned day."
)
@attempt_options
@plot_option
@json_option
@csv_option
@json_if_nothing_fits
def command(hive: Hive, picture: str | None, as_json: bool, as_csv: bool, **options: Any) -> None:
    """List a hive's words, their points and the ranks.

    LETTERS has the center first. With --official they may be left out, and the words are the
    likeliest that fit those hints.
    """
    solution = solve(hive, **options)
    plot(hive, picture)
    have = set(solution.standing.found if solution.standing else ())
    if as_json or as_csv:
        note_list(solution.list)
        if solution.notice:
            notice(solution.notice)
    if as_json:
        print_json(solution)
    elif as_csv:
        rows = ({**vars(answer), "found": answer.word in have} for answer in solution.words)
        columns = (*_COLUMNS, "definition", "last_seen") if options["define"] else _COLUMNS
        print_csv(columns, ([row[key] for key in columns] for row in rows))
    else:
        _show(hive, solution, have, options)


def _show(hive: Hive, solution: Solution, have: set[str], options: dict[str, Any]) -> None:
    official = options["official"] is not None
    pangrams = [answer for answer in solution.words if answer.pangram]
    click.echo(f"{hive}: {totals(solution.points, len(solution.words), len(pangrams))}\n")
    groups: dict[str, list[Answer]] = {title: [] for title in (*TIERS, "words", "unsure", "found")}
    for answer in sorted(solution.words, key=lambda answer: answer.word):
        kind = answer.tier if solution.estimate and not official else "words"
        groups["found" if answer.word in have else "unsure" if answer.unsure else kind].append(
            answer
        )
    for title, answers in groups.items():
        if answers:
            click.echo(title.capitalize())
            if options["define"]:
                _print_defined(answers)
            else:
                print_wrapped(map(_entry, answers))
    print_ranks(solution.ranks)
    click.echo()
    if solution.standing:
        print_standing(solution.standing, options["accepted"])
    if solution.notice:
        click.echo(solution.notice)
    click.echo(source(solution.list, solution.rules, estimate=solution.estimate and not official))
    if official:
        click.echo("These are the likeliest words that fit the hints. --skip any that is refused.")


def _print_defined(answers: list[Answer]) -> None:
    for answer in cast("list[DefinedAnswer]", answers):
        seen = f", last seen {answer.last_seen}" if answer.last_seen else ""
        meaning = f": {answer.definition}" if answer.definition else ""
        click.echo(f"  {_entry(answer)}{seen}{meaning}")


def _entry(answer: Answer) -> str:
    if not answer.pangram:
        return f"{answer.word} {answer.points}"
    kind = "perfect pangram" if answer.perfect else "pangram"
    return click.style(f"{answer.word} {answer.points} ({kind})", bold=True)
