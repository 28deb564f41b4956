from collections.abc import Callable, Sequence
from typing import TypeAlias, TypedDict

from .exact import Solver

Lemma: TypeAlias = tuple[int, int, int, bool, int]
"""Parent, guess, feedback, whether it has only heavy words, and bound: see writer.hpp."""

class Checked(TypedDict):
    claim: str
    opener: str
    cost: int
    bound: int
    cap: int
    penalty: int
    free_turns: int
    words: dict[str, int]
    clues: list[str]
    answers: int
    weight: int
    guesses: int

def prove(
    solver: Solver,
    candidates: Sequence[int],
    weights: Sequence[int],
    opener: int,
    any_opener: bool,
    goal: int,
    stop: Callable[[int], bool],
    /,
) -> tuple[int, int, list[Lemma]] | None:
    """The bound, the weight up to which a word is light, and the lemmas; or None if stopped."""

def check(
    read: Callable[[], bytes], threads: int, progress: Callable[[int, int], object], /
) -> Checked | tuple[int, str]:
    """What the certificate proves, or else the line at fault and the reason."""
