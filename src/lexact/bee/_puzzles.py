"""A puzzle with its answers."""

import datetime
from dataclasses import dataclass

from lexact.bee._rules import Hive, Rules, parse_hive
from lexact.errors import HiveError
from lexact.words._case import lower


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


def checked(puzzle: Puzzle) -> Puzzle:
    """The puzzle in lower case and in order. Raises HiveError if an answer does not fit."""
    if len(puzzle.center) != 1:
        raise HiveError(f"The center is one letter, not {puzzle.center[:40]!r}.")
    hive = parse_hive(puzzle.center + puzzle.outer)
    rules = Rules(min_length=puzzle.min_length)
    answers = sorted(set(map(lower, puzzle.answers)))
    if not answers:
        raise HiveError(f"The puzzle {hive} has no answers. List them after its letters.")
    for word in answers:
        if reason := rules.objection(word, hive):
            raise HiveError(
                f"{word[:40]!r} cannot be an answer of {hive} ({reason}). Mend one of them."
            )
    return Puzzle(lower(puzzle.center), hive.outer, tuple(answers), puzzle.date, puzzle.min_length)
