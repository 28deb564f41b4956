"""What a function or class gains by being exported: checked arguments, and a short repr."""

import inspect
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import islice
from typing import Any

from lexact._calls.types import checked

_ITEMS_SHOWN = 6
"""Of a collection of plain values: enough for a game's guesses, or its lengths."""

_LONGEST_TEXT = 200
"""Enough for a notice or a reason."""


def published(value: Any, package: str) -> Any:
    if not inspect.isfunction(inspect.unwrap(value)):
        return _published_class(value) if type(value) is type else value
    function = checked(value)
    function.__module__ = package  # where pickle must find it
    return function


@cache
def _published_class(kind: Any) -> Any:
    """Changed in place. A dataclass that only holds values is built unchecked, and so quickly."""
    if issubclass(kind, BaseException):
        return kind
    if is_dataclass(kind) and vars(kind)["__dataclass_params__"].repr:
        type.__setattr__(kind, "__repr__", _short_repr)
    builds = not is_dataclass(kind) or hasattr(kind, "__post_init__")
    for name, method in list(vars(kind).items()):
        if inspect.isfunction(method) and (name[0] != "_" or (name == "__init__" and builds)):
            setattr(kind, name, checked(method))
    return kind


def _short_repr(result: Any) -> str:
    shown = (f"{f.name}={_short(getattr(result, f.name))}" for f in fields(result) if f.repr)
    return f"{type(result).__name__}({', '.join(shown)})"


def _short(value: Any) -> str:
    """A collection shows a few plain values, or one result or collection."""
    if isinstance(value, str) and len(value) > _LONGEST_TEXT:
        return repr(value[:_LONGEST_TEXT] + "...")
    if not isinstance(value, tuple | list | Mapping) or not value:
        return repr(value)
    first = next(iter(value.values() if isinstance(value, Mapping) else value))
    count = 1 if is_dataclass(first) or isinstance(first, tuple | list | Mapping) else _ITEMS_SHOWN
    more = f", <{len(value) - count:,} more>" if len(value) > count else ""
    if isinstance(value, Mapping):
        pairs = (f"{key!r}: {_short(value[key])}" for key in islice(value, count))
        return f"{{{', '.join(pairs)}{more}}}"
    items = ", ".join(map(_short, value[:count])) + more
    return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
