"""Ranking the guesses of a position by search: the prices, the field and the budget."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from lexact.errors import OptionError
from lexact.wordle._contest.contest import Contest, OutOfTimeError
from lexact.wordle._engine.engine import Engine
from lexact.wordle._engine.prices import NO_CAP, Prices, wins_first, with_cap, with_penalty
from lexact.wordle._engine.search import Field, Value
from lexact.wordle._game.clues import MAX_CLUES, why_illegal
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import LOSS_PENALTY, USUAL_TOP, WINNING_GUESSES, feedback
from lexact.wordle._play.suggestion import Suggestion, by_cost
from lexact.words._builtin import slurs

SAFE_PENALTY = 100
"""The loss penalty for a player who wants a sure win where none is found."""

BUDGET = 200_000_000
"""The kernel's work for one position: more proves more advice, and keeps a player waiting. Work is
counted, not timed, so on one thread the same calls give the same results on every machine."""

_SURE_WIN_BUDGET = 5 * BUDGET

_SMALL_GAME, _SMALL_GAME_BUDGETS = 1000, 5
"""A list of so few guesses has no long tables to build, so its search gets that many budgets."""

_COMMON_SHARE = 8
"""The best common guess is always shown, so its search gets only this part of a budget."""

MISTAKE = 0.3
"""The guesses lost that make a guess a mistake. Common words are not ranked alone at this price."""


class Request(NamedTuple):
    """The arguments of `advise`. `include` holds the guesses to value wherever they rank."""

    safe: bool = False
    common: bool = False
    within: int | None = None
    explain: bool = False
    top: int = USUAL_TOP
    include: Sequence[str] = ()
    max_guesses: int = WINNING_GUESSES

    @property
    def loss_penalty(self) -> int:
        return SAFE_PENALTY if self.safe else LOSS_PENALTY


def check_max_guesses(max_guesses: int) -> None:
    if not 1 <= max_guesses <= MAX_CLUES:
        raise OptionError(f"`max_guesses` must be 1 to {MAX_CLUES}, not {max_guesses}.")


@dataclass
class Ranking:
    """`better_left_out` says that a slur, which is never suggested, would beat the first leader.

    With `explain`, `replies` holds for each of these guesses the next one after each feedback.
    """

    leaders: list[Suggestion] = field(default_factory=list)
    best_common: Suggestion | None = None
    included: dict[str, Suggestion] = field(default_factory=dict)
    better_left_out: bool = False
    replies: dict[str, dict[str, str]] = field(default_factory=dict)


def rank_by_search(
    engine: Engine,
    position: Position,
    request: Request,
    *,
    hopeless: bool = False,
    shortlist: Sequence[str] | None = None,
    budget: int = BUDGET,
    first_budget: int = 0,
) -> Ranking:
    """Without the book. With a `shortlist`, only those guesses compete, so none is proven best.

    `hopeless` says that a longer search has already failed to find a sure win. `first_budget` is
    further work for the first place alone.
    """
    if len(position.lists.guesses) < _SMALL_GAME:
        budget *= _SMALL_GAME_BUDGETS
    ranker = _Ranker(engine, position, request, shortlist, first_budget)
    if request.safe:
        return ranker.rank_safely(budget, hopeless)
    if request.within is None:
        return ranker.rank(ranker.contest(with_penalty(ranker.turns, LOSS_PENALTY)), budget)
    prices = wins_first(request.within - len(position.clues), position.weight)
    ranking = ranker.rank(ranker.contest(prices), budget)
    # With great weights, the lightest loss may cost less than the guesses of the other words.
    most_guesses = position.weight * min(len(position.candidates), NO_CAP)
    return ranking if max(prices) > most_guesses else _unproven(ranking)


def rank_with_sure_win(
    engine: Engine, position: Position, request: Request, value: Value, replies: dict[str, str]
) -> Ranking:
    """The search may find better sure wins, but has no time to for the opener."""
    ranker = _Ranker(engine, position, request, None)
    ranking = Ranking()
    if position.clues:
        ranking = ranker.rank(ranker.contest(with_cap(ranker.turns)), BUDGET)
    return ranker.with_risky_guesses(ranker.with_sure_win(ranking, value, replies), BUDGET)


class _Ranker:
    def __init__(
        self,
        engine: Engine,
        position: Position,
        request: Request,
        shortlist: Sequence[str] | None,
        first_budget: int = 0,
    ) -> None:
        self._engine, self._position, self._request = engine, position, request
        self._shortlisted, self._first_budget = shortlist is not None, first_budget
        self.turns = max(request.max_guesses - len(position.clues), 0)
        last_chance = (request.within or request.max_guesses) - len(position.clues) == 1
        words = position.candidates
        barred = set(slurs()).difference(words) if slurs().issuperset(words) else slurs()
        only_winners = len(words) == 1 or (last_chance and shortlist is None)
        self._any = Field(set(words) if only_winners else shortlist, barred)
        self._common = Field(_among(self._any, engine.common), barred)

    def contest(self, prices: Prices) -> Contest:
        contest = Contest(self._engine.search(self._position, prices))
        if self._request.explain:
            contest.standings.plans = {}
        return contest

    def rank_safely(self, budget: int, hopeless: bool) -> Ranking:
        no_sure_win = False
        if not hopeless:
            sure = self.contest(with_cap(self.turns))
            for work in (budget, max(budget, _SURE_WIN_BUDGET)):
                if (ranking := self.rank(sure, work)).leaders:
                    return self.with_risky_guesses(ranking, budget)
                if no_sure_win := sure.standings.settled():
                    break
        ranking = self.rank(self.contest(with_penalty(self.turns, SAFE_PENALTY)), budget)
        # A sure win that was neither found nor ruled out would come before all of these.
        ranking = ranking if no_sure_win else _unproven(ranking)
        ranking.leaders.sort(key=lambda entry: entry.risk > 0)
        return ranking

    def with_sure_win(self, ranking: Ranking, value: Value, replies: dict[str, str]) -> Ranking:
        request, sure = self._request, self._figures(value, False)
        familiar = sure.word in self._engine.common
        found = [*ranking.leaders, *ranking.included.values(), ranking.best_common]
        if same := [e for e in found if e and e.word == sure.word and e.cost <= sure.cost]:
            sure = same[0]
        elif request.explain:
            ranking.replies[sure.word] = replies
        if familiar or not request.common or not ranking.leaders:
            others = [entry for entry in ranking.leaders if entry.word != sure.word]
            ranking.leaders = sorted([*others, sure], key=by_cost)[: len(ranking.leaders) or 1]
        if familiar:
            ranking.best_common = min(sure, ranking.best_common or sure, key=by_cost)
        if sure.word in request.include:
            ranking.included[sure.word] = sure
        return ranking

    def with_risky_guesses(self, ranking: Ranking, budget: int) -> Ranking:
        """An included guess that is not sure to win has no figures under a cap."""
        if risky := [word for word in self._request.include if word not in ranking.included]:
            request = self._request._replace(include=risky, common=False, top=1)
            more = rank_by_search(
                self._engine, self._position, request, hopeless=True, shortlist=risky, budget=budget
            )
            ranking.included |= more.included
            ranking.replies |= more.replies
        return ranking

    def rank(self, contest: Contest, budget: int) -> Ranking:
        """The common words are ranked if they are asked for, unless they fail the player."""
        standings, request, common = contest.standings, self._request, self._engine.common
        ranked = self._common if request.common else self._any
        leaders = self._leaders(contest, ranked, request.top, request.include, budget)
        if request.common and self._needs_rare_words(contest, leaders, budget // _COMMON_SHARE):
            ranked = self._any
            leaders = self._leaders(contest, ranked, request.top, request.include, budget)
        placed = leaders[: standings.places_settled(len(leaders))]
        unbeaten = better_left_out = False
        if leaders and not self._shortlisted and standings.settled():
            with suppress(OutOfTimeError):
                left_out = Field(_among(ranked, ranked.barred))
                better_left_out = contest.any_cheaper(left_out, leaders[0].cost, budget)
                unbeaten = not better_left_out
        familiar = [value for value in leaders if value.guess in common][:1]
        if leaders and not familiar:
            familiar = self._leaders(contest, self._common, 1, (), budget // _COMMON_SHARE)
            # It can only join leaders that are unproven.
            leaders = sorted(leaders + familiar, key=Value.rank)[: len(leaders)]

        def figures(value: Value) -> Suggestion:
            exact = value.guess in standings.optimal and (value in placed or value not in leaders)
            return self._figures(value, unbeaten and exact)

        included = [standings.values[word] for word in request.include if word in standings.values]
        return Ranking(
            leaders=list(map(figures, leaders)),
            best_common=figures(familiar[0]) if familiar else None,
            included={value.guess: figures(value) for value in included},
            better_left_out=better_left_out,
            replies=_replies(contest, leaders + familiar + included),
        )

    def _leaders(
        self, contest: Contest, ranked: Field, top: int, include: Sequence[str], budget: int
    ) -> list[Value]:
        words = self._position.candidates
        if len(words) <= 2:  # then any other guess is padding
            top = min(top, sum(map(ranked.admits, words)) or 1)
        with suppress(OutOfTimeError):
            contest.run(top, ranked, include, budget)
        if self._first_budget and ranked is (self._common if self._request.common else self._any):
            with suppress(OutOfTimeError):
                contest.run(1, ranked, (), self._first_budget)
        leaders = contest.standings.leaders(top)
        if all(self._helps(value.guess) for value in leaders):
            return leaders
        idle = {word for word in self._position.legal if not self._helps(word)}
        return self._leaders(
            contest, ranked._replace(barred=idle.union(ranked.barred)), top, include, budget
        )

    def _needs_rare_words(self, contest: Contest, leaders: list[Value], budget: int) -> bool:
        """No common word helps or keeps the cap, or the best is a mistake beside a rare answer.

        Otherwise a player would be told to go round a word that is 99% sure.
        """
        if not leaders:
            return contest.can_fail or not self._any_helps(self._common)
        if self._shortlisted or self._engine.common.issuperset(self._position.candidates):
            return False
        unit = max(contest.search.prices) if self._request.within else 1  # a win, or a guess
        bar = leaders[0].cost - round(MISTAKE * unit * self._position.weight)
        with suppress(OutOfTimeError):
            return bar > 0 and contest.any_cheaper(self._any, bar, budget)
        return False

    def _any_helps(self, ranked: Field) -> bool:
        clues, mode = self._position.clues, self._position.mode
        words = filter(ranked.admits, ranked.among or ())
        return any(self._helps(word) and not why_illegal(word, clues, mode) for word in words)

    def _helps(self, guess: str) -> bool:
        words = self._position.candidates
        tiles = feedback(guess, words[0])
        return guess == words[0] or any(feedback(guess, word) != tiles for word in words[1:])

    def _figures(self, value: Value, proven: bool) -> Suggestion:
        weight, lost, within = self._position.weight, value.lost(self.turns), self._request.within
        won = within and weight - value.lost(within - len(self._position.clues))
        return Suggestion(
            word=value.guess,
            expected=value.guesses / weight,
            proven=proven,
            risk=lost / weight,
            worst=value.worst,
            cost=(value.guesses + self._request.loss_penalty * lost) / weight,
            win_rate=None if won is None else won / weight,
        )


def _among(ranked: Field, words: Collection[str]) -> Collection[str]:
    return words if ranked.among is None else {word for word in ranked.among if word in words}


def _replies(contest: Contest, values: Sequence[Value]) -> dict[str, dict[str, str]]:
    if (plans := contest.standings.plans) is None:
        return {}
    trees = (contest.search.tree(plans[guess]) for guess in {value.guess for value in values})
    return {
        tree.guess: {tiles: node.guess for tiles, node in tree.children.items()} for tree in trees
    }


def _unproven(ranking: Ranking) -> Ranking:
    def doubted(entry: Suggestion) -> Suggestion:
        return replace(entry, proven=False)

    return replace(
        ranking,
        leaders=list(map(doubted, ranking.leaders)),
        best_common=ranking.best_common and doubted(ranking.best_common),
        included={word: doubted(entry) for word, entry in ranking.included.items()},
    )
