"""Words as they are typed. This needs no reader of files, which is slow to import."""

import re
from collections.abc import Iterable

from lexact.bee._game.rules import spelled
from lexact.words._list import WordList

_TRIMMED = "\"'“”‘’«»`*_.:!?•·✓✔-–—()[]{}#0123456789\u200b"


def split_words(text: str, letters: str = "") -> list[str]:
    """Without quotes, bullets and numbers, unless those are among the `letters`."""
    trimmed = _TRIMMED.translate(dict.fromkeys(map(ord, letters)))
    entries = (entry.strip(trimmed) for entry in re.split(r"[\s,;|]+", text))
    return [entry for entry in entries if any(c.isalpha() or c in letters for c in entry)]


def typed_words(entries: Iterable[str], words: WordList | None) -> list[str]:
    """An argument's words as the list spells them. One text may hold several."""
    if isinstance(entries, str):
        entries = split_words(entries, "" if words is None else words.alphabet)
    return [word for entry in entries if (word := spelled(entry, words))]
