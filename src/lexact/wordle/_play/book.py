"""The opening book: the best openers that a long search found for the built-in lists.

scripts/build_book.py writes it, and the static site adds pages for the weights that its own past
answers give. Later turns are quick enough to search afresh. For a sure win on `nyt` in easy mode,
see sure_wins.py.
"""

import json
import zlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from lexact.wordle._engine.engine import Engine
from lexact.wordle._game.lists import LIST_NAMES, Lists, load_lists
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import LOSS_PENALTY, Mode
from lexact.wordle._play.ranking import Request, rank_by_search
from lexact.wordle._play.suggestion import Suggestion, by_cost
from lexact.words._builtin import data_text

VERSION = 1
NO_LIMIT = 10**15


def page_name(lists: Lists, mode: Mode, safe: bool) -> str:
    weights = "" if lists.built_in else f" {zlib.crc32(repr(lists.weights).encode()):08x}"
    return f"{lists.name} {mode}{' safe' * safe}{weights}"


@cache
def read_book() -> dict[str, Any]:
    book: dict[str, Any] = json.loads(data_text("wordle/book.json"))
    return book


def openers(position: Position, safe: bool) -> tuple[list[Suggestion], bool]:
    """The best first, at the start of a game with the words of a built-in list. With them, whether
    their figures are for the position's own weights."""
    lists = position.lists
    if position.clues or lists.name not in LIST_NAMES:
        return [], False
    known, pages = load_lists(lists.name), read_book()["pages"]
    if (lists.answers, lists.guesses) != (known.answers, known.guesses):
        return [], False
    own = pages.get(page_name(lists, position.mode, safe))
    page = own or pages[page_name(known, position.mode, safe)]
    return [Suggestion(**entry) for entry in page], bool(own)


def best_openers(lists: Lists, safe: bool = False, budget: int = NO_LIMIT) -> list[Suggestion]:
    """For a page of easy mode: the best, and the best common ones."""
    engine = Engine(lists)
    page: dict[str, Suggestion] = {}
    with engine.working():
        for request in (Request(safe, common=True), Request(safe)):
            ranking = rank_by_search(engine, engine.position(), request, budget=budget)
            page |= {entry.word: entry for entry in ranking.leaders}
    return list(page.values())


def as_page(entries: Iterable[Suggestion]) -> list[dict[str, object]]:
    kept = "word", "expected", "proven", "risk", "worst", "cost"
    return [{key: getattr(entry, key) for key in kept} for entry in sorted(entries, key=by_cost)]


def from_table(start: Position, words: Iterable[str]) -> Iterator[Suggestion]:
    """Those of the openers whose trees the table behind `rank` describes."""
    from lexact.wordle._goals.totals import read_line, table_lines

    lines, weight = table_lines(start), start.weight
    for word in words if lines else ():
        lower, cost, lost, worst = read_line(lines[bisect_left(start.lists.guesses, word)])
        if worst:
            expected = (cost - LOSS_PENALTY * lost) / weight
            yield Suggestion(word, expected, lower == cost, lost / weight, worst, cost / weight)
