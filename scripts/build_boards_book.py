"""Rebuild the openers for several boards, src/lexact/data/wordle/boards-book.json.

python scripts/build_boards_book.py           in about six minutes

Run it after a change to the list `original`, the loss penalty or kernel/variants/tuning.hpp. It
holds the same race as `wordle boards` does later in a game, with far more games and more care.
"""

import json
from pathlib import Path

from lexact._io.files import write_atomic
from lexact.wordle import load_lists
from lexact.wordle._game.game import Game
from lexact.wordle._variants.ranking import BOOK_LIST, Ranker

BOOK = Path(__file__).parents[1] / "src" / "lexact" / "data" / "wordle" / "boards-book.json"
BOARDS = (2, 3, 4, 8, 16, 32)
EFFORT = 40


def ranker(boards: int, *, repeats: bool) -> Ranker:
    return Ranker(Game.start(load_lists(BOOK_LIST), boards, repeats=repeats), effort=EFFORT)


def pages_for(*, repeats: bool) -> dict[int, list[tuple[str, float, float]]]:
    pages = {}
    for boards in BOARDS:
        openers = ranker(boards, repeats=repeats)
        best = openers.rank(common=False)
        page = dict.fromkeys([*best, openers.best_common(best)])
        pages[boards] = [(value.word, value.cost, value.risk) for value in page]
        print(boards, ", ".join(f"{value.word} {value.cost:.3f}" for value in page), flush=True)
    return pages


def main() -> None:
    book = {"different": pages_for(repeats=False), "repeats": pages_for(repeats=True)}
    write_atomic(BOOK, json.dumps(book).replace("]], ", "]],\n") + "\n")


if __name__ == "__main__":
    main()
