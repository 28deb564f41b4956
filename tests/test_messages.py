"""No message of the library names a flag or a command, and each argument that it names is real."""

import ast
import inspect
import re
from pathlib import Path

import pytest

import lexact
from lexact.errors import _ARGUMENT, LimitError
from tests.test_arguments import CALLS

SOURCE = Path(lexact.__file__).parent
FILES = [path for path in SOURCE.rglob("*.py") if path.relative_to(SOURCE).parts[0] != "cli"]
ARGUMENTS = {name for call in CALLS.values() for name in inspect.signature(call).parameters}


def faults(code):
    """In every string but the docstrings and the descriptions of the web routes."""
    nodes = list(ast.walk(ast.parse(code)))
    prose = {node.value for node in nodes if isinstance(node, ast.Expr)}
    prose |= {n.value for n in nodes if isinstance(n, ast.keyword) and n.arg == "description"}
    for node in (node for node in nodes if isinstance(node, ast.Dict)):
        pairs = zip(node.keys, node.values, strict=True)
        prose |= {value for key, value in pairs if getattr(key, "value", None) == "description"}
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in prose:
            yield from re.findall(
                r"(?<![-\w])--[a-z][-a-z]+|lexact (?:bee|wordle|serve)", node.value
            )
            yield from {name for name, _ in re.findall(_ARGUMENT, node.value)} - ARGUMENTS


def test_messages_name_only_real_arguments():
    found = {str(path.relative_to(SOURCE)): list(faults(path.read_bytes())) for path in FILES}
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize("text", ["give --top", "run lexact bee learn", "raise `topmost`"])
def test_the_check_can_fail(text):
    assert list(faults(f"raise OptionError(f'{{cause}}: {text}')"))


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("bee best --method greedy", "use --rules plain."),
        ("bee best --with a --without a", "in both --with and --without."),
        ("bee make --min-words 9 --max-words 3", "check --min-words or --max-words."),
        ("bee hints", "give LETTERS, or give the NYT's hints as --official."),
        ("wordle simulate --strategy green --tiles 2", "use --strategy tiles."),
    ],
)
def test_the_command_line_names_its_flags(lexact, command, said):
    assert said in lexact(*command.split()).err


def test_the_page_names_its_controls_and_drops_other_fixes():
    from lexact.web._problems import problem_of

    problem = problem_of(LimitError("Too many", "raise `memory`", 'give `layout="first"`'))
    assert problem.error == (
        "Too many: give “An entry is: First word of a line”. The command line can use more memory."
    )
    assert problem.arguments == ("memory", "layout")
