"""Past answers: the stored history, and what it does to the weights."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Any

from lexact._io.store import Store
from lexact._results.serial import HIDDEN
from lexact.errors import FileError, OptionError
from lexact.wordle._game.lists import MAX_WEIGHT, USUAL_LENGTH, Lists
from lexact.wordle._game.weights import REPEAT_ODDS

FIRST_DAY = date(2021, 6, 19)
"""The day of puzzle 0."""

NYT_URL = "https://www.nytimes.com/svc/wordle/v2"


@dataclass(frozen=True)
class Day:
    date: date
    puzzle: int
    answer: str


@dataclass(frozen=True)
class History:
    """Dated answers, oldest first. `notice` says what their reader left out, if anything."""

    days: int
    answers: tuple[Day, ...] = field(repr=False)
    notice: str | None = field(default=None, metadata=HIDDEN)

    def between(self, start: date | None = None, end: date | None = None) -> "History":
        """Both ends are included."""
        start, end = start or date.min, end or date.max
        if start > end:
            raise OptionError(f"The first day, {start}, is after the last, {end}: swap them.")
        kept = tuple(day for day in self.answers if start <= day.date <= end)
        return History(len(kept), kept)

    def answer_on(self, date: date) -> str | None:
        return next((known.answer for known in self.answers if known.date == date), None)


@dataclass(frozen=True)
class HistoryChange:
    """`days` are stored now. `missing` holds the days that a sync asked for in vain."""

    days: int
    added: int = 0
    changed: int = 0
    removed: int = 0
    missing: tuple[date, ...] = ()


def history_of(answers: Mapping[date, str], notice: str | None = None) -> History:
    days = (Day(day, (day - FIRST_DAY).days, word) for day, word in sorted(answers.items()))
    return History(len(answers), tuple(days), notice)


def puzzle_date(number: int) -> date:
    if not 0 <= number < 1_000_000:
        raise OptionError(f"There is no puzzle {number}: they count from 0, on {FIRST_DAY}.")
    return FIRST_DAY + timedelta(number)


def is_daily_word(word: object) -> bool:
    """Any five letters will do, since the NYT may add words to its list."""
    return (
        isinstance(word, str)
        and len(word) == USUAL_LENGTH
        and word.isascii()
        and word.isalpha()
        and word.islower()
    )


def _unpack(data: dict[str, Any]) -> dict[date, str]:
    answers = data["answers"] if data else {}
    if not all(map(is_daily_word, answers.values())):
        raise ValueError("not a word")
    return {date.fromisoformat(day): word for day, word in answers.items()}


_STORE = Store("wordle-history", version=1, check=_unpack)


def load_history() -> History:
    """The stored history, which is empty until some days are imported or synced."""
    return history_of(_unpack(_STORE.read()))


def import_history(history: History) -> HistoryChange:
    """Add days to the stored history. A day that is stored already takes the new answer."""
    for day in history.answers:
        if not is_daily_word(day.answer) or day.date < FIRST_DAY:
            raise FileError(
                f"{day.answer} on {day.date} is not a Wordle answer: those have five letters, a to "
                f"z, and start on {FIRST_DAY}. Mend that row; nothing was imported."
            )
    new = {day.date.isoformat(): day.answer for day in history.answers}
    with _STORE.edit() as data:
        stored = data.setdefault("answers", {})
        added = len(new.keys() - stored.keys())
        changed = sum(stored.get(day, word) != word for day, word in new.items())
        stored.update(new)
    return HistoryChange(len(stored), added, changed)


def clear_history() -> HistoryChange:
    removed = load_history().days
    _STORE.clear()
    return HistoryChange(0, removed=removed)


def answers_before(history: History | None, day: date | None) -> list[str]:
    """What a player knows on `day`, or today. That day's own answer must never count."""
    day = day or date.today()
    return [known.answer for known in history.answers if known.date < day] if history else []


def weigh_down(lists: Lists, earlier: Iterable[str]) -> Lists:
    """The same lists, with each earlier answer REPEAT_ODDS times less likely."""
    used = set(earlier)
    if used.isdisjoint(lists.answers):
        return lists
    weights = lists.weights or (1,) * len(lists.answers)
    scale = min(REPEAT_ODDS, MAX_WEIGHT // max(weights))
    lowered = [
        max(1, weight * scale // REPEAT_ODDS) if answer in used else weight * scale
        for answer, weight in zip(lists.answers, weights, strict=True)
    ]
    return replace(lists, weights=tuple(lowered))
