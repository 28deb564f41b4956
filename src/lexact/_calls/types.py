"""Checking arguments against their annotations, as loosely as Python's own functions would."""

import inspect
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, wraps
from importlib import import_module
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from lexact.errors import OptionError

_PROTOCOLS: dict[object, str] = {
    bool: "__bool__",
    int: "__index__",
    float: "__float__",
    Mapping: "items",
    Callable: "__call__",
}
"""Anything with the method serves as the type, such as a NumPy number or a pandas Series."""

_ALSO: dict[object, type | UnionType] = {bytes: bytearray | memoryview, os.PathLike: bytes}

_NAMES: dict[object, str] = {
    NoneType: "None",
    str: "text",
    bytes: "bytes",
    bool: "True or False",
    int: "a whole number",
    float: "a number",
    Callable: "a function",
    os.PathLike: "a path",
}


class WrongTypeError(OptionError, TypeError):
    """An argument is of a type that the function cannot use."""


def checked(function: Callable[..., Any]) -> Callable[..., Any]:
    """The function, refusing arguments that its annotations do not allow.

    It takes text for a `date` too, and words for a `WordList`.
    """
    original = inspect.unwrap(function)
    names = original.__code__.co_varnames[: original.__code__.co_argcount]

    @cache
    def options_of(name: str) -> tuple[Any, ...]:
        return _options(_annotation(original, name))

    def check(name: str, value: object) -> object:
        options = options_of(name)
        return value if type(value) in options else _accepted(name, value, options)

    @wraps(function)
    def call(*args: object, **keywords: object) -> object:
        for name, value in keywords.items():
            keywords[name] = check(name, value)
        return function(*map(check, names, args), *args[len(names) :], **keywords)

    return call


def _annotation(function: Any, name: str) -> Any:
    """A quoted one may name a public class that its module imports only for type checkers."""
    annotation = function.__annotations__.get(name, object)
    if not isinstance(annotation, str):
        return annotation
    scope = dict(vars(sys.modules[function.__module__]))
    missing = set(compile(annotation, name, "eval").co_names) - scope.keys()
    for package in (import_module(f"lexact.{part}") for part in ("words", "bee", "wordle")):
        scope |= {word: getattr(package, word) for word in missing & {*package.__all__}}
    return eval(annotation, scope)


def _options(annotation: Any) -> tuple[Any, ...]:
    return get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)


def _accepted(name: str, given: object, options: tuple[Any, ...]) -> object:
    kinds = {getattr(option, "__name__", "") for option in options}
    value = given
    if isinstance(given, Iterator) and kinds & {"Iterable", "WordList"}:
        value = tuple(given)  # checking its items would use it up
    elif isinstance(given, float) and given.is_integer() and int in options:
        value = int(given)
    elif isinstance(given, str) and any(given.lower() in get_args(option) for option in options):
        value = given.lower()  # a choice, in any case
    if "date" in kinds and isinstance(value, str | sys.modules["datetime"].date):
        from lexact._io.dates import as_date

        return as_date(value)
    if any(_fits(value, option) for option in options):
        return value
    if "WordList" in kinds and _fits(value, Iterable[str]) and not isinstance(value, str):
        from lexact.words._plain import word_list

        return word_list(value)  # type: ignore[arg-type]
    raise WrongTypeError(f"`{name}` must be {_describe(options)}, not {_shown(value)}.")


def _fits(value: Any, annotation: Any) -> bool:
    if type(value) is annotation or annotation is Any:
        return True
    kind, parts = get_origin(annotation) or annotation, get_args(annotation)
    if kind in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if kind is Literal:  # among several choices, the function itself says which there are
        return isinstance(value, type(parts[0])) and (len(parts) > 1 or value in parts)
    if kind is Mapping and hasattr(value, "items"):
        return all(_fits(item, tuple[parts]) for item in value.items())  # type: ignore[valid-type]
    if kind in _PROTOCOLS:
        return hasattr(value, _PROTOCOLS[kind])
    if kind is tuple and ... not in parts:
        same_size = isinstance(value, tuple | list) and len(value) == len(parts)
        return same_size and all(map(_fits, value, parts))
    if parts and issubclass(kind, Iterable):
        return isinstance(value, Iterable) and all(_fits(item, parts[0]) for item in value)
    return isinstance(value, (kind, _ALSO.get(kind, kind)))


def _describe(options: tuple[Any, ...]) -> str:
    return " or ".join(dict.fromkeys(map(_name, options)))


def _name(annotation: Any) -> str:
    kind, parts = get_origin(annotation) or annotation, get_args(annotation)
    if kind in _NAMES:
        return _NAMES[kind]
    if kind.__name__ == "WordList":
        return "a list of words"
    if kind is Literal:
        return " or ".join(map(repr, parts))
    if kind is Mapping:
        return f"a dict from {_name(parts[0])} to {_name(parts[1])}"
    if kind is tuple and ... not in parts:
        return f"({', '.join(_describe(_options(part)) for part in parts)})"
    if parts:
        return f"a list (each item {_describe(_options(parts[0]))})"
    return f"a {kind.__name__}"


def _shown(value: object) -> str:
    from reprlib import repr as short

    return " ".join(short(value).split())
