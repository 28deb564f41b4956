"""A clean word list, and the limits on one."""

from dataclasses import dataclass, field
from functools import cached_property

from lexact.errors import LimitError

A_TO_Z = "abcdefghijklmnopqrstuvwxyz"
VOWELS = "aeiou"
MAX_WORDS = 5_000_000
MAX_LETTERS = 64


@dataclass(frozen=True)
class WordList:
    """Distinct lower-case words in code-point order. `read_words` and `parse_words` make one.

    `text` is the words joined by newlines, with none at the end. `alphabet` is sorted and holds
    every letter that they use. `notice` says in one line what the reader left out, if anything.
    `weights`, if any, are positive and in the order of the words.
    """

    name: str
    text: str = field(repr=False)
    alphabet: str = A_TO_Z
    notice: str | None = None
    weights: tuple[int, ...] | None = field(default=None, repr=False)

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(self.text.split())

    def __len__(self) -> int:
        return self.text.count("\n") + 1 if self.text else 0

    def __contains__(self, word: str) -> bool:
        """A binary search of the text, so that one look-up does not build every word."""
        low, high = 0, len(self.text)
        while low < high:
            start = self.text.rfind("\n", 0, (low + high) // 2) + 1
            end = self.text.find("\n", start)
            end = len(self.text) if end < 0 else end
            found = self.text[start:end]
            if found == word:
                return True
            low, high = (end + 1, high) if found < word else (low, start)
        return False


def check_count(count: int, name: str) -> None:
    if count > MAX_WORDS:
        raise LimitError(f"{name} holds more than the limit of {MAX_WORDS:,} words.")
