"""What the Wordle kernels share."""

from enum import Enum

class Mode(Enum):
    easy = 0
    hard = 1
    strict = 2

def vector_variants() -> list[str]: ...
def table_bytes(length: int, answers: int, guesses: int) -> int: ...
