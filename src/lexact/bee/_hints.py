"""What is still to be found, as counts, and one word given away in steps."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from lexact._arguments import check_choice
from lexact.bee._dictionary import Dictionary, open_dictionary
from lexact.bee._rules import (
    Hive,
    Rules,
    RulesName,
    as_rules,
    length_points,
    parse_hive,
    rank_thresholds,
)
from lexact.bee._solve import hive_words
from lexact.bee._standing import Standing, judge
from lexact.errors import HiveError, OptionError
from lexact.words._builtin import Tier, familiar_words, slurs
from lexact.words._list import WordList

if TYPE_CHECKING:
    from lexact.bee._official import OfficialHints

Step: TypeAlias = Literal["start", "word"]
STEPS: tuple[Step, ...] = ("start", "word")

# Rough odds that the editor takes a word. They only rank words; bench/bee_accuracy.py checks them.
_ODDS = {
    "accepted": 1000,
    "familiar": 100,
    "likely": 1,
    "possible": 1,
    "obscure": 0.1,
    "rejected": 0.001,
}


@dataclass(frozen=True)
class Nudge:
    """One word still to be found. `word` is None until it is asked for."""

    length: int
    start: str
    word: str | None


@dataclass(frozen=True)
class Hints:
    """The figures from `words` to `two_letter` are for what is still to be found.

    `bingo` says that every letter starts one of those words, and `puzzle_bingo` the same of all
    the answers. `nudge` is None unless it was asked for and a word is known to give.
    """

    letters: str
    center: str | None
    words: int
    points: int
    pangrams: int
    perfect: int
    bingo: bool
    grid: dict[str, dict[int, int]]
    two_letter: dict[str, int]
    puzzle_bingo: bool
    ranks: dict[str, int]
    estimate: bool
    standing: Standing | None
    nudge: Nudge | None
    list: str
    rules: str


@dataclass
class _Left:
    """The counts of the words not yet found. `pairs` is None if the hints gave none."""

    hive: Hive
    cells: Counter[tuple[str, int]]
    pairs: Counter[str] | None
    pangrams: int
    perfect: int

    def bingo(self) -> bool:
        return {letter for letter, _ in +self.cells} == set(self.hive.letters)

    def has_room(self, word: str) -> bool:
        size = len(self.hive.letters)
        if not self.cells[word[0], len(word)] or not (self.pairs is None or self.pairs[word[:2]]):
            return False
        if self.hive.is_pangram(word):
            return self.pangrams > 0
        long = sum(n for (_, length), n in self.cells.items() if length >= size)
        return len(word) < size or long > self.pangrams

    def take(self, word: str) -> bool:
        if not self.has_room(word):
            return False
        self.cells[word[0], len(word)] -= 1
        if self.pairs is not None:
            self.pairs[word[:2]] -= 1
        if self.hive.is_pangram(word):
            self.pangrams -= 1
            perfect = self.perfect - (len(word) == len(self.hive.letters))
            self.perfect = max(0, min(perfect, self.pangrams))
        return True


def hints(
    hive: Hive | str | None = None,
    words: WordList | None = None,
    *,
    center: str | None = None,
    rules: Rules | RulesName = "nyt",
    official: "OfficialHints | None" = None,
    obscure: bool = False,
    found: Iterable[str] | None = None,
    reveal: Step | None = None,
) -> Hints:
    """Count the words not in `found`, from a dictionary or from the `official` hints.

    With `official`, a found word counts if the counts have room for it, and the dictionary serves
    only to choose the word to reveal. Both steps of `reveal` speak of the same word.
    """
    rules = as_rules(rules)
    if reveal is not None:
        check_choice("step", reveal, STEPS)
    if official is not None:
        hive = _official_hive(official, hive, center, rules)
        cells = {(a, n): count for a, row in official.grid.items() for n, count in row.items()}
        pairs = Counter(official.two_letter) or None
        left = _Left(hive, Counter(cells), pairs, official.pangrams, official.perfect)
        dictionary = open_dictionary(words) if reveal else Dictionary()
        tiers = dictionary.answers([hive], rules, obscure=True)[0] if reveal else {}
    elif hive is not None:
        hive = parse_hive(hive, center, rules)
        dictionary = open_dictionary(words)
        tiers = hive_words(dictionary, hive, rules, obscure)
        left = _count(hive, tiers)
    else:
        raise OptionError("There is no hive", "give `hive`", "give the NYT's hints as `official`")

    total = rules.bonus(len(hive.letters)) * left.pangrams
    total += sum(length_points(length, rules) * n for (_, length), n in left.cells.items())
    puzzle_bingo = left.bingo()
    standing = judge(
        found or (), hive, rules, total, lambda w: bool(official or w in tiers) and left.take(w)
    )
    nudge = None
    if reveal:
        taken = set(standing.found)
        unfound = {w: tier for w, tier in tiers.items() if w not in taken and left.has_room(w)}
        if word := _choose(unfound, dictionary, left if official else None):
            start = word[: min(2, len(word) - 1)]
            nudge = Nudge(len(word), start, word if reveal == "word" else None)
    grid: dict[str, dict[int, int]] = {}
    for (letter, length), count in sorted((+left.cells).items()):
        grid.setdefault(letter, {})[length] = count
    return Hints(
        letters=hive.letters,
        center=hive.center,
        words=left.cells.total(),
        points=total - standing.score,
        pangrams=left.pangrams,
        perfect=left.perfect,
        bingo=left.bingo(),
        grid=grid,
        two_letter=dict(sorted((+(left.pairs or Counter())).items())),
        puzzle_bingo=puzzle_bingo,
        ranks=rank_thresholds(total),
        estimate=official is None and words is None,
        standing=None if found is None else standing,
        nudge=nudge,
        list="official hints" if official else dictionary.name,
        rules=str(rules),
    )


def _official_hive(
    official: "OfficialHints", letters: Hive | str | None, center: str | None, rules: Rules
) -> Hive:
    hive = official.hive
    size = len(hive.letters)
    if (rules.name, rules.shortest, rules.bonus(size)) != ("nyt", 4, size):
        raise OptionError(f"The official hints follow nyt rules, not {rules}. Leave those out.")
    if (typed := parse_hive(letters or hive, center)) != hive:
        raise HiveError(f"The hints are for {hive}, not {typed}. Leave the letters out.")
    return hive


def _count(hive: Hive, words: Iterable[str]) -> _Left:
    pangrams = [word for word in words if hive.is_pangram(word)]
    return _Left(
        hive,
        cells=Counter((word[0], len(word)) for word in words),
        pairs=Counter(word[:2] for word in words),
        pangrams=len(pangrams),
        perfect=sum(len(word) == len(hive.letters) for word in pangrams),
    )


def _choose(tiers: dict[str, Tier], dictionary: Dictionary, left: _Left | None) -> str | None:
    """The word most likely to be an answer; of equals, the shortest, which spoils the least."""
    familiar = familiar_words(35)
    odds: dict[str, float] = {}
    for word, tier in tiers.items():
        kind: str = "familiar" if word in familiar else tier
        if word in dictionary.accepted or word in dictionary.rejected:
            kind = "accepted" if word in dictionary.accepted else "rejected"
        odds[word] = _ODDS[kind]
    if left is not None:
        _fit(odds, left)
    return min(odds, key=lambda w: (w in slurs(), -odds[w], len(w), w), default=None)


def _fit(odds: dict[str, float], left: _Left) -> None:
    """Scale the odds in each cell and pair until its expected words near the official count."""
    groups: dict[Hashable, tuple[int, list[str]]] = {}
    for word in odds:
        cell = word[0], len(word)
        groups.setdefault(cell, (left.cells[cell], []))[1].append(word)
        if left.pairs is not None:
            groups.setdefault(word[:2], (left.pairs[word[:2]], []))[1].append(word)
    for _ in range(20):
        for count, members in groups.values():
            expected = sum(odds[word] / (1 + odds[word]) for word in members)
            for word in members:
                # A count may be met by words that no dictionary has, so each step is modest.
                odds[word] *= min(count / expected, 1.5)
