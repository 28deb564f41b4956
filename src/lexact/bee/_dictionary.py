"""The words in play: a user's list, or the built-in tiers as corrected by what was learned."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import filterfalse

from lexact.bee._masks import spell
from lexact.bee._rules import Hive, Rules
from lexact.words._builtin import TIERS, Tier, bee_tier
from lexact.words._list import A_TO_Z, WordList

BUILT_IN = "built-in"
WITH_LEARNED = "built-in and learned"


@dataclass(frozen=True)
class Dictionary:
    """Every word of a user's own list is likely. Otherwise an accepted word is likely, a rejected
    one obscure, and any other keeps its built-in tier."""

    own: WordList | None = None
    accepted: frozenset[str] = frozenset()
    rejected: frozenset[str] = frozenset()

    @property
    def name(self) -> str:
        if self.own is not None:
            return self.own.name
        return WITH_LEARNED if self.accepted or self.rejected else BUILT_IN

    @property
    def alphabet(self) -> str:
        if self.own is not None:
            return self.own.alphabet
        return "".join(sorted(set(A_TO_Z).union(*self.accepted)))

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
            layers += [("\n".join(self.rejected), "obscure"), ("\n".join(self.accepted), "likely")]
        found: list[dict[str, Tier]] = [{} for _ in hives]
        for text, tier in layers:
            for tiers, words in zip(found, spell(text, hives, rules), strict=True):
                tiers.update(dict.fromkeys(words, tier))
        return [
            {word: tiers[word] for word in sorted(tiers) if obscure or tiers[word] != "obscure"}
            for tiers in found
        ]


def open_dictionary(words: WordList | None) -> Dictionary:
    if words is not None:
        return Dictionary(words)
    from lexact.bee._learned import STORE

    data = STORE.read()
    accepted, rejected = (frozenset(data.get(key, "").split()) for key in ("accepted", "rejected"))
    return Dictionary(None, accepted, rejected)
