"""The best guesses in a position: what the solver is asked, and what its values mean."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from lexact.wordle._exact.contest import Value
from lexact.wordle._exact.prices import with_cap, with_penalty
from lexact.wordle._exact.prover import OutOfTimeError, Prover
from lexact.wordle._exact.search import Field
from lexact.wordle._exact.solver import USUAL_TOP, Solver
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import WINNING_GUESSES, feedback
from lexact.wordle._play.book import openers
from lexact.words._builtin import slurs

LOSS_PENALTY = 20
"""A lost game counts as this many guesses more than it takes."""

SAFE_PENALTY = 100
"""The same, for a player who wants a sure win where none is found."""

BUDGET = 200_000_000
"""The kernel's work for one position: more proves more advice, and keeps a player waiting. Work is
counted, not timed, so on one thread the same calls give the same results on every machine."""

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


class Ranking(NamedTuple):
    """`better_left_out` says that a slur, which is never suggested, would beat the first."""

    suggestions: list[Suggestion]
    better_left_out: bool = False


def suggest(
    solver: Solver,
    position: Position,
    *,
    safe: bool = False,
    top: int = USUAL_TOP,
    include: Sequence[str] = (),
) -> Ranking:
    """The `top` guesses and those in `include`, best first. Call it within `solver._working`.

    Openers come from the book. Under other weights only its first is offered, valued afresh:
    choosing among openers takes a long search, and gains about 0.01 guesses.
    """
    book = [Suggestion(**entry) for entry in openers(position, safe)]
    hopeless = bool(book) and book[0].risk > 0
    search = partial(rank_by_search, solver, position, safe=safe, hopeless=hopeless)
    if not book:
        return search(top=top, include=include)
    if not position.lists.built_in:
        wanted = [book[0].word, *include]
        return search(top=top, include=wanted, among=None if top > USUAL_TOP else wanted)
    booked = {entry.word for entry in book}
    more = []
    if top > len(book):
        more = search(top=top, include=include).suggestions
    elif not booked.issuperset(include):
        more = search(include=include, among=include).suggestions
    book += [entry for entry in more if entry.word not in booked]
    return Ranking(sorted(book, key=lambda entry: (entry.cost, entry.worst, entry.word)))


def rank_by_search(
    solver: Solver,
    position: Position,
    *,
    safe: bool,
    hopeless: bool = False,
    top: int = USUAL_TOP,
    include: Sequence[str] = (),
    among: Sequence[str] | None = None,
    budget: int = BUDGET,
) -> Ranking:
    """Without the book. With `among`, only those guesses compete, so none is proven best.

    `hopeless` says that a longer search has already failed to find a sure win.
    """
    turns = max(WINNING_GUESSES - len(position.clues), 0)
    field = Field(among) if among else Field(barred=_never_suggested(position))
    if len(position.candidates) <= 2:  # then any other guess is padding
        top = min(top, len(list(filter(field.admits, position.candidates))) or top)
    rank = partial(_rank, field=field, top=top, include=include, turns=turns)
    if not safe:
        return rank(Prover(solver._search(position, with_penalty(turns, LOSS_PENALTY))), budget)
    no_sure_win = False
    if not hopeless:
        sure = Prover(solver._search(position, with_cap(turns)))
        for work in (budget, max(budget, _SURE_WIN_BUDGET)):
            if (ranking := rank(sure, work)).suggestions:
                return ranking
            if no_sure_win := sure.contest.settled():
                break
    ranking = rank(Prover(solver._search(position, with_penalty(turns, SAFE_PENALTY))), budget)
    # A sure win that was neither found nor ruled out would come before all of these.
    found = [replace(entry, proven=entry.proven and no_sure_win) for entry in ranking.suggestions]
    return ranking._replace(suggestions=sorted(found, key=lambda entry: entry.risk > 0))


def _never_suggested(position: Position) -> frozenset[str]:
    """Slurs, but for the candidates when no other word can win."""
    words = position.candidates
    return slurs().difference(words) if slurs().issuperset(words) else slurs()


def _rank(
    prover: Prover, budget: int, *, field: Field, top: int, include: Sequence[str], turns: int
) -> Ranking:
    contest, position = prover.contest, prover.search.position
    with suppress(OutOfTimeError):
        prover.run(top, field, include, budget)
    leaders = contest.leaders(top)
    unbeaten = better_left_out = False
    if leaders and field.among is None and contest.settled():
        with suppress(OutOfTimeError):
            better_left_out = prover.any_cheaper(Field(field.barred), leaders[0].cost, budget)
            unbeaten = not better_left_out
    values = {value for value in leaders if _helps(value.guess, position)}
    values.update(contest.values[guess] for guess in include if guess in contest.values)
    suggestions = [
        _suggestion(value, position.weight, turns, unbeaten and value.guess in contest.optimal)
        for value in sorted(values)
    ]
    return Ranking(suggestions, better_left_out)


def _helps(guess: str, position: Position) -> bool:
    first, *others = position.candidates
    tiles = feedback(guess, first)
    return guess == first or any(feedback(guess, word) != tiles for word in others)


def _suggestion(value: Value, weight: int, turns: int, proven: bool) -> Suggestion:
    return Suggestion(
        word=value.guess,
        expected=value.guesses / weight,
        proven=proven,
        risk=value.lost(turns) / weight,
        worst=value.worst,
        cost=value.cost / weight,
    )
