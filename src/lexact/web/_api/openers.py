"""Openers, by their exact total and by one-step measures."""

from dataclasses import dataclass
from typing import Annotated, get_args

from lexact import wordle
from lexact.web._api.machine import THREADS
from lexact.web._api.route import About, Watch, job, route
from lexact.web._api.wordle_questions import ListName, Word, Words, arguments
from lexact.wordle import FoundWords, LetterCounts, Measure, Mode, Strategy
from lexact.wordle._game.position import Position
from lexact.wordle._goals.totals import table_lines
from lexact.words._builtin import slurs


@dataclass(frozen=True)
class Letters:
    list: ListName = "nyt-2022"


@dataclass(frozen=True)
class Rank:
    list: ListName = "nyt-2022"
    mode: Mode = "easy"
    common: bool = False


@dataclass(frozen=True)
class Find:
    pattern: Annotated[Word | None, About("A letter, a dot, [abc] or [^abc] a place.")] = None
    with_letters: Word = ""
    without_letters: Word = ""
    only: Word | None = None
    distinct: bool = False
    common: bool = False
    list: ListName = "nyt-2022"


@dataclass(frozen=True)
class Scores:
    by: Measure = "entropy"
    list: ListName = "nyt-2022"


@dataclass(frozen=True)
class Openers:
    after: Words = ()
    common: bool = False
    list: ListName = "nyt-2022"


@dataclass(frozen=True)
class Simulate:
    strategy: Strategy
    opener: Annotated[Word | None, About("A word, or all.")] = None
    list: ListName = "nyt-2022"
    mode: Mode = "easy"


@dataclass(frozen=True)
class ExactTable:
    """Best first, and empty if no table ships for the game. `ranks` and `totals` go with `words`,
    and are null for one that cannot always win. `openers` also counts the slurs, which are left
    out."""

    words: tuple[str, ...]
    ranks: tuple[int | None, ...]
    totals: tuple[int | None, ...]
    openers: int
    answers: int
    list: str
    mode: str


@dataclass(frozen=True)
class WordScores:
    """Best first."""

    words: tuple[str, ...]
    scores: tuple[float, ...]


@dataclass(frozen=True)
class OpenerTable:
    """`scores` holds, for each measure, the scores of the `words`, which are in alphabetical
    order."""

    words: tuple[str, ...]
    scores: dict[str, tuple[float, ...]]
    after: tuple[str, ...]
    answers: int
    list: str
    mode: str


@route("wordle/letters", method="GET")
def letters(question: Letters) -> LetterCounts:
    """How often each letter occurs in the answers, and where."""
    return wordle.count_letters(question.list)


@route("wordle/rank", ahead=[Rank()])
def rank(question: Rank) -> ExactTable:
    """Every opener's exact total, from the table that ships for the game."""
    lists, mode = wordle.load_lists(question.list), question.mode
    if not table_lines(Position.start(lists, mode)):
        return ExactTable((), (), (), 0, len(lists.answers), lists.name, mode)
    ranked = wordle.rank(top=len(lists.guesses), **arguments(question))
    rows = [(row.guess, row.rank, row.total) for row in ranked.ranking if row.guess not in slurs()]
    words, ranks, totals = zip(*rows, strict=True)
    return ExactTable(words, ranks, totals, ranked.openers, ranked.answers, lists.name, mode)


@route("wordle/find")
def find(question: Find) -> FoundWords:
    """The words that fit a pattern or a set of letters."""
    return wordle.find_words(**arguments(question))


@route("wordle/scores", searches=lambda question: True)
def scores(question: Scores) -> WordScores:
    """Every opener by one measure, to four decimal places."""
    ranking = wordle.rank_openers(top=None, threads=1, **arguments(question)).ranking
    return WordScores(tuple(r.word for r in ranking), tuple(round(r.score, 4) for r in ranking))


@job("wordle/openers")
def openers(question: Openers, watch: Watch) -> OpenerTable:
    """Every opener by every measure. The result has `words`, and `scores` for each measure."""
    measures, scores = get_args(wordle.Measure), {}
    for by in measures:
        ranked = wordle.rank_openers(
            by=by, top=None, threads=THREADS, cancel=watch.cancel, **arguments(question)
        )
        rows = sorted(ranked.ranking, key=lambda row: row.word)
        scores[by] = tuple(row.score for row in rows)
        watch.count(len(scores), len(measures))
    guesses = tuple(row.word for row in rows)
    return OpenerTable(guesses, scores, ranked.after, ranked.answers, ranked.list, ranked.mode)


@job("wordle/simulate")
def simulate(question: Simulate, watch: Watch) -> object:
    """A strategy against every answer. The result is that of `wordle simulate --json`."""
    return wordle.simulate(
        threads=THREADS, progress=watch.count, cancel=watch.cancel, **arguments(question)
    )
