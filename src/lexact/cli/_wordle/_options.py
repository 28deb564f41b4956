"""The flags that Wordle commands share, above all those that choose the lists and the mode."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

import click
from click.core import ParameterSource

from lexact.cli._formats import Command
from lexact.cli._options import (
    FILE,
    WORD_LIST_FLAGS,
    note_idle_flags,
    read_own_list,
    word_list_options,
)
from lexact.errors import OptionError
from lexact.wordle._game.lists import LIST_NAMES, Lists, load_lists, make_lists
from lexact.wordle._game.rules import MODES


def lists_options(default: str) -> Callable[[Command], Command]:
    """Add the list flags. The command receives them as one argument, `lists`.

    With --boards or --absurdle, the default is always the list of those games.
    """

    def decorate(command: Command) -> Command:
        @click.option(
            "--list",
            "list_name",
            type=click.Choice(LIST_NAMES, case_sensitive=False),
            help=f"A built-in list.  [default: {default}]",
        )
        @click.option(
            "--answers",
            "answers_file",
            type=FILE,
            metavar="FILE",
            help="Your own answers. Without --guesses or --list, they are the only guesses.",
        )
        @click.option(
            "--guesses",
            "guesses_file",
            type=FILE,
            metavar="FILE",
            help="Your own guesses. The answers are always allowed too.",
        )
        @click.option(
            "--length",
            type=int,
            metavar="N",
            help="Keep words of N letters.  [default: the list's one length, else 5]",
        )
        @click.option(
            "--weighted", is_flag=True, help="Read the number after each answer as its weight."
        )
        @click.option(
            "--weight-column", metavar="NAME", help="The column of weights. Implies --weighted."
        )
        @word_list_options
        @wraps(command)
        def run(*args: Any, **flags: Any) -> Any:
            chosen = {name: flags.pop(name) for name in LIST_FLAGS}
            usual = "original" if flags.get("boards") or flags.get("absurdle") else default
            return command(*args, lists=_choose_lists(usual, **chosen), **flags)

        return run

    return decorate


LIST_FLAGS = (
    *("list_name", "answers_file", "guesses_file", "length", "weighted", "weight_column"),
    *WORD_LIST_FLAGS,
)


def _choose_lists(
    default: str,
    list_name: str | None,
    answers_file: str | None,
    guesses_file: str | None,
    length: int | None,
    weighted: bool,
    weight_column: str | None,
    **reading: Any,
) -> Lists:
    if (weighted or weight_column) and answers_file is None:
        raise OptionError("--weighted reads weights from your own list: add --answers FILE.")
    if answers_file is None and guesses_file is None:
        lists = load_lists(list_name or default)
        if length not in (None, lists.length):
            raise OptionError(
                f"{lists.name} has words of {lists.length} letters: "
                f"for --length {length}, add --answers FILE."
            )
        note_idle_flags(reading, "--answers and --guesses")
        return lists
    if answers_file is not None and guesses_file is not None and list_name:
        raise OptionError("--answers and --guesses replace both halves of --list: leave it out.")
    if answers_file == guesses_file == "-":
        raise OptionError("Standard input can hold only one list: give the other as a file.")

    if answers_file is None:
        assert guesses_file is not None
        base, guesses = load_lists(list_name or default), read_own_list(guesses_file, **reading)
        weights = dict(zip(base.answers, base.weights, strict=True)) if base.weights else None
        name = f"{base.name} + {guesses.name}"
        return make_lists(base.answers, guesses, weights=weights, length=length, name=name)
    answers = read_own_list(answers_file, weighted=weighted, weight_column=weight_column, **reading)
    if list_name:
        name = f"{answers.name} + {list_name}"
        return make_lists(answers, load_lists(list_name).guesses, length=length, name=name)
    others = () if guesses_file is None else read_own_list(guesses_file, **reading)
    return make_lists(answers, others, length=length)


def mode_options(command: Command) -> Command:
    """Add --mode and --hard. The command receives them as one argument, `mode`."""

    @click.option(
        "--mode",
        type=click.Choice(MODES, case_sensitive=False),
        help="hard: reuse every green and yellow; strict: fit every clue.  [default: easy]",
    )
    @click.option("--hard", is_flag=True, help="Short for --mode hard.")
    @wraps(command)
    def run(*args: Any, mode: str | None, hard: bool, **flags: Any) -> Any:
        if hard and mode not in (None, "hard"):
            raise OptionError(f"--hard conflicts with --mode {mode}: give one of them.")
        return command(*args, mode="hard" if hard else mode or "easy", **flags)

    return run


MODE_FLAGS = ("mode", "hard")

fixed_option = click.option(
    "--fixed",
    metavar="WORD,WORD...",
    multiple=True,
    help="Open with these words, in order, whatever they show.",
)

boards_option = click.option(
    "--boards",
    type=int,
    metavar="N",
    help="A game of 2 to 32 boards, such as Quordle. Its usual list is original.",
)

repeats_option = click.option(
    "--repeats", is_flag=True, help="Let two boards have the same answer."
)

threads_option = click.option(
    "--threads",
    type=click.IntRange(min=1),
    metavar="N",
    help="Threads to use.  [default: every core]",
)


def any_given(flags: Iterable[str]) -> bool:
    """Whether the user typed any of these, by their parameter names."""
    source = click.get_current_context().get_parameter_source
    return any(source(flag) is ParameterSource.COMMANDLINE for flag in flags)
