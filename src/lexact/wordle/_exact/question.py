"""What `optimize` is asked, checked."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from lexact._arguments import check_choice, check_top
from lexact.errors import ClueError, OptionError
from lexact.wordle._exact.optimum import Objective
from lexact.wordle._exact.prices import NO_CAP
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import WINNING_GUESSES


class Question(NamedTuple):
    """Without `openers`, every legal guess competes."""

    position: Position
    openers: tuple[str, ...] | None
    max_guesses: int | None
    objective: Objective
    top: int

    @property
    def turns(self) -> int:
        """The guesses that the cap still allows."""
        if self.max_guesses is None:
            return NO_CAP
        return min(max(self.max_guesses - len(self.position.clues), 0), NO_CAP)


def ask(
    position: Position,
    opener: str | Iterable[str] | None = None,
    max_guesses: int | Literal["default"] | None = "default",
    objective: Objective = "average",
    top: int = 1,
) -> Question:
    check_choice("objective", objective, get_args(Objective))
    check_top(top)
    if max_guesses == "default":
        max_guesses = None if objective == "worst" else WINNING_GUESSES
    if max_guesses is not None and max_guesses < 1:
        raise OptionError(f"`max_guesses` must be 1 or more, not {max_guesses}.")
    if position.solved:
        last = position.clues[-1]
        raise ClueError(f"{last} ends the game, so no guess is left to find: leave it out.")
    named = [opener] if isinstance(opener, str) else opener or ()
    openers = tuple(dict.fromkeys(map(position.check_guess, named)))
    if openers and top > 1:
        raise OptionError("`top` ranks all openers, and `opener` only those named: leave one out.")
    return Question(position, openers or None, max_guesses, objective, len(openers) or top)
