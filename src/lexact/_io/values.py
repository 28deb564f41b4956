"""The data in JSON, or in the literals of a JavaScript, TypeScript or Python file. Nothing is run.

An array becomes a list, and an object a tuple of pairs: a dict would lose a key that comes twice.
"""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from lexact.errors import FileError, LimitError

MAX_DEPTH = 100

_SIMPLE = r""""[^"\\\n]++"|'[^'\\\n]++'"""
_TOKEN = (
    rf"(?P<run>(?<=[,\[])(?:\s*+(?:{_SIMPLE}),){{2,999}}+)"  # most of a long array, in few steps
    r"""|(?<!\\)u?(?P<text>"{3}(?s:.*?)"{3}|'{3}(?s:.*?)'{3}|`[^`]*+`"""
    r"""|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')"""
    r"|(?://|#)[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)|(?P<code>[-\w$.]++|\S)"
)
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None, "undefined": None}
_NAME = r"""([\w$]+)["']?\s*(?::[^=\n,]*=|[:=])[^=:]*\Z"""


class Value(NamedTuple):
    """`key` is the name that a script gives it."""

    line: int
    key: str
    data: Any


class _Code(str):
    """A name, a number or a mark, as against the text of a string."""


def too_deep(name: str) -> LimitError:
    return LimitError(f"{name} is nested deeper than the limit of {MAX_DEPTH} levels.")


def json_values(text: str, start: int, name: str, left_out: list[str]) -> list[Value]:
    """One value, or several in a row. Comments, single quotes and a last comma are allowed."""
    decoder, gap = (
        json.JSONDecoder(object_pairs_hook=tuple),
        re.compile(r"(?:[\s,;`]++|(?:#|//).*)*+"),
    )
    values, line, counted, position = [], 1, 0, start
    try:
        while (skipped := gap.match(text, position)) and (position := skipped.end()) < len(text):
            line, counted = line + text.count("\n", counted, position), position
            data, position = decoder.raw_decode(text, position)
            values.append(Value(line, "", data))
    except (ValueError, RecursionError) as error:
        with suppress(FileError):
            return script_values(text, name, left_out, only_data=start)
        where = getattr(error, "lineno", line)  # a line that is cut off shows on the next
        cause = f"{name}, line {where if where > line + 1 else line:,}: this JSON is broken"
        raise FileError(f"{cause} or cut off", "mend what is not valid JSON") from None
    return values


def script_values(
    text: str, name: str, left_out: list[str], only_data: int | None = None
) -> list[Value]:
    """The outermost literals that hold text. Without any, the arguments of a call, or a string
    that is split or has a word a line. There may be no code after the position `only_data`."""
    text = re.sub(r"new Date\(([\"'][^()]*[\"'])\)", r"\1", text)
    found: list[tuple[int, Any]] = []
    spare: list[tuple[int, Any]] = []
    strings: list[tuple[int, str]] = []  # those that are in no literal so far
    stack: list[tuple[int, list[Any]]] = [(0, [])]  # where each open bracket is, and what it holds
    for token in re.compile(_TOKEN).finditer(text, only_data or 0):
        at, parts = token.start(), stack[-1][1]
        if token["run"]:
            parts += [[s[1:-1] for s in re.findall(_SIMPLE, token[0])], _Code("…"), _Code(",")]
            strings.append((at, parts[-3][0]))
        elif token["text"]:
            parts.append(string := _unescaped(token["text"]))
            strings.append((at, string))
            if len(stack) == 1 and _is_list(string, text[token.end() : token.end() + 20]):
                spare.append((at, string.replace(",", " ").split()))
        elif token[0] in ("(", "[", "{"):
            stack.append((at, []))
            if len(stack) > MAX_DEPTH and re.search(r"[\]}]", text):
                raise too_deep(name)
        elif token[0] in (")", "]", "}") and stack[1:]:
            at, parts = stack.pop()
            data = _literal(parts, left_out, only_data is None)
            stack[-1][1].append(_Code("()") if data is None else data)
            has_text = any(inner and inner[-1][0] > at for inner in (found, strings))
            if text[at] != "{" and re.match(r"[\w\])]", text[at - 1 : at]):  # a call or an index
                spare += [(at, data)] * bool(has_text and data and data[1:])
            elif has_text and data is not None and (text[at] != "(" or parts[1:]):
                for inner in found, strings:
                    while inner and inner[-1][0] > at:
                        inner.pop()
                found.append((at, data))
            elif has_text and text[at] == "[" and "," in parts:
                line = text.count("\n", 0, at) + 1
                raise FileError(f"{name}, line {line:,}: this array holds code", "write it out")
        elif token["code"]:
            parts.append(_Code(token[0]))
        if len(stack) > MAX_DEPTH:
            break
    code = [part for part in stack[0][1] if isinstance(part, str) and part not in (",", ";")]
    if stack[1:] or not (found or spare) or (only_data is not None and code):
        cause = f"{name} is broken or cut off, or is code with no array"
        raise FileError(cause, "save the data alone, as JSON or a table")
    left_out += [f"text outside the array, such as {s[:30]!r}" for _, s in strings[:1] if found]
    values, line, counted = [], 1, 0
    for at, data in found or spare:
        line, counted = line + text.count("\n", counted, at), at
        key = only_data is None and re.search(_NAME, text[max(0, at - 80) : at])
        values.append(Value(line, key[1] if key else "", data))
    return values


def _literal(
    parts: list[Any], left_out: list[str], in_script: bool
) -> list[Any] | tuple[Any, ...] | None:
    """What stood between two brackets as an array or an object, or None if it is code."""
    items: list[Any] = []
    pairs, item = [], []
    for part in (*parts, _Code(",")):
        if type(part) is not _Code or part != ",":
            item.append(part)
            continue
        marks = [part if type(part) is _Code else None for part in item]
        if marks == [None, "…"]:
            items += item[0]
        elif marks[1:2] == [":"] and isinstance(item[0], str) and item[2:]:
            pairs.append((str(item[0]), _constant(item[2]) if len(item) == 3 else ...))
        elif len(item) == 1 and re.match(r"\.\.\.\w", marks[0] or ""):
            left_out.append(f"the words of {item[0][3:33]!r}, which the array takes in")
        elif item:
            items.append(_constant(item[0]) if len(item) == 1 else ...)
        item = []
    if pairs and (items or (not in_script and any(value is ... for _, value in pairs))):
        return None
    if pairs:
        return tuple((key, "<code>" if value is ... else value) for key, value in pairs)
    return None if ... in items else items


def _constant(part: Any) -> Any:
    """An ellipsis for what only running the script would tell."""
    if type(part) is not _Code:
        return part
    with suppress(ValueError):
        return json.loads(part)
    return _CONSTANTS.get(part.lower(), ...)


def _unescaped(quoted: str) -> str:
    quotes = 3 if quoted[:3] in ('"""', "'''") else 1
    return re.sub(
        r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))",
        lambda m: {"n": "\n", "t": "\t"}.get(m[3], m[3]) or chr(int(m[1] or m[2], 16)),
        quoted[quotes:-quotes],
    )


def _is_list(string: str, after: str) -> bool:
    lines = string.strip().split("\n", 9)[:9]
    split = re.match(r"(?:\.\w+\(\))?\.split", after)
    return bool(split or (lines[1:] and all(len(line.split()) < 2 for line in lines)))
