from collections.abc import Callable
from functools import partial
from random import randrange

import click

from lexact.cli._output import console, notice, printable, progress_bar
from lexact.cli._wording import worded
from lexact.cli._wordle._options import lists_options, mode_options
from lexact.cli._wordle._show import game_name, print_board, print_count, tiles
from lexact.cli._wordle._show_review import print_review
from lexact.cli._wordle._talk import converse
from lexact.errors import FileError, LimitError, StoreError
from lexact.wordle._exact.solver import Solver
from lexact.wordle._game.clues import parse_clues
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import WINNING_GUESSES, Mode
from lexact.wordle._play.log import save_game
from lexact.wordle._play.practice import Practice, play

_SEEDS = 1_000_000
_HELP = "Type a guess, or quit. Type hint or ? to count the words left, and again for a guess."


class _Game:
    spoilers = False

    def __init__(self, solver: Solver, replay: Callable[[list[str]], Practice]) -> None:
        self._solver, self._replay = solver, replay
        self._guesses: list[str] = []
        self._state, self._counted = replay([]), False

    @property
    def over(self) -> bool:
        return self._state.over

    def start(self) -> None:
        game = game_name(self._state.list, self._state.mode)
        click.echo(f"Find the word in {WINNING_GUESSES} guesses ({game}).\n{_HELP}")

    def prompt(self) -> str:
        return f"{len(self._guesses) + 1}. guess> "

    def hear(self, line: str) -> None:
        lists = self._solver._lists
        command = None if lists.allows(lists.spell(line)) else line.lower()
        if command in ("", "help"):
            click.echo(_HELP)
        elif command in ("hint", "?"):
            self._hint()
        else:
            self._state = self._replay([*self._guesses, line])
            self._guesses, self._counted = [*self._guesses, line], False
            self._show()

    def _hint(self) -> None:
        if self._counted:
            best = self._solver.advise(self._state.clues, common=True).suggestions[0]
            click.echo(f"Try {best.word}.")
        else:
            print_count(self._solver.advise(self._state.clues, top=0))
        self._counted = True

    def _show(self) -> None:
        click.echo()
        if self.over:
            self._finish()
            return
        print_board(parse_clues(self._state.clues))
        colours = self._state.letters
        letters = [letter for letter in self._solver._lists.alphabet if colours.get(letter) != "b"]
        keys = (tiles(key, colours[key]) if key in colours else key for key in letters)
        console().print("\nLetters:", *keys)

    def _finish(self) -> None:
        with progress_bar("Reviewing") as progress:
            review = self._solver.review(
                self._guesses, answer=self._state.answer, common=True, progress=progress
            )
        print_review(review)
        click.echo(f"\n{self._state.share}")
        try:
            save_game(review)
        except (FileError, LimitError, StoreError) as error:
            notice(printable(f"The game was not saved. {worded(error)}"))


@click.command("play", epilog="Example: lexact wordle play --hard")
@click.option("--answer", metavar="WORD", help="Hide this word.")
@click.option("--seed", type=int, metavar="S", help="The same seed hides the same word.")
@lists_options("nyt")
@mode_options
def command(answer: str | None, seed: int | None, lists: Lists, mode: Mode) -> None:
    """Practise against a hidden word.

    A finished game is reviewed, and goes into the log that stats reads.
    """
    if answer is None and seed is None:
        seed = randrange(_SEEDS)
    replay = partial(play, lists=lists, answer=answer, seed=seed, mode=mode)
    converse(_Game(Solver(lists, mode=mode, threads=1), replay))
