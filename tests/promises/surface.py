"""Describes the public surface, one promise a line, so that an addition changes no other line.

Run it to add what is new to surface.txt. It never takes a line away.
"""

import ast
import contextlib
import dataclasses
import functools
import inspect
import io
import json
import os
import re
import shlex
import socket
import sys
import tempfile
import textwrap
import typing
from importlib import import_module
from pathlib import Path

import click

import lexact
from lexact._results.tabular import Tabular
from lexact.cli import _root, main

SNAPSHOT = Path(__file__).with_name("surface.txt")
PACKAGES = ["lexact", *(f"lexact.{n}" for n in ("errors", "words", "bee", "wordle", "charts"))]
PACKAGES += ["lexact.web", "lexact.cli"]
BUILT_BY_USERS = {"Clue", "Hive", "Node", "Puzzle", "Rules", "Tree"}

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
    "wordle history sync": "--from 2022-02-14 --to 2022-02-15 --url {url}",  # nothing is missing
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
KEYED_BY_DATA = {"distribution", "grid", "overall", "positions", "ranks", "relative", "two_letter"}


def python_lines():
    for package in map(import_module, PACKAGES):
        for name in package.__all__:
            value, path = getattr(package, name), f"{package.__name__}.{name}"
            if inspect.isclass(value):
                yield from _class(path, value)
            elif inspect.isfunction(inspect.unwrap(value)):
                yield from _function(path, inspect.unwrap(value))
            elif typing.get_origin(value) is typing.Literal:
                yield from (f"{path} may be {choice!r}" for choice in typing.get_args(value))
            else:
                yield path


def _source(value):
    return ast.parse(textwrap.dedent(inspect.getsource(value))).body[0]


def _annotation(node):
    text = ast.unparse(node) if not isinstance(node, ast.Constant) else str(node.value)
    return re.sub(
        r"\b[A-Z]\w+Like\b(?!\[)", lambda name: _annotation(_plain_forms()[name[0]]), text
    )


@functools.cache
def _plain_forms():
    """Aliases such as `ListsLike` are spelled out, so that narrowing one shows."""
    files = Path(lexact.__file__).parent.rglob("*.py")
    nodes = (node for file in files for node in ast.parse(file.read_bytes()).body)
    return {node.target.id: node.value for node in nodes if isinstance(node, ast.AnnAssign)}


def _aliases(tree, owner):
    """What the annotations' own short names stand for, unless a package exports them."""
    scope = vars(sys.modules[owner.__module__])
    exported = [getattr(p, n) for p in map(import_module, PACKAGES) for n in p.__all__]
    for name in {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}:
        alias = scope.get(name)
        if typing.get_origin(alias) is typing.Literal and alias not in exported:
            yield from (f"{name} may be {choice!r}" for choice in typing.get_args(alias))


def _function(path, function):
    source = _source(function)
    arguments = source.args.args + source.args.kwonlyargs
    types = {a.arg: _annotation(a.annotation) for a in arguments if a.annotation}
    leading = []
    for name, parameter in inspect.signature(function).parameters.items():
        optional = parameter.default is not parameter.empty
        text = f"{name}: {types.get(name)}" + f" = {parameter.default!r}" * optional
        if parameter.kind is parameter.KEYWORD_ONLY and optional:
            yield f"{path}(*, {text})"
        elif name != "self":
            leading.append(f"*, {text}" if parameter.kind is parameter.KEYWORD_ONLY else text)
    yield f"{path}({', '.join(leading)}) -> {_annotation(source.returns)}"
    yield from _aliases(source.args, function)


def _class(path, kind):
    frozen = dataclasses.is_dataclass(kind) and kind.__dataclass_params__.frozen
    bases = [base.__name__ for base in kind.__bases__ if base not in (object, Tabular)]
    yield f"{path} is a {'frozen dataclass' if frozen else 'class'}" + "".join(
        f", a kind of {base}" for base in bases
    )
    if kind.__name__ in BUILT_BY_USERS:
        fields = inspect.signature(kind).parameters.values()
        yield f"{path}({', '.join(str(f.replace(annotation=f.empty)) for f in fields)})"
    for node in _source(kind).body:
        if isinstance(node, ast.AnnAssign) and not node.target.id.startswith("_"):
            yield f"{path}.{node.target.id}: {_annotation(node.annotation)}"
            yield from _aliases(node.annotation, kind)
        elif isinstance(node, ast.FunctionDef) and node.name != "__repr__":
            if node.name.startswith("_") and not node.name.endswith("__"):
                continue
            if any("property" in ast.unparse(mark) for mark in node.decorator_list):
                yield f"{path}.{node.name}: {_annotation(node.returns)}"
            elif not node.name.startswith("_") or node.name in ("__len__", "__contains__"):
                yield from _function(
                    f"{path}.{node.name}", inspect.unwrap(getattr(kind, node.name))
                )


