"""Help with a game in progress: the words left, and the best guesses."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, field

from lexact._arguments import Cancel, Progress, check_cancel, check_top
from lexact._tabular import Tabular
from lexact.wordle._exact.solver import USUAL_TOP, Solver
from lexact.wordle._game.clues import CluesLike
from lexact.wordle._game.lists import ListsLike
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import Mode
from lexact.wordle._history.store import History, answers_before
from lexact.wordle._play.suggest import (
    BUDGET,
    LOSS_PENALTY,
    SAFE_PENALTY,
    Ranking,
    Suggestion,
    suggest,
)
from lexact.words._builtin import slurs

MAX_TOP = 100


@dataclass(frozen=True)
class Candidate:
    word: str
    probability: float


@dataclass(frozen=True)
class Advice(Tabular):
    """`candidates` holds all `left` answers that fit, likeliest first, and slurs last of equals.

    `others` counts the valid words that fit too but are not answers on this list. `history` is
    the number of earlier days whose answers were weighted down. `better_left_out` says that a
    slur, which is never suggested, would beat the first suggestion.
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


def advise(
    lists: ListsLike = "nyt",
    clues: CluesLike = (),
    *,
    mode: Mode = "easy",
    safe: bool = False,
    history: History | None = None,
    date: datetime.date | None = None,
    top: int = USUAL_TOP,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Advice:
    """Rank guesses by the expected guesses to finish, plus `loss_penalty` for a loss.

    With `safe`, only sure wins are ranked, unless none is found. Answers in `history`
    before `date` (today by default) are weighted down. `top=0` only counts, and does not search.
    Clues that cannot be right raise the errors of `candidates`, with their `corrections`.
    """
    solver = Solver(lists, mode=mode, history=history, threads=1)
    return solver.advise(clues, safe=safe, date=date, top=top, progress=progress, cancel=cancel)


def advise_with(
    solver: Solver,
    clues: CluesLike,
    safe: bool,
    date: datetime.date | None,
    top: int,
    progress: Progress | None,
    cancel: Cancel | None,
) -> Advice:
    check_top(top, least=0, most=MAX_TOP)
    earlier = answers_before(solver._history, date)
    position = solver._position(clues, earlier)
    ranking = Ranking([])
    if top and not position.solved:
        with solver._working(_watch(solver, progress, cancel)):
            ranking = suggest(solver, position, safe=safe, top=max(top, USUAL_TOP))
    return Advice(
        list=position.lists.name,
        mode=position.mode,
        safe=safe,
        loss_penalty=SAFE_PENALTY if safe else LOSS_PENALTY,
        history=len(earlier),
        clues=tuple(map(str, position.clues)),
        solved=position.solved,
        left=len(position.candidates),
        others=len(position.fitting_words) - len(position.candidates),
        candidates=_by_probability(position),
        suggestions=tuple(ranking.suggestions[:top]),
        better_left_out=ranking.better_left_out,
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


def _by_probability(position: Position) -> tuple[Candidate, ...]:
    pairs, last = zip(position.candidates, position.weights, strict=True), slurs()
    ranked = sorted(pairs, key=lambda pair: (-pair[1], pair[0] in last))
    return tuple([Candidate(word, weight / position.weight) for word, weight in ranked])
