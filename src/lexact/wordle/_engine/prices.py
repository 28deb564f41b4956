"""An objective is a price for each turn: kernel/exact/prices.hpp has examples."""

from typing import TypeAlias

from lexact._kernel import exact

Prices: TypeAlias = tuple[int, ...]
"""What each further turn adds to the price of an answer. The last holds for all later turns."""

INFINITE = exact.INFINITE
"""The cost of a strategy that breaks its cap."""

NO_CAP = 127
"""No game takes this many turns, so a cap from here on is no cap."""


def with_cap(turns: int) -> Prices:
    """Each guess costs 1, and every game must end within `turns`."""
    return (1,) if turns >= NO_CAP else (1,) * turns + (INFINITE,)


def with_penalty(turns: int, penalty: int) -> Prices:
    """Each guess costs 1, and a game that takes more than `turns` costs the penalty too."""
    return (1,) * turns + (1 + penalty, 1)


def wins_first(turns: int, weight: int) -> Prices:
    """The most weight won within `turns`, and then the fewest guesses.

    A loss costs as much as the kernel can count for answers of that weight. It is a power of two,
    so that positions of like weight share their prices.
    """
    return with_penalty(turns, INFINITE >> (weight.bit_length() + 1))


def with_losses(turns: int) -> Prices:
    """Only a game that takes more than `turns` costs anything: 1."""
    return (0,) * turns + (1, 0)


def capped(prices: Prices, turns: int) -> Prices:
    """The same prices, if every game must end within `turns`."""
    return prices if turns >= NO_CAP else (*(prices + prices[-1:] * turns)[:turns], INFINITE)