def commands(command=_root, path="lexact"):
    yield path, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")


def flag_lines():
    for path, command in commands():
        context = click.Context(command)
        yield " ".join([path, *(p.make_metavar(context) for p in command.params if _is_bare(p))])
        for option in (param for param in command.params if not _is_bare(param)):
            facts = option.to_info_dict()
            stated = re.search(r"\[default: ([\w-]+)\]", option.help or "")
            default = stated[1] if stated else facts["default"]
            notes = [
                "" if option.is_flag else f" <{option.type.name.split()[0]}>",
                ", required" * option.required,
                ", repeatable" * option.multiple,
                f", default {default}" if type(default) in (str, int, float) and default else "",
            ]
            for flag in (*option.opts, *option.secondary_opts):
                yield f"{path} {flag}{''.join(notes)}"
                yield from (f"{path} {flag} {c}" for c in facts["type"].get("choices", ()))


def _is_bare(parameter):
    return isinstance(parameter, click.Argument)


def run(line):
    """The exit code and standard output of a command line."""
    out = io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(io.StringIO()):
        try:
            main(shlex.split(line))
        except SystemExit as stop:
            return stop.code, out.getvalue()


def _keys(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from _keys(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            if key not in KEYED_BY_DATA:
                yield from _keys(item, f"{path}.{key}")


def output_lines():
    """From real runs. Needs an empty LEXACT_HOME."""
    tables = {path for path, c in commands() if any("--csv" in p.opts for p in c.params)}
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{own.getsockname()[1]}"
        for name, text in FILES.items():
            Path(name).write_text(text)
        for runs in RUNS, NOTHING_FITS:
            for command, arguments in runs.items():
                code, out = run(f"{command} {arguments.format(url=url)} --json")
                assert code == (runs is NOTHING_FITS), f"{command} {arguments} exits with {code}"
                yield from (f"{command} --json, exit {code}: {k}" for k in _keys(json.loads(out)))
                if runs is RUNS and f"lexact {command.partition(' --')[0]}" in tables:
                    header = run(f"{command} {arguments} --csv")[1].partition("\n")[0]
                    for place, column in enumerate(header.split(","), 1):
                        yield f"{command} --csv, column {place:2}: {column}"


def route_lines():
    from lexact.web._app import create_app

    api = create_app().openapi()

    def fields(schema, path="", seen=()):
        if (name := schema.get("$ref", "").rpartition("/")[2]) and name not in seen:
            yield from fields(api["components"]["schemas"][name], path, (*seen, name))
        for option in schema.get("anyOf", ()):
            yield from fields(option, path, seen)
        if "items" in schema:
            yield from fields(schema["items"], f"{path}[]", seen)
        for key, inner in schema.get("properties", {}).items():
            yield f"{path}.{key}", inner, key in schema.get("required", ())
            yield from fields(inner, f"{path}.{key}", seen)

    def need(schema, required):
        default = f", default {json.dumps(schema['default'])}" if schema.get("default") else ""
        return ", required" if required else default

    def body(part):
        return fields(part.get("content", {}).get("application/json", {}).get("schema", {}))

    for address, methods in api["paths"].items():
        for method, route in methods.items():
            path = f"{method.upper()} {address}"
            for p in route.get("parameters", ()):
                yield f"{path} takes {p['in']} {p['name']}{need(p['schema'], p['required'])}"
            for key, schema, required in body(route.get("requestBody", {})):
                yield f"{path} takes {key}{need(schema, required)}"
            for status, response in route["responses"].items():
                keys = [key for key, _, _ in body(response)]
                if status == "4XX":
                    yield from (f"Every route refuses with {key}" for key in keys)
                else:
                    yield from (f"{path} gives {status} {key}" for key in keys)


SECTIONS = {
    "Python": python_lines,
    "Commands and flags": flag_lines,
    "JSON keys and CSV columns": output_lines,
    "Web routes": route_lines,
}


def promised():
    parts = SNAPSHOT.read_text(encoding="utf-8").split("\n## ")[1:]
    return {title: set(filter(None, lines)) for title, *lines in map(str.splitlines, parts)}


if __name__ == "__main__":
    before = promised()
    text = SNAPSHOT.read_text(encoding="utf-8").partition("\n## ")[0]
    with tempfile.TemporaryDirectory() as os.environ["LEXACT_HOME"]:
        for title, describe in SECTIONS.items():
            lines = sorted(before.get(title, set()) | set(describe()))
            text += f"\n## {title}\n" + "".join(f"{line}\n" for line in lines)
    SNAPSHOT.write_text(text, encoding="utf-8", newline="\n")
