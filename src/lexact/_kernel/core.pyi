"""What the Wordle kernels share."""

from enum import Enum

class Mode(Enum):
    easy = 0
    hard = 1
    strict = 2

def count_groups(guess: bytes, words: bytes, /) -> tuple[int, int]:
    """How many groups the guess splits the words into, and the size of the largest."""

def vector_variants() -> list[str]: ...
def table_bytes(length: int, answers: int, guesses: int) -> int: ...
