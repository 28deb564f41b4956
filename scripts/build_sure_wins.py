"""Rebuild the strategy behind `next --safe` on `nyt`, src/lexact/data/wordle/sure-wins.json.

python scripts/build_sure_wins.py                   in about half a minute
python scripts/build_sure_wins.py --opener tapes

It starts with the best common word that the search finds within its budget. Afterwards run
bench/sure_wins.py, which follows the advice for every answer.
"""

import argparse
import json
from contextlib import suppress
from pathlib import Path

from lexact._io.files import write_atomic
from lexact.wordle import Node
from lexact.wordle._contest.contest import Contest, OutOfTimeError
from lexact.wordle._engine.engine import Engine
from lexact.wordle._engine.prices import with_cap
from lexact.wordle._engine.search import Field
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import WINNING_GUESSES
from lexact.wordle._play.sure_wins import FILE, VERSION, Step
from lexact.words._builtin import slurs

DATA = Path(__file__).parents[1] / "src" / "lexact" / "data"


def best_tree(engine: Engine, position: Position, among, budget: int) -> Node:
    with engine.working():
        search = engine.search(position, with_cap(WINNING_GUESSES - len(position.clues)))
        contest = Contest(search)
        with suppress(OutOfTimeError):
            contest.run(1, Field(among, slurs()), budget=budget)
    if contest.standings.tree is None:
        raise SystemExit(f"No sure win was found after {position.clues}: raise --budget.")
    return search.tree(contest.standings.tree)


def steps_of(engine: Engine, position: Position, node: Node, budget: int) -> Step:
    """A slur is never suggested, so a branch that starts with one is searched again."""
    if node.guess in slurs():
        node = best_tree(engine, position, None, budget)
    return node.guess, {
        tiles: steps_of(engine, after, node.children[tiles], budget)
        for tiles, after in sorted(position.split(node.guess).items())
        if len(after.candidates) > 2
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--opener", action="append", help="only these openers compete")
    parser.add_argument("--budget", type=lambda text: int(float(text)), default=15 * 10**9)
    args = parser.parse_args()
    engine = Engine("nyt", threads=1)
    start = engine.position(())
    tree = best_tree(engine, start, args.opener or engine.common, args.budget)
    content = {"version": VERSION, "strategy": steps_of(engine, start, tree, args.budget)}
    write_atomic(DATA / FILE, json.dumps(content, separators=(",", ":")) + "\n")
    print(f"It starts with {tree.guess}.")


if __name__ == "__main__":
    main()
