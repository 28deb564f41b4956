import os
import re
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import pytest

from lexact.web._jobs import Limits
from lexact.web._server import listen, page_address

HINTS = """L A D I P T U

WORDS: 47, POINTS: 165, PANGRAMS: 1 (1 Perfect)

\t4\t5\t6\t7\t8\tΣ
A:\t1\t2\t1\t1\t-\t5
D:\t4\t-\t-\t-\t-\t4
L:\t6\t1\t-\t-\t-\t7
P:\t8\t5\t3\t3\t1\t20
T:\t5\t2\t1\t1\t-\t9
U:\t-\t1\t1\t-\t-\t2
Σ:\t24\t11\t6\t5\t1\t47
"""


@pytest.fixture
def official():
    return HINTS


@contextmanager
def _serving(home):
    for extra in ("fastapi", "uvicorn"):
        pytest.importorskip(extra)
    command = [sys.executable, "-m", "lexact", "serve", "--port", "0", "--no-browser"]
    env = {**os.environ, "LEXACT_HOME": str(home)}
    with (
        (home / "log").open("w") as log,
        subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=log, text=True) as server,
    ):
        try:
            server.address = re.search(r"http://\S+(?=/)", server.stdout.readline())[0]
            yield server
        finally:
            server.terminate()


@pytest.fixture
def own_server(tmp_path):
    with _serving(tmp_path) as server:
        yield server


@pytest.fixture(scope="session")
def server_home(tmp_path_factory):
    return tmp_path_factory.mktemp("server")


@pytest.fixture(scope="session")
def address(server_home):
    """The real server, which must log nothing whatever the tests send it."""
    with _serving(server_home) as server:
        yield server.address
    assert (server_home / "log").read_text() == ""


@pytest.fixture(scope="session")
def client(address):
    httpx = pytest.importorskip("httpx")
    with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
        yield client


@pytest.fixture
def limited():
    """A client of a server in this process, with other limits on its jobs."""
    httpx, uvicorn, _ = map(pytest.importorskip, ("httpx", "uvicorn", "fastapi"))
    from lexact.web._app import create_app

    @contextmanager
    def serving(**limits):
        server = uvicorn.Server(
            uvicorn.Config(create_app(limits=Limits(**limits)), log_config=None)
        )
        with listen("127.0.0.1", 0) as listener:
            address = page_address(*listener.getsockname())
            thread = threading.Thread(target=server.run, args=[[listener]])
            thread.start()
            try:
                with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
                    yield client
            finally:
                server.should_exit = True
                thread.join()

    return serving


@pytest.fixture
def until():
    """Follow a job until it ends, or until `ready` holds."""

    def follow(client, started, ready=lambda job: False):
        assert started.status_code in (200, 202), started.text
        job = started.json()
        while job["state"] == "running" and not ready(job):
            time.sleep(0.02)
            job = client.get(f"/api/jobs/{job['id']}").json()
        return job

    return follow


def pytest_configure(config):
    for marker in (
        "site: needs the built static site",
        "server_only: a page's test that runs against lexact serve alone",
        "touch: a page's test on a phone's touch screen",
    ):
        config.addinivalue_line("markers", marker)


def pytest_generate_tests(metafunc):
    if "page" in metafunc.fixturenames:
        metafunc.parametrize("way_in", ["server"])


@pytest.fixture(scope="session")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip("Chromium is not installed (on Debian: apt install chromium)")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture
def page(request, way_in, browser, address, client, server_home):
    """A tab that fails its test on any console error, or on a request to another host.

    Chromium logs every refused request, so a test that causes one says so in `page.expected`.
    """
    phone = {"has_touch": True, "is_mobile": True, "viewport": {"width": 375, "height": 640}}
    device = phone if request.node.get_closest_marker("touch") else {}
    context = browser.new_context(base_url=f"{address}/", reduced_motion="reduce", **device)
    context.set_default_timeout(60_000)
    page, faults = context.new_page(), []
    page.expected = []
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("request", lambda sent: address in sent.url or faults.append(sent.url))
    yield page
    context.close()
    for job in client.get("/api/jobs").json()["jobs"]:
        client.post(f"/api/jobs/{job['id']}/cancel")
    for stored in server_home.glob("*.json*"):
        stored.unlink()
    assert [fault for fault in faults if not any(text in fault for text in page.expected)] == []
