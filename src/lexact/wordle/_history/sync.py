"""Fetching past answers from the NYT's service, which is unofficial and also serves spoilers."""

import json
import time
from datetime import date, timedelta
from http import HTTPStatus
from http.client import HTTPException
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from lexact import __version__
from lexact._arguments import Cancel, Progress
from lexact._files import reason
from lexact.errors import CancelledError, NetworkError, OptionError
from lexact.wordle._history.store import (
    FIRST_DAY,
    NYT_URL,
    HistoryChange,
    history_of,
    import_history,
    is_daily_word,
    load_history,
)

_TRIES = 3
_LONGEST_WAIT = 60
_MAX_REPLY = 65_536
_MAX_MISSES_IN_A_ROW = 5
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
    _check(url, pause, timeout)
    stored = load_history().between(start, end)
    first = max(start or FIRST_DAY, FIRST_DAY)
    last = min(end or date.max, date.today() - timedelta(1))
    days = {first + timedelta(offset) for offset in range((last - first).days + 1)}
    wanted = sorted(days - {day.date for day in stored.answers})
    fetched: dict[date, str] = {}
    missing: list[date] = []
    misses, saved = 0, time.monotonic()
    try:
        for done, day in enumerate(wanted):
            if progress:
                progress(done, len(wanted))
            _wait(pause if done else 0, cancel)
            if word := _fetch(url, day, pause, timeout, cancel):
                fetched[day], misses = word, 0
            else:
                missing.append(day)
                misses += 1
            if misses == min(_MAX_MISSES_IN_A_ROW, len(wanted)):
                raise NetworkError(f"{url} has no answer for {day}", "check `url`", "set `start`")
            if fetched and time.monotonic() > saved + _SAVE_EVERY_SECONDS:
                import_history(history_of(fetched))
                saved = time.monotonic()
    except NetworkError as error:
        kept = f" Days fetched and kept: {len(fetched):,}." if fetched else ""
        raise NetworkError(f"{error}{kept}") from None
    finally:
        if fetched:
            import_history(history_of(fetched))
    return HistoryChange(load_history().days, added=len(fetched), missing=tuple(missing))


def _check(url: str, pause: float, timeout: float) -> None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not url.isascii() or not url.isprintable() or " " in url:
        raise OptionError(f"{url!r} is not a web address: give one that starts with https://.")
    if not (0 <= pause <= 3600 and 0 < timeout <= 3600):
        raise OptionError("The pause and the time-out must be from 0 to 3,600 seconds.")


def _wait(seconds: float, cancel: Cancel | None) -> None:
    deadline = time.monotonic() + seconds
    while not (cancel and cancel()):
        if (left := deadline - time.monotonic()) <= 0:
            return
        time.sleep(min(left, 0.1))
    raise CancelledError("The sync was cancelled. The days fetched so far were kept.")


def _fetch(url: str, day: date, pause: float, timeout: float, cancel: Cancel | None) -> str | None:
    """The day's answer, or None if the service has none."""
    address = f"{url.rstrip('/')}/{day}.json"
    for tried in range(1, _TRIES + 1):
        wait = pause * 4**tried
        try:
            return _solution(_get(address, timeout), address, day)
        except HTTPError as error:
            error.close()
            if error.code == HTTPStatus.NOT_FOUND:
                return None
            failure = f"it answered with status {error.code}"
            if error.code < 500 and error.code not in (408, 429):
                break
            asked = error.headers.get("Retry-After", "").strip()
            if asked.isdecimal():
                if float(asked) > _LONGEST_WAIT:
                    break
                wait = max(wait, float(asked))
        except (OSError, HTTPException, ValueError) as error:
            cause = error.reason if isinstance(error, URLError) else error
            failure = reason(cause) if isinstance(cause, Exception) else str(cause)
        if tried < _TRIES:
            _wait(min(wait, _LONGEST_WAIT), cancel)
    raise NetworkError(f"Cannot fetch {address}: {failure}. Run sync again later to go on.")


def _get(address: str, timeout: float) -> bytes:
    """The socket's time-out covers only one read, so a reply that trickles needs a deadline."""
    deadline = time.monotonic() + timeout
    request = Request(address, headers={"User-Agent": f"lexact/{__version__}"})
    body = b""
    with urlopen(request, timeout=timeout) as reply:
        while len(body) <= _MAX_REPLY and (chunk := reply.read1(_MAX_REPLY)):
            body += chunk
            if time.monotonic() > deadline:
                raise TimeoutError("timed out")
        if reply.length and len(body) <= _MAX_REPLY:
            raise ConnectionError("the reply was cut off")
    return body


def _solution(body: bytes, address: str, day: date) -> str:
    try:
        reply = json.loads(body)
        word: str = reply["solution"].lower()
        if reply["print_date"] == day.isoformat() and is_daily_word(word):
            return word
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        pass
    raise NetworkError(f"{address} did not give the answer for {day}", "check `url`")
