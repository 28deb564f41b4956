"""Text that several of the commands for players print."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from lexact.cli._output import console, plural, printable
from lexact.words._case import capital

if TYPE_CHECKING:
    from rich.text import Text

    from lexact.wordle._game.clues import Clue
    from lexact.wordle._play.advice import Advice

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


def print_board(clues: Iterable["Clue"]) -> None:
    for clue in clues:
        console().print(tiles(clue.guess, clue.feedback))


def game_name(list_name: str, mode: str, earlier_days: int = 0) -> str:
    known = f", {plural(earlier_days, 'past answer')} weighted down" if earlier_days else ""
    return printable(f"list {list_name}, {mode} mode{known}")


def print_count(advice: "Advice") -> None:
    game = game_name(advice.list, advice.mode, advice.history)
    likely = f", {advice.likely:,} likely" * (advice.likely < advice.left)
    click.echo(f"{plural(advice.left, 'word')} left{likely} ({game})")
    if advice.others and advice.clues:
        click.echo(f"Valid words that fit too, but are not answers on this list: {advice.others:,}")


def print_history_notice(lack: str | None) -> None:
    if lack:
        click.echo(f"{lack} For better advice, run 'lexact wordle history sync'.")


def yes_or_no(value: bool) -> str:
    return "yes" if value else "no"


def wrapped(text: str) -> None:
    from textwrap import fill

    click.echo(fill(text, min(console().width, 100), subsequent_indent="  ").replace("\xa0", " "))


def win_percent(rate: float) -> str:
    """Never 100% while a game is lost."""
    return ">99.99%" if 0.9999 < rate < 1 else f"{rate:.2%}"
