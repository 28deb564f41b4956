from datetime import date

import click

from lexact.cli._formats import csv_option, json_if_nothing_fits, json_option
from lexact.cli._output import plural, print_csv, print_json, progress_bar
from lexact.cli._wordle._options import lists_options, mode_options
from lexact.cli._wordle._player_options import history_options, safe_option
from lexact.cli._wordle._show import print_advice
from lexact.wordle._exact.solver import USUAL_TOP
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import Mode
from lexact.wordle._history.store import History
from lexact.wordle._play.advice import MAX_TOP, advise


@click.command("next", epilog="Example: lexact wordle next crane:bybbg")
@click.argument("clues", nargs=-1, metavar="[CLUE]...")
@lists_options("nyt")
@mode_options
@safe_option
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
    lists: Lists,
    mode: Mode,
    safe: bool,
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
    with progress_bar("Searching") as progress:
        advice = advise(
            lists,
            clues,
            mode=mode,
            safe=safe,
            history=history,
            date=day,
            top=top,
            progress=progress,
        )
    if as_json:
        print_json(advice)
    elif as_csv and every_word:
        print_csv(("word", "probability"), [(c.word, c.probability) for c in advice.candidates])
    elif as_csv:
        rows = [(s.word, s.expected, s.proven, s.risk, s.worst, s.cost) for s in advice.suggestions]
        print_csv(("word", "expected", "proven", "risk", "worst", "cost"), rows)
    elif advice.solved:
        click.echo(f"Solved in {plural(len(clues), 'guess')}: {advice.candidates[0].word}")
    else:
        print_advice(advice, every_word=every_word)
