"""No output replaces an input or a better result, or looks more final than it is."""

from itertools import permutations

import click
import pytest

from lexact.cli import _root
from lexact.cli._options import FILE
from lexact.errors import FileError
from lexact.wordle import optimize, verify_file

OUTPUTS = ("--plot", "--out", "--cheat-sheet", "--checkpoint", "--save", "--certificate")


def clashes(command, path=()):
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from clashes(command.get_command(None, name), (*path, name))
    flags = [param.opts[0] for param in command.params if param.type is FILE]
    yield from ((*path, *pair) for pair in permutations(flags, 2) if {*pair} & {*OUTPUTS})


@pytest.mark.parametrize("linked", [False, True])
def test_every_output_is_checked_against_every_other_file(lexact, tmp_path, linked):
    pytest.importorskip("matplotlib")
    file = other = tmp_path / "w.svg"
    file.write_text("plumb\nvodka")
    if linked:
        (other := tmp_path / "link.svg").hardlink_to(file)
    cases = [*clashes(_root)]
    assert len(cases) > 50
    for *command, first, second in cases:
        args = [arg for arg in (first, file, second, other) if arg != "file"]
        run = lexact(*command, *args)
        assert (run.code, "would overwrite" in run.err) == (2, True), (command, args)
    assert file.read_text() == "plumb\nvodka"


QUESTION = ("wordle", "optimize", "--list", "original", "fuzzy:bbbbb", "vivid:bbbbb", "--json")
QUESTION += ("--max-guesses", 9)
STOPPED = ("--time-limit", 600)


@pytest.fixture
def trees_found(monkeypatch):
    """With a time limit, the search stops at its first tree, however fast the machine is."""
    found = []

    def search(**options):
        found.clear()
        options["progress"] = lambda state: found.extend(filter(None, [state.best]))
        options["cancel"] = lambda: bool(found and options["time_limit"])
        return optimize(**options)

    monkeypatch.setattr("lexact.wordle._contest.long_search._REPORT_SECONDS", 0)
    monkeypatch.setattr("lexact.cli._wordle._optimize.optimize", search)
    return found


@pytest.mark.parametrize(
    "names", [("t.json", "s.md"), ("t.tree", "s.csv"), ("t.csv", "s.html"), ("t.dot", "s.md")]
)
def test_the_files_of_a_stopped_search_say_so(lexact, trees_found, tmp_path, names):
    tree, sheet = (tmp_path / name for name in names)
    for limit, proven in (STOPPED, False), ((), True):
        run = lexact(*QUESTION, "--opener", "mamma", *limit, "--out", tree, "--cheat-sheet", sheet)
        assert run.json["proven"] == run.json["cheat_sheet"]["proven"] == proven
        assert all(("unproven" not in file.read_text().lower()) == proven for file in (tree, sheet))
        assert proven or "best play" not in sheet.read_text()


@pytest.mark.parametrize("name", ["best.json", "best.tree"])
@pytest.mark.parametrize("objective", ["average", "worst"])
def test_a_stopped_search_keeps_a_better_tree(lexact, trees_found, tmp_path, name, objective):
    file = tmp_path / name
    command = (*QUESTION, "--opener", "mamma", "--objective", objective, "--out", file)
    lexact(*command)
    proven = file.read_text()
    assert "was kept" in lexact(*command, *STOPPED).err
    assert file.read_text() == proven
    lexact(*command, *STOPPED, "xylyl:bbbbb")
    assert "Unproven" in file.read_text()


def test_a_full_disk_under_the_checkpoint_loses_no_tree(lexact, trees_found, tmp_path, monkeypatch):
    def write(path, text):
        if trees_found:
            raise FileError("Cannot write 'c.json': no space left on device.")

    monkeypatch.setattr("lexact.wordle._contest.checkpoint.write_atomic", write)
    monkeypatch.setattr("lexact.wordle._contest.checkpoint._SAVE_SECONDS", 0)
    run = lexact(*QUESTION, "--checkpoint", tmp_path / "c.json", "--out", tmp_path / "t.json")
    assert (run.code, "no space" in run.err, run.json["proven"]) == (2, True, False)
    assert verify_file(tmp_path / "t.json").total == run.json["total"]
