"""Help with a game in progress: the words left, and the best guesses."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from lexact._arguments import check_top
from lexact.wordle._game.candidates import candidates
from lexact.wordle._game.clues import Clue, fitting, parse_clues
from lexact.wordle._game.lists import Lists, resolve_lists
from lexact.wordle._game.rules import Mode
from lexact.wordle._history.store import History, answers_before, weigh_down
from lexact.wordle._play.suggest import LOSS_PENALTY, SAFE_PENALTY, USUAL_TOP, Suggestion, suggest
from lexact.words._builtin import slurs

MAX_TOP = 100


@dataclass(frozen=True)
class Candidate:
    word: str
    probability: float


@dataclass(frozen=True)
class Advice:
    """`candidates` holds all `left` answers that fit, likeliest first, and slurs last of equals.

    `others` counts the valid words that fit too but are not answers on this list. `history` is
    the number of earlier days whose answers were weighted down.
    """

    list: str
    mode: Mode
    safe: bool
    loss_penalty: int
    history: int
    clues: tuple[str, ...]
    solved: bool
    left: int
    others: int
    candidates: tuple[Candidate, ...] = field(repr=False)
    suggestions: tuple[Suggestion, ...]


def advise(
    lists: Lists | str = "nyt",
    clues: Iterable[Clue | str] = (),
    *,
    mode: Mode = "easy",
    safe: bool = False,
    history: History | None = None,
    date: datetime.date | None = None,
    top: int = USUAL_TOP,
) -> Advice:
    """Rank guesses by the expected guesses to finish, plus `loss_penalty` for a loss.

    With `safe`, only sure wins are ranked, unless none is found. Answers in `history`
    before `date` (today by default) are weighted down. `top=0` only counts, and does not search.
    Clues that cannot be right raise the errors of `candidates`, with their `corrections`.
    """
    check_top(top, least=0, most=MAX_TOP)
    lists, parsed = resolve_lists(lists), parse_clues(clues)
    left = candidates(lists, parsed, mode=mode)
    earlier = answers_before(history, date)
    weighted = weigh_down(lists, earlier)
    solved = bool(parsed) and parsed[-1].solved
    ranking: list[Suggestion] = []
    if top and not solved:
        ranking = suggest(weighted, parsed, left, mode=mode, safe=safe, top=max(top, USUAL_TOP))
    valid = left if len(lists.answers) == len(lists.guesses) else fitting(lists.guesses, parsed)
    return Advice(
        list=lists.name,
        mode=mode,
        safe=safe,
        loss_penalty=SAFE_PENALTY if safe else LOSS_PENALTY,
        history=len(earlier),
        clues=tuple(map(str, parsed)),
        solved=solved,
        left=len(left),
        others=len(valid) - len(left),
        candidates=_by_probability(weighted, left),
        suggestions=tuple(ranking[:top]),
    )


def _by_probability(lists: Lists, left: Sequence[str]) -> tuple[Candidate, ...]:
    weights, last = lists.weights_of(left), slurs()
    total = sum(weights)
    pairs = sorted(zip(left, weights, strict=True), key=lambda pair: (-pair[1], pair[0] in last))
    return tuple([Candidate(word, weight / total) for word, weight in pairs])
