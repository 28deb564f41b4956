"""A command group that imports only the command being run."""

from importlib import import_module
from typing import Any

import click

from lexact.cli._wording import COMMAND


class LazyGroup(click.Group):
    """Finds the command NAME as `command` in the module `package._NAME`."""

    def __init__(self, name: str, *, package: str, names: list[str], **settings: Any) -> None:
        super().__init__(name, **settings)
        self._package = package
        self._names = names

    def list_commands(self, ctx: click.Context) -> list[str]:
        return self._names

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._names:
            return None
        command: click.Command = import_module(f"{self._package}._{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] in self._names or args[0].startswith("-") or ctx.resilient_parsing:
            name, command, rest = super().resolve_command(ctx, args)
            ctx.meta[COMMAND] = command
            return name, command, rest
        from difflib import get_close_matches

        close = get_close_matches(args[0].lower(), self._names, n=1)
        advice = f"Did you mean '{close[0]}'?" if close else f"Choose {', '.join(self._names)}."
        raise click.UsageError(f"No such command {args[0][:40]!r}. {advice}", ctx)
