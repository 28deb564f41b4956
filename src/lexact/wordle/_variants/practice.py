"""A game against hidden words on several boards, or against Absurdle."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lexact._results.tabular import Tabular
from lexact.errors import ClueError, LimitError, OptionError
from lexact.wordle._game.lists import Lists, ListsLike, resolve_lists
from lexact.wordle._game.position import Position
from lexact.wordle._play.practice import check_answer, hidden_words, letter_colours
from lexact.wordle._variants.absurdle import replay
from lexact.wordle._variants.position import USUAL_BOARDS, BoardsPosition, check_boards


@dataclass(frozen=True)
class VariantPractice(Tabular):
    """For each board, `letters` has the best colour that each letter has had, and `left` counts
    the words that fit. Absurdle has one board and no `max_guesses`. `answers` is None until the
    game is `over`."""

    list: str
    max_guesses: int | None
    clues: tuple[str, ...]
    letters: tuple[dict[str, str], ...]
    left: tuple[int, ...]
    over: bool
    won: bool
    answers: tuple[str, ...] | None


def practise_boards(
    guesses: Iterable[str],
    lists: ListsLike = "original",
    *,
    boards: int | None = None,
    answers: Sequence[str] | None = None,
    seed: int | None = None,
) -> VariantPractice:
    """The game so far, against `answers` or the common words that `seed` picks.

    `boards` defaults to the number of answers, or to 4.
    """
    lists = resolve_lists(lists)
    hidden = _hide(lists, boards, answers, seed)
    position = BoardsPosition.start(lists, len(hidden))
    for word in _each(guesses):
        if not position.unsolved or position.turns == position.max_guesses:
            raise ClueError(f"The game ends after {position.turns} guesses: remove the others.")
        position = position.play(position.clue_for(position.check_guess(word), hidden))
    return _practice(position.boards, position.clues, position.max_guesses, hidden)


def practise_absurdle(guesses: Iterable[str], lists: ListsLike = "original") -> VariantPractice:
    """The game so far, with no search."""
    position = replay(Position.start(resolve_lists(lists), "easy"), _each(guesses))
    return _practice([position], tuple(map(str, position.clues)), None, position.candidates)


def _each(words: Iterable[str]) -> list[str]:
    return words.replace(",", " ").split() if isinstance(words, str) else list(words)


def _hide(
    lists: Lists, boards: int | None, answers: Sequence[str] | None, seed: int | None
) -> list[str]:
    if (answers is None) == (seed is None):
        raise OptionError("The hidden words need `answers` or `seed`: give one of them.")
    if answers is not None:
        words = [check_answer(word, lists) for word in _each(answers)]
        if boards not in (None, len(words)):
            raise OptionError(f"{boards} boards need {boards} answers, not {len(words)}.")
        return words
    check_boards(count := USUAL_BOARDS if boards is None else boards)
    if len(words := hidden_words(lists, count, seed)) < count:
        raise LimitError(f"{lists.name} has only {len(words)} answers to hide", "lower `boards`")
    return words


def _practice(
    boards: Sequence[Position], clues: tuple[str, ...], most: int | None, answers: Sequence[str]
) -> VariantPractice:
    won = all(board.solved for board in boards)
    over = won or len(clues) == most
    return VariantPractice(
        list=boards[0].lists.name,
        max_guesses=most,
        clues=clues,
        letters=tuple(letter_colours(board.clues) for board in boards),
        left=tuple(len(board.candidates) for board in boards),
        over=over,
        won=won,
        answers=tuple(answers) if over else None,
    )
