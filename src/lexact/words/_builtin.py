"""The lists that ship in `lexact/data`. They are clean and sorted, so loading is only reading."""

import os
from functools import cache
from itertools import compress
from typing import Literal, TypeAlias

from lexact.words._list import WordList

Tier: TypeAlias = Literal["likely", "possible", "obscure"]
TIERS: tuple[Tier, ...] = ("likely", "possible", "obscure")
WordleName: TypeAlias = Literal["original", "nyt-2022"]


def data_path(name: str) -> str:
    """Where a file of `lexact/data` is. `importlib.resources` starts slowly."""
    return os.path.join(os.path.dirname(os.path.dirname(__file__)), "data", name)  # noqa: PTH118, PTH120


def data_text(name: str) -> str:
    """A file of `lexact/data`, without its last line end."""
    with open(data_path(name), encoding="utf-8") as file:  # noqa: PTH123
        return file.read().rstrip("\n")


@cache
def wordle_answers(name: WordleName) -> tuple[str, ...]:
    return tuple(data_text(f"wordle/{name}-answers.txt").split())


@cache
def wordle_guesses(name: WordleName) -> tuple[str, ...]:
    """Every allowed guess, the answers among them."""
    return tuple(data_text(f"wordle/{name}-guesses.txt").split())


@cache
def wordle_sizes() -> tuple[int, ...]:
    """The SCOWL size of each `nyt-2022` guess, in order: 10 (commonest) to 95, or 99 for none."""
    return tuple(map(int, data_text("wordle/nyt-2022-sizes.txt").split()))


@cache
def bee_tier(tier: Tier) -> WordList:
    """One tier of the Bee dictionary. The tiers share no word, and no slur or vulgar one."""
    return WordList(tier, data_text(f"bee/{tier}.txt"))


@cache
def bee_traits(tier: Tier) -> list[str]:
    """Three texts with a character for each word of the tier, in order.

    They are its SCOWL size (up to 80) in fives and its Zipf frequency (up to 3.5) in tenths, each
    as a digit in base 36, and its label from 0 to 4, or "-" for none.
    """
    return data_text(f"bee/{tier}-traits.txt").split()


@cache
def familiar_words(size: int) -> WordList:
    """The likely words up to a SCOWL size, such as 10, 20 or 35 (a small dictionary)."""
    sizes = bee_traits("likely")[0]
    keep = map({digit for digit in set(sizes) if int(digit, 36) * 5 <= size}.__contains__, sizes)
    return WordList(f"SCOWL {size}", "\n".join(compress(bee_tier("likely").words, keep)))


@cache
def slurs() -> frozenset[str]:
    """Whole words that are accepted as input and never suggested."""
    return frozenset(data_text("slurs/slurs.txt").split())


@cache
def vulgar() -> frozenset[str]:
    """The other words that a family newspaper would not print."""
    return frozenset(data_text("bee/vulgar.txt").split())
