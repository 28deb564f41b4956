"""The one shape of every refusal."""

from dataclasses import dataclass

from lexact.errors import LexactError, StoreError, _renamed
from lexact.wordle import Correction

_LABELS = {
    "about": "About",
    "after": "As the guess after",
    "alphabet": "Alphabet",
    "answer": "The answer",
    "date_order": "Order of dates",
    "fixed": "Opener",
    "fold_accents": "Drop rare accents",
    "keep_names": "Keep capitalized words",
    "layout": "An entry is",
    "lists": "Word list",
    "lowest": "Lowest first",
    "max_guesses": "Cap",
    "mode": "Mode",
    "objective": "Goal",
    "official": "The NYT's hints page",
    "only": "Only these letters",
    "opener": "Opener",
    "pair": "Find the best pair",
    "pattern": "Find or compare openers",
    "rules": "Rules",
    "size": "Hive size",
    "within": "Goal",
    "with_letters": "With letters",
    "without_letters": "Without letters",
}
"""The page's control for each of the library's arguments that has one."""

_CHOICES = {
    "lists": {"nyt": "Today's game", "nyt-2022": "The 2022 list", "original": "The first list"},
    "layout": {"lines": "Each line", "words": "Each word", "first": "First word of a line"},
    "date_order": {f"{part}-first": f"{part.title()} first" for part in ("day", "month", "year")},
}
"""The choices that a control does not show by their own names."""


@dataclass(frozen=True)
class Problem:
    """`error` is the message in the page's words, `kind` the class of the library's error, and
    `arguments` the library's names for what it is about.

    For clues that cannot be right, `conflict` holds the indices of those at odds, and
    `corrections` the recolourings that would mend them, likeliest first. In a game of several
    boards, `board` is the one that they are on, from 0.
    """

    error: str
    kind: str = "RequestError"
    status: int = 422
    conflict: tuple[int, ...] = ()
    corrections: tuple[Correction, ...] = ()
    arguments: tuple[str, ...] = ()
    board: int | None = None


class RefusedError(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.error)
        self.problem = problem


def worded(message: LexactError | str) -> str:
    """An error or a notice from the library, as the page says it."""
    return _renamed(message, _control) if isinstance(message, str) else message._worded(_control)


def _control(argument: str, value: str | None) -> str | None:
    if argument not in _LABELS:
        return None
    choice = f": {_CHOICES.get(argument, {}).get(value, value)}" if value else ""
    return f"“{_LABELS[argument]}{choice}”"


def problem_of(error: LexactError) -> Problem:
    elsewhere = " The command line can use more memory." * ("memory" in error.arguments)
    return Problem(
        worded(error) + elsewhere,
        type(error).__name__,
        409 if isinstance(error, StoreError) else 422,
        getattr(error, "conflict", ()),
        getattr(error, "corrections", ()),
        error.arguments,
        getattr(error, "board", None),
    )
