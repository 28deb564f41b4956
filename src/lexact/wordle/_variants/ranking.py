"""The best guesses for several boards: what the kernel is asked, and what the book knows."""

import json
from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

from lexact._kernel import variants
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.game import Game
from lexact.wordle._game.numbers import numbers_for
from lexact.wordle._game.rules import LOSS_PENALTY
from lexact.wordle._variants.native import native_game
from lexact.words._builtin import data_text, slurs

BOOK_LIST = "original"
_SHOWN = 5


class Value(NamedTuple):
    """`cost` is the expected guesses, plus the loss penalty times `risk`."""

    word: str
    cost: float
    risk: float
    exact: bool = False


@cache
def read_book(*, repeats: bool) -> dict[int, list[Value]]:
    """The best openers for some numbers of boards. scripts/build_boards_book.py writes them."""
    pages = json.loads(data_text("wordle/boards-book.json"))["repeats" if repeats else "different"]
    return {int(count): [Value(*entry) for entry in page] for count, page in pages.items()}


class Ranker:
    """For a position with an unsolved board. More `effort` plays more sample games, better."""

    def __init__(self, game: Game, *, effort: int = 1) -> None:
        self._game, self._effort = game, effort
        lists = game.lists
        self._numbers, self.familiar = numbers_for(lists), common_guesses(lists) - slurs()
        self._page: list[Value] = []
        self._hopefuls: list[str] = []
        if not game.turns and lists.name == BOOK_LIST and lists.built_in and effort == 1:
            # At the start a race has too few games, so the book's nearest page picks its field.
            book, count = read_book(repeats=game.repeats), len(game.boards)
            self._page = book.get(count, [])
            self._hopefuls = [v.word for v in book[min(book, key=lambda n: abs(n - count))]]

    def rank(self, *, common: bool, top: int = _SHOWN) -> list[Value]:
        """Best first. The first is the same for any `top`, and is exact only if it is the best."""
        found = self._rank(self.familiar if common else frozenset(self._numbers) - slurs(), top)
        if not found[0].exact and not self._common(found):
            # Estimates are noisy, so a race among the common words may turn up a better one.
            found = sorted([*found, self.best_common(found)], key=lambda value: value.cost)
        return list(dict.fromkeys(found))[:top]

    def best_common(self, ranking: Sequence[Value]) -> Value:
        return (self._common(ranking) or self._rank(self.familiar, 1))[0]

    def value(self, word: str) -> Value:
        if not self._page:
            return self._value(word)
        if booked := [value for value in self._page if value.word == word]:
            return booked[0]
        # The book's games were played with more care, so only a difference carries over.
        best, found = self._page[0], self._value(word)
        quick = self._value(best.word)
        risk = max(0.0, best.risk + found.risk - quick.risk)
        return Value(word, best.cost + found.cost - quick.cost, risk)

    def no_slur_beats(self, best: Value) -> bool:
        """Whether leaving out the words that are never suggested is proven to cost nothing."""
        barred = self._numbers.among(slurs())
        return bool(self._game.known) or self._adviser.none_below(barred, best.cost)

    def _common(self, values: Sequence[Value]) -> list[Value]:
        return [value for value in values if value.word in self.familiar]

    def _rank(self, allowed: frozenset[str], top: int) -> list[Value]:
        """A board that has no allowed word left adds its own."""
        if booked := [value for value in self._page if value.word in allowed]:
            return booked
        among = [word for word in self._hopefuls if word in allowed] or list(allowed)
        for board in self._game.unsolved:
            if allowed.isdisjoint(board.candidates):
                among += board.candidates
        return list(map(self._read, self._adviser.rank(self._numbers.of(among), top)))

    def _value(self, word: str) -> Value:
        return self._read(self._adviser.value(self._numbers[word]))

    def _read(self, found: variants.Valued) -> Value:
        return Value(self._game.lists.guesses[found.guess], found.cost, found.risk, found.exact)

    @cached_property
    def _adviser(self) -> variants.Adviser:
        game, weights = self._game, dict[str, int]()
        for board in game.unsolved:
            weights.update(zip(board.candidates, board.weights, strict=True))
        return variants.Adviser(
            native_game(game.lists, weights, repeats=game.repeats),
            [self._numbers.of(board.candidates) for board in game.unsolved],
            game.max_guesses - game.turns,
            LOSS_PENALTY,
            self._effort,
        )
