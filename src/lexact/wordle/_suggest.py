"""The best guesses in a position: what the search is asked, and what its values mean."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexact.wordle._clues import Clue
from lexact.wordle._lists import Lists
from lexact.wordle._rules import Mode, feedback
from lexact.wordle._search import BUDGET, Search, Valued
from lexact.words._builtin import slurs

LOSS_PENALTY = 20
"""A lost game counts as this many guesses more than it takes."""

SAFE_PENALTY = 100
"""The same, for a player who wants a sure win where none is found."""

USUAL_TOP = 5


@dataclass(frozen=True)
class Suggestion:
    """A guess, and the figures of the best strategy found that starts with it.

    `expected` and `worst` count the guesses from here to the answer, this one included, and
    `risk` is the chance of needing more than six in all. Guesses are ranked by `cost`, which is
    `expected` plus the loss penalty times `risk`. `proven` means that no strategy costs less
    after this guess, and that no guess beats the first suggestion.
    """

    word: str
    expected: float
    proven: bool
    risk: float
    worst: int
    cost: float


def suggest(
    lists: Lists,
    clues: Sequence[Clue],
    left: Sequence[str],
    *,
    mode: Mode,
    safe: bool = False,
    top: int = USUAL_TOP,
    include: Sequence[str] = (),
    budget: int = BUDGET,
) -> tuple[Suggestion, ...]:
    """The `top` guesses and those in `include`, best first. `left` are the candidates."""
    avoid = slurs().difference(left) if slurs().issuperset(left) else slurs()
    for penalty in (None, SAFE_PENALTY) if safe else (LOSS_PENALTY,):
        search = Search(lists, clues, mode=mode, loss_penalty=penalty)
        found = [
            _suggestion(value, search, penalty or 0)
            for value in search.rank(top=top, include=include, avoid=avoid, budget=budget)
            if value.cost is not None and (value.guess in include or _helps(value.guess, left))
        ]
        if found:
            break
    return tuple(found)


def _helps(guess: str, left: Sequence[str]) -> bool:
    first = feedback(guess, left[0])
    return guess == left[0] or any(feedback(guess, word) != first for word in left)


def _suggestion(value: Valued, search: Search, penalty: int) -> Suggestion:
    assert value.cost is not None and value.lost is not None and value.worst is not None
    return Suggestion(
        word=value.guess,
        expected=(value.cost - penalty * value.lost) / search.weight,
        proven=value.proven and search.settled,
        risk=value.lost / search.weight,
        worst=value.worst,
        cost=value.cost / search.weight,
    )
