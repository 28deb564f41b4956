"""The player's finished games, kept in the data folder."""

import datetime
import json
from dataclasses import dataclass, fields
from hashlib import sha256
from math import isfinite
from typing import Any

from lexact._io.store import Change, Store
from lexact._results.serial import to_json
from lexact.errors import ClueError, FileError, LimitError, OptionError
from lexact.wordle._game.rules import MODES, WINNING_GUESSES, Mode
from lexact.wordle._history.store import add_played_day
from lexact.wordle._play.review import Review

MAX_GAMES = 100_000


@dataclass(frozen=True)
class SavedGame:
    """`date` is the puzzle's day if it is `dated`, and else the day that it was saved.

    The figures are the review's, against the best of all guesses. Version 1 of the log lacks the
    fields after `luck`, so its games count as real ones.
    """

    date: datetime.date
    list: str
    mode: Mode
    answer: str
    guesses: tuple[str, ...]
    won: bool
    guesses_lost: float
    luck: float
    extra_guesses: float | None = None
    chance_given_up: float | None = None
    practice: bool = False
    dated: bool = True

    @property
    def id(self) -> str:
        """What `remove_game` takes."""
        facts = str(self.date), self.list, self.mode, self.answer, self.guesses, self.practice
        return sha256(ascii(facts).encode()).hexdigest()[:8]


def _game(entry: dict[str, Any]) -> SavedGame:
    day, guesses = datetime.date.fromisoformat(entry["date"]), entry["guesses"]
    game = SavedGame(**{**entry, "date": day, "guesses": tuple(guesses)})
    texts = all(isinstance(text, str) for text in (game.list, game.answer, *guesses))
    figures = game.guesses_lost, game.luck, game.extra_guesses or 0, game.chance_given_up or 0
    flags = all(isinstance(flag, bool) for flag in (game.won, game.practice, game.dated))
    plain = texts and flags and all(map(isfinite, figures))
    if not (plain and guesses and isinstance(guesses, list) and game.mode in MODES):
        raise ValueError("not a game")
    return game


def _games(data: dict[str, Any]) -> list[SavedGame]:
    return list(map(_game, data["games"])) if data else []


STORE = Store("wordle-games", version=2, check=_games)


def load_games(practice: bool | None = None) -> tuple[SavedGame, ...]:
    """The log, oldest day first: the practice games, the real ones, or by default both."""
    games = (game for game in _games(STORE.read()) if practice in (None, game.practice))
    return tuple(sorted(games, key=lambda game: game.date))


def games_table(practice: bool | None = None) -> tuple[list[str], list[list[object]]]:
    """The header and the rows of the log's export."""
    rows = [
        [*{**vars(game), "guesses": " ".join(game.guesses)}.values(), game.id]
        for game in load_games(practice)
    ]
    return [*(field.name for field in fields(SavedGame)), "id"], rows


def save_game(review: Review, *, practice: bool = False) -> bool:
    """Add a finished game to the log. False means that it was there already.

    The answer of a real game on `nyt` also goes into the history, if that lacks its day.
    """
    if not review.won and len(review.turns) < review.max_guesses:
        raise ClueError("Only a finished game can be saved: give all its guesses.")
    score = review.against_all or review
    game = SavedGame(
        date=review.date or datetime.date.today(),
        list=review.list,
        mode=review.mode,
        answer=review.answer,
        guesses=tuple(turn.guess for turn in review.turns),
        won=review.won,
        guesses_lost=score.guesses_lost,
        luck=review.luck,
        extra_guesses=score.extra_guesses,
        chance_given_up=score.chance_given_up,
        practice=practice,
        dated=practice or review.date is not None,
    )
    with STORE.edit(f"the saving of {_name(game)}") as data:
        games = _games(data)
        entries = data.setdefault("games", [])
        index = next((index for index, old in enumerate(games) if _same(old, game)), None)
        old = None if index is None else games[index]
        if index is None and len(entries) >= MAX_GAMES:
            raise LimitError(
                f"The log holds its limit of {MAX_GAMES:,} games: export and clear it."
            )
        if index is None:
            entries.append(to_json(game))
        elif game.dated and (not games[index].dated or games[index].extra_guesses is None):
            entries[index] = to_json(game)
    daily = not practice and (review.list, review.max_guesses) == ("nyt", WINNING_GUESSES)
    if daily and (old is None or game.dated):
        add_played_day(game.date, game.answer, old.date if old else None)
    return old is None


def _same(one: SavedGame, other: SavedGame) -> bool:
    """Without its share text, a game has neither its day nor its mode."""
    if one.dated and other.dated and one.date != other.date:
        return False
    played = [(game.practice, game.list, game.answer, game.guesses) for game in (one, other)]
    return played[0] == played[1]


def remove_game(game_id: str) -> SavedGame:
    """Take one game out of the log, by its `id`."""
    with STORE.edit() as data:
        for index, game in enumerate(_games(data)):
            if game.id == game_id:
                data.name = f"the removal of {_name(game)}"
                del data["games"][index]
                return game
    raise OptionError(f"No saved game has the id {game_id[:20]!r}: the log's export lists them.")


def clear_games(practice: bool | None = None) -> int:
    """Remove the practice games, the real ones, or by default both. Returns how many there were."""
    if not load_games(practice):
        return 0
    with STORE.edit() as data:
        games = _games(data)
        data["games"] = [to_json(game) for game in games if practice not in (None, game.practice)]
        count = len(games) - len(data["games"])
        data.name = f"the clearing of {count:,} game{'s' * (count != 1)}"
    return count


def undo_games(change_id: str | None = None) -> Change:
    """Take back the log's last change, once. With `change_id`, only that change."""
    return STORE.undo(change_id)


def export_games() -> str:
    """The whole log, as JSON for `import_games`."""
    content = {"format": f"lexact-{STORE.name}", "version": STORE.version, "data": STORE.read()}
    return json.dumps(content, indent=1) + "\n"


def import_games(text: str, name: str) -> int:
    """Add the games of an export. Returns how many the log lacked."""
    try:
        content = json.loads(text)
        if content["format"] != f"lexact-{STORE.name}" or content["version"] > STORE.version:
            raise ValueError("another format")
        games = {game.id: game for game in _games(content["data"])}
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        cause = f"{name} is no export of saved games, or is damaged, or is from a newer Lexact"
        raise FileError(cause, f"choose the file {STORE.name}.json") from None
    with STORE.edit(f"the import of {name}") as data:
        for old in _games(data):
            games.pop(old.id, None)
        if games:
            data.setdefault("games", []).extend(map(to_json, games.values()))
        if len(data.get("games", ())) > MAX_GAMES:
            raise LimitError(f"The log would pass its limit of {MAX_GAMES:,} games.")
    return len(games)


def _name(game: SavedGame) -> str:
    return f"the {'practice ' * game.practice}game of {game.date}"
