"""The NYT's hints page, as pasted."""

import re
from collections import Counter
from contextlib import suppress

from lexact._io.files import Source, decode, read_text, source_name
from lexact.bee._game.counts import Counts, OfficialHints
from lexact.bee._game.rules import Hive, Rules, center_as_capital, parse_hive
from lexact.errors import HiveError, LimitError, prefixed
from lexact.words._case import lower

_MAX_CHARACTERS = 1_000_000
_MAX_GRID = 10_000  # characters, from the totals to the end of the grid
_LETTER = r"[^\W\d_]"
_NUMBER = r"\d{1,3}(?:,\d{3}){1,2}(?!\d)|\d{1,9}(?!\d)"
_TOTALS = (  # in the NYT's order, or with the pangrams before the points
    rf"words\W{{1,9}}(?P<words>{_NUMBER})"
    rf"(?:\W{{1,9}}(?:(?:total |max\w* )?(?:points|score)\W{{1,9}}(?P<points>{_NUMBER})"
    r"|pangrams?\W{1,9}(?P<pangrams>\d{1,9})"
    r"(?:\W{1,3}(?P<some>\d{1,9} )?(?P<perfect>perfect))?)){2}"
)
_SUM_MARKS = ("σ", "∑", "tot", "total", "sum", "?")  # Windows-1252 saves Σ as a question mark
_DASHES = "-‐‑‒–—−·."


def read_official(
    source: Source, *, hive: Hive | str | None = None, encoding: str | None = None
) -> OfficialHints:
    """Read pasted hints from a file, or from standard input if `source` is `-`."""
    text = read_text(source, what="hints", encoding=encoding)
    return parse_official(text, name=source_name(source), hive=hive)


def parse_official(
    data: str | bytes, *, name: str = "the hints", hive: Hive | str | None = None
) -> OfficialHints:
    """Read pasted hints, and check every sum. `hive` serves if the paste lacks the letters."""
    text = decode(data, name=name).replace("\xa0", " ")
    if len(text) > _MAX_CHARACTERS:
        raise LimitError(f"{name} is past the limit of {_MAX_CHARACTERS:,} characters for hints.")
    try:
        hints = _parse(text, None if hive is None else parse_hive(hive))
        _check_totals(hints)
    except HiveError as error:
        raise prefixed(name, error) from None
    return hints


def _parse(written: str, given: Hive | None) -> OfficialHints:
    # As in "47 words, 165 points, 1 pangram".
    in_prose = rf"({_NUMBER}) words\W+({_NUMBER}) points\W+(\d{{1,9}}) pangrams?"
    text = re.sub(in_prose, r"words: \1, points: \2, pangrams: \3", lower(written))
    lines = [line for line in re.finditer(_TOTALS, text) if line["points"] and line["pangrams"]]
    if not lines:
        raise HiveError(
            "no line such as 'WORDS: 47, POINTS: 165, PANGRAMS: 1'. Paste the whole hints page."
        )
    if len({line.groups() for line in lines}) > 1:
        raise HiveError("these are the hints of several days. Paste one day's.")
    totals = lines[0]
    words, points, pangrams = (int(totals[n].replace(",", "")) for n in (1, 2, 3))
    perfect = int(totals["some"] or pangrams) if totals["perfect"] else 0
    after = text[totals.end() : lines[1].start() if lines[1:] else None]
    grid = _grid_of_any_kind(after[:_MAX_GRID])
    above = written.split("\n")[: text.count("\n", 0, totals.start()) + 1]
    above[-1] = re.split("(?i)words", above[-1])[0]
    hive = _letters(above, set(grid)) or given
    if hive is None:
        raise HiveError("no line of letters above the totals", "paste it too", "give `hive`")
    if stray := sorted(grid.keys() - set(hive.letters)):
        raise HiveError(f"row {stray[0].upper()} is not one of the letters {hive.letters}.")
    grid = {letter: row for letter, row in sorted(grid.items()) if row}
    return OfficialHints(hive, words, points, pangrams, perfect, grid, _pairs(after, hive))


def _letters(lines: list[str], initials: set[str]) -> Hive | None:
    """The last line of lone letters, or else of one word that could be the hive.

    Its center is the letter that a line names, or the one in bold or in a capital, else the first.
    """
    named = re.search(
        rf"(?im)cent(?:er|re)(?: letter)?(?: is|:)\W*({_LETTER})\W*$", "\n".join(lines)
    )
    text = "\n".join(lines).replace(named[0], "") if named else "\n".join(lines)
    parts = (center_as_capital(line.rpartition(":")[2]) for line in reversed(text.split("\n")))
    rows = [row for part in parts if "".join(row := re.findall(r"\w+", part)).isalpha()]
    spaced = [row for row in rows if len(row) > 2 and len("".join(row)) == len(row)]
    stacked = [row[0] for row in rows if len("".join(row)) == 1][::-1]
    whole = [row for row in rows if initials <= {*lower(word := "".join(row))} and len(word) == 7]
    found = (
        spaced or [stacked] * (len(stacked) > 2) or [r for r in whole if len({*"".join(r)}) == 7]
    )
    return parse_hive("".join(found[0]), named[1] if named else None) if found else None


