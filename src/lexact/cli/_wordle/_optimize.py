import os
import re
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from lexact.cli._formats import csv_option, json_if_nothing_fits, json_option
from lexact.cli._options import FILE, check_writable
from lexact.cli._output import (
    ShowProgress,
    notice,
    plural,
    print_csv,
    print_histogram,
    print_json,
    print_table,
    printable,
    progress_bar,
)
from lexact.cli._plot import plot_option
from lexact.cli._wordle._options import lists_options, mode_options
from lexact.cli._wordle._show import yes_or_no
from lexact.errors import OptionError
from lexact.wordle._exact.optimize import optimize
from lexact.wordle._exact.optimum import Optimum, SearchProgress


def _to_bytes(ctx: click.Context, param: click.Parameter, text: str) -> int:
    parts = re.fullmatch(r"(\d{1,20}(?:\.\d+)?)\s*(?:([kmgt])(i)?)?b?", text.strip().lower())
    if parts is None:
        raise click.BadParameter(f"{text!r} is not a size such as 500MB or 4GB")
    number, unit, binary = parts.groups()
    return int(float(number) * (1024 if binary else 1000) ** " kmgt".index(unit or " "))


def _check_distinct(flags: dict[str, Any]) -> None:
    """No file that is written may be one that is read, or written for another purpose."""
    taken: dict[str, str] = {}
    for name in "answers_file", "guesses_file", "checkpoint", "out", "plot":
        if flags[name] and flags[name] != "-":
            path, flag = os.path.realpath(flags[name]), "--" + name.removesuffix("_file")
            if path in taken and not name.endswith("_file"):
                raise OptionError(f"{flag} would overwrite {taken[path]}: name another file.")
            taken[path] = flag


@click.command("optimize", epilog="Example: lexact wordle optimize --list original --opener salet")
@click.argument("clues", nargs=-1, metavar="[CLUE]...")
@click.option(
    "--opener",
    metavar="WORD",
    multiple=True,
    help="The next guess. Repeat it to rank several.  [default: find the best]",
)
@click.option("--top", type=int, metavar="N", help="Prove the N best guesses, in order.")
@lists_options("nyt-2022")
@mode_options
@click.option(
    "--max-guesses",
    type=int,
    metavar="N",
    help="The longest game allowed, clues included.  [default: 6; no cap for worst]",
)
@click.option(
    "--objective",
    type=click.Choice(["average", "worst"], case_sensitive=False),
    default="average",
    show_default=True,
    help="worst: the shortest longest game first, and then the least total.",
)
@click.option(
    "--out",
    type=FILE,
    metavar="FILE",
    callback=check_writable,
    help="Write the tree: as JSON, or by extension .tree (Selby's format), .csv (one game a line) "
    "or .dot (Graphviz).",
)
@click.option(
    "--format",
    "tree_format",
    type=click.Choice(["json", "selby", "games", "dot"], case_sensitive=False),
    help="The format of --out, whatever its extension.",
)
@plot_option("the game lengths")
@click.option("--threads", type=int, metavar="N", help="Threads to use.  [default: every core]")
@click.option("--time-limit", type=float, metavar="SECONDS", help="Then give the best so far.")
@click.option(
    "--memory",
    default="2GB",
    show_default=True,
    metavar="SIZE",
    callback=_to_bytes,
    help="For the feedback table and the cache together.",
)
@click.option(
    "--checkpoint",
    type=FILE,
    metavar="FILE",
    callback=check_writable,
    help="Save progress here, and resume from it.",
)
@click.option("--scheduler", metavar="ADDRESS", help="Spread the openers over a Dask cluster.")
@json_option
@csv_option
@json_if_nothing_fits
def command(
    top: int | None,
    max_guesses: int | None,
    out: str | None,
    tree_format: Any,
    plot: str | None,
    as_json: bool,
    as_csv: bool,
    **question: Any,
) -> int:
    """Find the strategy with the fewest guesses, and prove it.

    It starts from the position that the clues give, such as crane:bybbg, or else from the first
    move. Ctrl-C gives the best tree so far, with a lower bound.
    """
    if tree_format and not out:
        raise OptionError("--format is for the tree's file: add --out FILE.")
    _check_distinct(click.get_current_context().params)
    with _catch_interrupt() as interrupted, progress_bar("Searching") as show:
        result = optimize(
            top=1 if top is None else top,
            max_guesses="default" if max_guesses is None else max_guesses,
            progress=_reporter(show) if show else None,
            cancel=interrupted.is_set,
            **question,
        )
    try:
        _write_files(result, out, tree_format, plot)
    finally:
        if as_json:
            print_json(result)
        elif as_csv:
            rows = [
                (row.guess, row.total, row.average, row.worst, row.proven) for row in result.ranking
            ]
            print_csv(["guess", "total", "average", "worst", "proven"], rows)
            if not result.proven:
                notice("The search stopped early, so the order is not proven.")
            elif not result.feasible:
                notice("No strategy always wins.")
        else:
            _show(result, question["opener"], ranked=top is not None or len(question["opener"]) > 1)
    return 130 if interrupted.is_set() else 1 if result.feasible is False else 0


