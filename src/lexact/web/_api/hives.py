"""The best hives of the built-in dictionary or of an uploaded list, and the words of one."""

from dataclasses import asdict, dataclass, fields
from typing import Annotated

from lexact import bee, words
from lexact._results.serial import to_json
from lexact.bee._game.rules import RulesName
from lexact.bee._hives.best import Measure
from lexact.errors import LexactError, _renamed
from lexact.web._api.bee import HiveLetters, Letters
from lexact.web._api.route import About, FileName, Watch, job
from lexact.web._problems import worded
from lexact.words import WordList
from lexact.words._list import Layout


@dataclass(frozen=True, kw_only=True)
class Upload:
    data: Annotated[bytes, About("A word list, in place of the built-in dictionary.")] = b""
    name: FileName | None = None
    keep_names: bool = False
    fold_accents: bool = False
    alphabet: Letters | None = None
    layout: Layout | None = None
    encoding: Letters | None = None


@dataclass(frozen=True, kw_only=True)
class Best(Upload):
    rules: RulesName = "nyt"
    size: Annotated[int, About("3 to 13 letters.")] = 7
    top: Annotated[int, About(ge=1, le=1000)] = 1
    by: Measure = "points"
    lowest: bool = False
    with_letters: Letters = ""
    without_letters: Letters = ""


@dataclass(frozen=True, kw_only=True)
class Spell(Upload):
    letters: HiveLetters
    rules: RulesName = "nyt"


def _own_list(question: Upload) -> WordList | None:
    if not question.data and question.name is None:  # an empty file is not "no file"
        return None
    reading = {field.name: getattr(question, field.name) for field in fields(Upload)}
    reading["name"] = question.name or "your list"
    try:
        return words.parse_words(**reading)
    except LexactError as error:
        raise type(error)(*map(_with_encoding, (error._cause, *error._fixes))) from None


def _with_encoding(message: str) -> str:
    """Of all uploads, only this one has a control for the encoding."""

    def control(argument: str, value: str | None) -> str | None:
        return f"“Encoding{f': {value}' if value else ''}”" if argument == "encoding" else None

    return _renamed(message, control)


@job("bee/best")
def best(question: Best, watch: Watch) -> object:
    """The best hives. The result is that of `bee best --json`, with the reader's `notice`."""
    options = asdict(question)
    for field in fields(Upload):
        del options[field.name]
    own = _own_list(question)

    def once_searching(done: int, total: int) -> None:
        if done:
            watch.count(done, total)

    hives = bee.best_hives(own, progress=once_searching, cancel=watch.cancel, **options)
    notice = None if own is None else own.notice
    return {**to_json(hives), "notice": notice and worded(_with_encoding(notice))}


@job("bee/words")
def hive_words(question: Spell, watch: Watch) -> object:
    """One hive's `answers`, with the `name` and `folded_to` that the routes for play take too."""
    own = _own_list(question)
    solution = bee.solve(question.letters, own, rules=question.rules)
    return {
        "answers": [answer.word for answer in solution.words],
        "name": solution.list,
        "folded_to": "" if own is None else own.spelling.folded_to,
    }
