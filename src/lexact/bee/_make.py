"""New puzzles, drawn from all the hives that meet the conditions."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from itertools import filterfalse
from typing import NamedTuple, TypeAlias

from lexact._kernel import bee as kernel
from lexact.bee._dictionary import open_dictionary
from lexact.bee._masks import Alphabet, narrow, spell
from lexact.bee._puzzles import Puzzle
from lexact.bee._rules import Rules, RulesName, as_rules, check_size, parse_letters
from lexact.errors import HiveError, NoWordFitsError, OptionError
from lexact.words._builtin import common_words, familiar_words, slurs
from lexact.words._list import VOWELS, WordList

Range: TypeAlias = tuple[int | None, int | None]
"""The least and the most, both allowed. None leaves that end to the default."""

_ANY: Range = (None, None)
_EDITOR_WORDS, _EDITOR_POINTS = (22, 65), (84, 315)  # on nine days in ten
_FAMILIAR = 35  # the SCOWL size of a small dictionary


@dataclass(frozen=True, kw_only=True)
class MadePuzzle(Puzzle):
    points: int
    pangrams: tuple[str, ...]
    bingo: bool


@dataclass(frozen=True)
class MadePuzzles:
    """`fitting` counts the hives that met every one of the `conditions`."""

    puzzles: tuple[MadePuzzle, ...]
    seed: int
    fitting: int
    conditions: tuple[str, ...]
    list: str
    rules: str


class _Row(NamedTuple):
    letters: int
    center: int
    points: int
    words: int
    pangrams: int
    initials: int


class _Condition(NamedTuple):
    name: str
    argument: str
    holds: Callable[[_Row], object]


def make_puzzles(
    words: WordList | None = None,
    *,
    count: int = 1,
    seed: int | None = None,
    rules: Rules | RulesName = "nyt",
    size: int = 7,
    word_range: Range = _ANY,
    point_range: Range = _ANY,
    pangram_range: Range = _ANY,
    bingo: bool | None = None,
    center: str | None = None,
    with_letters: str = "",
    without_letters: str = "",
    any_letters: bool = False,
    any_pangram: bool = False,
) -> MadePuzzles:
    """Draw distinct puzzles that follow the editor's habits, where the arguments do not differ.

    One seed gives one sequence, of which `count` takes the start. No slur is an answer. Raises
    NoWordFitsError, naming the condition that removed the most, if too few hives fit.
    """
    rules = as_rules(rules)
    check_size(size)
    if count < 1:
        raise OptionError(f"`count` must be 1 or more, not {count}.")
    if not rules.centered:
        raise OptionError("A puzzle needs a center, which plain rules lack. Use nyt or print.")
    if center is not None and len(center := parse_letters(center)) != 1:
        raise HiveError(f"The center is one letter, not {center[:40]!r}.")
    required, banned = parse_letters(with_letters) + (center or ""), parse_letters(without_letters)
    ranges = _ranges(word_range, point_range, pangram_range, rules, size)
    dictionary = open_dictionary(words)
    narrow(dictionary.alphabet, required, banned, size)
    alphabet = Alphabet(dictionary.alphabet)
    text = "\n".join(filterfalse(slurs().__contains__, dictionary.text().split()))
    table = alphabet.table(text, rules, size)
    rows = list(
        map(_Row._make, table.rank_centered(kernel.Measure.words, 0, 2**32, False, None)[0])
    )
    if not rows:
        raise NoWordFitsError(f"{dictionary.name} has no word of {size} distinct letters.")

    conditions = [*ranges, *_asked(alphabet, required, banned, center, bingo)]
    if not any_letters:
        conditions += _letter_habits(alphabet, required, size, rows)
    if not any_pangram and (words is None or _is_english(words)):
        familiar = _pangram_sets(familiar_words(_FAMILIAR).words, text, alphabet, size)
        conditions.append(
            _Condition("a familiar pangram", "any_pangram", lambda r: r.letters in familiar)
        )
    foul = {alphabet.mask(slur) for slur in slurs() if not slur.strip(alphabet.letters)}
    conditions.append(_Condition("no slur as a pangram", "words", lambda r: r.letters not in foul))
    fitting = _filter(rows, conditions, count)

    seed = random.randrange(10**6) if seed is None else seed
    drawn = _draw(fitting, seed)[:count]
    hives = [alphabet.hive(row.letters, row.center) for row in drawn]
    puzzles = (
        MadePuzzle(
            center=alphabet.spell(row.center),
            outer=hive.outer,
            answers=tuple(sorted(answers)),
            min_length=rules.shortest,
            points=row.points,
            pangrams=tuple(sorted(filter(hive.is_pangram, answers))),
            bingo=row.initials == row.letters,
        )
        for row, hive, answers in zip(drawn, hives, spell(text, hives, rules), strict=True)
    )
    names = tuple(condition.name for condition in conditions)
    return MadePuzzles(tuple(puzzles), seed, len(fitting), names, dictionary.name, str(rules))


def _ranges(
    words: Range, points: Range, pangrams: Range, rules: Rules, size: int
) -> list[_Condition]:
    """Words and points go together, so a range given for one lifts the habit for the other."""
    usual_words = size == 7 and (words != _ANY or points == _ANY)
    usual_points = size == 7 and (points != _ANY or words == _ANY) and rules == Rules()
    ranges = (
        _range("words", words, _EDITOR_WORDS if usual_words else None),
        _range("points", points, _EDITOR_POINTS if usual_points else None),
        _range("pangrams", pangrams, None),
    )
    return [condition for condition in ranges if condition]


def _range(what: str, given: Range, habit: tuple[int, int] | None) -> _Condition | None:
    low, high = given
    if habit and low is None and (high is None or high > habit[0]):
        low = habit[0]
    if habit and high is None and (low is None or low < habit[1]):
        high = habit[1]
    if low is None and high is None:
        return None
    argument = f"{what[:-1]}_range"
    least, most = low or 0, float("inf") if high is None else high
    if not 0 <= least <= most:
        raise OptionError(f"No hive has {least} to {most} {what}", f"check `{argument}`")
    name = f"{least} or more {what}" if high is None else f"{least} to {most} {what}"
    column = _Row._fields.index(what)
    return _Condition(name, argument, lambda r: least <= r[column] <= most)


def _asked(
    alphabet: Alphabet, required: str, banned: str, center: str | None, bingo: bool | None
) -> list[_Condition]:
    need, middle = alphabet.mask(required), alphabet.mask(center)
    avoid = alphabet.mask("".join(set(banned) & set(alphabet.letters)))
    conditions = []
    if need != middle:
        name = f"with {alphabet.spell(need)}"
        conditions.append(_Condition(name, "with_letters", lambda r: r.letters & need == need))
    if avoid:
        name = f"without {alphabet.spell(avoid)}"
        conditions.append(_Condition(name, "without_letters", lambda r: not r.letters & avoid))
    if middle:
        conditions.append(_Condition(f"center {center}", "center", lambda r: r.center == middle))
    if bingo is not None:
        name, argument = ("a bingo", "bingo") if bingo else ("no bingo", "bingo=False")
        conditions.append(_Condition(name, argument, lambda r: (r.initials == r.letters) == bingo))
    return conditions


def _letter_habits(
    alphabet: Alphabet, required: str, size: int, rows: list[_Row]
) -> list[_Condition]:
    """Each habit yields to the letters asked for, and to a script that lacks its letters."""
    vowels, s, er = (sum(alphabet.bits.get(c, 0) for c in part) for part in (VOWELS, "s", "er"))
    latin = sum(bool(row.letters & vowels) for row in rows) * 2 > len(rows)
    habits: list[tuple[str, bool, Callable[[_Row], object]]] = [
        (
            "one to three vowels",
            size <= 7 and len(set(required) & set(VOWELS)) <= 3,
            lambda r: 1 <= (r.letters & vowels).bit_count() <= 3,
        ),
        ("no s", "s" not in required, lambda r: not r.letters & s),
        ("never e with r", not {*"er"} <= {*required}, lambda r: (r.letters & er).bit_count() < 2),
    ]
    return [_Condition(name, "any_letters", test) for name, on, test in habits if on and latin]


def _is_english(words: WordList) -> bool:
    """Whether a sample of the list is mostly common words, or it has most of the commonest."""

    def mostly(part: WordList, whole: WordList) -> bool:
        sample = part.words[:: len(part.words) // 200 + 1]
        return sum(word in whole for word in sample) * 2 > len(sample)

    return mostly(familiar_words(_FAMILIAR), words) or mostly(words, common_words())


def _pangram_sets(wanted: tuple[str, ...], text: str, alphabet: Alphabet, size: int) -> set[int]:
    """The hives that have a pangram both among the `wanted` words and in the text."""
    shared = "\n".join(set(wanted).intersection(text.split()))
    table = alphabet.table(shared, Rules(min_length=1), size)
    return {letters for letters, _ in table.items(kernel.Measure.pangrams)}


def _filter(rows: list[_Row], conditions: list[_Condition], count: int) -> list[_Row]:
    fitting = rows
    for condition in conditions:
        fitting = list(filter(condition.holds, fitting))
    if len(fitting) >= count:
        return fitting
    message = f"Only {len(fitting):,} of {len(rows):,} hives fit, and `count` is {count:,}."
    if not fitting:
        message = f"None of the {len(rows):,} hives fits."
    removed = [sum(not condition.holds(row) for row in rows) for condition in conditions]
    if most := max(removed):
        worst = conditions[removed.index(most)]
        message += f" The condition '{worst.name}' removed the most, {most:,}"
        raise NoWordFitsError(message, f"see `{worst.argument}`")
    raise NoWordFitsError(message)


def _draw(rows: list[_Row], seed: int) -> list[_Row]:
    """Shuffle, so that no set of letters comes back with a new center before all have come."""
    chance = random.Random(str(seed)).random  # only `random` is the same in every Python
    order = sorted(sorted(rows), key=lambda _: chance())
    uses: dict[int, int] = {}
    turn = {}
    for row in order:
        turn[row] = uses[row.letters] = uses.get(row.letters, 0) + 1
    return sorted(order, key=turn.__getitem__)
