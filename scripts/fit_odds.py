"""Fit the weights of src/lexact/bee/_words/odds.py by logistic regression, and print them.

python scripts/fit_odds.py puzzles.jsonl

The archive is any file that `bee learn` reads. Its last 365 days are held out, for
bench/bee_accuracy.py to report on, and the three years before them are fitted.
"""

import argparse
from collections import Counter
from collections.abc import Sequence

import numpy as np

from lexact.bee import Puzzle, Rules, read_puzzles
from lexact.bee._words.dictionary import Dictionary
from lexact.bee._words.odds import look_up

HELD_OUT = 365
FITTED = 3 * 365

Weights = tuple[float, ...]


def fit(archive: Sequence[Puzzle]) -> tuple[Weights, Weights]:
    """First the odds of every word without its label, then what a label adds to them."""
    puzzles = sorted(archive, key=lambda puzzle: str(puzzle.date))[:-HELD_OUT][-FITTED:]
    fitting = Dictionary().answers([puzzle.hive for puzzle in puzzles], Rules(), obscure=True)
    chances = Counter(word for words in fitting for word in words)
    answers = Counter(word for puzzle in puzzles for word in puzzle.answers)

    def regress(rows: dict[str, tuple[float, ...]]) -> Weights:
        features = np.array([*rows.values()], float)
        trials, hits = (np.array([tally[word] for word in rows]) for tally in (chances, answers))
        weights = np.zeros(features.shape[1])
        for _ in range(20):  # Newton's method
            share = 1 / (1 + np.exp(-features @ weights))
            curvature = (features.T * trials * share * (1 - share)) @ features
            weights += np.linalg.solve(curvature, features.T @ (hits - trials * share))
        return tuple(round(float(weight), 2) for weight in weights)

    entries = list(look_up(chances))
    plain = regress({entry.word: entry.features() for entry in entries})
    return plain, regress(
        {e.word: (1, np.dot(plain, e.features()), e.label) for e in entries if e.label is not None}
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("archive")
    plain, labelled = fit(read_puzzles(parser.parse_args().archive))
    print(f"WEIGHTS = {plain}\nLABEL_WEIGHTS = {labelled}")


if __name__ == "__main__":
    main()
