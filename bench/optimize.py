"""`wordle optimize` side by side with Alex Selby's solver, whole process against whole process.

python bench/optimize.py --peer-dir FOLDER --peer "./wordle -a {guesses} -h {answers} -w {opener}"

Both get the same words. Without --peer, only Lexact is timed.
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


def time_openers(mode: str, args: argparse.Namespace, files: dict[str, dict[str, Path]]) -> float:
    """Returns the peer's time for the first opener."""
    rows, ratios, peer_times = [], [], []
    for name, opener in WORK[mode]:
        commands = ours(name, "--opener", opener, "--mode", mode)
        if args.peer:
            line = args.peer + (f" {shlex.quote(args.peer_hard)}" if mode == "hard" else "")
            commands.append(peer_command(line, args.peer_dir, opener=opener, **files[name]))
        every, one, *peers = side_by_side(commands, runs=args.runs, warmup=0)
        total = every.json["total"]
        if not every.json["proven"] or every.json != one.json:
            raise SystemExit(f"{opener}: the results differ, or are not proven")
        row = [opener, name, f"{total:,}", seconds(every.wall), seconds(one.wall)]
        row.append(megabytes(max(every.peak, one.peak)))
        for peer in peers:
            if str(total) not in peer.out.replace("/", " ").split():
                raise SystemExit(f"{opener}: the peer's output does not hold {total}")
            peer_times.append(peer.wall)
            ratios.append((peer.wall / every.wall, peer.wall / one.wall))
            row += [seconds(peer.wall), *(f"{ratio:.0f}×" for ratio in ratios[-1])]
        rows.append(row)
    header = [f"Opener, {mode}", "Answers", "Total", "Every core", "One thread", "Memory"]
    if args.peer:
        header += ["Selby", "Faster", "On one thread"]
        means = [f"{geometric_mean(column):.0f}×" for column in zip(*ratios, strict=True)]
        rows.append(["Geometric mean", *[""] * 6, *means])
    print_table(header, rows)
    return peer_times[0] if peer_times else 0


def time_proof(runs: int, peer_salet: float) -> None:
    """Two separate proofs at once share nothing, so they show what a second core can give here."""
    commands = ours("original")
    single = shlex.join(commands[1].argv)
    twice = Command(["sh", "-c", f"{single} & {single} && wait $!"])
    every, one, both = side_by_side([*commands, twice], runs=runs, warmup=0)
    if not every.json["proven"] or every.json != one.json:
        raise SystemExit("the full proof's results differ, or are not proven")
    rows = [
        [title, seconds(timing.wall), megabytes(timing.peak), f"{one.wall / timing.wall:.2f}×"]
        + ([f"{timing.wall / peer_salet:.1f}"] if peer_salet else [])
        for title, timing in (("Every core", every), ("One thread", one))
    ]
    header = [f"Proof that {every.json['guess']} is best", "Time", "Memory", "Against one thread"]
    print_table(header + ["Selby's salet runs"] * bool(peer_salet), rows)
    print(f"Two one-thread proofs at once: {2 * one.wall / both.wall:.2f}× the work of one")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add_peer(parser, "./wordle -a {guesses} -h {answers} -w {opener}")
    parser.add_argument("--peer-hard", default="-H", help="its flag for hard mode")
    parser.add_argument("--runs", type=int, default=3, help="for each opener")
    parser.add_argument("--proof-runs", type=int, default=9)
    args = parser.parse_args()
    print(machine())
    with tempfile.TemporaryDirectory() as folder:
        files = write_lists(Path(folder))
        peer_salet = time_openers("easy", args, files)
        time_openers("hard", args, files)
    time_proof(args.proof_runs, peer_salet)


if __name__ == "__main__":
    main()
