"""What the commands for players share: their flags, tiles and the display of advice."""

from collections.abc import Callable
from datetime import date
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from lexact.cli._options import date_option
from lexact.cli._output import console, print_table, printable
from lexact.cli._wordle._options import Command
from lexact.errors import OptionError
from lexact.wordle._history import load_history, puzzle_date
from lexact.wordle._lists import Lists
from lexact.wordle._rules import capital
from lexact.words._builtin import slurs

if TYPE_CHECKING:
    from rich.text import Text

    from lexact.wordle._advice import Advice
    from lexact.wordle._suggest import Suggestion

_LIKELIEST_SHOWN = 8
_TILES = {
    "g": ("[{}]", "bold black on green"),
    "y": ("({})", "bold black on yellow"),
    "b": (" {} ", "bold white on bright_black"),
}

safe_option = click.option(
    "--safe", is_flag=True, help="Put a sure win first, however unlikely the answer."
)


def history_options(default_day: str) -> Callable[[Command], Command]:
    """Add the history flags, below `lists_options`. The command receives `history` and `day`."""

    def decorate(command: Command) -> Command:
        @click.option(
            "--history/--no-history",
            "wanted",
            default=None,
            help="Weight down the stored past answers.  [default: only on the list nyt]",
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
                day = puzzle_date(puzzle)
            history = (
                load_history() if (lists.name == "nyt" if wanted is None else wanted) else None
            )
            return command(lists=lists, history=history, day=day, **flags)

        return run

    return decorate


def tiles(guess: str, feedback: str) -> "Text":
    """Brackets repeat the colours: [G]reen, (Y)ellow and bare gray."""
    from rich.text import Text

    looks = zip(guess, map(_TILES.__getitem__, feedback), strict=True)
    return Text.assemble(*((shape.format(capital(c)), style) for c, (shape, style) in looks))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "es" if noun.endswith("s") else "s")


def game_name(list_name: str, mode: str, earlier_days: int = 0) -> str:
    known = f", {counted(earlier_days, 'past answer')} weighted down" if earlier_days else ""
    return printable(f"list {list_name}, {mode} mode{known}")


def percent(chance: float) -> str:
    """Never rounded to certainty, either way."""
    if 0 < chance < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < chance < 1 else f"{chance:.1%}" if chance else "0%"


def print_count(advice: "Advice") -> None:
    game = game_name(advice.list, advice.mode, advice.history)
    click.echo(f"{counted(advice.left, 'word')} left ({game})")
    if advice.others and advice.clues:
        click.echo(f"Valid words that fit too, but are not answers on this list: {advice.others:,}")


def print_advice(advice: "Advice", *, every_word: bool = False) -> None:
    print_count(advice)
    shown = advice.candidates
    if not every_word:
        shown = (tuple(c for c in shown if c.word not in slurs()) or shown)[:_LIKELIEST_SHOWN]
    if advice.clues or every_word:
        words = ", ".join(f"{c.word}\xa0{percent(c.probability)}" for c in shown)
        more = f" and {advice.left - len(shown):,} more" if advice.left > len(shown) else ""
        _wrapped(f"Likeliest: {words}{more}")
    if not advice.suggestions:
        return
    risky = any(suggestion.risk for suggestion in advice.suggestions)
    click.echo()
    columns: dict[str, Callable[[Suggestion], object]] = {
        "Guess": lambda s: s.word,
        "Expected": lambda s: f"{s.expected:.3f}",
        "At most": lambda s: s.worst,
    }
    if risky:
        columns |= {"Risk of loss": lambda s: percent(s.risk), "Cost": lambda s: f"{s.cost:.3f}"}
    columns["Proven"] = lambda s: yes_or_no(s.proven)
    print_table(list(columns), [[cell(s) for cell in columns.values()] for s in advice.suggestions])
    if risky:
        unsafe = "No sure win was found. " * (advice.safe and advice.suggestions[0].risk > 0)
        click.echo(f"\n{unsafe}Cost counts a loss as {advice.loss_penalty} more guesses.")


def yes_or_no(value: bool) -> str:
    return "yes" if value else "no"


def _wrapped(text: str) -> None:
    from textwrap import fill

    click.echo(fill(text, min(console().width, 100), subsequent_indent="  ").replace("\xa0", " "))
