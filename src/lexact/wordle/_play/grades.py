"""A guess's cost in words, as chess analysis gives it."""

from typing import Literal, TypeAlias

from lexact.wordle._play.ranking import MISTAKE
from lexact.wordle._play.suggestion import Suggestion

Grade: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

_LIMITS: dict[Grade, float] = {"best": 0.005, "good": 0.1, "inaccuracy": MISTAKE, "mistake": 0.75}
"""The guesses lost that each grade stays below. They are shown to two decimals."""

_NOTABLE_RISK = 0.01


def grade(chosen: Suggestion, best: Suggestion) -> Grade:
    if chosen.risk == 1 > best.risk:
        return "blunder"
    return next(
        (name for name, limit in _LIMITS.items() if chosen.cost - best.cost < limit), "blunder"
    )


def chance_given_up(chosen: Suggestion, best: Suggestion) -> str | None:
    """A sentence, if the guess made a loss notably likelier than the best would have."""
    if chosen.risk == 1 > best.risk:
        lost = "It could not win"
    elif chosen.risk - best.risk >= _NOTABLE_RISK:
        lost = f"It had a chance of {_percent(1 - chosen.risk)} to win"
    else:
        return None
    kept = f"had a chance of {_percent(1 - best.risk)}" if best.risk else "was sure to"
    return f"{lost}, and the best guess {kept}."


def _percent(chance: float) -> str:
    """Never rounded to certainty, either way."""
    return f"{min(max(chance, 0.001), 0.999):.1%}"
