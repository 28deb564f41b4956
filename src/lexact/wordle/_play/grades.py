"""A guess beside the best one, in words, as chess analysis gives it."""

from dataclasses import dataclass

from lexact._results.figures import percent
from lexact.wordle._play.ranking import MISTAKE, Ranking
from lexact.wordle._play.suggestion import Grade, Suggestion

_LIMITS: dict[Grade, float] = {"best": 0.005, "good": 0.1, "inaccuracy": MISTAKE, "mistake": 0.75}
"""The guesses lost that each grade stays below. They are shown to two decimals."""

_NOTABLE_RISK = 0.01


@dataclass(frozen=True)
class Comparison:
    """`better` is the guess to show the player: a familiar one if any beats theirs, and None if
    theirs is as good as the best."""

    chosen: Suggestion
    best: Suggestion
    better: Suggestion | None

    @property
    def grade(self) -> Grade:
        return _grade(self.chosen, self.best)

    @property
    def guesses_lost(self) -> float:
        return max(0.0, self.chosen.cost - self.best.cost)

    @property
    def extra_guesses(self) -> float:
        return self.chosen.expected - self.best.expected

    @property
    def risk_added(self) -> float:
        return self.chosen.risk - self.best.risk

    @property
    def note(self) -> str | None:
        """A sentence, if the guess made a loss notably likelier than the best would have."""
        chosen, best = self.chosen, self.best
        if chosen.risk == 1 > best.risk:
            lost = "It could not win"
        elif self.risk_added >= _NOTABLE_RISK:
            lost = f"It had a chance of {percent(1 - chosen.risk)} to win"
        else:
            return None
        kept = f"had a chance of {percent(1 - best.risk)}" if best.risk else "was sure to"
        return f"{lost}, and the best guess {kept}."


def compare(word: str, ranking: Ranking) -> Comparison:
    """The ranking must include the word."""
    chosen, best = ranking.included[word], ranking.leaders[0]
    if chosen.cost < best.cost and _grade(chosen, best) == "best":
        best = chosen  # a word that is not suggested can be the best
    rivals = filter(None, (ranking.best_common, best) if _grade(chosen, best) != "best" else ())
    return Comparison(chosen, best, next((r for r in rivals if _grade(chosen, r) != "best"), None))


def _grade(chosen: Suggestion, best: Suggestion) -> Grade:
    if chosen.risk == 1 > best.risk:
        return "blunder"
    return next(
        (name for name, limit in _LIMITS.items() if chosen.cost - best.cost < limit), "blunder"
    )
