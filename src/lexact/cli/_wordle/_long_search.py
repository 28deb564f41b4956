"""The flags of a long exact search."""

import re

import click

from lexact.cli._formats import Command
from lexact.cli._options import FILE, check_writable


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
