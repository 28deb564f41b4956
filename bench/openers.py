"""Ranks, win rates and fixed pairs against their targets, in runs of Alex Selby's solver for salet.

python bench/openers.py --peer-dir FOLDER --peer "./wordle -a {guesses} -h {answers} -w {opener}"
python bench/openers.py --only rank,three,fixed    a few seconds; the others take minutes

The recomputed table and the best 100 pairs must equal those that Selby published.
"""

import argparse
import csv
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from optimize import write_lists
from timing import (
    SHARED,
    add_peer,
    lexact,
    machine,
    measure,
    megabytes,
    peer_command,
    print_table,
    seconds,
)

from lexact.wordle import load_lists

WINS = "optimize --list original --objective win-rate --within"


class Work(NamedTuple):
    command: str
    target: float
    check: Callable[[Any], bool]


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
    best = list(ours.values()) == sorted(theirs.values())[:100]
    return result["proven"] and best and ours.items() <= theirs.items()


WORK = {
    "rank": Work("rank adieu", 0.1, lambda r: r["ranking"][0]["rank"] == 7396),
    "table": Work("rank --recompute --top 14855", 200, same_table),
    "three": Work(f"{WINS} 3", 4, lambda r: r["proven"] and r["wins"] == 1388),
    "four": Work(f"{WINS} 4", 50, lambda r: r["proven"] and r["wins"] >= 2297),
    "fixed": Work(
        "optimize --list original --fixed parse,clint", 0.1, lambda r: r["total"] == 8325
    ),
    "pairs": Work("optimize --pair --top 100 --guesses {guesses}", 100, same_pairs),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add_peer(parser, "./wordle -a {guesses} -h {answers} -w {opener}")
    parser.add_argument("--only", default=",".join(WORK), help="any of %(default)s")
    parser.add_argument("--threads", type=int, default=2)
    args = parser.parse_args()
    if unknown := set(args.only.split(",")) - WORK.keys():
        parser.error(f"no such work: {', '.join(sorted(unknown))}")
    rows, wrong, unit = [], False, 0.0
    with tempfile.TemporaryDirectory() as folder:
        files = write_lists(Path(folder))["original"]
        if args.peer:
            unit = measure(
                peer_command(args.peer, args.peer_dir, opener="salet", **files), runs=3
            ).wall
        for name in args.only.split(","):
            command, target, check = WORK[name]
            words = [word.format(**files) for word in command.split()]
            short = target < 1
            timing = measure(
                lexact("wordle", *words, "--json", "--threads", args.threads),
                runs=9 if short else 1,
                warmup=int(short),
            )
            right = check(timing.json)
            wrong |= not right
            runs = f"{timing.wall / unit:.3g}" if unit else "-"
            times = [seconds(timing.wall), seconds(timing.cpu), megabytes(timing.peak)]
            rows.append([name, "right" if right else "WRONG", *times, runs, target])
    print(machine() + (f". One run takes {seconds(unit)}" if unit else ""))
    print_table(["Work", "Result", "Time", "CPU", "Memory", "Runs", "Target"], rows)
    return wrong


if __name__ == "__main__":
    raise SystemExit(main())
