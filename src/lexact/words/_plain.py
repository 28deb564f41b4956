"""A word list from words that a program holds. Unlike a reader, it leaves nothing out."""

import unicodedata
from collections.abc import Iterable

from lexact.errors import LimitError, WordListError
from lexact.words._case import lower
from lexact.words._list import A_TO_Z, MAX_LETTERS, MAX_WORDS, WordList


def word_list(given: Iterable[str]) -> WordList:
    words = sorted({lower(word.strip()) for word in given} - {""})
    if not words:
        raise WordListError("The list holds no words", "give at least one")
    if len(words) > MAX_WORDS:
        raise LimitError(f"The list holds more than the limit of {MAX_WORDS:,} words.")
    letters = sorted(set(A_TO_Z).union(*words))
    for letter in letters:
        if unicodedata.category(letter)[0] not in "LM":
            word = next(word for word in words if letter in word)
            raise WordListError(f"{word[:40]!r} is not a word: {letter!r} is not a letter.")
    if len(letters) > MAX_LETTERS:
        raise LimitError(
            f"The list uses {len(letters)} letters with a to z, and the limit is {MAX_LETTERS}."
        )
    return WordList("custom", "\n".join(words), "".join(letters))
