"""Word lists as JSON, and as an array in source code."""

import json
import re
from typing import Any

from lexact.errors import WordListError
from lexact.words._entries import WORD_COLUMNS, WORD_NAMES, Entries, find_column
from lexact.words._list import check_count

_STRING = (
    r"""(?<!\\)(?>"{3}(?s:.*?)"{3}|'{3}(?s:.*?)'{3}|`[^`]*+`"""
    r"""|u?"(?:[^"\\\n]++|\\.)*+"|u?'(?:[^'\\\n]++|\\.)*+')"""
)
_SPREAD = r"\.\.\.[\w$.]+"
_COMMENT = r"(?://|#)[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_ITEM = f"(?:{_STRING}|{_SPREAD})"
_ARRAY = rf"[\[({{](?:\s*+{_ITEM}\s*+,)++\s*+{_ITEM}?\s*+[\])}}]|\[\s*+{_STRING}\s*+\]"
_ARRAY_NAME = r"""([\w$]+)["']?\s*(?::[^=\n,]*=|[:=])[^=:]*\Z"""
_COUNT = r"(?i)[-+.]?\d[\d.,]*(?:e[-+]?\d+)?|none|nan|inf|n/a"
_HOW = "save the words alone, as one array of strings"


def from_code(text: str, name: str) -> Entries:
    """The one array of strings in JavaScript, TypeScript or Python, or else the one string that
    is split into words or holds one a line. Nothing is run."""
    check_count(_count_items(text), name)
    code = re.sub(f"({_STRING})|{_COMMENT}", r"\1", text)
    found = [*re.finditer(f"({_ARRAY})|{_STRING}", code)]
    arrays = [m for m in found if m[1] and re.search(_STRING, m[1])]
    # Brackets that follow a name are a call or an index, if there is a plain array too.
    plain = [m for m in arrays if not re.match(r"[\w\])]", code[m.start() - 1 : m.start()])]
    arrays = plain or arrays
    arrays = arrays or [m for m in found if _is_list(m[0], code[m.end() : m.end() + 20])]
    if not arrays:
        raise WordListError(f"{name} is broken or cut off, or is code with no array of words", _HOW)
    if len(arrays) > 1:
        names = (re.search(_ARRAY_NAME, code[: m.start()][-80:]) for m in arrays[:5])
        raise _several(name, [match[1] if match else "unnamed" for match in names])
    strings = (s.removeprefix("u").strip("\"'`").strip() for s in re.findall(_STRING, arrays[0][0]))
    written = "\n".join(strings if arrays[0][1] else next(strings).replace(",", " ").split())
    check_count(written.count("\n") + 1, name)
    escape = r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2}))"
    written = re.sub(escape, lambda code: chr(int(code[1] or code[2], 16)), written)
    spread = re.findall(_SPREAD, re.sub(_STRING, "", arrays[0][0])) if "..." in code else []
    others = [m[0].strip("\"'") for m in found if m is not arrays[0]]
    left_out = [f"the words of {text[3:33]!r}, which the array takes in" for text in spread[:3]]
    left_out += [f"text outside the array, such as {text[:30]!r}" for text in others[:1]]
    return Entries(written, tuple(left_out))


def _count_items(text: str) -> int:
    return text.count(",") + (not re.search(r",\s*[\])}]", text[-200:]))


def _is_list(string: str, after: str) -> bool:
    lines = string.strip("\"'`").strip().split("\n", 9)[:9]
    split = re.match(r"(?:\.\w+\(\))?\.split", after)
    return bool(split or (lines[1:] and all(len(line.split()) < 2 for line in lines)))


def _several(name: str, lists: list[str]) -> WordListError:
    shown = ", ".join(repr(key[:30]) for key in lists[:5])
    return WordListError(f"{name} holds several lists ({shown})", "save each by itself")


def from_json(text: str, name: str) -> Entries:
    """Raises ValueError or RecursionError if the text is not JSON."""
    containers = max(text.count("["), text.count("{")) - 1
    flat = text.count('":') if text[0] == "{" else _count_items(text)
    check_count(max(containers, text.count(",") // 3) if containers else flat, name)
    left_out: list[str] = []
    items = [item for item in _items(json.loads(text), name, left_out) if item is not None]
    check_count(len(items), name)
    items = [{k.lower(): i[k] for k in i} if isinstance(i, dict) else i for i in items]
    columns = [*{key: None for item in items if isinstance(item, dict) for key in item}][:100]
    if (place := find_column(columns, WORD_NAMES)) is not None:
        columns = columns[place:] + columns[:place]
        items = [[*map(item.get, columns)] if isinstance(item, dict) else item for item in items]
    rows = [item if isinstance(item, list) else [item] for item in items]
    for row in rows:
        if not row or not isinstance(row[0], str):
            raise WordListError(f"{name} holds {str(row)[1:-1][:40]} where a word should be", _HOW)
        if (
            len(row) > 1
            and isinstance(row[1], str)
            and not (columns or re.fullmatch(_COUNT, row[1]))
        ):
            raise WordListError(f"{name} holds arrays of words", "save it as one flat array")
    rows = [row for row in rows if row[0].strip()]
    cells = [[*map(str, row[1:])] for row in rows] if any(row[1:] for row in rows) else []
    words = "\n".join(" ".join(row[0].split()) for row in rows)
    return Entries(words, tuple(left_out[:3]), cells, tuple(columns[1:]))


def _items(value: Any, name: str, left_out: list[str]) -> list[Any]:
    """Words, pairs or records: from an array, an object of words, or one that wraps either."""
    if isinstance(value, list):
        if value and all(isinstance(item, dict) and "pangrams" in item for item in value):
            return [word for puzzle in value for word in _items(puzzle, name, left_out)]
        return value
    inner = [key for key, item in value.items() if isinstance(item, list | dict)]
    if "answers" in inner and {"pangrams", "outerLetters"} & {*inner}:  # the NYT's Bee
        return [word for key in ("answers", "pangrams") if key in inner for word in value[key]]
    wrapper = find_column(inner, (*WORD_COLUMNS, "data"))
    kinds = {type(item) for item in value.values()} - {type(None)}
    if len(inner) == 1 or (wrapper is not None and len(set(map(type, value.values()))) > 1):
        chosen = inner.pop(wrapper or 0)
        left_out += [f"the key {key[:30]!r}" for key in inner]
        return _items(value[chosen], name, left_out)
    if not inner and all(re.fullmatch(_COUNT, str(item)) for item in value.values()):
        return [[word, count] for word, count in value.items()]
    fields = [*value, *(f for key in inner for f in value[key] if f != "word" and kinds == {dict})]
    is_record = len(value) < 10 and (kinds == {list} or find_column(fields, WORD_NAMES) is not None)
    if inner and (is_record or max(map(len, inner)) < 3):  # or words by their length or initial
        raise _several(name, inner)
    if len(kinds) > 1 or is_record:
        raise WordListError(f"{name} is a JSON object whose keys are not words", _HOW)
    return [{"word": word, "meaning": item} for word, item in value.items()]
