"""The one reader of records: it turns a table, JSON, a script's data or plain lines into them.

Each kind of file says which fields it has and what they may be called. These give one record:

    Date,Answer           [{"date": "2024-03-13", "word": "local"}]     two cells with titles
    2024-03-13,local
    {"2024-03-13": "local"}                                   a key, and a cell with no title
    2024-03-13 local                                          the line, as a cell with no title
"""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate, chain, islice, product
from typing import Any, NamedTuple

from lexact._io.files import blocks
from lexact._io.values import MAX_DEPTH, TOO_DEEP, Value, json_values, script_values
from lexact.errors import FileError, LimitError

DELIMITERS = "\t;,|"
VALID = r"(?i)(?:is.?)?(?:valid|accepted)"

_TOP_LINES = 50
_MAX_FIELDS = 100
_TITLE_ENDS = ("s?", r"s?\d+")
_BLANK = f' "{DELIMITERS}'
_ERROR_CELL = r"#(?:N/A|NV|DIV/0!|[A-Z]+[!?])(?=[,;|\t])"  # a blank, and the row goes on after it
_COMMENT = f"(?m){_ERROR_CELL}|" + r"""^ *["']?#(?!\d).*|#(?<=[\s,;]#)(?! ?\d)[^"\n]{0,999}+$"""
_JSON = (
    r"""\s*+(?:(?://|#|```).*+\s*+|/\*(?s:.*?)\*/\s*+)*+"""
    r"""(?P<title>(?:(?:[^\n\[{]|\[[\w ]++\])++\n\s*+){0,3}?)"""
    r"""(?=\{\s*+(?:["'}/]|\w+ *:|\Z)|\[\s*+(?:[\[{"'\]/#]|\Z|[-\d.,\s]++\]\s*+\Z))"""
)
_SCRIPT = (
    r"(?m)^ *(?:(?:export )?(?:const|let|var) [\w$]+(?::.*)? *=|export default\W|module\.exports)"
    r"""|^[\w .,:\[\]<>]{1,80}= *(?:\w*[(\[{] *)*"""
    r"""(?:[\[({] *(?:$|#|//|(?:u?["'].*?["']|(?<=\{)\w+) *[,:\]])|["']{3})"""
    r"""|["'\]]\)?\.split\(|^\s{0,20}return ?\[\s*["']|(?:\A\s*|(?:<-|=) c)\(\s*["']"""
)


class Header(NamedTuple):
    """A line that may name the columns, with the filled lines around it."""

    titles: tuple[str, ...]
    delimiter: str
    above: list[str]
    below: list[str]


@dataclass(frozen=True, eq=False)
class Kind:
    """What a kind of file holds: at most `limit` of `item`.

    `fields` has the titles of each field, best first, as patterns between spaces. A record needs
    one of the `main` fields. A header names one, and one more column, unless `is_header` knows
    better. `symbols` are marks that count as letters.
    """

    item: str
    limit: int
    fields: Mapping[str, str]
    main: frozenset[str] = frozenset({"word"})
    is_header: Callable[[Header], bool] | None = None
    symbols: str = ""

    def check_count(self, count: int, name: str) -> None:
        if count > self.limit:
            raise LimitError(f"{name} holds more than the limit of {self.limit:,} {self.item}s.")

    @lru_cache(maxsize=4096)  # noqa: B019 - a kind is small
    def columns(self, *titles: str) -> dict[str, list[int]]:
        """For each field that these titles name, its columns, best first.

        Case, spaces, a plural and a unit in brackets play no part. `Word 1` ranks below `Word`.
        """
        keys = [re.sub(r"(?<=.)[(\[].*|[^\w#]|_|#(?=.)", "", t[:80].lower()) for t in titles]
        columns: dict[str, list[int]] = {}
        for name, patterns in self.fields.items():
            for pattern, end, (i, key) in product(patterns.split(), _TITLE_ENDS, enumerate(keys)):
                fits = re.fullmatch(rf"(?:wordle|puzzle|game|nyt)?(?:{pattern}){end}", key)
                if fits and i not in columns.setdefault(name, []):
                    columns[name].append(i)
        return columns

    def heads(self, header: Header) -> bool:
        if self.is_header:
            return self.is_header(header)
        columns = self.columns(*header.titles)
        named = len({*chain(*columns.values())}) > 1 and self.main & columns.keys()
        is_text = header.delimiter == " " or re.search(r"\d{4}|:.", "".join(header.titles))
        return bool(named) and not is_text


