"""The conversation of `assist`, for any number of boards."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import click

from lexact.cli._output import console, plural
from lexact.cli._wordle._show import tiles
from lexact.cli._wordle._talk import complain
from lexact.errors import ClueError, LexactError, NoWordFitsError
from lexact.wordle._game.clues import parse_feedback, quote, split_clue
from lexact.wordle._game.game import Game
from lexact.wordle._game.mistakes import Correction
from lexact.wordle._game.opening import check_opening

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
_BOARDS_HELP = "\nGive the colours of each unsolved board, with spaces between them."


class Assistant(ABC):
    """`guess` is the word whose colours are awaited, and `chosen` says that the user chose it."""

    def __init__(self, game: Game, fixed: Sequence[str], *, spoilers: bool) -> None:
        self.game = self._start = game
        self.lists, self.spoilers = game.lists, spoilers
        self._opening = check_opening(fixed, game.boards[0])
        self.guess: str | None = None
        self.chosen = False
        self.fixes: list[Sequence[str]] = []
        self._several = len(game.boards) > 1
        self.example = "crane bybbg" + " bbbyb" * self._several + " ..." * (len(game.boards) > 2)

    @property
    def clues(self) -> tuple[str, ...]:
        return self.game.clues

    @property
    def over(self) -> bool:
        return not self.game.unsolved

    @abstractmethod
    def print_game(self, *, advise: bool) -> str | None:
        """Returns the best guess, if it was shown."""

    @abstractmethod
    def print_tried(self, word: str) -> None: ...

    @abstractmethod
    def print_words(self) -> None: ...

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
        fixed = self._fixed_guess()
        best = self.print_game(advise=hint or (self.spoilers and not fixed))
        self.guess = fixed or best
        if self.guess:
            click.echo()

    def _fixed_guess(self) -> str | None:
        """The opening goes on until the player leaves it."""
        played = tuple(split_clue(clue)[0] for clue in self.clues)
        rest = self._opening[len(played) :]
        return rest[0] if rest and played + rest == self._opening and not self.over else None

    def hear(self, line: str) -> None:
        match line.lower().split():
            case [] | ["help" | "?"]:
                click.echo(_HELP + _BOARDS_HELP * self._several)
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
            self._accept([*self.clues, self._read_clue(f"{self.guess}: {line}")])
        elif any(mark in line for mark in " \t:="):
            self._accept([*self.clues, self._read_clue(line)])
        elif not is_word and len(line) != self.lists.length:
            raise ClueError(f"{quote(line)} is not a guess, colours or a command. Type help.")
        else:
            self._choose(line)

    def _read_clue(self, line: str) -> str:
        """Without slashes, the parts are those of the unsolved boards."""
        word, colors = split_clue(line)
        if not self._several or "/" in colors:
            return f"{word}:{colors}"
        guess, parts, boards = self.game.check_guess(word), colors.split(), self.game.boards
        if len(parts) != (wanted := len(self.game.unsolved)):
            raise ClueError(
                f"Those are the colours of {plural(len(parts), 'board')}: give those of "
                f"{plural(wanted, 'unsolved board')}, with spaces between them."
            )
        return f"{guess}:" + "/".join("" if board.solved else parts.pop(0) for board in boards)

    def _choose(self, word: str) -> None:
        try:
            self.guess = self.game.check_guess(word)
        except ClueError as error:
            self._explain(error, self.clues)
        else:
            self.chosen = True

    def _accept(self, clues: Sequence[str]) -> None:
        try:
            self.game = self._start.after(clues)
        except (ClueError, NoWordFitsError) as error:
            self._explain(error, clues)
        else:
            self.show()

    def _explain(self, error: LexactError, clues: Sequence[str]) -> None:
        complain(error, spoilers=self.spoilers)
        offered: Sequence[Correction] = getattr(error, "corrections", ())[:4]
        self.fixes = [
            [*clues[: c.index], _mended(clues[c.index], error, c), *clues[c.index + 1 :]]
            for c in offered
        ]
        for place, correction in enumerate(offered, 1):
            fixed = correction.clue
            console().print(f"  fix {place}:", tiles(fixed.guess, fixed.feedback), fixed.feedback)


def _mended(clue: str, error: LexactError, fix: Correction) -> str:
    parts = split_clue(clue)[1].split("/")
    parts[vars(error).get("board", 0)] = fix.clue.feedback
    return f"{fix.clue.guess}:{'/'.join(parts)}"


def _is_feedback(line: str) -> bool:
    try:
        return bool(parse_feedback(line.replace("/", "")))
    except ClueError:
        return False
