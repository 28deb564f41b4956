"""What the jobs do: library calls, run in a job's process, which imports nothing of FastAPI."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, get_args

from lexact import bee, wordle, words
from lexact._serial import to_json
from lexact._threads import every_core
from lexact.web._problems import worded

if TYPE_CHECKING:
    from lexact.web._jobs import Cancel, Report

SEARCH_MEMORY = 400_000_000
"""For the feedback table and the cache. The largest built-in table takes about 220 MB."""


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


def stored_history(list_name: str) -> "wordle.History | None":
    """As on the command line, past answers bear only on today's game."""
    return wordle.load_history() if list_name == "nyt" else None


def _threads() -> int:
    """Leave a core to the server."""
    return max(1, min(every_core() - 1, 8))


def _counting(report: "Report") -> Callable[[int, int], None]:
    return lambda done, total: report({"done": done, "total": total})


def review(
    report: "Report", cancel: "Cancel", *, words: list[str], lists: str, **options: Any
) -> object:
    history, progress = stored_history(lists), _counting(report)
    return wordle.review(words, lists, history=history, progress=progress, cancel=cancel, **options)


def openers(report: "Report", cancel: "Cancel", **options: Any) -> OpenerTable:
    measures, scores = get_args(wordle.Measure), {}
    for by in measures:
        ranked = wordle.rank_openers(by=by, top=None, threads=_threads(), cancel=cancel, **options)
        rows = sorted(ranked.ranking, key=lambda row: row.word)
        scores[by] = tuple(row.score for row in rows)
        _counting(report)(len(scores), len(measures))
    guesses = tuple(row.word for row in rows)
    return OpenerTable(guesses, scores, ranked.after, ranked.answers, ranked.list, ranked.mode)


def simulate(report: "Report", cancel: "Cancel", **options: Any) -> object:
    return wordle.simulate(threads=_threads(), progress=_counting(report), cancel=cancel, **options)


def optimize(report: "Report", cancel: "Cancel", **options: Any) -> object:
    from lexact.web._outline import outline

    optimum = wordle.optimize(
        threads=_threads(), memory=SEARCH_MEMORY, progress=report, cancel=cancel, **options
    )
    tree, formats = optimum.tree, get_args(wordle.TreeFormat)
    files = tree and {format: wordle.format_tree(tree, format) for format in formats}
    return {**to_json(optimum), "outline": tree and outline(tree), "files": files}


def verify(report: "Report", cancel: "Cancel", *, name: str, **options: Any) -> object:
    from lexact.web._outline import outline

    tree = wordle.parse_tree(name=name, **options)
    return {**to_json(wordle.verify(tree)), "name": name, "outline": outline(tree)}


def best_hives(
    report: "Report", cancel: "Cancel", *, data: bytes | None, reading: Any, **options: Any
) -> object:
    own = None if data is None else words.parse_words(data, **reading)
    progress = _counting(report)

    def once_searching(done: int, total: int) -> None:
        if done:
            progress(done, total)

    best = bee.best_hives(own, progress=once_searching, cancel=cancel, **options)
    return {**to_json(best), "notice": worded(own.notice) if own and own.notice else None}
