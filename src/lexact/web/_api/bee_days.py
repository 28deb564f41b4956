"""Past days of the Spelling Bee: learning one from its answers, and listing those to replay."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from lexact import bee
from lexact._io.dates import parse_date
from lexact._io.store import Change
from lexact.bee import Puzzle
from lexact.errors import HiveError, OptionError
from lexact.web._api.bee import Day, HiveLetters, Official, Words
from lexact.web._api.route import About, route
from lexact.web._api.stored import Stored, stored

_WORDS_NAMED = 8


@dataclass(frozen=True)
class Learn:
    answers: Annotated[str, About("All of one day's answers, in any form that `bee learn` reads.")]
    date: Annotated[Day, About("Serves if the answers come without one.")]
    letters: HiveLetters | None = None
    official: Annotated[Official, About("If given, they must count as many answers.")] = None
    found: Annotated[Words, About("The player's own words of that day.")] = ()
    sure: Annotated[bool, About("Learn them even if they look incomplete.")] = False


@dataclass(frozen=True)
class Forget:
    date: Day
    letters: HiveLetters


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
    """With a `doubt` that the answers are complete, nothing was learned. `change` is None if the
    day was known already."""

    day: PastDay
    news: str = ""
    change: Change | None = None
    doubt: str | None = None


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
    day = PastDay(puzzle.date or parse_date(question.date), puzzle.center + puzzle.outer)
    others = [p for p in bee.learned_puzzles() if p.date == day.date and p.hive != puzzle.hive]
    if others:
        cause = f"The puzzle of {day.date} was {others[0].center}{others[0].outer}"
        raise OptionError(cause, "give this one's own date", "remove that day first")
    if not (question.sure or question.official) and (doubt := _doubt(puzzle, question.found)):
        return Lesson(day, doubt=doubt)
    learned = bee.learn([replace(puzzle, date=day.date)])
    if not learned.added:
        return Lesson(day, f"The puzzle of {day.date} was learned already.")
    changes = {"Now offered": learned.gained, "No longer offered": learned.dropped}
    news = "".join(f" {what}: {_some(words)}." for what, words in changes.items() if words)
    return Lesson(day, f"Learned {day.date}.{news}", learned.change)


def _doubt(puzzle: Puzzle, found: Sequence[str]) -> str | None:
    """Every word that is left out will count as refused by the editor."""
    if lacking := sorted(set(found).difference(puzzle.answers)):
        return f"It lacks words that you found: {_some(lacking)}."
    likely = {answer.word for answer in bee.solve(puzzle.hive).words}
    if 2 * len(lacking := sorted(likely.difference(puzzle.answers))) > len(likely):
        return f"It lacks {len(lacking):,} of the {len(likely):,} likely words: {_some(lacking)}."
    return None


def _some(words: Sequence[str]) -> str:
    more = len(words) - _WORDS_NAMED
    return ", ".join(words[:_WORDS_NAMED]) + (f" and {more:,} more" if more > 0 else "")


@route("bee/forget", searches=lambda question: True)
def forget(question: Forget) -> Stored:
    """Remove one learned day."""
    bee.remove_learned(parse_date(question.date), question.letters)
    return stored("puzzles")


@route("bee/days")
def days(question: Nothing) -> PastDays:
    """The learned days, newest first."""
    puzzles = reversed(bee.learned_puzzles())
    return PastDays(tuple(PastDay(p.date, p.center + p.outer) for p in puzzles if p.date))
