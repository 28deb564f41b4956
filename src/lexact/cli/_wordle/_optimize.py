import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING, Any

import click

from lexact._results.serial import to_json
from lexact.cli._formats import csv_option, json_if_nothing_fits, json_option
from lexact.cli._options import FILE, check_writable
from lexact.cli._output import notice, print_json, progress_bar
from lexact.cli._plot import plot_option
from lexact.cli._wordle._long_search import long_search_options
from lexact.cli._wordle._optimum import (
    print_certificate,
    print_optimum,
    print_ranking_csv,
    print_sheet,
    reporter,
)
from lexact.cli._wordle._options import fixed_option, lists_options, mode_options
from lexact.cli._wordle._player_options import history_options
from lexact.errors import OptionError
from lexact.wordle._goals.optimize import NotSavedError, optimize
from lexact.wordle._goals.optimum import Optimum
from lexact.wordle._trees.tree import Tree

if TYPE_CHECKING:
    from lexact.wordle._goals.cheat_sheet import CheatSheet


@click.command("optimize", epilog="Example: lexact wordle optimize --opener crane")
@click.argument("clues", nargs=-1, metavar="[CLUE]...")
@click.option(
    "--opener",
    metavar="WORD",
    multiple=True,
    help="The next guess. Repeat it to rank several.  [default: find the best]",
)
@fixed_option
@click.option("--pair", is_flag=True, help="Find the best two words to play whatever they show.")
@click.option(
    "--common",
    is_flag=True,
    help="Open with words that most players know, and keep the cheat sheet to them.",
)
@click.option("--top", type=int, metavar="N", help="Prove the N best guesses, in order.")
@lists_options("nyt")
@mode_options
@history_options("today")
@click.option(
    "--max-guesses",
    type=int,
    metavar="N",
    help="The longest game allowed, clues included.  [default: 6 for average, else no cap]",
)
@click.option(
    "--objective",
    type=click.Choice(["cost", "average", "worst", "win-rate"], case_sensitive=False),
    help="cost: the average, with 20 more for a lost game, as in next; worst: the shortest longest "
    "game; win-rate: the most wins --within N guesses.  [default: cost on nyt, unless there is "
    "--max-guesses; else average]",
)
@click.option(
    "--within",
    type=int,
    metavar="N",
    help="For win-rate, the guesses that count as a win, clues included.  [default: 6]",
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
@click.option(
    "--cheat-sheet",
    type=FILE,
    metavar="FILE",
    callback=check_writable,
    help="Write the second guess for each feedback: as .csv, .md, or .html to print.",
)
@click.option(
    "--certificate",
    type=FILE,
    metavar="FILE",
    callback=check_writable,
    help="Write a proof that verify, or any other checker, can check. A .gz name packs it.",
)
@plot_option("the game lengths")
@click.option("--time-limit", type=float, metavar="SECONDS", help="Then give the best so far.")
@long_search_options
@json_option
@csv_option
@json_if_nothing_fits
def command(
    top: int | None,
    max_guesses: int | None,
    out: str | None,
    tree_format: Any,
    cheat_sheet: str | None,
    common: bool,
    plot: str | None,
    day: date | None,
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
    opening = " ".join(",".join(question["fixed"]).replace(",", " ").split())
    if opening and (word := next(filter(str.isalpha, question["clues"]), None)):
        joined = ",".join([*opening.split(), word])
        raise OptionError(f"--fixed takes its words with commas: write --fixed {joined}.")
    named = question["opener"] or ((opening,) if opening else ())
    if cheat_sheet:
        _check_sheet(cheat_sheet, fixed=question["pair"] or " " in opening)
    failure = None
    with _catch_interrupt() as interrupted, progress_bar("Searching") as show:
        try:
            result = optimize(
                top=1 if top is None else top,
                max_guesses="default" if max_guesses is None else max_guesses,
                common=common and not (named and cheat_sheet),
                date=day,
                progress=reporter(show) if show else None,
                cancel=interrupted.is_set,
                **question,
            )
        except NotSavedError as error:
            result, failure = error.best, error
    sheet = None
    try:
        _write_files(result, out, tree_format, plot)
        if cheat_sheet:
            sheet = _write_sheet(result, cheat_sheet, common, question)
    finally:
        if as_json:
            print_json({**to_json(result), "cheat_sheet": sheet} if sheet else result)
        elif as_csv:
            print_ranking_csv(result)
        else:
            kind = "common " * common + ("pair" if question["pair"] else "guess")
            print_optimum(result, named, kind, ranked=top is not None or len(named) > 1)
            if sheet and cheat_sheet:
                print_sheet(sheet, cheat_sheet)
        if question["certificate"] and not failure:
            print_certificate(result, question["certificate"], quiet=as_json or as_csv)
    if failure:
        raise failure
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


def _write_files(result: Optimum, out: str | None, tree_format: Any, plot: str | None) -> None:
    if result.tree is None:
        if out or plot:
            notice(f"There is no tree, so {out or plot} was not written.")
        return
    if out:
        _write_tree(result, result.tree, out, tree_format)
    if plot:
        from lexact.charts import plot_lengths

        title = f"{' '.join(result.words)} on {result.list}, {result.mode} mode"
        title += "" if result.proven else " (unproven)"
        plot_lengths(result.distribution, plot, title=title)


def _write_tree(result: Optimum, tree: Tree, out: str, tree_format: Any) -> None:
    from lexact.cli._wordle._kept_tree import holds_better_tree
    from lexact.wordle._trees.files import format_of, write_tree

    if not result.proven and holds_better_tree(out, result):
        notice(f"{out} was kept: its tree is at least as good as that of this stopped search.")
        return
    write_tree(tree, out, tree_format)
    if not tree_format and not format_of(out):
        notice(
            f"{out} was written as JSON, since its extension names no tree format. "
            "Choose one with --format: json, selby, games or dot."
        )


def _check_sheet(path: str, *, fixed: bool) -> None:
    from lexact.wordle._goals.sheet_formats import formatter_for

    formatter_for(path)
    if fixed:
        raise OptionError("A fixed opening has only one second guess: leave out --cheat-sheet.")


def _write_sheet(
    result: Optimum, path: str, common: bool, question: dict[str, Any]
) -> "CheatSheet | None":
    from lexact.wordle._goals.cheat_sheet import cheat_sheet
    from lexact.wordle._goals.sheet_formats import write_cheat_sheet

    if result.tree is None:
        notice(f"There is no tree, so {path} was not written.")
        return None
    if common and not result.proven:  # its searches could take as long as the one that was stopped
        notice("The search stopped early, so the cheat sheet is not kept to common words.")
    with progress_bar("Choosing common words") as show:
        sheet = cheat_sheet(
            result,
            common=common and result.proven,
            threads=question["threads"],
            memory=question["memory"],
            progress=show,
        )
    write_cheat_sheet(sheet, path)
    return sheet
