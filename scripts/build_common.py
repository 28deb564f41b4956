"""Rebuild the Wordle words that most players know, src/lexact/data/wordle/common.txt.

python scripts/build_common.py

They are the answers of `original`, and the words that are both in a dictionary and in use
and are not vulgar.
"""

from pathlib import Path

from lexact._io.files import write_atomic
from lexact.words._builtin import (
    data_text,
    slurs,
    vulgar,
    wordle_answers,
    wordle_guesses,
    wordle_sizes,
)

FILE = Path(__file__).parents[1] / "src" / "lexact" / "data" / "wordle" / "common.txt"

LARGEST_SIZE = 50
"""SCOWL's size for a medium dictionary. Frequency alone would let in names and slang."""

LEAST_ZIPF = 25
"""In tenths: once in three million words. The dictionary alone would let in serer and shirr."""


def choose() -> list[str]:
    zipfs = map(int, data_text("wordle/nyt-2022-zipf.txt").split())
    facts = zip(wordle_guesses("nyt-2022"), wordle_sizes(), zipfs, strict=True)
    familiar = {word for word, size, zipf in facts if size <= LARGEST_SIZE and zipf >= LEAST_ZIPF}
    return sorted((familiar - vulgar()).union(wordle_answers("original")) - slurs())


if __name__ == "__main__":
    write_atomic(FILE, "\n".join(choose()) + "\n")
