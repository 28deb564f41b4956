"""Past puzzles with their answers, from any of the formats in `_archive_formats`."""

import datetime
from dataclasses import replace

from lexact._io.dates import DateOrder, parse_dates
from lexact._io.files import Source, decode, read_text, source_name
from lexact.bee._formats.archive_formats import (
    Entry,
    answers_alone,
    from_json,
    from_table,
    from_typing,
    hives_alone,
)
from lexact.bee._formats.found import plain_words
from lexact.bee._game.puzzles import Puzzle, checked, merged
from lexact.bee._game.rules import Hive, parse_hive, parse_letters
from lexact.errors import FileError, HiveError, LimitError, OptionError
from lexact.words._case import lower

_TICKS = ("yes", "no", "true", "false", "x", "y", "n", "none")
"""What a table with a row for each word may have in its column of pangrams."""


def read_puzzles(
    source: Source,
    *,
    hive: Hive | str | None = None,
    date: datetime.date | None = None,
    date_order: DateOrder | None = None,
    encoding: str | None = None,
) -> tuple[Puzzle, ...]:
    """Read puzzles from a file, or from standard input if `source` is `-`."""
    text, name = read_text(source, what="puzzles", encoding=encoding), source_name(source)
    return parse_puzzles(text, name=name, hive=hive, date=date, date_order=date_order)


def parse_puzzles(
    data: str | bytes,
    *,
    name: str = "the puzzles",
    hive: Hive | str | None = None,
    date: datetime.date | None = None,
    date_order: DateOrder | None = None,
) -> tuple[Puzzle, ...]:
    """Read puzzles, and check that each answer fits its hive. Raises FileError.

    `hive` and `date` are for one day's answers that come without them.
    """
    text = decode(data, name=name)
    entries = from_json(text, name) or from_table(text, name)
    if hive is not None:
        hive = parse_hive(hive)
        entries = entries or answers_alone(text, name, hive)
    puzzles = _puzzles(entries or from_typing(text), name, hive, date_order)
    if date is not None:
        if len(puzzles) > 1 or puzzles[0].date not in (None, date):
            raise OptionError(f"`date` is for one puzzle that has no date, which {name} is not.")
        return (replace(puzzles[0], date=date),)
    return puzzles


def read_published(
    source: Source, date_order: DateOrder | None, encoding: str | None
) -> tuple[Puzzle, ...]:
    """Like `read_puzzles`, but the answers may be missing, as in a list of hives."""
    text, name = read_text(source, what="puzzles", encoding=encoding), source_name(source)
    entries = from_json(text, name) or from_table(text, name) or hives_alone(text)
    return _puzzles(entries or from_typing(text), name, None, date_order, bare=True)


def _puzzles(
    entries: list[Entry], name: str, hive: Hive | None, order: DateOrder | None, bare: bool = False
) -> tuple[Puzzle, ...]:
    if not entries:
        layout = 'give lines such as {"date": ..., "center": ..., "outer": ..., "answers": [...]}'
        raise FileError(f"{name} holds no puzzle", layout, "a day's letters and then its answers")
    puzzles = []
    for entry in entries:
        try:
            puzzle = _puzzle(entry, hive)
            puzzles.append(puzzle if bare and not puzzle.answers else checked(puzzle))
        except (HiveError, LimitError, OptionError) as error:
            raise FileError(f"{name}, {entry.place}: {error._cause}", *error._fixes) from None
    written = [entry.fields.get("date") for entry in entries]
    dates = iter(parse_dates(filter(None, written), name=name, order=order))
    dated = zip(puzzles, written, strict=True)
    return merged(replace(puzzle, date=next(dates)) if day else puzzle for puzzle, day in dated)


def _puzzle(entry: Entry, hive: Hive | None) -> Puzzle:
    fields = entry.fields
    center, outer, letters = (
        parse_letters(fields.get(f, "")) for f in ("center", "outer", "letters")
    )
    if letters or (center and outer):
        hive = parse_hive(letters or center + outer.replace(center, "", 1), center or None)
    elif hive is None:
        fix = "write them above the answers, center first"
        raise HiveError("A puzzle needs its letters", fix, "give `hive`")
    shortest = (fields.get("minlength") or "4").strip().removesuffix(".0")
    if not shortest.isdecimal() or len(shortest) > 9:
        raise HiveError(f"min_length must be a whole number, not {shortest[:40]!r}.")
    answers = _words(entry.answers, hive)
    answers += [w for w in _words(entry.pangrams, hive) if w not in _TICKS or hive.is_pangram(w)]
    return Puzzle(hive.center or "", hive.outer, tuple(answers), None, int(shortest))


def _words(texts: list[str], hive: Hive) -> list[str]:
    text = lower("\n".join(texts))
    return plain_words(text, hive.letters) if text.strip(hive.letters + " \n") else text.split()
