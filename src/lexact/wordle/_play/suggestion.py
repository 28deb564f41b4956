"""A guess and its worth, as a player is told of it."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Grade: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]


@dataclass(frozen=True)
class Outcome:
    """One feedback that a guess can get. `next` is the guess to play then, or None after a win."""

    feedback: str
    left: int
    probability: float
    next: str | None


@dataclass(frozen=True)
class Suggestion:
    """A guess, and the figures of the best strategy found that starts with it.

    `expected` and `worst` count the guesses from here to the answer, this one included, and
    `risk` is the chance of needing more than the game allows. Guesses are ranked by `cost`, which
    is `expected` plus the loss penalty times `risk`, and `guesses_lost` is how much more that is
    than the first suggestion's. `proven` means that no strategy is better after this guess, that no
    guess beats the first suggestion, and in a table of them, that none is missing above this one.

    `chance` is that of being the answer. The guess splits the words left into `groups`, and the
    `largest` has that many words. `win_rate` needs `within`, and `outcomes` needs `explain`.
    A tried guess has the `grade` and `reason` of a review, unless there is `safe` or `within`.
    """

    word: str
    expected: float
    proven: bool
    risk: float
    worst: int
    cost: float
    win_rate: float | None = None
    common: bool = False
    chance: float = 0.0
    groups: int = 0
    largest: int = 0
    guesses_lost: float = 0.0
    outcomes: tuple[Outcome, ...] = field(default=(), repr=False)
    grade: Grade | None = None
    reason: str | None = None


def by_cost(suggestion: Suggestion) -> tuple[float, int, str]:
    """A sort key: the least is the best."""
    return suggestion.cost, suggestion.worst, suggestion.word
