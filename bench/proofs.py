"""The searches that take too long for the test suite, each run once, with its time and memory.

python bench/proofs.py                   the short ones, in about two minutes
python bench/proofs.py --long            the others, in about half an hour
python bench/proofs.py --only easy pairs

Exits 1 if a result is not proven, or differs from the known one.
"""

import argparse
import csv
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from timing import SHARED, lexact, machine, megabytes, print_table, run, seconds

from lexact.wordle import load_lists

Check = Callable[[Any], bool]
ORIGINAL = "optimize --list original"
LARGE = "optimize --list nyt-2022 --answers {large}"


def best(guess: str | None, total: int | None) -> Check:
    return lambda found: found["proven"] and (found["guess"], found["total"]) == (guess, total)


def wins(count: int) -> Check:
    return lambda found: found["proven"] and found["wins"] == count


def published(name: str) -> list[list[str]]:
    return list(csv.reader((SHARED / "wordle" / name).read_text().split()))[1:]


def same_table(result: Any) -> bool:
    totals = {row["guess"]: row["total"] for row in result["ranking"]}
    return totals == {opener: int(easy) for opener, easy, _ in published("totals-2309.csv")}


def same_pairs(result: Any) -> bool:
    """Selby gives each pair in one order. If only its second word is an answer, the other order
    wins that game a guess sooner, and is ours. Pairs that tie for the last place may differ."""
    answers = set(load_lists("nyt-2022").answers)
    theirs = {
        frozenset([first, second]): int(total) - (second in answers and first not in answers)
        for first, second, total in published("pairs-2309.csv")
    }
    ours = {frozenset(row["words"]): row["total"] for row in result["ranking"]}
    same = list(ours.values()) == sorted(theirs.values())[:100]
    return result["proven"] and same and ours.items() <= theirs.items()


SHORT: dict[str, tuple[str, Check]] = {
    "today": ("optimize --no-history", lambda found: found["proven"] and found["guess"] == "tarse"),
    "easy": (ORIGINAL, best("salet", 7920)),
    "one-thread": (f"{ORIGINAL} --threads 1", best("salet", 7920)),
    "hard": (f"{ORIGINAL} --hard", best("salet", 8122)),
    "hard-five": (f"{ORIGINAL} --hard --max-guesses 5", best("palet", 8206)),
    "four": (f"{ORIGINAL} --max-guesses 4", best(None, None)),
    "2022": ("optimize --list nyt-2022", best("tarse", 7883)),
    "3158": (LARGE, best("tarse", 11219)),
    "sprat": ("optimize --answers {nyt} --opener sprat", best("sprat", 61369)),
    "wins-three": (f"{ORIGINAL} --objective win-rate --within 3", wins(1388)),
}
LONG: dict[str, tuple[str, Check]] = {
    "pairs": ("optimize --list nyt-2022 --pair --top 100 --guesses {original}", same_pairs),
    "wins-four": (f"{ORIGINAL} --objective win-rate --within 4", wins(2298)),
    "3158-hard": (f"{LARGE} --hard", best("tarse", 11627)),
    "table": ("rank --list nyt-2022 --recompute --top 14855", same_table),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--long", action="store_true")
    parser.add_argument("--only", nargs="+", choices=SHORT | LONG)
    args, rows = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as folder:
        files = {"large": SHARED / "wordle" / "answers-3158.txt"}
        for name in "original", "nyt":
            files[name] = Path(folder, f"{name}.txt")
            files[name].write_text("\n".join(load_lists(name).guesses))
        for name in args.only or (LONG if args.long else SHORT):
            command, check = (SHORT | LONG)[name]
            words = [word.format(**files) for word in command.split()]
            timing = run(lexact("wordle", *words, "--json"), check=False)
            verdict = "right" if timing.out and check(timing.json) else "WRONG"
            rows.append([name, verdict, seconds(timing.wall), megabytes(timing.peak)])
    print(machine())
    print_table(["Question", "Result", "Time", "Memory"], rows)
    return any(row[1] == "WRONG" for row in rows)


if __name__ == "__main__":
    raise SystemExit(main())
