"""The `lexact` command: parses arguments, calls the library and prints."""

import errno
import io
import os
import sys
from contextlib import suppress

import click

from lexact import __version__
from lexact.cli._group import LazyGroup
from lexact.cli._output import notice
from lexact.cli._wording import worded
from lexact.errors import CancelledError, LexactError, LimitError, NoWordFitsError

__all__ = ["main"]

_COMPLETE = "_LEXACT_COMPLETE"
_WINDOWS = os.name == "nt"

_root = LazyGroup(
    "lexact",
    package=__name__,
    names=["bee", "wordle", "serve"],
    help=f"""Exact answers for Wordle and the NYT Spelling Bee.

    \b
    To complete commands with Tab (for zsh or fish, change the name):
      eval "$({_COMPLETE}=bash_source lexact)"
    """,
    epilog="Example: lexact wordle next crane:bybbg",
    context_settings={"help_option_names": ["-h", "--help"]},
)
click.version_option(__version__, message="lexact %(version)s", help="Show the version.")(_root)


def main(args: list[str] | None = None) -> None:
    """Run the command line and exit: 0 done, 1 the answer is no, 2 bad input, 130 interrupted,
    141 the output's reader has gone."""
    _prepare_streams()
    try:
        code = _run([_expand_home(arg) for arg in (sys.argv[1:] if args is None else args)])
        sys.stdout.flush()
    except OSError as error:
        code = _report_system_error(error)
    _drop_unwritable_output()
    sys.exit(code)


def _expand_home(argument: str) -> str:
    """Windows leaves `~` to the program, and so does any shell in `--out=~/tree.json`."""
    flag, equals, path = (
        argument.partition("=") if argument.startswith("--") else ("", "", argument)
    )
    if path.startswith(("~/", f"~{os.sep}")):
        return flag + equals + os.path.expanduser(path)  # noqa: PTH111 - pathlib is slow to import
    return argument


def _run(args: list[str]) -> int:
    context = click.Context(_root, info_name="lexact", **_root.context_settings)
    try:
        return _invoke(context, args)
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return 2
    except click.ClickException as error:
        code, message = 2, _usage_message(error)
    except (click.Abort, KeyboardInterrupt, EOFError, CancelledError):
        code, message = 130, "Interrupted."
    except NoWordFitsError as error:
        code, message = 1, worded(error, context)
    except LexactError as error:
        code, message = 2, f"Error: {worded(error, context)}"
    except MemoryError:
        shortage = LimitError("Out of memory", "use a shorter list", "lower `memory`")
        code, message = 2, f"Error: {worded(shortage, context)}"
    notice(message)  # here the traceback, and the memory that it held, are gone
    return code


def _invoke(context: click.Context, args: list[str]) -> int:
    """Click's own `main` would end a closed pipe with 1, which here means that the answer is no."""
    if instruction := os.environ.get(_COMPLETE):
        from click.shell_completion import shell_complete

        if shell_complete(_root, {}, "lexact", _COMPLETE, instruction):
            raise click.ClickException(f"Set {_COMPLETE} to bash_source, zsh_source or fish_source")
        return 0
    with context:
        _root.parse_args(context, args)
        code = _root.invoke(context)
    return code if isinstance(code, int) else 0


def _usage_message(error: click.ClickException) -> str:
    message = " ".join(error.format_message().split())
    message += "" if message.endswith((".", "?", "?)")) else "."
    context = getattr(error, "ctx", None)
    return f"Error: {message}" + (f" See '{context.command_path} --help'." if context else "")


def _report_system_error(error: OSError) -> int:
    from lexact._io.files import reason

    if error.errno == errno.EPIPE or (_WINDOWS and error.errno == errno.EINVAL):
        return 141
    if error.filename:
        notice(f"Error: Cannot use '{error.filename}': {reason(error)}.")
    elif error.errno in (errno.ENOSPC, errno.EFBIG):
        notice(f"Error: Cannot write the output: {reason(error)}. Send it somewhere with room.")
    else:
        notice(f"Error: The system refused a request: {reason(error)}.")
    return 2


def _prepare_streams() -> None:
    """A closed stream discards, and a character that the terminal lacks is spelled out."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8" if _has_code_page(stream) else None
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    if isinstance(sys.stdin, io.TextIOWrapper) and _has_code_page(sys.stdin):
        with suppress(io.UnsupportedOperation):  # a caller of `main` has read from it
            sys.stdin.reconfigure(encoding="utf-8-sig")


def _has_code_page(stream: io.TextIOWrapper) -> bool:
    """On Windows, Python opens a pipe or a file in the local code page, which has few letters."""
    return _WINDOWS and not stream.isatty() and not os.environ.get("PYTHONIOENCODING")


def _drop_unwritable_output() -> None:
    """Otherwise Python would try again at exit, complain, and change the exit code."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
