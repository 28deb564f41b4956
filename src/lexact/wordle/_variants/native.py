"""Words as the kernel of the variants takes them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from lexact._kernel import core, variants
from lexact.errors import LimitError
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.lists import Lists, encode
from lexact.wordle._game.vectors import check_vector_variant
from lexact.words._builtin import slurs

_MAX_TABLE_GB = 2


class Vocabulary:
    """The guesses of some lists. A word's id is its place among them."""

    def __init__(self, lists: Lists) -> None:
        self._lists = lists
        self._letters = encode(lists.guesses, lists.alphabet)
        self.id = {word: number for number, word in enumerate(lists.guesses)}
        self.slurs = frozenset(filter(lists.allows, slurs()))
        self.decent = frozenset(lists.guesses) - self.slurs
        self.common = common_guesses(lists) - self.slurs

    def ids(self, words: Iterable[str]) -> list[int]:
        return list(map(self.id.__getitem__, words))

    def game(self, weights: Mapping[str, int]) -> variants.Game:
        """`weights` has the words that may still be answers."""
        check_vector_variant()
        length, guesses = self._lists.length, len(self.id)
        if core.table_bytes(length, len(weights), guesses) > _MAX_TABLE_GB * 10**9:
            raise LimitError(
                f"Trying {guesses:,} guesses on {len(weights):,} words takes more than the limit "
                f"of {_MAX_TABLE_GB} GB",
                "give one more guess",
                "use shorter lists",
            )
        return variants.Game(self._letters, length, self.ids(weights), list(weights.values()))


vocabulary = lru_cache(2)(Vocabulary)
