"""Rebuild the opening book, src/lexact/data/wordle/book.json.

python scripts/build_book.py                  every page, in about ten minutes
python scripts/build_book.py "nyt easy"       only these pages

Run it after a change to the weights or the penalties, and after build_totals.py, whose table gives
the easy page of `nyt`. In easy mode, the best openers and the best common ones are proven.
Elsewhere a search of all words gets a budget. Its leaders and the words
that make the most groups then go on to a second search, and no opener is marked proven. A third
search, of the common words that make the most groups, adds those that the page lacks.
"""

import argparse
import json
import time
import zlib
from itertools import product
from pathlib import Path

from lexact._io.files import write_atomic
from lexact.wordle import Lists, Mode, load_lists, rank_openers
from lexact.wordle._engine.engine import Engine
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.lists import LIST_NAMES
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import LOSS_PENALTY, MODES, USUAL_TOP
from lexact.wordle._play.book import VERSION, as_page, best_openers, from_table, page_name
from lexact.wordle._play.ranking import SAFE_PENALTY, Request, rank_by_search
from lexact.wordle._play.suggestion import Suggestion, by_cost

BOOK = Path(__file__).parents[1] / "src" / "lexact" / "data" / "wordle" / "book.json"
WIDE, BUDGET = 5 * 10**8, 10**10
SHORTLIST = 16
GAMES = product(map(load_lists, LIST_NAMES), MODES, (False, True))
PAGES = {page_name(*game): game for game in GAMES}
del PAGES["nyt easy safe"]  # which build_sure_wins.py serves


def fingerprint(lists: Lists) -> int:
    """Of all that a list's figures depend on, so that a test notices a stale page."""
    game = lists.answers, lists.guesses, lists.weights, LOSS_PENALTY, SAFE_PENALTY
    return zlib.crc32(repr(game).encode())


def search(engine: Engine, request: Request, **limits) -> list[Suggestion]:
    with engine.working():
        return rank_by_search(engine, engine.position(), request, **limits).leaders


def splitters(name: str, common: bool) -> list[str]:
    likely = load_lists("nyt-2022" if name == "nyt" else name)
    ranking = rank_openers(likely, by="groups", top=SHORTLIST, common=common).ranking
    return [entry.word for entry in ranking]


def build_page(lists: Lists, mode: Mode, safe: bool) -> list[dict[str, object]]:
    start = Position.start(lists, mode)
    if not safe and (ranked := sorted(from_table(start, lists.guesses), key=by_cost)):
        familiar = common_guesses(lists)
        common = [entry for entry in ranked if entry.word in familiar]
        return as_page({e.word: e for e in ranked[:USUAL_TOP] + common[:USUAL_TOP]}.values())
    if mode == "easy":
        return as_page(best_openers(lists, safe))
    return as_page(likely_best(Engine(lists, mode, threads=1), safe))


def likely_best(engine: Engine, safe: bool) -> list[Suggestion]:
    name, request = engine.lists.name, Request(safe=safe)
    page = search(engine, request, budget=WIDE)
    shortlist = [*(entry.word for entry in page), *splitters(name, False)]
    page = search(engine, request, shortlist=shortlist, budget=BUDGET)
    words = {entry.word for entry in page}
    if not (lacking := USUAL_TOP - len(words & engine.common)):
        return page
    shortlist = [word for word in splitters(name, True) if word not in words]
    request, hopeless = Request(safe=safe, top=lacking), page[0].risk > 0
    return page + search(engine, request, shortlist=shortlist, hopeless=hopeless, budget=BUDGET)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pages", nargs="*", help=f"any of: {', '.join(PAGES)}")
    args = parser.parse_args()
    if unknown := set(args.pages) - PAGES.keys():
        parser.error(f"no such page: {', '.join(sorted(unknown))}")
    book = json.loads(BOOK.read_text(encoding="utf-8")) if BOOK.exists() else {}
    pages, sources = book.get("pages", {}), book.get("fingerprints", {})
    for name in args.pages or PAGES:
        start = time.process_time()
        pages[name], sources[name] = build_page(*PAGES[name]), fingerprint(PAGES[name][0])
        book = {"version": VERSION, "fingerprints": sources, "pages": pages}
        write_atomic(BOOK, json.dumps(book).replace('{"word"', '\n{"word"') + "\n")
        values = ", ".join(f"{entry['word']} {entry['cost']:.4f}" for entry in pages[name])
        print(f"{name} ({time.process_time() - start:.0f} s): {values}", flush=True)


if __name__ == "__main__":
    main()
