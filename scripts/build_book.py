"""Rebuild the opening book, src/lexact/data/wordle/book.json.

python scripts/build_book.py                  every page, in about five minutes
python scripts/build_book.py "nyt easy"       only these pages

Run it after a change to the weights or the penalties. A search of all words comes first. Unless it
proves its best, which takes a far larger --wide, its leaders and the words that make the most
groups go on to a second search, and no opener is marked proven.
"""

import argparse
import json
import time
import zlib
from dataclasses import asdict
from itertools import product
from pathlib import Path

from lexact._files import write_atomic
from lexact.wordle import Mode, Solver, Suggestion, load_lists, rank_openers
from lexact.wordle._game.lists import LIST_NAMES
from lexact.wordle._game.rules import MODES
from lexact.wordle._play.book import VERSION, page_name
from lexact.wordle._play.suggest import LOSS_PENALTY, SAFE_PENALTY, rank_by_search

BOOK = Path(__file__).parents[1] / "src" / "lexact" / "data" / "wordle" / "book.json"
SHORTLIST = 16
PAGES = {page_name(*game): game for game in product(LIST_NAMES, MODES, (False, True))}


def fingerprint() -> int:
    """Of all that the figures depend on, so that a test notices a stale book."""
    games = [(lists.answers, lists.guesses, lists.weights) for lists in map(load_lists, LIST_NAMES)]
    return zlib.crc32(repr((games, LOSS_PENALTY, SAFE_PENALTY)).encode())


def build_page(name: str, mode: Mode, safe: bool, wide: int, budget: int) -> list[Suggestion]:
    lists = load_lists(name)
    solver = Solver(lists, mode=mode, threads=1)

    def search(**limits) -> list[Suggestion]:
        with solver._working(lambda: False):
            return rank_by_search(solver, solver._position(()), safe=safe, **limits).suggestions

    found = search(budget=wide)
    if found[0].proven:
        return found
    likely = load_lists("nyt-2022") if name == "nyt" else lists
    splitters = rank_openers(likely, by="groups", top=SHORTLIST).ranking
    return search(among=[entry.word for entry in (*found, *splitters)], budget=budget)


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
        pages[name] = list(map(asdict, page))
        ordered = {name: pages[name] for name in PAGES if name in pages}
        book = {"version": VERSION, "fingerprint": fingerprint(), "pages": ordered}
        write_atomic(BOOK, json.dumps(book).replace('{"word"', '\n{"word"') + "\n")
        values = ", ".join(f"{entry.word} {entry.cost:.4f}" for entry in page)
        print(f"{name} ({time.process_time() - start:.0f} s): {values}", flush=True)


if __name__ == "__main__":
    main()
