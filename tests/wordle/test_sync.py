"""Every request here goes to a server that the test starts on the loopback address."""

import json
import socket
import ssl
import threading
import time
from contextlib import suppress
from datetime import date, timedelta
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from lexact.errors import CancelledError, NetworkError, OptionError
from lexact.wordle import import_history, load_history, parse_history, sync_history, undo_history
from lexact.wordle._history.service import Service

START, END = date(2024, 1, 1), date(2024, 1, 8)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        day = self.path.removeprefix("/v2/").removesuffix(".json")
        self.server.asked.append(day)
        faults = self.server.faults.get(day)
        fault = faults.pop(0) if faults else None
        body = json.dumps({"id": 9, "solution": "HOUSE", "print_date": day}).encode()
        if fault == "hang":
            self.server.released.wait()
        if fault in ("hang", "drop"):
            return
        body = fault if isinstance(fault, bytes) else body
        self.send_response(fault if isinstance(fault, int) else 200)
        if fault == 429:
            self.send_header("Retry-After", self.server.retry_after)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:9] if fault == "cut" else body)

    def log_message(self, *args):
        pass


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.faults, server.released = [], {}, threading.Event()
        server.retry_after = "7"
        server.url = f"http://127.0.0.1:{server.server_port}/v2"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()


def sync(server, **options):
    return sync_history(server.url, **{"start": START, "end": END, "pause": 0, **options})


def test_fetches_only_missing_days(server):
    import_history(parse_history("2024-01-02 mouse"))
    change = sync(server)
    assert (change.days, change.added, len(server.asked)) == (8, 7, 7)
    assert load_history().answer_on(date(2024, 1, 2)) == "mouse"
    assert (sync(server).added, len(server.asked)) == (0, 7)


@pytest.mark.parametrize("end", [(), ("--to", "2999-01-01")])
def test_never_today_or_later(server, lexact, end):
    today = date.today()
    span = ("--from", today - timedelta(2), *end)
    run = lexact("wordle", "history", "sync", "--url", server.url, "--pause", 0, *span, "--json")
    assert run.json["days"] == 2
    assert server.asked == [str(today - timedelta(back)) for back in (2, 1)]


@pytest.mark.parametrize("fault", [500, 503, "drop", "cut", "hang"])
def test_passing_faults_are_retried(server, fault):
    server.faults["2024-01-03"] = [fault]
    assert sync(server, timeout=0.5).days == 8
    assert server.asked.count("2024-01-03") == 2


def test_it_pauses_and_backs_off(server, monkeypatch):
    waits = []
    monkeypatch.setattr(Service, "wait", lambda self, seconds: waits.append(seconds))
    server.faults["2024-01-02"] = [500, 429]
    sync(server, end=date(2024, 1, 3), pause=0.25)
    assert waits == [0, 0.25, 1, 7, 0.25]


@pytest.mark.parametrize(
    "faults",
    [
        [500] * 3,
        [403],
        [b"<html>"],
        [b"[]"],
        [b"[" * 100_000],
        [b'{"solution": "house", "print_date": "2024-01-05"}'],
        [b'{"solution": "h\\u001b[2J", "print_date": "2024-01-04"}'],
    ],
)
def test_a_failure_keeps_what_was_fetched(server, faults):
    server.faults["2024-01-04"] = faults.copy()
    with pytest.raises(NetworkError, match="kept: 3"):
        sync(server)
    assert (load_history().days, server.asked.count("2024-01-04")) == (3, len(faults))
    assert sync(server).days == 8


def test_one_absent_day_is_skipped_and_many_stop_it(server):
    server.faults = {str(START + timedelta(day)): [404] for day in range(8)}
    with pytest.raises(NetworkError, match="no answer"):
        sync(server)
    assert len(server.asked) == 5
    assert sync(server).missing == (date(2024, 1, 6), date(2024, 1, 7), END)


