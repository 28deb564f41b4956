"""The allowed guesses that fit a pattern or a set of letters."""

import re
from dataclasses import dataclass

from lexact.errors import NoWordFitsError, OptionError
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.lists import Lists, ListsLike, is_word, resolve_lists
from lexact.words._spelling import base_letters

_WILD = "._?"


@dataclass(frozen=True)
class FoundWords:
    """In alphabetical order. `answers` are those of them that may be the answer."""

    words: tuple[str, ...]
    answers: tuple[str, ...]
    list: str


def find_words(
    lists: ListsLike = "nyt-2022",
    pattern: str | None = None,
    *,
    with_letters: str = "",
    without_letters: str = "",
    only: str | None = None,
    distinct: bool = False,
    common: bool = False,
) -> FoundWords:
    """A `pattern` has a letter, `.`, `[abc]` or `[^abc]` for each place.

    Each word has the `with_letters`, as often as they are given, none of the `without_letters`,
    and `only` those letters. With `distinct` no letter repeats. Raises NoWordFitsError if no word
    is left.
    """
    lists = resolve_lists(lists)
    needed, banned = (
        _letters(with_letters, "with_letters", lists),
        _letters(without_letters, "without_letters", lists),
    )
    if both := sorted(set(needed) & set(banned)):
        raise OptionError(f"{both[0]!r} is in both `with_letters` and `without_letters`.")
    usable = set(lists.alphabet if only is None else _letters(only, "only", lists)) - set(banned)
    places = [usable] * lists.length if pattern is None else _places(pattern, lists)
    classes = (re.escape("".join(place & usable)) for place in places)
    fits = re.compile("".join(f"[{letters}]" if letters else "(?!)" for letters in classes)).match
    familiar = common_guesses(lists) if common else None
    words = tuple(
        word
        for word in lists.guesses
        if fits(letters := base_letters(word))
        and all(letters.count(letter) >= needed.count(letter) for letter in needed)
        and not (distinct and len(set(letters)) < len(letters))
        and (familiar is None or word in familiar)
    )
    if not words:
        fixes = ["leave out `common`"] * common + ["ask for less"]
        raise NoWordFitsError(f"No word of {lists.name} fits", *fixes)
    return FoundWords(words, tuple(filter(set(lists.answers).__contains__, words)), lists.name)


def _letters(typed: str, argument: str, lists: Lists) -> str:
    """Commas and spaces may part the letters, and a-e stands for a range."""
    text = "".join(
        c for c in base_letters(lists.spell(typed)) if c in lists.alphabet or c not in ", "
    )
    if "-" not in lists.alphabet:
        text = re.sub(r"(\w)-(\w)", lambda ends: _range(ends[1], ends[2], lists) or ends[0], text)
    for letter in text:
        if letter not in lists.alphabet and not is_word(letter):
            raise OptionError(f"{letter!r} in `{argument}` is not a letter: leave it out.")
    return text


def _range(first: str, last: str, lists: Lists) -> str:
    return "".join(letter for letter in lists.alphabet if first <= letter <= last)


def _places(pattern: str, lists: Lists) -> list[set[str]]:
    """The letters that may stand in each place."""
    alphabet, places = set(lists.alphabet), []
    text = base_letters(lists.spell(pattern))
    if alphabet.isdisjoint("^$"):
        text = text.removeprefix("^").removesuffix("$")  # as for grep
    for negated, inside, single in re.findall(r"\[(\^?)([^\[\]]+)\]|(.)", text, re.DOTALL):
        if inside:
            letters = set(_letters(inside, "pattern", lists))
            places.append(alphabet - letters if negated else letters)
        elif single in alphabet or is_word(single):
            places.append({single})
        elif single in _WILD:
            places.append(alphabet)
        else:
            raise OptionError(
                f"The pattern {pattern!r} has a stray {single!r}: give a letter, a dot, [abc] or "
                "[^abc] for each place."
            )
    if len(places) != lists.length:
        raise OptionError(
            f"The words have {lists.length} letters, and the pattern {pattern!r} describes "
            f"{len(places)}: give a letter, a dot, [abc] or [^abc] for each place."
        )
    return places
