"""The Wordle routes. Each has the name, the defaults and the result of its command."""

from functools import partial
from typing import Annotated, Any, Literal, TypeAlias

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from lexact import wordle
from lexact.web import _tasks
from lexact.web._job_routes import STARTS_A_JOB, start_job
from lexact.web._replies import Options, Question, answer, upload
from lexact.wordle import Advice, LetterCounts, Mode, Strategy

router = APIRouter(prefix="/wordle", tags=["wordle"])

ListName: TypeAlias = Literal["original", "nyt-2022", "nyt"]
Word: TypeAlias = Annotated[str, Field(max_length=200, examples=["crane"])]
Words: TypeAlias = Annotated[list[Word], Field(max_length=200)]
Clue: TypeAlias = Annotated[str, Field(max_length=200, examples=["crane:bybbg"])]
Clues: TypeAlias = Annotated[list[Clue], Field(max_length=200)]
Cap: TypeAlias = Annotated[int, Field(ge=1, le=100)]


class Next(Question):
    clues: Clues = Field([])
    list: ListName = "nyt"
    mode: Mode = "easy"
    safe: bool = False
    top: int = Field(5, ge=0, le=20, description="0 only counts the words left.")


class Game(Question):
    words: Words
    answer: Word | None = None
    share: str | None = Field(None, description="The game's share text.")
    list: ListName = "nyt"
    mode: Mode | None = None


class Openers(Question):
    after: Words = Field([])
    common: bool = False
    list: ListName = "nyt-2022"


class Simulate(Question):
    strategy: Strategy
    opener: Word | None = Field(None, description="A word, or `all`.")
    list: ListName = "nyt-2022"
    mode: Mode = "easy"


class Optimize(Question):
    clues: Clues = Field([])
    opener: Word | None = None
    list: ListName = "nyt-2022"
    mode: Mode = "easy"
    objective: Literal["average", "worst"] = "average"
    max_guesses: Cap | None = Field(None, description="6 by default, or no cap for `worst`.")


class Verify(Options):
    name: str = Field("the tree", max_length=255, description="What messages call the file.")
    clues: Clues = Field([])
    list: ListName = "nyt-2022"
    mode: Mode = "easy"
    max_guesses: Cap = 6


def _arguments(options: Options) -> dict[str, Any]:
    """The library says `lists` for `list`, and has its own default for what is null."""
    arguments = options.model_dump(exclude_none=True)
    arguments["lists"] = arguments.pop("list")
    return arguments


@router.post("/next", response_model=Advice)
async def next_guess(request: Request, question: Next) -> Response:
    """The words left and the best guesses."""

    def advise() -> Advice:
        return wordle.advise(history=_tasks.stored_history(question.list), **_arguments(question))

    return await answer(request, advise, searches=question.top > 0)


@router.get("/letters", response_model=LetterCounts)
async def letters(request: Request, list: ListName = "nyt-2022") -> Response:
    """How often each letter occurs in the answers, and where."""
    return await answer(request, lambda: wordle.count_letters(list))


@router.post("/review", **STARTS_A_JOB)
async def review(request: Request, game: Game) -> Response:
    """The skill and luck of each turn. The result is that of `wordle review --json`."""
    return await start_job(request, partial(_tasks.review, **_arguments(game)))


@router.post("/openers", **STARTS_A_JOB)
async def openers(request: Request, question: Openers) -> Response:
    """Every opener by every measure. The result has `words`, and `scores` for each measure."""
    return await start_job(request, partial(_tasks.openers, **_arguments(question)))


@router.post("/simulate", **STARTS_A_JOB)
async def simulate(request: Request, question: Simulate) -> Response:
    """A strategy against every answer. The result is that of `wordle simulate --json`."""
    return await start_job(request, partial(_tasks.simulate, **_arguments(question)))


@router.post("/optimize", **STARTS_A_JOB)
async def optimize(request: Request, question: Optimize) -> Response:
    """The best strategy. The result is that of `wordle optimize --json`, with the tree as an
    `outline` and as `files` in each format."""
    task = partial(_tasks.optimize, **_arguments(question))
    return await start_job(request, task, keeps_best=True)


@router.post("/verify", **STARTS_A_JOB, openapi_extra=upload("A tree file.", required=True))
async def verify(request: Request, options: Annotated[Verify, Query()]) -> Response:
    """Replay a tree. The result is that of `wordle verify --json`, with the tree's `outline`.
    A JSON tree names its own game; the parameters are for text trees."""
    task = partial(_tasks.verify, data=await request.body(), **_arguments(options))
    return await start_job(request, task)
