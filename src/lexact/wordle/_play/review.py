"""Looking back at a game: how good each guess was and why, and how kind its colours were."""

import datetime
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import fsum, log2, prod

from lexact._calls.arguments import Cancel, Progress, check_cancel
from lexact._results.serial import HIDDEN
from lexact._results.tabular import Tabular
from lexact.wordle._engine.engine import Engine
from lexact.wordle._game.clues import Clue, squares
from lexact.wordle._game.lists import ListsLike, resolve_lists
from lexact.wordle._game.position import Position, by_probability
from lexact.wordle._game.rules import LOSS_PENALTY, WINNING_GUESSES, Mode, feedback
from lexact.wordle._game.weights import FIRST_DAY
from lexact.wordle._history.store import History, history_notice, lists_on
from lexact.wordle._play.grades import Comparison, compare
from lexact.wordle._play.played import Played, replay
from lexact.wordle._play.ranking import Ranking, Request, check_max_guesses
from lexact.wordle._play.reasons import reason
from lexact.wordle._play.share import Share
from lexact.wordle._play.suggest import suggest
from lexact.wordle._play.suggestion import Grade


@dataclass(frozen=True)
class Turn:
    """`before` and `left` count the candidates before and after the guess. `likely` counts those
    left that are likely, and `valid` all the valid words that still fit.

    A guess's cost is its expected guesses to finish, plus the loss penalty times its risk.
    `guesses_lost` is this one's cost less the best one's: `extra_guesses`, plus the penalty times
    `risk_added`. Either part may be negative. `skill` is the best cost as a percentage of this one,
    and `proven` says that both are exact.

    `reason` is a sentence on why the guess has its grade. It speaks of `better`, which is a
    familiar guess if any beats this one. `note` is a sentence on the chance to win, if the guess
    gave up some of it.

    `luck` is the chance, in percent, that this guess would have left more doubt than it did, with
    equal outcomes counted half. It needs no search, and is always exact. `words_left` holds the
    `left` candidates, likeliest first.
    """

    guess: str
    feedback: str
    before: int
    left: int
    best: str
    skill: float
    luck: float
    cost: float
    best_cost: float
    proven: bool
    guesses_lost: float
    grade: Grade
    best_common: str | None
    note: str | None
    words_left: tuple[str, ...] = field(repr=False)
    likely: int
    valid: int
    extra_guesses: float
    risk_added: float
    better: str | None
    reason: str


@dataclass(frozen=True)
class Score:
    """What a game's guesses lost in all, against the best ones."""

    guesses_lost: float
    extra_guesses: float
    chance_given_up: float


@dataclass(frozen=True)
class Review(Tabular):
    """`date` is None if nothing names the day, and then the game counts as today's. `history`
    counts the days before it whose answers were weighted down. `likely` and `valid` count the
    words before the first guess.

    `skill` and `luck` are the means over the turns, and `guesses_lost` and `extra_guesses` are the
    sums. `chance_given_up` is the chance that any of the added risks strikes. With `common`,
    `against_all` has those three against the best of all guesses, which is the log's scale.

    `best_game` has the guesses with which advice would have found the answer, and `best_clues` has
    their colours too. `summary` is for a chat: the squares and the words left, and no letter.
    """

    list: str
    mode: Mode
    loss_penalty: int
    history: int
    date: datetime.date | None
    answer: str
    won: bool
    skill: float
    luck: float
    turns: tuple[Turn, ...]
    guesses_lost: float
    common: bool
    max_guesses: int
    likely: int
    valid: int
    extra_guesses: float
    chance_given_up: float
    best_game: tuple[str, ...]
    best_clues: tuple[str, ...] = field(repr=False)
    history_notice: str | None
    summary: str = field(repr=False)
    against_all: Score | None = field(repr=False, metadata=HIDDEN)


