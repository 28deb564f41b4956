"""Files of games for several boards: a record holds the answers of one game."""

import re

from lexact._io.dates import find_date
from lexact._io.files import Source, read_text, source_name
from lexact._io.records import Kind, read_table, texts
from lexact.errors import FileError
from lexact.wordle._game.lists import Lists
from lexact.wordle._variants.games import check_games

MAX_GAMES = 100_000

_FIELDS = {
    "word": "board answer word solution",
    "label": "game date day number no # id puzzle opener start(?:er|ing)?(?:word)? guesse?",
}


def read_games(
    source: Source, lists: Lists, encoding: str | None
) -> tuple[list[tuple[str, ...]], list[str]]:
    """The games, and the lines above them that were taken for headings."""
    name, text = source_name(source), read_text(source, what="file of games", encoding=encoding)
    kind, rows = Kind("game", MAX_GAMES, _FIELDS, symbols=lists.alphabet), []
    table = read_table(text, name, kind)
    for record in table.records():
        labels = record.columns.get("label", ())
        cells = texts([cell for i, cell in enumerate(record.cells) if i not in labels])
        cells = record.get("word") or cells if table.values else cells
        several = table.values and all(re.search("[ ,]", cell) for cell in cells)
        rows += [(record.place, line) for line in (cells if several else [",".join(cells)])]
    kind.check_count(len(rows), name)
    first = next((i for i, row in enumerate(rows[:50]) if not _is_heading(row[1], lists)), None)
    if first is None:
        fix = "write each game's answers on one line, as in cigar rebut sissy humph"
        raise FileError(f"{name} holds no game of {lists.name}", fix)
    games = ((place, words) for place, line in rows[first:] if (words := _words(line, lists)))
    return check_games(games, lists, f"{name},"), [line for _, line in rows[:first]]


def _words(line: str, lists: Lists) -> list[str]:
    """Without numbers, a date, or a label such as `Game 1` or `Monday:`."""
    if not any(mark in lists.alphabet for mark in ":0123456789") and re.search(r"[\d:]", line):
        line = re.sub(r"\A[^:,]*:|\A\D*\d[^:]*:", "", line[:2_000], count=1)
        line = line.replace(find_date(line) or "\n", "0")
        line = re.sub(r"\A(?:[^\W\d]+ +){1,2}#?\d+(?=\W+[^\W\d]+\W+[^\W\d])", "", line)
    words = re.findall(r"""[^\s,;/|"']+""", line)
    return [w for w in words if any(c.isalpha() or c in lists.alphabet for c in w)]


def _is_heading(line: str, lists: Lists) -> bool:
    """A game with a slip of the keyboard is no heading, so it is refused and not lost."""
    cells = re.split(r"[,;|\t]", line)
    if len(cells) > 1 and any(lists.allows(lists.spell(cell.strip("\"' "))) for cell in cells):
        return False
    words = list(map(lists.spell, _words(line, lists)))
    gaps = [abs(len(word) - lists.length) for word in words]
    foreign = not set("".join(words)) <= set(lists.alphabet)
    return max(gaps, default=2) > 1 or (
        (any(gaps) or foreign) and not any(map(lists.allows, words))
    )
