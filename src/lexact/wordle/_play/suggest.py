"""The best guesses in a position: what the search is asked, and what its values mean."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from lexact.errors import LimitError
from lexact.wordle._exact.engine import DEFAULT_MEMORY
from lexact.wordle._exact.search import BUDGET, Search, Valued
from lexact.wordle._game.clues import Clue
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import Mode, feedback
from lexact.wordle._play.book import openers
from lexact.words._builtin import slurs

LOSS_PENALTY = 20
"""A lost game counts as this many guesses more than it takes."""

SAFE_PENALTY = 100
"""The same, for a player who wants a sure win where none is found."""

USUAL_TOP = 5
_SURE_WIN_BUDGET = 10 * BUDGET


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
    book = [] if clues else [Suggestion(**entry) for entry in openers(lists, mode, safe)]
    hopeless = bool(book) and book[0].risk > 0
    search = partial(search_guesses, lists, clues, left, mode=mode, safe=safe, hopeless=hopeless)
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
    hopeless: bool = False,
    top: int = USUAL_TOP,
    include: Sequence[str] = (),
    among: Sequence[str] = (),
    budget: int = BUDGET,
) -> list[Suggestion]:
    """Without the book. With `among`, only those guesses compete, so none is proven best.

    `hopeless` says that a longer search has already failed to find a sure win.
    """
    avoid = slurs().difference(left) if slurs().issuperset(left) else slurs()
    if among:
        avoid = frozenset(lists.guesses).difference(among)

    def start(penalty: int | None) -> Search:
        try:
            return Search(lists, clues, mode=mode, loss_penalty=penalty)
        except LimitError:  # whose fix, --memory, belongs to `optimize`
            raise LimitError(
                f"Ranking {len(lists.guesses):,} guesses for {len(left):,} words takes more than "
                f"the limit of {DEFAULT_MEMORY // 10**9} GB: give one more clue, or shorter lists."
            ) from None

    def rank(search: Search, penalty: int, work: int) -> list[Suggestion]:
        ranking = search.rank(top=top, include=include, avoid=avoid, budget=work)
        return [
            _suggestion(value, search.weight, penalty, search.settled and not among)
            for value in ranking
            if value.cost is not None and (value.guess in include or _helps(value.guess, left))
        ]

    if not safe:
        return rank(start(LOSS_PENALTY), LOSS_PENALTY, budget)
    no_sure_win = False
    if not hopeless:
        sure = start(None)
        for work in (budget, max(budget, _SURE_WIN_BUDGET)):
            if found := rank(sure, 0, work):
                return found
            if no_sure_win := sure.settled:
                break
    found = rank(start(SAFE_PENALTY), SAFE_PENALTY, budget)
    found.sort(key=lambda entry: entry.risk > 0)
    # A sure win that was neither found nor ruled out would come before all of these.
    return [replace(entry, proven=entry.proven and no_sure_win) for entry in found]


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
