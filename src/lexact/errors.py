"""One error class for each way input can be wrong.

Every message is one line that names the cause and the fix.
"""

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


class LexactError(Exception):
    """Base of every error that Lexact raises on purpose."""


class FileError(LexactError):
    """A file cannot be read or written, or does not hold what it should."""


class WordListError(LexactError):
    """A word list is unknown, ambiguous or has no usable word."""


class ClueError(LexactError):
    """A Wordle guess, clue or share text is malformed, impossible or illegal."""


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
