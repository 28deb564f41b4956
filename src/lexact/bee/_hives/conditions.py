"""What a made puzzle must meet: what was asked for, and the editor's habits."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from lexact._kernel import bee as kernel
from lexact.bee._game.masks import Alphabet
from lexact.bee._game.rules import Rules
from lexact.bee._words.dictionary import FAMILIAR
from lexact.errors import NoWordFitsError, OptionError
from lexact.words._builtin import familiar_words
from lexact.words._list import VOWELS

Range: TypeAlias = tuple[int | None, int | None]
"""The least and the most, both allowed. None leaves that end to the default."""

ANY: Range = (None, None)
_EDITOR_WORDS, _EDITOR_POINTS = (22, 65), (84, 315)  # on nine days in ten


class Row(NamedTuple):
    """A hive as the kernel scores it. `initials` are the letters that start a word."""

    letters: int
    center: int
    points: int
    words: int
    pangrams: int
    initials: int


class Condition(NamedTuple):
    """`argument` changes it. A `habit` is one that nobody asked for."""

    name: str
    argument: str
    holds: Callable[[Row], object]
    habit: bool = False


def ranges(
    words: Range, points: Range, pangrams: Range, rules: Rules, size: int
) -> list[Condition]:
    """Words and points go together, so a range given for one lifts the habit for the other."""
    usual_words = size == 7 and (words != ANY or points == ANY)
    usual_points = size == 7 and (points != ANY or words == ANY) and rules == Rules()
    conditions = (
        _range("words", words, _EDITOR_WORDS if usual_words else None),
        _range("points", points, _EDITOR_POINTS if usual_points else None),
        _range("pangrams", pangrams, None),
    )
    return [condition for condition in conditions if condition]


def _range(what: str, given: Range, habit: tuple[int, int] | None) -> Condition | None:
    low, high = given
    if habit and low is None and (high is None or high > habit[0]):
        low = habit[0]
    if habit and high is None and (low is None or low < habit[1]):
        high = habit[1]
    if low is None and high is None:
        return None
    least, most = low or 0, float("inf") if high is None else high
    argument = f"{what[:-1]}_range"
    if not 0 <= least <= most:
        raise OptionError(f"No hive has {least} to {most} {what}", f"check `{argument}`")
    name = f"{least} or more {what}" if high is None else f"{least} to {most} {what}"
    column = Row._fields.index(what)
    return Condition(name, argument, lambda r: least <= r[column] <= most, given == ANY)


def asked(
    alphabet: Alphabet, required: str, banned: str, center: str | None, bingo: bool | None
) -> list[Condition]:
    need, middle = alphabet.mask(required), alphabet.mask(center)
    avoid = alphabet.mask("".join(set(banned) & set(alphabet.letters)))
    conditions = []
    if need & ~middle:
        name = f"with {alphabet.spell(need | middle)}"
        conditions.append(Condition(name, "with_letters", lambda r: r.letters & need == need))
    if avoid:
        name = f"without {alphabet.spell(avoid)}"
        conditions.append(Condition(name, "without_letters", lambda r: not r.letters & avoid))
    if middle:
        conditions.append(Condition(f"center {center}", "center", lambda r: r.center == middle))
    if bingo is not None:
        name, argument = ("a bingo", "bingo") if bingo else ("no bingo", "bingo=False")
        conditions.append(Condition(name, argument, lambda r: (r.initials == r.letters) == bingo))
    return conditions


def letter_habits(alphabet: Alphabet, required: str, size: int) -> list[Condition]:
    """Each yields to the letters asked for."""
    vowels, s, er = (sum(alphabet.bits.get(c, 0) for c in part) for part in (VOWELS, "s", "er"))
    habits: list[tuple[str, bool, Callable[[Row], object]]] = [
        (
            "one to three vowels",
            size <= 7 and len(set(required) & set(VOWELS)) <= 3,
            lambda r: 1 <= (r.letters & vowels).bit_count() <= 3,
        ),
        ("no s", "s" not in required, lambda r: not r.letters & s),
        ("never e with r", not {*"er"} <= {*required}, lambda r: (r.letters & er).bit_count() < 2),
    ]
    return [Condition(name, "any_letters", test, True) for name, on, test in habits if on]


def familiar_pangram(text: str, alphabet: Alphabet, size: int) -> Condition:
    shared = "\n".join(set(familiar_words(FAMILIAR).words).intersection(text.split()))
    table = alphabet.table(shared, Rules(min_length=1), size)
    familiar = {letters for letters, _ in table.items(kernel.Measure.pangrams)}
    return Condition("a familiar pangram", "any_pangram", lambda r: r.letters in familiar, True)


def no_slur_as_pangram(alphabet: Alphabet, barred: frozenset[str]) -> Condition:
    foul = {alphabet.mask(word) for word in barred if not word.strip(alphabet.letters)}
    return Condition("no slur as a pangram", "words", lambda r: r.letters not in foul, True)


def meeting(rows: list[Row], conditions: list[Condition]) -> list[Row]:
    for condition in conditions:
        rows = list(filter(condition.holds, rows))
    return rows


def too_few(rows: list[Row], conditions: list[Condition], count: int) -> NoWordFitsError:
    """If enough hives are as asked, a habit is to blame."""
    fitting = len(meeting(rows, conditions))
    message = f"Only {fitting:,} of {len(rows):,} hives fit, and `count` is {count:,}."
    if not fitting:
        message = f"None of the {len(rows):,} hives fits."
    suspects, blame = [c for c in conditions if not c.habit], "The condition"
    if len(as_asked := meeting(rows, suspects)) >= count:
        rows, suspects = as_asked, [c for c in conditions if c.habit]
        blame = f"Of the {len(rows):,} that are as asked, the default"
    removed = [len(rows) - len(meeting(rows, [condition])) for condition in suspects]
    if not (most := max(removed, default=0)):
        return NoWordFitsError(message)
    worst = suspects[removed.index(most)]
    message += f" {blame} '{worst.name}' removed the most, {most:,}"
    return NoWordFitsError(message, f"see `{worst.argument}`")
