"""Reading text however it was saved, and writing files that are never left half done."""

import codecs
import io
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import IO, TypeAlias, TypeVar

from lexact.errors import FileError, LimitError, OptionError

_T = TypeVar("_T")
Source: TypeAlias = str | os.PathLike[str]
"""A path, or `-` for standard input."""

MAX_BYTES = 100_000_000

UNICODE = ("utf_8", "utf_16", "utf_32")  # these come first: other text is hardly ever valid in them
_DOCUMENTS = {
    b"PK\x03\x04": "a zip archive or an Office document",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "a rich-text document",
}
_BUSY_SECONDS = 10


def source_name(source: Source) -> str:
    """What messages and results call a source: the file's own name, without its folder."""
    path = os.fsdecode(source)
    name = "standard input" if source == "-" else os.path.basename(path) or path  # noqa: PTH119
    return "".join(character if character.isprintable() else "?" for character in name)


def reason(error: Exception) -> str:
    """The system's words for a failure, fit for the middle of a sentence."""
    text = getattr(error, "strerror", None) or str(error)
    return text[:1].lower() + text[1:]


def when_free(path: Source, action: Callable[[], _T]) -> _T:
    """Windows cannot replace a file while it is open, nor open it while it is being replaced."""
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            return action()
        except PermissionError:
            busy = os.path.isfile(path) and os.access(path, os.R_OK)  # noqa: PTH113
            if not busy or time.monotonic() > deadline:
                raise
            time.sleep(0.002)


def read_bytes(source: Source, *, what: str) -> bytes:
    """`what` names the file's kind in messages, such as "word list"."""
    name = "standard input" if source == "-" else os.fsdecode(source)
    try:
        if source != "-":
            with when_free(source, lambda: open(source, "rb")) as file:  # noqa: PTH123
                _check_size(os.fstat(file.fileno()).st_size, name)
                return _read_capped(file, name)
        if sys.stdin is None:
            raise FileError(f"Cannot read the {what}: standard input is closed.")
        return _read_capped(sys.stdin.buffer, name)
    except (OSError, ValueError) as error:
        raise FileError(f"Cannot read the {what} '{name}': {reason(error)}.") from None


def read_text(source: Source, *, what: str, encoding: str | None = None) -> str:
    return decode(read_bytes(source, what=what), name=source_name(source), encoding=encoding)


def decode(data: bytes | str, *, name: str, encoding: str | None = None) -> str:
    """Text with composed accents, `\\n` line ends and no byte-order mark. It may be empty.

    Full-width forms become ASCII. A Markdown fence around the whole text is dropped.
    """
    _check_size(len(data), name)
    text = to_text(data, name, encoding)[0] if isinstance(data, bytes) else data
    text = text.rstrip("\x1a")  # the end-of-file mark of DOS
    if "\r" in text:
        text = io.IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)
    if not text.isascii():
        import re
        import unicodedata

        for line_end in "\x85\u2028\u2029":
            text = text.replace(line_end, "\n")
        text = re.sub("[\uff01-\uff5e]", lambda wide: chr(ord(wide[0]) - 0xFEE0), text)
        text = unicodedata.normalize("NFC", text.replace("\ufeff", ""))
    if text[:100].lstrip().startswith("```") and text[-100:].rstrip().endswith("\n```"):
        return text[text.index("\n", text.index("`")) : text.rindex("```")]
    return text


def to_text(data: bytes, name: str, encoding: str | None) -> tuple[str, str]:
    """The text, plain or gzipped, and its encoding."""
    from charset_normalizer import from_bytes

    data = _gunzip(data, name) if data.startswith(b"\x1f\x8b") else data
    for magic, kind in _DOCUMENTS.items():
        if data.startswith(magic):
            raise FileError(f"{name} is {kind}", "save it as plain text or CSV")
    names = [*UNICODE, _codec(encoding or "cp1252")]
    mess = float("inf") if encoding else 1  # how odd the text may look
    matches = from_bytes(data, cp_isolation=names, threshold=mess, preemptive_behaviour=False)
    texts = (match for match in matches if "\0" not in str(match))
    match = min(texts, key=lambda match: match.encoding not in UNICODE, default=None)
    if match is None:
        import re

        if re.match(rb"(?s)\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|.{4}ftyp", data):
            raise FileError(f"{name} is a picture", "choose a file of text")
        raise FileError(
            f"{name} is binary, or not in {encoding or 'UTF-8, UTF-16 or Windows-1252'}",
            "save it as UTF-8 text",
            'name its encoding, as in `encoding="cp1251"`',
        )
    return str(match), match.encoding


