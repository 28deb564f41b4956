"""Past answers: the stored history, and what it does to the weights."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from typing import Any

from lexact._io.store import Change, Store
from lexact._results.serial import HIDDEN
from lexact.errors import FileError, LimitError, OptionError
from lexact.wordle._game.lists import MAX_WEIGHT, USUAL_LENGTH, Lists, load_lists
from lexact.wordle._game.weights import FIRST_DAY, nyt_weights_on

REPEAT_ODDS = 20
"""On a list other than `nyt`, a word is this many times as likely until it has been the answer."""

NYT_URL = "https://www.nytimes.com/svc/wordle/v2"

MAX_DAYS = 20_000
_DAYS_NAMED = 5
_FEW_DAYS = 7
"""So few missing days make no difference to advice."""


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
class Replaced:
    date: date
    old: str
    new: str


@dataclass(frozen=True)
class HistoryChange:
    """`days` are stored now. `replaced` holds the `changed` days, and `missing` those that a sync
    asked for in vain. `notice` names the days that look wrong. `change` has the `name` and `id` of
    what was done, or undone, and is None if the history stayed the same."""

    days: int
    added: int = 0
    changed: int = 0
    removed: int = 0
    missing: tuple[date, ...] = ()
    replaced: tuple[Replaced, ...] = field(default=(), compare=False)
    notice: str | None = field(default=None, compare=False)
    change: Change | None = field(default=None, compare=False)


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


STORE = Store("wordle-history", version=1, check=_unpack)


def load_history() -> History:
    """The stored history, which is empty until some days are imported or synced."""
    return history_of(_unpack(STORE.read()))


def import_history(history: History) -> HistoryChange:
    """Add days to the stored history. A day that is stored already takes the new answer."""
    return add_days(history, "import")


def add_days(history: History, how: str, after: Change | None = None) -> HistoryChange:
    """`how` names the change. With `after`, it goes on from that one, and `history` holds both."""
    for day in history.answers:
        if not is_daily_word(day.answer) or day.date < FIRST_DAY:
            raise FileError(
                f"{day.answer} on {day.date} is not a Wordle answer: those have five letters, a to "
                f"z, and start on {FIRST_DAY}. Mend that row; nothing was imported."
            )
    with STORE.edit(f"the {how} of {_days(history.days)}", after=after) as data:
        old = _unpack(data)
        new = old | {day.date: day.answer for day in history.answers}
        if len(new) > max(MAX_DAYS, len(old)):
            cause = f"The history would hold {len(new):,} days, and the limit is {MAX_DAYS:,}"
            raise LimitError(cause, "check the dates", "clear it first")
        if new != old:
            data["answers"] = {day.isoformat(): word for day, word in new.items()}
    done = _difference(old, new, data.change)
    return replace(done, notice=_doubts(history, done.replaced))


def add_played_day(day: date, answer: str, mistaken: date | None) -> None:
    """A known day keeps its answer. A day that the same game was `mistaken` for loses it."""
    if not FIRST_DAY <= day <= date.today() + timedelta(1):
        return
    with STORE.edit(f"the saving of the answer of {day}") as data:
        answers = data.setdefault("answers", {})
        if mistaken and answers.get(mistaken.isoformat()) == answer:
            del answers[mistaken.isoformat()]
        answers.setdefault(day.isoformat(), answer)


def clear_history() -> HistoryChange:
    """Forget every day. `undo_history` brings them back."""
    if not STORE.read():
        return HistoryChange(0)
    with STORE.edit() as data:
        old = _unpack(data)
        data.name = f"the clearing of {_days(len(old))}"
        data.clear()
    return _difference(old, {}, data.change)


def undo_history(change_id: str | None = None) -> HistoryChange:
    """Take back the last import, sync or clearing, once. With `change_id`, only that change."""
    old = _unpack(STORE.read())
    change = STORE.undo(change_id)
    return _difference(old, _unpack(STORE.read()), change)


def _difference(old: dict[date, str], new: dict[date, str], change: Change | None) -> HistoryChange:
    both = sorted(old.keys() & new.keys())
    replaced = tuple(Replaced(day, old[day], new[day]) for day in both if old[day] != new[day])
    added, removed = len(new) - len(both), len(old) - len(both)
    return HistoryChange(len(new), added, len(replaced), removed, replaced=replaced, change=change)


def _doubts(history: History, replaced: Sequence[Replaced]) -> str | None:
    """Such days are stored all the same: the NYT may add words, and sets its answers ahead."""
    latest = (datetime.now(UTC) + timedelta(hours=14)).date()  # in the first time zone
    allowed, days = load_lists("nyt-2022").allows, history.answers
    doubts = {
        "Changed": [f"{day.date} from {day.old} to {day.new}" for day in replaced],
        "Not an allowed word": [f"{d.answer} on {d.date}" for d in days if not allowed(d.answer)],
        "In the future": [str(day.date) for day in days if day.date > latest],
    }
    return " ".join(f"{what}: {_some(found)}." for what, found in doubts.items() if found) or None


def _some(items: Sequence[str]) -> str:
    more = len(items) - _DAYS_NAMED
    return ", ".join(items[:_DAYS_NAMED]) + f" and {more:,} more" * (more > 0)


def _days(count: int) -> str:
    return f"{count:,} day{'s' * (count != 1)}"


def history_notice(history: History | None, day: date | None) -> str | None:
    """What a history lacks for the puzzle of `day`, or today, if that is more than a few days."""
    if history is None:
        return None
    day = day or date.today()
    known = [past.date for past in history.answers if past.date < day]
    missing = (day - FIRST_DAY).days - len(known)
    if missing <= _FEW_DAYS:
        return None
    if not known:
        return "Past answers are missing."
    if (day - known[-1]).days > missing - _FEW_DAYS:
        return f"Past answers end on {known[-1]}."
    return f"Past answers are missing for {_days(missing)}."


def lists_on(lists: Lists, history: History | None, day: date | None) -> tuple[Lists, int]:
    """The lists as a player would weigh them on `day`, or today, and the number of earlier days
    that the history holds. That day's own answer must never count."""
    day = day or date.today()
    past = [(d.date, d.answer) for d in history.answers if d.date < day] if history else []
    used = {word for _, word in past}
    if used.isdisjoint(lists.answers):
        return lists, len(past)
    if lists.name == "nyt" and lists.built_in:
        return replace(lists, weights=nyt_weights_on(past, day)), len(past)
    weights = lists.weights or (1,) * len(lists.answers)
    scale = min(REPEAT_ODDS, MAX_WEIGHT // max(weights))
    lowered = [
        max(1, weight * scale // REPEAT_ODDS) if answer in used else weight * scale
        for answer, weight in zip(lists.answers, weights, strict=True)
    ]
    return replace(lists, weights=tuple(lowered)), len(past)
