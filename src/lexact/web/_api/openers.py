"""Openers by one-step measures and in simulated games, and words by their letters."""

from dataclasses import dataclass
from typing import Annotated, get_args

from lexact import wordle
from lexact.web._api.machine import THREADS
from lexact.web._api.route import About, Watch, job, route
from lexact.web._api.wordle_questions import ListName, Word, Words, arguments
from lexact.wordle import FoundWords, LetterCounts, Mode, Strategy


@dataclass(frozen=True)
class Letters:
    list: ListName = "nyt-2022"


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


@route("wordle/find")
def find(question: Find) -> FoundWords:
    """The words that fit a pattern or a set of letters."""
    return wordle.find_words(**arguments(question))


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
