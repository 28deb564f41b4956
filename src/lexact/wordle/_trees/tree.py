"""A strategy tree: the guess to make after every feedback."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from lexact.errors import LimitError, TreeError
from lexact.wordle._game.clues import Clue, fitting
from lexact.wordle._game.lists import LIST_NAMES, Lists, load_lists
from lexact.wordle._game.rules import WINNING_GUESSES, Mode, feedback

MAX_DEPTH = 100
UNPROVEN = "Unproven: the search was stopped, so a better strategy may exist."


class ConflictingGamesError(TreeError):
    """Two games of a text tree make different guesses in one position. `answer` ends the later."""

    answer: str

    def __init__(self, message: str, answer: str = "") -> None:
        super().__init__(message)
        self.answer = answer


def too_deep(name: str) -> LimitError:
    return LimitError(f"{name} is nested deeper than the limit of {MAX_DEPTH} guesses.")


def weights_hash(lists: Lists) -> str:
    from hashlib import sha256

    return sha256(" ".join(map(str, lists.weights or ())).encode()).hexdigest()[:16]


@dataclass(frozen=True, slots=True, repr=False)
class Node:
    """A guess, and what follows each feedback. All green ends the game, so it has no child."""

    guess: str
    children: Mapping[str, "Node"] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"Node({self.guess!r}, <{len(self.children)} children>)"


@dataclass(frozen=True)
class Tree:
    """A strategy for the position that `clues` give, with the game that it is for.

    `max_guesses` counts the clues too; None is no cap. `unproven` marks the tree of a search that
    was stopped. `made_for` is the hash of the weights that a saved tree was made for, if they
    are not those of `lists`.
    """

    root: Node
    lists: Lists
    mode: Mode = "easy"
    max_guesses: int | None = WINNING_GUESSES
    clues: tuple[Clue, ...] = ()
    unproven: bool = field(default=False, compare=False)
    made_for: str | None = field(default=None, compare=False, repr=False)

    def play(self, answer: str) -> tuple[str, ...]:
        """The guesses from the root on. They end with `answer` unless the tree misses it."""
        guesses, answer = (
            [self.root.guess],
            answer if answer.islower() else self.lists.spell(answer),
        )
        node: Node | None = self.root
        while node and node.guess != answer and len(guesses) <= MAX_DEPTH:
            if node := node.children.get(feedback(node.guess, answer)):
                guesses.append(node.guess)
        return tuple(guesses)

    def weights_notice(self, given: Lists | None = None) -> str | None:
        """A sentence if the tree was made for other weights than the `given` or built-in ones."""
        name = self.lists.name
        if self.made_for:
            return (
                "The weights differ from those that the tree was made for, so it may no longer be "
                f"the best. The average is for the present weights of {name}."
            )
        if given and given.answers == self.lists.answers:
            usual, which = given, "those given"
        elif name in LIST_NAMES:
            usual, which = load_lists(name), "the built-in ones, as they do after past answers"
        else:
            return None
        if usual.weights == self.lists.weights:
            return None
        return f"The tree's weights differ from {which}. The average is for the tree's own."

    def game_lengths(self) -> dict[str, int]:
        """For each candidate that the tree finds, the guesses it takes from the root on."""
        return {game[-1]: len(game) for game in self.games()}

    def games(self) -> Iterator[tuple[str, ...]]:
        """The game of each candidate that the tree finds, in the order of the answers."""
        for answer in fitting(self.lists.answers, self.clues):
            game = self.play(answer)
            if game[-1] == answer:
                yield game
