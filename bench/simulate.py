"""`simulate` beside its peers, and how the classic commands grow with the list.

python bench/simulate.py --selby "./wordle -a wordlist_orig_all -h wordlist_orig_hidden -w salet" \\
    --selby-dir FOLDER --doddle "ENV/bin/doddle benchmark --solver entropy --guess {opener}"

Install doddle in an environment of its own, with 'numpy<2'; one run of it takes minutes.
Exits 1 if a target is missed.
"""

import argparse
import random
import tempfile
from pathlib import Path

from timing import (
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

OPENER = "salet"
MEMORY = 500_000_000


def against_peers(args):
    """Each row is a work, its peer, and how many times as fast it must be."""
    works = [
        ("frequency", "all", "Selby's salet run", args.selby, args.selby_dir, 0.5),
        ("entropy", OPENER, "doddle", args.doddle, args.doddle_dir, 100),
    ]
    rows, met = [], True
    for strategy, opener, peer, template, folder, target in works:
        theirs = template and measure(
            peer_command(template, folder, opener=OPENER), runs=args.peer_runs, warmup=0
        )
        for threads in ([], ["--threads", 1]):
            flags = ["--list", "original", "--strategy", strategy, "--opener", opener, *threads]
            ours = measure(lexact("wordle", "simulate", *flags, "--json"), runs=args.runs)
            row = [f"{strategy}, {opener}", 1 if threads else "all", seconds(ours.wall)]
            row += [seconds(ours.cpu), megabytes(ours.peak)]
            met &= ours.peak < MEMORY
            if theirs:
                ratio = theirs.wall / ours.wall
                row += [f"{peer}: {seconds(theirs.wall)} ({seconds(theirs.cpu)} CPU)"]
                row += [f"{ratio:.1f} (target {target})"]
                met &= bool(threads) or ratio >= target
            rows.append(row if theirs else [*row, "not given", "-"])
    print_table(["Work", "Threads", "Time", "CPU", "Memory", "Peer", "Times as fast"], rows)
    return met


def made_up_answers(count):
    """Each is the head of one real answer and the tail of another, so letters fall as usual."""
    answers, rng, words = load_lists("original").answers, random.Random(1), set()
    while len(words) < count:
        cut = rng.randint(1, 4)
        words.add(rng.choice(answers)[:cut] + rng.choice(answers)[cut:])
    return sorted(words)


def growth(args):
    """The answers are the only guesses, so work that tries every guess grows a hundredfold."""
    works = [
        ["letters"],
        ["openers", "--by", "yellow"],
        ["openers", "--triple"],
        ["openers", "--by", "entropy"],
        ["simulate", "--strategy", "frequency"],
        ["simulate", "--strategy", "tiles"],
        ["simulate", "--strategy", "entropy"],
    ]
    rows = [[" ".join(work)] for work in works]
    with tempfile.TemporaryDirectory() as folder:
        for count in (2315, 23150):
            file = Path(folder, f"{count}.txt")
            file.write_text("\n".join(made_up_answers(count)))
            for work, row in zip(works, rows, strict=True):
                ours = measure(lexact("wordle", *work, "--answers", file, "--json"), runs=args.runs)
                row += [seconds(ours.cpu), megabytes(ours.peak)]
    print_table(["Work", "CPU, 2,315 words", "Memory", "CPU, 23,150 words", "Memory"], rows)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add_peer(parser, "./wordle -a wordlist_orig_all -h wordlist_orig_hidden -w salet", "selby")
    add_peer(parser, "doddle benchmark --solver entropy --guess {opener}", "doddle")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--peer-runs", type=int, default=3)
    args = parser.parse_args()
    print(machine(), end="\n\n")
    met = against_peers(args)
    print()
    growth(args)
    raise SystemExit(0 if met else "A target was missed.")


if __name__ == "__main__":
    main()
