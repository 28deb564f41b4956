"""How the command line ends when its surroundings fail."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from lexact import __version__

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and streams")
TREE = Path(__file__).parents[1] / "fixtures" / "tree-v1.json"
LEXACT = [sys.executable, "-m", "lexact"]
OUTPUTS = [
    ["bee", "--help"],
    ["wordle", "verify", TREE],
    *(["wordle", "letters", *flag] for flag in ([], ["--json"], ["--csv"])),
]


def run(args, env=None, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run([*LEXACT, *args], env=os.environ | (env or {}), **streams)


def test_version(lexact):
    assert lexact("--version").out == f"lexact {__version__}\n"


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("wordel", "Did you mean 'wordle'?"),
        ("wordle optimise", "Did you mean 'optimize'?"),
        ("optimize", "Choose bee, wordle, serve."),
        ("--nope", "No such option"),
        ("wordle verify", "Missing argument"),
        ("wordle verify f --list", "requires an argument"),
        ("wordle verify f --list new", "'original'"),
        ("wordle verify f --max-guesses \x1b[2J", "not a valid"),
    ],
)
def test_a_usage_error_is_one_line(lexact, args, cause):
    done = lexact(*args.split())
    assert (done.code, done.out) == (2, "")
    assert cause in done.err and done.err[:-1].isprintable()


@pytest.mark.parametrize(
    ("fault", "code", "cause"),
    [
        (MemoryError(), 2, "Out of memory"),
        (KeyboardInterrupt(), 130, "Interrupted"),
        (OSError(errno.EMFILE, "Too many open files"), 2, "too many open files"),
    ],
)
def test_faults_of_the_system_are_one_line(lexact, monkeypatch, fault, code, cause):
    def fail(*args, **options):
        raise fault

    monkeypatch.setattr("lexact._io.files.decode", fail)
    done = lexact("wordle", "verify", TREE)
    assert done.code == code and cause in done.err and done.err.count("\n") == 1


@posix
@pytest.mark.parametrize("args", OUTPUTS)
def test_a_closed_pipe_is_silent(args):
    reader, writer = os.pipe()
    os.close(reader)
    done = run(args, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("args", OUTPUTS)
def test_a_full_disk_is_one_line(args):
    with Path("/dev/full").open("wb") as full:
        done = run(args, stdout=full)
    assert done.returncode == 2
    assert b"no space left" in done.stderr and done.stderr.count(b"\n") == 1


@posix
@pytest.mark.parametrize(("closed", "code"), [(">&-", 0), ("2>&-", 0), ("<&-", 2)])
def test_closed_streams(closed, code):
    args = [*LEXACT, "wordle", "letters", "--csv", "--answers", "-"]
    done = subprocess.run(
        ["sh", "-c", f'"$@" {closed}', "sh", *args], input=b"crane\nParis", capture_output=True
    )
    assert done.returncode == code and b"Traceback" not in done.stderr


@posix
def test_ctrl_c_while_reading():
    args = [*LEXACT, "wordle", "letters", "--answers", "-"]
    with subprocess.Popen(
        args,
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        process.stdin.write(b"crane\n" * 100_000)  # more than a pipe holds, so it is being read
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        _, err = process.communicate()
    assert (process.returncode, err) == (130, b"Interrupted.\n")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_without_the_letters(encoding):
    env, words = {"PYTHONIOENCODING": encoding}, "слово\nбуква".encode()
    args = ["wordle", "letters", "--answers", "-"]
    assert run(args, env, input=words).returncode == 0
    assert "б".encode() in run([*args, "--csv"], env, input=words).stdout
    assert b"#" in run(["wordle", "verify", TREE], env).stdout


@posix
@pytest.mark.parametrize("flag", ["--answers", "--list", "--length"])
def test_an_undecodable_argument(flag):
    done = run(["wordle", "letters", flag, b"caf\xe9"])
    assert done.returncode == 2 and done.stderr.decode().count("\n") == 1


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("wo", "wordle"), ("wordle ve", "verify"), ("wordle verify --list or", "original")],
)
def test_completion(lexact, monkeypatch, typed, offered):
    monkeypatch.setenv("_LEXACT_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"lexact {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert lexact().out == f"plain,{offered}\n"


def test_json_output_loads_nothing_heavy():
    done = run(["wordle", "letters", "--json"], {"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert done.returncode == 0 and "click" in loaded
    assert loaded.isdisjoint({"rich", "numpy", "matplotlib", "fastapi", "filelock", "lexact.bee"})
