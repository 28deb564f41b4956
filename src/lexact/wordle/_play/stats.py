"""How a player has done, over the games in the log."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import fsum

from lexact._results.tabular import Tabular
from lexact.wordle._play.log import SavedGame, load_games

_PERIODS = 10


@dataclass(frozen=True)
class OpenerStats:
    word: str
    games: int
    wins: int
    average: float | None
    guesses_lost: float
    extra_guesses: float | None


@dataclass(frozen=True)
class Period:
    start: datetime.date
    end: datetime.date
    games: int
    guesses_lost: float
    extra_guesses: float | None
    chance_given_up: float | None


@dataclass(frozen=True)
class Stats(Tabular):
    """`average` and `distribution` count the guesses of the games that were won. `guesses_lost`
    and `luck` are means over all games. So are `extra_guesses` and `chance_given_up`, but for the
    `older` games, which were saved without them. A mean of no games is None.

    `openers` has the most played first. `periods` cuts the games, in order, into ten equal runs.
    """

    games: int
    wins: int
    average: float | None
    distribution: dict[int, int]
    guesses_lost: float | None
    luck: float | None
    openers: tuple[OpenerStats, ...]
    periods: tuple[Period, ...]
    extra_guesses: float | None
    chance_given_up: float | None
    older: int


def stats(games: Iterable[SavedGame] | None = None, *, practice: bool = False) -> Stats:
    """Of these games, or else of the log's real games, or its practice games."""
    games = sorted(load_games(practice) if games is None else games, key=lambda game: game.date)
    lengths = _winning_lengths(games)
    return Stats(
        games=len(games),
        wins=len(lengths),
        average=_mean(lengths),
        distribution=dict(sorted(Counter(lengths).items())),
        guesses_lost=_guesses_lost(games) if games else None,
        luck=_mean(game.luck for game in games),
        openers=_openers(games),
        periods=_periods(games),
        extra_guesses=_mean(game.extra_guesses for game in games),
        chance_given_up=_mean(game.chance_given_up for game in games),
        older=sum(game.extra_guesses is None for game in games),
    )


def _openers(games: Sequence[SavedGame]) -> tuple[OpenerStats, ...]:
    by_opener = defaultdict(list)
    for game in games:
        by_opener[game.guesses[0]].append(game)
    rows = []
    for word, own in by_opener.items():
        lengths = _winning_lengths(own)
        figures = _mean(lengths), _guesses_lost(own), _mean(game.extra_guesses for game in own)
        rows.append(OpenerStats(word, len(own), len(lengths), *figures))
    return tuple(sorted(rows, key=lambda row: (-row.games, row.word)))


def _periods(games: Sequence[SavedGame]) -> tuple[Period, ...]:
    cuts = sorted({len(games) * index // _PERIODS for index in range(_PERIODS + 1)})
    runs = (games[start:end] for start, end in pairwise(cuts))
    return tuple(
        Period(
            start=run[0].date,
            end=run[-1].date,
            games=len(run),
            guesses_lost=_guesses_lost(run),
            extra_guesses=_mean(game.extra_guesses for game in run),
            chance_given_up=_mean(game.chance_given_up for game in run),
        )
        for run in runs
    )


def _winning_lengths(games: Sequence[SavedGame]) -> list[int]:
    return [len(game.guesses) for game in games if game.won]


def _guesses_lost(games: Sequence[SavedGame]) -> float:
    return fsum(game.guesses_lost for game in games) / len(games)


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fsum(known) / len(known) if known else None
