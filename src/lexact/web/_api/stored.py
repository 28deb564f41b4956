"""The player's own data: past Wordle answers and Bee puzzles, in the command line's formats."""

import json
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from lexact import bee, wordle
from lexact._io.dates import DateOrder
from lexact._results.serial import to_json
from lexact.web._api.route import About, FileName, route
from lexact.web._problems import worded

Kind: TypeAlias = Annotated[
    Literal["answers", "puzzles"], About("Past Wordle answers, or past Bee puzzles.")
]


@dataclass(frozen=True)
class Which:
    kind: Kind


@dataclass(frozen=True)
class Import:
    data: Annotated[bytes, About("A file that `wordle history import` or `bee learn` reads.")]
    kind: Kind
    name: FileName = "the file"
    date_order: DateOrder | None = None


@dataclass(frozen=True)
class Stored:
    """`count` days or puzzles are stored now. An import `added` or corrected that many."""

    count: int
    added: int = 0
    notice: str | None = None


@dataclass(frozen=True)
class Export:
    name: str
    text: str


@route("stored/count", method="GET")
def count_stored(question: Which) -> Stored:
    """How many are stored."""
    return Stored(wordle.load_history().days if question.kind == "answers" else bee.learn().puzzles)


@route("stored/import", searches=lambda question: True)
def import_stored(question: Import) -> Stored:
    """Add a file's days or puzzles to those that are stored."""
    data, name, order = question.data, question.name, question.date_order
    if question.kind == "answers":
        history = wordle.parse_history(data, name=name, date_order=order)
        change = wordle.import_history(history)
        notice = history.notice and worded(history.notice)
        return Stored(change.days, change.added + change.changed, notice)
    learned = bee.learn(bee.parse_puzzles(data, name=name, date_order=order))
    dropped = ", ".join(learned.dropped[:5]) + ", …" * (len(learned.dropped) > 5)
    notice = f"Words no longer offered: {len(learned.dropped):,} ({dropped})." if dropped else None
    return Stored(learned.puzzles, learned.added, notice)


@route("stored/export", method="GET")
def export_stored(question: Which) -> Export:
    """All that is stored, as a file that the page and the command line can import."""
    if question.kind == "answers":
        rows = (f"{day.date},{day.puzzle},{day.answer}\n" for day in wordle.load_history().answers)
        return Export("wordle-answers.csv", "date,puzzle,answer\n" + "".join(rows))
    puzzles = map(to_json, bee.learned_puzzles())
    lines = (json.dumps(puzzle, ensure_ascii=False) + "\n" for puzzle in puzzles)
    return Export("bee-puzzles.jsonl", "".join(lines))


@route("stored/clear")
def clear_stored(question: Which) -> Stored:
    """Forget every stored answer, or every learned puzzle and ruling."""
    (wordle.clear_history if question.kind == "answers" else bee.clear_learned)()
    return Stored(0)
