import errno
import gzip
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexact._io.files import decode, read_text, source_name, write_atomic
from lexact.errors import FileError, LexactError, LimitError, OptionError

TEXT = "año\ncœur\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, end):
    data = TEXT.replace("\n", end).encode(encoding)
    assert decode(data, name="f") == decode(gzip.compress(data), name="f") == TEXT


@pytest.mark.parametrize(
    "text", ["ÄHKÄÄ", "🟩🟨🟨🟨🟨", "שולחן\n", "[]", "किताब", "a 3×10^-5\nb 2×10^-3", "ÉTÉ\nÉPÉE"]
)
def test_utf8_is_read_however_odd_it_looks(text):
    assert decode(text.encode(), name="f") == text


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", "слово"),
        ("MacRoman", "café\nniño"),
        ("latin5", "sınır"),
        ("utf-16le", "🟩⬛"),
        ("utf-16le", "fig\npear"),
        ("utf-16be", TEXT),
    ],
)
def test_a_named_encoding(encoding, text):
    for data in (text.encode(encoding), text.encode()):  # a tree for such a list is UTF-8
        assert decode(data, name="f", encoding=encoding) == text
    with pytest.raises(OptionError, match="unknown"):
        decode(b"fig", name="f", encoding=encoding + "x")


def test_a_file_that_windows_holds_busy_is_waited_for(tmp_path, monkeypatch):
    def busy_twice(action):
        def call(*args):
            calls.append(action)
            if calls.count(action) < 3:
                raise PermissionError(errno.EACCES, "Access is denied")
            return action(*args)

        return call

    calls = []
    write_atomic(tmp_path / "f", "old")
    monkeypatch.setattr(Path, "replace", busy_twice(Path.replace))
    monkeypatch.setattr("lexact._io.files.open", busy_twice(open), raising=False)
    write_atomic(tmp_path / "f", "new")
    assert (read_text(tmp_path / "f", what="list"), len(calls)) == ("new", 6)


def test_what_editors_and_chats_add_is_dropped():
    assert decode("\ufeffan\u0303o\u2028cœur\n\x1a", name="f") == TEXT
    assert decode(f"```text\n{TEXT}```\n", name="f") == "\n" + TEXT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is a picture"),
        (b"fig\t2\npe\0ar\t34\n", "binary"),
        (bytes(100), "binary"),
        (TEXT.encode("utf-16-le"), "name its encoding"),  # no byte-order mark
        (b"PK\x03\x04abc", "Office"),
        (b"%PDF-1.7", "PDF"),
        (gzip.compress(b"fig\n" * 99)[:-9], "cut-off gzip"),
        (b"caf\xe9\x81", "encoding"),
        ("слово\nбуква\n".encode("cp1251"), "encoding"),
    ],
)
def test_what_is_not_text_is_named(data, cause):
    with pytest.raises(FileError, match=cause):
        decode(data, name="f")


@given(st.sampled_from([b"", b"\x1f\x8b\x08", b"\xff\xfe", b"\xef\xbb\xbf", b"```"]), st.binary())
def test_any_bytes_give_text_or_an_error(start, rest):
    try:
        text = decode(start + rest, name="f")
    except LexactError as error:
        assert str(error).startswith("f ")
    else:
        assert "\r" not in text and "\0" not in text


def test_unreadable_files(tmp_path):
    for path in (tmp_path / "missing", tmp_path, "a\0b", ""):
        with pytest.raises(FileError, match="Cannot read the list"):
            read_text(path, what="list")


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_the_size_limit_holds_before_and_after_unpacking(tmp_path, monkeypatch, pack):
    monkeypatch.setattr("lexact._io.files.MAX_BYTES", 1_000_000)
    (tmp_path / "f").write_bytes(pack(b"a" * 1_000_000))
    assert len(read_text(tmp_path / "f", what="list")) == 1_000_000
    (tmp_path / "f").write_bytes(pack(b"a" * 1_000_001))
    with pytest.raises(LimitError, match="limit of 1 MB"):
        read_text(tmp_path / "f", what="list")


def test_a_name_cannot_drive_the_terminal():
    assert source_name("lists/a\x1b[2J\udcffñ.txt") == "a?[2J?ñ.txt"


@pytest.mark.parametrize(
    ("fault", "raised"),
    [(OSError(errno.ENOSPC, "No space left"), FileError), (KeyboardInterrupt, KeyboardInterrupt)],
)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, fault, raised):
    def fail(descriptor):
        raise fault

    write_atomic(tmp_path / "f", "old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised):
        write_atomic(tmp_path / "f", "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("f", "old")]


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and modes")
def test_the_next_write_removes_what_a_killed_one_left(tmp_path):
    kill = "import os, sys; os.fsync = os._exit; import lexact._io.files as files"
    code = f"{kill}; files.write_atomic(sys.argv[1], 'half')"
    subprocess.run([sys.executable, "-c", code, tmp_path / "f[1]"], check=False)
    assert len([*tmp_path.iterdir()]) == 1
    (tmp_path / ".f[1].mine.tmp").touch()
    write_atomic(tmp_path / "f[1]", "new")
    assert sorted(path.name for path in tmp_path.iterdir()) == [".f[1].mine.tmp", "f[1]"]


def test_a_writer_whose_draft_another_removes_writes_it_again(tmp_path, monkeypatch):
    def overtake(_):
        monkeypatch.undo()
        write_atomic(tmp_path / "f", "first")

    monkeypatch.setattr("os.fsync", overtake)
    write_atomic(tmp_path / "f", "second")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("f", "second")]


def test_writing_keeps_links_modes_and_pipes(tmp_path):
    real, link, pipe = (tmp_path / name for name in ("real", "link", "pipe"))
    real.touch(0o600)
    link.symlink_to(real)
    write_atomic(link, TEXT)
    assert link.is_symlink() and real.read_bytes() == TEXT.encode()
    assert stat.S_IMODE(real.stat().st_mode) == 0o600
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_atomic(pipe, "fig")
    assert os.read(reader, 9) == b"fig"
    os.close(reader)


def test_unwritable_places(tmp_path):
    for path in (tmp_path, tmp_path / "missing" / "f", "", f"{tmp_path}/new/"):
        with pytest.raises(FileError, match="Cannot write"):
            write_atomic(path, "fig")
    assert not any(tmp_path.iterdir())
