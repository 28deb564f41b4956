"""A hive's words, their points and the ranks."""

from collections.abc import Iterable
from dataclasses import dataclass

from lexact.bee._game.counts import OfficialHints
from lexact.bee._game.rules import Hive, Rules, RulesName, as_rules, parse_hive
from lexact.bee._game.standing import Standing
from lexact.bee._play.attempt import Answer, Attempt
from lexact.words._builtin import TIERS
from lexact.words._list import WordList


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
    accepted: bool | None = None,
    skip: Iterable[str] = (),
    define: bool = False,
) -> Solution:
    """Every word of `words` that fits, or else the built-in words that the editor may accept.

    In a `hive` given as text the center is the one capital or else the first, unless `center` names
    it. With `official`, the words are the likeliest that fit those hints, and the ranks are the
    game's own. `accepted` says whether a word in `found` counts though the list lacks it; by
    default it does, unless `words` is given. `skip` names words that the game refused. With
    `define`, each word has a `definition` and the day it was `last_seen`, or None for either.
    Raises NoWordFitsError if the hive spells nothing.
    """
    rules = as_rules(rules)
    hive = parse_hive(hive, center, rules, words)
    attempt = Attempt(hive, words, rules, official, obscure, found or (), accepted, skip)
    answers = [attempt.answer(word) for word in attempt.answers]
    if define:
        from lexact.bee._play.define import defined

        answers = [*defined(answers, attempt.dictionary.is_english)]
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
