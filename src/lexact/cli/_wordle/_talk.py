"""The loop of the commands that are played line by line."""

import sys
from typing import Protocol

import click

from lexact.cli._input import prepare_input
from lexact.cli._output import printable
from lexact.cli._wording import worded
from lexact.errors import ClueError, LexactError, OptionError
from lexact.wordle._game.mistakes import hide_spoilers


class Talk(Protocol):
    @property
    def over(self) -> bool: ...

    @property
    def spoilers(self) -> bool:
        """Whether a message may name a word that could be the answer."""

    def start(self) -> None: ...

    def prompt(self) -> str: ...

    def hear(self, line: str) -> None:
        """A ClueError or an OptionError is shown, and the game goes on."""


def converse(talk: Talk) -> None:
    """Until the game is over, the player quits or the input ends."""
    if sys.stdin is None:
        raise ClueError("The game is read from standard input, which is closed.")
    terminal = prepare_input()
    talk.start()
    while not talk.over:
        try:
            line = input(talk.prompt()).strip()
        except EOFError:
            click.echo()
            return
        if not terminal:
            click.echo(printable(line))
        if line.lower() in ("quit", "exit", "q"):
            return
        try:
            talk.hear(line)
        except (ClueError, OptionError) as error:
            complain(error, spoilers=talk.spoilers)


def complain(error: LexactError, *, spoilers: bool) -> None:
    click.echo(printable(worded(error if spoilers else hide_spoilers(error))))
