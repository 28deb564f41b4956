"""A game on several boards: one position for each, and the clues that lead to them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import TypeAlias

from lexact.errors import ClueError, LimitError, NoWordFitsError
from lexact.wordle._game.clues import MAX_CLUES, Clue, _split_clue, check_guess, quote
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.mistakes import check_clues, contradiction
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import feedback

MIN_BOARDS, MAX_BOARDS, USUAL_BOARDS = 2, 32, 4
SPARE_GUESSES = 5
"""The game allows this many more guesses than it has boards."""

BoardsCluesLike: TypeAlias = Iterable[str | tuple[str, str]]


def check_boards(count: int) -> None:
    if not MIN_BOARDS <= count <= MAX_BOARDS:
        raise LimitError(f"A game has {MIN_BOARDS} to {MAX_BOARDS} boards, not {count:,}.")


@dataclass(frozen=True, repr=False)
class BoardsPosition:
    """A board whose clues fit no answer goes on among all valid words, with `lists` of its own."""

    lists: Lists
    boards: tuple[Position, ...]

    @staticmethod
    def start(lists: Lists, count: int) -> "BoardsPosition":
        check_boards(count)
        return BoardsPosition(lists, (Position.start(lists, "easy"),) * count)

    @staticmethod
    def after(lists: Lists, clues: BoardsCluesLike, count: int | None) -> "BoardsPosition":
        """Without a `count`, the first clue says how many boards there are."""
        given = [clues] if isinstance(clues, str) else list(map(_as_text, clues))
        if count is None:
            count = _count_parts(given[0]) if given else USUAL_BOARDS
        return reduce(BoardsPosition.play, given, BoardsPosition.start(lists, count))

    def play(self, clue: str) -> "BoardsPosition":
        """Read `WORD:COLORS/COLORS/...`. An error that is about one board has its `board`."""
        if not self.unsolved:
            raise ClueError(f"Every board is solved before {quote(clue)}: leave that clue out.")
        if self.turns == MAX_CLUES:
            raise ClueError(f"There are too many clues: the limit is {MAX_CLUES}.")
        word, colors = _split_clue(clue)
        guess, parts = self.check_guess(word), colors.split("/")
        if len(parts) != len(self.boards):
            raise ClueError(
                f"The clue for {guess} has {len(parts)} part{'s' * (len(parts) > 1)}, and there "
                f"are {len(self.boards)} boards: give one for each, and leave a solved board's "
                f"empty, as in {guess}:{_example(self)}."
            )
        boards = []
        for index, part in enumerate(parts):
            try:
                boards.append(self._play_on(self.boards[index], guess, part.strip()))
            except (ClueError, NoWordFitsError) as error:
                raise _naming_board(error, index) from None
        return BoardsPosition(self.lists, tuple(boards))

    def check_guess(self, word: str) -> str:
        return check_guess(word, self.lists)

    def _play_on(self, board: Position, guess: str, colors: str) -> Position:
        if board.solved and colors:
            solver = board.clues[-1].guess
            raise ClueError(f"{solver} solved it, so leave its part of the clue for {guess} empty.")
        if board.solved:
            return board
        if not colors:
            raise ClueError(f"It is not solved, so give its colours for {guess}.")
        clue = Clue(guess, colors)
        check_clues([*board.clues, clue], self.lists, "easy")
        played = board.play(clue)
        if not played.candidates and not played.fitting_words:
            raise contradiction(played.clues, self.lists, "easy")
        return played if played.candidates else played.among_all_words()

    def clue_for(self, guess: str, answers: Sequence[str]) -> str:
        """What a game with these answers shows."""
        pairs = zip(self.boards, answers, strict=True)
        parts = ("" if board.solved else feedback(guess, answer) for board, answer in pairs)
        return f"{guess}:{'/'.join(parts)}"

    @property
    def unsolved(self) -> list[Position]:
        return [board for board in self.boards if not board.solved]

    @property
    def known(self) -> list[str]:
        """The words that are sure to solve a board."""
        return [board.candidates[0] for board in self.unsolved if len(board.candidates) == 1]

    @property
    def turns(self) -> int:
        return max(len(board.clues) for board in self.boards)

    @property
    def max_guesses(self) -> int:
        return len(self.boards) + SPARE_GUESSES

    @property
    def clues(self) -> tuple[str, ...]:
        longest = max((board.clues for board in self.boards), key=len)
        return tuple(
            f"{clue.guess}:" + "/".join(_tiles(board, turn) for board in self.boards)
            for turn, clue in enumerate(longest)
        )


def _as_text(clue: str | tuple[str, str]) -> str:
    return clue if isinstance(clue, str) else ":".join(clue)


def _tiles(board: Position, turn: int) -> str:
    return board.clues[turn].feedback if turn < len(board.clues) else ""


def _example(position: BoardsPosition) -> str:
    gray = "b" * position.lists.length
    parts = ["" if board.solved else gray for board in position.boards]
    return "/".join(parts if len(parts) <= USUAL_BOARDS else [*parts[:USUAL_BOARDS], "..."])


def _count_parts(clue: str) -> int:
    if count := _split_clue(clue)[1].count("/"):
        return count + 1
    raise ClueError(
        f"{quote(clue)} has the colours of one board: give a part for each board, as in "
        "crane:bybbg/bbbyb."
    )


def _naming_board(error: ClueError | NoWordFitsError, index: int) -> Exception:
    cause = f"Board {index + 1}: {error._cause}"
    named = type(error)(cause, *error._fixes)
    vars(named).update(vars(error), _cause=cause, board=index)
    return named
