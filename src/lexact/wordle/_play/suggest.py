"""The best guesses in a position, from the opening book or by search."""

from dataclasses import replace
from functools import partial

from lexact.wordle._engine.engine import Engine
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import USUAL_TOP
from lexact.wordle._play.book import openers
from lexact.wordle._play.ranking import (
    Ranking,
    Request,
    rank_by_search,
    rank_with_sure_win,
)
from lexact.wordle._play.suggestion import Suggestion, by_cost
from lexact.wordle._play.sure_wins import sure_win


def suggest(engine: Engine, position: Position, request: Request) -> Ranking:
    """Call it within `engine.working`.

    Under other weights than its own, the book's openers are valued afresh, and no others: to
    choose among all of them takes a long search, and gains about 0.01 guesses.
    """
    if request.safe and (sure := sure_win(position)):
        return rank_with_sure_win(engine, position, request, *sure)
    book = [Suggestion(**entry) for entry in openers(position, request.safe)]
    hopeless = bool(book) and book[0].risk > 0
    search = partial(rank_by_search, engine, position, hopeless=hopeless)
    if not book or request.within:  # the book has other prices, but its openers are strong rivals
        return search(request._replace(include=[*(e.word for e in book), *request.include]))
    booked = _ranked(book, engine, request)
    shown = [entry.word for entry in (*booked.leaders, booked.best_common) if entry]
    shortlist = None if request.top > USUAL_TOP else shown
    if not position.lists.built_in:
        if shortlist and request.top > 1:  # any of them may now lead
            shortlist = [entry.word for entry in book]
        return search(request._replace(include=[shown[0], *request.include]), shortlist=shortlist)
    missing = [word for word in request.include if word not in booked.included]
    if request.explain:
        missing = [*shown, *request.include]
    if shortlist and not missing:
        return booked
    if shortlist:
        found = search(request._replace(include=missing, common=False, top=1), shortlist=missing)
    else:
        found = search(request._replace(include=missing))
    known = {entry.word: entry for entry in (*found.leaders, *found.included.values(), *book)}
    return replace(_ranked(list(known.values()), engine, request), replies=found.replies)


def _ranked(entries: list[Suggestion], engine: Engine, request: Request) -> Ranking:
    ordered = sorted(entries, key=lambda e: (request.safe and e.risk > 0, by_cost(e)))
    familiar = [entry for entry in ordered if entry.word in engine.common]
    return Ranking(
        leaders=(familiar if request.common else ordered)[: request.top],
        best_common=familiar[0],
        included={entry.word: entry for entry in entries if entry.word in request.include},
    )