def blocks(text: str) -> Iterator[str]:
    """Runs of whole lines, small enough that their words stay in the processor's cache."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + 16_384)
        end = len(text) if end < 0 else end
        yield text[start:end]
        start = end + 1


def _codec(encoding: str) -> str:
    try:
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        cause = f"`encoding` {encoding[:40]!r} is unknown"
        raise OptionError(cause, "give one such as cp1251, mac-roman or iso-8859-7") from None


def _check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise LimitError(f"{name} holds more than the limit of {MAX_BYTES // 10**6} MB.")


def _read_capped(file: "IO[bytes] | io.BufferedIOBase", name: str) -> bytes:
    chunks, size = [], 0
    while chunk := file.read(1 << 22):
        size += len(chunk)
        _check_size(size, name)
        chunks.append(chunk)
    return b"".join(chunks)


def _gunzip(data: bytes, name: str) -> bytes:
    import gzip
    import zlib

    try:
        return _read_capped(gzip.GzipFile(fileobj=io.BytesIO(data)), f"{name}, once unpacked,")
    except (OSError, EOFError, zlib.error):
        raise FileError(f"{name} is a damaged or cut-off gzip file. Get a new copy.") from None


def unzipped_texts(data: bytes, name: str) -> list[bytes]:
    """The text files in a zip archive. Together they have the limit of one file."""
    import zipfile
    import zlib

    kinds = (".txt", ".json", ".html", ".htm", ".csv", ".xml")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        files = [f for f in archive.infolist() if f.filename.lower().endswith(kinds)]
        _check_size(sum(file.file_size for file in files), f"{name}, once unpacked,")
        return [archive.read(file) for file in files if "__MACOSX" not in file.filename]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, OSError, EOFError, ValueError):
        raise FileError(f"{name} is a damaged or locked zip archive", "unpack it first") from None


def write_atomic(path: Source, data: str | bytes) -> None:
    """Write the whole file or, whatever goes wrong, leave the old one. Text is saved as UTF-8."""
    payload = data.encode(errors="backslashreplace") if isinstance(data, str) else data
    try:
        try:
            mode = os.stat(path).st_mode  # noqa: PTH116
        except FileNotFoundError:
            if not os.path.basename(path):  # noqa: PTH119 - it names a folder, or nothing
                raise
            mode = None
        if mode is None or (stat.S_ISREG(mode) and os.access(path, os.W_OK)):
            _replace(os.path.realpath(path), payload, mode)
        else:  # a pipe or device must not be replaced; a folder or read-only file fails here
            with open(path, "wb") as file:  # noqa: PTH123
                file.write(payload)
    except BrokenPipeError:
        raise
    except (OSError, ValueError) as error:
        raise FileError(f"Cannot write '{os.fsdecode(path)}': {reason(error)}.") from None


def _replace(path: str, payload: bytes, mode: int | None) -> None:
    """Write a draft, and give it the file's name. Then remove the drafts of killed writers."""
    from glob import escape
    from pathlib import Path

    target = Path(path)
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(6).hex()}.tmp")
    written = False
    try:
        with draft.open("xb") as file:
            written = True
            if mode is not None:
                draft.chmod(stat.S_IMODE(mode))
            file.write(payload)
            file.flush()
            os.fsync(file.fileno())
        when_free(target, lambda: draft.replace(target))
    except BaseException as error:
        with suppress(OSError):
            draft.unlink()
        if not (written and isinstance(error, FileNotFoundError)):
            raise
        _replace(path, payload, mode)  # another writer has taken the draft for a stale one
    with suppress(OSError):
        for stale in target.parent.glob(f".{escape(target.name[:40])}.{'[0-9a-f]' * 12}.tmp"):
            stale.unlink()
