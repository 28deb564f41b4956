import signal
import time
from dataclasses import dataclass
from io import BytesIO, TextIOWrapper
from json import loads
from pathlib import Path

import pytest
from hypothesis import settings

from lexact.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_make_parametrize_id(val, argname):
    """Bytes may hold a time, as gzip's do, and parallel workers must agree on each test's name."""
    return argname if isinstance(val, bytes) else None


@pytest.fixture(scope="session", autouse=True)
def _ctrl_c_works():
    """A suite started in the background ignores SIGINT, and so would every process it starts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the user's stored data."""
    monkeypatch.setenv("LEXACT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def shared():
    """Outside data that is not part of the project."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("../shared/data is absent")
    return folder


@dataclass
class Finished:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return loads(self.out)


@pytest.fixture
def lexact(capsys, monkeypatch):
    """Finished the command line in this process."""

    def run(*args, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr("sys.stdin", TextIOWrapper(BytesIO(data), encoding="utf-8"))
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(arg) for arg in args])
        return Finished(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def wait_for():
    """Wait for another process. The limit only keeps a fault from hanging the suite."""

    def wait(condition):
        end = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < end, "gave up waiting"
            time.sleep(0.02)

    return wait
