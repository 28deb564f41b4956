"""One error class for each way input can be wrong.

Every message is one line that names the cause and the fix. It writes an argument as Python does,
between backticks: `top`, or `method="exact"`. Each front end puts its own name for it there.
"""

import re
from collections.abc import Callable
from typing import Any

__all__ = [
    "CancelledError",
    "ClueError",
    "FileError",
    "HiveError",
    "LexactError",
    "LimitError",
    "MissingExtraError",
    "NetworkError",
    "NoWordFitsError",
    "OptionError",
    "StoreError",
    "TreeError",
    "WordListError",
]


_ARGUMENT = r"""`([a-z_]+)(?:="?([^`"]*)"?)?`"""


class LexactError(Exception):
    """Base of every error that Lexact raises on purpose.

    Without `fixes`, the cause is the whole message. With them it reads "cause: fix, or fix."
    """

    def __init__(self, cause: object = "", *fixes: str) -> None:
        self._cause, self._fixes = str(cause), fixes
        super().__init__(self._worded(None))

    @property
    def arguments(self) -> tuple[str, ...]:
        """The names of the arguments that the message is about, or that would mend the error."""
        return tuple(dict.fromkeys(name for name, _ in re.findall(_ARGUMENT, str(self))))

    def _worded(self, rename: Callable[[str, str | None], str | None] | None) -> str:
        """The message for a front end, without the fixes that need an argument that it lacks."""
        cause, fixes = self._cause, self._fixes
        if rename:
            cause = _renamed(cause, rename)
            fixes = tuple(
                _renamed(fix, rename)
                for fix in fixes
                if all(rename(match[1], match[2]) for match in re.finditer(_ARGUMENT, fix))
            )
        if not self._fixes:
            return cause
        return f"{cause}: {', or '.join(fixes)}." if fixes else f"{cause}."


def prefixed(
    subject: str, error: LexactError, kind: type[LexactError] | None = None
) -> LexactError:
    """The same error, said of one thing among several, such as a board or a line."""
    named = (kind or type(error))(f"{subject}: {error._cause}", *error._fixes)
    vars(named).update(vars(error), _cause=named._cause)
    return named


def _renamed(text: str, rename: Callable[[str, str | None], str | None]) -> str:
    """`rename` takes an argument's name and any value, and gives None if it has no such thing."""
    return re.sub(_ARGUMENT, lambda match: rename(match[1], match[2]) or match[0], text)


class FileError(LexactError):
    """A file cannot be read or written, or does not hold what it should."""


class WordListError(LexactError):
    """A word list is unknown, ambiguous or has no usable word."""


class ClueError(LexactError):
    """A Wordle guess, clue or share text is malformed, impossible or illegal.

    `corrections` holds any `wordle.Correction` that would mend it.
    """

    corrections: tuple[Any, ...] = ()


class HiveError(LexactError):
    """Spelling Bee letters or hints are malformed."""


class TreeError(LexactError):
    """A file is not a strategy tree."""


class OptionError(LexactError):
    """An argument is out of range, or conflicts with another."""


class LimitError(LexactError):
    """Input is past a documented limit."""


class StoreError(LexactError):
    """Stored data is damaged or belongs to something else. It has been left untouched."""


class NetworkError(LexactError):
    """A service cannot be reached, or its reply makes no sense."""


class MissingExtraError(LexactError):
    """An optional dependency is not installed."""


class NoWordFitsError(LexactError):
    """The question is valid, and no word or hive fits it."""


class CancelledError(LexactError):
    """Long work was cancelled before it had anything to return."""
