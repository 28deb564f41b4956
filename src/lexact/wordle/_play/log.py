"""The player's finished games, kept in the data folder."""

import datetime
from dataclasses import dataclass, fields
from math import isfinite
from typing import Any

from lexact._io.store import Store
from lexact._results.serial import to_json
from lexact.errors import ClueError, LimitError
from lexact.wordle._game.rules import MODES, WINNING_GUESSES, Mode
from lexact.wordle._play.review import Review

MAX_GAMES = 100_000


@dataclass(frozen=True)
class SavedGame:
    """`date` is the puzzle's day if the review knew it, and else the day that it was saved."""

    date: datetime.date
    list: str
    mode: Mode
    answer: str
    guesses: tuple[str, ...]
    won: bool
    guesses_lost: float
    luck: float


def _game(entry: dict[str, Any]) -> SavedGame:
    day, guesses = datetime.date.fromisoformat(entry["date"]), entry["guesses"]
    game = SavedGame(**{**entry, "date": day, "guesses": tuple(guesses)})
    texts = all(isinstance(text, str) for text in (game.list, game.answer, *guesses))
    numbers = isfinite(game.guesses_lost) and isfinite(game.luck) and isinstance(game.won, bool)
    if not (texts and numbers and guesses and isinstance(guesses, list) and game.mode in MODES):
        raise ValueError("not a game")
    return game


def _games(data: dict[str, Any]) -> list[SavedGame]:
    return list(map(_game, data["games"])) if data else []


STORE = Store("wordle-games", check=_games)
_SAME_GAME = ("date", "list", "mode", "answer", "guesses")


def load_games() -> tuple[SavedGame, ...]:
    """The log, oldest day first."""
    return tuple(sorted(_games(STORE.read()), key=lambda game: game.date))


def games_table() -> tuple[list[str], list[list[object]]]:
    """The header and the rows of the log's export."""
    rows = ({**vars(game), "guesses": " ".join(game.guesses)} for game in load_games())
    return [field.name for field in fields(SavedGame)], [[*row.values()] for row in rows]


def save_game(review: Review) -> bool:
    """Add a finished game to the log. False means that it was there already, for that day."""
    if not review.won and len(review.turns) < WINNING_GUESSES:
        raise ClueError("Only a finished game can be saved: give all its guesses.")
    game = SavedGame(
        date=review.date or datetime.date.today(),
        list=review.list,
        mode=review.mode,
        answer=review.answer,
        guesses=tuple(turn.guess for turn in review.turns),
        won=review.won,
        guesses_lost=review.guesses_lost,
        luck=review.luck,
    )
    entry = to_json(game)
    with STORE.edit() as data:
        entries = data.setdefault("games", [])
        if any(all(old[key] == entry[key] for key in _SAME_GAME) for old in entries):
            return False
        if len(entries) >= MAX_GAMES:
            raise LimitError(
                f"The log holds its limit of {MAX_GAMES:,} games: export and clear it."
            )
        entries.append(entry)
    return True


def clear_games() -> int:
    """Empty the log. Returns how many games it held."""
    if not STORE.read():
        return 0
    with STORE.edit() as data:
        return len(data.pop("games", ()))
