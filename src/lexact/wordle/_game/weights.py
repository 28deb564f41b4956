"""How likely each word is to be a day's answer. scripts/fit_weights.py fits the odds.

A day's answer is either a new word or a repeat. A word's class is a letter for each of its
traits, which multiply its odds of being picked as each, and a repeat is also likelier the
earlier its last day was.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from lexact.words._builtin import data_text, wordle_guesses

FIRST_DAY = date(2021, 6, 19)
"""The day of puzzle 0."""

FIRST_REPEAT = date(2026, 2, 2)
REPEAT_SHARE, EARLIER_REPEAT_SHARE = 1 / 10, 1 / 200
"""The share of days that are repeats, from that day on. Before it there were none."""

UNKNOWN_DAYS = 2_000
"""With no history, this many days count as played, so that the weights never depend on the date."""

_SCALE = 2**14
_ByClass = Mapping[str, float]


class Odds(NamedTuple):
    """`new` and `repeat` have a factor for each trait. For `decay`, see `lateness`."""

    new: Mapping[str, float]
    repeat: Mapping[str, float]
    decay: float


def lateness(puzzle: float) -> float:
    """The log-odds of a repeat fall by `decay` times this, for the puzzle that last had it."""
    return math.log1p(puzzle / 100)


def nyt_weights() -> tuple[int, ...]:
    """The weight of each of the NYT's guesses, for a player who knows no past answer."""
    return model_weights(_shipped_odds(), {}, range(UNKNOWN_DAYS), REPEAT_SHARE)


def nyt_weights_on(earlier: Iterable[tuple[date, str]], day: date) -> tuple[int, ...]:
    return weights_on(_shipped_odds(), earlier, day)


def weights_on(odds: Odds, earlier: Iterable[tuple[date, str]], day: date) -> tuple[int, ...]:
    """The weights of the NYT's guesses on `day`, after those earlier answers."""
    known = {max((when - FIRST_DAY).days, 0): word for when, word in earlier}
    last_played = {known[puzzle]: puzzle for puzzle in sorted(known)}
    played = min((day - FIRST_DAY).days, len(known) + UNKNOWN_DAYS)
    unknown = [puzzle for puzzle in range(played) if puzzle not in known][:UNKNOWN_DAYS]
    share = REPEAT_SHARE if day >= FIRST_REPEAT else EARLIER_REPEAT_SHARE
    return model_weights(odds, last_played, unknown, share)


def model_weights(
    odds: Odds, last_played: Mapping[str, int], unknown: Sequence[int], repeat_share: float
) -> tuple[int, ...]:
    """Any word that is not in `last_played` may have been the answer of an `unknown` puzzle."""
    words, classes = wordle_guesses("nyt-2022"), _classes()
    sizes = Counter(classes)
    new = {kind: math.prod(odds.new.get(trait, 1) for trait in kind) for kind in sizes}
    old = {kind: math.prod(odds.repeat.get(trait, 1) for trait in kind) for kind in sizes}
    repeats = {
        index: old[classes[index]] * math.exp(-odds.decay * lateness(last_played[word]))
        for index, word in enumerate(words if last_played else ())
        if word in last_played
    }
    sizes.subtract(classes[index] for index in repeats)
    time = _time_to_draw(new, sizes, min(len(unknown), sizes.total() // 2))
    age = sum(math.exp(-odds.decay * lateness(puzzle)) for puzzle in unknown) / (len(unknown) or 1)
    as_repeat = {kind: old[kind] * age * -math.expm1(-new[kind] * time) for kind in sizes}
    # High odds are also a sign that a word has been used. They are cut off, so that everyday words
    # never weigh much less than the rest.
    new = {kind: own / max(own * time / 2, 1) for kind, own in new.items()}
    as_new = {kind: _SCALE * own * math.exp(-own * time) for kind, own in new.items()}

    all_new, all_repeats = _dot(sizes, as_new), _dot(sizes, as_repeat) + sum(repeats.values())
    # Rounding the scale too leaves nearly all weights alone from one day to the next.
    scale = _rounded(repeat_share / (1 - repeat_share) * all_new / all_repeats)
    by_class = {kind: _rounded(as_new[kind] + scale * as_repeat[kind]) for kind in sizes}
    weights = list(map(by_class.__getitem__, classes))
    for index, repeat in repeats.items():
        weights[index] = _rounded(scale * repeat)
    return tuple(weights)


def _time_to_draw(odds: _ByClass, sizes: _ByClass, count: int) -> float:
    """After `count` draws without replacement, a word is left with a chance of exp(-odds * time).

    Newton's method finds that time.
    """
    time, left = 0.0, sizes
    while (missing := count - sum(sizes.values()) + sum(left.values())) > 0.5:
        time += missing / _dot(left, odds)
        left = {kind: sizes[kind] * math.exp(-odds[kind] * time) for kind in odds}
    return time


def _dot(first: _ByClass, second: _ByClass) -> float:
    return sum(first[kind] * second[kind] for kind in first)


def _rounded(weight: float) -> int:
    """To a power of the square root of 2. The search is quicker with few different weights."""
    return round(math.pow(2, round(2 * math.log2(max(weight, 1))) / 2))


def _classes() -> list[str]:
    return data_text("wordle/nyt-classes.txt").split()


@cache
def _shipped_odds() -> Odds:
    (_, decay), *rows = map(str.split, data_text("wordle/nyt-odds.txt").splitlines())
    new, repeat = ({row[0]: float(row[column]) for row in rows} for column in (1, 2))
    return Odds(new, repeat, float(decay))
