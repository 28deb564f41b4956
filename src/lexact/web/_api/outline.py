"""A tree with figures at every node, for clicking through."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexact.wordle import Node, Tree, candidates, feedback


@dataclass(frozen=True)
class Outline:
    """A position with `answers` candidates, of which `words` are the first few.

    `guess` is None where the tree has no move. `average` and `worst` count the guesses from here,
    and are None unless every candidate is found. `wins` says that the guess may be the answer.
    """

    guess: str | None
    answers: int
    words: tuple[str, ...]
    wins: bool
    average: float | None
    worst: int | None
    children: dict[str, "Outline"]


_WORDS_SHOWN = 30


def outline(tree: Tree) -> Outline:
    def visit(node: Node | None, answers: Sequence[str]) -> Outline:
        words = tuple(answers[:_WORDS_SHOWN])
        if node is None or len(node.guess) != tree.lists.length:
            return Outline(None, len(answers), words, False, None, None, {})
        groups: dict[str, list[str]] = {}
        for answer in answers:
            if answer != node.guess:
                groups.setdefault(feedback(node.guess, answer), []).append(answer)
        children = {tiles: visit(node.children.get(tiles), groups[tiles]) for tiles in groups}
        average = worst = None
        if all(child.worst for child in children.values()):
            later = sum(weight(groups[t]) * (child.average or 0) for t, child in children.items())
            average = 1 + later / weight(answers)
            worst = 1 + max((child.worst or 0 for child in children.values()), default=0)
        wins = node.guess in answers
        return Outline(node.guess, len(answers), words, wins, average, worst, children)

    def weight(answers: Sequence[str]) -> int:
        return sum(tree.lists.weights_of(answers))

    return visit(tree.root, candidates(tree.lists, tree.clues, mode=tree.mode))
