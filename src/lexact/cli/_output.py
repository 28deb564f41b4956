"""What every command prints: JSON, CSV, notices and tables. Rich loads only when used."""

import errno
import io
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Protocol

import click

from lexact._results.serial import printable as printable
from lexact._results.serial import to_csv, to_json
from lexact.cli._wording import worded

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress

_QUIET_SECONDS = 1


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("s") else "s")


def notice(message: str) -> None:
    """One line on standard error. If that cannot be written, the result still can."""
    with suppress(OSError):
        click.echo(printable(worded(message)), err=True)


def print_json(result: object) -> None:
    import json

    click.echo(json.dumps(to_json(result)))


def print_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # a file loses nothing
    sys.stdout.writelines(to_csv(header, rows).splitlines(keepends=True))


def console() -> "Console":
    """Markup is off: style text with `rich.text.Text`, so that users' words stay text."""
    from rich.console import Console

    class Output(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError(errno.EPIPE, "Broken pipe")  # Rich would exit with 1

    return Output(markup=False, highlight=False, emoji=False, soft_wrap=True)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Columns that hold figures align right; integers get thousands separators."""
    from rich import box
    from rich.table import Table

    cells = [[f"{c:,}" if isinstance(c, int) else printable(str(c)) for c in row] for row in rows]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, title in enumerate(header):
        figures = all(not row[index][:1].isalpha() for row in cells)
        table.add_column(title, justify="right" if figures else "left", overflow="fold")
    for row in cells:
        table.add_row(*row)
    console().print(table, soft_wrap=False)


def print_histogram(counts: dict[int, int]) -> None:
    """How many games took each number of guesses."""
    most = max(counts.values(), default=1)
    lengths = range(1, max(counts, default=0) + 1)
    block = "█" if "█".encode(sys.stdout.encoding or "utf-8", "ignore") else "#"
    bars = [(n, counts.get(n, 0), block * -(-counts.get(n, 0) * 40 // most)) for n in lengths]
    for length, games, bar in bars:
        click.echo(f"{length:>3} {games:>{len(f'{most:,}') + 1},} {bar}".rstrip())


class ShowProgress(Protocol):
    def __call__(self, done: int, total: int, text: str = "") -> None: ...


@contextmanager
def progress_bar(title: str) -> Iterator[ShowProgress | None]:
    """A bar on standard error once the work has taken a second, or None without a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    started = time.monotonic()
    bar: Progress | None = None

    def show(done: int, total: int, text: str = "") -> None:
        nonlocal bar
        if bar is None and time.monotonic() - started >= _QUIET_SECONDS:
            bar = _start_bar(title, started)
        if bar is not None:
            bar.update(bar.task_ids[0], completed=done, total=total, description=text or title)

    try:
        yield show
    finally:
        if bar is not None:
            bar.stop()


def _start_bar(title: str, started: float) -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(20), TimeElapsedColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True)
    bar.add_task(title, total=None)
    bar.tasks[0].start_time = started
    bar.start()
    return bar
