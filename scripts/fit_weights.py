"""Fit the odds of the `nyt` list, and write them to src/lexact/data/wordle.

python scripts/fit_weights.py history.csv [--judge-from 2026-02-02]

The history is any file that `wordle history import` reads. A word's traits come from the
built-in lists alone. All that is taken from the history is the parameters of two conditional
logits: one chooses among the unused words, and one among the past answers.

With --judge-from, nothing is written. Each day from then on is given its odds by a fit on the
days before its week, and the mean of their bits is printed.
"""

import argparse
import math
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexact.wordle import read_history
from lexact.wordle._game.weights import FIRST_DAY, Odds, lateness, weights_on
from lexact.words._builtin import (
    data_text,
    slurs,
    wordle_answers,
    wordle_guesses,
    wordle_sizes,
)

DATA = Path(__file__).parents[1] / "src" / "lexact" / "data" / "wordle"
STEMS = frozenset(Path(__file__).with_name("wordle-stems.txt").read_text().split())
"""The words of up to four letters and SCOWL size 60, from build_lists.py."""

FIRST_EDITED_DAY = date(2022, 11, 7)
"""Earlier answers came from a shuffled list, and say nothing about the editor's taste."""


class Trait(NamedTuple):
    """A letter in a word's class. Its log-odds have normal priors around 0, of these widths."""

    meaning: str
    as_new: float
    as_repeat: float = 0.001


TRAITS = {
    "o": Trait("outside the answers of 2022", 4),
    "u": Trait("unfamiliar: SCOWL size over 35", 0.7, 1),
    "-": Trait("each half Zipf below 2.5", 0.5),
    "+": Trait("each half Zipf from 2.5 to 4", 0.35, 0.5),
    "*": Trait("each half Zipf from 4 to 5", 0.35),
    "s": Trait("a suffix: -y, -ed, -ing, or -er on a word", 0.7),
    "d": Trait("a letter twice", 0.7),
    "i": Trait("a plain plural or past tense", 4),
    "r": Trait("rare: SCOWL size over 60", 4),
    "x": Trait("obscure: rare, and infrequent or in -s or -ed; or a slur", 4),
}
TREND_PRIOR, DECAY_PRIOR = 0.7, 1.5
"""The same for a year's rise in the log-odds of words outside the list, and for `Odds.decay`."""

Days = Sequence[tuple[date, str]]
Array = NDArray[np.float64]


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
    return any(stem in STEMS for stem in stems)


def has_suffix(word: str) -> bool:
    stems = [word[:-1], word[:-2], *[word[:-3] + "y"] * word.endswith("ier")]
    made_with_er = word.endswith("er") and any(stem in STEMS for stem in stems)
    return made_with_er or word.endswith(("y", "ed", "ing"))


@cache
def classify() -> dict[str, str]:
    """Each word's class: its traits, after an "l" if it is on the list of 2022."""
    listed = set(wordle_answers("nyt-2022"))

    def class_of(word: str, size: int, zipf_tenths: str) -> str:
        halves = min(max(round(int(zipf_tenths) / 5) - 5, -2), 5)
        traits = "u" * (size > 35) + "-" * -halves + "+" * min(halves, 3) + "*" * (halves - 3)
        traits += "s" * has_suffix(word) + "d" * (len(set(word)) < len(word))
        if word in listed:
            return "l" + traits
        if word in slurs():
            return "oux"
        if is_inflected(word):
            return "oi"
        if size > 60:
            return "oux" if halves < -1 or word.endswith(("s", "ed")) else "our"
        return "o" + traits

    frequencies = data_text("wordle/nyt-2022-zipf.txt").split()
    rows = zip(wordle_guesses("nyt-2022"), wordle_sizes(), frequencies, strict=True)
    return {row[0]: class_of(*row) for row in rows}


class Choice(NamedTuple):
    """A day's options, with how many words each stands for, and the one that was taken."""

    features: Array
    counts: Array
    taken: int


