"""Letter counts, and the measures of a guess that follow from counts alone."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from lexact.wordle._lists import Lists, resolve_lists
from lexact.wordle._rules import Mode

LetterMeasure = Literal["yellow", "green", "frequency", "positional"]

Feature: TypeAlias = tuple[str, int]
"""A letter, with its position or with which copy of it is meant."""


@dataclass(frozen=True)
class LetterCounts:
    """How often each letter occurs in the answers, most frequent first.

    Every occurrence counts, and every answer counts once, whatever its weight. `medians` holds
    each position's median count over the alphabet, and `relative` each count divided by it
    (None where the median is zero).
    """

    overall: dict[str, int]
    positions: tuple[dict[str, int], ...]
    medians: tuple[float, ...]
    relative: tuple[dict[str, float | None], ...]
    answers: int
    list: str
    mode: Mode = "easy"


def count_letters(lists: Lists | str = "nyt-2022") -> LetterCounts:
    lists = resolve_lists(lists)
    text = "".join(lists.answers)

    def count(letters: str) -> dict[str, int]:
        counts = {letter: letters.count(letter) for letter in lists.alphabet}
        return dict(sorted(counts.items(), key=lambda item: -item[1]))

    positions = tuple(count(text[start :: lists.length]) for start in range(lists.length))
    medians = tuple(_median(list(counts.values())) for counts in positions)
    relative = tuple(
        {letter: n / median if median else None for letter, n in counts.items()}
        for counts, median in zip(positions, medians, strict=True)
    )
    return LetterCounts(count(text), positions, medians, relative, len(lists.answers), lists.name)


def _median(ordered: list[int]) -> float:
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2


def features(word: str, measure: LetterMeasure) -> list[Feature]:
    """What a word tries. Guesses played together are worth each of their features once.

    A tile is green when the answer has its letter in that position. Of a letter that a guess
    has n times, as many tiles are coloured as the answer has of its copies 1 to n.
    """
    if measure == "yellow":
        return [(letter, word.count(letter, 0, place)) for place, letter in enumerate(word)]
    if measure == "frequency":
        return [(letter, 0) for letter in set(word)]
    return list(zip(word, range(len(word)), strict=True))


def all_features(words: Iterable[str], measure: LetterMeasure) -> set[Feature]:
    return {feature for word in words for feature in features(word, measure)}


def feature_values(lists: Lists, measure: LetterMeasure) -> Counter[Feature]:
    """The weight of the answers that have each feature; for the frequency method, a count."""
    if measure == "frequency":
        return Counter({(letter, 0): n for letter, n in Counter("".join(lists.answers)).items()})
    values: Counter[Feature] = Counter()
    for answer, weight in zip(lists.answers, lists.weights_of(lists.answers), strict=True):
        for feature in features(answer, measure):
            values[feature] += 1 if measure == "positional" else weight
    return values
