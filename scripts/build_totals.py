"""Rebuild the tables of every opener's exact total, in src/lexact/data/wordle.

python scripts/build_totals.py                       all four, on every core
python scripts/build_totals.py "nyt-2022 hard"       only these tables

Each table has a checkpoint in the folder --state, so a run that is killed goes on where it was.
Empty that folder to compute afresh.
"""

import argparse
import time
from itertools import product
from pathlib import Path

from lexact._io.files import write_atomic
from lexact.wordle import Mode, load_lists
from lexact.wordle._contest.long_search import LongSearch
from lexact.wordle._engine.engine import Engine
from lexact.wordle._goals.census import exact_costs
from lexact.wordle._goals.totals import format_table, table_name

ROOT = Path(__file__).parents[1]
TABLES = {" ".join(game): game for game in product(("nyt-2022", "original"), ("easy", "hard"))}
REPORT_SECONDS = 30


def build_table(name: str, mode: Mode, state: Path, threads: int | None) -> None:
    lists = load_lists(name)
    last_report = 0.0

    def report(done: int, total: int) -> None:
        nonlocal last_report
        if done == total or time.monotonic() - last_report >= REPORT_SECONDS:
            last_report = time.monotonic()
            print(f"{name} {mode}: {done:,} of {total:,}, {time.process_time():.0f} s", flush=True)

    engine = Engine(lists, mode=mode, threads=threads)
    long = LongSearch(engine, engine.position(), checkpoint=state / f"{name}-{mode}.json")
    totals = exact_costs(long, lists.guesses, report)
    write_atomic(ROOT / "src/lexact/data" / table_name(name, mode), format_table(totals.values()))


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
