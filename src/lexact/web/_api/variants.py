"""Several boards, and Absurdle. Each route has the defaults and the result of its command."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from lexact import wordle
from lexact.web._api.route import About, Watch, job, route
from lexact.web._api.wordle_questions import ListName, Word, Words, arguments
from lexact.wordle import BoardsAdvice


@dataclass(frozen=True)
class Boards:
    clues: Annotated[Sequence[Annotated[str, About(max_length=400)]], About(max_length=200)] = ()
    boards: Annotated[int | None, About("By default the first clue's parts, or 4.")] = None
    list: ListName = "original"
    common: bool = False
    tried: Annotated[Sequence[Word], About(max_length=5)] = ()
    listed: Annotated[int | None, About("The most words to list for a board.", ge=0)] = None
    repeats: Annotated[bool, About("Boards may share an answer.")] = False


@dataclass(frozen=True)
class SolveAbsurdle:
    words: Words = ()
    target: Word | None = None
    list: ListName = "original"


@route("wordle/boards", searches=lambda _: True, ahead=[Boards(boards=4, common=True, listed=0)])
def boards(question: Boards) -> BoardsAdvice:
    """The words left on each board, and the best guesses."""
    options = arguments(question)
    listed = options.pop("listed", None)
    advice = wordle.advise_boards(**options)
    cut = (replace(board, candidates=board.candidates[:listed]) for board in advice.boards)
    return replace(advice, boards=tuple(cut))


@job("wordle/absurdle")
def absurdle(question: SolveAbsurdle, watch: Watch) -> object:
    """The shortest finish. The result is that of `wordle absurdle --json`."""
    return wordle.solve_absurdle(progress=watch.count, cancel=watch.cancel, **arguments(question))
