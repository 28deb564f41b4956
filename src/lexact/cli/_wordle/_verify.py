import click

from lexact.cli._formats import json_if_nothing_fits, json_option
from lexact.cli._options import FILE, file_encoding
from lexact.cli._output import notice, plural, print_histogram, print_json, printable, progress_bar
from lexact.cli._wordle._optimum import describe_gap
from lexact.cli._wordle._options import (
    LIST_FLAGS,
    MODE_FLAGS,
    any_given,
    lists_options,
    mode_options,
)
from lexact.wordle._game.clues import parse_clues
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import WINNING_GUESSES, Mode
from lexact.wordle._proof.check import CertificateVerdict, is_certificate, verify_certificate
from lexact.wordle._trees.verify import Verdict, verify_file

_ILLEGAL_SHOWN = 5


@click.command("verify", epilog="Example: lexact wordle verify salet.tree --list original")
@click.argument("file", type=FILE)
@click.argument("clues", nargs=-1, metavar="[CLUE]...")
@lists_options("nyt-2022")
@mode_options
@click.option(
    "--max-guesses",
    type=click.IntRange(min=1),
    default=WINNING_GUESSES,
    show_default=True,
    metavar="N",
    help="The longest game allowed, clues included.",
)
@json_option
@json_if_nothing_fits
def command(
    file: str, clues: tuple[str, ...], lists: Lists, mode: Mode, max_guesses: int, as_json: bool
) -> int:
    """Replay a strategy tree against every answer, or check a certificate.

    FILE is a JSON tree, Selby's text format, or one comma-separated game a line. Lexact's own
    JSON names its lists, mode, cap and clues. For any other tree, give them here.
    --list replaces the built-in list that a JSON tree names.

    FILE may also be a certificate from optimize, which proves that no tree does better.
    """
    if is_certificate(file):
        if clues or any_given([*LIST_FLAGS, *MODE_FLAGS, "max_guesses"]):
            notice("A certificate names its own game, and was checked as that.")
        return _check_certificate(file, as_json)
    verdict = verify_file(
        file,
        lists if any_given(LIST_FLAGS) else None,
        clues,
        mode=mode,
        max_guesses=max_guesses if any_given(["max_guesses"]) else "default",
        encoding=file_encoding(),
    )
    overruled = {
        LIST_FLAGS: verdict.list != lists.name,
        MODE_FLAGS: verdict.mode != mode,
        ("max_guesses",): verdict.max_guesses != max_guesses,
        ("clues",): bool(clues) and verdict.clues != tuple(map(str, parse_clues(clues, lists))),
    }
    if any(differs and any_given(flags) for flags, differs in overruled.items()):
        notice(f"A JSON tree names its own game, so it was checked as: {_game(verdict)}.")
    if as_json:
        print_json(verdict)
    else:
        _show(verdict)
        if verdict.notice:
            click.echo(printable(verdict.notice))
    return 0 if verdict.valid else 1


def _cap(max_guesses: int | None) -> str:
    return f"at most {max_guesses} guesses" if max_guesses else "no cap"


def _game(verdict: Verdict) -> str:
    cap = _cap(verdict.max_guesses)
    after = f", after {' '.join(verdict.clues)}" if verdict.clues else ""
    return printable(f"{verdict.list}, {verdict.mode} mode, {cap}{after}")


def _show(verdict: Verdict) -> None:
    if verdict.valid:
        total = "" if verdict.total is None else f"{verdict.total:,} guesses over "
        click.echo(f"Valid: {total}{verdict.answers:,} answers ({_game(verdict)})")
        click.echo(f"Starts with {verdict.guess}; average {verdict.average:.4f}, ", nl=False)
        click.echo(f"worst {verdict.worst}")
        print_histogram(verdict.distribution)
        return
    failed = f": {verdict.failed:,} of {verdict.answers:,} answers fail" if verdict.failed else ""
    click.echo(f"Invalid{failed} ({_game(verdict)})")
    click.echo(printable(verdict.reason or ""))
    if verdict.illegal:
        click.echo(f"Illegal guesses: {len(verdict.illegal):,}")
    for reason in verdict.illegal[:_ILLEGAL_SHOWN]:
        click.echo(f"  {printable(reason)}")
    if len(verdict.illegal) > _ILLEGAL_SHOWN:
        click.echo("  ... --json lists them all")


def _check_certificate(file: str, as_json: bool) -> int:
    with progress_bar("Checking") as show:
        verdict = verify_certificate(file, progress=show)
    if as_json:
        print_json(verdict)
    elif verdict.valid:
        _show_certificate(verdict)
    else:
        click.echo(printable(f"Invalid certificate, at line {verdict.line}: {verdict.reason}."))
    return 0 if verdict.valid else 1


def _show_certificate(verdict: CertificateVerdict) -> None:
    answers, guess = plural(verdict.answers or 0, "answer"), printable(verdict.guess or "")
    figures = f"average {verdict.average:.4f} over {answers} by weight"
    if verdict.total:
        figures = f"{plural(verdict.total, 'guess')} over {answers}, average {verdict.average:.4f}"
    if verdict.cost:
        figures = f"cost {verdict.cost:.4f}, {figures}"
    click.echo(f"Valid certificate for {guess}: {figures}")
    rivals = "with any opener" if verdict.claim == "best" else f"that starts with {guess}"
    if verdict.proven:
        click.echo(f"Certified: no strategy {rivals} does better.")
    else:
        reached = verdict.cost or verdict.total or verdict.average or 0
        click.echo(describe_gap(reached, verdict.lower_bound or 0))
        click.echo(f"No strategy {rivals} beats the bound.")
    game = [verdict.list or "not a built-in list"] + ["other weights"] * verdict.weights_differ
    game += ["easy mode", _cap(verdict.max_guesses)]
    game += [f"{verdict.penalty} more for a game past {verdict.within}"] * bool(verdict.penalty)
    game += [f"after {' '.join(verdict.clues)}"] * bool(verdict.clues)
    click.echo(printable(f"({', '.join(game)})"))
