"""The log of the player's finished games."""

from dataclasses import dataclass

from lexact import wordle
from lexact._results.serial import to_csv
from lexact.web._api.play import Game, reviewed
from lexact.web._api.route import route
from lexact.web._api.stored import Export, Stored, stored
from lexact.web._api.wordle_questions import Word
from lexact.wordle import Stats
from lexact.wordle._play.log import games_table


@dataclass(frozen=True)
class Log:
    practice: bool = False


@dataclass(frozen=True)
class Games:
    """The latest game first, each with its `id`."""

    stats: Stats
    games: tuple[dict[str, object], ...]


@dataclass(frozen=True)
class Save(Game):
    practice: bool = False


@dataclass(frozen=True)
class Remove:
    id: Word


@route("wordle/stats", method="GET")
def stats(question: Log) -> Stats:
    """How the saved games have gone."""
    return wordle.stats(practice=question.practice)


@route("wordle/games")
def games(question: Log) -> Games:
    """The stats, with each game."""
    saved = reversed(wordle.load_games(question.practice))
    return Games(stats(question), tuple({**vars(game), "id": game.id} for game in saved))


@route("wordle/stats/export", method="GET")
def export(question: Log) -> Export:
    """The text of `wordle stats --csv`."""
    return Export("wordle-games.csv", to_csv(*games_table(question.practice)))


@route("wordle/remove")
def remove(question: Remove) -> Stored:
    """Take one game out of the log."""
    wordle.remove_game(question.id)
    return stored("games")


@route("wordle/save", searches=lambda question: True)
def save(game: Save) -> Stored:
    """Review a finished game, and add it to the log. Unlike a job, it cannot be cancelled."""
    wordle.save_game(reviewed(game), practice=game.practice)
    return stored("games")
