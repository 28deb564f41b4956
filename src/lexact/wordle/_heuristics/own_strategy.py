"""Playing a user's own strategy: a tree, or a function."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from lexact._calls.arguments import Cancel, Progress, check_cancel
from lexact.errors import ClueError, LimitError, OptionError, TreeError
from lexact.wordle._game.clues import Clue, check_guess
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import Mode, feedback
from lexact.wordle._trees.tree import MAX_DEPTH, Tree

Chooser: TypeAlias = Callable[[tuple[Clue, ...], tuple[str, ...]], str]
"""From the clues so far and the candidates that they leave, to the next guess."""

Games: TypeAlias = tuple[str, dict[str, int]]
"""An opener, and the length of each answer's game."""


def play_tree(tree: Tree, lists: Lists, mode: Mode, openers: Sequence[str | None]) -> Games:
    """A tree's clues are guesses too, so the first of them is its opener."""
    from lexact.wordle._trees.verify import verify

    first = tree.clues[0].guess if tree.clues else tree.root.guess
    if list(openers) not in ([None], [first]):
        raise OptionError(f"This tree opens with {first}", "leave out `opener`")
    tree = replace(tree, lists=lists, mode=mode, max_guesses=None)
    if reason := verify(tree).reason:
        raise TreeError(f"The tree cannot play {lists.name} in {mode} mode. {reason}")
    return first, {word: len(tree.clues) + n for word, n in tree.game_lengths().items()}


def play_chooser(
    choose: Chooser,
    lists: Lists,
    mode: Mode,
    openers: Sequence[str | None],
    then: Sequence[str],
    progress: Progress | None,
    cancel: Cancel | None,
) -> Iterator[Games]:
    """`then` are fixed words that follow each opener."""

    def ask(clues: tuple[Clue, ...], candidates: tuple[str, ...]) -> str:
        check_cancel(cancel, "simulation")
        if len(clues) == MAX_DEPTH:
            raise LimitError(f"The strategy has not found {candidates[0]} in {MAX_DEPTH} guesses.")
        guess = choose(clues, candidates)
        if not isinstance(guess, str):
            raise ClueError(f"The strategy must return a word, not {type(guess).__name__}.")
        return check_guess(guess, lists, clues, mode)

    for number, opener in enumerate(openers):
        lengths: dict[str, int] = {}
        opening = (opener or ask((), lists.answers), *then)
        positions: list[tuple[tuple[Clue, ...], tuple[str, ...]]] = [((), lists.answers)]
        while positions:
            clues, candidates = positions.pop()
            guess = opening[len(clues)] if len(clues) < len(opening) else ask(clues, candidates)
            groups: dict[str, list[str]] = {}
            for answer in candidates:
                groups.setdefault(feedback(guess, answer), []).append(answer)
            if groups.pop("g" * lists.length, None):
                lengths[guess] = len(clues) + 1
            positions += [((*clues, Clue(guess, tiles)), (*g,)) for tiles, g in groups.items()]
            if progress:
                games = len(lists.answers)
                progress(number * games + len(lengths), len(openers) * games)
        yield opening[0], lengths
