"""The command. Nothing here listens on any address but loopback."""

import os
import signal
import socket
import threading
import webbrowser
from contextlib import ExitStack

import pytest

from lexact.web import _server
from lexact.web._hosts import is_own

httpx = pytest.importorskip("httpx")
uvicorn = pytest.importorskip("uvicorn")


@pytest.fixture
def hosts(monkeypatch):
    """The hosts that were asked for. Loopback is bound in their place, and nothing is served."""
    asked, listen = [], _server.listen
    monkeypatch.setattr(_server, "listen", lambda h, _: asked.append(h) or listen("127.0.0.1", 0))
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    return asked


def test_loopback_is_the_default(lexact, hosts):
    run = lexact("serve", "--no-browser")
    assert (run.code, run.err, hosts) == (0, "", ["127.0.0.1"])
    assert run.out.startswith("Lexact is at http://127.0.0.1:")


@pytest.mark.parametrize(
    ("host", "warned"),
    [("0.0.0.0", True), ("::", True), ("box.test", True), ("localhost", False), ("::1", False)],
)
def test_another_host_gets_a_warning(lexact, hosts, host, warned):
    assert ("no login" in lexact("serve", "--no-browser", "--host", host).err) == warned
    assert hosts == [host]


def test_the_browser_opens_the_page(lexact, hosts, monkeypatch):
    opened, called = [], threading.Event()
    monkeypatch.setattr(webbrowser, "open", lambda address: (opened.append(address), called.set()))
    run = lexact("serve")
    assert called.wait(30) and opened[0] in run.out


def test_a_port_in_use(lexact):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = lexact("serve", "--port", port, "--no-browser")
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert f"Port {port} is in use" in run.err and "--port" in run.err


def test_an_empty_host_is_not_every_address(lexact):
    run = lexact("serve", "--host", "", "--no-browser")
    assert run.code == 2 and "--host is empty" in run.err


def test_the_missing_extra_is_named(lexact, monkeypatch):
    monkeypatch.setattr(_server, "find_spec", lambda name: None)
    run = lexact("serve")
    assert run.code == 2 and 'pip install ".[web]"' in run.err


@pytest.mark.parametrize(
    ("bound", "shown"), [("0.0.0.0", "http://127.0.0.1:80/"), ("::", "http://[::1]:80/")]
)
def test_every_address_is_opened_by_loopback(bound, shown):
    assert _server.page_address(bound, 80) == shown


@pytest.mark.parametrize(
    ("header", "listening", "own"),
    [
        ("LOCALHOST:1", "127.0.0.1", True),
        ("[::1]:8642", "::1", True),
        ("192.0.2.1:80", "127.0.0.1", False),
        ("192.0.2.1:80", "0.0.0.0", True),
        ("192.0.2.1:80", "192.0.2.1", True),
        ("192.0.2.2:80", "192.0.2.1", False),
        ("box.test:80", "Box.test", True),
        ("other.test", "0.0.0.0", False),
        ("localhost.other.test", "127.0.0.1", False),
        ("127.0.0.1@other.test", "127.0.0.1", False),
        ("", "0.0.0.0", False),
    ],
)
def test_own_names(header, listening, own):
    assert is_own(header, listening) == own


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("sent", ["SIGINT", "SIGKILL"])
def test_jobs_end_with_the_server(own_server, tmp_path, sent):
    psutil = pytest.importorskip("psutil")
    started = httpx.post(
        f"{own_server.address}/api/wordle/optimize", json={}, trust_env=False, timeout=60
    )
    assert started.json()["state"] == "running"
    [job] = psutil.Process(own_server.pid).children()
    own_server.send_signal(getattr(signal, sent))
    code = own_server.wait(60)
    psutil.wait_procs([job], timeout=10)
    assert not job.is_running() or job.status() == psutil.STATUS_ZOMBIE
    if sent == "SIGINT":
        assert (code, (tmp_path / "log").read_text()) == (130, "Interrupted.\n")


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_while_requests_are_half_sent(own_server, tmp_path):
    head = b"POST /api/bee/solve HTTP/1.1\r\nHost: localhost\r\n"
    host, port = own_server.address.removeprefix("http://").split(":")
    with ExitStack() as connections:
        for rest in (
            b"",
            b"Content-Length: 9\r\n\r\n{",
            b"Transfer-Encoding: chunked\r\n\r\n1\r\n{",
        ):
            connections.enter_context(socket.create_connection((host, port))).sendall(head + rest)
        assert httpx.get(own_server.address, trust_env=False, timeout=60).status_code == 200
        own_server.send_signal(signal.SIGINT)
        assert (own_server.wait(60), (tmp_path / "log").read_text()) == (130, "Interrupted.\n")
