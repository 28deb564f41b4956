"""Files of games for several boards: a line holds the answers of one game."""

import re

from lexact._files import Source, read_text, source_name
from lexact.errors import FileError
from lexact.wordle._game.lists import Lists
from lexact.wordle._variants.games import check_games

_WORD = re.compile(r"""[^\s,;/|"']+""")


def read_games(
    source: Source, lists: Lists, encoding: str | None
) -> tuple[list[tuple[str, ...]], list[int]]:
    """The games, and the numbers of the lines above them that were taken for headings."""
    name, text = source_name(source), read_text(source, what="file of games", encoding=encoding)
    rows = [_WORD.findall(line.partition("#")[0]) for line in text.split("\n")]
    lines = [(number, words) for number, words in enumerate(rows, 1) if words]
    first = next((i for i, (_, words) in enumerate(lines) if not _is_heading(words, lists)), None)
    if first is None:
        raise FileError(
            f"{name} holds no game of {lists.name}",
            "write each game's answers on one line, as in cigar rebut sissy humph",
        )
    return check_games(lines[first:], lists, f"{name}, line"), [n for n, _ in lines[:first]]


def _is_heading(typed: list[str], lists: Lists) -> bool:
    """A game with a slip of the keyboard is no heading, so it is refused and not lost."""
    words = list(map(lists.spell, typed))
    gaps = [abs(len(word) - lists.length) for word in words]
    foreign = not set("".join(words)) <= set(lists.alphabet)
    return max(gaps) > 1 or ((any(gaps) or foreign) and not any(map(lists.allows, words)))
