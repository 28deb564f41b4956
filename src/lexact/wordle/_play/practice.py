"""A game against a hidden word."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lexact._results.tabular import Tabular
from lexact.errors import ClueError, OptionError
from lexact.wordle._game.clues import Clue, check_guess
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.lists import Lists, ListsLike, resolve_lists
from lexact.wordle._game.rules import WINNING_GUESSES, Mode, check_mode, feedback
from lexact.words._builtin import slurs

_SQUARES = str.maketrans("byg", "⬛🟨🟩")


@dataclass(frozen=True)
class Practice(Tabular):
    """`letters` has the best colour that each letter has had, for a keyboard. `answer` and the
    `share` text are None until the game is `over`."""

    list: str
    mode: Mode
    clues: tuple[str, ...]
    letters: dict[str, str]
    over: bool
    won: bool
    answer: str | None
    share: str | None


def play(
    guesses: Iterable[str],
    lists: ListsLike = "nyt",
    *,
    answer: str | None = None,
    seed: int | None = None,
    mode: Mode = "easy",
) -> Practice:
    """The game so far, against `answer` or the common word that `seed` picks."""
    lists, mode = resolve_lists(lists), check_mode(mode)
    if (answer is None) == (seed is None):
        raise OptionError("The hidden word needs `answer` or `seed`: give one of them.")
    hidden = hidden_words(lists, 1, seed)[0] if answer is None else check_answer(answer, lists)
    clues: list[Clue] = []
    for word in guesses.split() if isinstance(guesses, str) else guesses:
        if _over(clues):
            raise ClueError(f"The game ends with {clues[-1].guess}: remove the words after it.")
        guess = check_guess(word, lists, clues, mode)
        clues.append(Clue(guess, feedback(guess, hidden)))
    over = _over(clues)
    return Practice(
        list=lists.name,
        mode=mode,
        clues=tuple(map(str, clues)),
        letters=letter_colours(clues),
        over=over,
        won=over and clues[-1].solved,
        answer=hidden if over else None,
        share=_share_text(clues, mode) if over else None,
    )


def hidden_words(lists: Lists, count: int, seed: int | None) -> list[str]:
    """Up to `count` different common answers, drawn by weight. A seed always gives the same."""
    from random import Random

    common, draw = common_guesses(lists) - slurs(), Random(seed)
    pool = [word for word in lists.answers if word in common] or list(lists.answers)
    weights, words = list(lists.weights_of(pool)), []
    for _ in range(min(count, len(pool))):
        (index,) = draw.choices(range(len(pool)), weights)
        words.append(pool[index])
        weights[index] = 0
    return words


def check_answer(word: str, lists: Lists) -> str:
    """The word as the list spells it, if it can be the answer."""
    if (answer := check_guess(word, lists)) not in lists.answers:
        wider = 'use `lists="nyt"`, where every valid word is'
        fix = wider if lists.built_in else "add it to the list"
        raise ClueError(f"{answer} is not an answer in {lists.name}", fix)
    return answer


def letter_colours(clues: Iterable[Clue]) -> dict[str, str]:
    tiles = (pair for clue in clues for pair in zip(clue.guess, clue.feedback, strict=True))
    return dict(sorted(tiles, key=lambda pair: "byg".index(pair[1])))


def _over(clues: Sequence[Clue]) -> bool:
    return bool(clues) and (clues[-1].solved or len(clues) == WINNING_GUESSES)


def _share_text(clues: Sequence[Clue], mode: Mode) -> str:
    score = len(clues) if clues[-1].solved else "X"
    rows = "\n".join(clue.feedback for clue in clues).translate(_SQUARES)
    return f"Lexact practice {score}/{WINNING_GUESSES}{'*' * (mode != 'easy')}\n\n{rows}"
