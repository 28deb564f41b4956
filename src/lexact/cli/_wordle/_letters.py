import click

from lexact.cli._formats import csv_option, json_option
from lexact.cli._output import print_csv, print_json, print_table, printable
from lexact.cli._plot import plot_option
from lexact.cli._wordle._options import lists_options, mode_options
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import Mode, ordinal
from lexact.wordle._heuristics.letters import LetterCounts, count_letters


@click.command("letters", epilog="Example: lexact wordle letters --list original --relative")
@lists_options("nyt-2022")
@mode_options
@click.option("--relative", is_flag=True, help="Show each count over its position's median.")
@plot_option("the frequencies and a heat map of the positions")
@json_option
@csv_option
def command(
    lists: Lists, mode: Mode, relative: bool, plot: str | None, as_json: bool, as_csv: bool
) -> None:
    """Count the answers' letters, overall and by position."""
    counts = count_letters(lists, mode=mode)
    if plot:
        from lexact.charts import plot_letters

        plot_letters(counts, plot)
    if as_json:
        print_json(counts)
    elif as_csv:
        places = range(1, lists.length + 1)
        columns = [f"{name}_{place}" for name in ("position", "relative") for place in places]
        rows = (
            [letter, count]
            + [position[letter] for position in counts.positions]
            + [position[letter] for position in counts.relative]
            for letter, count in counts.overall.items()
        )
        print_csv(["letter", "overall", *columns], rows)
    else:
        _show(counts, relative)


def _show(counts: LetterCounts, relative: bool) -> None:
    def cells(letter: str) -> list[object]:
        if not relative:
            return [position[letter] for position in counts.positions]
        ratios = [position[letter] for position in counts.relative]
        return ["-" if ratio is None else f"{ratio:.2f}" for ratio in ratios]

    click.echo(printable(f"Letters in the {counts.answers:,} answers of {counts.list}"))
    print_table(
        ["Letter", "Overall", *(ordinal(place + 1) for place in range(len(counts.positions)))],
        [[letter, count, *cells(letter)] for letter, count in counts.overall.items()],
    )
    click.echo("Leaders by position: " + " ".join(next(iter(p)) for p in counts.positions))
    click.echo("Medians by position: " + " ".join(f"{median:g}" for median in counts.medians))
