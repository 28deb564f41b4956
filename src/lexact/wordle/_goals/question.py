"""What `optimize` is asked, checked."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from lexact._calls.arguments import check_choice, check_top
from lexact.errors import ClueError, NoWordFitsError, OptionError
from lexact.wordle._engine.prices import NO_CAP, Prices, capped, with_cap, with_penalty
from lexact.wordle._engine.search import Field
from lexact.wordle._game.opening import check_opening
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import LOSS_PENALTY, WINNING_GUESSES
from lexact.wordle._goals.optimum import Objective

MAX_PAIRS = 10_000


class Question(NamedTuple):
    """Without `openers`, every legal guess competes. A fixed opening is one opener, with spaces
    between its words. `within` is only set for a win rate."""

    position: Position
    openers: tuple[str, ...] | None
    max_guesses: int | None
    objective: Objective
    top: int
    within: int | None = None
    pair: bool = False
    history: int = 0

    @property
    def turns(self) -> int:
        """The guesses that the cap still allows."""
        if self.max_guesses is None:
            return NO_CAP
        return min(max(self.max_guesses - len(self.position.clues), 0), NO_CAP)

    @property
    def winning_turns(self) -> int:
        """The guesses that are left for a win."""
        return min(max((self.within or WINNING_GUESSES) - len(self.position.clues), 0), NO_CAP - 1)

    def prices(self) -> Prices:
        """For the least total or cost."""
        if self.objective == "cost":
            return capped(with_penalty(self.winning_turns, LOSS_PENALTY), self.turns)
        return with_cap(self.turns)

    @property
    def everyone(self) -> tuple[str, ...]:
        return self.openers or self.position.legal

    @property
    def field(self) -> Field:
        return Field(frozenset(self.openers) if self.openers else None)

    @property
    def goal(self) -> str:
        return f"{self.objective} within {self.within}" if self.within else self.objective


def ask(
    position: Position,
    opener: str | Iterable[str] | None = None,
    max_guesses: int | Literal["default"] | None = "default",
    objective: Objective | None = None,
    top: int = 1,
    within: int | None = None,
    fixed: str | Iterable[str] = (),
    pair: bool = False,
    common: bool = False,
    history: int = 0,
) -> Question:
    if objective is None:
        today = position.lists.name == "nyt" and max_guesses == "default"
        objective = "cost" if today else "average"
    check_choice("objective", objective, get_args(Objective))
    check_top(top, most=MAX_PAIRS if pair else None)
    if max_guesses == "default":
        max_guesses = WINNING_GUESSES if objective == "average" else None
    if max_guesses is not None and max_guesses < 1:
        raise OptionError(f"`max_guesses` must be 1 or more, not {max_guesses}.")
    if position.solved:
        last = position.clues[-1]
        raise ClueError(f"{last} ends the game, so no guess is left to find: leave it out.")
    within = _check_within(within, objective, position)
    named = [opener] if isinstance(opener, str) else opener or ()
    openers = tuple(dict.fromkeys(map(position.check_guess, named)))
    opening = check_opening(fixed, position)
    if openers and top > 1:
        raise OptionError("`top` ranks all openers, and `opener` only those named: leave one out.")
    naming = {"`opener`": openers, "`fixed`": opening}
    choosing = {"`pair`": pair, "`common`": common, "`top`": top > 1}
    given = [name for name, value in (naming | choosing).items() if value]
    if len(given) > 1 and given[0] in naming:
        raise OptionError(f"{given[0]} already says how to open: leave out {given[1]}.")
    if pair:
        _check_pair(position, objective)
    top = len(openers) or top
    if common:
        openers = _common_openers(position)
    elif opening:
        openers = (" ".join(opening),)
    return Question(position, openers or None, max_guesses, objective, top, within, pair, history)


def _check_within(within: int | None, objective: Objective, position: Position) -> int | None:
    if objective != "win-rate":
        if within is not None:
            raise OptionError(
                "`within` is for a win rate",
                'add `objective="win-rate"`',
                "cap every game with `max_guesses`",
            )
        return None
    within, played = WINNING_GUESSES if within is None else within, len(position.clues)
    if within <= played:
        reason = ", since it counts the clues" if played else ""
        raise OptionError(f"`within` must be {played + 1} or more{reason}, not {within}.")
    return within


def _check_pair(position: Position, objective: Objective) -> None:
    if position.mode != "easy":
        raise OptionError(
            f"In {position.mode} mode a clue can forbid the second word of a pair",
            'use `mode="easy"`',
        )
    if objective not in ("cost", "average"):
        raise OptionError(
            "Pairs are ranked by their cost or their average",
            "leave out `objective`",
            "name one pair with `fixed`",
        )


def _common_openers(position: Position) -> tuple[str, ...]:
    from lexact.wordle._game.common import common_guesses

    if words := tuple(filter(common_guesses(position.lists).__contains__, position.legal)):
        return words
    raise NoWordFitsError("No common word may be played here", "leave out `common`")
