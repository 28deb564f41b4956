import datetime

import click

from lexact._io.dates import DateOrder
from lexact.bee._formats.archive import read_puzzles
from lexact.bee._game.puzzles import Puzzle
from lexact.bee._history.learn import clear_learned, learn, undo_learned
from lexact.cli._formats import json_option
from lexact.cli._options import FILE, date_option, date_order_option, encoding_option, file_encoding
from lexact.cli._output import plural, print_json
from lexact.errors import OptionError

_EXAMPLES = 6


@click.command("learn", epilog="Example: lexact bee learn puzzles.jsonl --reject lilo")
@click.argument("file", type=FILE, required=False)
@click.option(
    "--letters", metavar="LETTERS", help="The hive, center first, if FILE has only the answers."
)
@date_option("--date", help="The day of a single puzzle. [default: today]")
@date_order_option
@encoding_option
@click.option(
    "--force", is_flag=True, help="Learn even puzzles that lack a pangram or do not look English."
)
@click.option("--accept", multiple=True, metavar="WORD", help="Offer this word from now on.")
@click.option("--reject", multiple=True, metavar="WORD", help="Stop offering this word.")
@click.option("--forget", multiple=True, metavar="WORD", help="Drop the rulings on this word.")
@click.option("--undo", is_flag=True, help="Take back the last change.")
@click.option("--clear", is_flag=True, help="Forget every puzzle and ruling.")
@json_option
def command(
    file: str | None,
    letters: str | None,
    date: datetime.date | None,
    date_order: DateOrder | None,
    force: bool,
    accept: tuple[str, ...],
    reject: tuple[str, ...],
    forget: tuple[str, ...],
    undo: bool,
    clear: bool,
    as_json: bool,
) -> None:
    """Learn which words the editor accepts.

    FILE holds past puzzles with all their official answers: JSON or CSV with date, center, outer
    and answers; the NYT's own JSON; what `make` prints; or a day typed as its letters, center
    first, and then its answers. With no arguments, say how much is stored.
    """
    if (clear or undo) and (file or accept or reject or forget or (clear and undo)):
        raise OptionError(f"Give {'--clear' if clear else '--undo'} alone.")
    puzzles: tuple[Puzzle, ...] = ()
    if file is not None:
        puzzles = read_puzzles(
            file, hive=letters, date=date, date_order=date_order, encoding=file_encoding()
        )
    elif letters or date:
        raise OptionError("--letters and --date describe a FILE of answers. Give it too.")
    if clear or undo:
        result = clear_learned() if clear else undo_learned()
    else:
        result = learn(puzzles, accept=accept, reject=reject, forget=forget, force=force)
    if as_json:
        print_json(result)
        return
    if puzzles:
        click.echo(f"Read {plural(len(puzzles), 'puzzle')}, {result.added:,} new.")
    _show_change("Now offers", "more word", result.gained)
    _show_change("Now rejects", "offered word", result.dropped)
    if result.dropped and not (clear or undo):
        click.echo("If the answers were incomplete, --undo takes this back.")
    click.echo(
        f"Stored: {plural(result.puzzles, 'puzzle')}, {plural(result.accepted, 'word')} accepted, "
        f"{result.rejected:,} rejected."
    )


def _show_change(verb: str, noun: str, words: tuple[str, ...]) -> None:
    if words:
        examples = words[:: -(-len(words) // _EXAMPLES)]
        such_as = ":" if examples == words else ", such as"
        click.echo(f"{verb} {plural(len(words), noun)}{such_as} {', '.join(examples)}.")