def _grid_of_any_kind(text: str) -> dict[str, dict[int, int]]:
    """Two separators in a row are padding, or else a spreadsheet's empty cell."""
    try:
        return _grid(text)
    except HiveError as error:
        with suppress(HiveError):
            return _grid(re.sub(r"([\t;,]) *(?=\1{1,40}\d)", r"\1-", text))
        raise error


def _grid(text: str) -> dict[str, dict[int, int]]:
    """Cells are read as one stream, since some browsers paste each on a line of its own."""
    text = re.sub(r"(?m)^\|?[ :]*---[-|: ]*+$", "", text)  # the rule of a Markdown table
    cells = re.findall(r"[^\s,;:|\"]+", text)
    end = next(
        (n for n in range(1, len(cells)) if cells[n] in _SUM_MARKS and _is_number(cells[n - 1])), 0
    )
    start = end
    while start and _is_number(cells[start - 1]):
        start -= 1
    lengths = [int(cell) for cell in cells[start:end]]
    rows = _rows(cells[end + 1 :])
    if not lengths or lengths != sorted(set(lengths)) or not rows or not rows[0][0].isalpha():
        raise HiveError("the grid lacks its row of lengths, such as '4 5 6 7 Σ'. Paste all of it.")
    if summed := rows[-1][0] in _SUM_MARKS:
        del rows[-1][1][len(lengths) + 1 :]  # page text may go on with a number
    for label, row in rows:
        if len(row) != len(lengths) + 1:
            raise _miscopied(f"row {label.upper()} has {len(row)} cells, not {len(lengths) + 1}")
        if sum(row[:-1]) != row[-1]:
            raise _miscopied(f"row {label.upper()} adds up to {sum(row[:-1])}, but says {row[-1]}")
    if summed:
        label, sums = rows.pop()
        for column, length in enumerate(lengths):
            if (actual := sum(row[column] for _, row in rows)) != sums[column]:
                raise _miscopied(
                    f"row {label.upper()} says {sums[column]} words of length {length}, but that "
                    f"column adds up to {actual}"
                )
    for label, times in Counter(label for label, _ in rows).items():
        if times > 1:
            raise _miscopied(f"row {label.upper()} is there twice")
    return {
        label: {length: n for length, n in zip(lengths, row, strict=False) if n}
        for label, row in rows
    }


def _rows(cells: list[str]) -> list[tuple[str, list[int]]]:
    rows: list[tuple[str, list[int]]] = []
    for cell in cells:
        if rows and (_is_number(cell) or cell in _DASHES):
            rows[-1][1].append(int(cell) if _is_number(cell) else 0)
        elif rows and rows[-1][0] in _SUM_MARKS[1:]:
            break
        elif cell in _SUM_MARKS or (len(cell) == 1 and cell.isalpha()):
            rows.append((cell, []))
        else:
            break
    while rows and not rows[-1][1]:  # page text that starts with a one-letter word
        rows.pop()
    return rows


def _is_number(cell: str) -> bool:
    return cell.isdecimal() and len(cell) < 10


def _pairs(text: str, hive: Hive) -> dict[str, int]:
    heading = re.search(r"(?:two|2)\W?letter\W?list", text)
    pairs: dict[str, int] = {}
    pattern = rf"(?<![\w'’])({_LETTER}{{2}}) ?[{_DASHES[:-2]}:=x×(] ?(\d{{1,9}})\b"
    for pair, count in re.findall(pattern, text[heading.end() :] if heading else text):
        if not pair.strip(hive.letters):  # any other is page text, or fails the sums
            pairs.setdefault(pair, int(count))
    if heading and not pairs:
        raise _miscopied("the two-letter list has no entry such as 'AD-1'")
    return {pair: count for pair, count in sorted(pairs.items()) if count}


def _check_totals(hints: OfficialHints) -> None:
    rows = {letter: sum(row.values()) for letter, row in hints.grid.items()}
    if sum(rows.values()) != hints.words or not rows:
        raise _miscopied(f"the WORDS row says {hints.words}, but the grid has {sum(rows.values())}")
    for letter in hints.hive.letters if hints.two_letter else "":
        listed = sum(count for pair, count in hints.two_letter.items() if pair[0] == letter)
        if listed != rows.get(letter, 0):
            raise _miscopied(
                f"row {letter.upper()} has {rows.get(letter, 0)} words in the grid, but {listed} "
                "in the two-letter list"
            )
    counts = Counts.of_hints(hints)
    if (points := counts.points(Rules())) != hints.points:
        raise _miscopied(
            f"the WORDS row says {hints.points} points, but the grid and pangrams make {points}"
        )
    if not hints.perfect <= hints.pangrams <= sum(counts.long_cells().values()):
        raise _miscopied("the WORDS row has more pangrams than there can be")


def _miscopied(fault: str) -> HiveError:
    return HiveError(f"{fault}. Copy the hints again.")
