"""How well known a built-in word is, and so how likely the editor is to accept it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from operator import mul
from typing import NamedTuple

from lexact.words._builtin import TIERS, Tier, bee_tier, bee_traits

# All odds are natural logarithms.
ACCEPTED = 5.0
UNCOMMON = -3.0
"""That of a word which only a user's English list has."""
REJECTED = -6.0
UNLISTED = -7.0
"""That of a word that no dictionary has, at any one place in the grid. Every other is higher."""

WEIGHTS = (4.09, -0.44, -1.19, 0.88, 0.3)
"""One for each of a word's `features`, from scripts/fit_odds.py, like the next."""
LABEL_WEIGHTS = (-5.53, 0.14, 2.24)
"""For a labelled word: a constant, and one each for its odds without the label and its level."""

_LIKELY = 2  # 88%
_RARE = 3  # as a Zipf frequency: once in a million words
_MANY = 1500  # more words take longer to search for than a tier takes to split


class Entry(NamedTuple):
    """`size` is that of the smallest SCOWL dictionary that has the word. `label` is its level in
    scripts/bee-labels.txt, from 0 (an editor would surely leave it out) to 4 (surely take it)."""

    word: str
    size: int
    zipf: float
    label: int | None

    @classmethod
    def of(cls, word: str, size: str, zipf: str, label: str) -> "Entry":
        """From the word's characters in `bee_traits`."""
        return cls(
            word, int(size, 36) * 5, int(zipf, 36) / 10, None if label == "-" else int(label)
        )

    def features(self) -> tuple[float, ...]:
        """Past these bounds, a smaller dictionary or a longer word says nothing new."""
        return 1, self.size > 60, max(self.size, 35) / 10, self.zipf, min(len(self.word), 12)

    def odds(self) -> float:
        odds: float = sum(map(mul, WEIGHTS, self.features()))
        if self.label is not None:
            odds = sum(map(mul, LABEL_WEIGHTS, (1, odds, self.label)))
        return max(odds, REJECTED + 0.1)

    def tier(self) -> Tier:
        """A word is offered if the editor is likelier to take it than not."""
        odds = round(self.odds(), 6)  # the last bits of a sum differ between Pythons
        return "likely" if odds >= _LIKELY else "possible" if odds > 0 else "obscure"


def look_up(words: Iterable[str]) -> Iterator[Entry]:
    """Those of the words that a tier has, found in one pass over its text."""
    left = set(words)
    for tier in TIERS:
        if len(left) > _MANY:
            listed = sorted(left.intersection(bee_tier(tier).words))
        else:
            listed = sorted(filter(bee_tier(tier).__contains__, left)) if left else []
        left.difference_update(listed)
        text, line, start = f"\n{bee_tier(tier).text}\n" if listed else "", 0, 0
        for word in listed:
            end = text.index(f"\n{word}\n", start)
            line, start = line + text.count("\n", start, end), end
            yield Entry.of(word, *(trait[line] for trait in bee_traits(tier)))


def difficulty(puzzles: Sequence[Collection[str]]) -> list[int]:
    """For the answers of each puzzle, the percentage that are rare."""
    everyday = {entry.word for entry in look_up(chain(*puzzles)) if entry.zipf >= _RARE}
    return [round(100 * len(set(answers) - everyday) / len(answers)) for answers in puzzles]
