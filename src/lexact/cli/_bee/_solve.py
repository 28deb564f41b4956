import click

from lexact.bee._found import read_found
from lexact.bee._rules import Hive, Rules, parse_hive
from lexact.bee._solve import Answer, Solution, solve
from lexact.cli._bee._options import (
    all_option,
    center_option,
    found_option,
    plot,
    plot_option,
    rules_options,
    words_options,
)
from lexact.cli._bee._show import (
    note_list,
    print_ranks,
    print_standing,
    print_wrapped,
    source,
    totals,
)
from lexact.cli._formats import csv_option, json_if_nothing_fits, json_option
from lexact.cli._output import print_csv, print_json
from lexact.words._builtin import TIERS
from lexact.words._list import WordList


@click.command("solve", epilog="Example: lexact bee solve ladiptu")
@click.argument("letters", nargs=-1, required=True, metavar="LETTERS")
@center_option
@all_option
@found_option
@rules_options
@words_options
@plot_option
@json_option
@csv_option
@json_if_nothing_fits
def command(
    letters: tuple[str, ...],
    center: str | None,
    obscure: bool,
    found: str | None,
    rules: Rules,
    words: WordList | None,
    picture: str | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """List a hive's words, their points and the ranks.

    LETTERS has the center first.
    """
    hive = parse_hive("".join(letters), center, rules)
    typed = None if found is None else read_found(found, hive=hive)
    solution = solve(hive, words, rules=rules, obscure=obscure, found=typed)
    plot(hive, picture)
    have = set(solution.standing.found if solution.standing else ())
    if as_json or as_csv:
        note_list(solution.list)
    if as_json:
        print_json(solution)
    elif as_csv:
        print_csv(
            ("word", "points", "pangram", "perfect", "tier", "found"),
            [
                (a.word, a.points, a.pangram, a.perfect, a.tier, a.word in have)
                for a in solution.words
            ],
        )
    else:
        _show(hive, solution, have)


def _show(hive: Hive, solution: Solution, have: set[str]) -> None:
    pangrams = [answer for answer in solution.words if answer.pangram]
    click.echo(f"{hive}: {totals(solution.points, len(solution.words), len(pangrams))}\n")
    groups: dict[str, list[Answer]] = {tier.capitalize(): [] for tier in (*TIERS, "words", "found")}
    for answer in solution.words:
        title = answer.tier.capitalize() if solution.estimate else "Words"
        groups["Found" if answer.word in have else title].append(answer)
    for title, answers in groups.items():
        if answers:
            click.echo(title)
            print_wrapped(map(_entry, answers))
    print_ranks(solution.ranks)
    click.echo()
    if solution.standing:
        print_standing(solution.standing)
    click.echo(source(solution.list, solution.rules, estimate=solution.estimate))


def _entry(answer: Answer) -> str:
    if not answer.pangram:
        return f"{answer.word} {answer.points}"
    kind = "perfect pangram" if answer.perfect else "pangram"
    return click.style(f"{answer.word} {answer.points} ({kind})", bold=True)
