"""Help with a game in progress: the words left, and the best guesses."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from lexact._calls.arguments import Cancel, Progress, check_cancel, check_top
from lexact._results.tabular import Tabular
from lexact.errors import OptionError
from lexact.wordle._game.clues import CluesLike
from lexact.wordle._game.lists import ListsLike
from lexact.wordle._game.mistakes import check_next_guess
from lexact.wordle._game.position import Candidate, Position, by_probability
from lexact.wordle._game.rules import WINNING_GUESSES, Mode
from lexact.wordle._history.store import History, answers_before
from lexact.wordle._play.explain import Explainer, Suggestion
from lexact.wordle._play.ranking import BUDGET, Request
from lexact.wordle._play.suggest import suggest
from lexact.wordle._solver import USUAL_TOP, Solver

MAX_TOP = 100


@dataclass(frozen=True)
class Advice(Tabular):
    """`candidates` holds all `left` answers that fit, likeliest first, and slurs last of equals.

    `others` counts the valid words that fit too but are not answers on this list. `history` is
    the number of earlier days whose answers were weighted down. `better_left_out` says that a
    slur, which is never suggested, would beat the first suggestion. `why` is a sentence on what
    the first suggestion buys, if it cannot win. `best_common` is None if no common word helps.
    """

    list: str
    mode: Mode
    safe: bool
    loss_penalty: int
    history: int
    clues: tuple[str, ...]
    solved: bool
    left: int
    others: int
    candidates: tuple[Candidate, ...] = field(repr=False)
    suggestions: tuple[Suggestion, ...]
    better_left_out: bool = False
    common: bool = False
    within: int | None = None
    best_common: Suggestion | None = None
    tried: tuple[Suggestion, ...] = ()
    why: str | None = None


def advise(
    lists: ListsLike = "nyt",
    clues: CluesLike = (),
    *,
    mode: Mode = "easy",
    safe: bool = False,
    history: History | None = None,
    date: datetime.date | None = None,
    top: int = USUAL_TOP,
    common: bool = False,
    tried: str | Iterable[str] = (),
    explain: bool = False,
    within: int | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Advice:
    """Rank guesses by the expected guesses to finish, plus `loss_penalty` for a loss.

    With `safe`, only sure wins are ranked, unless none is found. With `within`, the chance of a
    win within that many guesses in all comes first. With `common`, only familiar guesses are
    ranked, unless a rare word may be the answer and the best of them would be a mistake. The
    guesses in `tried` are valued too, and `explain` adds the outcomes of each.

    Answers in `history` before `date` (today by default) are weighted down. `top=0` only counts,
    and does not search. Clues that cannot be right raise the errors of `candidates`, with their
    `corrections`.
    """
    return Solver(lists, mode=mode, history=history, threads=1).advise(
        clues,
        safe=safe,
        date=date,
        top=top,
        common=common,
        tried=tried,
        explain=explain,
        within=within,
        progress=progress,
        cancel=cancel,
    )


def advise_with(
    solver: Solver,
    clues: CluesLike,
    request: Request,
    date: datetime.date | None,
    progress: Progress | None,
    cancel: Cancel | None,
) -> Advice:
    earlier = answers_before(solver._history, date)
    position = solver._position(clues, earlier)
    request = _checked(request, position)
    advice = Advice(
        list=position.lists.name,
        mode=position.mode,
        safe=request.safe,
        loss_penalty=request.loss_penalty,
        history=len(earlier),
        clues=tuple(map(str, position.clues)),
        solved=position.solved,
        left=len(position.candidates),
        others=len(position.fitting_words) - len(position.candidates),
        candidates=by_probability(position),
        suggestions=(),
        common=request.common,
        within=request.within,
    )
    if position.solved or not (request.top or request.include):
        return advice
    with solver._working(_watch(solver, progress, cancel)):
        return _with_guesses(advice, solver, position, request)


def _checked(request: Request, position: Position) -> Request:
    check_top(request.top, least=0, most=MAX_TOP)
    if len(request.include) > MAX_TOP:
        raise OptionError(f"`tried` takes at most {MAX_TOP} words, not {len(request.include):,}.")
    if (within := request.within) is not None:
        if request.safe:
            raise OptionError("`safe` and `within` are two different aims: give one of them.")
        if not 1 <= within <= WINNING_GUESSES:
            raise OptionError(f"`within` must be 1 to {WINNING_GUESSES}, not {within}.")
        if within <= len(position.clues) and not position.solved:
            cause = f"It is too late to win within {within}, since that counts the guesses played"
            raise OptionError(cause, "raise `within`", "leave it out")
    game = position.clues, position.lists, position.mode
    tried = dict.fromkeys(check_next_guess(word, *game) for word in request.include)
    return request._replace(include=tuple(tried))


def _with_guesses(advice: Advice, solver: Solver, position: Position, request: Request) -> Advice:
    """A short list is the start of the usual one, even where the budget runs out."""
    ranking = suggest(solver, position, request._replace(top=max(request.top, USUAL_TOP)))
    explainer = Explainer(solver, position, request, ranking)
    tried = tuple(explainer.suggestion(ranking.included[word]) for word in request.include)
    if not request.top:
        return replace(advice, tried=tried)
    suggestions = tuple(map(explainer.suggestion, ranking.leaders[: request.top]))
    return replace(
        advice,
        suggestions=suggestions,
        better_left_out=ranking.better_left_out,
        best_common=explainer.suggestion(ranking.best_common) if ranking.best_common else None,
        tried=tried,
        why=explainer.purpose(suggestions[0], advice.candidates[0].word),
    )


def _watch(solver: Solver, progress: Progress | None, cancel: Cancel | None) -> Callable[[], bool]:
    """Some searches go past the budget, so the total stays a budget ahead of the work done."""
    start = None

    def poll() -> bool:
        nonlocal start
        check_cancel(cancel, "search")
        if progress:
            start = solver._work if start is None else start
            done = solver._work - start
            progress(done, BUDGET + done)
        return False

    return poll
