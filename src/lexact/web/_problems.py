"""The one shape of every refusal."""

from dataclasses import dataclass

from lexact.errors import LexactError, StoreError
from lexact.wordle import Correction


@dataclass(frozen=True)
class Problem:
    """`error` is the command line's message, and `kind` the class of the library's error.

    For clues that cannot be right, `conflict` holds the indices of those at odds, and
    `corrections` the recolourings that would mend them, likeliest first.
    """

    error: str
    kind: str = "RequestError"
    status: int = 422
    conflict: tuple[int, ...] = ()
    corrections: tuple[Correction, ...] = ()


class RefusedError(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.error)
        self.problem = problem


def problem_of(error: LexactError) -> Problem:
    return Problem(
        str(error),
        type(error).__name__,
        409 if isinstance(error, StoreError) else 422,
        getattr(error, "conflict", ()),
        getattr(error, "corrections", ()),
    )
