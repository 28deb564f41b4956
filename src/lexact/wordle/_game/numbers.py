"""Words as the kernel takes them: each guess is its place in the sorted list of guesses."""

import os
from collections.abc import Collection, Iterable
from functools import lru_cache

from lexact._kernel import core
from lexact.errors import OptionError
from lexact.wordle._game.lists import Lists, encode


class Numbers(dict[str, int]):
    """The number of each guess. `words` leads back, and `letters` is the kernel's copy of them."""

    def __init__(self, words: tuple[str, ...], alphabet: str) -> None:
        super().__init__(zip(words, range(len(words)), strict=True))
        self.words, self.letters = words, encode(words, alphabet)
        self._sets: dict[frozenset[str], list[int]] = {}

    def of(self, words: Iterable[str]) -> list[int]:
        return list(map(self.__getitem__, words))

    def among(self, words: Collection[str]) -> list[int]:
        """Those of the words that are guesses. A frozenset's are kept, as it may be long."""
        if isinstance(words, frozenset) and words in self._sets:
            return self._sets[words]
        numbers = self.of(self.keys() & words)
        if isinstance(words, frozenset):
            self._sets[words] = numbers
        return numbers


_kept = lru_cache(2)(Numbers)


def numbers_for(lists: Lists) -> Numbers:
    """Every use of the kernel starts here, so this also checks the choice of its vector loops."""
    forced, known = os.environ.get("LEXACT_VECTOR"), core.vector_variants()
    if forced and forced not in known:
        raise OptionError(
            f"LEXACT_VECTOR is {forced!r}, and this CPU runs {', '.join(known)}: choose one of "
            "them, or unset it."
        )
    return _kept(lists.guesses, lists.alphabet)
