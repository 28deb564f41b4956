"""The lists that ship in `lexact/data`. They are clean and sorted, so loading is only reading."""

import os
from functools import cache
from itertools import compress
from typing import Literal, TypeAlias

from lexact.words._list import WordList

Tier: TypeAlias = Literal["likely", "possible", "obscure"]
TIERS: tuple[Tier, ...] = ("likely", "possible", "obscure")
WordleName: TypeAlias = Literal["original", "nyt-2022"]


def data_text(name: str) -> str:
    """A file of `lexact/data`, without its last line end. `importlib.resources` starts slowly."""
    path = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data", name)  # noqa: PTH118, PTH120
    with open(path, encoding="utf-8") as file:  # noqa: PTH123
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
    """One tier of the Bee dictionary. The tiers share no word, and hold no slur."""
    return WordList(tier, data_text(f"bee/{tier}.txt"))


def common_words() -> WordList:
    """Test a few words with `in`, and many against a set of its `words`."""
    return bee_tier("likely")


@cache
def familiar_words(size: int) -> WordList:
    """The common words up to a SCOWL size: 10, 20, 35 (a small dictionary), 40, 50, 55 or 60."""
    wanted = {str(smaller) for smaller in range(size + 1)}
    keep = map(wanted.__contains__, data_text("bee/likely-sizes.txt").split())
    return WordList(f"SCOWL {size}", "\n".join(compress(common_words().words, keep)))


@cache
def slurs() -> frozenset[str]:
    """Whole words that are accepted as input and never suggested."""
    return frozenset(data_text("slurs/slurs.txt").split())
