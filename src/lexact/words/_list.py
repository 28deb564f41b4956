"""A clean word list, and the limits on one."""

from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, compress, islice
from operator import lt, ne
from typing import Literal, TypeAlias

from lexact._io.files import blocks
from lexact.words._spelling import Spelling

A_TO_Z = "abcdefghijklmnopqrstuvwxyz"
VOWELS = "aeiou"
MAX_WORDS = 5_000_000
MAX_LETTERS = 64
WORD_COLUMNS = ("word", "words", "wordlist", "word list", "word_list", "headword")
"""Names that make a header even when they stand alone."""
WORD_NAMES = (
    *WORD_COLUMNS,
    *("answer", "answers", "solution", "guess", "guesses", "term", "lemma", "entry"),
)

Layout: TypeAlias = Literal["lines", "words", "first"]
LAYOUTS: tuple[Layout, ...] = ("lines", "words", "first")


@dataclass(frozen=True)
class WordList:
    """Distinct lower-case words in code-point order. `read_words` and `parse_words` make one.

    `text` is the words joined by newlines, with none at the end. `alphabet` is sorted and holds
    every letter that they use. `notice` says in one line what the reader left out, if anything.
    `weights`, if any, are in the order of the words, and some may be zero. `spelling` turns a
    typed word into the list's form of it.
    """

    name: str
    text: str = field(repr=False)
    alphabet: str = A_TO_Z
    notice: str | None = None
    weights: tuple[int, ...] | None = field(default=None, repr=False)
    spelling: Spelling = field(default=Spelling(), repr=False, compare=False)

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(self.text.split())

    def __len__(self) -> int:
        return self.text.count("\n") + 1 if self.text else 0

    def __contains__(self, word: str) -> bool:
        """A binary search of the text, so that one look-up does not build every word."""
        word = word if word.islower() else self.spelling(word)
        place = bisect_left(range(len(self.text)), word, key=self._word_at)
        return bool(self.text) and self._word_at(place) == word

    def _word_at(self, place: int) -> str:
        end = self.text.find("\n", place)
        return self.text[self.text.rfind("\n", 0, place) + 1 : None if end < 0 else end]


def in_order(text: str) -> str:
    """The distinct non-empty lines, sorted. Checking a sorted list is much faster than sorting."""
    text, last = text.strip("\n"), ""
    for block in blocks(text):
        lines = block.split("\n")
        if last >= lines[0] or not all(map(lt, lines, islice(lines, 1, None))):
            lines = sorted(chain.from_iterable(filter(None, b.split("\n")) for b in blocks(text)))
            return "\n".join(compress(lines, map(ne, lines, chain([""], lines))))
        last = lines[-1]
    return text
