"""The player's own data: past Wordle answers, Bee puzzles and saved games."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypeAlias

from lexact import bee, wordle
from lexact._io.dates import DateOrder
from lexact._io.files import decode
from lexact._io.store import Change
from lexact.bee._history.export import is_export
from lexact.bee._words.learned import STORE as PUZZLES
from lexact.errors import FileError, HiveError, LexactError, OptionError
from lexact.web._api.past import built_in_answers
from lexact.web._api.route import About, FileName, route
from lexact.web._problems import worded
from lexact.wordle._history import store as history
from lexact.wordle._play import log

Kind: TypeAlias = Annotated[
    Literal["answers", "puzzles", "games"],
    About("Past Wordle answers, past Bee puzzles, or the player's saved games."),
]

_STORES = {"answers": history.STORE, "puzzles": PUZZLES, "games": log.STORE}


@dataclass(frozen=True)
class Which:
    kind: Kind


@dataclass(frozen=True)
class Clear(Which):
    shown: Annotated[int | None, About("Nothing is cleared unless so many are stored.")] = None


@dataclass(frozen=True)
class Undo(Which):
    id: Annotated[str, About("That of the change to take back.", max_length=100)]


@dataclass(frozen=True)
class Import:
    data: Annotated[bytes, About("An export, or a file that the command line would import.")]
    kind: Kind
    name: FileName = "the file"
    date_order: DateOrder | None = None


@dataclass(frozen=True)
class Stored:
    """`count` days, puzzles or games are stored now. An import `added` or corrected that many.

    `change` is the last, if it can be taken back. A store of no puzzles may yet hold rulings, and
    is then not `empty`. Apart from all these, the site came with `built_in` days.
    """

    count: int
    empty: bool
    change: Change | None
    built_in: int
    added: int = 0
    notice: str | None = None


@dataclass(frozen=True)
class Export:
    name: str
    text: str


def stored(kind: Kind) -> Stored:
    store = _STORES[kind]
    data = store.read()
    built_in = len(built_in_answers()) if kind == "answers" else 0
    return Stored(len(data.get(kind, ())), not any(data.values()), store.last_change(), built_in)


@route("stored/count", method="GET")
def count_stored(question: Which) -> Stored:
    """How many are stored."""
    return stored(question.kind)


@route("stored/import", searches=lambda question: True)
def import_stored(question: Import) -> Stored:
    """Add a file's days, puzzles or games to those that are stored."""
    try:
        return _import(question)
    except (FileError, HiveError):
        if place := _belongs_elsewhere(question):
            raise FileError(f"{question.name} belongs under “{place}”: import it there.") from None
        raise


def _belongs_elsewhere(question: Import) -> str | None:
    """The name of the other kind, if the whole file reads as that."""
    with suppress(LexactError):
        text = decode(question.data, name=question.name)
        if question.kind != "puzzles":
            return "Past Bee puzzles" if is_export(text) or bee.parse_puzzles(text) else None
        return None if wordle.parse_history(text).notice else "Past Wordle answers"
    return None


def _import(question: Import) -> Stored:
    data, name, order = question.data, question.name, question.date_order
    if question.kind == "games":
        added = log.import_games(decode(data, name=name), name)
        return replace(stored("games"), added=added)
    if question.kind == "answers":
        history = wordle.parse_history(data, name=name, date_order=order)
        change = wordle.import_history(history)
        notice = worded(" ".join(filter(None, (history.notice, change.notice)))) or None
        return replace(stored("answers"), added=change.added + change.changed, notice=notice)
    if is_export(text := decode(data, name=name)):
        learned = bee.import_learned(text, name=name)
    else:
        learned = bee.learn(bee.parse_puzzles(text, name=name, date_order=order))
    dropped = ", ".join(learned.dropped[:5]) + ", …" * (len(learned.dropped) > 5)
    notice = f"Words no longer offered: {len(learned.dropped):,} ({dropped})." if dropped else None
    return replace(stored("puzzles"), added=learned.added, notice=notice)


@route("stored/export", method="GET")
def export_stored(question: Which) -> Export:
    """All that is stored, as a file that can be imported."""
    if question.kind == "answers":
        rows = (f"{day.date},{day.puzzle},{day.answer}\n" for day in wordle.load_history().answers)
        return Export("wordle-answers.csv", "date,puzzle,answer\n" + "".join(rows))
    if question.kind == "games":
        return Export("wordle-games.json", log.export_games())
    return Export("bee-learned.json", bee.export_learned())


@route("stored/clear")
def clear_stored(question: Clear) -> Stored:
    """Forget all that is stored of one kind."""
    count = stored(question.kind).count
    if question.shown not in (None, count):
        raise OptionError(f"Nothing was cleared: {count:,} are stored now, not {question.shown:,}.")
    _STORES[question.kind].clear(f"the clearing of the {question.kind}")
    return stored(question.kind)


@route("stored/undo", searches=lambda question: True)
def undo_stored(question: Undo) -> Stored:
    """Take back that change, if it is the last."""
    _STORES[question.kind].undo(question.id)
    return stored(question.kind)
