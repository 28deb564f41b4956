"""The kernel's search of one position at one list of prices, in words rather than numbers."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from typing import NamedTuple, TypeAlias

from lexact._kernel import exact as kernel
from lexact.wordle._engine.prices import NO_CAP, Prices
from lexact.wordle._game.numbers import Numbers
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import feedback_from_code
from lexact.wordle._trees.tree import Node

Rank: TypeAlias = tuple[int, int, str]
"""Cost, longest game and guess: the least is the best."""

ANY_WIN: Rank = kernel.INFINITE - 1, NO_CAP, ""
"""The bar that every finite cost reaches."""

Pair: TypeAlias = tuple[int, str, str]
"""A fixed opening of two words: its cost, and the words."""

Findings: TypeAlias = list[tuple[int, bool]]
"""For each guess, a lower bound on its cost, and whether that is the cost."""


class Field(NamedTuple):
    """The guesses that compete: the legal ones `among` these, or of all words, but `barred`."""

    among: Collection[str] | None = None
    barred: Collection[str] = frozenset()

    def admits(self, guess: str) -> bool:
        return (self.among is None or guess in self.among) and guess not in self.barred


class Search:
    """`Solver._search` makes one. It serves until that solver turns to another position.

    The kernel counts its work in units of about a nanosecond. A call ends early when
    `should_stop` says so or the work limit is passed, and `stopped` is then true.

    `then` are fixed words that follow any guess. Bounds that ignore them still hold.
    """

    def __init__(
        self,
        solver: kernel.Solver,
        ids: Numbers,
        position: Position,
        prices: Prices,
        should_stop: Callable[[], bool],
        then: Iterable[str] = (),
    ) -> None:
        self.position, self.prices, self.should_stop = position, prices, should_stop
        self._kernel, self._ids, self._words = solver, ids, position.lists.guesses
        self._then = self._numbers(then)
        played = self._numbers(clue.guess for clue in position.clues)
        solver.set_position(self._numbers(position.candidates), position.weights, played)

    @property
    def stopped(self) -> bool:
        return self._kernel.stopped

    @property
    def work(self) -> int:
        return self._kernel.work

    def limit_work(self, total: int) -> None:
        self._kernel.limit_work(total)

    def floor(self) -> int:
        return self._kernel.floor(self.prices)

    def survey(self, field: Field, bar: Rank, most: int) -> list[Rank]:
        """The best rank that each of the likeliest guesses may have, if that reaches the bar."""
        among, barred = (self._ids.among(words or ()) for words in field)
        if field.among is not None and not among:
            self.evaluate((), 0)  # so that `stopped` is not that of an earlier call
            return []
        numbered = bar[0], bar[1], self._ids.get(bar[2], 0)
        found = self._kernel.survey(among, barred, self.prices, numbered, most)
        return [(bound, shortest, self._words[guess]) for bound, shortest, guess in found]

    def screen(self, guesses: Iterable[str], cutoff: int) -> Findings:
        bounds = self._kernel.screen(self._numbers(guesses), self.prices, cutoff)
        return [(bound, False) for bound in bounds]

    def evaluate(self, guesses: Iterable[str], cutoff: int) -> Findings:
        if not self._then:
            return self._kernel.evaluate(self._numbers(guesses), self.prices, cutoff)
        costs = (self._kernel.evaluate_opening(self._opening(g), self.prices) for g in guesses)
        return [(cost or 0, cost is not None) for cost in costs]

    def open_groups(self, guess: str, known: Mapping[str, int]) -> list[str]:
        """Take note of these costs of a guess's groups, and list the others, the largest first.

        A group goes by its heaviest candidate. The smallest are not listed, and none are if fixed
        words follow.
        """
        if self._then:
            return []
        costs = dict(zip(self._numbers(known), known.values(), strict=True))
        groups = self._kernel.open_groups(self._ids[guess], costs, self.prices)
        return [self._words[group] for group in groups]

    def solve_groups(self, guess: str, groups: Iterable[str]) -> Findings:
        return self._kernel.solve_groups(self._ids[guess], self._numbers(groups), self.prices)

    def best_plan(self, guess: str) -> kernel.Plan | None:
        if self._then:
            return self._kernel.plan_opening(self._opening(guess), self.prices, 0)
        return self._kernel.best_plan(self._ids[guess], self.prices)

    def quick_plan(self, guess: str, width: int) -> kernel.Plan | None:
        if self._then:
            return self._kernel.plan_opening(self._opening(guess), self.prices, width)
        return self._kernel.quick_plan(self._ids[guess], self.prices, width)

    def best_pairs(self, words: Iterable[str], firsts: int, top: int, cutoff: int) -> list[Pair]:
        """The best `top` below the cutoff that join one of the `firsts` words to a later one."""
        found = self._kernel.best_pairs(self._numbers(words), self.prices, firsts, top, cutoff)
        return [(cost, self._words[first], self._words[second]) for cost, first, second in found]

    def tree(self, plan: kernel.Plan) -> Node:
        tiles = cache(lambda code: feedback_from_code(code, self.position.lists.length))
        built: list[tuple[str, Node]] = []
        for guess, code, count in reversed(self._kernel.tree(plan)):
            first = len(built) - count
            node = Node(self._words[guess], dict(sorted(built[first:])))
            built[first:] = [(tiles(code), node)]
        return built[0][1]

    def _opening(self, guess: str) -> list[int]:
        return [self._ids[guess], *self._then]

    def _numbers(self, words: Iterable[str]) -> list[int]:
        return list(map(self._ids.__getitem__, words))
