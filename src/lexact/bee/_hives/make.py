"""New puzzles, drawn from all the hives that meet the conditions."""

import datetime
import random
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import filterfalse

from lexact._kernel import bee as kernel
from lexact.bee._game.masks import Alphabet, narrow, spell
from lexact.bee._game.puzzles import Puzzle
from lexact.bee._game.rules import (
    Hive,
    Rules,
    RulesName,
    as_rules,
    check_size,
    parse_center,
    parse_hive,
    parse_letters,
)
from lexact.bee._hives import conditions as _conditions
from lexact.bee._hives.conditions import ANY, Condition, Range, Row, meeting
from lexact.bee._words.dictionary import Dictionary, open_dictionary
from lexact.bee._words.odds import difficulty
from lexact.errors import NoWordFitsError, OptionError
from lexact.words._list import WordList
from lexact.words._spelling import base_letters

_SHOWS_ITS_LANGUAGE = 1000  # words in a list


@dataclass(frozen=True, kw_only=True)
class MadePuzzle(Puzzle):
    """`difficulty` is the percentage of its answers that are rare. Only English lists have one."""

    points: int
    pangrams: tuple[str, ...]
    bingo: bool
    difficulty: int | None = None


@dataclass(frozen=True)
class MadePuzzles:
    """`fitting` counts the hives that met every one of the `conditions`."""

    puzzles: tuple[MadePuzzle, ...]
    seed: int
    fitting: int
    conditions: tuple[str, ...]
    list: str
    rules: str


def make_puzzles(
    words: WordList | None = None,
    *,
    count: int = 1,
    seed: int | None = None,
    rules: Rules | RulesName = "nyt",
    size: int = 7,
    word_range: Range = ANY,
    point_range: Range = ANY,
    pangram_range: Range = ANY,
    bingo: bool | None = None,
    center: str | None = None,
    with_letters: str = "",
    without_letters: str = "",
    any_letters: bool = False,
    any_pangram: bool = False,
    pangram: str | None = None,
    exclude: Iterable[Puzzle | Hive | str] = (),
    start: datetime.date | None = None,
) -> MadePuzzles:
    """Draw distinct puzzles that follow the editor's habits, where the arguments do not differ.

    One seed gives one sequence, of which `count` takes the start. `pangram` is a word to build on,
    and `exclude` holds hives that were published. From the date `start` each puzzle has a day, and
    no center comes twice in a row. Raises NoWordFitsError, naming the condition that removed the
    most, if too few hives fit.
    """
    rules = as_rules(rules)
    _check(rules, size, count, center, start)
    center = None if center is None else parse_center(center, words)
    dictionary = open_dictionary(words)
    alphabet = Alphabet(dictionary.alphabet)
    chosen, banned = parse_letters(with_letters, words), parse_letters(without_letters, words)
    narrow(alphabet.letters, chosen + (center or ""), banned, size)
    conditions = _conditions.ranges(word_range, point_range, pangram_range, rules, size)
    conditions += _conditions.asked(alphabet, chosen, banned, center, bingo)
    pangram = None if pangram is None else _as_pangram(pangram, dictionary, rules, size)
    text, censored = _usable_words(dictionary, pangram)
    rows = _all_hives(text, alphabet, rules, size)
    if not rows:
        raise NoWordFitsError(f"{dictionary.name} has no word of {size} distinct letters.")

    if dictionary.is_english and not any_letters:
        conditions += _conditions.letter_habits(alphabet, chosen + (center or ""), size)
    if dictionary.is_english and not any_pangram and not pangram:
        conditions.append(_conditions.familiar_pangram(text, alphabet, size))
    if censored:
        conditions.append(_conditions.no_slur_as_pangram(alphabet, dictionary.barred))
    published = _published(exclude, words, alphabet)
    if published:
        conditions.append(Condition("not published", "exclude", lambda r: r[:2] not in published))
    if pangram:
        conditions = _around(pangram, conditions, rows, alphabet, count)
    if len(fitting := meeting(rows, conditions)) < count:
        raise _conditions.too_few(rows, conditions, count)

    seed = random.randrange(10**6) if seed is None else seed
    drawn = _draw(fitting, seed, Counter(letters for letters, _ in published))
    if start is not None:
        eve = (center for (_, center), day in published.items() if day and (start - day).days == 1)
        drawn = _alternating(drawn, count, next(eve, 0))
    puzzles = _puzzles(drawn[:count], text, alphabet, rules, start, dictionary.is_english)
    names = tuple(condition.name for condition in conditions)
    return MadePuzzles(tuple(puzzles), seed, len(fitting), names, dictionary.name, str(rules))


def _check(
    rules: Rules, size: int, count: int, center: str | None, start: datetime.date | None
) -> None:
    check_size(size)
    if count < 1:
        raise OptionError(f"`count` must be 1 or more, not {count}.")
    if not rules.centered:
        raise OptionError("A puzzle needs a center, which plain rules lack. Use nyt or print.")
    if start and center and count > 1:
        raise OptionError("With `start`, no center comes twice in a row", "leave out `center`")
    if start and count - 1 > (datetime.date.max - start).days:
        raise OptionError(f"The calendar ends before {count:,} days from `start`.")


