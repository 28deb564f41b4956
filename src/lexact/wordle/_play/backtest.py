"""Playing past days with the first suggestion, knowing only what a player knew then."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from lexact._calls.arguments import Cancel, Progress, check_cancel
from lexact.errors import OptionError, WordListError
from lexact.wordle._engine.engine import Engine
from lexact.wordle._game.clues import Clue
from lexact.wordle._game.lists import Lists, ListsLike, resolve_lists
from lexact.wordle._game.opening import check_opening
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import WINNING_GUESSES, Mode, feedback
from lexact.wordle._history.store import History, lists_on
from lexact.wordle._play.book import openers
from lexact.wordle._play.ranking import Request
from lexact.wordle._play.suggest import suggest
from lexact.wordle._play.suggestion import Suggestion

_OPENER_GAMES = 50
"""Under a history, the book's openers take over a second to rank, and their order changes slowly.
So the first of them is played for this many games."""


@dataclass(frozen=True)
class DayPlayed:
    date: date
    answer: str
    guesses: tuple[str, ...]


@dataclass(frozen=True)
class Backtest:
    """A game goes on until it is solved, and is a loss if that takes more than six guesses.

    `off_list` counts the answers that the list allows only as guesses: once the list's own
    answers run out, play goes on with all its guesses. `choices` counts the turns with more
    than one word left, and `proven_choices` those whose guess was proven best. `bits` is the
    mean of -log2 of the chance that each answer was given, or None if some were off the list.
    """

    list: str
    mode: Mode
    safe: bool
    use_history: bool
    games: int
    total: int
    average: float
    losses: int
    distribution: dict[int, int]
    off_list: int
    choices: int
    proven_choices: int
    results: tuple[DayPlayed, ...] = field(repr=False)
    common: bool = False
    fixed: tuple[str, ...] = ()
    bits: float | None = None


def backtest(
    history: History,
    lists: ListsLike = "nyt",
    *,
    start: date | None = None,
    end: date | None = None,
    mode: Mode = "easy",
    safe: bool = False,
    use_history: bool = True,
    common: bool = False,
    fixed: str | Iterable[str] = (),
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Backtest:
    """Play each day from `start` to `end`, weighting down the days before it in `history`.

    The `fixed` words open every game, whatever they show.
    """
    lists, days = resolve_lists(lists), history.between(start, end).answers
    if not days:
        known = history.answers
        span = f", which runs from {known[0].date} to {known[-1].date}" if known else ""
        raise OptionError(f"No day to play in the history{span}", "check `start` and `end`")
    for day in days:
        if not lists.allows(day.answer):
            raise WordListError(
                f"{day.answer}, the answer on {day.date}, is not a word of {lists.name}. Choose "
                "another list, or other days."
            )
    engine = Engine(lists, mode, threads=1)
    opening = check_opening(fixed, Position.start(lists, mode))
    player, results = _Player(engine, Request(safe=safe, common=common), opening), []
    bits = []

    def poll() -> bool:
        check_cancel(cancel, "backtest")
        return False

    with engine.working(poll):
        for done, day in enumerate(days):
            poll()
            if progress:
                progress(done, len(days))
            weighted, _ = lists_on(lists, history if use_history else None, day.date)
            guesses = player.play(engine.position((), weighted), day.answer)
            results.append(DayPlayed(day.date, day.answer, guesses))
            if day.answer in lists.answers:
                bits.append(_bits(weighted, day.answer))
    lengths = [len(result.guesses) for result in results]
    return Backtest(
        list=lists.name,
        mode=mode,
        safe=safe,
        use_history=use_history,
        games=len(days),
        total=sum(lengths),
        average=sum(lengths) / len(days),
        losses=sum(length > WINNING_GUESSES for length in lengths),
        distribution=dict(sorted(Counter(lengths).items())),
        off_list=len(days) - len(bits),
        choices=len(player.proofs),
        proven_choices=sum(player.proofs),
        results=tuple(results),
        common=common,
        fixed=opening,
        bits=sum(bits) / len(days) if len(bits) == len(days) else None,
    )


def _bits(lists: Lists, answer: str) -> float:
    total = sum(lists.weights) if lists.weights else len(lists.answers)
    return math.log2(total / lists.weights_of([answer])[0])


@dataclass
class _Player:
    """Remembers its choices. One stands for as long as its candidates keep their weights."""

    engine: Engine
    request: Request
    opening: tuple[str, ...]
    proofs: list[bool] = field(default_factory=list)
    known: dict[object, Suggestion] = field(default_factory=dict)
    games: int = 0

    def play(self, position: Position, answer: str) -> tuple[str, ...]:
        while not position.solved:
            if not position.candidates:
                position = position.among_all_words()
            guess = self._choose(position)
            position = position.play(Clue(guess, feedback(guess, answer)))
        self.games += 1
        return tuple(clue.guess for clue in position.clues)

    def _choose(self, position: Position) -> str:
        if len(position.clues) < len(self.opening):
            return self.opening[len(position.clues)]
        if len(position.candidates) == 1:
            return position.candidates[0]
        booked, _ = openers(position, self.request.safe)
        key = self.games // _OPENER_GAMES if booked else (position.clues, position.weights)
        if key not in self.known:
            self.known[key] = suggest(self.engine, position, self.request).leaders[0]
        self.proofs.append(self.known[key].proven)
        return self.known[key].word
