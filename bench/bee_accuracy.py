"""How well the Bee's words and hints match the last 365 days of an archive of official puzzles.

Only earlier days are learned, into a temporary folder. Exits 1 if a target is missed.
"""

import argparse
import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from timing import SHARED, print_table

from lexact import bee
from lexact.words import parse_words


def official_hints(puzzle: bee.Puzzle) -> bee.OfficialHints:
    counts = bee.hints(puzzle.hive, parse_words("\n".join(puzzle.answers), layout="lines"))
    figures = counts.words, counts.points, counts.pangrams, counts.perfect
    return bee.OfficialHints(puzzle.hive, *figures, counts.grid, counts.two_letter)


def reveals(puzzles: tuple[bee.Puzzle, ...]) -> list[tuple[str, float, None]]:
    """How often the revealed word is an answer, when the player lacks three drawn at random."""
    chance = random.Random(0)
    right: Counter[str] = Counter()
    for puzzle in puzzles:
        found = chance.sample(puzzle.answers, len(puzzle.answers) - 3)
        for title, official in (("alone", None), ("with official hints", official_hints(puzzle))):
            nudge = bee.hints(puzzle.hive, official=official, found=found, reveal="word").nudge
            right[title] += bool(nudge and nudge.word in puzzle.answers)
    return [(f"right reveals, {title}", n / len(puzzles), None) for title, n in right.items()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--archive", type=Path, default=SHARED / "bee" / "puzzles.jsonl")
    puzzles = sorted(bee.read_puzzles(parser.parse_args().archive), key=lambda p: str(p.date))
    earlier, later = puzzles[:-365], tuple(puzzles[-365:])
    with tempfile.TemporaryDirectory() as os.environ["LEXACT_HOME"]:
        default, everything = bee.backtest(later), bee.backtest(later, obscure=True)
        fresh = [
            ("precision", default.precision, None),
            ("recall", default.recall, None),
            ("F1", default.f1, 0.885),
            ("precision with --all", everything.precision, None),
            ("recall with --all", everything.recall, 0.99),
            *reveals(later),
        ]
        bee.learn(earlier)
        after = bee.backtest(later)
        learned = [("precision", after.precision, 0.985), ("recall", after.recall, 0.985)]
        states = {"nothing": fresh, f"{len(earlier):,} earlier days": learned + reveals(later)}
    rows = [
        (state, measure, f"{value:.4f}", target or "", "MISSED" if value < (target or 0) else "")
        for state, figures in states.items()
        for measure, value, target in figures
    ]
    print(f"{later[0].date} to {later[-1].date}")
    print_table(["Learned", "Measure", "Value", "Target", ""], rows)
    return any(row[-1] for row in rows)


if __name__ == "__main__":
    sys.exit(main())
