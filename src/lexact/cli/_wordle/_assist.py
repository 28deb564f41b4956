from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

import click

from lexact._results.figures import percent
from lexact.cli._wordle._assistant import Assistant
from lexact.cli._wordle._options import (
    any_given,
    boards_option,
    fixed_option,
    lists_options,
    mode_options,
    repeats_option,
)
from lexact.cli._wordle._player_options import (
    common_option,
    history_options,
    max_guesses_option,
    safe_option,
)
from lexact.cli._wordle._show import print_board, print_count, print_history_notice
from lexact.cli._wordle._show_advice import ending, print_advice, print_tried, print_words
from lexact.cli._wordle._show_variants import (
    print_boards,
    print_boards_advice,
    print_counts,
    print_words_left,
)
from lexact.cli._wordle._talk import converse
from lexact.errors import OptionError
from lexact.wordle._game.game import Game
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import Mode
from lexact.wordle._history.store import History
from lexact.wordle._play.advice import Advice
from lexact.wordle._solver import Solver
from lexact.wordle._variants.advice import advice_for, describe


class _OneBoard(Assistant):
    def __init__(
        self,
        game: Game,
        fixed: Sequence[str],
        ask: Callable[..., Advice],
        max_guesses: int,
        *,
        spoilers: bool,
    ) -> None:
        super().__init__(game, fixed, spoilers=spoilers)
        self._ask, self._max_guesses = partial(ask, max_guesses=max_guesses), max_guesses

    def start(self) -> None:
        print_history_notice(self._ask(top=0).history_notice)
        super().start()

    def print_game(self, *, advise: bool) -> str | None:
        print_board(self.game.boards[0].clues)
        if len(self.clues) == self._max_guesses and not self.over:
            click.echo("The game is lost. You may go on, to find the word.")
        if self.over:
            click.echo(f"{ending(len(self.clues), self._max_guesses)}.")
        elif advise:
            advice = self._ask(self.clues)
            print_advice(advice)
            return advice.suggestions[0].word
        else:
            print_count(self._ask(self.clues, top=0))
        return None

    def print_tried(self, word: str) -> None:
        advice = self._ask(self.clues, top=0, tried=[word])
        for guess in advice.tried:
            print_tried(advice, guess)

    def print_words(self) -> None:
        print_words(self._ask(self.clues, top=0), every_word=True)


class _Boards(Assistant):
    def __init__(self, game: Game, fixed: Sequence[str], *, common: bool, spoilers: bool) -> None:
        super().__init__(game, fixed, spoilers=spoilers)
        self._common = common

    def print_game(self, *, advise: bool) -> str | None:
        print_boards(self.clues)
        if not (advise or self.over):
            boards = describe(self.game).boards
            print_counts([board.left for board in boards], self.clues)
            for number, board in enumerate(boards, 1):
                if board.off_list and not board.solved:
                    click.echo(f"Too few listed answers fit board {number}: check the colours.")
            return None
        advice = advice_for(self.game, common=self._common, tried=())
        print_boards_advice(advice)
        return None if self.over else advice.suggestions[0].word

    def print_tried(self, word: str) -> None:
        (guess,) = advice_for(self.game, common=self._common, tried=[word]).tried
        about = "" if guess.proven else "about "
        click.echo(
            f"{guess.word}: {about}{guess.guesses_lost:.2f} guesses more than the best, with a "
            f"risk of loss of {percent(guess.risk)}."
        )

    def print_words(self) -> None:
        print_words_left(describe(self.game).boards, every_word=True)


@click.command("assist", epilog="Example: lexact wordle assist --hard --no-spoilers")
@fixed_option
@boards_option
@repeats_option
@lists_options("nyt")
@mode_options
@safe_option
@max_guesses_option
@common_option
@history_options("today")
@click.option("--no-spoilers", is_flag=True, help="Show only how many words are left.")
def command(
    fixed: tuple[str, ...],
    boards: int | None,
    repeats: bool,
    lists: Lists,
    mode: Mode,
    safe: bool,
    max_guesses: int,
    common: bool,
    history: History | None,
    day: date | None,
    no_spoilers: bool,
) -> None:
    """Get advice turn by turn, as you play.

    Type the colours that the game shows, or your own guess and its colours.
    """
    game = Game.start(lists, boards, mode, repeats=repeats)
    if boards is not None:
        if mode != "easy" or safe or any_given(["wanted", "day", "puzzle", "max_guesses"]):
            raise OptionError(
                "--boards takes no mode, history, date, --max-guesses or --safe: leave those out."
            )
        converse(_Boards(game, fixed, common=common, spoilers=not no_spoilers))
        return
    solver = Solver(lists, mode=mode, history=history, threads=1)
    ask = partial(solver.advise, safe=safe, common=common, date=day)
    converse(_OneBoard(game, fixed, ask, max_guesses, spoilers=not no_spoilers))
