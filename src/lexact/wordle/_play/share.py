"""The text that Wordle's Share button copies, as chat programs pass it on or export it."""

import html
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from lexact._io.files import Source, decode, read_bytes, source_name, unzipped_texts
from lexact.errors import ClueError
from lexact.wordle._game.clues import SHORTCODE, parse_feedback
from lexact.wordle._game.rules import feedback

_LONGEST_GAME = 4_000  # characters
_SQUARE = f"[⬛⬜🟨🟦🟩🟧]|{SHORTCODE}"
_HEADER = (
    r"Wordle[^\w\n]{1,4}(\d{1,3}(?:[,.'’ \u00a0\u2009\u202f]\d{3})|\d{1,6})"
    r"(?:[^\w\n]|:tada:){1,8}([1-9X])/([1-9])((?:[ \u00a0_~]*+(?:\\?\*)++(?![^\W_]))*)"
)
_ESCAPES = r"(?:\\u[0-9a-fA-F]{4}|\\[nrt/\\])++"


@dataclass(frozen=True)
class Share:
    """`rows` holds the feedback of each turn. Without a header, nothing else is known."""

    rows: tuple[str, ...]
    puzzle: int | None = None
    hard: bool = False


def has_squares(text: str) -> bool:
    return re.search(_SQUARE, text, re.IGNORECASE) is not None


def read_share(source: Source, encoding: str | None) -> str:
    """The text of a file, or of the chats in a zip archive."""
    return _text(read_bytes(source, what="share text"), source_name(source), encoding)


def parse_share(data: str | bytes, *, length: int = 5) -> Share:
    """Read one game, whatever text surrounds it. `length` is that of the words."""
    games = _games(data)
    if games[2:] or len(shares := {_game(*game, length) for game in games}) > 1:
        raise ClueError(f"The share text holds {len(games):,} games. Paste one at a time.")
    return shares.pop()


def find_share(
    text: str, guesses: Sequence[str], answer: str | None = None, puzzle: int | None = None
) -> Share:
    """Of the games in a chat, the one whose squares these words give. A lone game is returned.

    If several fit, the number of the `puzzle` may tell them apart.
    """
    games, found = _games(text), set()
    if len(games) == 1:
        return _game(*games[0], len(guesses[0]))
    rows = tuple(feedback(guess, answer or guesses[-1]) for guess in guesses)
    for game in games:
        with suppress(ClueError):
            if (share := _game(*game, len(guesses[0]))).rows == rows:
                found.add(share)
    found = {share for share in found if share.puzzle == puzzle} or found
    if len(found) != 1:
        cause = (
            f"The share text holds {len(games):,} games, and {len(found) or 'none'} fit the words"
        )
        days = len({share.puzzle for share in found}) > 1
        raise ClueError(cause, "paste only yours", *["give its `date`"] * days)
    return found.pop()


def _text(data: str | bytes, name: str, encoding: str | None = None) -> str:
    if isinstance(data, bytes) and data.startswith(b"PK\x03\x04"):
        return "\n".join(
            decode(f, name=name, encoding=encoding) for f in unzipped_texts(data, name)
        )
    return decode(data, name=name, encoding=encoding)


def _unescaped(escapes: re.Match[str]) -> str:
    text: str = json.loads(f'"{escapes[0]}"')
    with suppress(UnicodeError):
        return text.encode("latin-1").decode()  # Facebook escapes each byte of UTF-8
    return text


def _games(data: str | bytes) -> list[tuple[str, str]]:
    """For each header, the start of its line and the text from it to the next. Without any, the
    text from the first square."""
    text = re.sub(_ESCAPES, _unescaped, _text(data, "The share text"))
    text = html.unescape(re.sub(r"<br ?/?>", "\n", text))
    starts = [header.start() for header in re.finditer(_HEADER, text, re.IGNORECASE)]
    if not starts:
        start = square.start() if (square := re.search(_SQUARE, text, re.IGNORECASE)) else 0
        return [("", text[start : start + _LONGEST_GAME])]
    return [
        (
            re.split('[\n"]', text[max(0, start - 80) : start])[-1],
            text[start : min(end, start + _LONGEST_GAME)],
        )
        for start, end in zip(starts, [*starts[1:], len(text)], strict=True)
    ]


def _game(before: str, text: str, length: int) -> Share:
    if not (header := re.match(_HEADER, text, re.IGNORECASE)):
        return Share(_rows(text, length, None))
    number, score, allowed, stars = header.groups()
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
    # A star marks hard mode, unless it ends a chat's bold type, which other stars have begun.
    bold = re.sub(r"(?<!\S)\*+\s|(\*+)[^*]+\1", "", before + text[: header.start(2)]).count("*")
    return Share(rows, int(re.sub(r"\D", "", number)), stars.count("*") not in (0, bold))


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
