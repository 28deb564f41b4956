"""Help with a game in progress: the words left, and the best guesses."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from lexact._calls.arguments import Cancel, Progress, check_cancel, check_top
from lexact._results.tabular import Tabular
from lexact.errors import OptionError
from lexact.wordle._engine.engine import Engine
from lexact.wordle._game.clues import CluesLike, split_words
from lexact.wordle._game.lists import ListsLike
from lexact.wordle._game.mistakes import check_next_guess
from lexact.wordle._game.position import Candidate, Position, by_probability
from lexact.wordle._game.rules import USUAL_TOP, WINNING_GUESSES, Mode
from lexact.wordle._history.store import History, history_notice, lists_on
from lexact.wordle._play.explain import Explainer
from lexact.wordle._play.grades import compare
from lexact.wordle._play.ranking import BUDGET, Request, check_max_guesses
from lexact.wordle._play.reasons import reason
from lexact.wordle._play.suggest import suggest
from lexact.wordle._play.suggestion import Suggestion

MAX_TOP = 100


@dataclass(frozen=True)
class Advice(Tabular):
    """`candidates` holds all `left` answers that fit, likeliest first, and slurs last of equals.

    `others` counts the valid words that fit too but are not answers on this list. `history` is
    the number of earlier days whose answers were weighted down. `better_left_out` says that a
    slur, which is never suggested, would beat the first suggestion. `why` is a sentence on what
    the first suggestion buys, if it cannot win. `best_common` is None if no common word helps.
    `history_notice` is a sentence on what the given history lacks, if that matters.
    `likely` counts the first candidates, which are at least a twentieth as likely as any other.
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
    history_notice: str | None = None
    max_guesses: int = WINNING_GUESSES
    likely: int = 0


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
    max_guesses: int = WINNING_GUESSES,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Advice:
    """Rank guesses by the expected guesses to finish, plus `loss_penalty` for a loss.

    With `safe`, only sure wins are ranked, unless none is found. With `within`, the chance of a
    win within that many guesses in all comes first. With `common`, only familiar guesses are
    ranked, unless a rare word may be the answer and the best of them would be a mistake. The
    guesses in `tried` are valued too, and `explain` adds the outcomes of each. A game that
    takes more than `max_guesses` is lost.

    Answers in `history` before `date` (today by default) are weighted down. `top=0` only counts,
    and does not search. Clues that cannot be right raise the errors of `candidates`, with their
    `corrections`.
    """
    request = Request(safe, common, within, explain, top, split_words(tried), max_guesses)
    engine = Engine(lists, mode, threads=1)
    return advise_with(engine, clues, request, history, date, progress, cancel)


def advise_with(
    engine: Engine,
    clues: CluesLike,
    request: Request,
    history: History | None,
    date: datetime.date | None,
    progress: Progress | None,
    cancel: Cancel | None,
) -> Advice:
    weighted, days = lists_on(engine.lists, history, date)
    position = engine.position(clues, weighted)
    request = _checked(request, position)
    advice = Advice(
        list=position.lists.name,
        mode=position.mode,
        safe=request.safe,
        loss_penalty=request.loss_penalty,
        history=days,
        clues=tuple(map(str, position.clues)),
        solved=position.solved,
        left=len(position.candidates),
        others=len(position.fitting_words) - len(position.candidates),
        candidates=by_probability(position),
        suggestions=(),
        common=request.common,
        within=request.within,
        history_notice=history_notice(history, date),
        max_guesses=request.max_guesses,
        likely=len(position.likely),
    )
    if position.solved or not (request.top or request.include):
        return advice
    with engine.working(_watch(engine, progress, cancel)):
        return _with_guesses(advice, engine, position, request, history, date)


def _checked(request: Request, position: Position) -> Request:
    check_top(request.top, least=0, most=MAX_TOP)
    check_max_guesses(request.max_guesses)
    if len(request.include) > MAX_TOP:
        raise OptionError(f"`tried` takes at most {MAX_TOP} words, not {len(request.include):,}.")
    if (within := request.within) is not None:
        if request.safe:
            raise OptionError("`safe` and `within` are two different aims: give one of them.")
        if not 1 <= within <= request.max_guesses:
            raise OptionError(f"`within` must be 1 to {request.max_guesses}, not {within}.")
        if within <= len(position.clues) and not position.solved:
            cause = f"It is too late to win within {within}, since that counts the guesses played"
            raise OptionError(cause, "raise `within`", "leave it out")
    game = position.clues, position.lists, position.mode
    tried = dict.fromkeys(check_next_guess(word, *game) for word in request.include)
    return request._replace(include=tuple(tried))


def _with_guesses(
    advice: Advice,
    engine: Engine,
    position: Position,
    request: Request,
    history: History | None,
    date: datetime.date | None,
) -> Advice:
    """A short list is the start of the usual one, even where the budget runs out. Without room
    for the table each guess takes long, so then only those asked for are valued."""
    top = max(request.top, USUAL_TOP if engine.holds(position) else 1)
    ranking = suggest(engine, position, request._replace(top=top))
    explainer = Explainer(engine, position, request, ranking)

    def rated(word: str) -> Suggestion:
        entry = explainer.suggestion(ranking.included[word])
        if request.safe or request.within:
            return entry
        comparison = compare(word, ranking)
        why = reason(position, comparison, history, date, request.max_guesses)
        return replace(entry, grade=comparison.grade, reason=why)

    tried = tuple(map(rated, request.include))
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


def _watch(engine: Engine, progress: Progress | None, cancel: Cancel | None) -> Callable[[], bool]:
    """Some searches go past the budget, so the total stays a budget ahead of the work done."""
    start = None

    def poll() -> bool:
        nonlocal start
        check_cancel(cancel, "search")
        if progress:
            start = engine.work if start is None else start
            done = engine.work - start
            progress(done, BUDGET + done)
        return False

    return poll
