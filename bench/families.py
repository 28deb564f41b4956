"""Families of near-identical words and whole dictionaries, against their targets, on one thread.

python bench/families.py --peer "./wordle -a {guesses} -h {answers} -w {opener}" --earlier COMMAND

A *run* is the peer's time for salet on `original`. --earlier is another build of Lexact, which some
targets are a multiple of. --list-12947 names the list of February 2022, which does not ship.
Exits 1 if a result is wrong or a target is missed.
"""

import argparse
import csv
import re
import shlex
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from optimize import LARGE_ANSWERS, write_lists
from timing import (
    SHARED,
    Command,
    add_peer,
    lexact,
    machine,
    measure,
    megabytes,
    peer_command,
    print_table,
    run,
    seconds,
)

from lexact.wordle import load_lists

HARD_OPENERS = ["kukus", "messy", "kibbi", "nonno", "meums", "leeze", "scuse", "quete", "fezzy"]
NO_CAP, MOST_MEMORY = 127, 2e9


class Work(NamedTuple):
    """`total` is None for no strategy. The target is in `runs`, or in times `faster`.

    With `any_tree`, the search gets that many runs, and need only have some tree by then.
    """

    name: str
    flags: list[object]
    total: int | None = None
    runs: float = 0
    faster: float = 0
    any_tree: bool = False


def all_work(folder: Path, list_12947: Path | None) -> Iterator[Work]:
    today, first = load_lists("nyt").guesses, load_lists("original").guesses

    def answers(name: str, words: object, lists: str = "nyt-2022") -> list[object]:
        (folder / name).write_text("\n".join(words) + "\n")
        return ["--answers", folder / name, "--list", lists]

    for name, pattern, total in ("ills", ".ills", None), ("lls", "[^ants][^ants]lls", 156):
        family = answers(name, filter(re.compile(pattern).fullmatch, today))
        yield Work(name, [*family, "--max-guesses", 5], total, runs=0.5)
    whole, older = answers("14855", today), answers("12972", first, "original")
    yield Work("sprat", [*whole, "--opener", "sprat"], 61369, faster=10)
    if list_12947:
        yield Work("lants", ["--answers", list_12947, "--opener", "lants"], 52777, faster=10)
    yield Work("tares", [*older, "--opener", "tares", "--max-guesses", NO_CAP], 52602, faster=5)
    yield Work("any-six", whole, runs=8, any_tree=True)
    yield Work("any-nyt", ["--list", "nyt"], runs=8, any_tree=True)
    yield Work("any-hard-seven", [*older, "--hard", "--max-guesses", 7], runs=100, any_tree=True)
    yield Work("four", ["--list", "original", "--max-guesses", 4], faster=10)
    large = ["--answers", LARGE_ANSWERS, "--list", "nyt-2022", "--hard"]
    with (SHARED / "wordle" / "totals-3158.csv").open() as file:
        totals = {opener: hard for opener, _, hard in csv.reader(file)}
    for opener in HARD_OPENERS:
        total = int(totals[opener]) if totals[opener].isdigit() else None
        yield Work(opener, [*large, "--opener", opener], total, runs=4)
    yield Work("best-hard", large, 11627, faster=5)


def row_of(work: Work, one_run: float, args: argparse.Namespace) -> list[str]:
    limit = min(args.limit, work.runs * one_run) if work.any_tree else args.limit
    words = ["wordle", "optimize", "--json", "--threads", 1, "--time-limit", limit, *work.flags]
    ours = run(lexact(*words), check=False)
    found, earlier = ours.json, ""
    right = found["feasible"] if work.any_tree else found["proven"]
    result = (
        f"{found['guess']} {found['total'] or found['average']}" if found["feasible"] else "none"
    )
    if found["proven"] and not work.any_tree and found["total"] != work.total:
        result, right = f"{result}, NOT {work.total}", False
    elif not found["proven"]:
        result += f", bound {found['lower_bound']}"
    met = work.any_tree or ours.wall <= work.runs * one_run
    if work.faster and args.earlier:
        old = run(Command([*shlex.split(args.earlier), *map(str, words)]), check=False)
        earlier = "over " * (not old.json["proven"]) + seconds(old.wall)
        met = old.wall >= work.faster * ours.wall
    verdict = "met" if right and met and ours.peak < MOST_MEMORY else "MISSED"
    if work.faster and right and not args.earlier:
        verdict = "not judged"
    times = [seconds(ours.wall), f"{ours.wall / one_run:.1f}", earlier, megabytes(ours.peak)]
    return [work.name, result, *times, verdict]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add_peer(parser, "./wordle -a {guesses} -h {answers} -w {opener}")
    parser.add_argument("--earlier", metavar="COMMAND", help="another build's lexact")
    parser.add_argument("--list-12947", type=Path, metavar="FILE")
    parser.add_argument("--only", type=lambda text: text.split(","), help="such as ills,sprat")
    parser.add_argument("--limit", type=float, default=1200, help="seconds for each search")
    args = parser.parse_args()
    if not args.peer:
        parser.error("--peer is needed, since the targets are in its runs")
    with tempfile.TemporaryDirectory() as folder:
        files = write_lists(Path(folder))["original"]
        salet = peer_command(args.peer, args.peer_dir, opener="salet", **files)
        one_run = measure(salet, runs=3, warmup=0).wall
        print(f"{machine()}; a run takes {seconds(one_run)}")
        rows = [
            row_of(work, one_run, args)
            for work in all_work(Path(folder), args.list_12947)
            if not args.only or work.name in args.only
        ]
    print_table(["Work", "Result", "Time", "Runs", "Earlier build", "Memory", "Target"], rows)
    return any(row[-1] == "MISSED" for row in rows)


if __name__ == "__main__":
    raise SystemExit(main())
