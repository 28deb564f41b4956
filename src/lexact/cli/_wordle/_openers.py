import click

from lexact.cli._formats import csv_option, json_if_nothing_fits, json_option
from lexact.cli._output import print_csv, print_json, print_table, printable, progress_bar
from lexact.cli._wordle._options import lists_options, mode_options, threads_option
from lexact.errors import OptionError
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import Mode
from lexact.wordle._heuristics.openers import (
    MEASURES,
    FixedOpeners,
    Measure,
    OpenerRanking,
    best_fixed_openers,
    rank_openers,
)

_MEANING = {
    "yellow": "expected coloured tiles",
    "green": "expected green tiles",
    "frequency": "summed counts of distinct letters",
    "positional": "summed counts by position",
    "entropy": "bits of information",
    "groups": "groups of equal feedback",
    "expected": "expected words left",
    "minimax": "most words left",
}


@click.command(
    "openers", epilog="Example: lexact wordle openers --by yellow --after arise --common"
)
@click.option(
    "--by",
    type=click.Choice(MEASURES, case_sensitive=False),
    metavar="MEASURE",
    help="; ".join(f"{name}: {meaning}" for name, meaning in _MEANING.items())
    + ".  [default: entropy; yellow for a pair or triple]",
)
@click.option(
    "--after",
    multiple=True,
    metavar="WORD",
    help="Rank words by what they add to this one. Repeat it to rank third words.",
)
@click.option(
    "--common", is_flag=True, help="Keep only familiar words: on your own list, its answers."
)
@click.option(
    "--top", type=click.IntRange(min=1), metavar="N", help="How many to show.  [default: 10]"
)
@click.option("--pair", is_flag=True, help="Find the best two words to play together.")
@click.option("--triple", is_flag=True, help="Find the best three words to play together.")
@lists_options("nyt-2022")
@mode_options
@threads_option
@json_option
@csv_option
@json_if_nothing_fits
def command(
    by: Measure | None,
    after: tuple[str, ...],
    common: bool,
    top: int | None,
    pair: bool,
    triple: bool,
    lists: Lists,
    mode: Mode,
    threads: int | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Rank openers by what they reveal in one step."""
    if pair + triple + (top is not None) > 1:
        raise OptionError("--pair, --triple and --top each ask for something else: give one.")
    result: FixedOpeners | OpenerRanking
    if pair or triple:
        count = 2 if pair else 3
        with progress_bar("Searching"):
            result = best_fixed_openers(
                lists, count=count, by=by or "yellow", after=after, common=common, mode=mode
            )
    else:
        with progress_bar("Measuring guesses") as progress:
            result = rank_openers(
                lists,
                by=by or "entropy",
                after=after,
                common=common,
                mode=mode,
                top=top or 10,
                threads=threads,
                progress=progress,
            )
    if as_json:
        print_json(result)
    elif isinstance(result, FixedOpeners):
        _show_fixed(result, as_csv)
    elif as_csv:
        columns = ["word", "score", *(["combined"] if _adds(result) else [])]
        print_csv(columns, ([getattr(entry, key) for key in columns] for entry in result.ranking))
    else:
        _show_ranking(result)


def _adds(result: FixedOpeners | OpenerRanking) -> bool:
    """Whether a score is a gain on other words, and so differs from the combined figure."""
    return bool(result.after) and result.by not in ("expected", "minimax")


def _figure(value: float) -> str:
    return f"{value:,}" if isinstance(value, int) else f"{value:,.4f}"


def _heading(subject: str, result: FixedOpeners | OpenerRanking) -> None:
    after = f" after {', '.join(result.after)}" if result.after else ""
    common = ", common words" if result.common else ""
    line = f"{subject}{after} by {result.by}: {_MEANING[result.by]} ({result.list}{common})"
    click.echo(printable(line))


def _show_ranking(result: OpenerRanking) -> None:
    _heading("Words" if result.after else "Openers", result)
    adds = _adds(result)
    print_table(
        ["#", "Word", *(["Adds", "Combined"] if adds else ["Score"])],
        [
            [place, entry.word, _figure(entry.score), *([_figure(entry.combined)] if adds else [])]
            for place, entry in enumerate(result.ranking, 1)
        ],
    )


def _show_fixed(result: FixedOpeners, as_csv: bool) -> None:
    if as_csv:
        combined = {"combined": result.combined} if _adds(result) else {}
        row = {"words": " ".join(result.words), "score": result.score, **combined}
        print_csv([*row, "proven"], [[*row.values(), result.proven]])
        return
    _heading("Fixed pair" if len(result.words) == 2 else "Fixed triple", result)
    score = _figure(result.score)
    if result.after:
        score += f" more, {_figure(result.combined)} combined"
    proof = "proven best" if result.proven else "the best found, not proven"
    click.echo(f"{', '.join(result.words)}: {score}, {proof}")
