"""The loop of the commands that are played line by line."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol

import click

from lexact.cli._input import prepare_input
from lexact.cli._output import printable
from lexact.cli._wording import worded
from lexact.errors import ClueError, LexactError, OptionError
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.mistakes import hide_spoilers

_PLAY_HELP = "Type a guess, or quit. Type hint or ? to count the words left, and again for a guess."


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


class Player(ABC):
    """The talk of `play`: guesses, and hints in two steps."""

    spoilers = False

    def __init__(self, lists: Lists) -> None:
        self.lists = lists
        self.guesses: Sequence[str] = ()
        self._counted = False

    @abstractmethod
    def task(self) -> str: ...

    @abstractmethod
    def print_count(self) -> None: ...

    @abstractmethod
    def best_guess(self) -> str: ...

    @abstractmethod
    def play(self, guesses: Sequence[str]) -> None:
        """Show the game after these, unless the last is refused."""

    def start(self) -> None:
        click.echo(f"{self.task()}\n{_PLAY_HELP}")

    def prompt(self) -> str:
        return f"{len(self.guesses) + 1}. guess> "

    def hear(self, line: str) -> None:
        command = None if self.lists.allows(self.lists.spell(line)) else line.lower()
        if command in ("", "help"):
            click.echo(_PLAY_HELP)
        elif command not in ("hint", "?"):
            self.play([*self.guesses, line])
            self.guesses, self._counted = [*self.guesses, line], False
        elif self._counted:
            click.echo(f"Try {self.best_guess()}.")
        else:
            self.print_count()
            self._counted = True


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
