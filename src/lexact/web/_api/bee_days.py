"""Past days of the Spelling Bee: learning one from its answers, and listing those to replay."""

import datetime
from dataclasses import dataclass, replace
from typing import Annotated

from lexact import bee
from lexact._io.dates import parse_date
from lexact.bee import Learned
from lexact.errors import HiveError, OptionError
from lexact.web._api.bee import Day, HiveLetters, Official
from lexact.web._api.route import About, route


@dataclass(frozen=True)
class Learn:
    answers: Annotated[str, About("All of one day's answers, in any form that `bee learn` reads.")]
    date: Annotated[Day, About("Serves if the answers come without one.")]
    letters: HiveLetters | None = None
    official: Annotated[Official, About("If given, they must count as many answers.")] = None


@dataclass(frozen=True)
class Nothing:
    pass


@dataclass(frozen=True)
class PastDay:
    """`letters` has the center first."""

    date: datetime.date
    letters: str


@dataclass(frozen=True)
class Lesson:
    """`new` says that the store changed, so that `bee/undo` would take this day back."""

    day: PastDay
    new: bool
    learned: Learned


@dataclass(frozen=True)
class PastDays:
    days: tuple[PastDay, ...]


@route("bee/learn", searches=lambda question: True)
def learn(question: Learn) -> Lesson:
    """Learn one day from its official answers."""
    puzzle, *more = bee.parse_puzzles(question.answers, name="The paste", hive=question.letters)
    if more:
        raise OptionError(f"The paste holds {len(more) + 1:,} puzzles. Paste one day's answers.")
    if question.official is not None:
        counted = bee.parse_official(question.official, hive=puzzle.hive).words
        if counted != len(puzzle.answers):
            cause = (
                f"The hints count {counted:,} answers, and the paste has {len(puzzle.answers):,}"
            )
            raise HiveError(cause, "paste the day's whole list")
    date = puzzle.date or parse_date(question.date)
    learned = bee.learn([replace(puzzle, date=date)])
    return Lesson(PastDay(date, puzzle.center + puzzle.outer), bool(learned.added), learned)


@route("bee/undo", searches=lambda question: True)
def undo(question: Nothing) -> Learned:
    """Take back the last change to what is learned."""
    return bee.undo_learned()


@route("bee/days")
def days(question: Nothing) -> PastDays:
    """The learned days, newest first."""
    puzzles = reversed(bee.learned_puzzles())
    return PastDays(tuple(PastDay(p.date, p.center + p.outer) for p in puzzles if p.date))
