"""Whole-process time and peak memory of the Bee's commands.

python bench/bee.py --peer 'python norvig.py {words}'

The peer is Peter Norvig's `top_honeycomb3` on ENABLE without s. Exits 1 if a result is wrong.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import (
    SHARED,
    Command,
    Timing,
    add_peer,
    lexact,
    machine,
    measure,
    megabytes,
    peer_command,
    print_table,
    run,
    seconds,
    side_by_side,
)

Row = tuple[str, ...]
PARTS = ("peer", "puzzles", "sizes", "uniform-cost")
HINTS = """L A D I P T U
WORDS: 47, POINTS: 165, PANGRAMS: 1 (1 Perfect)
    4  5  6  7  8  Σ
A:  1  2  1  1  -  5
D:  4  -  -  -  -  4
L:  6  1  -  -  -  7
P:  8  5  3  3  1  20
T:  5  2  1  1  -  9
U:  -  1  1  -  -  2
AD-1 AL-1 AP-2 AT-1 DI-2 DU-2 LA-2 LI-2 LU-3 PA-9 PI-1 PL-4 PU-6 TA-4 TI-4 TU-1 UP-2
"""


def bee(*args: object, home: Path | None = None) -> Command:
    return lexact("bee", *args, "--json", env={"LEXACT_HOME": str(home)} if home else None)


def row(work: str, timing: Timing, right: bool = True) -> Row:
    return work, seconds(timing.wall), megabytes(timing.peak), "" if right else "WRONG"


def against_peer(args: argparse.Namespace, folder: Path) -> Iterator[Row]:
    home = folder / "learned"
    run(bee("learn", args.archive, home=home))
    (hints := folder / "hints.txt").write_text(HINTS, encoding="utf-8")
    work = {
        "best, ENABLE without s": bee("best", "--words", args.enable, "--without", "s"),
        "solve": bee("solve", "ladiptu"),
        "hints": bee("hints", "ladiptu"),
        "solve --official": bee("solve", "--official", hints),
        "solve, archive learned": bee("solve", "ladiptu", home=home),
        "hints, archive learned": bee("hints", "ladiptu", home=home),
    }
    peers = [peer_command(args.peer, args.peer_dir, words=args.enable)] if args.peer else []
    timings = side_by_side([*work.values(), *peers], runs=args.runs)
    peer = timings.pop() if peers else None
    if peer:
        yield row("the peer's best hive", peer)
    for name, timing in zip(work, timings, strict=True):
        best = name.startswith("best")
        right = timing.json["hives"][0]["points"] == 3898 if best else timing.json["points"] > 0
        title = f"{name}: {peer.wall / timing.wall:.1f} times as fast" if peer else name
        yield row(title, timing, right)


def puzzles(args: argparse.Namespace, folder: Path) -> Iterator[Row]:
    made = measure(bee("make", "--count", 1000, "--seed", 1), runs=3)
    yield row("make 1,000 puzzles", made, len(made.json["puzzles"]) == 1000)
    learned = measure(bee("learn", args.archive), runs=3)
    yield row(f"learn {learned.json['puzzles']:,} puzzles", learned)


def sizes(args: argparse.Namespace, folder: Path) -> Iterator[Row]:
    for rules in ("nyt", "plain", "print"):
        options = ("best", "--words", args.wamerican, "--rules", rules, "--size")
        timings = {size: run(bee(*options, size)) for size in range(3, 14)}
        size = max(timings, key=lambda size: timings[size].wall)
        yield row(f"best on wamerican, {rules}, slowest size: {size}", timings[size])


def uniform_cost(args: argparse.Namespace, folder: Path) -> Iterator[Row]:
    options = ("best", "--words", args.wamerican, "--rules", "plain", "--method")
    for method in ("uniform-cost", "best-first"):
        timing = run(bee(*options, method))
        (hive,) = timing.json["hives"]
        right = (hive["letters"], hive["points"]) == ("aeinrst", 3701)
        title = f"{method} on wamerican, {timing.json['expanded']:,} sets"
        yield row(title, timing, right)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add_peer(parser, "python norvig.py {words}")
    parser.add_argument("--only", choices=PARTS, action="append", help="default: every part")
    parser.add_argument("--runs", type=int, default=11, help="of the comparison with the peer")
    parser.add_argument("--enable", type=Path, default=SHARED / "bee" / "enable1.txt")
    parser.add_argument("--archive", type=Path, default=SHARED / "bee" / "puzzles.jsonl")
    parser.add_argument("--wamerican", type=Path, default=Path("/usr/share/dict/american-english"))
    args = parser.parse_args()
    parts = dict(zip(PARTS, (against_peer, puzzles, sizes, uniform_cost), strict=True))
    with tempfile.TemporaryDirectory() as folder:
        rows = [each for name in args.only or PARTS for each in parts[name](args, Path(folder))]
    print(machine())
    print_table(["Work", "Time", "Memory", ""], rows)
    return any(verdict for *_, verdict in rows)


if __name__ == "__main__":
    sys.exit(main())
