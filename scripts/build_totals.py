"""Rebuild the tables of what every opener costs, in src/lexact/data/wordle.

python scripts/build_totals.py                       all five, on every core
python scripts/build_totals.py "nyt-2022 hard"       only these tables

Each table has a checkpoint in the folder --state, so a run that is killed goes on where it was.
Empty that folder to compute afresh.

On `nyt`, only the best openers and the popular ones are solved. Each of the others gets the bound
that rules it out or that screening gives, and the cost of a quick tree.
"""

import argparse
import time
from itertools import product
from pathlib import Path

from lexact._io.files import write_atomic
from lexact.wordle import Mode
from lexact.wordle._contest.long_search import LongSearch
from lexact.wordle._contest.workers import UNLIMITED
from lexact.wordle._engine.engine import Engine
from lexact.wordle._engine.search import Value
from lexact.wordle._goals.census import census
from lexact.wordle._goals.question import Question, ask
from lexact.wordle._goals.totals import Bounds, format_table, table_name

ROOT = Path(__file__).parents[1]
GAMES = [*product(("nyt-2022", "original"), ("easy", "hard")), ("nyt", "easy")]
TABLES = {" ".join(game): game for game in GAMES}
REPORT_SECONDS = 30
MEMORY = 6 * 10**9

SOLVED = 1000
POPULAR = (
    "adieu audio arise raise stare crane slate house about great heart train ouija irate dream"
)
MARGIN = 0.08
"""An opener is screened up to this many guesses below its quick tree."""
STEP = 1000
"""Lower bounds are rounded down to this, about 0.0001 guesses, which keeps the file small."""


def quick_trees(engine: Engine, question: Question) -> dict[str, Value]:
    with engine.working():
        search = engine.search(question.position, question.prices())
        search.limit_work(UNLIMITED)
        plans = ((word, search.plan(word, 1)) for word in engine.lists.guesses)
        return {word: Value(word, plan.cost, plan.tally()[0]) for word, plan in plans}


def bound_the_rest(
    engine: Engine, question: Question, table: dict[str, Bounds], quick: dict[str, Value]
) -> None:
    rest = [word for word in table if not table[word].exact]
    cutoff = sorted(row.upper for row in table.values())[SOLVED - 1] + 1
    with engine.working():
        search = engine.search(question.position, question.prices())
        search.limit_work(UNLIMITED)
        for word in rest:  # one by one: a batch is searched too, which takes ten times as long
            value = quick[word]
            goal = value.cost - round(MARGIN * question.position.weight)
            lower = max(table[word].lower, search.screen([word], goal)[word][0]) // STEP * STEP
            tree = value.lost(question.winning_turns), value.worst
            table[word] = Bounds(max(lower, cutoff), value.cost, *tree)


def build_table(name: str, mode: Mode, state: Path, threads: int | None) -> None:
    last_report = 0.0

    def report(done: int, total: int) -> None:
        nonlocal last_report
        if done == total or time.monotonic() - last_report >= REPORT_SECONDS:
            last_report = time.monotonic()
            print(f"{name} {mode}: {done:,} of {total:,}, {time.process_time():.0f} s", flush=True)

    engine = Engine(name, mode, threads, MEMORY)
    question, words = ask(engine.position()), engine.lists.guesses
    long = LongSearch(engine, question.position, checkpoint=state / f"{name}-{mode}.json")
    if name == "nyt":
        quick = quick_trees(engine, question)
        likely = sorted(words, key=lambda word: quick[word].cost)[:SOLVED]
        table = census(long, question, {*likely, *POPULAR.split()}, words, SOLVED, report)
        bound_the_rest(engine, question, table, quick)
    else:
        table = census(long, question, words, progress=report)
    write_atomic(ROOT / "src/lexact/data" / table_name(name, mode), format_table(table.values()))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("tables", nargs="*", help=f"any of: {', '.join(TABLES)}")
    parser.add_argument("--state", type=Path, default=ROOT / "build" / "totals")
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    if unknown := set(args.tables) - TABLES.keys():
        parser.error(f"no such table: {', '.join(sorted(unknown))}")
    args.state.mkdir(parents=True, exist_ok=True)
    for name in args.tables or TABLES:
        build_table(*TABLES[name], args.state, args.threads)


if __name__ == "__main__":
    main()