@contextmanager
def _catch_interrupt() -> Iterator[threading.Event]:
    """The first Ctrl-C asks the search to stop. A second one ends the program."""
    interrupted = threading.Event()
    usual = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(usual):
        yield interrupted
        return

    def ask_to_stop(*_: object) -> None:
        signal.signal(signal.SIGINT, usual)
        interrupted.set()

    signal.signal(signal.SIGINT, ask_to_stop)
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, usual)


def _figure(value: float) -> str:
    """A total, or an average."""
    return f"{value:,}" if isinstance(value, int) else f"{value:.4f}"


def _reporter(show: ShowProgress) -> Callable[[SearchProgress], None]:
    def report(state: SearchProgress) -> None:
        parts = [f"{state.openers_left:,} openers left"] if state.openers > 1 else []
        if state.best:
            parts.append(
                f"best {state.best.guess} {_figure(state.best.total or state.best.average)}"
            )
        if state.lower_bound is not None:
            parts.append(f"bound {_figure(state.lower_bound)}")
        # A full bar would stop its clock, and there may be another cap or a tree still to do.
        show(state.openers - state.openers_left, state.openers + 1, ", ".join(parts))

    return report


def _write_files(result: Optimum, out: str | None, tree_format: Any, plot: str | None) -> None:
    if result.tree is None:
        if out or plot:
            notice(f"There is no tree, so {out or plot} was not written.")
        return
    if out:
        from lexact.wordle._trees.files import write_tree

        write_tree(result.tree, out, tree_format)
    if plot:
        from lexact.charts import plot_lengths

        title = f"{result.guess} on {result.list}, {result.mode} mode"
        plot_lengths(result.distribution, plot, title=title)


def _show(result: Optimum, openers: tuple[str, ...], *, ranked: bool) -> None:
    cap = f"at most {plural(result.max_guesses, 'guess')}" if result.max_guesses else "no cap"
    after = f", after {' '.join(result.clues)}" if result.clues else ""
    game = printable(f"{result.list}, {result.mode} mode, {cap}{after}")
    answers = plural(result.answers, "answer")
    if result.feasible is False:
        start = f" that starts with {printable(' or '.join(openers).lower())}" if openers else ""
        click.echo(f"No strategy{start} always wins, proven: {answers} ({game})")
        return
    if result.average is None:
        click.echo(f"Stopped before any tree was found: {answers} ({game})")
        click.echo("Allow more time or, if the cap is tight for this list, more --max-guesses.")
    else:
        if result.total is None:
            cost = f"{result.average:.4f} guesses on average over {answers} by weight"
        else:
            cost = f"{plural(result.total, 'guess')} over {answers}"
        click.echo(f"{cost}, {'proven' if result.proven else 'not proven'}")
        role = (
            "Starts with"
            if len(openers) == 1
            else "Best guess:"
            if result.proven
            else "Best so far:"
        )
        click.echo(f"{role} {result.guess}; average {result.average:.4f}, worst {result.worst}")
        click.echo(f"({game})")
    if not result.proven and result.lower_bound is not None:
        undecided = "" if len(openers) == 1 else f"; {result.openers_left:,} openers are undecided"
        click.echo(f"Lower bound: {_figure(result.lower_bound)}{undecided}")
    print_histogram(result.distribution)
    if ranked and result.ranking:
        click.echo()
        rows = [
            (
                place,
                row.guess,
                row.total or "-",
                f"{row.average:.4f}",
                row.worst,
                yes_or_no(row.proven),
            )
            for place, row in enumerate(result.ranking, 1)
        ]
        print_table(["Rank", "Guess", "Total", "Average", "Worst", "Proven"], rows)
    if result.proven and (losers := len(set(map(str.lower, openers))) - len(result.ranking)) > 0:
        click.echo(f"No strategy always wins after {plural(losers, 'other opener')}, proven.")
