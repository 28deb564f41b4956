from collections.abc import Callable, Sequence
from functools import partial
from random import randrange

import click

from lexact.cli._output import console, notice, plural, printable, progress_bar
from lexact.cli._wording import worded
from lexact.cli._wordle._options import boards_option, lists_options, mode_options, repeats_option
from lexact.cli._wordle._show import game_name, print_board, print_count, tiles
from lexact.cli._wordle._show_review import print_review
from lexact.cli._wordle._show_variants import boards_name, print_boards, print_counts
from lexact.cli._wordle._talk import converse
from lexact.errors import FileError, LimitError, StoreError
from lexact.wordle._game.clues import check_guess, parse_clues
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.practice import Practice, play
from lexact.wordle._game.rules import Mode
from lexact.wordle._play.log import save_game
from lexact.wordle._solver import Solver
from lexact.wordle._variants.absurdle import solve_absurdle
from lexact.wordle._variants.advice import advise_boards

_SEEDS = 1_000_000
_HELP = "Type a guess, or quit. Type hint or ? to count the words left, and again for a guess."


class _Player:
    """The talk of `play`: guesses, and hints in two steps."""

    spoilers = False

    def __init__(
        self, lists: Lists, replay: Callable[[Sequence[str]], Practice], *, repeats: bool
    ) -> None:
        self._lists, self._replay, self._game = lists, replay, replay([])
        self._guesses: list[str] = []
        self._counted, self._repeats = False, repeats
        self._boards, self._absurdle = len(self._game.left), self._game.max_guesses is None
        self._plain = self._boards == 1 and not self._absurdle
        self._solver = Solver(lists, mode=self._game.mode, threads=1)

    @property
    def over(self) -> bool:
        return self._game.over

    def start(self) -> None:
        game = self._game
        if self._plain:
            task = (
                f"Find the word in {game.max_guesses} guesses ({game_name(game.list, game.mode)})"
            )
        elif self._absurdle:
            task = printable(f"Corner Absurdle, which dodges while it can (list {game.list})")
        else:
            task = f"Solve {boards_name(self._boards, game.list)} in {game.max_guesses} guesses"
        click.echo(f"{task}.\n{_HELP}")

    def prompt(self) -> str:
        return f"{len(self._guesses) + 1}. guess> "

    def hear(self, line: str) -> None:
        command = None if self._lists.allows(self._lists.spell(line)) else line.lower()
        if command in ("", "help"):
            click.echo(_HELP)
        elif command not in ("hint", "?"):
            guesses = [*self._guesses, check_guess(line, self._lists)]
            self._game, self._guesses, self._counted = self._replay(guesses), guesses, False
            self._print_turn()
        elif self._counted:
            click.echo(f"Try {self._best_guess()}.")
        else:
            self._counted = True
            if self._plain:
                print_count(self._solver.advise(self._game.clues, top=0))
            else:
                print_counts(self._game.left, self._game.clues)

    def _best_guess(self) -> str:
        lists, clues = self._lists, self._game.clues
        if self._plain:
            return self._solver.advise(clues, common=True).suggestions[0].word
        if not self._absurdle:
            advice = advise_boards(
                lists, clues, boards=self._boards, common=True, repeats=self._repeats
            )
            return advice.suggestions[0].word
        with progress_bar("Searching") as progress:
            found = solve_absurdle(lists, self._guesses, progress=progress)
        return (found.finish or found.candidates)[0]  # a huge list may use up the budget

    def _print_turn(self) -> None:
        game, alphabet = self._game, self._lists.alphabet
        click.echo()
        if game.answer:
            self._review()
        elif self._plain:
            print_board(parse_clues(game.clues))
            colours = game.letters
            letters = [letter for letter in alphabet if colours.get(letter) != "b"]
            keys = (tiles(key, colours[key]) if key in colours else key for key in letters)
            console().print("\nLetters:", *keys)
        else:
            print_boards(game.clues, solved_too=game.over)
            if game.won:
                click.echo(f"Solved in {plural(len(game.clues), 'guess')}.")
            elif game.answers:
                click.echo(f"Out of guesses. The answers were {', '.join(game.answers)}.")
            else:
                for number, part in enumerate(game.clues[-1].rpartition(":")[2].split("/"), 1):
                    if set(part) == {"g"}:
                        click.echo(f"Board {number} is solved.")
                console().print("Not yet tried:", *(c for c in alphabet if c not in game.letters))

    def _review(self) -> None:
        with progress_bar("Reviewing") as progress:
            review = self._solver.review(self._guesses, answer=self._game.answer, progress=progress)
        print_review(review)
        click.echo(f"\n{self._game.share}")
        try:
            save_game(review, practice=True)
        except (FileError, LimitError, StoreError) as error:
            notice(printable(f"The game was not saved. {worded(error)}"))


@click.command("play", epilog="Example: lexact wordle play --hard")
@click.option("--answer", metavar="WORD", help="Hide this word, or with --boards WORD,WORD...")
@click.option("--seed", type=int, metavar="S", help="The same seed hides the same word.")
@boards_option
@repeats_option
@click.option("--absurdle", is_flag=True, help="Play Absurdle. Its usual list is original.")
@lists_options("nyt")
@mode_options
def command(
    answer: str | None,
    seed: int | None,
    boards: int | None,
    repeats: bool,
    absurdle: bool,
    lists: Lists,
    mode: Mode,
) -> None:
    """Practise against a hidden word.

    A finished game of one board is reviewed, and goes into the log that stats --practice reads.
    """
    if answer is None and seed is None and not absurdle:
        seed = randrange(_SEEDS)
    game = partial(play, answer=answer, seed=seed, mode=mode, boards=boards, absurdle=absurdle)
    converse(_Player(lists, partial(game, lists=lists, repeats=repeats), repeats=repeats))
