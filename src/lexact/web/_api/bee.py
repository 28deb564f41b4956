"""The Spelling Bee. Each route has the defaults and the result of its command."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Annotated, Literal, TypeAlias

from lexact import bee, words
from lexact._serial import to_json
from lexact.bee import Hints, MadePuzzles, Solution
from lexact.bee._best import Measure
from lexact.bee._hints import Step
from lexact.bee._rules import RulesName
from lexact.web._api.route import About, FileName, Watch, job, route
from lexact.web._problems import worded
from lexact.words import WordList
from lexact.words._builtin import slurs
from lexact.words._list import Layout

Letters: TypeAlias = Annotated[str, About(max_length=200)]
HiveLetters: TypeAlias = Annotated[
    str, About("The center first.", max_length=200, examples=("ladiptu",))
]
Made: TypeAlias = Annotated[
    bool, About("The hive is a made puzzle, so no slur is among its answers.")
]


@dataclass(frozen=True)
class Solve:
    letters: HiveLetters
    rules: RulesName = "nyt"
    all: Annotated[bool, About("Add the obscure words.")] = False
    made: Made = False


@dataclass(frozen=True)
class Hint:
    letters: HiveLetters | None = None
    official: Annotated[str | None, About("The NYT's hints, as pasted.")] = None
    found: Annotated[Sequence[str], About(max_length=10_000)] = ()
    pasted: Annotated[str, About("More found words, in any form that a file of them may have.")] = ""
    reveal: Step | None = None
    rules: RulesName = "nyt"
    made: Made = False


@dataclass(frozen=True)
class Make:
    seed: Annotated[int, About(ge=0, le=2**53)] | None = None
    rules: Literal["nyt", "print"] = "nyt"


@dataclass(frozen=True)
class Best:
    data: Annotated[bytes, About("A word list, in place of the built-in dictionary.")] = b""
    rules: RulesName = "nyt"
    size: Annotated[int, About("3 to 13 letters.")] = 7
    top: Annotated[int, About(ge=1, le=1000)] = 1
    by: Measure = "points"
    lowest: bool = False
    with_letters: Letters = ""
    without_letters: Letters = ""
    name: FileName | None = None
    keep_names: bool = False
    fold_accents: bool = False
    alphabet: Letters | None = None
    layout: Layout | None = None


def _answers(question: Solve | Hint) -> WordList | None:
    """A made puzzle's own answers; otherwise the dictionary serves."""
    if not question.made or question.letters is None:
        return None
    solution = bee.solve(question.letters, rules=question.rules)
    kept = sorted({found.word for found in solution.words} - slurs())
    return WordList(solution.list, "\n".join(kept), solution.letters)


@route("bee/solve")
def solve(question: Solve) -> Solution:
    """A hive's words, their points and the ranks."""
    answers = _answers(question)
    return bee.solve(question.letters, answers, rules=question.rules, obscure=question.all)


@route("bee/hints")
def hints(question: Hint) -> Hints:
    """Judge the found words, and count what is still to be found."""
    letters, official = question.letters, None
    if question.official is not None:
        official = bee.parse_official(question.official, hive=letters)
    pasted = bee.parse_found(question.pasted, hive=official.hive if official else letters)
    return bee.hints(
        letters,
        _answers(question),
        rules=question.rules,
        official=official,
        found=[*question.found, *pasted],
        reveal=question.reveal,
    )


@route("bee/make")
def make(question: Make) -> MadePuzzles:
    """A new puzzle that follows the editor's habits."""
    return bee.make_puzzles(**asdict(question))


@job("bee/best")
def best(question: Best, watch: Watch) -> object:
    """The best hives. The result is that of `bee best --json`, with the reader's `notice`."""
    options = asdict(question)
    keys = ("data", "name", "keep_names", "fold_accents", "alphabet", "layout")
    reading = {key: options.pop(key) for key in keys}
    reading["name"] = question.name or "your list"
    uploaded = bool(question.data) or question.name is not None  # an empty file is not "no file"
    own = words.parse_words(**reading) if uploaded else None

    def once_searching(done: int, total: int) -> None:
        if done:
            watch.count(done, total)

    hives = bee.best_hives(own, progress=once_searching, cancel=watch.cancel, **options)
    notice = None if own is None else own.notice
    return {**to_json(hives), "notice": notice and worded(notice)}
