"""Strategy trees. Each route has the defaults and the result of its command."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, TypeAlias, get_args

from lexact import wordle
from lexact._results.serial import to_json
from lexact.errors import CancelledError
from lexact.web._api.machine import SEARCH_MEMORY, THREADS
from lexact.web._api.outline import outline
from lexact.web._api.play import UseHistory, stored_history
from lexact.web._api.route import About, FileName, Watch, job
from lexact.web._api.wordle_questions import Clues, ListName, Word, Words, arguments
from lexact.wordle import CheatSheet, Mode, Objective, Optimum, Tree
from lexact.wordle._goals.sheet_formats import formatter_for

Cap: TypeAlias = Annotated[int, About(ge=1, le=100)]


@dataclass(frozen=True)
class Optimize:
    clues: Clues = ()
    opener: Word | None = None
    list: ListName = "nyt"
    mode: Mode = "easy"
    objective: Objective | None = None
    max_guesses: Annotated[Cap | None, About("6 by default for the average, else no cap.")] = None
    within: Annotated[Cap | None, About("For a win rate. 6 by default.")] = None
    fixed: Words = ()
    pair: bool = False
    common: Annotated[bool, About("For the cheat sheet, and an opening that is not given.")] = False
    history: UseHistory = True


@dataclass(frozen=True)
class Verify:
    data: Annotated[bytes, About("A tree file.")]
    name: FileName = "the tree"
    clues: Clues = ()
    list: ListName = "nyt-2022"
    mode: Mode = "easy"
    max_guesses: Cap = 6


@job("wordle/optimize", keeps_best=True)
def optimize(question: Optimize, watch: Watch) -> object:
    """The best strategy. The result is that of `wordle optimize --json`, with the tree as an
    `outline` and as `files` in each format, and its `shares`. After a single opener there is also
    a `cheat_sheet`, with `files` of its own; with `common`, the tree has its second guesses."""
    named = bool(question.opener or question.fixed)
    options = arguments(question)
    options["common"] = question.common and not named
    options["history"] = stored_history(question.list, question.history)
    optimum = wordle.optimize(
        threads=THREADS,
        memory=SEARCH_MEMORY,
        progress=watch.report,
        cancel=watch.cancel,
        **options,
    )
    single = optimum.tree and len(optimum.words) == 1
    sheet = _sheet(optimum, question.common, watch) if single else None
    tree, formats = sheet.tree if sheet else optimum.tree, get_args(wordle.TreeFormat)
    files = tree and {format: wordle.format_tree(tree, format) for format in formats}
    return {
        **to_json(optimum),
        "outline": tree and outline(tree),
        "files": files,
        "shares": optimum.tree and _shares(optimum.tree),
        "cheat_sheet": sheet and _with_files(sheet),
    }


def _sheet(optimum: Optimum, common: bool, watch: Watch) -> CheatSheet:
    try:
        return wordle.cheat_sheet(
            optimum,
            common=common and optimum.proven,
            threads=THREADS,
            memory=SEARCH_MEMORY,
            cancel=watch.cancel,
        )
    except CancelledError:  # which must not lose the tree
        return wordle.cheat_sheet(optimum)


def _with_files(sheet: CheatSheet) -> dict[str, object]:
    files = {ending: formatter_for(f"sheet.{ending}")(sheet) for ending in ("html", "csv", "md")}
    return {"common": sheet.common, "average": sheet.average, "cost": sheet.cost, "files": files}


def _shares(tree: Tree) -> dict[int, float] | None:
    """On a weighted list, the chance of each game length."""
    if tree.lists.weights is None:
        return None
    lengths, weights = tree.game_lengths(), Counter[int]()
    for length, weight in zip(lengths.values(), tree.lists.weights_of(list(lengths)), strict=True):
        weights[length] += weight
    return {length: weights[length] / weights.total() for length in sorted(weights)}


@job("wordle/verify")
def verify(question: Verify, watch: Watch) -> object:
    """Replay a tree. The result is that of `wordle verify --json`, with the tree's `outline`
    and `shares`. A JSON tree names its own game; the parameters are for text trees."""
    tree = wordle.parse_tree(**arguments(question))
    verdict = to_json(wordle.verify(tree))
    return {**verdict, "name": question.name, "outline": outline(tree), "shares": _shares(tree)}
