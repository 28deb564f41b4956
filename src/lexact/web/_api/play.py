"""Help with a game of Wordle. Each route has the defaults and the result of its command."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from lexact import wordle
from lexact.web._api.machine import SEARCH_MEMORY, THREADS
from lexact.web._api.route import About, Watch, job, route
from lexact.web._api.wordle_questions import Clues, ListName, Word, Words, arguments
from lexact.wordle import Advice, History, Mode, Solver


@dataclass(frozen=True)
class Next:
    clues: Clues = ()
    list: ListName = "nyt"
    mode: Mode = "easy"
    safe: bool = False
    top: Annotated[int, About("0 only counts the words left.", ge=0, le=20)] = 5


@dataclass(frozen=True)
class Game:
    words: Words
    answer: Word | None = None
    share: Annotated[str | None, About("The game's share text.")] = None
    list: ListName = "nyt"
    mode: Mode | None = None


def _stored_history(list_name: str) -> History | None:
    """As on the command line, past answers bear only on today's game."""
    return wordle.load_history() if list_name == "nyt" else None


def solver_for(list_name: str, mode: Mode) -> Solver:
    """The latest solvers are kept, with what they have proved."""
    return _kept_solver(list_name, mode, _stored_history(list_name))


@lru_cache(2)
def _kept_solver(list_name: str, mode: Mode, history: History | None) -> Solver:
    return Solver(list_name, mode=mode, history=history, threads=THREADS, memory=SEARCH_MEMORY)


@route(
    "wordle/next",
    searches=lambda question: question.top > 0,
    ahead=[Next(), Next(top=0), Next(mode="hard")],
)
def next_guess(question: Next) -> Advice:
    """The words left and the best guesses."""
    solver = solver_for(question.list, question.mode)
    return solver.advise(question.clues, safe=question.safe, top=question.top)


@job("wordle/review")
def review(game: Game, watch: Watch) -> object:
    """The skill and luck of each turn. The result is that of `wordle review --json`."""
    options = arguments(game)
    return wordle.review(
        options.pop("words"),
        history=_stored_history(game.list),
        progress=watch.count,
        cancel=watch.cancel,
        **options,
    )
