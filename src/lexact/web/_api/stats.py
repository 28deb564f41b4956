"""The log of the player's finished games."""

from dataclasses import dataclass

from lexact import wordle
from lexact._results.serial import to_csv
from lexact.web._api.route import route
from lexact.wordle import Stats
from lexact.wordle._play.log import games_table


@dataclass(frozen=True)
class Log:
    pass


@dataclass(frozen=True)
class Export:
    csv: str


@dataclass(frozen=True)
class Cleared:
    removed: int


@route("wordle/stats", method="GET")
def stats(question: Log) -> Stats:
    """How the saved games have gone."""
    return wordle.stats()


@route("wordle/stats/export", method="GET")
def export(question: Log) -> Export:
    """The text of `wordle stats --csv`."""
    return Export(to_csv(*games_table()))


@route("wordle/stats/clear")
def clear(question: Log) -> Cleared:
    """Empty the log."""
    return Cleared(wordle.clear_games())
