"""Where an opener stands among all of them, by its exact cost."""

import datetime
import os
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from lexact._calls.arguments import Cancel, Progress, check_choice, check_top
from lexact._results.tabular import Tabular
from lexact.errors import OptionError
from lexact.wordle._engine.engine import DEFAULT_MEMORY, Engine
from lexact.wordle._engine.prices import INFINITE
from lexact.wordle._game.clues import check_guess, split_words
from lexact.wordle._game.lists import ListsLike
from lexact.wordle._game.rules import LOSS_PENALTY, Mode
from lexact.wordle._goals.question import Question, ask
from lexact.wordle._goals.totals import Bounds, read_table
from lexact.wordle._history.store import History, lists_on

USUAL_TOP = 10


@dataclass(frozen=True)
class RankedOpener:
    """`rank` is 1 plus the number of better openers. It is None if they were not searched, or if
    the table only proves it to lie in `rank_between`, both ends included.

    `total` is None on a weighted list, and `cost` unless that is the objective. `guesses_lost` is
    how much worse the opener is than the best, in guesses a game. An opener that cannot keep the
    cap has no figures at all.
    """

    guess: str
    rank: int | None
    total: int | None
    average: float | None
    proven: bool
    cost: float | None = None
    guesses_lost: float | None = None
    rank_between: tuple[int, int] | None = None


@dataclass(frozen=True)
class Ranking(Tabular):
    """Best first. `openers` counts those that competed, and `winners` those of them that keep the
    cap. `searched` is false if every figure comes from a table that ships with Lexact. `history`
    is the number of earlier days that the weights allow for."""

    ranking: tuple[RankedOpener, ...]
    openers: int
    winners: int
    answers: int
    common: bool
    searched: bool
    list: str
    mode: Mode
    objective: str = "average"
    max_guesses: int | None = None
    history: int = 0


def rank(
    lists: ListsLike = "nyt",
    words: str | Iterable[str] = (),
    *,
    mode: Mode = "easy",
    top: int | None = None,
    common: bool = False,
    objective: Literal["cost", "average"] | None = None,
    max_guesses: int | Literal["default"] | None = "default",
    history: History | None = None,
    date: datetime.date | None = None,
    recompute: bool = False,
    threads: int | None = None,
    memory: int = DEFAULT_MEMORY,
    checkpoint: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Ranking:
    """Rank the `words` and the best `top` openers, each followed by the best play.

    `objective`, `max_guesses`, `history` and `date` are as for `optimize`. Without words `top`
    defaults to 10. With `common`, only the words that most players know count as better. Where no
    table ships, words alone get their figures and no rank. A table gives no more of the best than
    it has exact costs for.

    `recompute` searches instead of reading the table. Named words are then still ranked against
    it, or where there is none, against a search of every opener.
    """
    check_top(top)
    check_choice("objective", objective or "cost", ("cost", "average"))
    engine = Engine(lists, mode, threads, memory)
    weighted, days = lists_on(engine.lists, history, date)
    start = engine.position((), weighted)
    question = ask(start, max_guesses=max_guesses, objective=objective)
    named = {check_guess(word, weighted) for word in split_words(words)}
    top = top or (0 if named else USUAL_TOP)
    field = sorted(engine.common) if common else weighted.guesses
    table = read_table(start) if question == ask(start) else {}
    if not table and top and weighted.built_in and not recompute:
        raise OptionError(
            f"No table ships for this question on {weighted.name} in {mode} mode, and ranking "
            "every opener takes long",
            "name some `words`",
            "add `recompute`",
            *['use `lists="nyt-2022"`'] * (weighted.name == "nyt" and mode == "hard"),
        )
    everyone = (recompute and bool(top)) if table else (recompute or bool(top))
    ranked = bool(table) or everyone
    wanted = [word for word in named if recompute or word not in table or not table[word].exact]
    if searched := everyone or bool(wanted):
        from lexact.wordle._contest.long_search import LongSearch
        from lexact.wordle._goals.census import census

        long = LongSearch(engine, start, cancel, None, checkpoint, scheduler)
        # With no cap every opener wins, so only the best need their costs.
        only = top if top and not named and question.max_guesses is None else None
        table |= census(long, question, wanted, field if everyone else (), only, progress)
    elif checkpoint is not None or scheduler is not None:
        raise OptionError(
            "The figures come from a table, which needs no `checkpoint` or `scheduler`",
            "add `recompute`",
        )
    field = field if ranked else sorted(named)
    ladder = _Ladder(question, [table[word] for word in field] if ranked else [])
    best = sorted(field, key=lambda word: table[word].upper)[:top]
    shown = named.union(word for word in best if ladder.settles(table[word]))
    return Ranking(
        ranking=tuple(
            ladder.row(w, table[w]) for w in sorted(shown, key=lambda w: (table[w][0], w))
        ),
        openers=len(field),
        winners=sum(table[word].lower < INFINITE for word in field),
        answers=len(weighted.answers),
        common=common,
        searched=searched,
        list=weighted.name,
        mode=mode,
        objective=question.objective,
        max_guesses=question.max_guesses,
        history=days,
    )


class _Ladder:
    """The bounds on all the openers that compete, in order. It is empty if they are unknown."""

    def __init__(self, question: Question, field: Sequence[Bounds]) -> None:
        self._question = question
        self._lower = sorted(bounds.lower for bounds in field)
        self._upper = sorted(bounds.upper for bounds in field)

    def settles(self, bounds: Bounds) -> bool:
        return bounds.exact and len(set(self._places(bounds.lower))) == 1

    def row(self, word: str, bounds: Bounds) -> RankedOpener:
        cost, position = bounds.lower, self._question.position
        if cost >= INFINITE:
            return RankedOpener(word, None, None, None, True)
        guesses, known = cost - LOSS_PENALTY * bounds.lost, bool(self._lower)
        first, last = self._places(cost)
        return RankedOpener(
            guess=word,
            rank=first if known and first == last else None,
            total=None if position.lists.weights else guesses,
            average=guesses / position.weight,
            proven=True,
            cost=cost / position.weight if self._question.objective == "cost" else None,
            guesses_lost=max(cost - self._lower[0], 0) / position.weight if known else None,
            rank_between=(first, last) if first < last else None,
        )

    def _places(self, cost: int) -> tuple[int, int]:
        """1 plus the number of openers that are sure to be better, and that may be."""
        return 1 + bisect_left(self._upper, cost), 1 + bisect_left(self._lower, cost)