class Record(NamedTuple):
    """A cell is text or, from JSON, any value. `keys` are those of the objects around it."""

    kind: Kind
    place: str
    titles: tuple[str, ...]
    cells: Sequence[Any]
    keys: tuple[str, ...] = ()

    @property
    def columns(self) -> dict[str, list[int]]:
        return self.kind.columns(*self.titles)

    @property
    def is_whole(self) -> bool:
        return not self.kind.main.isdisjoint(self.columns)

    def get(self, field: str) -> list[str]:
        """The texts of a field, those under its best title first."""
        return texts([self.cells[column] for column in self.columns.get(field, ())])

    def best(self, field: str) -> list[str]:
        """Those under its best title, which may come again, or count on as `Word 1, Word 2` do."""
        titles = {i: re.sub(r"\d+", "0", self.titles[i].lower()) for i in self.columns[field]}
        return texts([self.cells[i] for i in titles if titles[i] == titles[self.columns[field][0]]])

    def unknown(self) -> dict[str, list[str]]:
        """The texts under the titles that name no field."""
        cells = zip(self.titles, self.cells, strict=False)
        return {t: texts(c) for t, c in cells if _is_plain(c) and not self.kind.columns(t)}


def texts(value: Any, depth: int = 0) -> list[str]:
    """A cell as flat text. Words may come in groups, as objects, or as keys to scores or ticks."""
    if depth > MAX_DEPTH:
        raise LimitError(TOO_DEEP)
    if isinstance(value, tuple):
        named = [v for key, v in value if key.lower() in ("word", "answer") and type(v) is str]
        if named and any(v is False and re.fullmatch(VALID, key) for key, v in value):
            return []
        value = named or [v if isinstance(v, list) else key for key, v in value if v is not False]
    if isinstance(value, list):
        return [text for item in value for text in texts(item, depth + 1)]
    return ["" if value is None else str(value).strip()]


def filled_lines(text: str) -> list[str]:
    """Those that are not blank, or an empty row of a spreadsheet."""
    return [line.strip(" ") for line in text.split("\n") if line.strip(_BLANK)]


