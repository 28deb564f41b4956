"""The library's messages name arguments. Here they become the flags of the command being run."""

from collections.abc import Iterator
from functools import partial

import click

from lexact.errors import LexactError, _renamed

COMMAND = "lexact.command"
"""The key in `Context.meta` of the command being run."""

_OTHER_NAMES = {
    "lists": ("list", "answers"),
    "hive": ("letters",),
    "word_range": ("min_words", "max_words"),
    "point_range": ("min_points", "max_points"),
    "pangram_range": ("min_pangrams", "max_pangrams"),
}
"""The arguments that neither a flag nor a command's parameter is named after."""


def worded(message: LexactError | str, context: click.Context | None = None) -> str:
    """An error or a notice from the library, as the command line says it."""
    context = context or click.get_current_context(silent=True)
    rename = partial(_flags, context.meta.get(COMMAND) if context else None)
    return _renamed(message, rename) if isinstance(message, str) else message._worded(rename)


def _flags(command: click.Command | None, argument: str, value: str | None) -> str | None:
    """A value belongs to the first of an argument's flags."""
    names = _OTHER_NAMES.get(argument, (argument,))[: 1 if value else None]
    return " or ".join(filter(None, (_flag(command, name, value) for name in names))) or None


def _flag(command: click.Command | None, argument: str, value: str | None) -> str | None:
    flag = "--" + argument.replace("_", "-")
    for param in _params(command):
        if flag in param.opts or param.name == argument:
            if isinstance(param, click.Argument):
                return param.human_readable_name.strip("[].")
            name = flag if flag in param.opts else max(param.opts, key=len)
            if value == "False":
                return next(iter(param.secondary_opts), None)
            return name if value in (None, "True") else f"{name} {value}"
    return None


def _params(command: click.Command | None) -> Iterator[click.Parameter]:
    if command is not None:
        yield from command.params
        for subcommand in getattr(command, "commands", {}).values():
            yield from subcommand.params
