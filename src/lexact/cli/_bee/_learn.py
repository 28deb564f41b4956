import datetime

import click

from lexact._io.dates import DateOrder
from lexact._io.files import read_text, source_name, write_atomic
from lexact.bee._formats.archive import parse_puzzles
from lexact.bee._game.puzzles import Puzzle
from lexact.bee._history.export import export_learned, import_learned, is_export
from lexact.bee._history.learn import Learned, clear_learned, learn, remove_learned, undo_learned
from lexact.cli._formats import json_option
from lexact.cli._options import (
    FILE,
    check_writable,
    date_option,
    date_order_option,
    encoding_option,
    file_encoding,
)
from lexact.cli._output import plural, print_json, printable
from lexact.errors import OptionError

_EXAMPLES = 6


@click.command("learn", epilog="Example: lexact bee learn puzzles.jsonl --reject lilo")
@click.argument("file", type=FILE, required=False)
@click.option(
    "--letters",
    metavar="LETTERS",
    help="The hive, center first, if FILE has only the answers, or the one to --remove.",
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
@date_option("--remove", help="Forget the puzzle of this day.")
@click.option(
    "--export",
    type=FILE,
    metavar="FILE",
    callback=check_writable,
    help="Write all that is stored to this file, for `learn` to read back.",
)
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
    remove: datetime.date | None,
    export: str | None,
    undo: bool,
    clear: bool,
    as_json: bool,
) -> None:
    """Learn which words the editor accepts.

    FILE holds past puzzles with all their official answers: JSON or CSV with date, center, outer
    and answers; the NYT's own JSON; what `make` prints; or a day typed as its letters, center
    first, and then its answers. Or it is an --export. With no arguments, say how much is stored.
    """
    ruled = accept or reject or forget
    alone = {"--clear": clear, "--undo": undo, "--remove": remove, "--export": export}
    given = [flag for flag in alone if alone[flag]]
    if given and (file or ruled or given[1:]):
        raise OptionError(f"Give {given[0]} alone.")
    if file is None and (date or (letters and not remove)):
        raise OptionError("--letters and --date describe a FILE of answers. Give it too.")
    text = "" if file is None else read_text(file, what="puzzles", encoding=file_encoding())
    name, heading = source_name(file or ""), None
    if clear:
        result = clear_learned()
    elif undo:
        result = undo_learned()
        heading = f"Took back {result.change.name if result.change else 'the last change'}."
    elif remove:
        result = remove_learned(remove, letters)
    elif export:
        write_atomic(export, export_learned())
        result, heading = learn(), f"Wrote {export}."
    elif is_export(text):
        if ruled or letters or date:
            raise OptionError(f"{name} is an export, which is restored as it is. Give it alone.")
        result = import_learned(text, name=name)
        heading = f"Read an export, with {plural(result.added, 'new puzzle')}."
    else:
        puzzles: tuple[Puzzle, ...] = ()
        if file is not None:
            puzzles = parse_puzzles(text, name=name, hive=letters, date=date, date_order=date_order)
        result = learn(puzzles, accept=accept, reject=reject, forget=forget, force=force)
        if puzzles:
            heading = f"Read {plural(len(puzzles), 'puzzle')}, {result.added:,} new."
    if as_json:
        print_json(result)
    else:
        _show(result, heading, bool(clear or remove), bool(result.dropped and not given))


def _show(result: Learned, heading: str | None, removed: bool, rejected: bool) -> None:
    if heading:
        click.echo(printable(heading))
    _show_change("Now offers", "more word", result.gained)
    _show_change("Now rejects", "offered word", result.dropped)
    if rejected:
        click.echo("If the answers were incomplete, --undo takes this back.")
    elif removed and result.change:
        click.echo("--undo takes this back.")
    click.echo(
        f"Stored: {plural(result.puzzles, 'puzzle')}, {plural(result.accepted, 'word')} accepted, "
        f"{result.rejected:,} rejected."
    )


def _show_change(verb: str, noun: str, words: tuple[str, ...]) -> None:
    if words:
        examples = words[:: -(-len(words) // _EXAMPLES)]
        such_as = ":" if examples == words else ", such as"
        click.echo(f"{verb} {plural(len(words), noun)}{such_as} {', '.join(examples)}.")
