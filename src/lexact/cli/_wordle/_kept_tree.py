"""A search that was stopped does not write over a better tree."""

import os
from dataclasses import replace

from lexact.errors import LexactError
from lexact.wordle._game.rules import LOSS_PENALTY, WINNING_GUESSES
from lexact.wordle._goals.optimum import Optimum
from lexact.wordle._trees.files import read_tree
from lexact.wordle._trees.tree import Tree
from lexact.wordle._trees.verify import verify


def holds_better_tree(path: str, result: Optimum) -> bool:
    """Whether the file has a valid tree for the result's game, and one at least as good."""
    new = result.tree
    if new is None or not os.path.isfile(path):  # noqa: PTH113 - pathlib is slow to import
        return False
    try:
        old = read_tree(path, new.lists, new.clues, mode=new.mode, max_guesses=new.max_guesses)
    except LexactError:
        return False
    same_game = (old.lists.answers, old.mode, old.clues) == (new.lists.answers, new.mode, new.clues)
    old = replace(new, root=old.root)
    return same_game and verify(old).valid and _score(old, result) <= _score(new, result)


def _score(tree: Tree, result: Optimum) -> tuple[int, int]:
    """Less is better, by the result's objective."""
    lengths = tree.game_lengths()
    games = [*zip(lengths.values(), tree.lists.weights_of([*lengths]), strict=True)]
    total = sum(length * weight for length, weight in games)
    turns = (result.within or WINNING_GUESSES) - len(tree.clues)
    lost = sum(weight for length, weight in games if length > turns)
    first = {"cost": total + LOSS_PENALTY * lost, "worst": max(games)[0], "win-rate": lost}
    return first.get(result.objective, total), total
