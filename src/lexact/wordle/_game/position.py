"""One board of a game: its lists, mode and clues, and the words that they leave."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce

from lexact.wordle._game.clues import (
    Clue,
    CluesLike,
    check_guess,
    fitting,
    legal_guesses,
    parse_clues,
)
from lexact.wordle._game.lists import Lists, ListsLike, resolve_lists
from lexact.wordle._game.mistakes import check_clues, contradiction
from lexact.wordle._game.rules import Mode, check_mode, feedback
from lexact.words._builtin import slurs

_LIKELY = 20


@dataclass(frozen=True)
class Candidate:
    word: str
    probability: float


@dataclass(frozen=True, repr=False)
class Position:
    """`candidates` are the answers that fit the clues, in alphabetical order."""

    lists: Lists
    mode: Mode
    clues: tuple[Clue, ...]
    candidates: tuple[str, ...]
    previous: "Position | None" = field(default=None, compare=False)

    @staticmethod
    def start(lists: Lists, mode: Mode) -> "Position":
        return Position(lists, check_mode(mode), (), lists.answers)

    @staticmethod
    def after(lists: Lists, clues: CluesLike, mode: Mode) -> "Position":
        """The position that a user's clues give. It raises the errors of `candidates`."""
        start, parsed = Position.start(lists, mode), parse_clues(clues, lists)
        check_clues(parsed, lists, mode)
        return reduce(Position.play, parsed, start).checked()

    def play(self, clue: Clue) -> "Position":
        """The clue must be possible and legal. It may leave no candidate."""
        candidates = fitting(self.candidates, [clue])
        return Position(self.lists, self.mode, (*self.clues, clue), candidates, self)

    def checked(self) -> "Position":
        if not self.candidates:
            raise contradiction(self.clues, self.lists, self.mode)
        return self

    def split(self, guess: str) -> dict[str, "Position"]:
        """The position after each feedback that the guess can get."""
        groups = defaultdict(list)
        for word in self.candidates:
            groups[feedback(guess, word)].append(word)
        return {
            tiles: Position(
                self.lists, self.mode, (*self.clues, Clue(guess, tiles)), tuple(words), self
            )
            for tiles, words in groups.items()
        }

    def among_all_words(self) -> "Position":
        """The same game, if any valid word may be the answer and all are equally likely."""
        lists = replace(self.lists, answers=self.lists.guesses, weights=None)
        return Position(lists, self.mode, self.clues, self.fitting_words)

    def chance(self, word: str) -> float:
        """Of its being the answer."""
        index = bisect_left(self.candidates, word)
        fits = self.candidates[index : index + 1] == (word,)
        return self.weights[index] / self.weight if fits else 0.0

    def check_guess(self, word: str) -> str:
        """The word as the list spells it, if it may be guessed here."""
        return check_guess(word, self.lists, self.clues, self.mode)

    @property
    def solved(self) -> bool:
        return bool(self.clues) and self.clues[-1].solved

    @cached_property
    def weights(self) -> tuple[int, ...]:
        return self.lists.weights_of(self.candidates)

    @cached_property
    def weight(self) -> int:
        return sum(self.weights)

    @cached_property
    def likely(self) -> tuple[str, ...]:
        """The candidates that are at least a twentieth as likely as any other, likeliest first."""
        least = max(self.weights) / _LIKELY
        pairs = (p for p in zip(self.candidates, self.weights, strict=True) if p[1] >= least)
        return tuple([word for word, _ in sorted(pairs, key=lambda pair: -pair[1])])

    @cached_property
    def legal(self) -> tuple[str, ...]:
        return legal_guesses(self.lists.guesses, self.clues, self.mode)

    @cached_property
    def fitting_words(self) -> tuple[str, ...]:
        """The candidates, and the other valid words that fit the clues."""
        if len(self.lists.answers) == len(self.lists.guesses):
            return self.candidates
        if self.previous is None:
            return fitting(self.lists.guesses, self.clues)
        return fitting(self.previous.fitting_words, self.clues[-1:])


def by_probability(position: Position) -> tuple[Candidate, ...]:
    """The likeliest first, and slurs last of equals."""
    pairs, last = zip(position.candidates, position.weights, strict=True), slurs()
    ranked = sorted(pairs, key=lambda pair: (-pair[1], pair[0] in last))
    return tuple([Candidate(word, weight / position.weight) for word, weight in ranked])


def candidates(
    lists: ListsLike = "nyt-2022", clues: CluesLike = (), *, mode: Mode = "easy"
) -> tuple[str, ...]:
    """Check the clues against the lists and the mode, and return the answers that fit them.

    Raises ClueError for a clue that is malformed, impossible or illegal, and NoWordFitsError
    if no answer is left. Where recolouring would help, the error has `corrections`.
    """
    return Position.after(resolve_lists(lists), clues, mode).candidates
