import click

from lexact.cli._formats import csv_option, json_if_nothing_fits, json_option
from lexact.cli._output import print_csv, print_json, progress_bar
from lexact.cli._wordle._options import lists_options
from lexact.cli._wordle._show_variants import print_absurdle
from lexact.wordle._game.lists import Lists
from lexact.wordle._variants.absurdle import solve_absurdle


@click.command("absurdle", epilog="Example: lexact wordle absurdle agile snort")
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option("--target", metavar="WORD", help="Force the game to end on this word.")
@lists_options("original")
@json_option
@csv_option
@json_if_nothing_fits
def command(
    words: tuple[str, ...], target: str | None, lists: Lists, as_json: bool, as_csv: bool
) -> None:
    """Find the shortest way to finish Absurdle.

    Absurdle has no answer at first: it gives each guess the colours that keep the most words.
    Give the WORDs that you have played, to see its replies.
    """
    with progress_bar("Searching") as progress:
        game = solve_absurdle(lists, words, target=target, progress=progress)
    if as_json:
        print_json(game)
    elif as_csv:
        parts = (game.replies, True), (game.finish_replies, False)
        rows = [(r.guess, r.feedback, r.left, played) for part, played in parts for r in part]
        print_csv(("guess", "feedback", "left", "played"), rows)
    else:
        print_absurdle(game)
