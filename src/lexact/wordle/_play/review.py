"""Looking back at a game: how good each guess was, and how kind its colours were."""

import datetime
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from math import fsum, log2

from lexact._calls.arguments import Cancel, Progress, check_cancel
from lexact._results.tabular import Tabular
from lexact.errors import ClueError, OptionError
from lexact.wordle._engine.engine import Engine
from lexact.wordle._game.clues import MAX_CLUES, Clue, check_answer, check_guess, split_words
from lexact.wordle._game.lists import Lists, ListsLike, resolve_lists
from lexact.wordle._game.position import Position, by_probability
from lexact.wordle._game.rules import LOSS_PENALTY, WINNING_GUESSES, Mode, feedback
from lexact.wordle._history.store import History, lists_on, puzzle_date
from lexact.wordle._play.grades import Grade, chance_given_up, grade
from lexact.wordle._play.ranking import Request
from lexact.wordle._play.share import Share, find_share
from lexact.wordle._play.suggest import suggest


@dataclass(frozen=True)
class Turn:
    """`before` and `left` count the candidates before and after the guess.

    A guess's cost is its expected guesses to finish, plus the loss penalty times its risk.
    `guesses_lost` is this one's cost less the best one's, and `skill` is the best cost as a
    percentage of this one. `proven` says that both costs are exact. `note` is a sentence on the
    chance to win, if the guess gave up some of it.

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
    guesses_lost: float = 0.0
    grade: Grade = "best"
    best_common: str | None = None
    note: str | None = None
    words_left: tuple[str, ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Review(Tabular):
    """`history` counts the days before `date` whose answers were weighted down.

    `skill` and `luck` are the means over the turns, and `guesses_lost` is the sum.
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
    guesses_lost: float = 0.0
    common: bool = False


def review(
    guesses: Iterable[str],
    lists: ListsLike = "nyt",
    *,
    answer: str | None = None,
    share: Share | str | None = None,
    mode: Mode | None = None,
    history: History | None = None,
    date: datetime.date | None = None,
    common: bool = False,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Review:
    """Score each guess of a game. The last word is the answer, unless `answer` names it.

    Share text is checked against the words, and supplies the default `mode` and `date`. Without
    it, the date is the latest on which `history` has this answer, or else today. With `common`,
    each guess is measured against the best familiar one.
    """
    lists = resolve_lists(lists)
    guesses, share = _played(guesses, answer, share, lists)
    mode = mode or played_mode(guesses, answer, share, lists)
    engine = Engine(lists, mode, threads=1)
    return review_with(engine, guesses, answer, share, history, date, common, progress, cancel)


def review_with(
    engine: Engine,
    guesses: Iterable[str],
    answer: str | None,
    share: Share | str | None,
    history: History | None,
    date: datetime.date | None,
    common: bool,
    progress: Progress | None,
    cancel: Cancel | None,
) -> Review:
    lists, mode = engine.lists, engine.mode
    guesses, share = _played(guesses, answer, share, lists)
    if date is None and share and share.puzzle is not None:
        date = puzzle_date(share.puzzle)
    past = history.answer_on(date) if history and date else None
    answer = check_answer(_answer(guesses, answer, share, past), lists)
    clues = _replay(guesses, answer, lists, mode, share)
    if date is None and history:
        date = max(
            (known.date for known in history.answers if known.answer == answer), default=None
        )
    weighted, days = lists_on(lists, history, date)
    position = engine.position((), weighted)
    turns: list[Turn] = []

    def poll() -> bool:
        check_cancel(cancel, "review")
        return False

    with engine.working(poll):
        for clue in clues:
            poll()
            if progress:
                progress(len(turns), len(clues))
            turn, position = _turn(engine, position, clue, common)
            turns.append(turn)
    return Review(
        list=lists.name,
        mode=mode,
        loss_penalty=LOSS_PENALTY,
        history=days,
        date=date,
        answer=answer,
        won=clues[-1].solved and len(clues) <= WINNING_GUESSES,
        skill=fsum(turn.skill for turn in turns) / len(turns),
        luck=fsum(turn.luck for turn in turns) / len(turns),
        turns=tuple(turns),
        guesses_lost=fsum(turn.guesses_lost for turn in turns),
        common=common,
    )


def played_mode(
    guesses: Iterable[str], answer: str | None, share: Share | str | None, lists: Lists
) -> Mode:
    """Hard if the share text says so."""
    _, share = _played(guesses, answer, share, lists)
    return "hard" if share and share.hard else "easy"


def _played(
    guesses: Iterable[str], answer: str | None, share: Share | str | None, lists: Lists
) -> tuple[list[str], Share | None]:
    typed = split_words(guesses)
    words = [check_guess(word, lists) for word in typed]
    if not 0 < len(words) <= MAX_CLUES:
        raise OptionError(f"Give the 1 to {MAX_CLUES} words that you guessed, in order.")
    if isinstance(share, str):
        share = find_share(share, words, answer and check_guess(answer, lists))
    return words, share


def _answer(
    guesses: Sequence[str], named: str | None, share: Share | None, past: str | None
) -> str:
    if share and len(share.rows) != len(guesses):
        raise ClueError(
            f"The share text has {len(share.rows)} rows, and the words number {len(guesses)}. "
            "Give one word for each row."
        )
    if named is not None:
        return named
    if not share or not share.rows[-1].strip("g"):
        return guesses[-1]
    if past is None:
        raise ClueError("The share text ends without the answer", "name it with `answer`")
    return past


def _replay(
    guesses: Sequence[str], answer: str, lists: Lists, mode: Mode, share: Share | None
) -> list[Clue]:
    if answer in guesses[:-1]:
        raise ClueError(f"{answer} ends the game", "remove the words after it", "check `answer`")
    clues: list[Clue] = []
    for index, guess in enumerate(guesses):
        tiles = feedback(guess, answer)
        if share and share.rows[index] != tiles:
            raise ClueError(
                f"Row {index + 1} of the share text is {share.rows[index]}, but {guess} against "
                f"{answer} gives {tiles}. Check that word, and the answer."
            )
        clues.append(Clue(check_guess(guess, lists, clues, mode), tiles))
    return clues


def _turn(engine: Engine, position: Position, clue: Clue, common: bool) -> tuple[Turn, Position]:
    """With the position after it."""
    ranking = suggest(engine, position, Request(common=common, top=1, include=[clue.guess]))
    best, chosen = ranking.leaders[0], ranking.included[clue.guess]
    if chosen.cost < best.cost and chosen.risk < 1:  # a word that is not suggested can be the best
        best = chosen
    outcomes = position.split(clue.guess)
    after = outcomes[clue.feedback]
    turn = Turn(
        guess=clue.guess,
        feedback=clue.feedback,
        before=len(position.candidates),
        left=len(after.candidates),
        best=best.word,
        skill=round(100 * min(1.0, best.cost / chosen.cost), 9),
        luck=_luck(outcomes.values(), after),
        cost=chosen.cost,
        best_cost=best.cost,
        proven=best.proven and chosen.proven,
        guesses_lost=max(0.0, chosen.cost - best.cost),
        grade=grade(chosen, best),
        best_common=ranking.best_common.word if ranking.best_common else None,
        note=chance_given_up(chosen, best),
        words_left=tuple(candidate.word for candidate in by_probability(after)),
    )
    return turn, after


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
