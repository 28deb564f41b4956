"""What the command line does for Windows, tried anywhere. bench/wine.py runs the real build."""

import sys
from io import BytesIO, TextIOWrapper

import pytest

from lexact import cli


@pytest.fixture
def piped(monkeypatch):
    """Run a command with its streams redirected, as Python opens them on Windows."""
    monkeypatch.setattr(cli, "_WINDOWS", True)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)

    def run(*args, stdin=""):
        for name, text in (("stdin", stdin), ("stdout", ""), ("stderr", "")):
            monkeypatch.setattr(sys, name, TextIOWrapper(BytesIO(text.encode()), "cp1252"))
        with pytest.raises(SystemExit):
            cli.main(list(args))
        return [stream.buffer.getvalue().decode() for stream in (sys.stdout, sys.stderr)]

    return run


def test_redirected_output_is_utf_8(piped):
    assert "лето" in piped("bee", "solve", "летопис", "--words", "-", stdin="лето\nпилот\n")[0]
    assert "лето" in piped("wordle", "лето")[1]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_redirected_input_is_utf_8(piped, mark):
    out, _ = piped("wordle", "assist", "--list", "original", stdin=f"{mark}crane ⬛🟨⬛⬛🟩\n")
    assert "40 words left" in out


@pytest.mark.parametrize("given", [["--words", "~/list.txt"], ["--words=~/list.txt"]])
def test_the_home_folder_is_expanded(lexact, monkeypatch, tmp_path, given):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "list.txt").write_text("plaudit\n")
    assert lexact("bee", "solve", "ladiptu", *given, "--json").json["points"] == 14
