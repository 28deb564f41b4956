"""A hive's words, their points and the ranks."""

from collections.abc import Iterable
from dataclasses import dataclass

from lexact.bee._dictionary import Dictionary, open_dictionary
from lexact.bee._rules import Hive, Rules, RulesName, as_rules, parse_hive, rank_thresholds
from lexact.bee._standing import Standing, judge
from lexact.errors import NoWordFitsError
from lexact.words._builtin import TIERS, Tier
from lexact.words._list import WordList


@dataclass(frozen=True)
class Answer:
    """A `perfect` pangram uses each letter once."""

    word: str
    points: int
    pangram: bool
    perfect: bool
    tier: Tier


@dataclass(frozen=True)
class Solution:
    """`words` go by tier, then alphabet. `estimate` says that the editor's list may differ."""

    letters: str
    center: str | None
    words: tuple[Answer, ...]
    points: int
    ranks: dict[str, int]
    estimate: bool
    standing: Standing | None
    list: str
    rules: str


def solve(
    hive: Hive | str,
    words: WordList | None = None,
    *,
    center: str | None = None,
    rules: Rules | RulesName = "nyt",
    obscure: bool = False,
    found: Iterable[str] | None = None,
) -> Solution:
    """Every word of `words` that fits, or else the built-in words that the editor may accept.

    In a `hive` given as text the center comes first, unless `center` names it. Raises
    NoWordFitsError if the hive spells nothing.
    """
    rules = as_rules(rules)
    hive = parse_hive(hive, center, rules)
    dictionary = open_dictionary(words)
    tiers = hive_words(dictionary, hive, rules, obscure)
    answers = []
    for word in sorted(tiers, key=lambda word: TIERS.index(tiers[word])):
        pangram = hive.is_pangram(word)
        perfect = pangram and len(word) == len(hive.letters)
        answers.append(Answer(word, rules.points(word, hive), pangram, perfect, tiers[word]))
    total = sum(answer.points for answer in answers)
    return Solution(
        letters=hive.letters,
        center=hive.center,
        words=tuple(answers),
        points=total,
        ranks=rank_thresholds(total),
        estimate=words is None,
        standing=None if found is None else judge(found, hive, rules, total, tiers.__contains__),
        list=dictionary.name,
        rules=str(rules),
    )


def hive_words(dictionary: Dictionary, hive: Hive, rules: Rules, obscure: bool) -> dict[str, Tier]:
    (tiers,) = dictionary.answers([hive], rules, obscure=obscure)
    if tiers:
        return tiers
    cause = f"No word of the list ({dictionary.name}) fits {hive}"
    if foreign := sorted(set(hive.letters) - set(dictionary.alphabet)):
        raise NoWordFitsError(f"{cause}. Its alphabet has no {foreign[0]}.")
    if dictionary.own is None and not obscure:
        raise NoWordFitsError(cause, "`obscure` adds obscure words")
    raise NoWordFitsError(f"{cause}.")
