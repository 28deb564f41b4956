"""Lines typed at the interactive commands."""

import io
import sys
from contextlib import suppress


def prepare_input() -> bool:
    """Set up `input`, so that no stray byte ends a game. Returns whether a terminal types."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):
            sys.stdin.reconfigure(errors="replace")
    terminal = sys.stdin is not None and sys.stdin.isatty()
    if terminal:
        with suppress(ImportError):
            import readline  # noqa: F401 - gives `input` its line editing
    return terminal
