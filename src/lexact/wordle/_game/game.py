"""A game in progress, on one board or several: a position for each, and the moves on them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import TypeAlias

from lexact.errors import ClueError, LimitError, NoWordFitsError, OptionError, prefixed
from lexact.wordle._game.clues import MAX_CLUES, Clue, check_guess, quote, split_clue
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.mistakes import check_clues, check_next_guess, contradiction
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import WINNING_GUESSES, Mode, feedback

MIN_BOARDS, MAX_BOARDS, USUAL_BOARDS = 2, 32, 4

_GRAY_FIRST = str.maketrans("byg", "012")

BoardsCluesLike: TypeAlias = Iterable[str | tuple[str, str]]


def check_boards(count: int) -> None:
    if not MIN_BOARDS <= count <= MAX_BOARDS:
        raise LimitError(f"A game has {MIN_BOARDS} to {MAX_BOARDS} boards, not {count:,}.")


@dataclass(frozen=True, repr=False)
class Game:
    """Each guess is played on every board that is not yet solved.

    The boards have different answers, unless the game has `repeats`. That matters only among
    *copies*, boards with the same clues: any others have no word in common. Of several boards,
    those whose clues fit too few answers go on among all valid words, with `lists` of their own.
    """

    lists: Lists
    boards: tuple[Position, ...]
    repeats: bool = False

    @staticmethod
    def start(
        lists: Lists, boards: int | None = None, mode: Mode = "easy", *, repeats: bool = False
    ) -> "Game":
        """Without `boards`, it is plain Wordle."""
        if boards is not None:
            check_boards(boards)
            if not repeats and (count := len(lists.answers)) < boards:
                cause = f"{boards} boards need {boards} answers, and {lists.name} has {count}"
                raise LimitError(cause, "lower `boards`", "give `repeats`")
        elif repeats:
            raise OptionError("`repeats` is for several boards", "give `boards` too")
        return Game(lists, (Position.start(lists, mode),) * (boards or 1), repeats)

    @staticmethod
    def of_boards(
        lists: Lists, clues: BoardsCluesLike, boards: int | None, *, repeats: bool
    ) -> "Game":
        """Several boards after these clues. Without `boards`, the first clue says how many."""
        given = [clues] if isinstance(clues, str) else list(map(_as_text, clues))
        if boards is None:
            boards = _count_parts(given[0]) if given else USUAL_BOARDS
        return Game.start(lists, boards, repeats=repeats).after(given)

    def after(self, clues: Iterable[str]) -> "Game":
        """Read each `WORD:COLORS/COLORS/...`. An error about one of several has its `board`."""
        return reduce(Game._enter, clues, self)

    def play(self, word: str, answers: Sequence[str] | None) -> "Game":
        """The guess gets its colours from the answers of the boards, or with none from Absurdle."""
        self._check_turn(word)
        guess = self.boards[0].check_guess(word)
        if answers is None:
            return replace(self, boards=(dodge(self.boards[0], guess),))
        played = (
            board if board.solved else board.play(Clue(guess, feedback(guess, answer)))
            for board, answer in zip(self.boards, answers, strict=True)
        )
        return self._with(played)

    def check_guess(self, word: str) -> str:
        """The word as the list spells it, if it may come next."""
        board = max(self.boards, key=lambda board: not board.solved)
        return check_next_guess(word, board.clues, self.lists, board.mode)

    def check_answers(self, answers: Sequence[str]) -> None:
        if not self.repeats and (twice := [word for word in answers if answers.count(word) > 1]):
            cause = f"Two boards have the answer {twice[0]}, which the real games never do"
            raise ClueError(cause, "change one", "give `repeats`")

    @property
    def unsolved(self) -> list[Position]:
        return [board for board in self.boards if not board.solved]

    @property
    def known(self) -> list[str]:
        """The words that are sure to solve a board."""
        needed = self.answers_among
        sure = (board for board in self.unsolved if len(board.candidates) == needed[board.clues])
        return [word for board in sure for word in board.candidates]

    @property
    def answers_among(self) -> dict[tuple[Clue, ...], int]:
        """By a board's clues, how many different answers its words must hold."""
        copies = Counter(board.clues for board in self.boards)
        return dict.fromkeys(copies, 1) if self.repeats else copies

    @property
    def turns(self) -> int:
        return max(len(board.clues) for board in self.boards)

    @property
    def max_guesses(self) -> int:
        """Each further board brings one more guess."""
        return WINNING_GUESSES + len(self.boards) - 1

    @property
    def clues(self) -> tuple[str, ...]:
        longest = max((board.clues for board in self.boards), key=len)
        return tuple(
            f"{clue.guess}:" + "/".join(_tiles(board, turn) for board in self.boards)
            for turn, clue in enumerate(longest)
        )

    def _check_turn(self, typed: str) -> None:
        if not self.unsolved:
            raise ClueError(f"The game is solved before {quote(typed)}: leave that out.")
        if self.turns == MAX_CLUES:
            raise ClueError(f"There are too many guesses: the limit is {MAX_CLUES}.")

    def _enter(self, clue: str) -> "Game":
        self._check_turn(clue)
        word, colors = split_clue(clue)
        if len(self.boards) == 1:
            only = self._checked(self.boards[0], Clue(self.lists.spell(word), colors))
            return replace(self, boards=(only.checked(),))
        guess, parts = check_guess(word, self.lists), colors.split("/")
        if len(parts) != len(self.boards):
            raise ClueError(
                f"The clue for {guess} has {len(parts)} part{'s' * (len(parts) > 1)}, and there "
                f"are {len(self.boards)} boards: give one for each, and leave a solved board's "
                f"empty, as in {guess}:{_example(self)}."
            )
        boards = []
        for index, part in enumerate(parts):
            try:
                boards.append(self._enter_part(self.boards[index], guess, part.strip()))
            except (ClueError, NoWordFitsError) as error:
                vars(error)["board"] = index
                raise prefixed(f"Board {index + 1}", error) from None
        return self._with(boards)

    def _enter_part(self, board: Position, guess: str, colors: str) -> Position:
        if board.solved and colors:
            solver = board.clues[-1].guess
            raise ClueError(f"{solver} solved it, so leave its part of the clue for {guess} empty.")
        if board.solved:
            return board
        if not colors:
            raise ClueError(f"It is not solved, so give its colours for {guess}.")
        played = self._checked(board, Clue(guess, colors))
        if not (played.candidates or played.fitting_words):
            raise contradiction(played.clues, self.lists, "easy")
        return played

    def _with(self, played: Iterable[Position]) -> "Game":
        game = replace(self, boards=tuple(played))
        boards, needed = list(game.boards), game.answers_among
        for index, board in enumerate(boards):
            if len(board.candidates) < needed[board.clues]:
                boards[index] = board.among_all_words()
            if len(boards[index].candidates) < needed[board.clues]:
                *first, last = (n for n, same in enumerate(boards, 1) if same.clues == board.clues)
                raise ClueError(
                    f"Boards {', '.join(map(str, first))} and {last} would share an answer, which "
                    "the real games never do",
                    "check the colours",
                    "give `repeats`",
                )
        return replace(self, boards=tuple(boards))

    def _checked(self, board: Position, clue: Clue) -> Position:
        check_clues([*board.clues, clue], self.lists, board.mode)
        return board.play(clue)


def dodge(position: Position, guess: str) -> Position:
    """Absurdle gives the feedback that keeps the most words. Ties go to fewer greens, then fewer
    yellows, then the lowest tiles from the left."""
    groups = position.split(guess)

    def generosity(tiles: str) -> tuple[int, int, int, str]:
        kept = len(groups[tiles].candidates)
        return -kept, tiles.count("g"), tiles.count("y"), tiles.translate(_GRAY_FIRST)

    return groups[min(groups, key=generosity)]


def _as_text(clue: str | tuple[str, str]) -> str:
    return clue if isinstance(clue, str) else ":".join(clue)


def _tiles(board: Position, turn: int) -> str:
    return board.clues[turn].feedback if turn < len(board.clues) else ""


def _example(game: Game) -> str:
    gray = "b" * game.lists.length
    parts = ["" if board.solved else gray for board in game.boards]
    return "/".join(parts if len(parts) <= USUAL_BOARDS else [*parts[:USUAL_BOARDS], "..."])


def _count_parts(clue: str) -> int:
    if count := split_clue(clue)[1].count("/"):
        return count + 1
    raise ClueError(
        f"{quote(clue)} has the colours of one board: give a part for each board, as in "
        "crane:bybbg/bbbyb."
    )
