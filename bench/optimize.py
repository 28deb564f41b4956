"""`wordle optimize` side by side with Alex Selby's solver, whole process against whole process.

python bench/optimize.py --peer-dir FOLDER --peer "./wordle -a {guesses} -h {answers} -w {opener}"

Both get the same words. Lexact's times are medians, and the peer runs once.
Without --peer, only Lexact is timed.
"""

import argparse
import shlex
import tempfile
from pathlib import Path
from statistics import geometric_mean

from timing import (
    SHARED,
    Command,
    add_peer,
    lexact,
    machine,
    megabytes,
    peer_command,
    print_table,
    run,
    seconds,
    side_by_side,
)

from lexact.wordle import load_lists

WORK = {
    "easy": [*(("original", o) for o in ("salet", "raise", "crane", "adieu")), ("3158", "tarse")],
    "hard": [("original", opener) for opener in ("salet", "least", "reast", "crane")],
}
LARGE_ANSWERS = SHARED / "wordle" / "answers-3158.txt"


def write_lists(folder: Path) -> dict[str, dict[str, Path]]:
    original = load_lists("original")
    files = {name: folder / name for name in ("answers", "guesses", "more-guesses")}
    for file, words in zip(
        files.values(),
        (original.answers, original.guesses, load_lists("nyt-2022").guesses),
        strict=True,
    ):
        file.write_text("\n".join(words) + "\n")
    return {
        "original": {"answers": files["answers"], "guesses": files["guesses"]},
        "3158": {"answers": LARGE_ANSWERS, "guesses": files["more-guesses"]},
    }


def ours(name: str, *more: object) -> list[Command]:
    """With every core, and with one thread."""
    lists = ["--list", name]
    if name == "3158":
        lists = ["--answers", str(LARGE_ANSWERS), "--list", "nyt-2022"]
    command = ("wordle", "optimize", "--json", *lists, *more)
    return [lexact(*command), lexact(*command, "--threads", 1)]


def time_openers(mode: str, args: argparse.Namespace, files: dict[str, dict[str, Path]]) -> None:
    rows, ratios = [], []
    for name, opener in WORK[mode]:
        commands = ours(name, "--opener", opener, "--mode", mode)
        every, one = side_by_side(commands, runs=args.runs)
        peers = []
        if args.peer:
            line = args.peer + (f" {shlex.quote(args.peer_hard)}" if mode == "hard" else "")
            peers.append(run(peer_command(line, args.peer_dir, opener=opener, **files[name])))
        total = every.json["total"]
        if not every.json["proven"] or every.json != one.json:
            raise SystemExit(f"{opener}: the results differ, or are not proven")
        row = [opener, name, f"{total:,}", seconds(every.wall), seconds(one.wall)]
        row.append(megabytes(max(every.peak, one.peak)))
        for peer in peers:
            if str(total) not in peer.out.replace("/", " ").split():
                raise SystemExit(f"{opener}: the peer's output does not hold {total}")
            ratios.append((peer.wall / every.wall, peer.wall / one.wall))
            row += [seconds(peer.wall), *(f"{ratio:.0f}×" for ratio in ratios[-1])]
        rows.append(row)
    header = [f"Opener, {mode}", "Answers", "Total", "Every core", "One thread", "Memory"]
    if args.peer:
        header += ["Selby", "Faster", "On one thread"]
        means = [f"{geometric_mean(column):.0f}×" for column in zip(*ratios, strict=True)]
        rows.append(["Geometric mean", *[""] * 6, *means])
    print_table(header, rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add_peer(parser, "./wordle -a {guesses} -h {answers} -w {opener}")
    parser.add_argument("--peer-hard", default="-H", help="its flag for hard mode")
    parser.add_argument("--runs", type=int, default=5, help="for each opener")
    args = parser.parse_args()
    print(machine())
    with tempfile.TemporaryDirectory() as folder:
        files = write_lists(Path(folder))
        time_openers("easy", args, files)
        time_openers("hard", args, files)


if __name__ == "__main__":
    main()
