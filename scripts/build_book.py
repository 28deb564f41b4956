"""Rebuild the opening book, src/lexact/data/wordle/book.json.

python scripts/build_book.py                  every page, in about ten minutes
python scripts/build_book.py "nyt easy"       only these pages

Run it after a change to the weights or the penalties. A search of all words comes first. Unless it
proves its best, which takes a far larger --wide, its leaders and the words that make the most
groups go on to a second search, and no opener is marked proven. A third search, of the common
words that make the most groups, adds those that the page lacks.
"""

import argparse
import json
import time
import zlib
from itertools import product
from pathlib import Path

from lexact._io.files import write_atomic
from lexact.wordle import Mode, load_lists, rank_openers
from lexact.wordle._engine.engine import Engine
from lexact.wordle._game.lists import LIST_NAMES
from lexact.wordle._game.rules import LOSS_PENALTY, MODES, USUAL_TOP
from lexact.wordle._play.book import VERSION, page_name
from lexact.wordle._play.ranking import SAFE_PENALTY, Request, rank_by_search
from lexact.wordle._play.suggestion import Suggestion, by_cost

BOOK = Path(__file__).parents[1] / "src" / "lexact" / "data" / "wordle" / "book.json"
SHORTLIST = 16
KEPT = "word", "expected", "proven", "risk", "worst", "cost"
PAGES = {page_name(*game): game for game in product(LIST_NAMES, MODES, (False, True))}
del PAGES[page_name("nyt", "easy", True)]  # which build_sure_wins.py serves


def fingerprint() -> int:
    """Of all that the figures depend on, so that a test notices a stale book."""
    games = [(lists.answers, lists.guesses, lists.weights) for lists in map(load_lists, LIST_NAMES)]
    return zlib.crc32(repr((games, LOSS_PENALTY, SAFE_PENALTY)).encode())


def search(engine: Engine, request: Request, **limits) -> list[Suggestion]:
    with engine.working():
        return rank_by_search(engine, engine.position(()), request, **limits).leaders


def splitters(name: str, common: bool) -> list[str]:
    likely = load_lists("nyt-2022" if name == "nyt" else name)
    ranking = rank_openers(likely, by="groups", top=SHORTLIST, common=common).ranking
    return [entry.word for entry in ranking]


def build_page(name: str, mode: Mode, safe: bool, wide: int, budget: int) -> list[Suggestion]:
    engine, request = Engine(name, mode=mode, threads=1), Request(safe=safe)
    page = search(engine, request, budget=wide)
    if not page[0].proven:
        shortlist = [*(entry.word for entry in page), *splitters(name, False)]
        page = search(engine, request, shortlist=shortlist, budget=budget)
    return sorted(with_common(page, engine, safe, budget), key=by_cost)


def with_common(
    page: list[Suggestion], engine: Engine, safe: bool, budget: int
) -> list[Suggestion]:
    """So that the page has a usual list's worth of common openers."""
    words = {entry.word for entry in page}
    if not (lacking := USUAL_TOP - len(words & engine.common)):
        return page
    shortlist = [word for word in splitters(engine.lists.name, True) if word not in words]
    request, hopeless = Request(safe=safe, top=lacking), page[0].risk > 0
    return page + search(engine, request, shortlist=shortlist, hopeless=hopeless, budget=budget)


def entry_of(figures: Suggestion) -> dict[str, object]:
    return {name: getattr(figures, name) for name in KEPT}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pages", nargs="*", help=f"any of: {', '.join(PAGES)}")
    parser.add_argument("--wide", type=float, default=5e8, help="work for the search of all words")
    parser.add_argument("--budget", type=float, default=1e10, help="work for the shortlist")
    args = parser.parse_args()
    if unknown := set(args.pages) - PAGES.keys():
        parser.error(f"no such page: {', '.join(sorted(unknown))}")
    old = json.loads(BOOK.read_text(encoding="utf-8")) if BOOK.exists() else {}
    pages = old["pages"] if old.get("fingerprint") == fingerprint() else {}
    for name in args.pages or PAGES:
        start = time.process_time()
        page = build_page(*PAGES[name], int(args.wide), int(args.budget))
        pages[name] = list(map(entry_of, page))
        ordered = {name: pages[name] for name in PAGES if name in pages}
        book = {"version": VERSION, "fingerprint": fingerprint(), "pages": ordered}
        write_atomic(BOOK, json.dumps(book).replace('{"word"', '\n{"word"') + "\n")
        values = ", ".join(f"{entry.word} {entry.cost:.4f}" for entry in page)
        print(f"{name} ({time.process_time() - start:.0f} s): {values}", flush=True)


if __name__ == "__main__":
    main()
