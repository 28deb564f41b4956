from collections.abc import Callable, Sequence
from functools import partial
from random import randrange

import click

from lexact.cli._output import console, notice, printable, progress_bar
from lexact.cli._wording import worded
from lexact.cli._wordle._options import boards_option, lists_options, mode_options
from lexact.cli._wordle._play_variants import VariantPlayer
from lexact.cli._wordle._show import game_name, print_board, print_count, tiles
from lexact.cli._wordle._show_review import print_review
from lexact.cli._wordle._talk import Player, converse
from lexact.errors import FileError, LimitError, OptionError, StoreError
from lexact.wordle._game.clues import parse_clues
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import WINNING_GUESSES, Mode
from lexact.wordle._play.log import save_game
from lexact.wordle._play.practice import Practice, play
from lexact.wordle._solver import Solver
from lexact.wordle._variants.practice import practise_absurdle, practise_boards

_SEEDS = 1_000_000


class _OneBoard(Player):
    def __init__(self, solver: Solver, replay: Callable[[Sequence[str]], Practice]) -> None:
        super().__init__(solver._lists)
        self._solver, self._replay, self._state = solver, replay, replay([])

    @property
    def over(self) -> bool:
        return self._state.over

    def task(self) -> str:
        game = game_name(self._state.list, self._state.mode)
        return f"Find the word in {WINNING_GUESSES} guesses ({game})."

    def print_count(self) -> None:
        print_count(self._solver.advise(self._state.clues, top=0))

    def best_guess(self) -> str:
        return self._solver.advise(self._state.clues, common=True).suggestions[0].word

    def play(self, guesses: Sequence[str]) -> None:
        self._state = self._replay(guesses)
        click.echo()
        if self.over:
            self._finish(guesses)
            return
        print_board(parse_clues(self._state.clues))
        colours = self._state.letters
        letters = [letter for letter in self.lists.alphabet if colours.get(letter) != "b"]
        keys = (tiles(key, colours[key]) if key in colours else key for key in letters)
        console().print("\nLetters:", *keys)

    def _finish(self, guesses: Sequence[str]) -> None:
        with progress_bar("Reviewing") as progress:
            review = self._solver.review(
                guesses, answer=self._state.answer, common=True, progress=progress
            )
        print_review(review)
        click.echo(f"\n{self._state.share}")
        try:
            save_game(review)
        except (FileError, LimitError, StoreError) as error:
            notice(printable(f"The game was not saved. {worded(error)}"))


@click.command("play", epilog="Example: lexact wordle play --hard")
@click.option("--answer", metavar="WORD", help="Hide this word, or with --boards WORD,WORD...")
@click.option("--seed", type=int, metavar="S", help="The same seed hides the same word.")
@boards_option
@click.option("--absurdle", is_flag=True, help="Play Absurdle. Its usual list is original.")
@lists_options("nyt")
@mode_options
def command(
    answer: str | None,
    seed: int | None,
    boards: int | None,
    absurdle: bool,
    lists: Lists,
    mode: Mode,
) -> None:
    """Practise against a hidden word.

    A finished game of one board is reviewed, and goes into the log that stats reads.
    """
    if absurdle and (answer, seed, boards) != (None, None, None):
        raise OptionError("Absurdle hides no word: leave out --answer, --seed and --boards.")
    if (absurdle or boards is not None) and mode != "easy":
        raise OptionError(f"Only plain Wordle has a {mode} mode: leave the mode out.")
    if answer is not None and seed is not None:
        raise OptionError("--answer and --seed both choose what is hidden: give one of them.")
    if answer is None and seed is None:
        seed = randrange(_SEEDS)
    if absurdle:
        converse(VariantPlayer(lists, partial(practise_absurdle, lists=lists)))
    elif boards is not None:
        game = partial(practise_boards, lists=lists, boards=boards, answers=answer, seed=seed)
        converse(VariantPlayer(lists, game))
    else:
        replay = partial(play, lists=lists, answer=answer, seed=seed, mode=mode)
        converse(_OneBoard(Solver(lists, mode=mode, threads=1), replay))
