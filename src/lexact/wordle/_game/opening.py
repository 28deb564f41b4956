"""Fixed openings: words that are played in order whatever they show, unless one is the answer."""

from collections.abc import Iterable

from lexact.errors import LimitError, OptionError
from lexact.wordle._game.position import Position

MAX_FIXED = 5


def check_opening(fixed: str | Iterable[str], position: Position) -> tuple[str, ...]:
    """The words as the list spells them. In a string, commas or spaces part them."""
    typed = [fixed] if isinstance(fixed, str) else list(fixed)
    words = [word for part in typed for word in part.replace(",", " ").split()]
    if typed and not words:
        raise OptionError("`fixed` names no word: give some, as in parse,clint.")
    if len(words) > MAX_FIXED:
        raise LimitError(f"`fixed` has {len(words)} words, and the limit is {MAX_FIXED}.")
    if len(words) > 1 and position.mode != "easy":
        raise OptionError(
            f"In {position.mode} mode a clue can forbid the next fixed word",
            'use `mode="easy"`',
            "fix only one word",
        )
    opening = tuple(map(position.check_guess, words))
    if twice := [word for word in opening if opening.count(word) > 1]:
        raise OptionError(f"`fixed` has {twice[0]} twice: leave one out.")
    return opening
