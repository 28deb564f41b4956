"""Judging a player's words as the game does."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field

from lexact.bee._game.rules import Hive, Reason, Rules


@dataclass(frozen=True)
class Refusal:
    word: str
    reason: Reason


@dataclass(frozen=True)
class Standing:
    """Where a player stands. `next_rank` and `to_next` are None for a Queen Bee.

    `unlisted` are the found words that count although the dictionary lacks them.
    """

    score: int
    rank: str
    next_rank: str | None
    to_next: int | None
    found: tuple[str, ...]
    refused: tuple[Refusal, ...]
    unlisted: tuple[str, ...] = field(default=(), compare=False)


def judge(
    typed: Iterable[str],
    hive: Hive,
    rules: Rules,
    ranks: dict[str, int],
    counted: Container[str],
    unlisted: Iterable[str],
) -> Standing:
    found: dict[str, None] = {}
    refused = []
    for word in typed:
        if word in found:
            refused.append(Refusal(word, "already found"))
        elif word in counted:
            found[word] = None
        else:
            refused.append(Refusal(word, rules.objection(word, hive) or "not in word list"))
    score = sum(rules.points(word, hive) for word in found)
    reached = [name for name, least in ranks.items() if least <= score]
    ahead = next((name for name, least in ranks.items() if least > score), None)
    to_next = ranks[ahead] - score if ahead else None
    doubtful = tuple(word for word in unlisted if word in found)
    return Standing(score, reached[-1], ahead, to_next, tuple(found), tuple(refused), doubtful)
