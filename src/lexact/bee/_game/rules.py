"""The game's terms: a hive, the words that it allows, their points, and the ranks."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

from lexact._calls.arguments import check_choice
from lexact.errors import HiveError, LimitError, OptionError
from lexact.words._case import lower
from lexact.words._list import WordList
from lexact.words._spelling import Spelling, base_letters

RulesName: TypeAlias = Literal["nyt", "plain", "print"]
Reason: TypeAlias = Literal[
    "too short", "bad letters", "missing center letter", "not in word list", "already found"
]

RULES: tuple[RulesName, ...] = ("nyt", "plain", "print")
SIZES = range(3, 14)
RANKS = (
    *(("Beginner", 0), ("Good Start", 2), ("Moving Up", 5), ("Good", 8), ("Solid", 15)),
    *(("Nice", 25), ("Great", 40), ("Amazing", 50), ("Genius", 70), ("Queen Bee", 100)),
)
_MAX_SETTING = 1_000_000  # keeps the kernel's sums within 64 bits


@dataclass(frozen=True)
class Hive:
    """Sorted letters, the center among them. The center is None under `plain` rules."""

    letters: str
    center: str | None

    @property
    def outer(self) -> str:
        return self.letters.replace(self.center or "", "")

    def is_pangram(self, word: str) -> bool:
        return set(base_letters(lower(word))) == set(self.letters)

    def __str__(self) -> str:
        return f"{self.letters}, center {self.center}" if self.center else self.letters


@dataclass(frozen=True)
class Rules:
    """Named rules, and any change to their shortest word or to what a pangram adds."""

    name: RulesName = "nyt"
    min_length: int | None = None
    pangram_bonus: int | None = None

    def __post_init__(self) -> None:
        check_choice("rules", self.name, RULES)
        for what, value, least in (
            ("shortest word", self.min_length, 1),
            ("pangram bonus", self.pangram_bonus, 0),
        ):
            if value is not None and not least <= value <= _MAX_SETTING:
                raise OptionError(f"The {what} must be {least} to {_MAX_SETTING:,}, not {value}.")

    @property
    def centered(self) -> bool:
        """Whether words need the center, and hives a pangram."""
        return self.name != "plain"

    @property
    def shortest(self) -> int:
        return self.min_length or (5 if self.name == "print" else 4)

    def bonus(self, size: int) -> int:
        if self.pangram_bonus is not None:
            return self.pangram_bonus
        return {"nyt": size, "plain": 0, "print": 2}[self.name]

    def points(self, word: str, hive: Hive) -> int:
        bonus = self.bonus(len(hive.letters)) if hive.is_pangram(word) else 0
        return length_points(len(word), self) + bonus

    def objection(self, word: str, hive: Hive) -> Reason | None:
        """Why the word cannot be an answer, whatever the dictionary."""
        if len(word) < self.shortest:
            return "too short"
        word = base_letters(lower(word))
        if word.strip(hive.letters):
            return "bad letters"
        if hive.center and hive.center not in word:
            return "missing center letter"
        return None

    def __str__(self) -> str:
        changes = {"min length": self.min_length, "pangram bonus": self.pangram_bonus}
        changed = (f"{what} {value}" for what, value in changes.items() if value is not None)
        return ", ".join((self.name, *changed))


def scores_length(rules: Rules) -> bool:
    return rules.name != "print"


def length_points(length: int, rules: Rules) -> int:
    """What a word is worth before any bonus."""
    return length if scores_length(rules) and length > 4 else 1


def as_rules(rules: Rules | RulesName) -> Rules:
    return rules if isinstance(rules, Rules) else Rules(rules)


def rank_thresholds(total: int) -> dict[str, int]:
    """The least score of each rank. The game rounds in floating point, so this does too."""
    return {name: int(percent / 100 * total + 0.5) for name, percent in RANKS}


def check_size(size: int) -> None:
    if size not in SIZES:
        raise LimitError(f"A hive has {SIZES[0]} to {SIZES[-1]} letters, not {size}.")


def spelled(typed: str, words: WordList | None) -> str:
    """What was typed, as the list would spell it."""
    return (Spelling() if words is None else words.spelling)(typed)


def parse_letters(text: str, words: WordList | None = None) -> str:
    """Letters as typed, in order, without the spaces and punctuation that set them apart."""
    listed = "" if words is None else words.alphabet
    small = base_letters(spelled(text, words))
    letters = "".join(c for c in small if c in listed or not (c.isspace() or c in ",;:/-[]()"))
    for letter in letters:
        if not letter.isalpha() and letter not in listed:
            raise HiveError(f"{letter!r} in {text[:40]!r} is not a letter.")
    return letters


def parse_center(text: str, words: WordList | None) -> str:
    if len(center := parse_letters(text, words)) != 1:
        raise HiveError(f"The center is one letter, not {text[:40]!r}.")
    return center


def parse_hive(
    letters: Hive | str,
    center: str | None = None,
    rules: Rules | None = None,
    words: WordList | None = None,
) -> Hive:
    """The center is the one capital, or the one small letter, or else the first.

    If `center` names it, `letters` may leave it out.
    """
    if isinstance(letters, Hive):
        return parse_hive(letters.letters, center or letters.center, rules, words)
    if words is None or words.alphabet.isalpha():
        letters = center_as_capital(letters)
    typed = parse_letters(letters, words)
    if center is None and (rules is None or rules.centered):
        center = _marked_center(letters)
    if center is not None:
        named = parse_center(center, words)
        if named not in typed and len(typed) == 7:  # far likelier a slip than a hive of eight
            raise HiveError(f"The center {named} is not among the letters {typed}.")
        typed = named + typed.replace(named, "", 1)
    seen = set()
    for letter in typed:
        if letter in seen:
            raise HiveError(f"{letters[:40]!r} has {letter} twice. Give each letter once.")
        seen.add(letter)
    check_size(len(typed))
    return Hive("".join(sorted(typed)), typed[0] if rules is None or rules.centered else None)


def center_as_capital(letters: str) -> str:
    """A hive with one letter in bold or brackets, written with that letter as its one capital."""
    parts = re.split(r"(?:\*+|_+|[\[(]|<b>|<strong>)(\w)(?:\*+|_+|[\])]|</\w+>)", letters)
    return parts[0].lower() + parts[1].upper() + parts[2].lower() if len(parts) == 3 else letters


def _marked_center(letters: str) -> str | None:
    capitals = [letter for letter in letters if letter.isupper()]
    small = [letter for letter in letters if letter.islower() and letter != "ß"]  # as in STRAßE
    if not capitals or not small:
        return None
    if len(capitals) > 1 and len(small) > 1:
        cause = f"{letters[:40]!r} has several capitals, so its center is not clear"
        raise HiveError(cause, "write only the center as a capital")
    return capitals[0] if len(capitals) == 1 else small[0]
