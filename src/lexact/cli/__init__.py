"""The `lexact` command: parses arguments, calls the library and prints."""

import sys

import click

from lexact import __version__
from lexact.cli._group import LazyGroup
from lexact.cli._output import notice
from lexact.errors import CancelledError, LexactError, NoWordFitsError

__all__ = ["main"]

_root = click.version_option(__version__, prog_name="lexact")(
    LazyGroup(
        "lexact",
        package=__name__,
        names=["bee", "wordle", "serve"],
        help="Exact answers for Wordle and the NYT Spelling Bee.",
        epilog="Example: lexact wordle next crane:bybbg",
        context_settings={"help_option_names": ["-h", "--help"]},
    )
)


def _run(args: list[str] | None) -> int:
    try:
        code = _root.main(args, prog_name="lexact", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return 2
    except click.ClickException as error:
        context = getattr(error, "ctx", None)
        hint = f" See '{context.command_path} --help'." if context else ""
        notice(f"Error: {error.format_message()}{hint}")
        return 2
    except (click.Abort, KeyboardInterrupt, CancelledError):
        notice("Interrupted.")
        return 130
    except NoWordFitsError as error:
        notice(str(error))
        return 1
    except LexactError as error:
        notice(f"Error: {error}")
        return 2
    return code if isinstance(code, int) else 0


def main(args: list[str] | None = None) -> None:
    """Run the command line and exit: 0 done, 1 the answer is no, 2 bad input, 130 interrupted."""
    sys.exit(_run(args))
