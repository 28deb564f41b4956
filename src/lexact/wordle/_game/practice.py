"""A practice game: against hidden words on one board or several, or against Absurdle."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lexact._results.tabular import Tabular
from lexact.errors import ClueError, LimitError, OptionError
from lexact.wordle._game.clues import Clue, check_answer, split_words, squares
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.game import USUAL_BOARDS, Game
from lexact.wordle._game.lists import Lists, ListsLike, resolve_lists
from lexact.wordle._game.rules import Mode
from lexact.words._builtin import slurs


@dataclass(frozen=True)
class Practice(Tabular):
    """`letters` has the best colour that each letter has had, for a keyboard. For each board,
    `board_letters` has the same, and `left` counts the words that fit. Absurdle has no
    `max_guesses`. `answers` is None until the game is `over`; plain Wordle then has an `answer` and
    a `share` text too."""

    list: str
    mode: Mode
    max_guesses: int | None
    clues: tuple[str, ...]
    letters: dict[str, str]
    board_letters: tuple[dict[str, str], ...]
    left: tuple[int, ...]
    over: bool
    won: bool
    answers: tuple[str, ...] | None
    answer: str | None
    share: str | None


def play(
    guesses: Iterable[str],
    lists: ListsLike | None = None,
    *,
    answer: str | Sequence[str] | None = None,
    seed: int | None = None,
    mode: Mode = "easy",
    boards: int | None = None,
    absurdle: bool = False,
    repeats: bool = False,
) -> Practice:
    """The game so far, against an `answer` for each board or the common words that `seed` picks.

    The usual list is `nyt`, but `original` with `boards` or `absurdle`. With `repeats`, two
    of the given answers may be the same.
    """
    plain = boards is None and not absurdle
    if absurdle and (answer, seed, boards) != (None, None, None):
        raise OptionError("Absurdle hides no word: leave out `answer`, `seed` and `boards`.")
    if not plain and mode != "easy":
        raise OptionError(f"Only plain Wordle has a {mode} mode: leave the mode out.")
    usual = "nyt" if plain else "original"
    game = Game.start(
        resolve_lists(usual if lists is None else lists), boards, mode, repeats=repeats
    )
    hidden = None if absurdle else _hide(game, answer, seed)
    most = None if absurdle else game.max_guesses
    for word in split_words(guesses):
        if game.turns == most:
            raise ClueError(f"The game ends after {most} guesses: remove the others.")
        game = game.play(word, hidden)
    won = not game.unsolved
    over = won or game.turns == most
    answers = hidden or game.boards[0].candidates
    return Practice(
        list=game.lists.name,
        mode=mode,
        max_guesses=most,
        clues=game.clues,
        letters=_letter_colours(clue for board in game.boards for clue in board.clues),
        board_letters=tuple(_letter_colours(board.clues) for board in game.boards),
        left=tuple(len(board.candidates) for board in game.boards),
        over=over,
        won=won,
        answers=answers if over else None,
        answer=answers[0] if over and plain else None,
        share=_share_text(game) if over and plain else None,
    )


def practise_boards(
    guesses: Iterable[str],
    lists: ListsLike = "original",
    *,
    boards: int | None = None,
    answers: Sequence[str] | None = None,
    seed: int | None = None,
    repeats: bool = False,
) -> Practice:
    """`play` on several boards: by default one for each answer, or 4."""
    if boards is None:
        boards = USUAL_BOARDS if answers is None else len(split_words(answers))
    return play(guesses, lists, answer=answers, seed=seed, boards=boards, repeats=repeats)


def practise_absurdle(guesses: Iterable[str], lists: ListsLike = "original") -> Practice:
    """`play` against Absurdle."""
    return play(guesses, lists, absurdle=True)


def hidden_words(lists: Lists, count: int, seed: int | None) -> tuple[str, ...]:
    """Different common answers, drawn by weight. A seed always gives the same."""
    from random import Random

    common, draw = common_guesses(lists) - slurs(), Random(seed)
    pool = [word for word in lists.answers if word in common] or list(lists.answers)
    if len(pool) < count:
        raise LimitError(f"{lists.name} has only {len(pool)} answers to hide", "lower `boards`")
    weights, words = list(lists.weights_of(pool)), []
    for _ in range(count):
        (index,) = draw.choices(range(len(pool)), weights)
        words.append(pool[index])
        weights[index] = 0
    return tuple(words)


def _hide(game: Game, answer: str | Sequence[str] | None, seed: int | None) -> tuple[str, ...]:
    count = len(game.boards)
    if (answer is None) == (seed is None):
        raise OptionError("Either `answer` or `seed` chooses what is hidden: give one of them.")
    if answer is None:
        return hidden_words(game.lists, count, seed)
    words = tuple(check_answer(word, game.lists) for word in split_words(answer))
    if count == 1 != len(words):
        raise OptionError(f"One board has one answer, not {len(words)}", "give `boards` too")
    if len(words) != count:
        raise OptionError(f"{count} boards need {count} answers, not {len(words)}.")
    game.check_answers(words)
    return words


def _letter_colours(clues: Iterable[Clue]) -> dict[str, str]:
    tiles = (pair for clue in clues for pair in zip(clue.guess, clue.feedback, strict=True))
    return dict(sorted(tiles, key=lambda pair: "byg".index(pair[1])))


def _share_text(game: Game) -> str:
    (board,) = game.boards
    score = game.turns if board.solved else "X"
    rows = "\n".join(squares(clue.feedback) for clue in board.clues)
    return f"Lexact practice {score}/{game.max_guesses}{'*' * (board.mode != 'easy')}\n\n{rows}"
