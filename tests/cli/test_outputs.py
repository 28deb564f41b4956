"""No output of any command replaces one of its inputs."""

from itertools import permutations

import click
import pytest

from lexact.cli import _root
from lexact.cli._options import FILE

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