@dataclass
class Table:
    """A file, from `read_table`. It has `values`, or else `text` under any `header`.

    A long list can be taken from `text` or `rows` in bulk. All else takes `records`.
    """

    name: str
    kind: Kind
    text: str = ""
    header: Header | None = None
    values: Sequence[Value] = ()
    left_out: list[str] = field(default_factory=list)
    first_line: int = 1

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """The cells under the header, at least one for each title, with the number of the line."""
        assert self.header
        titles, done = self.header.titles, 0
        lines = io.StringIO(self.text + "\n\n").readlines()
        style: Any = {"delimiter": self.header.delimiter, "skipinitialspace": True}
        reader = csv.reader(map(str.strip, lines, [" "] * len(lines)), **style)
        try:
            for row in reader:
                if reader.line_num > done + 1:  # stray quotes would swallow the rows between them
                    next(csv.reader(lines[done : reader.line_num], strict=True, **style))
                if any(row) and (row[0].strip() != titles[0] or _cells(row) != titles):
                    yield self.first_line + done, _padded(row, titles)
                done = reader.line_num
        except csv.Error:
            cause = f"{self.name}, line {self.first_line + done:,}: a quote is left open"
            raise FileError(cause, "close it") from None

    def records(self) -> list[Record]:
        """Blank rows and rules are no records, and keys that only wrap them all are left out."""
        records = [
            *islice(self._of_values() if self.values else self._of_text(), self.kind.limit + 1)
        ]
        self.kind.check_count(len(records), self.name)
        while records[1:] and (key := records[0].keys[:1]) and not re.search(r"\d", key[0]):
            if any(record.keys[:1] != key for record in records):
                break
            records = [record._replace(keys=record.keys[1:]) for record in records]
        return records

    def _of_text(self) -> Iterator[Record]:
        lines = ((n, [line]) for n, line in enumerate(self.text.split("\n"), self.first_line))
        titles = self.header.titles if self.header else ()
        filled = re.compile(rf"[^\W_]|[\0{re.escape(self.kind.symbols)}]").search
        for number, row in self.rows() if titles else lines:
            if filled("".join(row)):
                yield Record(self.kind, f"line {number:,}", titles, _cells(row) if titles else row)

    def _of_values(self) -> Iterator[Record]:
        several = len(self.values) > 1
        for line, key, data in self.values:
            yield from self._walk(data, f"line {line:,}", (key,) * bool(key and several), 1)

    def _walk(self, value: Any, place: str, keys: tuple[str, ...], depth: int) -> Iterator[Record]:
        """An array in an array is a row, and the first may be a header."""
        if depth >= MAX_DEPTH - 1:
            raise LimitError(TOO_DEEP)
        if isinstance(value, tuple):
            yield from self._of_object(value, place, keys, depth)
        elif _is_plain(value):
            yield Record(self.kind, place, (), [value], keys)
        else:
            first, titles = value[0], ()
            if isinstance(first, list) and {*map(type, first)} == {str} and value[1:]:
                below = [",".join(texts(row)) for row in value[1:6]]
                titles = (*first,) if self.kind.heads(Header((*first,), ",", [], below)) else ()
            for number, item in islice(enumerate(value, 1), bool(titles), None):
                place = f"{self.kind.item} {number}"
                if isinstance(item, tuple) and (record := self._flat_record(item, place, keys)):
                    yield record
                elif isinstance(item, list) and all(map(_is_plain, item)):
                    yield Record(self.kind, place, titles, _padded(item, titles), keys)
                else:
                    yield from self._walk(item, place, keys, depth + 1)

    def _flat_record(self, pairs: Any, place: str, keys: tuple[str, ...]) -> Record | None:
        """A short way to what `_of_object` gives for most objects in a long array."""
        titles, cells = zip(*pairs, strict=True) if pairs else ((), ())
        is_record = _is_flat_record(self.kind, titles, (*map(type, cells),))
        return Record(self.kind, place, titles, cells, keys) if is_record else None

    def _of_object(self, pairs: Any, place: str, keys: tuple[str, ...], depth: int) -> list[Record]:
        """An object is a record, or a wrapper with notes on what it holds, or a record a key."""
        small, own = len(pairs) < _MAX_FIELDS, []
        plain = {key: item for key, item in pairs if _is_plain(item)} if small else {}
        inner = [pair for pair in pairs if pair[0] not in plain]
        worded = [key for key, item in plain.items() if type(item) not in (int, float)]
        in_part = depth > 1 and len(pairs) < 10 and not inner and self.kind.columns(*plain)
        if not pairs or not self.kind.main.isdisjoint(self.kind.columns(*worded)) or in_part:
            titles, cells = zip(*pairs, strict=True) if pairs else ((), ())
            own = [Record(self.kind, place, titles, cells, keys)]
            inner = [pair for pair in inner if not self.kind.columns(pair[0])]
        elif not inner:
            inner = pairs
        else:  # Of a wrapper's notes, a date may well be that of the one record in it.
            if len(inner) == 1 and isinstance(inner[0][1], tuple):
                keys += tuple(f"{plain[key]}" for key in worded if "date" in self.kind.columns(key))
            inner += [pair for pair in plain.items() if re.search(r"\d", pair[0])]
            self.left_out += [f"the key {k[:30]!r}" for k in plain if isinstance(plain[k], list)]
        if not inner:
            return own
        found = [r for k, v in inner for r in self._walk(v, repr(k[:40]), (*keys, k), depth + 1)]
        if small and (own or any(record.is_whole for record in found)):
            return own + [r for r in found if r.is_whole or r.keys[len(keys)][:1].isdigit()]
        return found


@lru_cache(maxsize=256)
def _is_flat_record(kind: Kind, titles: tuple[str, ...], types: tuple[type, ...]) -> bool:
    worded = (title for title, found in zip(titles, types, strict=True) if found is str)
    return tuple not in types and list not in types and bool(kind.main & {*kind.columns(*worded)})


def _padded(row: list[Any], titles: tuple[str, ...]) -> list[Any]:
    return row + [""] * (len(titles) - len(row))