def test_days_that_stay_missing_fail_no_later_run(server):
    import_history(parse_history("2024-01-01 mouse\n2024-01-08 mouse"))
    server.faults = {str(START + timedelta(day)): [404] * 3 for day in (1, 2, 3, 4, 5, 6, 9)}
    for added in (1, 0):
        change = sync(server, end=date(2024, 1, 10))
        assert (change.added, len(change.missing)) == (added, 7)


def test_retry_after_may_be_a_date_and_a_long_wait_is_named(server, monkeypatch):
    waits = []
    monkeypatch.setattr(Service, "wait", lambda self, seconds: waits.append(seconds))
    for header, named in ("86400", "for 86400 seconds"), (formatdate(4e9, usegmt=True), "2096"):
        server.retry_after, server.faults = header, {str(START): [429]}
        with pytest.raises(NetworkError, match=named):
            sync(server)
    server.retry_after = formatdate(time.time() + 59, usegmt=True)
    server.faults = {str(START): [429]}
    assert sync(server).days == 8 and 0 < max(waits) < 60


def test_a_refusal_or_a_bad_certificate_is_not_for_later(server, monkeypatch):
    def distrust(*args, **options):
        server.asked.append("handshake")
        raise ssl.SSLCertVerificationError("self-signed certificate")

    server.faults[str(START)] = [403]
    monkeypatch.setattr(ssl.SSLContext, "wrap_socket", distrust)
    for url, cause in (server.url, "403"), (server.url.replace("http", "https"), "certificate"):
        with pytest.raises(NetworkError, match=cause) as error:
            sync_history(url, start=START, end=START, pause=0)
        assert "later" not in str(error.value)
    assert server.asked == [str(START), "handshake"]


def test_the_named_certificates_are_the_trusted_ones(server, monkeypatch, tmp_path):
    def load(context, file, *args):
        server.asked.append(file)
        raise ssl.SSLError

    for variable in ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"):
        (tmp_path / variable).touch()
        monkeypatch.setenv(variable, str(tmp_path / variable))
    monkeypatch.setattr(ssl.SSLContext, "load_verify_locations", load)
    with pytest.raises(NetworkError, match="SSL_CERT_FILE"):
        sync_history(server.url.replace("http", "https"), start=START, end=START)
    assert server.asked == [str(tmp_path / "SSL_CERT_FILE")]


def test_cancelling_keeps_what_was_fetched(server):
    with pytest.raises(CancelledError):
        sync(server, cancel=lambda: len(server.asked) == 2)
    assert load_history().days == 2


def test_a_port_that_refuses():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(NetworkError, match="Cannot fetch"):
            sync_history(url, start=START, end=START, pause=0, timeout=1)


def test_only_web_addresses(server, tmp_path):
    for url in (tmp_path.as_uri(), "", server.url.removeprefix("http://"), server.url + "/a b"):
        with pytest.raises(OptionError):
            sync_history(url, start=START, end=START)
    assert server.asked == []


@pytest.mark.parametrize("fails", [False, True])
def test_one_undo_takes_back_a_whole_sync(server, monkeypatch, fails):
    monkeypatch.setattr("lexact.wordle._history.sync._SAVE_EVERY_SECONDS", -1)
    import_history(parse_history("2024-01-02 mouse"))
    server.faults[str(END)] = [403] * fails
    with suppress(NetworkError):
        sync(server)
    assert undo_history().change.name == f"the sync of {7 - fails} days"
    assert load_history().days == 1


@pytest.mark.parametrize("option", [{"timeout": 0}, {"pause": -1}, {"pause": 3601}])
def test_a_time_out_of_range_is_refused(server, option):
    with pytest.raises(OptionError, match="`timeout`"):
        sync(server, **option)
    assert not server.asked


def test_a_long_pause_can_be_cancelled(server, monkeypatch):
    naps = []
    monkeypatch.setattr(time, "sleep", naps.append)
    with pytest.raises(CancelledError):
        Service(server.url, 0, 1, lambda: bool(naps)).wait(3600)
    assert naps == [0.1]
