"""The flags of the commands for players. Only these commands load the history."""

from collections.abc import Callable
from datetime import date
from functools import wraps
from typing import Any

import click

from lexact.cli._formats import Command
from lexact.cli._options import FILE, date_option
from lexact.errors import OptionError
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import WINNING_GUESSES

safe_option = click.option(
    "--safe", is_flag=True, help="Put a sure win first, however unlikely the answer."
)
common_option = click.option("--common", is_flag=True, help="Suggest only familiar words.")


max_guesses_option = click.option(
    "--max-guesses",
    type=int,
    default=WINNING_GUESSES,
    show_default=True,
    metavar="N",
    help="The guesses that the game allows.",
)


image_option = click.option(
    "--image", type=FILE, help="Read the board from a screenshot: PNG, JPEG or WebP."
)


def board_in(image: str, lists: Lists) -> tuple[str, ...]:
    from lexact.wordle._boards.reading import read_board

    return tuple(map(str, read_board(image, lists)))


def history_options(default_day: str, *, by_default: bool = True) -> Callable[[Command], Command]:
    """Add the history flags, below `lists_options`. The command receives `history` and `day`."""
    usual = "only on the list nyt" if by_default else "no"

    def decorate(command: Command) -> Command:
        @click.option(
            "--history/--no-history",
            "wanted",
            default=None,
            help=f"Weight down the stored past answers.  [default: {usual}]",
        )
        @date_option("--date", "day", help=f"The puzzle's day.  [default: {default_day}]")
        @click.option("--puzzle", type=int, metavar="N", help="The puzzle's number, for --date.")
        @wraps(command)
        def run(
            *, lists: Lists, wanted: bool | None, day: date | None, puzzle: int | None, **flags: Any
        ) -> Any:
            if puzzle is not None:
                if day is not None:
                    raise OptionError("--puzzle and --date both name the day: give one of them.")
                from lexact.wordle._history.store import puzzle_date

                day = puzzle_date(puzzle)
            if day is not None and wanted is None and not by_default:
                raise OptionError("The day matters only with past answers: add --history.")
            wanted = by_default and lists.name == "nyt" if wanted is None else wanted
            if not wanted:
                return command(lists=lists, history=None, day=day, **flags)
            from lexact.wordle._history.store import load_history

            return command(lists=lists, history=load_history(), day=day, **flags)

        return run

    return decorate
