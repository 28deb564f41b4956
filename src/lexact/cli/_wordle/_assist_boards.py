"""`assist --boards`."""

from collections.abc import Sequence

import click

from lexact.cli._output import plural
from lexact.cli._wordle._assistant import Assistant
from lexact.cli._wordle._show import percent
from lexact.cli._wordle._show_variants import (
    print_boards,
    print_boards_advice,
    print_counts,
    print_words_left,
)
from lexact.errors import ClueError, LexactError
from lexact.wordle._game.clues import _split_clue
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.mistakes import Correction
from lexact.wordle._variants.advice import advice_for, describe
from lexact.wordle._variants.position import BoardsPosition


class BoardsAssistant(Assistant):
    help = f"{Assistant.help}\nGive the colours of each unsolved board, with spaces between them."

    def __init__(self, lists: Lists, boards: int, *, common: bool, spoilers: bool) -> None:
        super().__init__(lists, spoilers=spoilers)
        self._position, self._common = BoardsPosition.start(lists, boards), common
        self.example = "crane bybbg bbbyb" + " ..." * (boards > 2)

    @property
    def over(self) -> bool:
        return not self._position.unsolved

    def print_game(self, *, advise: bool) -> str | None:
        print_boards(self.clues)
        if not (advise or self.over):
            boards = describe(self._position).boards
            print_counts([board.left for board in boards], self.clues)
            for number, board in enumerate(boards, 1):
                if board.off_list and not board.solved:
                    click.echo(f"Board {number} fits no answer of the list: check the colours.")
            return None
        advice = advice_for(self._position, common=self._common, tried=())
        print_boards_advice(advice)
        return None if self.over else advice.suggestions[0].word

    def print_tried(self, word: str) -> None:
        (guess,) = advice_for(self._position, common=self._common, tried=[word]).tried
        about = "" if guess.proven else "about "
        click.echo(
            f"{guess.word}: {about}{guess.guesses_lost:.2f} guesses more than the best, with a "
            f"risk of loss of {percent(guess.risk)}."
        )

    def print_words(self) -> None:
        print_words_left(describe(self._position).boards, every_word=True)

    def check_guess(self, word: str) -> str:
        return self._position.check_guess(word)

    def read_clue(self, line: str) -> str:
        """Without slashes, the parts are those of the unsolved boards."""
        word, colors = _split_clue(line)
        guess, parts, boards = self.check_guess(word), colors.split(), self._position.boards
        if "/" in colors:
            return f"{guess}:{colors}"
        if len(parts) != (wanted := len(self._position.unsolved)):
            raise ClueError(
                f"Those are the colours of {plural(len(parts), 'board')}: give those of "
                f"{plural(wanted, 'unsolved board')}, with spaces between them."
            )
        return f"{guess}:" + "/".join("" if board.solved else parts.pop(0) for board in boards)

    def enter(self, clues: Sequence[str]) -> None:
        self._position = BoardsPosition.after(self.lists, clues, len(self._position.boards))
        self.clues = self._position.clues

    def mend(self, clue: str, error: LexactError, fix: Correction) -> str:
        parts = _split_clue(clue)[1].split("/")
        parts[vars(error)["board"]] = fix.clue.feedback
        return f"{fix.clue.guess}:{'/'.join(parts)}"