def _is_plain(value: Any) -> bool:
    """A single value, or an array of them."""
    if isinstance(value, list):
        return {list, tuple}.isdisjoint(map(type, value))
    return not isinstance(value, tuple)


def _cells(row: list[str]) -> tuple[str, ...]:
    return tuple([cell.strip().strip("\"'“”‘’").strip() for cell in row])


def read_table(text: str, name: str, kind: Kind, *, as_lines: bool = False) -> Table:
    """Tell the form of a decoded text. `as_lines` takes it for plain lines, whatever it shows."""
    table, text = Table(name, kind), text.rstrip()
    sample = text[:20_000] + text[20_000:][-2_000:]
    start = None if as_lines or {"[", "{"} & {*kind.symbols} else re.match(_JSON, text[:99_999])
    if start and '":' in start["title"]:  # a record that has lost its brace
        start = re.match("(?P<title>)", text)
    if start or (not as_lines and re.search(_SCRIPT, re.sub(r"(?m)^ *(?://|#).*", "", sample))):
        containers = max(text.count("["), text.count("{"))
        items = max(containers, text.count(",") // (1 if containers < 3 else 10))
        kind.check_count(items - _TOP_LINES, name)
        if start and not re.search(_SCRIPT, start["title"]):
            table.left_out += [f"the heading {t[:40]!r}" for t in filled_lines(start["title"])[:1]]
            table.values = json_values(text, start.end(), name)
        else:
            table.values, _, table.left_out = script_values(text, name)
        return table
    if (lines := text.count("\n")) >= kind.limit:  # refuse before the slower work on each line
        kind.check_count((lines - 2_000_000) // 2, name)
        for count in accumulate(len(filled_lines(block)) for block in blocks(text)):
            kind.check_count(count - _TOP_LINES, name)
    text = re.sub(r"\A\"?sep=.\"?(?=\n)", "", text)  # Excel's
    top = text[:20_000].split("\n")
    table.text = _without_comments(text, table)
    ends = table.text[:999].lstrip()[:1] + table.text[-999:].rstrip()[-1:]
    if ends == "[]" and not as_lines and "[" not in kind.symbols:  # an array without quotes
        table.text = table.text.replace("[", "").replace("]", "")
    elif not as_lines:
        _find_header(table, top)
    return table


def _without_comments(text: str, table: Table) -> str:
    """`#1` is a number. So is `# 1`, if most lines start like that."""
    if "//" in text and "/" not in table.kind.symbols:
        text = re.sub(r"(?m)^ *//.*", "", text)
    if "#" not in text or "#" in table.kind.symbols:
        return text
    top = filled_lines(text[:20_000])
    numbered = sum(bool(re.match(r"# +\d", line)) for line in top)
    if numbered > max(1, sum(line[0] != "#" for line in top)):
        text = re.sub(r"(?m)^ *# +(?=\d)", "#", text)
    return "\n".join(re.sub(_COMMENT, "", b) if "#" in b else b for b in blocks(text))


def _find_header(table: Table, top: list[str]) -> None:
    """`top` still has its comments: a header may start with #, as in `#,Opener,Answer`."""
    kept = table.text[:20_000].split("\n")[: len(top)]
    numbers = [n for n, line in enumerate(top[: len(kept)]) if line.strip(_BLANK)]
    filled = [n for n in numbers if kept[n].strip(_BLANK)]
    for n in numbers[: numbers.index(filled[:_TOP_LINES][-1]) + 1] if filled else ():
        line = top[n][:2_000].strip(" ").replace("\0", "?")
        delimiter = max(" " + DELIMITERS, key=lambda mark: line.count(mark) * (mark != " "))
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        above = [kept[other].strip(" ") for other in filled if other < n]
        below = [
            kept[other].strip(" ") for other in filled[len(above) : len(above) + 60] if other > n
        ]
        header = Header(_cells(cells), delimiter, above, below)
        wide = cells[1:] and below and below[0].count(delimiter) >= len(cells) - 1
        counted = header.titles[0] != "#" or any(re.match(r"\W*\d", row) for row in below[:3])
        if (n in filled or (wide and counted)) and table.kind.heads(header):
            table.header, table.first_line = header, n + 2
            table.text = "".join(table.text.split("\n", n + 1)[n + 1 :])
            return
