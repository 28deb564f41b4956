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
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate, chain, islice
from typing import Any, NamedTuple

from lexact._io.files import blocks
from lexact._io.values import MAX_DEPTH, Value, json_values, script_values, too_deep
from lexact.errors import FileError, LimitError

DELIMITERS = "\t;,|"

_TOP_LINES = 50
_MAX_FIELDS = 100
_BLANK = f' "{DELIMITERS}'
_COMMENT = r"""(?m)^ *["']?#(?!\d).*|#(?<=[\s,;]#)(?! ?\d)[^"\n]*$"""
_JSON = (
    r"""\s*+(?:(?://|#|```).*+\s*+|/\*(?s:.*?)\*/\s*+)*+"""
    r"""(?P<title>(?:(?:[^\n\[{]|\[[\w ]++\])++\n\s*+){0,3}?)"""
    r"""(?=\{\s*+(?:["'}/]|\w+ *:|\Z)|\[\s*+(?:[\[{"'\]/#]|\Z|[-\d.,\s]++\]\s*+\Z))"""
)
_SCRIPT = (
    r"(?m)^ *(?:(?:export )?(?:const|let|var) [\w$]+(?::.*)? *=|export default\W|module\.exports)"
    r"""|^[\w .,:\[\]<>]{1,80}= *(?:\w*[(\[{] *)*"""
    r"""(?:[\[({] *(?:$|#|//|(?:u?["'].*?["']|(?<=\{)\w+) *[,:\]])|["']{3})"""
    r"""|["'\]]\.split\(|^\s{0,20}return ?\[\s*["']|(?:\A\s*|(?:<-|=) c)\(\s*["']"""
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

    `fields` has the titles of each field, best first, as patterns between spaces. A JSON object
    with one of the `main` fields is a record. `symbols` are marks that count as letters.
    """

    item: str
    limit: int
    fields: Mapping[str, str]
    main: tuple[str, ...]
    is_header: Callable[[Header], bool]
    symbols: str = ""

    def check_count(self, count: int, name: str) -> None:
        if count > self.limit:
            raise LimitError(f"{name} holds more than the limit of {self.limit:,} {self.item}s.")

    def places(self, titles: tuple[str, ...], field: str) -> list[int]:
        """The columns that hold a field, best first."""
        return _places(titles, self.fields[field])

    def fields_in(self, *titles: str) -> set[str]:
        return {field for field in self.fields if self.places(titles, field)}

    def is_main(self, *titles: str) -> bool:
        return any(self.places(titles, field) for field in self.main)


@lru_cache(maxsize=4096)
def _places(titles: tuple[str, ...], names: str) -> list[int]:
    """Case, spaces, a plural, a unit in brackets and a number at the end play no part."""
    keys = [re.sub(r"(?<=.)[(\[].*|[^\w#]|_|#(?=.)", "", title[:80].lower()) for title in titles]
    patterns = (rf"(?:wordle|puzzle|game|nyt)?(?:{name})s?\d*" for name in names.split())
    return [*dict.fromkeys(i for p in patterns for i, k in enumerate(keys) if re.fullmatch(p, k))]


class Record(NamedTuple):
    """A cell is text or, from JSON, any value. `keys` are those of the objects around it."""

    place: str
    keys: tuple[str, ...]
    titles: tuple[str, ...]
    cells: Sequence[Any]


def texts(value: Any, name: str = "The file", depth: int = 0) -> list[str]:
    """A cell as flat text. Words may come in groups, as objects, or as the keys of scores."""
    if depth > MAX_DEPTH:
        raise too_deep(name)
    if isinstance(value, tuple):
        named = [item for key, item in value if key.lower() in ("word", "answer")]
        named = named if all(isinstance(item, str) for item in named) else []
        value = named or [item if isinstance(item, list) else key for key, item in value]
    if not isinstance(value, list):
        return ["" if value is None else str(value).strip()]
    if set(map(type, value)) == {str}:
        return [*map(str.strip, value)]
    return [text for item in value for text in texts(item, name, depth + 1)]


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
    values: list[Value] | None = None
    left_out: list[str] = field(default_factory=list)
    first_line: int = 1

    def get(self, record: Record, field: str) -> list[str]:
        """The texts of a field, those under its best title first."""
        places = self.kind.places(record.titles, field)
        return texts([record.cells[place] for place in places], self.name)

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
                    yield self.first_line + done, row + [""] * (len(titles) - len(row))
                done = reader.line_num
        except csv.Error:
            cause = f"{self.name}, line {self.first_line + done:,}: a quote is left open"
            raise FileError(cause, "close it") from None

    def records(self) -> list[Record]:
        """Blank rows and rules are no records, and keys that only wrap them all are left out."""
        found = self._of_text() if self.values is None else self._of_values(self.values)
        records = [*islice(found, self.kind.limit + 1)]
        self.kind.check_count(len(records), self.name)
        while records[1:] and (key := records[0].keys[:1]) and not re.search(r"\d", key[0]):
            if any(record.keys[:1] != key for record in records):
                break
            records = [Record(r.place, r.keys[1:], r.titles, r.cells) for r in records]
        return records

    def _of_text(self) -> Iterator[Record]:
        lines = ((n, [line]) for n, line in enumerate(self.text.split("\n"), self.first_line))
        titles = self.header.titles if self.header else ()
        filled = re.compile(rf"[^\W_]|[\0{re.escape(self.kind.symbols)}]").search
        for number, row in self.rows() if self.header else lines:
            if filled("".join(row)):
                yield Record(f"line {number:,}", (), titles, _cells(row) if titles else row)

    def _of_values(self, values: list[Value]) -> Iterator[Record]:
        for line, key, data in values:
            if values[1:] and not key and _is_plain(data):
                yield Record(f"line {line:,}", (), (), data if isinstance(data, list) else [data])
            elif data:
                yield from self._walk(data, f"line {line:,}", (key,) * bool(key and values[1:]), 0)

    def _walk(self, value: Any, place: str, keys: tuple[str, ...], depth: int) -> Iterable[Record]:
        if depth + 2 >= MAX_DEPTH:
            raise too_deep(self.name)
        if _is_plain(value):
            return [Record(place, keys, (), [value])]
        walk = self._of_array if isinstance(value, list) else self._of_object
        return walk(value, place, keys, depth + 1)

    def _of_array(
        self, items: list[Any], place: str, keys: tuple[str, ...], depth: int
    ) -> Iterator[Record]:
        """An array in an array is a row, and the first may be a header."""
        titles: tuple[str, ...] = ()
        for number, item in enumerate(items, 1):
            place = f"{self.kind.item} {number}"
            if isinstance(item, tuple):
                yield from self._of_object(item, place, keys, depth + 1)
            elif not (isinstance(item, list) and all(map(_is_plain, item))):
                yield from self._walk(item, place, keys, depth)
            elif number == 1 and items[1:] and self._is_header(item, items[1:6]):
                titles = tuple(item)
            else:
                yield Record(place, keys, titles, item + [""] * (len(titles) - len(item)))

    def _is_header(self, row: list[Any], below: list[Any]) -> bool:
        lines = [",".join(texts(other, self.name)) for other in below]
        named = set(map(type, row)) == {str}
        return named and self.kind.is_header(Header(tuple(row), ",", [], lines))

    def _of_object(
        self, pairs: tuple[tuple[str, Any], ...], place: str, keys: tuple[str, ...], depth: int
    ) -> list[Record]:
        """An object is a record, a wrapper with notes on what it holds, or a record a key."""
        titles, cells = zip(*pairs, strict=True) if pairs else ((), ())
        types = (*map(type, cells),)
        if len(pairs) >= _MAX_FIELDS or not pairs:
            each = (self._walk(item, repr(key[:40]), (*keys, key), depth) for key, item in pairs)
            return [*chain.from_iterable(each)] if pairs else [Record(place, keys, (), ())]
        if _is_flat_record(self.kind, titles, types):  # most are
            return [Record(place, keys, titles, cells)]
        plain = {key: item for key, item in pairs if _is_plain(item)}
        wraps = any(key not in plain for key in titles)
        is_record = self.kind.is_main(*(k for k in plain if type(plain[k]) not in (int, float)))
        in_part = depth > 1 and len(pairs) < 10 and not wraps and self.kind.fields_in(*plain)
        own = [Record(place, keys, titles, cells)] if is_record or in_part else []
        if own and not wraps:
            return own
        if wraps:
            notes = {key for key in plain if is_record or not re.search(r"\d", key)}
            self.left_out += [f"the key {k[:30]!r}" for k in notes if isinstance(plain[k], list)]
            notes |= {key for key in titles if is_record and self.kind.fields_in(key)}
            pairs = tuple(pair for pair in pairs if pair[0] not in notes)
        inner = [r for k, item in pairs for r in self._walk(item, repr(k[:40]), (*keys, k), depth)]
        main = [record for record in inner if self.kind.is_main(*record.titles)] if wraps else []
        if not (own or main):
            return inner
        main = [r for r in inner if self.kind.is_main(*r.titles) or r.keys[len(keys)][:1].isdigit()]
        if own or main[1:] or main[0].place[0] not in "'\"":
            return own + main
        # One object in another is one record, as when its date stands outside it.
        titles, cells = (*main[0].titles, *plain), (*main[0].cells, *plain.values())
        return [main[0]._replace(titles=titles, cells=cells)]


@lru_cache(maxsize=256)
def _is_flat_record(kind: Kind, titles: tuple[str, ...], types: tuple[type, ...]) -> bool:
    named = (title for title, found in zip(titles, types, strict=True) if found is str)
    return list not in types and tuple not in types and kind.is_main(*named)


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
            table.values = json_values(text, start.end(), name, table.left_out)
        else:
            table.values = script_values(text, name, table.left_out)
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
        if (n in filled or (wide and counted)) and table.kind.is_header(header):
            table.header, table.first_line = header, n + 2
            table.text = "".join(table.text.split("\n", n + 1)[n + 1 :])
            return
