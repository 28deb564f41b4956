import os
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import pytest

from lexact.web._jobs import Limits
from lexact.web._server import listen, page_address
from tests.web.tabs import *  # noqa: F403 - its fixtures and hooks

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
