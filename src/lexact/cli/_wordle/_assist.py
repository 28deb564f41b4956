from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

import click

from lexact.cli._wordle._assist_boards import BoardsAssistant
from lexact.cli._wordle._assistant import Assistant
from lexact.cli._wordle._options import any_given, boards_option, lists_options, mode_options
from lexact.cli._wordle._player_options import common_option, history_options, safe_option
from lexact.cli._wordle._show import print_board, print_count
from lexact.cli._wordle._show_advice import ending, print_advice, print_tried, print_words
from lexact.cli._wordle._talk import converse
from lexact.errors import LexactError, OptionError
from lexact.wordle._game.clues import parse_clues
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.mistakes import Correction, check_next_guess
from lexact.wordle._game.position import candidates
from lexact.wordle._game.rules import WINNING_GUESSES, Mode
from lexact.wordle._history.store import History
from lexact.wordle._play.advice import Advice
from lexact.wordle._solver import Solver


class _OneBoard(Assistant):
    def __init__(
        self, lists: Lists, mode: Mode, ask: Callable[..., Advice], *, spoilers: bool
    ) -> None:
        super().__init__(lists, spoilers=spoilers)
        self._mode, self._ask = mode, ask

    @property
    def over(self) -> bool:
        return any(clue.solved for clue in parse_clues(self.clues))

    def print_game(self, *, advise: bool) -> str | None:
        print_board(parse_clues(self.clues))
        if len(self.clues) == WINNING_GUESSES and not self.over:
            click.echo("The game is lost. You may go on, to find the word.")
        if self.over:
            click.echo(f"{ending(len(self.clues))}.")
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

    def check_guess(self, word: str) -> str:
        return check_next_guess(word, parse_clues(self.clues), self.lists, self._mode)

    def read_clue(self, line: str) -> str:
        return str(parse_clues(line, self.lists)[0])

    def enter(self, clues: Sequence[str]) -> None:
        candidates(self.lists, clues, mode=self._mode)
        self.clues = clues

    def mend(self, clue: str, error: LexactError, fix: Correction) -> str:
        return str(fix.clue)


@click.command("assist", epilog="Example: lexact wordle assist --hard --no-spoilers")
@boards_option
@lists_options("nyt")
@mode_options
@safe_option
@common_option
@history_options("today")
@click.option("--no-spoilers", is_flag=True, help="Show only how many words are left.")
def command(
    boards: int | None,
    lists: Lists,
    mode: Mode,
    safe: bool,
    common: bool,
    history: History | None,
    day: date | None,
    no_spoilers: bool,
) -> None:
    """Get advice turn by turn, as you play.

    Type the colours that the game shows, or your own guess and its colours.
    """
    if boards is not None:
        if mode != "easy" or safe or any_given(["wanted", "day", "puzzle"]):
            raise OptionError("--boards takes no mode, history, date or --safe: leave those out.")
        converse(BoardsAssistant(lists, boards, common=common, spoilers=not no_spoilers))
        return
    solver = Solver(lists, mode=mode, history=history, threads=1)
    ask = partial(solver.advise, safe=safe, common=common, date=day)
    converse(_OneBoard(lists, mode, ask, spoilers=not no_spoilers))
