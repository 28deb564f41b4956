"""The text that Wordle's Share button copies, as chat programs pass it on."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from lexact._io.files import decode
from lexact.errors import ClueError, LimitError
from lexact.wordle._game.clues import SHORTCODE, parse_feedback
from lexact.wordle._game.rules import feedback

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
    games = _games(data)
    if len(games) > 1:
        raise ClueError(f"The share text holds {len(games)} games. Paste one at a time.")
    return _game(games[0], length)


def find_share(text: str, guesses: Sequence[str], answer: str | None = None) -> Share:
    """Of the games in a chat, the one whose squares these words give. A lone game is returned."""
    games, found = _games(text), set()
    if len(games) == 1:
        return _game(games[0], len(guesses[0]))
    for game in games:
        with suppress(ClueError):
            share = _game(game, len(guesses[0]))
            rows = tuple(feedback(guess, answer or guesses[-1]) for guess in guesses)
            if share.rows == rows:
                found.add(share)
    if len(found) != 1:
        cause = f"The share text holds {len(games)} games, and {len(found) or 'none'} fit the words"
        raise ClueError(cause, "paste only yours")
    return found.pop()


def _games(data: str | bytes) -> list[str]:
    """The text from each header to the next, or all of it if it has none."""
    text = decode(data, name="The share text")
    if len(text) > _MAX_CHARACTERS:
        raise LimitError(f"The share text is past the limit of {_MAX_CHARACTERS:,} characters.")
    starts = [header.start() for header in re.finditer(_HEADER, text, re.IGNORECASE)] or [0]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _game(text: str, length: int) -> Share:
    if not (header := re.match(_HEADER, text, re.IGNORECASE)):
        return Share(_rows(text, length, None))
    number, score, allowed, star = header.groups()
    lost = score.upper() == "X"
    rows = _rows(text[header.end() :], length, int(allowed))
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
