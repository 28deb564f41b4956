"""The one serialization of results, shared by `--json`, `--csv` and the web routes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

HIDDEN = {"json": False}
"""Field metadata that keeps a field out of the JSON."""


def to_json(result: object) -> Any:
    """Turn a result into the dicts, lists and scalars that `--json` prints."""
    if result is None or isinstance(result, str | int | float):
        return result
    if isinstance(result, Mapping):
        return {str(key): to_json(value) for key, value in result.items()}
    if isinstance(result, list | tuple):
        return [to_json(item) for item in result]
    if isinstance(result, set | frozenset):
        return sorted(to_json(item) for item in result)
    if hasattr(result, "isoformat"):
        return result.isoformat()
    fields = getattr(result, "__dataclass_fields__", None)
    if fields is None:
        from lexact._calls.types import WrongTypeError

        raise WrongTypeError(f"{type(result).__name__} is not a Lexact result.")
    return {
        name: to_json(getattr(result, name))
        for name, field in fields.items()
        if field.metadata.get("json", True)
    }


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    import csv
    import io

    def as_text(cell: object) -> object:
        if not isinstance(cell, str):
            return cell
        return "'" + printable(cell) if cell.startswith(tuple("=+-@")) else printable(cell)

    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows([as_text(cell) for cell in row] for row in (header, *rows))
    return text.getvalue()


def printable(text: str) -> str:
    """Escape control characters, so that a user's text cannot drive the terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)
