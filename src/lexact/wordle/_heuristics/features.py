"""The measures of a guess that follow from letter counts alone."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, TypeAlias

from lexact.wordle._game.lists import Lists
from lexact.words._spelling import base_letters

LetterMeasure = Literal["yellow", "green", "frequency", "positional"]

Feature: TypeAlias = tuple[str, int]
"""A letter, with its position or with which copy of it is meant."""


def features(word: str, measure: LetterMeasure) -> list[Feature]:
    """What a word tries. Guesses played together are worth each of their features once.

    A tile is green when the answer has its letter in that position. Of a letter that a guess
    has n times, as many tiles are coloured as the answer has of its copies 1 to n.
    """
    word = base_letters(word)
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
        counts = Counter(base_letters("".join(lists.answers)))
        return Counter({(letter, 0): n for letter, n in counts.items()})
    values: Counter[Feature] = Counter()
    for answer, weight in zip(lists.answers, lists.weights_of(lists.answers), strict=True):
        for feature in features(answer, measure):
            values[feature] += 1 if measure == "positional" else weight
    return values
