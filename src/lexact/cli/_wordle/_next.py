from datetime import date

import click

from lexact.cli._formats import csv_option, json_if_nothing_fits, json_option
from lexact.cli._output import print_csv, print_json, progress_bar
from lexact.cli._wordle._options import lists_options, mode_options
from lexact.cli._wordle._player_options import (
    board_in,
    common_option,
    history_options,
    image_option,
    max_guesses_option,
    safe_option,
)
from lexact.cli._wordle._show import print_history_notice
from lexact.cli._wordle._show_advice import ending, print_advice
from lexact.errors import OptionError
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import USUAL_TOP, Mode
from lexact.wordle._history.store import History
from lexact.wordle._play.advice import MAX_TOP, advise

_COLUMNS = (
    *("word", "expected", "proven", "risk", "worst", "cost"),
    *("common", "chance", "groups", "largest", "guesses_lost", "win_rate"),
)


@click.command("next", epilog="Example: lexact wordle next crane:bybbg")
@click.argument("clues", nargs=-1, metavar="[CLUE]...")
@image_option
@lists_options("nyt")
@mode_options
@safe_option
@click.option(
    "--within", type=int, metavar="N", help="Put the chance of a win within N guesses in all first."
)
@max_guesses_option
@common_option
@click.option(
    "--try", "tried", multiple=True, metavar="WORD", help="Value your own guess too. Repeatable."
)
@click.option("--explain", is_flag=True, help="Show what to play after the likeliest outcomes.")
@history_options("today")
@click.option(
    "--top",
    type=click.IntRange(0, MAX_TOP),
    default=USUAL_TOP,
    show_default=True,
    metavar="N",
    help="How many guesses to suggest.",
)
@click.option("--all", "every_word", is_flag=True, help="List every word that is left.")
@json_option
@csv_option
@json_if_nothing_fits
def command(
    clues: tuple[str, ...],
    image: str | None,
    lists: Lists,
    mode: Mode,
    safe: bool,
    within: int | None,
    max_guesses: int,
    common: bool,
    tried: tuple[str, ...],
    explain: bool,
    history: History | None,
    day: date | None,
    top: int,
    every_word: bool,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Show the words left and the best guesses.

    A CLUE is WORD:COLORS, with g for green, y for yellow and b for gray. Guesses are ranked by
    the expected guesses to finish, and a lost game counts as 20 more.
    """
    if image is not None:
        if clues:
            raise OptionError("Give the clues or --image, not both.")
        clues = board_in(image, lists)
        if not (as_json or as_csv):
            click.echo(f"Read from the picture: {' '.join(clues)}")
    with progress_bar("Searching") as progress:
        advice = advise(
            lists,
            clues,
            mode=mode,
            safe=safe,
            history=history,
            date=day,
            top=top,
            common=common,
            tried=tried,
            explain=explain,
            within=within,
            max_guesses=max_guesses,
            progress=progress,
        )
    if as_json:
        print_json(advice)
    elif as_csv and every_word:
        print_csv(("word", "probability"), [(c.word, c.probability) for c in advice.candidates])
    elif as_csv:
        guesses = {guess.word: guess for guess in (*advice.suggestions, *advice.tried)}.values()
        print_csv(_COLUMNS, [[getattr(guess, key) for key in _COLUMNS] for guess in guesses])
    elif advice.solved:
        click.echo(f"{ending(len(clues), max_guesses)}: {advice.candidates[0].word}")
    else:
        print_advice(advice, every_word=every_word)
        print_history_notice(advice.history_notice)
