import click

from lexact.cli._formats import json_option
from lexact.cli._output import plural, print_csv, print_histogram, print_json, print_table
from lexact.errors import OptionError
from lexact.wordle._play.log import clear_games, games_table
from lexact.wordle._play.stats import Period, Stats, stats

_OPENERS_SHOWN = 10


@click.command("stats", epilog="Example: lexact wordle stats --csv > games.csv")
@click.option("--clear", is_flag=True, help="Empty the log.")
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Export the log as CSV, one game a row.")
def command(clear: bool, as_json: bool, as_csv: bool) -> None:
    """Show how your saved games have gone.

    The log holds the games of play, and of review --save.
    """
    if clear + as_json + as_csv > 1:
        raise OptionError("--clear, --json and --csv conflict: give one of them.")
    if clear:
        click.echo(f"Games removed: {clear_games():,}.")
    elif as_json:
        print_json(stats())
    elif as_csv:
        print_csv(*games_table())
    else:
        _show(stats())


def _show(result: Stats) -> None:
    if not result.games:
        click.echo("No game is saved yet. Use wordle play, or wordle review --save.")
        return
    average = f", in {result.average:.2f} guesses on average" if result.wins else ""
    click.echo(f"{plural(result.games, 'game')}: {result.wins:,} won{average}")
    print_histogram(result.distribution)
    click.echo(
        f"\nGuesses lost: {result.guesses_lost:.2f} a game. "
        f"Luck: {result.luck:.0f}, where 50 is average.\n"
    )
    periods = [(_days(run), run.games, f"{run.guesses_lost:.2f}") for run in result.periods]
    print_table(("Days", "Games", "Guesses lost"), periods)
    click.echo()
    print_table(
        ("Opener", "Games", "Won", "Average", "Guesses lost"),
        [
            (
                *(row.word, row.games, row.wins),
                *(f"{row.average:.2f}" if row.wins else "", f"{row.guesses_lost:.2f}"),
            )
            for row in result.openers[:_OPENERS_SHOWN]
        ],
    )


def _days(period: Period) -> str:
    return f"{period.start}" + f" to {period.end}" * (period.end != period.start)
