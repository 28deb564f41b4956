"""The flags of a long exact search."""

import os
import re
from typing import Any

import click

from lexact.cli._formats import Command
from lexact.cli._options import FILE, check_writable
from lexact.errors import OptionError

_READ = ("answers_file", "guesses_file")
_WRITTEN = ("checkpoint", "out", "plot", "cheat_sheet")


def _to_bytes(ctx: click.Context, param: click.Parameter, text: str) -> int:
    parts = re.fullmatch(r"(\d{1,20}(?:\.\d+)?)\s*(?:([kmgt])(i)?)?b?", text.strip().lower())
    if parts is None:
        raise click.BadParameter(f"{text!r} is not a size such as 500MB or 4GB")
    number, unit, binary = parts.groups()
    return int(float(number) * (1024 if binary else 1000) ** " kmgt".index(unit or " "))


_OPTIONS = (
    click.option("--threads", type=int, metavar="N", help="Threads to use.  [default: every core]"),
    click.option(
        "--memory",
        default="2GB",
        show_default=True,
        metavar="SIZE",
        callback=_to_bytes,
        help="For the feedback table and the cache together.",
    ),
    click.option(
        "--checkpoint",
        type=FILE,
        metavar="FILE",
        callback=check_writable,
        help="Save progress here, and resume from it.",
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Spread the openers over a Dask cluster."),
)


def long_search_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def check_distinct_files() -> None:
    """No file that is written may be one that is read, or written for another purpose."""
    flags: dict[str, Any] = click.get_current_context().params
    taken: dict[str, str] = {}
    for name in *_READ, *_WRITTEN:
        if flags.get(name) and flags[name] != "-":
            path = os.path.realpath(flags[name])
            flag = "--" + name.removesuffix("_file").replace("_", "-")
            if path in taken and name in _WRITTEN:
                raise OptionError(f"{flag} would overwrite {taken[path]}: name another file.")
            taken[path] = flag
