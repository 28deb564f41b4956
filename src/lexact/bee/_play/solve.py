"""A hive's words, their points and the ranks."""

from collections.abc import Iterable
from dataclasses import dataclass

from lexact.bee._game.counts import OfficialHints
from lexact.bee._game.rules import Hive, Rules, RulesName, as_rules, parse_hive
from lexact.bee._game.standing import Standing
from lexact.bee._play.attempt import Attempt
from lexact.words._builtin import TIERS, Tier
from lexact.words._list import WordList


@dataclass(frozen=True)
class Answer:
    """A `perfect` pangram uses each letter once. An `unsure` word is a guessed pangram, or one
    that the official hints do not settle."""

    word: str
    points: int
    pangram: bool
    perfect: bool
    tier: Tier
    unsure: bool = False


@dataclass(frozen=True)
class Solution:
    """`words` go by tier, then alphabet. `estimate` says that the editor's list may differ, and
    `notice` what the dictionary lacks or only guesses."""

    letters: str
    center: str | None
    words: tuple[Answer, ...]
    points: int
    ranks: dict[str, int]
    estimate: bool
    standing: Standing | None
    list: str
    rules: str
    notice: str | None = None


def solve(
    hive: Hive | str,
    words: WordList | None = None,
    *,
    center: str | None = None,
    rules: Rules | RulesName = "nyt",
    official: OfficialHints | None = None,
    obscure: bool = False,
    found: Iterable[str] | None = None,
    accepted: bool = False,
    skip: Iterable[str] = (),
) -> Solution:
    """Every word of `words` that fits, or else the built-in words that the editor may accept.

    In a `hive` given as text the center comes first, unless `center` names it. With `official`,
    the words are the likeliest that fit those hints, and the ranks are the game's own. `accepted`
    says that the game took every word in `found`, and `skip` names words that it refused. Raises
    NoWordFitsError if the hive spells nothing.
    """
    rules = as_rules(rules)
    hive = parse_hive(hive, center, rules, words)
    attempt = Attempt(hive, words, rules, official, obscure, found or (), accepted, skip)
    answers = [_answer(word, attempt) for word in attempt.answers]
    return Solution(
        letters=hive.letters,
        center=hive.center,
        words=tuple(sorted(answers, key=lambda answer: TIERS.index(answer.tier))),
        points=sum(answer.points for answer in answers),
        ranks=attempt.ranks,
        estimate=words is None or official is not None,
        standing=None if found is None else attempt.standing,
        list=attempt.dictionary.name,
        rules=str(rules),
        notice=attempt.notice(),
    )


def _answer(word: str, attempt: Attempt) -> Answer:
    hive = attempt.hive
    points, pangram = attempt.rules.points(word, hive), hive.is_pangram(word)
    perfect = pangram and len(word) == len(hive.letters)
    return Answer(word, points, pangram, perfect, attempt.answers[word], attempt.is_unsure(word))
