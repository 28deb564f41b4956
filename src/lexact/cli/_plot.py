"""The `--plot` option."""

from collections.abc import Callable

import click

from lexact.cli._options import FILE, Command, check_writable


def _check(ctx: click.Context, param: click.Parameter, path: str | None) -> str | None:
    if path is not None and not ctx.resilient_parsing:
        from lexact.charts._canvas import chart_format

        chart_format(path)
    return check_writable(ctx, param, path)


def plot_option(subject: str, name: str = "plot") -> Callable[[Command], Command]:
    """A wrong extension, or a missing folder or Matplotlib, is reported before the work starts."""
    return click.option(
        "--plot",
        name,
        type=FILE,
        metavar="FILE",
        callback=_check,
        help=f"Draw {subject}, as PNG or SVG.",
    )
