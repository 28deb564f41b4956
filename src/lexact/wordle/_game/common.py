"""Which guesses most players know. scripts/build_common.py chooses those of the built-in lists."""

from functools import cache

from lexact.wordle._game.lists import LIST_NAMES, Lists, load_lists
from lexact.words._builtin import data_text


def common_guesses(lists: Lists) -> frozenset[str]:
    """On a built-in list, the answers of `original` and the familiar dictionary words. On any
    other list, its answers."""
    return _built_in(lists.name) if lists.name in LIST_NAMES else frozenset(lists.answers)


@cache
def _built_in(name: str) -> frozenset[str]:
    words = frozenset(data_text("wordle/common.txt").split())
    return words.intersection(load_lists(name).guesses) if name == "original" else words
