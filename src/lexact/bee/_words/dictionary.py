"""The words in play: a user's list, or the built-in tiers as corrected by what was learned."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse

from lexact.bee._game.masks import spell
from lexact.bee._game.rules import Hive, Rules
from lexact.words._builtin import TIERS, Tier, bee_tier, familiar_words, slurs, vulgar
from lexact.words._list import A_TO_Z, WordList
from lexact.words._spelling import base_letters

BUILT_IN = "built-in"
WITH_LEARNED = "built-in and learned"
FAMILIAR = 35
"""The SCOWL size of a small dictionary."""


@dataclass(frozen=True)
class Dictionary:
    """Every word of a user's own list is likely. Otherwise an accepted word is likely, a rejected
    one obscure, and any other keeps its built-in tier. A skipped word is no hive's answer."""

    own: WordList | None = None
    accepted: frozenset[str] = frozenset()
    rejected: frozenset[str] = frozenset()
    skipped: frozenset[str] = frozenset()

    @property
    def name(self) -> str:
        if self.own is not None:
            return self.own.name
        return WITH_LEARNED if self.accepted or self.rejected else BUILT_IN

    @property
    def alphabet(self) -> str:
        letters = self.own.alphabet if self.own is not None else A_TO_Z + "".join(self.accepted)
        return "".join(sorted(set(base_letters(letters))))

    @cached_property
    def is_english(self) -> bool:
        """Whether a sample of the list is mostly common words, or it has most of the commonest."""
        own, common = self.own, bee_tier("likely")
        return own is None or _mostly(own, common) or _mostly(familiar_words(FAMILIAR), own)

    @property
    def barred(self) -> frozenset[str]:
        """Words that no made puzzle has, and that a nudge comes to last."""
        return slurs() | vulgar() if self.own is None else slurs()

    def skips(self, word: str) -> bool:
        return base_letters(word) in self.skipped

    def offers(self, word: str) -> bool:
        """Whether `text` has the word."""
        if self.own is not None:
            return word in self.own
        listed = word in bee_tier("likely") or word in bee_tier("possible")
        return word in self.accepted or (listed and word not in self.rejected)

    def text(self) -> str:
        """The likely and possible words, one a line, in no particular order."""
        if self.own is not None:
            return self.own.text
        text = f"{bee_tier('likely').text}\n{bee_tier('possible').text}"
        if ruled := self.accepted | self.rejected:
            return "\n".join((*filterfalse(ruled.__contains__, text.split()), *self.accepted))
        return text

    def answers(
        self, hives: Sequence[Hive], rules: Rules, *, obscure: bool = False
    ) -> list[dict[str, Tier]]:
        """For each hive, its words in alphabetical order, with their tiers."""
        layers: list[tuple[str, Tier]]  # a later layer overrules an earlier one
        if self.own is not None:
            layers = [(self.own.text, "likely")]
        else:
            layers = [(bee_tier(tier).text, tier) for tier in TIERS if obscure or tier != "obscure"]
            rejected = "\n".join(self.rejected - vulgar() if obscure else self.rejected)
            layers += [(rejected, "obscure"), ("\n".join(self.accepted), "likely")]
        found: list[dict[str, Tier]] = [{} for _ in hives]
        for text, tier in layers:
            for tiers, words in zip(found, spell(text, hives, rules), strict=True):
                tiers.update(dict.fromkeys(words, tier))
        return [
            {
                word: tiers[word]
                for word in sorted(tiers)
                if (obscure or tiers[word] != "obscure") and not (self.skipped and self.skips(word))
            }
            for tiers in found
        ]

    def odds(self, words: Collection[str]) -> dict[str, float]:
        """The log-odds that the editor accepts each word. In other languages all are even."""
        from lexact.bee._words.odds import ACCEPTED, REJECTED, UNCOMMON, look_up

        if not self.is_english:
            return dict.fromkeys(words, 0.0)
        odds = dict.fromkeys(words, UNCOMMON)
        odds.update((entry.word, entry.odds()) for entry in look_up(words))
        odds.update(dict.fromkeys(self.accepted.intersection(words), ACCEPTED))
        odds.update(dict.fromkeys(self.rejected.intersection(words), REJECTED))
        return odds

    def guess_pangram(self, hive: Hive, rules: Rules, offered: Collection[str]) -> str | None:
        """The likeliest obscure pangram, if the rules call for one and none is offered."""
        if self.own is not None or not rules.centered or any(map(hive.is_pangram, offered)):
            return None
        (words,) = spell(bee_tier("obscure").text, [hive], rules)
        odds = self.odds(sorted(set(filter(hive.is_pangram, words)) - self.rejected - self.skipped))
        return max(odds, key=odds.__getitem__, default=None)


def open_dictionary(words: WordList | None, skip: Collection[str] = ()) -> Dictionary:
    skipped = frozenset(map(base_letters, skip))
    if words is not None:
        return Dictionary(words, skipped=skipped)
    from lexact.bee._words.learned import STORE, stored_words

    return Dictionary(None, *stored_words(STORE.read()), skipped)


def _mostly(part: WordList, whole: WordList) -> bool:
    sample = part.words[:: len(part.words) // 200 + 1]
    return sum(word in whole for word in sample) * 2 > len(sample)
