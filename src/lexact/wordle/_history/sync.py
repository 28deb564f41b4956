"""Fetching past answers from the NYT's service, which is unofficial and also serves spoilers."""

import time
from dataclasses import replace
from datetime import date, timedelta

from lexact._calls.arguments import Cancel, Progress
from lexact.errors import NetworkError, OptionError, prefixed
from lexact.wordle._game.weights import FIRST_DAY
from lexact.wordle._history.store import (
    NYT_URL,
    HistoryChange,
    add_days,
    history_of,
    load_history,
)

_MISSES_IN_A_ROW = 5  # after which the address is taken to be wrong
_MISSES_IN_A_GAP = 100  # the same before a stored day, or once the service has answered
_SAVE_EVERY_SECONDS = 1


def sync_history(
    url: str = NYT_URL,
    *,
    start: date | None = None,
    end: date | None = None,
    pause: float = 0.25,
    timeout: float = 10,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> HistoryChange:
    """Store the days from `start` to `end` that are missing, but never today or a later one.

    Each is asked for as `url/YYYY-MM-DD.json`, one at a time and `pause` seconds apart. Whatever
    was fetched is kept if the rest fails or is cancelled.
    """
    from lexact.wordle._history.service import Service

    if not (0 <= pause <= 3600 and 0 < timeout <= 3600):
        raise OptionError("`pause` and `timeout` must be from 0 to 3,600 seconds.")
    service, history = Service(url, pause, timeout, cancel), load_history()
    first = max(start or FIRST_DAY, FIRST_DAY)
    last = min(end or date.max, date.today() - timedelta(1))
    days = {first + timedelta(offset) for offset in range((last - first).days + 1)}
    wanted = sorted(days - {day.date for day in history.between(start, end).answers})
    latest = max((day.date for day in history.answers), default=date.min)
    patience = _MISSES_IN_A_ROW if history.days else min(_MISSES_IN_A_ROW, len(wanted))
    fetched: dict[date, str] = {}
    missing: list[date] = []
    misses, saved, stored = 0, time.monotonic(), HistoryChange(history.days)

    def save() -> HistoryChange:
        """All the saves of one sync are one change."""
        step = add_days(history_of(fetched), "sync", stored.change)
        return replace(step, change=step.change or stored.change)

    try:
        for done, day in enumerate(wanted):
            if progress:
                progress(done, len(wanted))
            service.wait(pause if done else 0)
            if word := service.answer_on(day):
                fetched[day], misses = word, 0
            else:
                missing.append(day)
                misses += 1
            in_gap = fetched or missing[-misses] < latest
            if misses >= (_MISSES_IN_A_GAP if in_gap else patience):
                cause = f"{url} has no answer for {missing[-misses]} to {day}"
                raise NetworkError(cause, "check `url`", "set `start` to a later day")
            if fetched and time.monotonic() > saved + _SAVE_EVERY_SECONDS:
                stored, saved = save(), time.monotonic()
    except NetworkError as error:
        kept = f"Stopped (days fetched and kept: {len(fetched):,})"
        raise prefixed(kept, error) if fetched else error from None
    finally:
        service.close()
        if fetched:
            stored = save()
    return replace(stored, added=len(fetched), missing=tuple(missing))
