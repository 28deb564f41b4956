"""The text that Wordle's Share button copies, as chat programs pass it on."""

import re
from dataclasses import dataclass

from lexact._files import decode
from lexact.errors import ClueError, LimitError
from lexact.wordle._game.clues import SHORTCODE, parse_feedback

_MAX_CHARACTERS = 100_000
_SQUARE = f"[⬛⬜🟨🟦🟩🟧]|{SHORTCODE}"
_HEADER = (
    r"Wordle[^\w\n]{1,4}(\d{1,3}(?:[,.'’ \u00a0\u2009\u202f]\d{3})|\d{1,6})"
    r"(?:[^\w\n]|:tada:){1,8}([1-9X])/([1-9])(\\?\*)?"
)


@dataclass(frozen=True)
class Share:
    """`rows` holds the feedback of each turn. Without a header, nothing else is known."""

    rows: tuple[str, ...]
    puzzle: int | None = None
    hard: bool = False


def has_squares(text: str) -> bool:
    return re.search(_SQUARE, text, re.IGNORECASE) is not None


def parse_share(data: str | bytes, *, length: int = 5) -> Share:
    """Read one game, whatever text surrounds it. `length` is that of the words."""
    text = decode(data, name="The share text")
    if len(text) > _MAX_CHARACTERS:
        raise LimitError(f"The share text is past the limit of {_MAX_CHARACTERS:,} characters.")
    headers = list(re.finditer(_HEADER, text, re.IGNORECASE))
    if len(headers) > 1:
        raise ClueError(f"The share text holds {len(headers)} games. Paste one at a time.")
    if not headers:
        return Share(_rows(text, length, None))
    number, score, allowed, star = headers[0].groups()
    lost = score.upper() == "X"
    rows = _rows(text[headers[0].end() :], length, int(allowed))
    if len(rows) != int(allowed if lost else score):
        raise ClueError(
            f"The share text says {score}/{allowed}, but its rows number {len(rows)}. "
            "Paste it again, whole."
        )
    if lost == (rows[-1] == "g" * length):
        raise ClueError(
            f"The share text says {score}/{allowed}, but its last row is "
            f"{'' if lost else 'not '}all green. Paste it again, whole."
        )
    return Share(rows, int(re.sub(r"\D", "", number)), star is not None)


def _rows(text: str, length: int, most: int | None) -> tuple[str, ...]:
    """The first block of squares, up to the game's end. Some programs join it into one line."""
    rows: list[str] = []
    for line in text.splitlines():
        squares = re.finditer(_SQUARE, line, re.IGNORECASE)
        tiles = "".join(parse_feedback(square[0]) for square in squares)
        if rows and not tiles and re.search(r"\w", line):
            break
        for start in range(0, len(tiles), length):
            rows.append(tiles[start : start + length])
            if len(rows[-1]) < length:
                raise ClueError(
                    f"A row of the share text has {len(tiles)} squares, not {length}. "
                    "Paste it again, whole."
                )
            if rows[-1] == "g" * length or len(rows) == most:
                return tuple(rows)
    if not rows:
        raise ClueError(
            "The share text has no row of squares. Paste what the game's Share button copies."
        )
    return tuple(rows)
