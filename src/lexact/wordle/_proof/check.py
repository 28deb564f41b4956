"""Runs kernel/proof/check.cpp on a file, and puts what it finds into a result."""

import gzip
import os
import sys
import zlib
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from io import BufferedReader
from typing import TYPE_CHECKING, cast

from lexact._calls.arguments import Cancel, Progress, check_cancel
from lexact._calls.threads import check_threads
from lexact._io.files import Source, reason, source_name
from lexact._kernel import proof
from lexact.errors import FileError
from lexact.wordle._game.lists import LIST_NAMES, load_lists

if TYPE_CHECKING:
    from lexact._kernel.proof import Checked

_MARK, _GZIP = b"lexact-certificate", b"\x1f\x8b"
_CHUNK = 1 << 16


@dataclass(frozen=True, kw_only=True)
class CertificateVerdict:
    """What a certificate proves. If it is not `valid`, there is only the `line` and the `reason`.

    Its tree starts with `guess`. `lower_bound` holds for that opener if `claim` is "opener", and
    for all if it is "best". It bounds the `cost` if there is one, or else the `total`, or else the
    `average`, which are as in Optimum. `proven` says that the tree reaches the bound.

    `cost` counts `penalty` more guesses for a game of more than `within`. `list` is the built-in
    list that has just these answers and guesses, if any, though the `weights_differ` may.
    """

    valid: bool
    proven: bool = False
    claim: str | None = None
    guess: str | None = None
    total: int | None = None
    average: float | None = None
    cost: float | None = None
    lower_bound: float | None = None
    answers: int | None = None
    list: str | None = None
    weights_differ: bool = False
    clues: tuple[str, ...] = ()
    max_guesses: int | None = None
    penalty: int | None = None
    within: int | None = None
    line: int | None = None
    reason: str | None = None


def verify_certificate(
    source: Source,
    *,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> CertificateVerdict:
    """Check a certificate, plain or gzipped. `threads` defaults to every core."""

    def poll(done: int, total: int) -> None:
        check_cancel(cancel, "check")
        if progress:
            progress(done, total)

    def read() -> bytes:
        check_cancel(cancel, "check")
        try:
            return file.read(_CHUNK)
        except (OSError, EOFError, zlib.error):
            cause = f"{source_name(source)} is a damaged or cut-off file"
            raise FileError(cause, "get a new copy") from None

    with _opened(source) as raw:
        file = gzip.GzipFile(fileobj=raw) if _start_of(raw).startswith(_GZIP) else raw
        found = proof.check(read, check_threads(threads), poll)
    if isinstance(found, tuple):
        return CertificateVerdict(valid=False, line=found[0], reason=found[1])
    return _verdict(found)


def is_certificate(source: Source) -> bool:
    """By its first bytes. Standard input keeps them, and any other pipe is left alone."""
    if source != "-" and not os.path.isfile(source):  # noqa: PTH113
        return False
    try:
        with _opened(source) as file:
            start = _start_of(file)
        if start.startswith(_GZIP):
            start = zlib.decompressobj(wbits=31).decompress(start, _CHUNK)
    except (FileError, OSError, zlib.error):  # the reader of trees will say what is wrong
        return False
    return _MARK in start[:100].replace(b"\0", b"")


def _opened(source: Source) -> AbstractContextManager[BufferedReader]:
    try:
        if source == "-":
            return nullcontext(cast(BufferedReader, sys.stdin.buffer))
        return open(source, "rb")  # noqa: PTH123
    except (OSError, ValueError, AttributeError) as error:
        name = os.fsdecode(source)
        raise FileError(f"Cannot read the certificate '{name}': {reason(error)}.") from None


def _start_of(file: BufferedReader) -> bytes:
    """Its first bytes, which can still be read."""
    if not file.seekable():
        return file.peek()
    start = file.read(_CHUNK)
    file.seek(-len(start), os.SEEK_CUR)
    return start


def _verdict(found: "Checked") -> CertificateVerdict:
    words, weight, penalty = found["words"], found["weight"], found["penalty"]
    counted = max(words.values()) == 1
    name, weights_differ = _built_in(words)
    return CertificateVerdict(
        valid=True,
        proven=found["bound"] == found["cost"],
        claim=found["claim"],
        guess=found["opener"],
        total=found["guesses"] if counted else None,
        average=found["guesses"] / weight,
        cost=found["cost"] / weight if penalty else None,
        lower_bound=found["bound"] if counted and not penalty else found["bound"] / weight,
        answers=found["answers"],
        list=name,
        weights_differ=weights_differ,
        clues=tuple(found["clues"]),
        max_guesses=found["cap"] or None,
        penalty=penalty or None,
        within=found["free_turns"] if penalty else None,
    )


def _built_in(words: dict[str, int]) -> tuple[str | None, bool]:
    """The name of the list with these words, and whether it has other weights."""
    guesses = tuple(sorted(words))
    answers = tuple(filter(words.get, guesses))
    for lists in map(load_lists, LIST_NAMES):
        if (lists.guesses, lists.answers) == (guesses, answers):
            return lists.name, lists.weights_of(answers) != tuple(map(words.get, answers))
    return None, False
