"""The manual's examples are true, and those of every `--help` are real commands."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from lexact.cli import _root

PROJECT = Path(__file__).parents[1]
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def code_blocks(page):
    text = page.read_text(encoding="utf-8")
    return re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", text)


def matches(expected, actual):
    """A line `...` stands for any lines, or none. Spaces at the ends of lines do not count."""

    def lines(text):
        return [line.rstrip() + "\n" for line in text.rstrip().splitlines()]

    parts = [r"(?:.*\n)*?" if row.strip() == "..." else re.escape(row) for row in lines(expected)]
    return re.fullmatch("".join(parts), "".join(lines(actual))) is not None


def run_in_shell(command):
    """Both output streams, as a terminal would mix them."""
    script = f'lexact() {{ {shlex.quote(sys.executable)} -m lexact "$@"; }}\n{command}'
    env = {**os.environ, "COLUMNS": "80", "NO_COLOR": "1", "PYTHONUTF8": "1"}
    env.pop("FORCE_COLOR", None)
    return subprocess.run(
        ["sh", "-c", script],
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ).stdout


@each_page
@pytest.mark.skipif(os.name == "nt" or not shutil.which("sh"), reason="needs a POSIX shell")
def test_examples(page, tmp_path, monkeypatch):
    """A page's blocks run in order in one fresh folder, and share their files and variables."""
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, block in code_blocks(page):
        if kind == "console":
            assert block.startswith("$ "), f"a console block starts with its command:\n{block}"
            for step in re.split(r"(?m)^\$ ", block)[1:]:
                command, expected = re.split(r"(?<!\\)\n", step, maxsplit=1)
                actual = run_in_shell(command)
                hidden_error = (
                    re.search("(?m)^(Traceback|Error)", actual) and "Error" not in expected
                )
                if hidden_error or not matches(expected, actual):
                    pytest.fail(f"$ {command}\n{actual}\nThe page says:\n{expected}", pytrace=False)
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            report = []
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            result = runner.run(test, out=report.append, clear_globs=False)
            assert result.attempted and not result.failed, "".join(report)
            names = test.globs


@pytest.mark.parametrize(
    ("expected", "same"),
    [("a\nb\nc", True), ("a\n...\nc", True), ("...", True), ("a\nb", False), ("...\nb", False)],
)
def test_the_comparison_can_fail(expected, same):
    assert matches(expected, "a \nb\nc\n") == same


def check_usage(line):
    """Find the command that a line names and parse its flags, without running it."""
    words = shlex.split(re.split(r"\s(?:\d?>|<|\||&&|;|#)", line)[0])[1:]
    command, context = _root, click.Context(_root, **_root.context_settings)
    while isinstance(command, click.Group) and words and not words[0].startswith("-"):
        name, command, words = command.resolve_command(context, words)
        context = click.Context(command, context, name)
    values = command.make_parser(context).parse_args(words)[0]
    for option in command.params:
        if isinstance(option.type, click.Choice) and isinstance(values.get(option.name), str):
            option.type.convert(values[option.name], option, context)
    return command


@each_page
def test_commands_that_are_not_run_are_real(page):
    for kind, block in code_blocks(page):
        if kind == "sh":
            for line in re.findall(r"(?m)^lexact .*", block.replace("\\\n", " ")):
                check_usage(line)


def prose(page):
    return re.sub(r"(?ms)^```.*?^```$", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def command_paths(command=_root, path=()):
    yield path
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from command_paths(command.get_command(context, name), (*path, name))


def test_every_help_ends_with_a_real_example(lexact):
    for path in command_paths():
        shown = lexact(*path, "--help")
        name = " ".join(["lexact", *path])
        assert shown.code == 0
        assert re.search(rf"Examples?: (.* )?{name}\b", " ".join(shown.out.split())), name
        for example in re.findall(r"lexact .*", check_usage(name).epilog):
            check_usage(example)
