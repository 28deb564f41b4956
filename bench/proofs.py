"""The published results that take too long for the test suite, each with its time and memory.

python bench/proofs.py --minutes 20
"""

import argparse

from timing import SHARED, lexact, machine, megabytes, print_table, run, seconds

LARGE = ["--answers", str(SHARED / "wordle" / "answers-3158.txt"), "--list", "nyt-2022"]

# Title, flags, and Alex Selby's guess and total. None is no strategy.
QUESTIONS = [
    ("original, easy", ["--list", "original"], ("salet", 7920)),
    ("original, hard", ["--list", "original", "--hard"], ("salet", 8122)),
    (
        "original, hard, 5 guesses",
        ["--list=original", "--hard", "--max-guesses=5"],
        ("palet", 8206),
    ),
    ("original, easy, 4 guesses", ["--list", "original", "--max-guesses", "4"], (None, None)),
    ("nyt-2022, easy", [], ("tarse", 7883)),
    ("nyt-2022, hard", ["--hard"], ("salet", 8097)),
    ("nyt-2022, easy, from qajaq", ["--opener", "qajaq"], ("qajaq", 9468)),
    ("3,158 answers, easy", LARGE, ("tarse", 11219)),
    ("3,158 answers, hard", [*LARGE, "--hard"], ("tarse", 11627)),
]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--minutes", type=float, default=20, help="the limit for each")
    args = parser.parse_args()
    rows, wrong = [], False
    for title, flags, published in QUESTIONS:
        limit = ["--time-limit", 60 * args.minutes]
        timing = run(lexact("wordle", "optimize", "--json", *flags, *limit), check=False)
        found = timing.json
        result = f"{found['guess']} {found['total']:,}" if found["feasible"] else "no strategy"
        if not found["proven"]:
            result = f"not proven: {found['lower_bound']:,} to {found['total']}"
        elif (found["guess"], found["total"]) != published:
            result, wrong = f"{result}, NOT {published}", True
        rows.append([title, result, seconds(timing.wall), megabytes(timing.peak)])
    print(machine())
    print_table(["Question", "Result", "Time", "Memory"], rows)
    return wrong


if __name__ == "__main__":
    raise SystemExit(main())
