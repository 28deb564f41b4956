from datetime import date

import click

from lexact._files import read_text
from lexact.cli._formats import csv_option, json_option
from lexact.cli._options import file_encoding
from lexact.cli._output import console, plural, print_csv, print_json, print_table, progress_bar
from lexact.cli._wordle._options import MODE_FLAGS, any_given, lists_options, mode_options
from lexact.cli._wordle._player_options import history_options
from lexact.cli._wordle._show import game_name, tiles, yes_or_no
from lexact.errors import OptionError
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import WINNING_GUESSES, Mode
from lexact.wordle._history.store import History
from lexact.wordle._play.review import Review, review
from lexact.wordle._play.share import has_squares

_COLUMNS = (
    *("guess", "feedback", "before", "left", "best"),
    *("skill", "luck", "cost", "best_cost", "proven"),
)


@click.command("review", epilog="Example: lexact wordle review crane moist shirt")
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
@click.option("--answer", metavar="WORD", help="The answer, if it is not your last word.")
@click.option(
    "--share",
    metavar="TEXT|FILE",
    help="The game's share text, or a file of it, or - to paste it. It must match your words.",
)
@lists_options("nyt")
@mode_options
@history_options("from the share text, else the answer's last day in the history, else today")
@json_option
@csv_option
def command(
    words: tuple[str, ...],
    answer: str | None,
    share: str | None,
    lists: Lists,
    mode: Mode,
    history: History | None,
    day: date | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Score each guess of a game for skill and luck.

    Skill is the best guess's cost as a percentage of yours. Luck is the chance, in percent, that
    your guess would have turned out worse; 50 is average.
    """
    if share is not None and not has_squares(share) and "\n" not in share:
        share = read_text(share, what="share text", encoding=file_encoding())
    if pasted := [word for word in words if has_squares(word)]:
        if share is not None or len(pasted) > 1:
            raise OptionError("Give the share text once, in quotes, or paste it after --share -.")
        share = pasted[0]
    with progress_bar("Reviewing") as progress:
        result = review(
            [word for word in words if word not in pasted],
            lists,
            answer=answer,
            share=share,
            mode=mode if any_given(MODE_FLAGS) else None,
            history=history,
            date=day,
            progress=progress,
        )
    if as_json:
        print_json(result)
    elif as_csv:
        print_csv(_COLUMNS, [[getattr(turn, key) for key in _COLUMNS] for turn in result.turns])
    else:
        _show(result)


def _show(result: Review) -> None:
    turns = result.turns
    over = len(turns) >= WINNING_GUESSES
    outcome = "won in" if result.won else "lost after" if over else "not found after"
    day = f" on {result.date}" if result.date else ""
    game = game_name(result.list, result.mode, result.history)
    click.echo(f"{result.answer}{day}: {outcome} {plural(len(turns), 'guess')} ({game})\n")
    for turn in turns:
        console().print(tiles(turn.guess, turn.feedback))
    click.echo()
    print_table(
        ("Guess", "Left", "Cost", "Best", "Its cost", "Skill", "Luck", "Proven"),
        [
            (
                *(turn.guess, turn.left, f"{turn.cost:.3f}", turn.best, f"{turn.best_cost:.3f}"),
                *(f"{turn.skill:.1f}", f"{turn.luck:.0f}", yes_or_no(turn.proven)),
            )
            for turn in turns
        ],
    )
    click.echo(f"\nSkill {result.skill:.1f} of 100. Luck {result.luck:.0f}, where 50 is average.")
