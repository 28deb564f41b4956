from datetime import date

import click

from lexact.cli._formats import csv_option, json_option
from lexact.cli._options import file_encoding
from lexact.cli._output import notice, print_csv, print_json, progress_bar
from lexact.cli._wordle._options import MODE_FLAGS, any_given, lists_options, mode_options
from lexact.cli._wordle._player_options import (
    board_in,
    history_options,
    image_option,
    max_guesses_option,
)
from lexact.cli._wordle._show_review import print_review
from lexact.errors import OptionError
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import Mode
from lexact.wordle._history.store import History
from lexact.wordle._play.log import save_game
from lexact.wordle._play.review import review
from lexact.wordle._play.share import has_squares, read_share

_COLUMNS = (
    *("guess", "feedback", "before", "left", "best"),
    *("skill", "luck", "cost", "best_cost", "proven"),
    *("guesses_lost", "grade", "best_common"),
    *("likely", "valid", "extra_guesses", "risk_added", "better", "reason"),
)


@click.command("review", epilog="Example: lexact wordle review crane moist shirt")
@click.argument("words", nargs=-1, metavar="[WORD]...")
@image_option
@click.option("--answer", metavar="WORD", help="The answer, if it is not your last word.")
@click.option(
    "--share",
    metavar="TEXT|FILE",
    help="The game's share text, or a file of it, or - to paste it. It must match your words.",
)
@lists_options("nyt")
@mode_options
@max_guesses_option
@history_options("from the share text, else that answer's day in the last week, else today")
@click.option("--common", is_flag=True, help="Measure each guess against the best familiar one.")
@click.option("--all", "every_word", is_flag=True, help="List the words left after each guess.")
@click.option(
    "--save", is_flag=True, help="Add the game to the log, and its answer to the history."
)
@click.option("--share-out", is_flag=True, help="Print only a summary for a chat, with no letter.")
@json_option
@csv_option
def command(
    words: tuple[str, ...],
    image: str | None,
    answer: str | None,
    share: str | None,
    lists: Lists,
    mode: Mode,
    max_guesses: int,
    history: History | None,
    day: date | None,
    common: bool,
    every_word: bool,
    save: bool,
    share_out: bool,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Grade each guess of a game, say why, and say how lucky it was.

    Extra is how many more guesses yours needs than the best, on average, and risk is the chance
    of a win that it gives up. Luck is the chance, in percent, that your guess would have turned
    out worse; 50 is average.
    """
    if share_out and (as_json or as_csv):
        raise OptionError("--share-out, --json and --csv conflict: give one of them.")
    if share is not None and not has_squares(share) and "\n" not in share:
        share = read_share(share, file_encoding())
    if pasted := [word for word in words if has_squares(word)]:
        if share is not None or len(pasted) > 1:
            raise OptionError("Give the share text once, in quotes, or paste it after --share -.")
        share = pasted[0]
    words = tuple(word for word in words if word not in pasted)
    if bool(words) == (image is not None):
        raise OptionError("Give the words that you guessed, in order, or else --image.")
    with progress_bar("Reviewing") as progress:
        result = review(
            words or board_in(image or "", lists),
            lists,
            answer=answer,
            share=share,
            mode=mode if any_given(MODE_FLAGS) else None,
            history=history,
            date=day,
            common=common,
            max_guesses=max_guesses,
            progress=progress,
        )
    saved = save and save_game(result)
    if save and not saved:
        notice("That game is in the log already.")
    if share_out:
        click.echo(result.summary)
    elif as_json:
        print_json(result)
    elif as_csv:
        print_csv(_COLUMNS, [[getattr(turn, key) for key in _COLUMNS] for turn in result.turns])
    else:
        print_review(result, every_word=every_word)
        if saved and not result.date:
            click.echo("Saved as today's game. If it is not, save it again with --date.")
