import errno
import json
import subprocess
import sys

import pytest

from lexact._io.store import Store
from lexact.errors import FileError, StoreError

STORE = Store("notes", version=2, check=lambda data: data["count"] + 1)


def content(**changes):
    return json.dumps({"format": "lexact-notes", "version": 2, "data": {"count": 1}} | changes)


def save(count):
    with STORE.edit() as data:
        data["count"] = count


def test_reading_creates_nothing(home):
    assert STORE.read() == {}
    STORE.clear()
    assert not home.exists()


def test_edit_and_clear():
    save(1)
    assert json.loads(STORE.path.read_text()) == json.loads(content())
    with pytest.raises(KeyboardInterrupt), STORE.edit() as data:
        data["count"] = 2
        raise KeyboardInterrupt
    assert STORE.read() == {"count": 1}
    STORE.clear()
    assert not STORE.path.exists()


@pytest.mark.parametrize(
    "text",
    [
        *("", "\0\0", "[]", "null", "[" * 5000, content()[:-3]),
        *(content(format="other"), content(version="2"), content(version=3), content(data=[1])),
        *(content(data={"count": "1"}), content(data={"other": 1})),
    ],
    ids=lambda text: ascii(text[-40:]),
)
def test_damaged_data_is_reported_and_kept(home, text):
    home.mkdir()
    STORE.path.write_text(text)
    for use in (STORE.read, STORE.clear, lambda: save(5)):
        with pytest.raises(StoreError, match=r"notes\.json (is damaged|was written by a newer)"):
            use()
    assert STORE.path.read_text() == text


def test_a_file_in_place_of_the_folder(home):
    home.write_text("mine")
    with pytest.raises(FileError, match=r"a file stands.*LEXACT_HOME"):
        save(1)
    assert home.read_text() == "mine"


def test_a_read_only_folder_can_still_be_read(monkeypatch):
    def refuse(*args, **options):
        raise OSError(errno.EROFS, "Read-only file system")

    save(1)
    monkeypatch.setattr("filelock.FileLock.acquire", refuse)
    with pytest.raises(FileError, match=r"read-only file system.*LEXACT_HOME"):
        save(2)
    assert STORE.read() == {"count": 1}


def test_writers_at_once_lose_nothing():
    script = """
from lexact._io.store import Store
for _ in range(20):
    with Store("notes", 2).edit() as data:
        data["count"] = data.get("count", 0) + 1
"""
    writers = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(3)]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert STORE.read() == {"count": 60}
