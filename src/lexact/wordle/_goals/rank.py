"""Where an opener stands among all of them, by its exact total."""

import os
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from lexact._calls.arguments import Cancel, Progress, check_top
from lexact._results.tabular import Tabular
from lexact.errors import OptionError
from lexact.wordle._engine.engine import DEFAULT_MEMORY, Engine
from lexact.wordle._game.clues import check_guess, split_words
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.lists import ListsLike, resolve_lists
from lexact.wordle._game.rules import Mode
from lexact.wordle._goals.totals import read_table

USUAL_TOP = 10


@dataclass(frozen=True)
class RankedOpener:
    """`rank` is 1 plus the number of better openers, or None if they were not searched.

    `total` is None on a weighted list. An opener that cannot always win has no figures at all.
    """

    guess: str
    rank: int | None
    total: int | None
    average: float | None
    proven: bool


@dataclass(frozen=True)
class Ranking(Tabular):
    """Best first. `openers` counts those that competed, and `winners` those of them that always
    win. `searched` is false if the totals come from a table that ships with Lexact."""

    ranking: tuple[RankedOpener, ...]
    openers: int
    winners: int
    answers: int
    common: bool
    searched: bool
    list: str
    mode: Mode


def rank(
    lists: ListsLike = "nyt-2022",
    words: str | Iterable[str] = (),
    *,
    mode: Mode = "easy",
    top: int | None = None,
    common: bool = False,
    recompute: bool = False,
    threads: int | None = None,
    memory: int = DEFAULT_MEMORY,
    checkpoint: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Ranking:
    """Rank the `words` and the best `top` openers, by the best play that always wins in six.

    Without words `top` defaults to 10. With `common`, only the words that most players know count
    as better. Where no table ships, words alone get their totals and no rank.

    `recompute` searches instead of reading the table. Named words are then still ranked against
    it, or where there is none, against a search of every opener.
    """
    check_top(top)
    engine = Engine(lists := resolve_lists(lists), mode, threads, memory)
    named = {check_guess(word, lists) for word in split_words(words)}
    top = top or (0 if named else USUAL_TOP)
    field = sorted(common_guesses(lists)) if common else lists.guesses
    table = read_table(lists, mode)
    if table is None and top and lists.built_in and not recompute:
        raise OptionError(
            f"No table ships for {lists.name} in {mode} mode, and ranking every opener takes long",
            "name some `words`",
            "add `recompute`",
        )
    everyone = (recompute and bool(top)) if table else (recompute or bool(top))
    costs, searched = table or {}, recompute or not table
    if searched:
        from lexact.wordle._contest.long_search import LongSearch
        from lexact.wordle._goals.census import exact_costs

        long = LongSearch(engine, engine.position(), cancel, None, checkpoint, scheduler)
        costs |= exact_costs(long, sorted(named.union(field if everyone else ())), progress)
    elif checkpoint is not None or scheduler is not None:
        raise OptionError(
            "The totals come from a table, which needs no `checkpoint` or `scheduler`",
            "add `recompute`",
        )
    ranked = bool(table) or everyone
    field = field if ranked else sorted(named)
    finite = sorted(filter(None, map(costs.__getitem__, field)))
    shown = named.union(_best_first(field, costs)[:top] if top else ())
    weight = sum(lists.weights or [len(lists.answers)])

    def row(word: str) -> RankedOpener:
        if (cost := costs[word]) is None:
            return RankedOpener(word, None, None, None, True)
        place = 1 + bisect_left(finite, cost) if ranked else None
        return RankedOpener(word, place, None if lists.weights else cost, cost / weight, True)

    return Ranking(
        ranking=tuple(map(row, _best_first(sorted(shown), costs))),
        openers=len(field),
        winners=len(finite),
        answers=len(lists.answers),
        common=common,
        searched=searched,
        list=lists.name,
        mode=mode,
    )


def _best_first(words: Sequence[str], costs: Mapping[str, int | None]) -> list[str]:
    return sorted(words, key=lambda word: costs[word] or float("inf"))
