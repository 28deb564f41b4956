"""The best hives of a word list: exactly, or by the classic methods."""

from collections.abc import Callable
from dataclasses import dataclass
from math import comb
from typing import Literal, TypeAlias

from lexact._calls.arguments import Cancel, Progress, check_cancel, check_choice, check_top
from lexact._kernel import bee as kernel
from lexact.bee._game.masks import Alphabet, each_bit, narrow
from lexact.bee._game.rules import Hive, Rules, RulesName, as_rules, check_size, parse_letters
from lexact.bee._words.dictionary import open_dictionary
from lexact.errors import LimitError, NoWordFitsError, OptionError
from lexact.words._list import WordList

Measure: TypeAlias = Literal["points", "words", "pangrams"]
Method: TypeAlias = Literal["exact", "greedy", "uniform-cost", "best-first"]

MEASURES: tuple[Measure, ...] = ("points", "words", "pangrams")
METHODS: tuple[Method, ...] = ("exact", "greedy", "uniform-cost", "best-first")
_MAX_TOP = 1_000_000


@dataclass(frozen=True)
class ScoredHive(Hive):
    points: int
    words: int
    pangrams: int


@dataclass(frozen=True)
class BestHives:
    """`possible` counts the hives that the rules and letters allow, and `expanded` the sets that
    the method worked on."""

    hives: tuple[ScoredHive, ...]
    proven: bool
    method: Method
    by: Measure
    lowest: bool
    possible: int
    expanded: int
    list: str
    rules: str


def best_hives(
    words: WordList | None = None,
    *,
    rules: Rules | RulesName = "nyt",
    size: int = 7,
    top: int = 1,
    by: Measure = "points",
    lowest: bool = False,
    with_letters: str = "",
    without_letters: str = "",
    method: Method = "exact",
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> BestHives:
    """Rank hives, with ties in alphabetical order. Without `words`, the built-in dictionary serves.

    `progress` gets the sets expanded and the most that there could be; searches end far sooner.
    Raises NoWordFitsError if the rules allow no hive.
    """
    rules = as_rules(rules)
    _check(rules, size, top, by, lowest, method)
    dictionary = open_dictionary(words)
    required = parse_letters(with_letters, words)
    alphabet = narrow(dictionary.alphabet, required, parse_letters(without_letters, words), size)
    free, left = len(alphabet.letters) - len(set(required)), size - len(set(required))
    if free < left:
        raise NoWordFitsError(f"Only {len(alphabet.letters)} letters are left, for {size} places.")
    if method == "uniform-cost" and len(alphabet.letters) > kernel.MAX_UNIFORM_COST_ALPHABET:
        raise LimitError(
            f"uniform-cost visits most sets of the alphabet, so its limit is "
            f"{kernel.MAX_UNIFORM_COST_ALPHABET} letters, not {len(alphabet.letters)}",
            "drop some with `without_letters`",
            'use `method="best-first"`',
        )
    most = 2**free if method == "uniform-cost" else comb(free, left) * size

    def watch(expanded: int) -> None:
        check_cancel(cancel, "search")
        if progress:
            progress(expanded, most)

    watch(0)
    whole = method in ("greedy", "uniform-cost")
    table = alphabet.table(dictionary.text(), rules, size, whole=whole)
    measure, needed = kernel.Measure[by], alphabet.mask(required)
    if method == "greedy":
        letters, expanded = _greedy(table.items(measure), alphabet, needed, size, watch)
        rows = [(letters, 0, *table.tally(letters))]
    else:
        search = {
            "exact": table.rank_centered if rules.centered else table.branch_and_bound,
            "best-first": table.best_first,
            "uniform-cost": table.uniform_cost,
        }[method]
        try:
            rows, expanded = search(measure, needed, top, lowest, watch)
        except ValueError as error:
            raise LimitError(f"{method} cannot go on: {error}", 'use `method="exact"`') from None
    if not rows:
        raise NoWordFitsError(
            f"No hive has a pangram: {dictionary.name} has no word of {size} distinct letters"
            f"{' that fits' if required or without_letters or rules.min_length else ''}",
            'use `rules="plain"`, which needs none',
        )
    return BestHives(
        hives=tuple(
            ScoredHive(alphabet.spell(letters), alphabet.spell(center) or None, points, n, pangrams)
            for letters, center, points, n, pangrams, _ in rows
        ),
        proven=method != "greedy",
        method=method,
        by=by,
        lowest=lowest,
        possible=expanded if rules.centered else comb(free, left),
        expanded=expanded,
        list=dictionary.name,
        rules=str(rules),
    )


def _check(rules: Rules, size: int, top: int, by: Measure, lowest: bool, method: Method) -> None:
    check_size(size)
    check_choice("measure", by, MEASURES)
    check_choice("method", method, METHODS)
    check_top(top, most=_MAX_TOP)
    if method != "exact" and rules.centered:
        raise OptionError(f"{method} knows nothing of centers and pangrams", 'use `rules="plain"`')
    if method != "exact" and lowest:
        raise OptionError(f"{method} only finds the highest", 'for `lowest`, use `method="exact"`')
    if method == "greedy" and top > 1:
        raise OptionError("greedy finds one hive", "for `top`, use another `method`")


def _greedy(
    items: list[tuple[int, int]],
    alphabet: Alphabet,
    required: int,
    size: int,
    watch: Callable[[int], None],
) -> tuple[int, int]:
    """Drop the letter that costs least until a hive remains. Returns it, and the sets expanded."""
    letters = alphabet.mask(alphabet.letters)
    costs = {bit: sum(value for mask, value in items if mask & bit) for bit in each_bit(letters)}
    steps = len(alphabet.letters) - size
    for step in range(steps):
        watch(step)
        # In a tie the later letter goes, which leaves the set that is first in the alphabet.
        _, dropped = min((costs[bit], bit) for bit in each_bit(letters & ~required))
        letters ^= dropped
        lost = [item for item in items if item[0] & dropped]
        items = [item for item in items if not item[0] & dropped]
        for bit in each_bit(letters):
            costs[bit] -= sum(value for mask, value in lost if mask & bit)
    return letters, steps
