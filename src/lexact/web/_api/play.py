"""Help with a game of Wordle. Each route has the defaults and the result of its command."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, TypeAlias

from lexact import wordle
from lexact._io.dates import parse_date
from lexact._results.serial import to_json
from lexact.errors import FileError, LexactError, LimitError, StoreError
from lexact.web._api.machine import IN_A_BROWSER, SEARCH_MEMORY, THREADS
from lexact.web._api.past import built_in_answers, known_history
from lexact.web._api.route import About, Watch, job, route
from lexact.web._api.wordle_questions import Clues, ListName, Word, Words, arguments
from lexact.web._problems import worded
from lexact.wordle import Advice, History, Mode, Practice, Review, Solver
from lexact.wordle._game.mistakes import hide_spoilers
from lexact.wordle._play.played import replay

UseHistory: TypeAlias = Annotated[bool, About("On nyt, weight down the stored past answers.")]


@dataclass(frozen=True)
class Next:
    clues: Clues = ()
    list: ListName = "nyt"
    mode: Mode = "easy"
    safe: bool = False
    top: Annotated[int, About("0 only counts the words left.", ge=0, le=20)] = 5
    common: bool = False
    tried: Annotated[Sequence[Word], About("Guesses to value too.", max_length=5)] = ()
    explain: bool = False
    within: int | None = None
    history: UseHistory = True
    spoilers: Annotated[bool, About("Whether a refusal may name a possible answer.")] = True


@dataclass(frozen=True)
class Game:
    words: Words
    answer: Word | None = None
    share: Annotated[str | None, About("The game's share text.")] = None
    list: ListName = "nyt"
    mode: Mode | None = None
    common: bool = False
    date: Annotated[Word | None, About("The day of the game.")] = None
    history: UseHistory = True
    save: Annotated[bool, About("Add the game to the log.")] = False


@dataclass(frozen=True)
class Play:
    seed: Annotated[int | None, About("The same seed hides the same words.")] = None
    words: Words = ()
    list: Annotated[ListName | None, About("nyt, or original for the other games.")] = None
    mode: Mode = "easy"
    boards: int | None = None
    absurdle: bool = False


def stored_history(list_name: str, wanted: bool) -> History | None:
    """As on the command line, past answers bear only on today's game."""
    return known_history() if wanted and list_name == "nyt" else None


def solver_for(list_name: str, mode: Mode, history: bool = True) -> Solver:
    """The latest solvers are kept, with what they have proved."""
    return _kept_solver(list_name, mode, stored_history(list_name, history))


@lru_cache(2)
def _kept_solver(list_name: str, mode: Mode, history: History | None) -> Solver:
    return Solver(list_name, mode=mode, history=history, threads=THREADS, memory=SEARCH_MEMORY)


@route(
    "wordle/next",
    searches=lambda question: bool(question.top or question.tried),
    ahead=[Next(common=True), Next(common=True, mode="hard")],
)
def next_guess(question: Next) -> Advice:
    """The words left and the best guesses."""
    options = dict(vars(question))
    if IN_A_BROWSER and not question.clues and not built_in_answers():
        options["history"] = False  # to value the book's openers afresh takes seconds
    solver = solver_for(*map(options.pop, ("list", "mode", "history")))
    spoilers = options.pop("spoilers")
    try:
        return solver.advise(**options)
    except LexactError as error:
        raise error if spoilers else hide_spoilers(error) from None


def reviewed(game: Game, watch: Watch | None = None) -> Review:
    lists, history = wordle.load_lists(game.list), stored_history(game.list, game.history)
    date = parse_date(game.date) if game.date else None
    mode = game.mode or replay(game.words, lists, game.answer, game.share, history, date).mode
    return solver_for(game.list, mode, game.history).review(
        game.words,
        answer=game.answer,
        share=game.share,
        date=date,
        common=game.common,
        progress=watch.count if watch else None,
        cancel=watch.cancel if watch else None,
    )


@job("wordle/review")
def review(game: Game, watch: Watch) -> object:
    """The result of `wordle review --json`. If the game could not be saved, `notice` says why."""
    result = reviewed(game, watch)
    try:
        if game.save:
            wordle.save_game(result)
    except (FileError, LimitError, StoreError) as error:
        return {**to_json(result), "notice": f"The game was not saved. {worded(error)}"}
    return result


@route("wordle/play")
def play(question: Play) -> Practice:
    """A practice game so far."""
    options = arguments(question)
    try:
        return wordle.play(options.pop("words"), **options)
    except LexactError as error:
        raise hide_spoilers(error) from None
