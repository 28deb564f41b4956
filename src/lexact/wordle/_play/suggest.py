"""The best guesses in a position, from the opening book or by search."""

from dataclasses import replace
from functools import partial

from lexact.wordle._contest.contest import Contest
from lexact.wordle._engine.engine import Engine
from lexact.wordle._engine.search import ANY_WIN, Field
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import USUAL_TOP, WINNING_GUESSES
from lexact.wordle._play.book import from_table, openers
from lexact.wordle._play.ranking import BUDGET, Ranking, Request, rank_by_search, rank_with_sure_win
from lexact.wordle._play.suggestion import Suggestion, by_cost
from lexact.wordle._play.sure_wins import sure_win
from lexact.words._builtin import slurs

_LIKELY_OPENERS = 12
"""Under other weights than its own, the book's openers compete with so many more."""

_OPENER_BUDGET = 5 * 10**9
"""The work for finding the best of those, and its exact cost."""


def suggest(engine: Engine, position: Position, request: Request) -> Ranking:
    """Call it within `engine.working`."""
    usual_length = request.max_guesses == WINNING_GUESSES
    if request.safe and (sure := sure_win(position)):
        if request.max_guesses >= WINNING_GUESSES:
            return rank_with_sure_win(engine, position, request, *sure)
        return rank_by_search(engine, position, request, hopeless=not position.clues)
    book, own_weights = openers(position, request.safe)
    hopeless = bool(book) and book[0].risk > 0 and request.max_guesses <= WINNING_GUESSES
    search = partial(rank_by_search, engine, position, hopeless=hopeless)
    if not book or request.within:  # the book has other prices, but its openers are strong rivals
        return search(request._replace(include=[*(e.word for e in book), *request.include]))
    booked = _ranked(book, engine, request)
    shown = [entry.word for entry in (*booked.leaders, booked.best_common) if entry]
    shortlist = None if request.top > USUAL_TOP else shown
    if not (own_weights and usual_length):
        request = request._replace(include=[shown[0], *request.include])
        if not shortlist:
            return search(request)
        if not engine.holds(position):
            return search(request, shortlist=shortlist, budget=0)
        rivals = [*(entry.word for entry in book), *_likeliest(engine, position, request)]
        return search(request, shortlist=rivals, first_budget=_OPENER_BUDGET)
    if not request.safe and (others := set(request.include) - booked.included.keys()):
        book += from_table(position, others)
        booked = _ranked(book, engine, request)
    missing = [word for word in request.include if word not in booked.included]
    if request.explain:
        missing = [*shown, *request.include]
    if shortlist and not missing:
        return booked
    if shortlist:
        alone = request._replace(include=missing, common=False, top=1)
        found = search(alone, shortlist=missing, budget=BUDGET * engine.holds(position))
    else:
        found = search(request._replace(include=missing))
    known = {entry.word: entry for entry in (*found.leaders, *found.included.values(), *book)}
    return replace(_ranked(list(known.values()), engine, request), replies=found.replies)


def _likeliest(engine: Engine, position: Position, request: Request) -> list[str]:
    field = Field(engine.common if request.common else None, slurs())
    return Contest(engine.search(position, (1,))).survey(field, ANY_WIN, _LIKELY_OPENERS)


def _ranked(entries: list[Suggestion], engine: Engine, request: Request) -> Ranking:
    ordered = sorted(entries, key=lambda e: (request.safe and e.risk > 0, by_cost(e)))
    familiar = [entry for entry in ordered if entry.word in engine.common]
    return Ranking(
        leaders=(familiar if request.common else ordered)[: request.top],
        best_common=familiar[0],
        included={entry.word: entry for entry in entries if entry.word in request.include},
    )
