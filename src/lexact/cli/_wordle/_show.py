"""Text that several of the commands for players print."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from lexact.cli._output import console, plural, print_table, printable
from lexact.words._builtin import slurs
from lexact.words._case import capital

if TYPE_CHECKING:
    from rich.text import Text

    from lexact.wordle._play.advice import Advice
    from lexact.wordle._play.suggest import Suggestion

_LIKELIEST_SHOWN = 8
_TILES = {
    "g": ("[{}]", "bold black on green"),
    "y": ("({})", "bold black on yellow"),
    "b": (" {} ", "bold white on bright_black"),
}


def tiles(guess: str, feedback: str) -> "Text":
    """Brackets repeat the colours: [G]reen, (Y)ellow and bare gray."""
    from rich.text import Text

    looks = zip(guess, map(_TILES.__getitem__, feedback), strict=True)
    return Text.assemble(*((shape.format(capital(c)), style) for c, (shape, style) in looks))


def game_name(list_name: str, mode: str, earlier_days: int = 0) -> str:
    known = f", {plural(earlier_days, 'past answer')} weighted down" if earlier_days else ""
    return printable(f"list {list_name}, {mode} mode{known}")


def percent(chance: float) -> str:
    """Never rounded to certainty, either way."""
    if 0 < chance < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < chance < 1 else f"{chance:.1%}" if chance else "0%"


def print_count(advice: "Advice") -> None:
    game = game_name(advice.list, advice.mode, advice.history)
    click.echo(f"{plural(advice.left, 'word')} left ({game})")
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
    if advice.better_left_out:
        click.echo("\nA better word was left out: it is a slur, and those are never suggested.")


def yes_or_no(value: bool) -> str:
    return "yes" if value else "no"


def _wrapped(text: str) -> None:
    from textwrap import fill

    click.echo(fill(text, min(console().width, 100), subsequent_indent="  ").replace("\xa0", " "))
