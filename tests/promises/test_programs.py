"""The first promise: a program that follows the released manual keeps working.

`tests/test_docs.py` runs the manual's examples. Here are its names, flags and conventions.
"""

import inspect
import pkgutil
import re
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

import lexact
from tests.test_docs import PAGES, check_usage, command_paths

RELEASED = tomllib.loads(Path(__file__).with_name("released.toml").read_text(encoding="utf-8"))
MANUAL = "".join(page.read_text(encoding="utf-8") for page in PAGES)
FILES = {
    "umpy": "bumpy dumpy jumpy",
    "bee": "adult dial pallid plaudit tulip",
    "found": "dial zebra",
    "days": "2022-02-14,bumpy\n2022-02-15,dumpy",
    "puzzles": "ladiptu\nplaudit dial uplitt",
    "deals": "bumpy jumpy",
    "games": "bumpy\nbumpy,dumpy\nbumpy,dumpy,jumpy",
}
RUNS = {
    "bee best": "--words bee",
    "bee solve": "ladiptu --words bee --found found",
    "bee hints": "ladiptu --words bee --found found --reveal word",
    "bee backtest": "puzzles --words bee",
    "bee make": "--words bee --min-words 1 --any-pangram",
    "bee learn": "puzzles",
    "wordle optimize": "--answers umpy --top 2",
    "wordle optimize --pair": "--answers umpy",
    "wordle optimize --objective win-rate": "--answers umpy",
    "wordle optimize --cheat-sheet sheet.csv": "--answers umpy",
    "wordle rank": "--answers umpy",
    "wordle find": ".umpy --answers umpy",
    "wordle verify": "games --answers umpy",
    "wordle letters": "--answers umpy",
    "wordle openers": "--answers umpy",
    "wordle openers --after bumpy": "--answers umpy",
    "wordle openers --pair": "--answers umpy",
    "wordle simulate": "--answers umpy --strategy frequency --opener all",
    "wordle next": "--answers umpy",
    "wordle next --all": "--answers umpy",
    "wordle next --explain": "--answers umpy --try dumpy --within 3",
    "wordle review": "bumpy dumpy --answers umpy --save",
    "wordle stats": "",
    "wordle backtest": "days --answers umpy",
    "wordle boards": "bumpy:bgggg/bgggg --answers umpy --try jumpy",
    "wordle boards --games deals": "--answers umpy",
    "wordle absurdle": "bumpy --answers umpy",
    "wordle history import": "days",
    "wordle history show": "",
    "wordle history clear": "",
}
NOTHING_FITS = {
    "bee best": "--words bee --with z",
    "bee solve": "qxzjvwk",
    "bee hints": "qxzjvwk",
    "bee make": "--words bee --count 99",
    "wordle optimize": "bumpy:bbbbb --answers umpy",
    "wordle find": "z.... --answers umpy",
    "wordle verify": "games bumpy:bbbbb --answers umpy",
    "wordle openers": "--answers umpy --after bumpy --after dumpy --after jumpy",
    "wordle next": "bumpy:bbbbb --answers umpy",
    "wordle boards": "bumpy:bbbbb/bgggg --answers umpy",
    "wordle absurdle": "bumpy --answers umpy --target bumpy",
    "wordle history show": "--puzzle 1",
}


def flags(command):
    options = check_usage(f"lexact {command}").params
    return {flag for option in options for flag in (*option.opts, *option.secondary_opts)}


@pytest.mark.parametrize("package", RELEASED["names"])
def test_the_released_names_are_there(package):
    assert {*RELEASED["names"][package].split()} <= {*import_module(package).__all__}


@pytest.mark.parametrize("command", RELEASED["flags"])
def test_the_released_flags_are_there(command):
    assert {*RELEASED["flags"][command].split()} <= flags(command)


@pytest.mark.parametrize("package", RELEASED["names"])
def test_the_manual_shows_every_exported_function(package):
    exports = import_module(package)
    functions = {name for name in exports.__all__ if inspect.isfunction(getattr(exports, name))}
    assert functions <= {*re.findall(r"[`.](\w+)[`(]", MANUAL)}, "Show it, or make it private."


def test_every_other_module_is_private():
    modules = (module.name for module in pkgutil.walk_packages(lexact.__path__, "lexact."))
    assert {"lexact", *(name for name in modules if "._" not in name)} == {*RELEASED["names"]}


def test_json_is_one_object_also_when_nothing_fits(lexact, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text)
    for code, runs in enumerate([RUNS, NOTHING_FITS]):
        for command, arguments in runs.items():
            run = lexact(*f"{command} {arguments} --json".split())
            assert (run.code, type(run.json)) == (code, dict), command


@pytest.mark.parametrize(
    "command", [name for name in map(" ".join, command_paths()) if "--csv" in flags(name)]
)
@pytest.mark.parametrize("flags", [("--json", "--csv"), ("--csv", "--json")])
def test_json_and_csv_conflict(lexact, command, flags):
    run = lexact(*command.split(), *flags)
    assert (run.code, run.out, "--json and --csv conflict" in run.err) == (2, "", True)


def test_nothing_fits_is_an_answer_and_bad_input_is_not(lexact):
    run = lexact("wordle", "next", "crane:gbbbb", "cloth:bbbbb", "--hard", "--json")
    assert (run.code, run.json["left"], run.json["list"], run.json["mode"]) == (1, 0, "nyt", "hard")
    assert run.json["reason"] == run.err.strip()
    run = lexact("bee", "solve", "qxzjvwk", "--rules", "PRINT", "--json")
    assert (run.code, run.json["words"], run.json["rules"]) == (1, [], "print")
    run = lexact("wordle", "next", "title:byyyg", "--json")
    assert (run.code, run.out) == (2, "")
