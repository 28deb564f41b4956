"""A strategy that wins all of today's 14,855 words within six guesses, in easy mode.

Its first steps take far longer to find than a player would wait. It wins under any weights, so its
figures are worked out from those of the position. scripts/build_sure_wins.py writes it.
"""

import json
from collections import Counter
from functools import cache
from typing import TypeAlias

from lexact.wordle._engine.search import Value
from lexact.wordle._game.lists import load_lists
from lexact.wordle._game.position import Position
from lexact.words._builtin import data_text

FILE, VERSION = "wordle/sure-wins.json", 1

Step: TypeAlias = tuple[str, dict[str, "Step"]]
"""A guess, and the next step after each feedback that leaves more than two words."""


@cache
def read_strategy() -> Step:
    strategy: Step = json.loads(data_text(FILE))["strategy"]
    return strategy


def sure_win(position: Position) -> tuple[Value, dict[str, str]] | None:
    """The strategy's guess and its next after each feedback, if the game has followed it so far."""
    lists = position.lists
    if position.mode != "easy" or lists.name != "nyt":
        return None
    if not lists.answers == lists.guesses == load_lists("nyt").guesses:
        return None
    step = read_strategy()
    for clue in position.clues:
        if clue.guess != step[0] or clue.feedback not in step[1]:
            return None
        step = step[1][clue.feedback]
    weights: Counter[int] = Counter()
    replies = _play(position, step, 1, weights)
    found = tuple(weights[turn] for turn in range(1, max(weights) + 1))
    cost = sum(turn * weight for turn, weight in weights.items())
    return Value(step[0], cost, found), replies


def _play(position: Position, step: Step, turn: int, found: Counter[int]) -> dict[str, str]:
    """Adds the weight that each turn finds, and returns the next guesses."""
    guess, steps = step
    replies = {}
    for tiles, after in position.split(guess).items():
        if after.solved:
            found[turn] += after.weight
        elif tiles in steps:
            replies[tiles] = steps[tiles][0]
            _play(after, steps[tiles], turn + 1, found)
        else:
            likeliest_first = sorted(
                zip(after.weights, after.candidates, strict=True), reverse=True
            )
            replies[tiles] = likeliest_first[0][1]
            for later, (weight, _) in enumerate(likeliest_first, turn + 1):
                found[later] += weight
    return replies
