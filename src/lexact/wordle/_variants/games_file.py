"""Files of games for several boards: a line holds the answers of one game."""

import re
from itertools import dropwhile

from lexact._io.files import Source, read_text, source_name
from lexact.errors import FileError
from lexact.wordle._game.lists import Lists
from lexact.wordle._variants.games import check_games

_WORD = re.compile(r"""[^\s,;/|"']+""")


def read_games(
    source: Source, lists: Lists, encoding: str | None
) -> tuple[list[tuple[str, ...]], list[int]]:
    """The games, and the numbers of the lines above them that were taken for headings."""
    name, text = source_name(source), read_text(source, what="file of games", encoding=encoding)
    lines = dict(enumerate((line.partition("#")[0] for line in text.split("\n")), 1))
    rows = [(number, words) for number, line in lines.items() if (words := _words(line, lists))]
    first = next((i for i, (n, _) in enumerate(rows) if not _is_heading(lines[n], lists)), None)
    if first is None:
        raise FileError(
            f"{name} holds no game of {lists.name}",
            "write each game's answers on one line, as in cigar rebut sissy humph",
        )
    return check_games(rows[first:], lists, f"{name}, line"), [n for n, _ in rows[:first]]


def _words(line: str, lists: Lists) -> list[str]:
    """Without the number or date that a line may start with."""
    letters = set(lists.alphabet)

    def is_label(word: str) -> bool:
        return letters.isdisjoint(lists.spell(word)) and not any(map(str.isalpha, word))

    return list(dropwhile(is_label, _WORD.findall(line)))


def _is_heading(line: str, lists: Lists) -> bool:
    """A game with a slip of the keyboard is no heading, so it is refused and not lost."""
    cells = re.split(r"[,;|\t]", line)
    if len(cells) > 1 and any(lists.allows(lists.spell(cell.strip("\"' "))) for cell in cells):
        return False
    words = list(map(lists.spell, _words(line, lists)))
    gaps = [abs(len(word) - lists.length) for word in words]
    foreign = not set("".join(words)) <= set(lists.alphabet)
    return max(gaps) > 1 or ((any(gaps) or foreign) and not any(map(lists.allows, words)))
