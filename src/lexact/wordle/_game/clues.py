"""Clues and guesses as people write them, and the words that clues allow."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from lexact.errors import ClueError
from lexact.wordle._game.lists import Lists, plain_word
from lexact.wordle._game.rules import (
    Mode,
    allowed_after,
    broken_rule,
)
from lexact.words._spelling import tile_note

MAX_CLUES = 100
NEAR_MISS = "did you mean"
"""In a message, the words after this may give the answer away."""

_TILE_OF = {
    **dict.fromkeys("b-._x0⬛⬜", "b"),
    **dict.fromkeys("y1🟨🟦", "y"),
    **dict.fromkeys("g2🟩🟧", "g"),
}
_TILE_OF_COLOR = {
    "black": "b",
    "white": "b",
    "yellow": "y",
    "blue": "y",
    "green": "g",
    "orange": "g",
}
SHORTCODE = r":(?:large_)?(black|white|yellow|blue|green|orange)_(?:large_)?square:"
_IGNORED = r"[\s\ufe0e\ufe0f\u200b]"


@dataclass(frozen=True)
class Clue:
    """A guess and its feedback. Any spelling of the colours is stored as `g`, `y` and `b`."""

    guess: str
    feedback: str

    def __post_init__(self) -> None:
        guess, tiles = plain_word(self.guess), parse_feedback(self.feedback)
        if len(guess) != len(tiles) or not guess:
            raise ClueError(
                f"{quote(guess)} has {len(guess)} letters and {len(tiles)} colours"
                f"{tile_note(guess)}: give one colour a letter, as in crane:bybbg."
            )
        object.__setattr__(self, "guess", guess)
        object.__setattr__(self, "feedback", tiles)

    def __str__(self) -> str:
        return f"{self.guess}:{self.feedback}"

    @property
    def solved(self) -> bool:
        return not self.feedback.strip("g")


def quote(text: str) -> str:
    """A user's text, short enough for a message."""
    return repr(text if len(text) <= 30 else text[:27] + "...")


def parse_feedback(text: str) -> str:
    """Read letters, digits, share squares or their chat shortcodes as `g`, `y` and `b`."""
    if not text.strip("byg"):
        return text
    marks = re.sub(SHORTCODE, lambda match: _TILE_OF_COLOR[match[1]], text.lower())
    try:
        return "".join([_TILE_OF[mark] for mark in re.sub(_IGNORED, "", marks)])
    except KeyError as error:
        raise ClueError(
            f"{error} in {quote(text)} is not a colour: use g for green, y for yellow "
            "and b for gray."
        ) from None


def squares(tiles: str) -> str:
    return tiles.translate(str.maketrans("byg", "⬛🟨🟩"))


def split_words(typed: str | Iterable[str]) -> list[str]:
    """Commas and spaces part words too. What holds no word at all is kept, to be refused."""
    parts = typed.split() if isinstance(typed, str) else list(typed)
    return " ".join(parts).replace(",", " ").split() or parts


def split_clue(text: str) -> tuple[str, str]:
    """Read `WORD:COLORS`. A space or `=` may stand for the colon."""
    parts = re.fullmatch(
        r"([^\s:=]+(?:=[^\s:]+(?=:))?)(?:\s*([:=])|\s)(.+)", text.strip(), re.DOTALL
    )
    if parts is None:
        raise ClueError(f"{quote(text)} is not a clue: write WORD:COLORS, as in crane:bybbg.")
    guess, separator, colors = parts.groups()
    if separator == ":" and re.match(SHORTCODE, ":" + colors.lower()):
        colors = ":" + colors
    return guess, colors


ClueLike: TypeAlias = Clue | str | tuple[str, str]
CluesLike: TypeAlias = Iterable[ClueLike] | Clue


def parse_clues(clues: CluesLike, lists: Lists | None = None) -> tuple[Clue, ...]:
    """A lone string is one clue, not a sequence of letters."""
    given = [clues] if isinstance(clues, str | Clue) else clues
    return tuple(_as_clue(clue, lists) for clue in given)


def _as_clue(clue: ClueLike, lists: Lists | None) -> Clue:
    if isinstance(clue, Clue):
        clue = clue.guess, clue.feedback
    guess, colors = split_clue(clue) if isinstance(clue, str) else clue
    return Clue(lists.spell(guess) if lists else guess, colors)


def fitting(words: Iterable[str], clues: Iterable[Clue]) -> tuple[str, ...]:
    """The words that give every one of these clues, which are taken to be possible."""
    return legal_guesses(words, clues, "strict")


def legal_guesses(words: Iterable[str], clues: Iterable[Clue], mode: Mode) -> tuple[str, ...]:
    if mode != "easy":
        for clue in clues:
            words = allowed_after(words, clue.guess, clue.feedback, mode)
    return tuple(words)


def why_illegal(guess: str, clues: Iterable[Clue], mode: Mode) -> str | None:
    for clue in clues:
        if rule := broken_rule(guess, clue.guess, clue.feedback, mode):
            return f"{guess} is illegal in {mode} mode: after {clue}, {rule}"
    return None


def check_guess(word: str, lists: Lists, clues: Iterable[Clue] = (), mode: Mode = "easy") -> str:
    """Return the word as the list spells it, if it may be guessed after the clues."""
    guess = lists.spell(word)
    if len(guess) != lists.length:
        raise ClueError(
            f"{quote(guess)} has {len(guess)} letters, and the words of {lists.name} have "
            f"{lists.length}{tile_note(guess)}."
        )
    if not lists.allows(guess):
        letters = sorted(guess)
        near = [
            other
            for other in lists.answers
            if sorted(other) == letters or sum(map(str.__ne__, guess, other)) == 1
        ]
        near.sort(key=lambda other: sorted(other) != letters)
        offer = f"{NEAR_MISS} {' or '.join(near[:3])}?"
        fix = offer if near else "check its spelling, or the list."
        raise ClueError(f"{quote(guess)} is not an allowed guess in {lists.name}: {fix}")
    if reason := why_illegal(guess, clues, mode):
        raise ClueError(f"{reason}.")
    return guess


def check_answer(word: str, lists: Lists) -> str:
    """The word as the list spells it, if it can be the answer."""
    if (answer := check_guess(word, lists)) not in lists.answers:
        wider = 'use `lists="nyt"`, where every valid word is'
        fix = wider if lists.built_in else "add it to the list"
        raise ClueError(f"{answer} is not an answer in {lists.name}", fix)
    return answer
