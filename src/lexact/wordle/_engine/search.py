"""The kernel's search of one position at one list of prices, in words rather than numbers.

Wherever it takes a guess, that may be a fixed opening: its words, with spaces between them.
"""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from lexact._kernel import exact as kernel
from lexact.wordle._engine.prices import NO_CAP, Prices
from lexact.wordle._game.numbers import Numbers
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import feedback_from_code
from lexact.wordle._trees.tree import Node

if TYPE_CHECKING:
    from lexact._kernel.proof import Lemma

Rank: TypeAlias = tuple[int, int, str]
"""Cost, longest game and guess: the least is the best."""

ANY_WIN: Rank = kernel.INFINITE - 1, NO_CAP, ""
"""The bar that every finite cost reaches."""

Findings: TypeAlias = dict[str, tuple[int, bool]]
"""For each guess, a lower bound on its cost, and whether that is the cost."""


class Plan(NamedTuple):
    """A strategy tree in the kernel, whole or in parts that start with the same guess."""

    parts: list[kernel.Plan]

    @property
    def cost(self) -> int:
        return min(sum(part.cost for part in self.parts), kernel.INFINITE)

    def tally(self) -> list[tuple[int, ...]]:
        """The weight, and the number, of the answers that each turn finds."""
        both = zip(*(part.tally() for part in self.parts), strict=True)
        return [tuple(map(sum, zip_longest(*by_part, fillvalue=0))) for by_part in both]


class Value(NamedTuple):
    """What a tree that starts with `guess` is worth. `found` is the weight won at each turn."""

    guess: str
    cost: int
    found: tuple[int, ...]

    def rank(self) -> Rank:
        """Fixed openings of equal cost go by the alphabet alone."""
        return self.cost, 1 if " " in self.guess else self.worst, self.guess

    @property
    def worst(self) -> int:
        return len(self.found)

    @property
    def guesses(self) -> int:
        """In all, with each game counted by its weight."""
        return sum(turn * weight for turn, weight in enumerate(self.found, 1))

    def lost(self, turns: int) -> int:
        """The weight of the answers that take more than that many turns."""
        return sum(self.found[turns:])


class Field(NamedTuple):
    """The guesses that compete: the legal ones `among` these, or of all words, but `barred`."""

    among: Collection[str] | None = None
    barred: Collection[str] = frozenset()

    def admits(self, guess: str) -> bool:
        return (self.among is None or guess in self.among) and guess not in self.barred


