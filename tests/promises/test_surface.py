"""The first promise: no public name, signature, flag, key or route goes away or changes."""

import pkgutil
from importlib import import_module

import pytest

import lexact
from tests.promises import surface


def compare(promised, offered):
    assert not (broken := sorted(promised - offered)), (
        "This breaks a promise: users' programs rely on these, and they are gone or changed. Keep "
        "them working and add what you need beside them (see docs/contributing.md).\n"
        + "\n".join(broken)
    )
    assert not (new := sorted(offered - promised)), (
        "These are public but not yet promised. Make them private, or promise them for good with "
        "`python tests/promises/surface.py`.\n" + "\n".join(new)
    )


@pytest.mark.parametrize("section", surface.SECTIONS)
def test_the_surface_is_as_promised(section):
    if section == "Web routes":
        pytest.importorskip("fastapi")
    compare(surface.promised()[section], set(surface.SECTIONS[section]()))


@pytest.mark.parametrize(
    ("offered", "message"),
    [({"a"}, "breaks a promise"), ({"a", "B"}, "breaks a promise"), ({*"abc"}, "not yet promised")],
)
def test_the_comparison_can_fail(offered, message):
    with pytest.raises(AssertionError, match=message):
        compare({"a", "b"}, offered)


def test_every_other_module_is_private():
    modules = (module.name for module in pkgutil.walk_packages(lexact.__path__, "lexact."))
    assert {"lexact", *(name for name in modules if "._" not in name)} == set(surface.PACKAGES)


@pytest.mark.parametrize("name", ["bee", "charts", "wordle", "words"])
def test_a_lazy_package_offers_what_it_exports(name):
    package = import_module(f"lexact.{name}")
    assert dir(package) == sorted(package.__all__)


def with_flag(flag):
    commands = surface.commands()
    return [path[7:] for path, c in commands if any(flag in p.opts for p in c.params)]


def test_every_json_command_is_run():
    assert set(with_flag("--json")) <= set(surface.RUNS)


@pytest.mark.parametrize("command", with_flag("--csv"))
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
