"""Judging a player's words as the game does."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from lexact.bee._found import split_words
from lexact.bee._rules import Hive, Reason, Rules, rank_thresholds
from lexact.words._case import lower


@dataclass(frozen=True)
class Refusal:
    word: str
    reason: Reason


@dataclass(frozen=True)
class Standing:
    """Where a player stands. `next_rank` and `to_next` are None for a Queen Bee."""

    score: int
    rank: str
    next_rank: str | None
    to_next: int | None
    found: tuple[str, ...]
    refused: tuple[Refusal, ...]


def judge(
    found: Iterable[str], hive: Hive, rules: Rules, total: int, listed: Callable[[str], bool]
) -> Standing:
    """`listed` is asked about a word that fits the hive until it has said yes to it once."""
    if isinstance(found, str):
        found = split_words(found)
    kept: dict[str, None] = {}
    refused = []
    for word in filter(None, (lower(entry.strip()) for entry in found)):
        reason = rules.objection(word, hive)
        if reason is None and word in kept:
            reason = "already found"
        if reason is None and not listed(word):
            reason = "not in word list"
        if reason:
            refused.append(Refusal(word, reason))
        else:
            kept[word] = None
    score = sum(rules.points(word, hive) for word in kept)
    ranks = rank_thresholds(total)
    reached = [name for name, least in ranks.items() if least <= score]
    ahead = next((name for name, least in ranks.items() if least > score), None)
    to_next = ranks[ahead] - score if ahead else None
    return Standing(score, reached[-1], ahead, to_next, tuple(kept), tuple(refused))
