"""The best guesses in a position: what the search is asked, and what its values mean."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from lexact.wordle._book import openers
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
) -> list[Suggestion]:
    """The `top` guesses and those in `include`, best first. `left` are the candidates.

    Openers come from the book. Under other weights only its first is offered, valued afresh:
    choosing among openers takes a long search, and gains about 0.01 guesses.
    """
    search = partial(search_guesses, lists, clues, left, mode=mode, safe=safe)
    book = [] if clues else [Suggestion(**entry) for entry in openers(lists, mode, safe)]
    if not book:
        return search(top=top, include=include)
    if not lists.built_in:
        wanted = [book[0].word, *include]
        return search(top=top, include=wanted, among=() if top > USUAL_TOP else wanted)
    booked = {entry.word for entry in book}
    more = []
    if top > len(book):
        more = search(top=top, include=include)
    elif not booked.issuperset(include):
        more = search(include=include, among=include)
    return sorted(
        [*book, *(entry for entry in more if entry.word not in booked)],
        key=lambda entry: (entry.cost, entry.worst, entry.word),
    )


def search_guesses(
    lists: Lists,
    clues: Sequence[Clue],
    left: Sequence[str],
    *,
    mode: Mode,
    safe: bool,
    top: int = USUAL_TOP,
    include: Sequence[str] = (),
    among: Sequence[str] = (),
    budget: int = BUDGET,
) -> list[Suggestion]:
    """Without the book. With `among`, only those guesses compete, so none is proven best."""
    avoid = slurs().difference(left) if slurs().issuperset(left) else slurs()
    if among:
        avoid = frozenset(lists.guesses).difference(among)
    for penalty in (None, SAFE_PENALTY) if safe else (LOSS_PENALTY,):
        search = Search(lists, clues, mode=mode, loss_penalty=penalty)
        ranking = search.rank(top=top, include=include, avoid=avoid, budget=budget)
        found = [
            _suggestion(value, search.weight, penalty or 0, search.settled and not among)
            for value in ranking
            if value.cost is not None and (value.guess in include or _helps(value.guess, left))
        ]
        if found:
            break
    return found


def _helps(guess: str, left: Sequence[str]) -> bool:
    first = feedback(guess, left[0])
    return guess == left[0] or any(feedback(guess, word) != first for word in left)


def _suggestion(value: Valued, weight: int, penalty: int, settled: bool) -> Suggestion:
    assert value.cost is not None and value.lost is not None and value.worst is not None
    return Suggestion(
        word=value.guess,
        expected=(value.cost - penalty * value.lost) / weight,
        proven=value.proven and settled,
        risk=value.lost / weight,
        worst=value.worst,
        cost=value.cost / weight,
    )
