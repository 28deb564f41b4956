"""The usual strategy for several boards, which Lexact's advice is measured against."""

from array import array
from collections.abc import Sequence
from functools import lru_cache

from lexact._kernel import heuristics
from lexact.wordle._game.game import Game
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.numbers import numbers_for

_OPENER = "salet"
_BITS_FOR_A_HIT = 2
_BOARDS_KEPT = 500


class OneStep:
    """Opens with salet, if it may. Then plays the guess with the most entropy over all boards,
    plus two bits times its chance of being each one's answer. Ties go by the alphabet."""

    def __init__(self, lists: Lists) -> None:
        self._lists = lists
        self._scores = lru_cache(_BOARDS_KEPT)(self._score)

    def __call__(self, game: Game) -> str:
        if not game.turns and self._lists.allows(_OPENER):
            return _OPENER
        scores = [self._scores(board.candidates, board.weights) for board in game.unsolved]
        sums = list(map(sum, zip(*scores, strict=True)))
        least = max(sums) - 1e-9
        return next(self._lists.guesses[id_] for id_, total in enumerate(sums) if total > least)

    def _score(self, words: tuple[str, ...], weights: tuple[int, ...]) -> Sequence[float]:
        unequal = weights if len(set(weights)) > 1 else ()
        ids = numbers_for(self._lists)
        game = heuristics.Game(ids.letters, self._lists.length, ids.of(words), unequal)
        entropy = heuristics.Measure.entropy
        bits = heuristics.measure_guesses(game, range(len(ids)), (), entropy, 1, lambda _: None)
        total = sum(weights)
        for word, weight in zip(words, weights, strict=True):
            bits[ids[word]] += _BITS_FOR_A_HIT * weight / total
        return array("d", bits)