def review(
    guesses: Iterable[str | Clue],
    lists: ListsLike = "nyt",
    *,
    answer: str | None = None,
    share: Share | str | None = None,
    mode: Mode | None = None,
    history: History | None = None,
    date: datetime.date | None = None,
    common: bool = False,
    max_guesses: int = WINNING_GUESSES,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Review:
    """Score each guess of a game. The last word is the answer, unless `answer` names it.

    The guesses may be clues. Their colours, and any share text, are checked against the answer.
    Share text also supplies the default `mode` and `date`. Without it the game is today's, unless
    `history` has this answer within the last week. With `common`, each guess is measured against
    the best familiar one.
    """
    lists = resolve_lists(lists)
    played = replay(guesses, lists, answer, share, history, date)
    request = Request(common=common, top=1, max_guesses=max_guesses)
    engine = Engine(lists, mode or played.mode, threads=1)
    return review_with(engine, played, request, history, progress, cancel)


def review_with(
    engine: Engine,
    played: Played,
    request: Request,
    history: History | None,
    progress: Progress | None,
    cancel: Cancel | None,
) -> Review:
    check_max_guesses(request.max_guesses)
    weighted, days = lists_on(engine.lists, history, played.date)
    positions = [engine.position((), weighted)]
    for clue in played.clues:
        positions[-1].check_guess(clue.guess)
        positions.append(positions[-1].play(clue))
    turns: list[Turn] = []
    against_all: list[Comparison] = []
    advised: dict[tuple[Clue, ...], str] = {}

    def poll() -> bool:
        check_cancel(cancel, "review")
        return False

    def rank(position: Position, asked: Request) -> Ranking:
        poll()
        if progress:
            progress(len(turns), len(played.clues) + 1)
        return suggest(engine, position, asked)

    def advice(position: Position) -> str:
        return advised.get(position.clues) or rank(position, request).leaders[0].word

    with engine.working(poll):
        for position, after in pairwise(positions):
            guess = after.clues[-1].guess
            ranking = rank(position, asked := request._replace(include=[guess]))
            advised[position.clues] = ranking.leaders[0].word
            comparison = compare(guess, ranking)
            why = reason(position, comparison, history, played.date, request.max_guesses)
            turns.append(_turn(position, after, comparison, ranking, why))
            if request.common:
                against_all.append(compare(guess, rank(position, asked._replace(common=False))))
        best_clues = _game(positions[0], played.answer, advice)
    won = positions[-1].solved and len(turns) <= request.max_guesses
    return Review(
        list=engine.lists.name,
        mode=engine.mode,
        loss_penalty=LOSS_PENALTY,
        history=days,
        date=played.date,
        answer=played.answer,
        won=won,
        skill=fsum(turn.skill for turn in turns) / len(turns),
        luck=fsum(turn.luck for turn in turns) / len(turns),
        turns=tuple(turns),
        common=request.common,
        max_guesses=request.max_guesses,
        likely=len(positions[0].likely),
        valid=len(engine.lists.guesses),
        best_game=tuple(clue.guess for clue in best_clues),
        best_clues=tuple(map(str, best_clues)),
        history_notice=history_notice(history, played.date),
        summary=_summary(turns, won, request.max_guesses, engine.mode, played.date),
        against_all=_score(against_all) if request.common else None,
        **vars(_score(turns)),
    )


def _turn(
    position: Position, after: Position, comparison: Comparison, ranking: Ranking, why: str
) -> Turn:
    clue, chosen, best = after.clues[-1], comparison.chosen, comparison.best
    return Turn(
        guess=clue.guess,
        feedback=clue.feedback,
        before=len(position.candidates),
        left=len(after.candidates),
        best=best.word,
        skill=round(100 * min(1.0, best.cost / chosen.cost), 9),
        luck=_luck(position.split(clue.guess).values(), after),
        cost=chosen.cost,
        best_cost=best.cost,
        proven=best.proven and chosen.proven,
        guesses_lost=comparison.guesses_lost,
        grade=comparison.grade,
        best_common=ranking.best_common.word if ranking.best_common else None,
        note=comparison.note,
        words_left=tuple(candidate.word for candidate in by_probability(after)),
        likely=len(after.likely),
        valid=len(after.fitting_words),
        extra_guesses=comparison.extra_guesses,
        risk_added=comparison.risk_added,
        better=comparison.better.word if comparison.better else None,
        reason=why,
    )


def _game(position: Position, answer: str, advice: Callable[[Position], str]) -> tuple[Clue, ...]:
    while not position.solved:
        guess = advice(position)
        position = position.play(Clue(guess, feedback(guess, answer)))
    return position.clues


def _score(turns: Sequence[Turn] | Sequence[Comparison]) -> Score:
    return Score(
        guesses_lost=fsum(turn.guesses_lost for turn in turns),
        extra_guesses=fsum(turn.extra_guesses for turn in turns),
        chance_given_up=1.0 - prod(1 - max(0, turn.risk_added) for turn in turns),
    )


def _summary(
    turns: Sequence[Turn], won: bool, max_guesses: int, mode: Mode, date: datetime.date | None
) -> str:
    puzzle = f"#{(date - FIRST_DAY).days:,} " if date and date >= FIRST_DAY else ""
    head = f"{puzzle}{len(turns) if won else '❌'}/{max_guesses}{'*' * (mode != 'easy')}"
    rows = (squares(t.feedback) + f" → {t.left:,}" * bool(t.feedback.strip("g")) for t in turns)
    return "\n".join((head, "", *rows))


def _luck(outcomes: Collection[Position], actual: Position) -> float:
    met = _doubt(actual)
    doubts = [(_doubt(outcome), outcome.weight) for outcome in outcomes]
    halves = sum(weight * ((doubt > met) + (doubt >= met)) for doubt, weight in doubts)
    return 50 * halves / sum(weight for _, weight in doubts)


def _doubt(position: Position) -> float:
    """Entropy, rounded so that groups in the same proportions tie. A win leaves least of all."""
    if position.solved:
        return -1
    total = position.weight
    return round(fsum(weight / total * log2(total / weight) for weight in position.weights), 11)
