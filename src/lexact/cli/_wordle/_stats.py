import click

from lexact.cli._formats import json_option
from lexact.cli._output import (
    plural,
    print_csv,
    print_histogram,
    print_json,
    print_table,
    printable,
)
from lexact.cli._wordle._show import wrapped
from lexact.cli._wordle._show_review import chance, guesses
from lexact.errors import OptionError
from lexact.wordle._play.log import clear_games, games_table, load_games, remove_game, undo_games
from lexact.wordle._play.stats import Period, Stats, stats

_OPENERS_SHOWN = 10
_UNDO = "stats --undo takes that back."


@click.command("stats", epilog="Example: lexact wordle stats --csv > games.csv")
@click.option(
    "--practice", is_flag=True, help="Take the games of play, not those of review --save."
)
@click.option("--remove", metavar="ID", help="Remove one game, by the id that --csv gives.")
@click.option("--clear", is_flag=True, help="Remove all these games.")
@click.option("--undo", is_flag=True, help="Take back the last saving, removal or clearing.")
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Export the games as CSV, one a row.")
def command(
    practice: bool, remove: str | None, clear: bool, undo: bool, as_json: bool, as_csv: bool
) -> None:
    """Show how your real games have gone, or your practice games."""
    if (remove is not None) + clear + undo + as_csv + (as_json and not undo) > 1:
        raise OptionError("--remove, --clear, --undo, --json and --csv conflict: give one of them.")
    if remove is not None:
        game = remove_game(remove)
        click.echo(printable(f"Removed {game.answer} of {game.date}. {_UNDO}"))
    elif clear:
        count = clear_games(practice)
        click.echo(f"Games removed: {count:,}.{f' {_UNDO}' * bool(count)}")
    elif undo and as_json:
        print_json(undo_games())
    elif undo:
        click.echo(printable(f"Took back {undo_games().name}."))
    elif as_json:
        print_json(stats(practice=practice))
    elif as_csv:
        print_csv(*games_table(practice))
    else:
        _show(stats(practice=practice), practice)
        if not practice and (others := len(load_games(practice=True))):
            click.echo(f"\nstats --practice has {plural(others, 'practice game')}.")


def _show(result: Stats, practice: bool) -> None:
    if not result.games:
        command = "play" if practice else "review --save"
        click.echo(f"No {'practice ' * practice}game is saved yet. Use wordle {command}.")
        return
    average = f", in {result.average:.2f} guesses on average" if result.wins else ""
    click.echo(f"{plural(result.games, 'game')}: {result.wins:,} won{average}")
    print_histogram(result.distribution)
    click.echo()
    if result.older < result.games:
        click.echo(f"Extra guesses: {guesses(result.extra_guesses)} a game.")
        click.echo(f"Chance of a win given up: {chance(result.chance_given_up)} a game.")
    if result.older:
        wrapped(
            f"An earlier Lexact saved {plural(result.older, 'game')} with extra guesses and risk "
            f"in one figure. By that, all games lose {result.guesses_lost:.2f} guesses on average."
        )
    click.echo(f"Luck: {result.luck:.0f}, where 50 is average.\n")
    print_table(
        ("Days", "Games", "Extra guesses", "Chance given up"),
        [
            (_days(run), run.games, guesses(run.extra_guesses), chance(run.chance_given_up))
            for run in result.periods
        ],
    )
    click.echo()
    print_table(
        ("Opener", "Games", "Won", "Average", "Extra guesses"),
        [
            (row.word, row.games, row.wins, guesses(row.average), guesses(row.extra_guesses))
            for row in result.openers[:_OPENERS_SHOWN]
        ],
    )


def _days(period: Period) -> str:
    return f"{period.start}" + f" to {period.end}" * (period.end != period.start)
