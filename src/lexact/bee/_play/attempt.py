"""A player's attempt at a hive: its answers, which of them are found, and what is left.

`solve` lists these answers, and `hints` counts and reveals them, so the two cannot disagree.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse
from math import exp

from lexact.bee._formats.typed import typed_words
from lexact.bee._game.counts import Counts, OfficialHints
from lexact.bee._game.rules import Hive, Rules, rank_thresholds
from lexact.bee._game.standing import judge
from lexact.bee._words.dictionary import Dictionary, open_dictionary
from lexact.errors import HiveError, NoWordFitsError, OptionError
from lexact.words._builtin import TIERS, Tier
from lexact.words._list import WordList
from lexact.words._spelling import base_letters

_SURE = 0.8


@dataclass(frozen=True)
class Answer:
    """A `perfect` pangram uses each letter once. An `unsure` word is a guessed pangram, or one
    that the official hints do not settle."""

    word: str
    points: int
    pangram: bool
    perfect: bool
    tier: Tier
    unsure: bool = False


class Attempt:
    """Without `official` hints the answers are the dictionary's offers. With them they are the
    found words and the likeliest that fit what is left, which are worked out only when asked for.
    """

    def __init__(
        self,
        hive: Hive,
        words: WordList | None,
        rules: Rules,
        official: OfficialHints | None,
        obscure: bool,
        found: Iterable[str],
        accepted: bool | None,
        skip: Iterable[str],
    ) -> None:
        self.hive, self.rules, self._official = hive, rules, official
        self.dictionary = open_dictionary(words, typed_words(skip, words))
        typed = list(map(self._as_listed, typed_words(found, words)))
        fitting = [word for word in dict.fromkeys(typed) if self._may_count(word)]
        fitting = [word for word in fitting if not self._is_the_letters(word, accepted)]
        if official:
            _check_official(official, hive, rules)
            self.left = Counts.of_hints(official)
            fitting.sort(key=self._doubt)  # a typo must not take a real word's place
        else:
            believed = fitting if accepted or (accepted is None and words is None) else ()
            self._offered, self._guess = _offer(self.dictionary, hive, rules, obscure, believed)
            self.left = Counts.of_words(hive, self._offered)
            fitting = list(filter(self._offered.__contains__, fitting))
        self.ranks, self.bingo = rank_thresholds(self.left.points(rules)), self.left.bingo()
        self._counted = set(filter(self.left.take, fitting))
        unlisted = filterfalse(self._knows, fitting)
        self.standing = judge(typed, hive, rules, self.ranks, self._counted, unlisted)

    @cached_property
    def answers(self) -> dict[str, Tier]:
        """Found or not, in alphabetical order."""
        if not self._official:
            return dict(sorted(self._offered.items()))
        words = sorted((*self._counted, *self.chances))
        return {word: self._listed.get(word, "likely") for word in words}

    @cached_property
    def chances(self) -> dict[str, float]:
        """How likely each answer that is not yet found is to be one of the editor's."""
        if not self._official:
            odds = self.dictionary.odds(self._offered.keys() - self._counted)
            return {word: 1 / (1 + exp(-odds[word])) for word in odds}
        from lexact.bee._play.fit import chances, likeliest

        unfound = [w for w in self._listed if w not in self._counted and self.left.has_room(w)]
        odds = self.dictionary.odds(unfound)
        estimates = chances(odds, self.left)
        return {word: estimates[word] for word in likeliest(odds, self.left)}

    def answer(self, word: str) -> Answer:
        points, pangram = self.rules.points(word, self.hive), self.hive.is_pangram(word)
        perfect = pangram and len(word) == len(self.hive.letters)
        return Answer(word, points, pangram, perfect, self.answers[word], self.is_unsure(word))

    def is_unsure(self, word: str) -> bool:
        return self.chances.get(word, 1) < _SURE if self._official else word == self._guess

    def notice(self) -> str | None:
        """What the dictionary lacks or only guesses. It names no answer."""
        pangrams = sum(map(self.hive.is_pangram, self.answers))
        if self._official:
            lacking = self._official.words - len(self.answers)
            among = ", a pangram included" if pangrams < self._official.pangrams else ""
            return f"The dictionary lacks {lacking:,} of the answers{among}." if lacking else None
        if self._guess:
            return "The pangram is a guess: only obscure words use all these letters."
        if self.rules.centered and not pangrams:
            return "The dictionary lacks a pangram for these letters."
        return None

    @cached_property
    def _listed(self) -> dict[str, Tier]:
        return self.dictionary.answers([self.hive], self.rules, obscure=True)[0]

    @cached_property
    def _by_base_letters(self) -> dict[str, str]:
        return {base_letters(word): word for word in self._listed}

    def _as_listed(self, word: str) -> str:
        """A player may type σ where the list has ς."""
        return word if word.isascii() else self._by_base_letters.get(base_letters(word), word)

    def _may_count(self, word: str) -> bool:
        return not self.rules.objection(word, self.hive) and not self.dictionary.skips(word)

    def _is_the_letters(self, word: str, accepted: bool | None) -> bool:
        """Whether this is only the hive, copied with the words, and not a perfect pangram.

        The player or the hints can vouch for one, unless it is in an order that hives are shown in.
        Even then the hints can, if the dictionary has no pangram to give them.
        """
        if sorted(base_letters(word)) != [*self.hive.letters] or self._knows(word):
            return False
        if word[0] != self.hive.center and word != self.hive.letters:
            return not (accepted or self._official)
        return not self._official or any(map(self.hive.is_pangram, self._listed))

    def _knows(self, word: str) -> bool:
        return self.dictionary.offers(word) or word in self._listed  # the first is quicker

    def _doubt(self, word: str) -> int:
        return TIERS.index(self._listed[word]) if word in self._listed else len(TIERS)


def _offer(
    dictionary: Dictionary, hive: Hive, rules: Rules, obscure: bool, believed: Iterable[str]
) -> tuple[dict[str, Tier], str | None]:
    """The words offered, and the pangram among them if it is only a guess."""
    (tiers,) = dictionary.answers([hive], rules, obscure=obscure)
    tiers.update(dict.fromkeys(believed, "likely"))
    if guess := dictionary.guess_pangram(hive, rules, tiers):
        tiers[guess] = "obscure"
    if tiers:
        return tiers, guess
    cause = f"No word of the list ({dictionary.name}) fits {hive}"
    if foreign := sorted(set(hive.letters) - set(dictionary.alphabet)):
        raise NoWordFitsError(f"{cause}. Its alphabet has no {foreign[0]}.")
    if dictionary.own is None and not obscure:
        raise NoWordFitsError(cause, "`obscure` adds obscure words")
    raise NoWordFitsError(f"{cause}.")


def _check_official(official: OfficialHints, hive: Hive, rules: Rules) -> None:
    size = len(hive.letters)
    if (rules.name, rules.shortest, rules.bonus(size)) != ("nyt", 4, size):
        raise OptionError(f"The official hints follow nyt rules, not {rules}. Leave those out.")
    if hive != official.hive:
        cause = f"The hints are for {official.hive}, not {hive}"
        raise HiveError(cause, "paste this puzzle's hints", "leave `hive` out")
