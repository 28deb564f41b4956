"""Asking the NYT's service, or a copy of it, for one day's answer."""

import json
import os
import time
from contextlib import suppress
from datetime import date

import requests
from urllib3 import BaseHTTPResponse, Retry
from urllib3.exceptions import HTTPError, InvalidHeader, ProtocolError

from lexact import __version__
from lexact._calls.arguments import Cancel
from lexact.errors import CancelledError, NetworkError, OptionError
from lexact.wordle._history.store import is_daily_word

_PASSING = (408, 429, *range(500, 600))
_LONGEST_WAIT = 60
_MAX_REPLY = 65_536
_LATER = "run sync again later to go on"


class Service(requests.Session):
    def __init__(self, url: str, pause: float, timeout: float, cancel: Cancel | None) -> None:
        super().__init__()
        if not url.lower().startswith(("http://", "https://")) or " " in url:
            raise OptionError(f"{url!r} is not a web address", "give one that starts with https://")
        self._url, self._timeout, self._cancel = url.rstrip("/"), timeout, cancel
        self.headers["User-Agent"] = f"lexact/{__version__}"
        wait = self.wait

        class Patient(Retry):
            """Its waits can be cancelled, and a long one is named instead."""

            def sleep(self, response: BaseHTTPResponse | None = None) -> None:
                asked = 0.0
                with suppress(InvalidHeader):
                    asked = (response and self.get_retry_after(response)) or 0.0
                if response and asked > _LONGEST_WAIT:
                    header = response.headers["Retry-After"][:40]
                    span = f"for {header} seconds" if header.isdigit() else f"until {header}"
                    raise NetworkError(f"{url} asks to wait {span}", "run sync again then")
                wait(min(max(asked, pause * 4 ** len(self.history)), _LONGEST_WAIT))

        retry = Patient(total=2, other=0, status_forcelist=_PASSING, raise_on_status=False)
        for scheme in ("http://", "https://"):
            self.mount(scheme, requests.adapters.HTTPAdapter(max_retries=retry))

    def wait(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not (self._cancel and self._cancel()):
            if (left := deadline - time.monotonic()) <= 0:
                return
            time.sleep(min(left, 0.1))
        raise CancelledError("The sync was cancelled. The days fetched so far were kept.")

    def answer_on(self, day: date) -> str | None:
        """None if the service has none."""
        address = f"{self._url}/{day}.json"
        try:
            try:
                status, body = self._fetch(address)
            except ProtocolError:  # `Retry` ends with the headers, and this body was cut off
                status, body = self._fetch(address)
        except requests.exceptions.SSLError:
            cause = f"{address} has no certificate that can be trusted"
            raise NetworkError(cause, "check `url`", "name yours in SSL_CERT_FILE") from None
        except ValueError:
            raise OptionError(f"{self._url!r} is not a web address", "check `url`") from None
        except (OSError, HTTPError):
            cause = f"Cannot fetch {address}, as the connection failed or timed out"
            raise NetworkError(cause, "check `url` and your network", _LATER) from None
        if status in (404, 410):
            return None
        if status != 200:
            fixes = [_LATER, "set `start` past that day"]
            fixes = fixes if status in _PASSING else ["check `url`", "import a file of answers"]
            raise NetworkError(f"{address} answered with status {status}", *fixes)
        with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
            reply = json.loads(body)
            word: str = reply["solution"].lower()
            if reply["print_date"] == day.isoformat() and is_daily_word(word):
                return word
        raise NetworkError(f"{address} did not give the answer for {day}", "check `url`")

    def _fetch(self, address: str) -> tuple[int, bytes]:
        """The time-out covers only one read, so a reply that trickles needs a deadline."""
        trusted = os.environ.get("SSL_CERT_FILE") or True
        with self.get(address, timeout=self._timeout, stream=True, verify=trusted) as reply:
            body, deadline = b"", time.monotonic() + self._timeout
            while len(body) < _MAX_REPLY and (chunk := reply.raw.read1(_MAX_REPLY, True)):
                body += chunk
                if time.monotonic() > deadline:
                    raise TimeoutError
            return reply.status_code, body