def logit(choices: Sequence[Choice], priors: Sequence[float]) -> Array:
    """The likeliest parameters of a conditional logit, by Newton's method."""
    precision = np.diag([deviation**-2 for deviation in priors])
    fitted = np.zeros(len(priors))
    for _ in range(20):
        slope, curvature = -precision @ fitted, precision.copy()
        for features, counts, taken in choices:
            chances = counts * np.exp(features @ fitted)
            chances /= chances.sum()
            centred = features - chances @ features
            slope += centred[taken]
            curvature += centred.T * chances @ centred
        step = np.linalg.solve(curvature, slope)
        fitted += step.clip(-1, 1)
        if abs(step).max() < 1e-6:
            break
    return fitted


def fit(days: Days) -> Odds:
    """The odds as of the last day. Each logit has one parameter more than there are traits."""
    classes = sorted(set(classify().values()))
    index = {word: classes.index(own) for word, own in classify().items()}
    traits = np.array([[own.count(letter) for letter in TRAITS] for own in classes], dtype=float)
    outside = np.array(["o" in own for own in classes])
    unused = np.bincount(list(index.values())).astype(float)
    played: dict[str, list[float]] = {}
    new, repeats = [], []
    for day, word in days:
        if word in played:
            options = np.array([*played.values()])
            repeats.append(Choice(options, np.ones(len(played)), [*played].index(word)))
        else:
            if day >= FIRST_EDITED_DAY:
                trend = outside * (day - days[-1][0]).days / 365
                new.append(Choice(np.column_stack([traits, trend]), unused.copy(), index[word]))
            unused[index[word]] -= 1
        played[word] = [*traits[index[word]], -lateness((day - FIRST_DAY).days)]
    *as_new, _ = logit(new, [trait.as_new for trait in TRAITS.values()] + [TREND_PRIOR])
    *as_repeat, decay = logit(repeats, [each.as_repeat for each in TRAITS.values()] + [DECAY_PRIOR])

    def factors(log_odds: Sequence[float]) -> dict[str, float]:
        return {letter: math.exp(own) for letter, own in zip(TRAITS, log_odds, strict=True)}

    return Odds(factors(as_new), factors(as_repeat), decay)


def judge(days: Days, start: date) -> float:
    """The mean bits of the days from `start` on. No day is in the fit that gives its odds."""
    words, bits = wordle_guesses("nyt-2022"), list[float]()
    for count, (day, word) in enumerate(days):
        if day >= start:
            if len(bits) % 7 == 0:
                odds = fit(days[:count])
            weights = weights_on(odds, days[:count], day)
            bits.append(math.log2(sum(weights) / weights[words.index(word)]))
    return sum(bits) / len(bits)


def files(odds: Odds) -> dict[str, str]:
    lines = [f"decay {odds.decay:.3g}"] + [
        f"{letter} {odds.new[letter]:<8.3g} {odds.repeat[letter]:<6.3g} {trait.meaning}"
        for letter, trait in TRAITS.items()
    ]
    return {
        "nyt-classes.txt": "\n".join(classify().values()) + "\n",
        "nyt-odds.txt": "\n".join(lines) + "\n",
    }


def read_days(history: Path) -> Days:
    return [(day.date, day.answer) for day in read_history(history).answers]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("history", type=Path)
    parser.add_argument("--judge-from", type=date.fromisoformat, metavar="DATE")
    parser.add_argument("--out", type=Path, default=DATA)
    args = parser.parse_args()
    days = read_days(args.history)
    if args.judge_from:
        if not days[0][0] < args.judge_from <= days[-1][0]:
            parser.error(f"--judge-from must be after {days[0][0]}, and by {days[-1][0]}")
        print(f"{judge(days, args.judge_from):.3f} bits a day from {args.judge_from} on")
        return
    for name, text in files(fit(days)).items():
        (args.out / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"Fitted on {len(days):,} days, through {days[-1][0]}")


if __name__ == "__main__":
    main()
