"""A puzzle with its answers."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, replace

from lexact.bee._game.rules import Hive, Rules, parse_center, parse_hive, spelled
from lexact.errors import HiveError
from lexact.words._list import WordList


@dataclass(frozen=True)
class Puzzle:
    """`answers` holds every word of `min_length` letters or more that the puzzle accepts."""

    center: str
    outer: str
    answers: tuple[str, ...]
    date: datetime.date | None = None
    min_length: int = 4

    @property
    def hive(self) -> Hive:
        return Hive("".join(sorted(self.center + self.outer)), self.center)


def checked(puzzle: Puzzle, words: WordList | None = None) -> Puzzle:
    """The puzzle in order, spelled like the list. Raises HiveError if an answer does not fit."""
    center = parse_center(puzzle.center, words)
    hive = parse_hive(center + puzzle.outer, words=words)
    rules = Rules(min_length=puzzle.min_length)
    answers = sorted(set(spelled(" ".join(puzzle.answers), words).split()))
    if not answers:
        raise HiveError(f"The puzzle {hive} has no answers. List them after its letters.")
    for word in answers:
        if reason := rules.objection(word, hive):
            raise HiveError(
                f"{word[:40]!r} cannot be an answer of {hive} ({reason}). Mend one of them."
            )
    return Puzzle(center, hive.outer, tuple(answers), puzzle.date, puzzle.min_length)


def merged(puzzles: Iterable[Puzzle]) -> tuple[Puzzle, ...]:
    """Entries with one date and hive are parts of one puzzle."""
    parts: dict[Puzzle, set[str]] = {}
    for puzzle in puzzles:
        parts.setdefault(replace(puzzle, answers=()), set()).update(puzzle.answers)
    return tuple(replace(day, answers=tuple(sorted(answers))) for day, answers in parts.items())
