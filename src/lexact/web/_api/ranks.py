"""Openers by their exact worth: the ranking, some words side by side, and a plot."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Annotated

from lexact import wordle
from lexact.errors import NoWordFitsError
from lexact.web._api.machine import SEARCH_MEMORY, THREADS
from lexact.web._api.play import UseHistory, stored_history
from lexact.web._api.route import About, Watch, job, route
from lexact.web._api.wordle_questions import ListName, Word, Words
from lexact.wordle import Measure, Mode, Ranking
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import LOSS_PENALTY
from lexact.wordle._goals.totals import table_lines
from lexact.words._builtin import slurs


@dataclass(frozen=True)
class Field:
    """The game, and whether only familiar openers compete."""

    list: ListName = "nyt"
    mode: Mode = "easy"
    common: bool = False


@dataclass(frozen=True)
class Rank(Field):
    top: Annotated[int, About(ge=1)] = 10
    find: Annotated[Word, About("A part of a word, or a pattern as for `wordle/find`.")] = ""
    with_letters: Word = ""
    without_letters: Word = ""
    only: Word | None = None
    distinct: bool = False


@dataclass(frozen=True)
class Compare(Field):
    words: Words = ()
    history: UseHistory = False


@dataclass(frozen=True)
class Plot(Field):
    by: Measure = "entropy"


@dataclass(frozen=True)
class Row:
    """A row of `wordle rank --json`, and whether its word is familiar."""

    guess: str
    rank: int | None
    rank_between: tuple[int, int] | None
    average: float | None
    risk: float | None
    guesses_lost: float | None
    common: bool


@dataclass(frozen=True)
class Ranked:
    """The best `rows` of those that are `fitting`, ranked among so many `openers`."""

    rows: tuple[Row, ...]
    fitting: int
    openers: int
    notice: str | None = None


@dataclass(frozen=True)
class Point:
    """An opener's score by a one-step measure, and its exact average."""

    name: str
    x: float
    y: float


@dataclass(frozen=True)
class Points:
    """The best opener first."""

    by: Measure
    points: tuple[Point, ...]


@lru_cache(2)
def _table(name: str, mode: Mode, common: bool) -> Ranked:
    """Every opener of the table that ships for the game, if one does."""
    lists = wordle.load_lists(name)
    if not table_lines(Position.start(lists, mode)):
        return Ranked(
            (), 0, 0, "No ranking ships for this game. Type whole words to have them solved."
        )
    ranking = wordle.rank(lists, mode=mode, common=common, top=len(lists.guesses))
    rows = tuple(row for row in _rows(ranking) if row.average and row.guess not in slurs())
    return Ranked(rows, len(rows), ranking.openers)


def _rows(ranking: Ranking) -> list[Row]:
    familiar, rows = common_guesses(wordle.load_lists(ranking.list)), []
    for r in ranking.ranking:
        risk = (r.cost - r.average) / LOSS_PENALTY if r.cost and r.average else None
        figures = r.rank, r.rank_between, r.average, risk, r.guesses_lost
        rows.append(Row(r.guess, *figures, r.guess in familiar))
    return rows


@route("wordle/rank", ahead=[Rank(common=True)])
def rank(question: Rank) -> Ranked:
    """The best openers that fit the search."""
    table = _table(question.list, question.mode, question.common)
    part = question.find if question.find.isalpha() else ""
    try:
        found = wordle.find_words(
            question.list,
            None if part else question.find or None,
            with_letters=question.with_letters,
            without_letters=question.without_letters,
            only=question.only,
            distinct=question.distinct,
        ).words
    except NoWordFitsError:
        found = ()
    fitting = {word for word in found if part in word}
    rows = tuple(row for row in table.rows if row.guess in fitting)
    notice = None
    if fitting and not rows:
        notice = "Only words outside this ranking fit. Type a whole word to see how it does."
    notice = table.notice or (notice if fitting else "No word fits.")
    return Ranked(rows[: question.top], len(rows), table.openers, notice)


@job("wordle/compare")
def compare(question: Compare, watch: Watch) -> Ranked:
    """The words, familiar or not. Any that the table lacks are solved."""
    rank = partial(
        wordle.rank,
        question.list,
        mode=question.mode,
        common=question.common,
        history=stored_history(question.list, question.history),
        threads=THREADS,
        memory=SEARCH_MEMORY,
        progress=watch.count,
        cancel=watch.cancel,
    )
    ranking = rank(question.words)
    rows = [row for row in _rows(ranking) if row.average]
    notice = None
    if risky := [row.guess for row in ranking.ranking if not row.average]:
        rows += _rows(rank(risky, objective="cost"))
        notice = f"Not ranked, since no strategy always wins after it: {', '.join(risky).upper()}."
    openers = ranking.openers if any(row.rank or row.rank_between for row in rows) else 0
    return Ranked(tuple(rows), len(rows), openers, notice)


@route("wordle/plot", searches=lambda question: True)
def plot(question: Plot) -> Points:
    """Each opener of the table, against one measure."""
    rows = _table(question.list, question.mode, question.common).rows
    scored = wordle.rank_openers(
        question.list, by=question.by, common=question.common, top=None, threads=1
    )
    scores = {row.word: round(row.score, 4) for row in scored.ranking}
    known = (row for row in rows if row.guess in scores)
    points = (Point(r.guess, scores[r.guess], round(r.average, 5)) for r in known if r.average)
    return Points(question.by, tuple(points))
