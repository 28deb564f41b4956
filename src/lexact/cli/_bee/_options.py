"""Options that the Bee's commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from lexact.bee._game.rules import RULES, Hive, Rules, parse_hive
from lexact.cli import _plot
from lexact.cli._options import (
    FILE,
    WORD_LIST_FLAGS,
    file_encoding,
    note_idle_flags,
    read_own_list,
    word_list_options,
)
from lexact.cli._output import notice
from lexact.errors import OptionError
from lexact.words._list import WordList

center_option = click.option(
    "--center",
    metavar="LETTER",
    help="The center, if it is not the first of LETTERS or their one capital.",
)
found_option = click.option(
    "--found", type=FILE, metavar="FILE", help="The words that you have found; - is standard input."
)
size_option = click.option(
    "--size", default=7, show_default=True, metavar="K", help="Letters in a hive, 3 to 13."
)
with_option = click.option(
    "--with", "with_letters", default="", metavar="LETTERS", help="Letters that a hive must have."
)
without_option = click.option(
    "--without", "without_letters", default="", metavar="LETTERS", help="Letters to leave out."
)
seed_option = click.option(
    "--seed", type=int, metavar="S", help="The same seed makes the same puzzles. [default: random]"
)
all_option = click.option(
    "--all", "obscure", is_flag=True, help="Count the built-in dictionary's obscure words too."
)
plot_option = _plot.plot_option("the first hive", "picture")


def words_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Passes `words`: the user's list, or None for the built-in dictionary."""

    @click.option(
        "--words",
        type=FILE,
        metavar="FILE",
        help="Your word list, in place of the built-in dictionary; - is standard input.",
    )
    @word_list_options
    @wraps(command)
    def run(words: str | None, **rest: Any) -> Any:
        reading = {key: rest.pop(key) for key in WORD_LIST_FLAGS}
        if [words, *map(rest.get, ("found", "official", "file", "exclude"))].count("-") > 1:
            raise OptionError("Only one file can come from standard input. Save the other.")
        if words is None:
            note_idle_flags(reading, "--words")
            return command(words=None, **rest)
        return command(words=read_own_list(words, **reading), **rest)

    return run


def rules_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Passes `rules`."""

    @click.option(
        "--rules",
        type=click.Choice(RULES, case_sensitive=False),
        default="nyt",
        show_default=True,
        help="plain has no center or pangram; print is the magazine's game.",
    )
    @click.option(
        "--min-length", type=int, metavar="N", help="The shortest word. [default: 4; print: 5]"
    )
    @click.option(
        "--pangram-bonus",
        type=int,
        metavar="N",
        help="What a pangram adds. [default: the hive's size; plain: 0; print: 2]",
    )
    @wraps(command)
    def run(rules: Any, min_length: int | None, pangram_bonus: int | None, **rest: Any) -> Any:
        return command(rules=Rules(rules, min_length, pangram_bonus), **rest)

    return run


def typed_hive(letters: str, center: str | None, rules: Rules, words: WordList | None) -> Hive:
    """One letter more or less than the NYT's seven is likelier a slip than another game."""
    hive = parse_hive(letters, center, rules, words)
    if words is None and rules.name == "nyt" and (size := len(hive.letters)) in (6, 8):
        notice(f"That is {size} letters, and the NYT's hive has 7: check them.")
    return hive


def attempt_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Passes `hive`, and the arguments that `solve` and `hints` share. Needs `letters`."""

    @center_option
    @click.option(
        "--official",
        type=FILE,
        metavar="FILE",
        help="The NYT's hints as pasted. They give the letters and exact counts.",
    )
    @found_option
    @click.option(
        "--accepted/--no-accepted",
        default=None,
        help="Count the words in --found that the list lacks. [default: unless --words is given]",
    )
    @click.option("--skip", multiple=True, metavar="WORD", help="A word that the game refused.")
    @all_option
    @rules_options
    @words_options
    @wraps(command)
    def run(
        letters: tuple[str, ...],
        center: str | None,
        official: str | None,
        found: str | None,
        skip: tuple[str, ...],
        **rest: Any,
    ) -> Any:
        words, encoding = rest["words"], file_encoding()
        if rest["accepted"] and found is None:
            raise OptionError("--accepted speaks of the words in --found. Give that too.")
        hive = typed_hive("".join(letters), center, rest["rules"], words) if letters else None
        pasted = None
        if official is not None:
            from lexact.bee._formats.official import read_official

            pasted = read_official(official, hive=hive, encoding=encoding)
            hive = hive or parse_hive(pasted.hive, center)
        if hive is None:
            raise OptionError(
                "There is no hive", "give LETTERS", "give the NYT's hints as --official"
            )
        typed = None
        if found is not None:
            from lexact.bee._formats.found import read_found

            typed = read_found(found, hive=hive, words=words, encoding=encoding)
        return command(hive=hive, official=pasted, found=typed, skip=" ".join(skip), **rest)

    return run


def plot(hive: Hive, path: str | None) -> None:
    if path is not None:
        from lexact.charts import plot_hive

        plot_hive(hive, path)
