"""Openers and strategy trees. Each route has the defaults and the result of its command."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, get_args

from lexact import wordle
from lexact._serial import to_json
from lexact.web._api.machine import SEARCH_MEMORY, THREADS
from lexact.web._api.outline import outline
from lexact.web._api.route import About, FileName, Watch, job, route
from lexact.web._api.wordle_questions import Clues, ListName, Word, Words, arguments
from lexact.wordle import LetterCounts, Mode, Strategy

Cap: TypeAlias = Annotated[int, About(ge=1, le=100)]


@dataclass(frozen=True)
class Letters:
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
class Optimize:
    clues: Clues = ()
    opener: Word | None = None
    list: ListName = "nyt-2022"
    mode: Mode = "easy"
    objective: Literal["average", "worst"] = "average"
    max_guesses: Annotated[Cap | None, About("6 by default, or no cap for worst.")] = None


@dataclass(frozen=True)
class Verify:
    data: Annotated[bytes, About("A tree file.")]
    name: FileName = "the tree"
    clues: Clues = ()
    list: ListName = "nyt-2022"
    mode: Mode = "easy"
    max_guesses: Cap = 6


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


@job("wordle/optimize", keeps_best=True)
def optimize(question: Optimize, watch: Watch) -> object:
    """The best strategy. The result is that of `wordle optimize --json`, with the tree as an
    `outline` and as `files` in each format."""
    optimum = wordle.optimize(
        threads=THREADS,
        memory=SEARCH_MEMORY,
        progress=watch.report,
        cancel=watch.cancel,
        **arguments(question),
    )
    tree, formats = optimum.tree, get_args(wordle.TreeFormat)
    files = tree and {format: wordle.format_tree(tree, format) for format in formats}
    return {**to_json(optimum), "outline": tree and outline(tree), "files": files}


@job("wordle/verify")
def verify(question: Verify, watch: Watch) -> object:
    """Replay a tree. The result is that of `wordle verify --json`, with the tree's `outline`.
    A JSON tree names its own game; the parameters are for text trees."""
    tree = wordle.parse_tree(**arguments(question))
    return {**to_json(wordle.verify(tree)), "name": question.name, "outline": outline(tree)}
