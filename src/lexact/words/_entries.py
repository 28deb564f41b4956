"""What every reader of a word list's format returns, and the names that columns go by."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

DELIMITERS = "\t;,|"
WORD_COLUMNS = ("word", "words", "wordlist", "word list", "word_list", "headword")
"""Names that make a header even when they stand alone."""
WORD_NAMES = (
    *WORD_COLUMNS,
    *("answer", "answers", "solution", "guess", "guesses", "term", "lemma", "entry"),
)
WEIGHT_NAMES = ("weight", "probability", "count", "frequency", "freq", "occurrences", "score")
OTHER_NAMES = (
    *("definition", "meaning", "translation", "hint", "clue", "category", "type", "notes", "pos"),
    *("rank", "rang", "rango", "id", "index", "position", "no", "#", "length", "date", "year"),
)


@dataclass(frozen=True)
class Entries:
    """`text` holds one entry a line, as it was written. `left_out` is for the notice.

    If weights are wanted, `cells` holds what stands beside each entry, and `columns` its names.
    Where `semicolons` part the cells, a comma may well be a decimal point. `doubtful` is a first
    entry that might be a header.
    """

    text: str
    left_out: tuple[str, ...] = ()
    cells: Sequence[Sequence[str]] = ()
    columns: tuple[str, ...] = ()
    semicolons: bool = False
    doubtful: str = ""


def find_column(names: Iterable[str], wanted: Iterable[str]) -> int | None:
    """The place of the first wanted name. A unit, as in `Count (per million)`, plays no part."""
    bare = [re.sub(r" *[(\[].*", "", name.lower()) for name in names]
    return next((bare.index(name) for name in wanted if name in bare), None)
