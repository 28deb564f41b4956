"""The rules of Wordle, in plain Python: feedback, and which guesses each mode allows.

Feedback is a string with one tile a letter: `g` green, `y` yellow, `b` blank (gray).
"""

from collections.abc import Iterable
from typing import Literal, cast

from lexact._calls.arguments import check_choice
from lexact.errors import ClueError
from lexact.words._case import capital, lower
from lexact.words._spelling import FINAL_FORMS, base_letters

Mode = Literal["easy", "hard", "strict"]
MODES: tuple[Mode, ...] = ("easy", "hard", "strict")

WINNING_GUESSES = 6
"""The game allows this many guesses."""

LOSS_PENALTY = 20
"""A lost game counts as this many guesses more than it takes."""

USUAL_TOP = 5
"""The guesses that advice shows."""

_TILES = "byg"
_TWO_FORMS = frozenset({*FINAL_FORMS, *FINAL_FORMS.values()})


def check_mode(mode: str) -> Mode:
    check_choice("mode", mode, MODES)
    return cast(Mode, mode)


def feedback(guess: str, answer: str) -> str:
    """The tiles that the game shows, such as `bybbg`.

    Greens come first. Then, left to right, a letter is yellow while the answer has an
    unmatched copy of it.
    """
    if not (guess.islower() and answer.islower()):
        guess, answer = lower(guess), lower(answer)
    if len(guess) != len(answer):
        raise ClueError(f"{guess!r} and {answer!r} differ in length: give words of one length.")
    if not guess.isascii():
        guess, answer = base_letters(guess), base_letters(answer)
    unmatched = [theirs for ours, theirs in zip(guess, answer, strict=True) if ours != theirs]
    tiles = ""
    for position, letter in enumerate(guess):
        if letter == answer[position]:
            tiles += "g"
        elif letter in unmatched:
            unmatched.remove(letter)
            tiles += "y"
        else:
            tiles += "b"
    return tiles


def feedback_from_code(code: int, length: int) -> str:
    """The kernel's form is base 3, first letter lowest: gray 0, yellow 1, green 2."""
    return "".join([_TILES[code // 3**position % 3] for position in range(length)])


def shown_counts(guess: str, tiles: str) -> dict[str, int]:
    """For each letter of the guess, how many copies are green or yellow."""
    shown = dict.fromkeys(guess, 0)
    for letter, tile in zip(guess, tiles, strict=True):
        shown[letter] += tile != "b"
    return shown


def allowed_after(words: Iterable[str], guess: str, tiles: str, mode: Mode) -> list[str]:
    """The words that `mode` allows after one clue. Strict mode leaves the words that fit it.

    The tiles must be ones that some word can give. One pass a constraint, the most
    selective first, is several times as fast as `feedback` on every word.
    """
    kept = list(words)
    if mode == "easy":
        return kept
    if not _TWO_FORMS.isdisjoint(guess):
        return [word for word in kept if not broken_rule(word, guess, tiles, mode)]
    for position, letter in enumerate(guess):
        if tiles[position] == "g":
            kept = [word for word in kept if word[position] == letter]
    for letter, count in sorted(shown_counts(guess, tiles).items(), key=lambda item: -item[1]):
        if mode == "hard" or count == guess.count(letter):
            if count:
                kept = [word for word in kept if letter in word and word.count(letter) >= count]
        elif count:
            kept = [word for word in kept if word.count(letter) == count]
        else:
            kept = [word for word in kept if letter not in word]
    if mode == "strict":
        for position, letter in enumerate(guess):
            if tiles[position] != "g":
                kept = [word for word in kept if word[position] != letter]
    return kept


def broken_rule(word: str, guess: str, tiles: str, mode: Mode) -> str | None:
    """Why `mode` forbids `word` after one clue, or None if it is legal."""
    if mode == "easy":
        return None
    word, guess = base_letters(word), base_letters(guess)
    for position, letter in enumerate(guess):
        if tiles[position] == "g" and word[position] != letter:
            return f"the {ordinal(position + 1)} letter must be {capital(letter)}"
    shown = shown_counts(guess, tiles)
    for letter, count in shown.items():
        if word.count(letter) < count:
            return f"it must contain {_copies(count, letter)}"
    if mode == "hard":
        return None
    for letter, count in shown.items():
        if count < guess.count(letter) and word.count(letter) > count:
            if count:
                return f"it must contain no more than {_copies(count, letter)}"
            return f"it must not contain {capital(letter)}"
    for position, letter in enumerate(guess):
        if tiles[position] != "g" and word[position] == letter:
            return f"the {ordinal(position + 1)} letter must not be {capital(letter)}"
    return None


def ordinal(number: int) -> str:
    """For positions in a word, which go up to 11."""
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"


def _copies(count: int, letter: str) -> str:
    return f"one {capital(letter)}" if count == 1 else f"{count} {capital(letter)}'s"
