"""The conversation of `assist`, for any number of boards."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import click

from lexact.cli._output import console
from lexact.cli._wordle._show import tiles
from lexact.cli._wordle._talk import complain
from lexact.errors import ClueError, LexactError, NoWordFitsError
from lexact.wordle._game.clues import parse_feedback, quote
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.mistakes import Correction

_HELP = """\
  crane bybbg   your guess and its colours: g green, y yellow, b gray
  bybbg         the colours of the guess in the prompt
  crane         a guess of your own, with its colours to follow
  try crane     how good that guess would be
  left          list the words that are left
  undo          take back the last guess
  fix, fix 2    take a correction that was offered
  hint          show the words and the best guesses, this once
  spoilers      switch between showing them and showing only counts
  new, quit     start again, or stop"""


class Assistant(ABC):
    """`guess` is the word whose colours are awaited, and `chosen` says that the user chose it."""

    help = _HELP
    example = "crane bybbg"

    def __init__(self, lists: Lists, *, spoilers: bool) -> None:
        self.lists, self.spoilers = lists, spoilers
        self.clues: Sequence[str] = ()
        self.guess: str | None = None
        self.chosen = False
        self.fixes: list[Sequence[str]] = []

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def print_game(self, *, advise: bool) -> str | None:
        """Returns the best guess, if it was shown."""

    @abstractmethod
    def print_tried(self, word: str) -> None: ...

    @abstractmethod
    def print_words(self) -> None: ...

    @abstractmethod
    def check_guess(self, word: str) -> str: ...

    @abstractmethod
    def read_clue(self, line: str) -> str: ...

    @abstractmethod
    def enter(self, clues: Sequence[str]) -> None:
        """Make these the `clues`, unless they cannot be right."""

    @abstractmethod
    def mend(self, clue: str, error: LexactError, fix: Correction) -> str: ...

    def start(self) -> None:
        click.echo(
            f"Type each guess and its colours, as in: {self.example}. Or undo, help or quit."
        )
        self.show()

    def prompt(self) -> str:
        wanted = f"colours for {self.guess}" if self.guess else "guess and colours"
        return f"{len(self.clues) + 1}. {wanted}> "

    def show(self, *, hint: bool = False) -> None:
        self.guess, self.chosen, self.fixes = None, False, []
        click.echo()
        self.guess = self.print_game(advise=self.spoilers or hint)
        if self.guess:
            click.echo()

    def hear(self, line: str) -> None:
        match line.lower().split():
            case [] | ["help" | "?"]:
                click.echo(self.help)
            case ["undo"]:
                self._undo()
            case ["new"]:
                self._accept([])
            case ["hint"]:
                self.show(hint=True)
            case ["try", word] if not _is_feedback(word) or self.lists.length != len("try"):
                self.print_tried(word)
            case ["try"] if not self.lists.allows("try"):
                raise ClueError("Name the guess to try, as in: try crane.")
            case ["left"] if not self.lists.allows("left"):
                self.print_words()
            case ["spoilers"]:
                self.spoilers = not self.spoilers
                self.show()
            case ["fix"] if not self.fixes and not self.lists.allows("fix"):
                raise ClueError("No correction is on offer. Type undo to take back a guess.")
            case ["fix", *number] if self.fixes:
                offered = {str(place): fix for place, fix in enumerate(self.fixes, 1)}
                if (fix := offered.get("".join(number) or "1")) is None:
                    raise ClueError(f"Choose a fix from 1 to {len(offered)}.")
                self._accept(fix)
            case _:
                self._play(line)

    def _undo(self) -> None:
        if not (self.clues or self.chosen):
            raise ClueError("There is nothing to undo.")
        self._accept(self.clues if self.chosen else self.clues[:-1])

    def _play(self, line: str) -> None:
        is_word = self.lists.allows(self.lists.spell(line))
        if _is_feedback(line) and (self.chosen or not is_word):
            if self.guess is None:
                raise ClueError(f"Give your guess before its colours, as in {self.example}.")
            self._accept([*self.clues, self.read_clue(f"{self.guess}: {line}")])
        elif any(mark in line for mark in " \t:="):
            self._accept([*self.clues, self.read_clue(line)])
        elif not is_word and len(line) != self.lists.length:
            raise ClueError(f"{quote(line)} is not a guess, colours or a command. Type help.")
        else:
            self._choose(line)

    def _choose(self, word: str) -> None:
        try:
            self.guess = self.check_guess(word)
        except ClueError as error:
            self._explain(error, self.clues)
        else:
            self.chosen = True

    def _accept(self, clues: Sequence[str]) -> None:
        try:
            self.enter(clues)
        except (ClueError, NoWordFitsError) as error:
            self._explain(error, clues)
        else:
            self.show()

    def _explain(self, error: LexactError, clues: Sequence[str]) -> None:
        complain(error, spoilers=self.spoilers)
        offered: Sequence[Correction] = getattr(error, "corrections", ())[:4]
        self.fixes = [
            [*clues[: c.index], self.mend(clues[c.index], error, c), *clues[c.index + 1 :]]
            for c in offered
        ]
        for place, correction in enumerate(offered, 1):
            fixed = correction.clue
            console().print(f"  fix {place}:", tiles(fixed.guess, fixed.feedback), fixed.feedback)


def _is_feedback(line: str) -> bool:
    try:
        return bool(parse_feedback(line.replace("/", "")))
    except ClueError:
        return False
