"""How well the Bee's words and hints match the last 365 days of an archive of official puzzles.

Only earlier days are learned, into a temporary folder.
"""

import argparse
import os
import random
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, quantiles

from timing import SHARED, print_table

from lexact import bee
from lexact.bee._words.definitions import clue
from lexact.bee._words.odds import difficulty
from lexact.words import parse_words

Figure = tuple[str, float]


def official_hints(puzzle: bee.Puzzle) -> bee.OfficialHints:
    counts = bee.hints(puzzle.hive, parse_words("\n".join(puzzle.answers), layout="lines"))
    figures = counts.words, counts.points, counts.pangrams, counts.perfect
    return bee.OfficialHints(puzzle.hive, *figures, counts.grid, counts.two_letter)


def pooled(title: str, result: bee.Backtest) -> Iterator[Figure]:
    yield f"precision{title}", result.precision
    yield f"recall{title}", result.recall
    yield f"F1{title}", result.f1


def pangrams(puzzles: Sequence[bee.Puzzle]) -> Iterator[Figure]:
    offers = [[a for a in bee.solve(p.hive).words if a.pangram] for p in puzzles]
    days = zip(offers, puzzles, strict=True)
    guesses = [a.word in puzzle.answers for offer, puzzle in days for a in offer if a.unsure]
    yield "days with a pangram offered", sum(map(bool, offers))
    yield "days on which it is a guess", len(guesses)
    yield "right guesses", sum(guesses)


def marks(puzzles: Sequence[bee.Puzzle]) -> Iterator[Figure]:
    """What the mark on the words that hints do not settle is worth."""
    right: dict[bool, list[bool]] = {True: [], False: []}
    for puzzle in puzzles:
        for answer in bee.solve(puzzle.hive, official=official_hints(puzzle)).words:
            right[answer.unsure].append(answer.word in puzzle.answers)
    yield "words marked unsure", len(right[True]) / len(right[True] + right[False])
    yield "right among those", fmean(right[True])
    yield "right among the others", fmean(right[False])


def reveals(puzzles: Sequence[bee.Puzzle]) -> Iterator[Figure]:
    """How often the revealed word is an answer, when the player lacks three drawn at random."""
    chance = random.Random(0)
    right: Counter[str] = Counter()
    for puzzle in puzzles:
        found = chance.sample(puzzle.answers, len(puzzle.answers) - 3)
        for title, official in (("alone", None), ("with official hints", official_hints(puzzle))):
            nudge = bee.hints(puzzle.hive, official=official, found=found, reveal="word").nudge
            right[title] += bool(nudge and nudge.word in puzzle.answers)
    return ((f"right reveals, {title}", n / len(puzzles)) for title, n in right.items())


def difficulties(puzzles: Sequence[bee.Puzzle]) -> Iterator[Figure]:
    deciles = quantiles(difficulty([puzzle.answers for puzzle in puzzles]), n=10)
    return ((f"difficulty, percentile {10 * n}", deciles[n - 1]) for n in (1, 5, 9))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--archive", type=Path, default=SHARED / "bee" / "puzzles.jsonl")
    puzzles = sorted(bee.read_puzzles(parser.parse_args().archive), key=lambda p: str(p.date))
    earlier, later = puzzles[:-365], puzzles[-365:]
    with tempfile.TemporaryDirectory() as os.environ["LEXACT_HOME"]:
        everything = bee.backtest(later, obscure=True)
        fresh = [
            *pooled("", bee.backtest(later)),
            ("precision with --all", everything.precision),
            ("recall with --all", everything.recall),
            ("answers with a clue", fmean(bool(clue(word)) for p in later for word in p.answers)),
            *pooled(" with --hints", bee.backtest(later, hints=True)),
            *(
                figure
                for part in (pangrams, marks, reveals, difficulties)
                for figure in part(later)
            ),
        ]
        bee.learn(earlier)
        learned = [
            *pooled("", bee.backtest(later)),
            *pooled(" with --hints", bee.backtest(later, hints=True)),
            *reveals(later),
        ]
    states = {"nothing": fresh, f"{len(earlier):,} earlier days": learned}
    rows = [
        (state, measure, f"{value:.4g}")
        for state, figures in states.items()
        for measure, value in figures
    ]
    print(f"{later[0].date} to {later[-1].date}")
    print_table(["Learned", "Measure", "Value"], rows)


if __name__ == "__main__":
    main()
