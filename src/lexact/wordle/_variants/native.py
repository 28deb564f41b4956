"""The game as the kernel of the variants takes it."""

from collections.abc import Mapping

from lexact._kernel import core, variants
from lexact.errors import LimitError
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.numbers import numbers_for

_MAX_TABLE_GB = 2


def native_game(
    lists: Lists, weights: Mapping[str, int], *, repeats: bool = False
) -> variants.Game:
    """`weights` has the words that may still be answers."""
    numbers = numbers_for(lists)
    if core.table_bytes(lists.length, len(weights), len(numbers)) > _MAX_TABLE_GB * 10**9:
        raise LimitError(
            f"Trying {len(numbers):,} guesses on {len(weights):,} words takes more than the limit "
            f"of {_MAX_TABLE_GB} GB",
            "give one more guess",
            "use shorter lists",
        )
    words, odds = numbers.of(weights), list(weights.values())
    return variants.Game(numbers.letters, lists.length, words, odds, repeats)
