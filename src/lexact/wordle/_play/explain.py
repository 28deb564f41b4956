"""What a player is told about a guess, beyond the figures of its search."""

from dataclasses import replace

from lexact._kernel import core
from lexact.wordle._engine.engine import Engine
from lexact.wordle._game.lists import encode
from lexact.wordle._game.position import Position
from lexact.wordle._play.ranking import Ranking, Request
from lexact.wordle._play.suggest import suggest
from lexact.wordle._play.suggestion import Outcome, Suggestion
from lexact.words._builtin import slurs


class Explainer:
    """Use it within `engine.working`."""

    def __init__(
        self, engine: Engine, position: Position, request: Request, ranking: Ranking
    ) -> None:
        self._engine, self._position = engine, position
        self._request, self._ranking = request, ranking
        self._letters = encode(position.candidates, position.lists.alphabet)
        self._told: dict[str, Suggestion] = {}

    def suggestion(self, entry: Suggestion) -> Suggestion:
        if (word := entry.word) not in self._told:
            groups, largest = self._groups(word)
            self._told[word] = replace(
                entry,
                common=word in self._engine.common,
                chance=self._position.chance(word),
                groups=groups,
                largest=largest,
                guesses_lost=max(0.0, entry.cost - self._ranking.leaders[0].cost),
                outcomes=self._outcomes(word) if self._request.explain else (),
            )
        return self._told[word]

    def purpose(self, best: Suggestion, likeliest: str) -> str | None:
        """What a guess buys, if it cannot win."""
        left = len(self._position.candidates)
        if best.chance or not self._position.clues:
            return None
        if best.largest == 1:
            return f"It cannot be the answer, but it tells all {left:,} words apart."
        fewer, _ = self._groups(likeliest)
        rival = f" (the likeliest word makes {fewer:,})" if fewer < best.groups else ""
        return (
            f"It cannot be the answer, but it splits the {left:,} words into {best.groups:,} "
            f"groups{rival} and leaves at most {best.largest:,}."
        )

    def _groups(self, guess: str) -> tuple[int, int]:
        return core.count_groups(encode([guess], self._position.lists.alphabet), self._letters)

    def _outcomes(self, guess: str) -> tuple[Outcome, ...]:
        replies, whole = self._ranking.replies[guess], self._position.weight
        outcomes = [
            Outcome(
                feedback=tiles,
                left=len(after.candidates),
                probability=after.weight / whole,
                next=None if after.solved else self._reply(after, replies[tiles]),
            )
            for tiles, after in self._position.split(guess).items()
        ]
        return tuple(sorted(outcomes, key=lambda outcome: (-outcome.probability, outcome.feedback)))

    def _reply(self, after: Position, planned: str) -> str:
        """The strategy's own next guess, unless it is one that would not be suggested."""
        request = self._request
        unwanted = planned in slurs() or (request.common and planned not in self._engine.common)
        if not unwanted or len(after.candidates) == 1:
            return planned
        within = request.within if (request.within or 0) > len(after.clues) else None
        afresh = request._replace(within=within, explain=False, top=1, include=())
        return suggest(self._engine, after, afresh).leaders[0].word
