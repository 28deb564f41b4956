"""Arguments that the functions of both games take in the same way."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeAlias

from lexact.errors import CancelledError, OptionError

Progress: TypeAlias = Callable[[int, int], None]
"""Called with the work done and the work in all."""

Cancel: TypeAlias = Callable[[], bool]


def check_cancel(cancel: Cancel | None, work: str) -> None:
    if cancel and cancel():
        raise CancelledError(f"The {work} was cancelled.")


@contextmanager
def polling(
    cancel: Cancel | None, progress: Progress | None = None, total: int = 0
) -> Iterator[Callable[[int], None]]:
    """A poll for the kernel to call. Since it is Python, Ctrl-C is raised in it too."""

    def poll(done: int) -> None:
        check_cancel(cancel, "work")
        if progress:
            progress(done, total)

    poll(0)
    yield poll
    poll(total)


def check_choice(what: str, value: object, choices: Sequence[str]) -> None:
    if value not in choices:
        *first, last = choices
        raise OptionError(f"Unknown {what} {value!r}: choose {', '.join(first)} or {last}.")


def check_top(top: int | None, least: int = 1, most: int | None = None) -> None:
    if top is not None and not least <= top <= (most or top):
        span = f"{least} to {most:,}" if most else f"{least} or more"
        raise OptionError(f"`top` must be {span}, not {top}.")
