"""How `optimize` shows its progress and its result."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from lexact._results.figures import percent
from lexact.cli._output import (
    ShowProgress,
    notice,
    plural,
    print_csv,
    print_histogram,
    print_table,
    printable,
)
from lexact.cli._wordle._show import win_percent, yes_or_no
from lexact.wordle._game.rules import LOSS_PENALTY
from lexact.wordle._goals.optimum import Optimum, RankedGuess, SearchProgress

if TYPE_CHECKING:
    from lexact.wordle._goals.cheat_sheet import CheatSheet


def _figure(value: float) -> str:
    """A total, or an average."""
    return f"{value:,}" if isinstance(value, int) else f"{value:.4f}"


def describe_gap(reached: float, bound: float) -> str:
    gap = reached - bound
    size = f"{gap:,}" if isinstance(gap, int) else f"{gap:.2g}"
    return (
        f"Not certified: the bound is {_figure(bound)} and the tree reaches {_figure(reached)}, "
        f"a gap of {size}."
    )


def reporter(show: ShowProgress) -> Callable[[SearchProgress], None]:
    def report(state: SearchProgress) -> None:
        if state.certified is not None:
            show(state.certified, state.openers + 1, "Writing the certificate")
            return
        parts = [f"{state.openers_left:,} openers left"] if state.openers > 1 else []
        if best := state.best:
            cost = _figure(best.cost or best.total or best.average)
            score = cost if best.win_rate is None else win_percent(best.win_rate)
            parts.append(f"best {' '.join(best.words)} {score}")
        if state.lower_bound is not None:
            parts.append(f"bound {_figure(state.lower_bound)}")
        # A full bar would stop its clock, and there may be another cap or a tree still to do.
        show(state.openers - state.openers_left, state.openers + 1, ", ".join(parts))

    return report


def print_ranking_csv(result: Optimum) -> None:
    columns = ["guess", "total", "average", "worst", "proven"]
    columns += ["wins", "win_rate"] * bool(result.within) + ["words"] * (len(result.words) > 1)
    columns += ["cost", "risk"] * (result.objective == "cost")
    rows = ({**vars(row), "words": " ".join(row.words)} for row in result.ranking)
    print_csv(columns, ([row[column] for column in columns] for row in rows))
    if not result.proven:
        notice("The search stopped early, so the order is not proven.")
    elif not result.feasible:
        notice("No strategy always wins.")


def print_optimum(result: Optimum, named: tuple[str, ...], kind: str, *, ranked: bool) -> None:
    """`named` are the openings that were given. Without them the best `kind` was looked for."""
    cap = f"at most {plural(result.max_guesses, 'guess')}" if result.max_guesses else "no cap"
    after = f", after {' '.join(result.clues)}" if result.clues else ""
    past = f", {plural(result.history, 'past answer')}" * bool(result.history)
    game = printable(f"{result.list}, {result.mode} mode, {cap}{past}{after}")
    answers = plural(result.answers, "answer")
    if result.feasible is False:
        first = printable(" or ".join(named).lower()) or (f"a {kind}" if kind != "guess" else "")
        start = f" that starts with {first}" if first else ""
        click.echo(f"No strategy{start} always wins, proven: {answers} ({game})")
        return
    if result.average is None:
        click.echo(f"Stopped before any tree was found: {answers} ({game})")
        tight = " or, if the cap is tight for this list, more --max-guesses"
        click.echo(f"Allow more time{tight * bool(result.max_guesses)}.")
    else:
        click.echo(f"{_headline(result, answers)}, {'proven' if result.proven else 'not proven'}")
        best = f"Best {kind}:" if result.proven else "Best so far:"
        opening = f"{'Starts with' if len(named) == 1 else best} {' '.join(result.words)}"
        risk = "" if result.risk is None else f", risk of loss {percent(result.risk)}"
        click.echo(f"{opening}; average {result.average:.4f}{risk}, worst {result.worst}")
        click.echo(f"({game})")
    if not result.proven:
        _print_doubt(result, undecided=len(named) != 1)
    if result.cost is not None:
        click.echo(f"Cost is the average, with a loss counted as {LOSS_PENALTY} more guesses.")
    if result.distribution and result.total is None:
        click.echo("The number of answers at each length, whatever their weight:")
    print_histogram(result.distribution)
    if ranked and result.ranking:
        click.echo()
        rows = [_cells(place, row) for place, row in enumerate(result.ranking, 1)]
        print_table(list(rows[0]), [list(row.values()) for row in rows])
    if result.proven and (losers := len(set(map(str.lower, named))) - len(result.ranking)) > 0:
        click.echo(f"No strategy always wins after {plural(losers, 'other opener')}, proven.")


def _headline(result: Optimum, answers: str) -> str:
    if result.within:
        within, rate = f"within {plural(result.within, 'guess')}", win_percent(result.win_rate or 0)
        if result.wins is None:
            return f"Wins {rate} {within}, over {answers} by weight"
        return f"Wins {result.wins:,} of {answers} {within} ({rate})"
    if result.cost is not None:
        return f"Cost {result.cost:.4f} over {answers}{' by weight' * (result.total is None)}"
    if result.total is None:
        return f"{result.average:.4f} guesses on average over {answers} by weight"
    return f"{plural(result.total, 'guess')} over {answers}"


def _print_doubt(result: Optimum, *, undecided: bool) -> None:
    parts = []
    if result.lower_bound is not None:
        parts.append(f"Lower bound: {_figure(result.lower_bound)}")
    if result.win_rate_bound is not None and result.win_rate_bound < 1:
        parts.append(f"No strategy wins more than {result.win_rate_bound:.2%}")
    if undecided:
        parts.append(f"{result.openers_left:,} openers are undecided")
    if parts:
        click.echo("; ".join(parts))


def _cells(place: int, row: RankedGuess) -> dict[str, object]:
    cells: dict[str, object] = {"Rank": place}
    cells["Words" if len(row.words) > 1 else "Guess"] = " ".join(row.words)
    if row.win_rate is not None:
        cells |= {
            "Wins": "-" if row.wins is None else row.wins,
            "Win rate": win_percent(row.win_rate),
        }
    cells |= {"Total": row.total or "-"} if row.cost is None else {"Cost": f"{row.cost:.4f}"}
    return cells | {
        "Average": f"{row.average:.4f}",
        "Worst": row.worst,
        "Proven": yes_or_no(row.proven),
    }


def print_certificate(result: Optimum, path: str, *, quiet: bool) -> None:
    if result.certificate is None:
        why = "There is no tree" if result.feasible is False else "The work stopped early"
        notice(f"{why}, so {printable(path)} was not written.")
    elif not quiet:
        click.echo(f"\nWrote the certificate to {printable(path)}. Check it with wordle verify.")
        if not result.certificate.proven:
            reached = result.cost or result.total or result.average or 0
            click.echo(describe_gap(reached, result.certificate.lower_bound))


def print_sheet(sheet: "CheatSheet", path: str) -> None:
    rows = plural(len(sheet.rows), "second guess")
    click.echo(f"\nWrote {rows} to {printable(path)}.")
    if sheet.common:
        wins = "" if sheet.win_rate is None else f", and win {sheet.win_rate:.2%}"
        click.echo(
            f"Its common words average {sheet.average:.4f}{wins}: "
            f"they cost {sheet.cost:.4f} guesses a game."
        )
