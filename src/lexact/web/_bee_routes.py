"""The Spelling Bee routes. Each has the name, the defaults and the result of its command."""

from functools import partial
from typing import Annotated, Literal, TypeAlias

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from lexact import bee
from lexact.bee import Hints, MadePuzzles, Solution
from lexact.bee._best import Measure
from lexact.bee._hints import Step
from lexact.bee._rules import RulesName
from lexact.web import _tasks
from lexact.web._job_routes import STARTS_A_JOB, start_job
from lexact.web._replies import Options, Question, answer, upload
from lexact.words import WordList
from lexact.words._builtin import slurs
from lexact.words._list import Layout

router = APIRouter(prefix="/bee", tags=["bee"])

Letters: TypeAlias = Annotated[str, Field(max_length=200)]
HiveLetters: TypeAlias = Annotated[
    str, Field(max_length=200, description="The center first.", examples=["ladiptu"])
]
_MADE = "The hive is a made puzzle, so no slur is among its answers."


class Solve(Question):
    letters: HiveLetters
    rules: RulesName = "nyt"
    all: bool = Field(False, description="Add the obscure words.")
    made: bool = Field(False, description=_MADE)


class Hint(Question):
    letters: HiveLetters | None = None
    official: str | None = Field(None, description="The NYT's hints, as pasted.")
    found: list[str] = Field([], max_length=10_000)
    pasted: str = Field("", description="More found words, in any form that `--found` reads.")
    reveal: Step | None = None
    rules: RulesName = "nyt"
    made: bool = Field(False, description=_MADE)


class Make(Question):
    seed: int | None = Field(None, ge=0, le=2**53)
    rules: Literal["nyt", "print"] = "nyt"


class Best(Options):
    rules: RulesName = "nyt"
    size: int = Field(7, description="3 to 13 letters.")
    top: int = Field(1, ge=1, le=1000)
    by: Measure = "points"
    lowest: bool = False
    with_letters: Letters = ""
    without_letters: Letters = ""
    name: str | None = Field(None, max_length=255, description="The uploaded list's name.")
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


@router.post("/solve", response_model=Solution)
async def solve(request: Request, question: Solve) -> Response:
    """A hive's words, their points and the ranks."""

    def work() -> Solution:
        words = _answers(question)
        return bee.solve(question.letters, words, rules=question.rules, obscure=question.all)

    return await answer(request, work)


@router.post("/hints", response_model=Hints)
async def hints(request: Request, question: Hint) -> Response:
    """Judge the found words, and count what is still to be found."""

    def work() -> Hints:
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

    return await answer(request, work)


@router.post("/make", response_model=MadePuzzles)
async def make(request: Request, question: Make) -> Response:
    """A new puzzle that follows the editor's habits."""
    return await answer(request, partial(bee.make_puzzles, **question.model_dump()))


@router.post(
    "/best",
    **STARTS_A_JOB,
    openapi_extra=upload("A word list, in place of the built-in dictionary.", required=False),
)
async def best(request: Request, options: Annotated[Best, Query()]) -> Response:
    """The best hives. The result is that of `bee best --json`, with the reader's `notice`."""
    arguments, data = options.model_dump(), await request.body()
    keys = ("name", "keep_names", "fold_accents", "alphabet", "layout")
    reading = {key: arguments.pop(key) for key in keys} | {"name": options.name or "your list"}
    uploaded = bool(data) or options.name is not None  # an empty file is not "no file"
    task = partial(_tasks.best_hives, data=data if uploaded else None, reading=reading, **arguments)
    return await start_job(request, task)
