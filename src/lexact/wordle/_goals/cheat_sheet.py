"""The second guess for each first feedback: as much of a strategy as a player can keep at hand."""

from dataclasses import dataclass, field, replace

from lexact._calls.arguments import Cancel, Progress, check_cancel
from lexact._results.serial import HIDDEN
from lexact._results.tabular import Tabular
from lexact.errors import OptionError
from lexact.wordle._contest.long_search import LongSearch
from lexact.wordle._engine.engine import DEFAULT_MEMORY, Engine
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import Mode
from lexact.wordle._goals.optimize import run_goal
from lexact.wordle._goals.optimum import Optimum
from lexact.wordle._goals.question import ask
from lexact.wordle._trees.tree import Node, Tree


@dataclass(frozen=True)
class SecondGuess:
    """The opener gets `feedback` with this `chance`, which leaves `left` answers."""

    feedback: str
    chance: float
    left: int
    second: str
    common: bool


@dataclass(frozen=True)
class CheatSheet(Tabular):
    """`rows` has the likeliest feedback first, and none for all green.

    `average` supposes the best play from the third guess on, as in `tree`. `cost` is what keeping
    to common words has added to it. `win_rate` is only set for that objective. The sheet of a
    search that was stopped is not `proven`.
    """

    list: str
    mode: Mode
    clues: tuple[str, ...]
    opener: str
    common: bool
    average: float
    cost: float
    win_rate: float | None
    rows: tuple[SecondGuess, ...]
    tree: Tree = field(repr=False, metadata=HIDDEN)
    proven: bool = True


def cheat_sheet(
    best: Optimum,
    *,
    common: bool = False,
    threads: int | None = None,
    memory: int = DEFAULT_MEMORY,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> CheatSheet:
    """The second guesses of a result of `optimize`.

    With `common`, each is the best common word. A rare one stays only where no common word keeps
    the cap, or no answer that is left is common.
    """
    if best.tree is None or best.average is None:
        raise OptionError("This result has no tree, so it has no second guesses.")
    if len(best.words) > 1:
        raise OptionError("A fixed opening has only one second guess, so it needs no cheat sheet.")
    tree, opener = best.tree, best.tree.root.guess
    start, familiar = Position.after(tree.lists, tree.clues, tree.mode), common_guesses(tree.lists)
    groups = {tiles: group for tiles, group in start.split(opener).items() if not group.solved}
    seconds = dict(tree.root.children)
    if common:
        engine = Engine(tree.lists, tree.mode, threads, memory)
        for done, (tiles, group) in enumerate(groups.items(), 1):
            if seconds[tiles].guess not in familiar and not familiar.isdisjoint(group.candidates):
                seconds[tiles] = _common_branch(engine, best, group, cancel) or seconds[tiles]
            if progress:
                progress(done, len(groups))
    tree = replace(tree, root=Node(opener, seconds))
    games = list(zip(start.weights, tree.game_lengths().values(), strict=True))
    average = sum(weight * length for weight, length in games) / start.weight
    won = sum(weight for weight, length in games if length + len(tree.clues) <= (best.within or 0))
    rows = (
        SecondGuess(
            tiles,
            group.weight / start.weight,
            len(group.candidates),
            seconds[tiles].guess,
            seconds[tiles].guess in familiar,
        )
        for tiles, group in groups.items()
    )
    return CheatSheet(
        *(best.list, best.mode, best.clues, opener, common, average),
        cost=average - best.average,
        win_rate=won / start.weight if best.within else None,
        rows=tuple(sorted(rows, key=lambda row: (-row.chance, row.feedback))),
        tree=tree,
        proven=best.proven,
    )


def _common_branch(
    engine: Engine, best: Optimum, group: Position, cancel: Cancel | None
) -> Node | None:
    within = best.within if (best.within or 0) > len(group.clues) else None
    longest = len(best.clues) + (best.worst or 0)
    question = ask(
        group,
        max_guesses=longest if best.objective == "worst" else best.max_guesses,
        objective="win-rate" if within else "cost" if best.objective == "cost" else "average",
        within=within,
        common=True,
    )
    branch = run_goal(question, LongSearch(engine, group, cancel))
    check_cancel(cancel, "cheat sheet")
    return branch.tree.root if branch.tree else None
