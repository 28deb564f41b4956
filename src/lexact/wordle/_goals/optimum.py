"""What `optimize` returns and reports."""

from dataclasses import dataclass, field
from typing import Literal

from lexact._results.serial import HIDDEN
from lexact._results.tabular import Tabular
from lexact.wordle._game.rules import Mode
from lexact.wordle._trees.tree import Tree

Objective = Literal["cost", "average", "worst", "win-rate"]


@dataclass(frozen=True)
class RankedGuess:
    """The best tree found that starts with `guess`. `total` is None on a weighted list.

    `proven` says that no tree that starts with it is better. `words` is the whole fixed opening,
    or else the guess alone. The later figures are as in Optimum.
    """

    guess: str
    total: int | None
    average: float
    worst: int
    proven: bool = False
    words: tuple[str, ...] = ()
    wins: int | None = None
    win_rate: float | None = None
    cost: float | None = None
    risk: float | None = None


@dataclass(frozen=True)
class Certified:
    """What a certificate claims, as in CertificateVerdict."""

    claim: str
    lower_bound: float
    proven: bool


@dataclass(frozen=True)
class Optimum(Tabular):
    """Figures count from the position that the clues give, and are None without a tree.

    `feasible` is False if no strategy keeps the cap, and None if the search stopped before it
    knew. `proven` says that the search finished. `lower_bound` bounds the best total or, on a
    weighted list, the best average. `distribution` maps game lengths to numbers of answers.

    For the cost, `risk` is the chance of needing more than six guesses in all, `cost` is the
    average plus 20 times that, and `lower_bound` bounds the cost. `history` is the number of
    earlier days that the weights allow for.

    For a win rate, `wins` counts the answers that take at most `within` guesses, clues included,
    and is None on a weighted list. `win_rate` is their share, by weight. No strategy wins more than
    `win_rate_bound`, and there is no `lower_bound`.
    """

    list: str
    mode: Mode
    clues: tuple[str, ...]
    max_guesses: int | None
    objective: Objective
    feasible: bool | None
    guess: str | None
    total: int | None
    answers: int
    average: float | None
    worst: int | None
    proven: bool
    lower_bound: float | None
    openers_left: int
    distribution: dict[int, int]
    ranking: tuple[RankedGuess, ...]
    tree: Tree | None = field(repr=False, metadata=HIDDEN)
    words: tuple[str, ...] = ()
    within: int | None = None
    wins: int | None = None
    win_rate: float | None = None
    win_rate_bound: float | None = None
    cost: float | None = None
    risk: float | None = None
    history: int = 0
    certificate: Certified | None = None


@dataclass(frozen=True)
class SearchProgress:
    """`lower_bound` is as in Optimum. `certified` counts the openers that a certificate covers
    so far, and is None until the writing starts."""

    openers: int
    openers_left: int
    best: RankedGuess | None
    lower_bound: float | None
    certified: int | None = None
