"""The log of the player's finished games."""

from dataclasses import dataclass, replace
from typing import Annotated

from lexact import wordle
from lexact._io.dates import parse_date
from lexact.web._api.play import Game, reviewed
from lexact.web._api.route import About, route
from lexact.web._api.stored import Stored, stored
from lexact.web._api.wordle_questions import Word
from lexact.wordle import SavedGame, Stats


@dataclass(frozen=True)
class Log:
    practice: bool = False


@dataclass(frozen=True)
class Games:
    """The latest game first."""

    stats: Stats
    games: tuple[SavedGame, ...]


@dataclass(frozen=True)
class Save(Game):
    practice: bool = False
    date: Annotated[Word | None, About("The day on which a practice game was played.")] = None


@route("wordle/stats", method="GET")
def stats(question: Log) -> Stats:
    """How the saved games have gone."""
    return wordle.stats(practice=question.practice)


@route("wordle/games")
def games(question: Log) -> Games:
    """The stats, with each game."""
    return Games(stats(question), wordle.load_games(question.practice)[::-1])


@route("wordle/save", searches=lambda question: True)
def save(game: Save) -> Stored:
    """Review a finished game, and add it to the log. Unlike a job, it cannot be cancelled."""
    review = reviewed(game)
    dated = replace(review, date=parse_date(game.date)) if game.date else review
    wordle.save_game(dated, practice=game.practice)
    return stored("games")
