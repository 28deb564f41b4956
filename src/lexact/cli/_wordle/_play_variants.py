"""`play --boards` and `play --absurdle`."""

from collections.abc import Callable, Sequence

import click

from lexact.cli._output import console, plural, printable, progress_bar
from lexact.cli._wordle._show_variants import boards_name, print_boards, print_counts
from lexact.cli._wordle._talk import Player
from lexact.wordle._game.lists import Lists
from lexact.wordle._variants.absurdle import solve_absurdle
from lexact.wordle._variants.advice import advise_boards
from lexact.wordle._variants.practice import VariantPractice


class VariantPlayer(Player):
    def __init__(self, lists: Lists, replay: Callable[[Sequence[str]], VariantPractice]) -> None:
        super().__init__(lists)
        self._replay, self._state = replay, replay([])

    @property
    def over(self) -> bool:
        return self._state.over

    def task(self) -> str:
        state = self._state
        if state.max_guesses is None:
            return printable(f"Corner Absurdle, which dodges while it can (list {state.list}).")
        return f"Solve {boards_name(len(state.left), state.list)} in {state.max_guesses} guesses."

    def print_count(self) -> None:
        print_counts(self._state.left, self._state.clues)

    def best_guess(self) -> str:
        if self._state.max_guesses is None:
            with progress_bar("Searching") as progress:
                game = solve_absurdle(self.lists, self.guesses, progress=progress)
            return (game.finish or game.candidates)[0]  # a huge list may use up the budget
        count, clues = len(self._state.left), self._state.clues
        return advise_boards(self.lists, clues, boards=count, common=True).suggestions[0].word

    def play(self, guesses: Sequence[str]) -> None:
        state = self._state = self._replay(guesses)
        click.echo()
        print_boards(state.clues, solved_too=state.over)
        if state.won:
            click.echo(f"Solved in {plural(len(guesses), 'guess')}.")
        elif state.answers:
            click.echo(f"Out of guesses. The answers were {', '.join(state.answers)}.")
        else:
            for number, tiles in enumerate(state.clues[-1].rpartition(":")[2].split("/"), 1):
                if set(tiles) == {"g"}:
                    click.echo(f"Board {number} is solved.")
            tried = set().union(*state.letters)
            console().print("Not yet tried:", *(c for c in self.lists.alphabet if c not in tried))
