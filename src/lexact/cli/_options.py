"""Options that commands of both games share."""

import os
import stat
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from lexact.cli._output import notice
from lexact.cli._wording import worded
from lexact.errors import FileError, OptionError

if TYPE_CHECKING:
    from datetime import date

    from lexact.words import WordList

Command = TypeVar("Command", bound=Callable[..., Any])

_ENCODING = "lexact.encoding"
_FILES = "lexact.files"


class _File(click.Path):
    """Completes file names in the shell, and leaves other checks to the library's readers."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if ctx and param and not ctx.resilient_parsing:
            _note_file(ctx, param, value, written=False)
        return value


FILE = _File(allow_dash=True, readable=False)
"""Give an output the callback `check_writable` too."""

encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    expose_value=False,
    callback=lambda ctx, param, name: ctx.meta.update({_ENCODING: name}),
    help="The encoding of your files, such as cp1251. [default: Unicode or Windows-1252]",
)
"""The command gets no parameter for it: whatever reads a file asks `file_encoding`."""

WORD_LIST_FLAGS = ("keep_names", "alphabet", "fold_accents", "spell", "layout")
_WORD_LIST_OPTIONS = (
    click.option(
        "--keep-names",
        is_flag=True,
        help="Keep the capitalized entries of your list, such as names or German nouns.",
    ),
    click.option(
        "--alphabet",
        metavar="LETTERS",
        help="The letters of your list, such as a-zñ or 0-9. [default: those that it often uses]",
    ),
    click.option(
        "--fold-accents",
        is_flag=True,
        help="Drop the accent from letters outside the alphabet, and keep their words.",
    ),
    click.option(
        "--spell",
        metavar="RULES",
        help="Replace letters in your list and in what you type, as in 'ü=ue,ß=ss'.",
    ),
    click.option(
        "--layout",
        type=click.Choice(["lines", "words", "first"], case_sensitive=False),
        help="Read your list's whole lines, all its words, or the first word of each line. "
        "[default: as the file shows]",
    ),
    encoding_option,
)


def word_list_options(command: Command) -> Command:
    """Adds the WORD_LIST_FLAGS, as `read_words` takes them, and --encoding."""
    for option in reversed(_WORD_LIST_OPTIONS):
        command = option(command)
    return command


def file_encoding() -> str | None:
    return click.get_current_context().meta.get(_ENCODING)


def read_own_list(file: str, **reading: Any) -> "WordList":
    from lexact.words._read import read_words

    words = read_words(file, encoding=file_encoding(), **reading)
    if words.notice:
        notice(words.notice)
    return words


def note_idle_flags(reading: dict[str, Any], needed: str) -> None:
    """For word-list flags that were given without a list to read."""
    for key in filter(reading.get, reading):
        notice(f"--{key.replace('_', '-')} applies only to {needed}, so it changes nothing.")


def _to_date(ctx: click.Context, param: click.Parameter, text: str | None) -> "date | None":
    if text is None:
        return None
    from lexact._io.dates import parse_date

    try:
        return parse_date(text)
    except OptionError as error:
        raise click.BadParameter(worded(error)) from None


def date_option(*names: str, help: str) -> Callable[[Command], Command]:
    """An option whose value arrives as a `date`, or None."""
    return click.option(*names, metavar="DATE", callback=_to_date, help=help)


date_order_option = click.option(
    "--date-order",
    type=click.Choice(["day-first", "month-first", "year-first"], case_sensitive=False),
    help="How to read dates such as 01/02/24, if nothing in the file settles it.",
)


def check_writable(ctx: click.Context, param: click.Parameter, path: str | None) -> str | None:
    """An output must be no other file of the command, and a long search must not end by finding
    that its result has nowhere to go."""
    if path is None or ctx.resilient_parsing:
        return path
    if path == "-":
        raise click.BadParameter("give a file's name")
    folder = os.path.dirname(path) or "."  # noqa: PTH120 - pathlib is slow to import
    if not path or os.path.isdir(path) or not os.path.isdir(folder):  # noqa: PTH112
        raise FileError(f"Cannot write '{path}': name a file in a folder that exists.")
    if not os.access(path if os.path.exists(path) else folder, os.W_OK):  # noqa: PTH110
        raise FileError(f"Cannot write '{path}': permission denied. Name another file.")
    _note_file(ctx, param, path, written=True)
    return path


def _note_file(ctx: click.Context, param: click.Parameter, path: str, *, written: bool) -> None:
    """Refuse as soon as two flags name one file, and one of them writes it."""
    files: dict[tuple[str, str], bool] = ctx.meta.setdefault(_FILES, {})
    flag = param.opts[0] if isinstance(param, click.Option) else param.human_readable_name
    files[flag, path] = written
    for (other, its_path), is_written in files.items():
        if other != flag and (written or is_written) and _identity(path) == _identity(its_path):
            writer, victim = (flag, other) if written else (other, flag)
            raise OptionError(f"{writer} would overwrite {victim}: name another file.")


def _identity(path: str) -> object:
    """The same for a file under any of its names, and as standard input."""
    try:
        status = os.fstat(0) if path == "-" else os.stat(path)  # noqa: PTH116
    except OSError:
        return os.path.realpath(path)
    except ValueError:
        return path
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else object()
