"""Fit the weights of the `nyt` list, and write them to src/lexact/data/wordle.

python scripts/fit_weights.py history.csv

The history is any file that `wordle history import` reads. Its last 365 days are held out,
for bench/play.py to report on. A word's class comes from the built-in lists alone; all that is
taken from the history is one weight a class.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from lexact.wordle import read_history
from lexact.wordle._game.weights import REPEAT_ODDS
from lexact.words._builtin import common_words, slurs, wordle_answers, wordle_guesses, wordle_sizes

DATA = Path(__file__).parents[1] / "src" / "lexact" / "data" / "wordle"
LISTED = ("listed-familiar", "listed-other")
OUTSIDE = ("familiar", "common", "inflected", "rare")
CLASSES = LISTED + OUTSIDE
HELD_OUT = 365
TOP_WEIGHT = 10_000

FIRST_EDITED_DAY = "2022-11-07"
"""Earlier answers came from a shuffled list, and say nothing about the editor's taste."""

OUTSIDE_SHARE = 1 / 16
"""Set from today's game and not fitted: the editor has left the list more often each year, so
any fit on earlier days is too low. It is the share for a player who knows the fitted days."""


def is_inflected(word: str) -> bool:
    """A plain plural or past tense of a common word."""
    if word.endswith("s") and not word.endswith("ss"):
        stems = [word[:-1], *[word[:-2]] * word.endswith("es")]
    elif word.endswith("ed"):
        stems = [word[:-1], word[:-2]]
    else:
        return False
    if word.endswith(("ies", "ied")):
        stems.append(word[:-3] + "y")
    return any(stem in common_words() for stem in stems)


def classify() -> dict[str, str]:
    listed = set(wordle_answers("nyt-2022"))

    def class_of(word: str, size: int) -> str:
        if word in listed:
            return "listed-familiar" if size <= 35 else "listed-other"
        if size > 60 or word in slurs():
            return "rare"
        return "inflected" if is_inflected(word) else "familiar" if size <= 35 else "common"

    sizes = zip(wordle_guesses("nyt-2022"), wordle_sizes(), strict=True)
    return {word: class_of(word, size) for word, size in sizes}


def fit(days: Sequence[tuple[str, str]], classes: dict[str, str]) -> dict[str, int]:
    """A class's rate is its picks for each day that one of its words stood unused.

    Half a pick is added to each, so that a class that was never picked stays possible.
    """
    sizes = Counter(classes.values())
    unused, seen = sizes.copy(), set()
    picks: Counter[str] = Counter()
    chances: Counter[str] = Counter()
    for day, word in days:
        if day >= FIRST_EDITED_DAY:
            chances.update(unused)
            picks[classes[word]] += 1
        unused[classes[word]] -= word not in seen
        seen.add(word)
    rates = {name: (picks[name] + 0.5) / chances[name] for name in CLASSES}

    def mass(names: Sequence[str]) -> float:
        return sum(rates[n] * (unused[n] + (sizes[n] - unused[n]) / REPEAT_ODDS) for n in names)

    boost = OUTSIDE_SHARE / (1 - OUTSIDE_SHARE) * mass(LISTED) / mass(OUTSIDE)
    rates.update({name: rates[name] * boost for name in OUTSIDE})
    return {name: round(rate / rates[CLASSES[0]] * TOP_WEIGHT) for name, rate in rates.items()}


def earlier_days(history: Path) -> list[tuple[str, str]]:
    return [(str(day.date), day.answer) for day in read_history(history).answers[:-HELD_OUT]]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("history", type=Path)
    parser.add_argument("--out", type=Path, default=DATA)
    args = parser.parse_args()
    classes, days = classify(), earlier_days(args.history)
    weights = fit(days, classes)
    files = {
        "nyt-classes.txt": [CLASSES.index(name) for name in classes.values()],
        "nyt-weights.txt": [f"{name} {weight}" for name, weight in weights.items()],
    }
    for name, lines in files.items():
        text = "".join(f"{line}\n" for line in lines)
        (args.out / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"Fitted on {len(days):,} days, through {days[-1][0]}")
    for name, words in Counter(classes.values()).most_common():
        print(f"{name:16} {words:6,} words, weight {weights[name]:,}")


if __name__ == "__main__":
    main()