class Search:
    """`Engine.search` makes one. It serves until that engine turns to another position.

    The kernel counts its work in units of about a nanosecond. A call ends early when
    `should_stop` says so or the work limit is passed, and `stopped` is then true.
    """

    def __init__(
        self,
        solver: kernel.Solver,
        numbers: Numbers,
        position: Position,
        prices: Prices,
        should_stop: Callable[[], bool],
    ) -> None:
        self.position, self.prices, self.should_stop = position, prices, should_stop
        self._kernel, self._numbers, self._words = solver, numbers, numbers.words
        played = self._numbers.of(clue.guess for clue in position.clues)
        solver.set_position(self._numbers.of(position.candidates), position.weights, played)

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
        among, barred = (self._numbers.among(words or ()) for words in field)
        if field.among is not None and not among:
            self.evaluate([], 0)  # so that `stopped` is not that of an earlier call
            return []
        numbered = bar[0], bar[1], self._numbers.get(bar[2], 0)
        found = self._kernel.survey(among, barred, self.prices, numbered, most)
        return [(bound, shortest, self._words[guess]) for bound, shortest, guess in found]

    def screen(self, guesses: list[str], cutoff: int) -> Findings:
        """Cheap bounds. That of a first word holds whatever must follow it."""
        firsts = self._numbers.of(guess.partition(" ")[0] for guess in guesses)
        bounds = self._kernel.screen(firsts, self.prices, cutoff)
        return {guess: (bound, False) for guess, bound in zip(guesses, bounds, strict=True)}

    def evaluate(self, guesses: list[str], cutoff: int) -> Findings:
        """The cost of each guess if it is below the cutoff, and else a bound that reaches it."""
        if not any(" " in guess for guess in guesses):
            found = self._kernel.evaluate(self._numbers.of(guesses), self.prices, cutoff)
            return dict(zip(guesses, found, strict=True))
        costs = {g: self._kernel.evaluate_opening(self._opening(g), self.prices) for g in guesses}
        return {guess: (cost or 0, cost is not None) for guess, cost in costs.items()}

    def open_groups(self, guess: str, known: Mapping[str, int]) -> list[str]:
        """Take note of these costs of a guess's groups, and list the others, the largest first.

        A group goes by its heaviest candidate. The smallest are not listed, and none are of a
        fixed opening.
        """
        if " " in guess:
            return []
        costs = dict(zip(self._numbers.of(known), known.values(), strict=True))
        groups = self._kernel.open_groups(self._numbers[guess], costs, self.prices)
        return [self._words[group] for group in groups]

    def solve_groups(self, groups: list[str], cutoff: int, *, guess: str) -> Findings:
        """Each is solved exactly, whatever the cutoff."""
        found = self._kernel.solve_groups(
            self._numbers[guess], self._numbers.of(groups), self.prices
        )
        return dict(zip(groups, found, strict=True))

    def pair_up(
        self, firsts: list[str], cutoff: int, *, places: Mapping[str, int], top: int
    ) -> Findings:
        """The best `top` pairs below the cutoff that join one of `firsts` to a word of a later
        place. A first word that is done counts as infinite: its other pairs cannot rank."""
        words = self._numbers.of(places)
        findings: Findings = {}
        for _, run in groupby(enumerate(firsts), lambda item: places[item[1]] - item[0]):
            neighbours = [first for _, first in run]
            rest = words[places[neighbours[0]] :]
            found = self._kernel.best_pairs(rest, self.prices, len(neighbours), top, cutoff)
            if self.stopped:
                break
            findings |= dict.fromkeys(neighbours, (kernel.INFINITE, True))
            findings |= {f"{self._words[a]} {self._words[b]}": (cost, True) for cost, a, b in found}
        return findings

    def plan(self, guess: str, width: int) -> Plan | None:
        """A quick tree that tries so many guesses at each step, or for a width of 0 the best."""
        if " " in guess:
            plan = self._kernel.plan_opening(self._opening(guess), self.prices, width)
        elif width:
            plan = self._kernel.quick_plan(self._numbers[guess], self.prices, width)
        else:
            plan = self._kernel.best_plan(self._numbers[guess], self.prices)
        return Plan([plan]) if plan else None

    def prove(
        self, opener: str, any_opener: bool, goal: int, stop: Callable[[int], bool]
    ) -> "tuple[int, int, list[Lemma]] | None":
        """The lemmas of a certificate: see _kernel/proof.pyi."""
        from lexact._kernel import proof  # the static site has none

        self.limit_work(2**63)
        first, weights = self._numbers[opener], self.position.weights
        candidates = self._numbers.of(self.position.candidates)
        return proof.prove(self._kernel, candidates, weights, first, any_opener, goal, stop)

    def tree(self, plan: Plan) -> Node:
        tiles = cache(lambda code: feedback_from_code(code, self.position.lists.length))
        built: list[tuple[str, Node]] = []
        for part in plan.parts:
            for guess, code, count in reversed(self._kernel.tree(part)):
                first = len(built) - count
                node = Node(self._words[guess], dict(sorted(built[first:])))
                built[first:] = [(tiles(code), node)]
        branches = (branch for _, root in built for branch in root.children.items())
        return Node(built[0][1].guess, dict(sorted(branches)))

    def _opening(self, guess: str) -> list[int]:
        return self._numbers.of(guess.split())
