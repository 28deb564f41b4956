import errno
import json
import subprocess
import sys

import pytest

from lexact._io.store import Store
from lexact.errors import FileError, OptionError, StoreError

STORE = Store("notes", version=2, check=lambda data: data["count"] + 1)


def content(**changes):
    return json.dumps({"format": "lexact-notes", "version": 2, "data": {"count": 1}} | changes)


def save(count, after=None):
    with STORE.edit(f"the count {count}", after=after) as data:
        data["count"] = count
    return data.change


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
    assert STORE.read() == {}


def test_undo_takes_back_the_last_real_change_once():
    save(1)
    cleared = STORE.clear("the clearing")
    assert STORE.clear("nothing") is None
    assert STORE.last_change() == cleared == STORE.undo()
    assert (STORE.read(), STORE.last_change()) == ({"count": 1}, None)
    with pytest.raises(OptionError, match="nothing to undo"):
        STORE.undo()


def test_undo_takes_back_the_named_change_or_nothing():
    first, second = save(1), save(2)
    with pytest.raises(OptionError, match="a later change, the count 2"):
        STORE.undo(first.id)
    assert STORE.read() == {"count": 2}
    assert (STORE.undo(second.id).name, STORE.read()) == ("the count 2", {"count": 1})


def test_steps_are_one_change_unless_another_comes_between():
    save(1)
    save(3, after=save(2))
    STORE.undo()
    assert STORE.read() == {"count": 1}
    step, _ = save(2), save(7)
    save(3, after=step)
    STORE.undo()
    assert STORE.read() == {"count": 7}


def test_undo_keeps_data_that_something_else_wrote():
    save(5)
    STORE.path.write_text(content())
    with pytest.raises(OptionError, match="nothing to undo"):
        STORE.undo()
    assert STORE.read() == {"count": 1}


def test_a_damaged_undo_file_restores_nothing_and_blocks_no_change(home):
    save(1), save(2)
    file = home / "notes-undo.json"
    file.write_text(file.read_text().replace('\\"count', '\\"other'))
    with pytest.raises(StoreError, match=r"notes-undo\.json is damaged"):
        STORE.undo()
    assert save(3) == STORE.undo() and STORE.read() == {"count": 2}


@pytest.mark.parametrize(
    "text",
    [
        *("", "\0\0", "[]", "null", "[" * 5000, content()[:-3]),
        *(content(format="other"), content(version="2"), content(version=3), content(data=[1])),
        *(content(data={"count": "1"}), content(data={"other": 1})),
        *(content(version=0), content(data=[]), content(data=None)),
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
