"""The data in JSON, or in the literals of a JavaScript, TypeScript or Python file. Nothing is run.

An array becomes a list, and an object a tuple of pairs: a dict would lose a key that comes twice.
"""

import json
import re
from contextlib import suppress
from json.encoder import encode_basestring
from operator import add
from typing import Any, TypeAlias

from lexact.errors import FileError, LimitError

Value: TypeAlias = tuple[int, str, Any]
"""The line on which it starts, the name that a script gives it, and its data."""

MAX_DEPTH = 100
TOO_DEEP = f"The file is nested deeper than the limit of {MAX_DEPTH} levels."

_STRING_OR_COMMENT = (
    r"""(?<!\\)u?("{3}(?s:.*?)"{3}|'{3}(?s:.*?)'{3}|`[^`]*+`"""
    r"""|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')|(?://|#)[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"""
)
_TO_JSON = (  # for code in which each string has become \0
    (r"new Date\(\0\)", "\0"),
    (r"\.\.\.[\w$.]+\s*,?", ""),  # a spread
    ("True", "true"),
    ("False", "false"),
    ("None|undefined", "null"),
    (r"([{,]\s*+)(\w++)(?=\s*+:)", r'\1"\2"'),  # a key without quotes
    (r"\{(\s*+\0[\0\s,]*+)\}", r"[\1]"),  # a set
    (r"\((?:(?<=\Wc\()|(?<=[Oo]f\()|(?<=asList\())", " ("),  # R's, Java's and Kotlin's lists
    *[(r"\((?<![\w\])]\()([^(),]*+,[^()]*+)\)", r"[\1]")] * 2,  # a tuple, and one of those
    (r",(?=\s*+[\]}])", ""),
)
_LITERAL = r'(?<![\w\])])[\[{](?=[\s\[{]{0,999}+(?:[-\d.]+\s*,\s*)?")'
_NAME = r"""([\w$]+)["']?\s*(?::[^=\n,]*=|[:=])[^=:]*\Z"""
_DECODER = json.JSONDecoder(object_pairs_hook=tuple, strict=False)


def json_values(text: str, start: int, name: str) -> list[Value]:
    """One value, or several in a row. Comments, single quotes and a last comma are allowed."""
    gap = re.compile(r"(?:[\s,;`]++|(?:#|//).*)*+")
    values, line, counted, position = [], 1, 0, start
    try:
        while (skipped := gap.match(text, position)) and (position := skipped.end()) < len(text):
            line, counted = line + text.count("\n", counted, position), position
            data, position = _DECODER.raw_decode(text, position)
            values.append((line, "", data))
    except (ValueError, RecursionError) as error:
        if isinstance(error, RecursionError) and re.search(r"[\]}]", text):
            raise LimitError(TOO_DEEP) from None
        with suppress(FileError):
            values, code, _ = script_values(text[start:], name)
            if not code.strip(",; \t\n"):
                return values
        where = getattr(error, "lineno", line)  # a line that is cut off shows on the next
        cause = f"{name}, line {where if where > line + 1 else line:,}: this JSON is broken"
        raise FileError(f"{cause} or cut off", "mend what is not valid JSON") from None
    return values


def script_values(text: str, name: str) -> tuple[list[Value], str, list[str]]:
    """The outermost literals that hold text, the code around them, and what was left out.

    Without any, a string that is split, or that has a word on each line, is an array.
    """
    parts = re.split(_STRING_OR_COMMENT, text.replace("\0", "?"))
    strings = [_unescaped(quoted) for quoted in parts[1::2] if quoted]
    parts[1::2] = ["\0" if quoted else "" for quoted in parts[1::2]]
    spreads = re.findall(r"\.\.\.([\w$.]{1,30})", code := "".join(parts))
    for old, new in _TO_JSON:
        code = re.sub(old, new, code)
    code = code.replace("\0", '"\0"')
    values, around, others, end, line, unused = [], [], [], 0, 1, iter(strings)
    for at in (literal.start() for literal in re.finditer(_LITERAL, code)):
        if at < end:
            continue
        try:
            stop = _DECODER.raw_decode(code, at)[1]
        except (ValueError, RecursionError) as error:
            if code[at] == "{" and "\0" not in code[at : getattr(error, "pos", None)]:
                continue  # a type, or a block of code
            line += code.count("\n", end, at)
            raise FileError(
                f"{name}, line {line:,}: this array holds code or is cut off."
            ) from None
        around.append(code[end:at])
        line += around[-1].count("\n")
        others += [next(unused) for _ in range(code.count("\0", end, at))]
        *pieces, last = code[at:stop].split('"\0"')
        data = "".join(map(add, pieces, map(encode_basestring, unused))) + last
        key = re.search(_NAME, code[max(end, at - 80) : at])
        values.append((line, key[1] if key else "", _DECODER.decode(data)))
        end, line = stop, line + code.count("\n", at, stop)
    left_out = [f"the words of {spread!r}, which the array takes in" for spread in spreads[:3]]
    left_out += [f"text outside the array, such as {s[:30]!r}" for s in [*others, *unused][:1]]
    if values:
        return values, "".join([*around, code[end:]]), left_out
    pairs = zip(strings, code.split('"\0"')[1:], strict=True)
    lists = [s.replace(",", " ").split() for s, after in pairs if _is_list(s, after)]
    if lists and not re.search(r'\0"[\s\\+]*+"\0"\)?\.', code):  # a string in pieces is code
        return [(1, "", words) for words in lists], code, []
    raise FileError(f"{name} is broken or cut off, or is code with no array", "save the data alone")


def _unescaped(quoted: str) -> str:
    text = quoted[3:-3] if quoted[:3] in ('"""', "'''") else quoted[1:-1]
    if "\\" not in text:
        return text
    escape = r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|([nrtfv])|(.))"
    return re.sub(escape, lambda m: m[4] or ("\n" if m[3] else chr(int(m[1] or m[2], 16))), text)


def _is_list(string: str, after: str) -> bool:
    lines = string.strip().split("\n", 9)[:9]
    split = re.match(r"(?:\.\w+\(\))?\.split", after)
    return bool(split or (lines[1:] and all(len(line.split()) < 2 for line in lines)))
