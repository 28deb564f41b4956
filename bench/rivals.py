"""How long a proof of the best opener would take when all 12,972 words are answers, with no cap.

python bench/rivals.py --openers 40

It rules out a seeded sample of openers against tares's total, on one thread. A whole run shares
more between openers, so the estimate is on the high side. Exits 1 if an opener is not ruled out.
"""

import argparse
import time
from random import Random

from timing import machine, print_table, seconds

from lexact.wordle import load_lists, make_lists
from lexact.wordle._contest.workers import UNLIMITED
from lexact.wordle._engine.engine import Engine

TARES = 52602


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--openers", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    words = load_lists("original").guesses
    sample = Random(args.seed).sample([word for word in words if word != "tares"], args.openers)
    engine = Engine(make_lists(words), threads=1)
    with engine.working():
        search = engine.search(engine.position(()), (1,))
        search.limit_work(UNLIMITED)
        search.screen(["tares"], 0)  # builds the table
        start = time.process_time()
        bounds = [bound for bound, _ in search.evaluate(sample, TARES + 1).values()]
        each = (time.process_time() - start) / len(sample)
    left = sum(bound <= TARES for bound in bounds)
    print(machine())
    row = [len(sample), left, seconds(each), f"{each * len(words) / 3600:.1f}"]
    print_table(["Openers", "Not ruled out", "CPU time for each", "CPU hours for all"], [row])
    return left > 0


if __name__ == "__main__":
    raise SystemExit(main())
