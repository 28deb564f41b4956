"""How well known a built-in word is, and so how likely the editor is to accept it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from operator import mul
from typing import NamedTuple

from lexact.words._builtin import TIERS, Tier, bee_tier, data_text

# All odds are natural logarithms.
ACCEPTED = 5.0
UNCOMMON = -3.0
"""That of a word which only a user's English list has."""
REJECTED = -6.0
UNLISTED = -7.0
"""That of a word that no dictionary has, at any one place in the grid. Every other is higher."""

WEIGHTS = (4.1, -0.41, -1.19, 0.86, 0.3)
"""One for each of a word's `features`, from scripts/fit_odds.py."""

_RARE = 3  # as a Zipf frequency: once in a million words
_MANY = 1500  # more words take longer to search for than a tier takes to split
_LINE = 3  # two digits and a line end, in the files of sizes and frequencies


class Entry(NamedTuple):
    """`size` is that of the smallest SCOWL dictionary that has the word."""

    word: str
    obscure: bool
    size: int
    zipf: float

    def features(self) -> tuple[float, ...]:
        """Past these bounds, a larger dictionary or more use says nothing new."""
        size = min(max(self.size, 35), 80)
        return 1, self.obscure, size / 10, min(self.zipf, 3.5), min(len(self.word), 12)

    def odds(self) -> float:
        return float(sum(map(mul, WEIGHTS, self.features())))


def look_up(words: Iterable[str]) -> Iterator[Entry]:
    """Those of the words that a tier has, found in one pass over its text."""
    left = set(words)
    for tier in TIERS:
        if len(left) > _MANY:
            listed = sorted(left.intersection(bee_tier(tier).words))
        else:
            listed = sorted(filter(bee_tier(tier).__contains__, left)) if left else []
        left.difference_update(listed)
        line = start = 0
        for word in listed:
            text, sizes, frequencies = _columns(tier)
            end = text.index(f"\n{word}\n", start)
            line, start = line + text.count("\n", start, end), end
            at = slice(line * _LINE, (line + 1) * _LINE)
            yield Entry(word, tier == "obscure", int(sizes[at]), int(frequencies[at]) / 10)


def difficulty(puzzles: Sequence[Collection[str]]) -> list[int]:
    """For the answers of each puzzle, the percentage that are rare."""
    everyday = {entry.word for entry in look_up(chain(*puzzles)) if entry.zipf >= _RARE}
    return [round(100 * len(set(answers) - everyday) / len(answers)) for answers in puzzles]


@cache
def _columns(tier: Tier) -> tuple[str, str, str]:
    text = f"\n{bee_tier(tier).text}\n"
    return text, data_text(f"bee/{tier}-sizes.txt"), data_text(f"bee/{tier}-zipf.txt")
