"""The first promise: no public name, signature, flag, key or route goes away or changes."""

import pkgutil
from importlib import import_module

import pytest

import lexact
from tests.promises import surface
from tests.promises.widening import kept


def compare(promised, offered):
    assert not (broken := sorted(p for p in promised - offered if not kept(p, offered))), (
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


@pytest.mark.parametrize(
    ("before", "after", "keeps"),
    [
        ("m.f(a: int) -> str", "m.f(a: int | str) -> str", True),
        (
            "m.f(a: Iterable[A | str] = ()) -> B",
            "m.f(a: Iterable[A | str | C] | A = ()) -> B",
            True,
        ),
        ("m.f(*, a: Literal['x'] = 'x')", "m.f(*, a: Literal['x', 'y'] = 'x')", True),
        ("m.f(a: int) -> str", "m.f(a: int, b: int = 0) -> str", True),
        ("m.f(a: int) -> str", "m.f(a: int, b: int) -> str", False),
        ("m.f(a: int) -> str", "m.f(b: int | str) -> str", False),
        ("m.f(a: int) -> str", "m.g(a: int | str) -> str", False),
        ("m.f(a: int) -> str", "m.f(a: int) -> str | None", False),
        ("m.f(a: int = 1) -> str", "m.f(a: int | str = 2) -> str", False),
        ("m.f(a: Callable[[A], B]) -> B", "m.f(a: Callable[[A | C], B]) -> B", False),
        ("m.A.b: int", "m.A.b: int | None", False),
        ("lexact a --b <text>", "lexact a --b <text>, repeatable", True),
        ("lexact a --b <text>, required", "lexact a --b <text>", True),
        ("lexact a --b <text>", "lexact a --b <integer>", False),
        ("lexact a FILE", "lexact a FILE [CLUE]...", True),
        ("lexact a FILE", "lexact a [FILE]", True),
        ("lexact a FILE", "lexact a FILE WORD", False),
    ],
)
def test_a_promise_may_widen_but_never_narrow(before, after, keeps):
    assert kept(before, {after}) == keeps
    assert not kept(after, {before})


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
