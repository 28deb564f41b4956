from typing import Any

import click

from lexact.cli._formats import csv_option, json_if_nothing_fits, json_option
from lexact.cli._output import notice, plural, print_csv, print_json, printable
from lexact.cli._wordle._options import lists_options
from lexact.wordle._game.find import find_words


@click.command("find", epilog="Example: lexact wordle find '.a[rt].[^s]' --with e --without io")
@click.argument("pattern", required=False)
@click.option(
    "--with",
    "with_letters",
    multiple=True,
    metavar="LETTERS",
    help="Each word has all of these, as often as they are given.",
)
@click.option(
    "--without", "without_letters", multiple=True, metavar="LETTERS", help="And none of these."
)
@click.option("--only", metavar="LETTERS", help="And no others than these.")
@click.option("--distinct", is_flag=True, help="No letter repeats.")
@click.option(
    "--common", is_flag=True, help="Keep only familiar words: on your own list, its answers."
)
@lists_options("nyt-2022")
@json_option
@csv_option
@json_if_nothing_fits
def command(
    with_letters: tuple[str, ...],
    without_letters: tuple[str, ...],
    as_json: bool,
    as_csv: bool,
    **question: Any,
) -> None:
    """List the words that fit a pattern or a set of letters.

    PATTERN has a letter, a dot, [abc] or [^abc] for each place. Quote it for the shell.
    """
    found = find_words(
        with_letters="".join(with_letters), without_letters="".join(without_letters), **question
    )
    if as_json:
        print_json(found)
        return
    if as_csv:
        answers = set(found.answers)
        print_csv(("word", "answer"), ((word, word in answers) for word in found.words))
        return
    click.echo("\n".join(map(printable, found.words)))
    notice(f"{plural(len(found.words), 'word')} of {found.list}")
