"""Reading text however it was saved, and writing files that are never left half done."""

import codecs
import io
import os
import stat
import sys
from contextlib import suppress
from typing import IO, TypeAlias

from lexact.errors import FileError, LimitError

Source: TypeAlias = str | os.PathLike[str]
"""A path, or `-` for standard input."""

MAX_BYTES = 100_000_000

_BOMS = (  # UTF-32 comes first: its little-endian mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = {
    b"PK\x03\x04": "a zip archive or an Office document",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "a rich-text document",
}
_CONTROLS = bytes([*range(1, 9), *range(14, 26), *range(28, 32)])
_SAMPLE = 65_536


def source_name(source: Source) -> str:
    """What messages and results call a source: the file's own name, without its folder."""
    path = os.fsdecode(source)
    name = "standard input" if source == "-" else os.path.basename(path) or path  # noqa: PTH119
    return "".join(character if character.isprintable() else "?" for character in name)


def reason(error: Exception) -> str:
    """The system's words for a failure, fit for the middle of a sentence."""
    text = getattr(error, "strerror", None) or str(error)
    return text[:1].lower() + text[1:]


def read_text(source: Source, *, what: str) -> str:
    """Read and `decode` a file. `what` names its kind in messages, such as "word list"."""
    name = "standard input" if source == "-" else os.fsdecode(source)
    try:
        if source != "-":
            with open(source, "rb") as file:  # noqa: PTH123 - pathlib is slow to import
                _check_size(os.fstat(file.fileno()).st_size, name)
                data = _read_capped(file, name)
        elif sys.stdin is None:
            raise FileError(f"Cannot read the {what}: standard input is closed.")
        else:
            data = _read_capped(sys.stdin.buffer, name)
    except (OSError, ValueError) as error:
        raise FileError(f"Cannot read the {what} '{name}': {reason(error)}.") from None
    return decode(data, name=name)


def decode(data: bytes | str, *, name: str) -> str:
    """Text with composed accents, `\\n` line ends and no byte-order mark. It may be empty.

    Takes UTF-8, UTF-16, UTF-32 and Windows-1252, each plain or gzipped. A Markdown fence around
    the whole text, as copied from a chat, is dropped.
    """
    _check_size(len(data), name)
    if isinstance(data, bytes):
        data = _to_text(_gunzip(data, name) if data.startswith(b"\x1f\x8b") else data, name)
    text = data.rstrip("\x1a")  # the end-of-file mark of DOS
    if "\r" in text:
        text = io.IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)
    if not text.isascii():
        import unicodedata

        for line_end in "\x85\u2028\u2029":
            text = text.replace(line_end, "\n")
        text = unicodedata.normalize("NFC", text.replace("\ufeff", ""))
    if text[:100].lstrip().startswith("```") and text[-100:].rstrip().endswith("\n```"):
        text = text[
            text.index("\n", text.index("`")) : text.rindex("```")
        ]  # lines keep their numbers
    return text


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


def _wide_encoding(head: bytes) -> str | None:
    """UTF-16 without a mark shows in its zero bytes, which all fall on one side of a pair."""
    for mark, encoding in _BOMS:
        if head.startswith(mark):
            return encoding
    if b"\0" not in head or len(head) % 2:
        return None
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) < max(2, len(head) / 64, 10 * min(even, odd)):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _to_text(data: bytes, name: str) -> str:
    for magic, kind in _DOCUMENTS.items():
        if data.startswith(magic):
            raise FileError(f"{name} is {kind}. Save it as plain text or CSV.")
    binary = FileError(f"{name} is a binary file, not text. Save it as UTF-8 text.")
    wide = _wide_encoding(data[:_SAMPLE])
    try:
        text = data.decode(wide or "utf-8")
    except UnicodeDecodeError as error:
        if wide or _looks_binary(data):
            raise binary from None
        # Reading damaged UTF-8 as Windows-1252 would garble every accent without a word said.
        near = data[max(0, error.start - _SAMPLE) : error.start + _SAMPLE].decode(errors="replace")
        others = len(near) - len(near.encode("ascii", "ignore"))
        if others >= 2 * near.count("\ufffd") or data.startswith(codecs.BOM_UTF8):
            line = data.count(b"\n", 0, error.start) + 1
            raise FileError(
                f"{name} is UTF-8 with a broken character on line {line:,}. Mend that line."
            ) from None
        try:
            return data.decode("cp1252")
        except UnicodeDecodeError:
            raise FileError(f"{name} is in an unknown encoding. Save it as UTF-8.") from None
    if "\0" in text or _looks_binary(text[:_SAMPLE].encode()):
        raise binary
    return text


def _looks_binary(data: bytes) -> bool:
    head = data[:_SAMPLE]
    return b"\0" in data or len(head) - len(head.translate(None, _CONTROLS)) > 2 + len(head) / 20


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
    from pathlib import Path

    target = Path(path)
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if mode is not None:
                draft.chmod(stat.S_IMODE(mode))
            file.write(payload)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