def _as_pangram(typed: str, dictionary: Dictionary, rules: Rules, size: int) -> str:
    """The word as the dictionary has it, in any tier."""
    written = parse_letters(typed, dictionary.own)
    letters = "".join(sorted(set(written)))
    if len(letters) != size:
        cause = (
            f"{typed[:40]!r} is no pangram: a hive has {size} distinct letters, not {len(letters)}"
        )
        raise OptionError(cause, "choose another `pangram`", "change `size`")
    (words,) = dictionary.answers([Hive(letters, None)], rules, obscure=True)
    for word in words.keys() - dictionary.barred:
        if base_letters(word) == written:
            return word
    cause = f"The list ({dictionary.name}) has no answer {typed[:40]!r}"
    add = "have it learned as accepted" if dictionary.own is None else "add it to the list"
    raise NoWordFitsError(cause, "check its spelling", add)


def _usable_words(dictionary: Dictionary, pangram: str | None) -> tuple[str, bool]:
    """The text, and whether slurs were taken out. In another language they are ordinary words."""
    words = dictionary.text().split()
    censored = dictionary.is_english or len(words) < _SHOWS_ITS_LANGUAGE
    if pangram and not dictionary.offers(pangram):
        words.append(pangram)
    kept = filterfalse(dictionary.barred.__contains__, words) if censored else words
    return "\n".join(kept), censored


def _all_hives(text: str, alphabet: Alphabet, rules: Rules, size: int) -> list[Row]:
    table = alphabet.table(text, rules, size)
    rows, _ = table.rank_centered(kernel.Measure.words, 0, sys.maxsize, False, None)
    return list(map(Row._make, rows))


def _published(
    exclude: Iterable[Puzzle | Hive | str], words: WordList | None, alphabet: Alphabet
) -> dict[tuple[int, int], datetime.date | None]:
    """The day of each hive that the alphabet can make, by its letters and center."""
    days = {}
    for item in [exclude] if isinstance(exclude, str) else exclude:
        hive = parse_hive(item.hive if isinstance(item, Puzzle) else item, words=words)
        if not hive.letters.strip(alphabet.letters):
            masks = alphabet.mask(hive.letters), alphabet.mask(hive.center)
            days[masks] = item.date if isinstance(item, Puzzle) else None
    return days


def _around(
    pangram: str, conditions: list[Condition], rows: list[Row], alphabet: Alphabet, count: int
) -> list[Condition]:
    """The word leaves few hives, so each habit stays only if enough of them keep it."""
    letters = alphabet.mask(base_letters(pangram))
    kept = [Condition(f"the pangram {pangram}", "pangram", lambda r: r.letters == letters)]
    rows = meeting(rows, kept)
    for condition in sorted(conditions, key=lambda condition: condition.habit):
        if not condition.habit or len(meeting(rows, [*kept, condition])) >= count:
            kept.append(condition)
    return kept


def _draw(rows: list[Row], seed: int, uses: Counter[int]) -> list[Row]:
    """Shuffle, so that no set of letters comes back with a new center before all have come."""
    chance = random.Random(str(seed)).random  # only `random` is the same in every Python
    order = sorted(sorted(rows), key=lambda _: chance())
    turn = {}
    for row in order:
        turn[row] = uses[row.letters] = uses.get(row.letters, 0) + 1
    return sorted(order, key=turn.__getitem__)


def _alternating(rows: list[Row], count: int, center: int) -> list[Row]:
    """Each day takes the first hive whose center is not that of the day before."""
    waiting, run = rows[::-1], []
    for day in range(count):
        others = (n for n in reversed(range(len(waiting))) if waiting[n].center != center)
        if (index := next(others, None)) is None:
            cause = f"On day {day + 1:,}, every hive that is left has the center of the day before"
            raise NoWordFitsError(cause, "lower `count`", "try another `seed`")
        run.append(waiting.pop(index))
        center = run[-1].center
    return run


def _puzzles(
    rows: list[Row],
    text: str,
    alphabet: Alphabet,
    rules: Rules,
    start: datetime.date | None,
    english: bool,
) -> Iterator[MadePuzzle]:
    hives = [alphabet.hive(row.letters, row.center) for row in rows]
    fitting = spell(text, hives, rules)
    levels = difficulty(fitting) if english else None
    for day, (row, hive, answers) in enumerate(zip(rows, hives, fitting, strict=True)):
        yield MadePuzzle(
            center=alphabet.spell(row.center),
            outer=hive.outer,
            answers=tuple(sorted(answers)),
            date=start and start + datetime.timedelta(day),
            min_length=rules.shortest,
            points=row.points,
            pangrams=tuple(sorted(filter(hive.is_pangram, answers))),
            bingo=row.initials == row.letters,
            difficulty=levels[day] if levels else None,
        )
