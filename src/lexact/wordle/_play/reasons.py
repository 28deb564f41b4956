"""One sentence on why a guess is as good or as bad as it is. It never depends on the answer."""

import datetime
from collections.abc import Sequence
from functools import cached_property

from lexact._results.figures import percent
from lexact.wordle._game.clues import Clue
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import ordinal, shown_counts
from lexact.wordle._history.store import History
from lexact.wordle._play.grades import Comparison
from lexact.wordle._play.suggestion import Suggestion
from lexact.words._builtin import slurs
from lexact.words._case import capital
from lexact.words._spelling import base_letters

_WORDS_NAMED = 4
_FEW_WORDS = 30
"""With more likely words than this, every guess confuses some, and naming them says little."""


class _Guess:
    """What a guess does to the words of a position."""

    def __init__(self, position: Position, figures: Suggestion) -> None:
        self._position, self.figures = position, figures
        self.name, self.chance = _name(figures.word), position.chance(figures.word)

    @cached_property
    def _outcomes(self) -> list[Position]:
        return [p for p in self._position.split(self.figures.word).values() if not p.solved]

    @cached_property
    def leaves(self) -> float:
        """The likely words that are left after it, on average, as shown."""
        total = sum(after.weight * len(after.likely) for after in self._outcomes)
        return round(total / self._position.weight, 1)

    @cached_property
    def confused(self) -> list[str]:
        """The most words that are likely now, and that give it the same colours."""
        places = {word: place for place, word in enumerate(self._position.likely)}
        groups = ([word for word in p.candidates if word in places] for p in self._outcomes)
        most: list[str] = max(groups, key=len, default=[])
        return sorted(most, key=places.__getitem__)


def reason(
    position: Position,
    comparison: Comparison,
    history: History | None,
    date: datetime.date | None,
    max_guesses: int,
) -> str:
    guess = _Guess(position, comparison.chosen)
    last = len(position.clues) + 1 == max_guesses
    used = _last_use(guess.figures.word, history, date) if guess.chance else None
    past = f"had been the answer already, on {used}" if used and position.clues else None
    if comparison.better is None:
        despite = f", though it {past}" if past else ""
        if guess.chance == 1:
            return f"{guess.name} is the only word left{despite}."
        merit = _merit(position, guess, last)
        return f"{guess.name} is as good as Lexact's choice: it {merit}{despite}."
    better = _Guess(position, comparison.better)
    # To leave out known letters is no fault where the better word cannot win either.
    fault = _clash(guess.figures.word, position.clues, probing=not better.chance) or past
    few = len(position.likely) <= _FEW_WORDS or len(better.confused) <= 1
    if not fault and few and not last and len(guess.confused) > max(1, len(better.confused)):
        fault = f"cannot tell {_names(guess.confused)} apart"
    theirs, verb, figure = _advantage(position, guess, better, last)
    if fault:
        return f"{guess.name} {fault}; {better.name} {theirs}{f', not {figure}' if figure else ''}."
    return f"{better.name} {theirs}, while {guess.name} {f'{verb} {figure}' if figure else verb}."


def _merit(position: Position, guess: _Guess, last: bool) -> str:
    likely = len(position.likely)
    if guess.chance and (last or guess.chance >= 0.5 or likely <= 2):
        return _has_chance(guess)
    if likely > 1 and len(guess.confused) <= 1:
        return _tells_apart(likely)
    return _leaves(guess)


def _advantage(
    position: Position, guess: _Guess, better: _Guess, last: bool
) -> tuple[str, str, str | None]:
    """The plainest way in which the better guess is better, what the other does, and its figure."""
    if better.chance == 1:
        return "is the only word left", "cannot be the answer", None
    splits = better.leaves < guess.leaves and not last
    likelier = better.chance - guess.chance > (0 if last else 0.25 if splits else 0.02)
    if likelier and percent(better.chance) != percent(guess.chance):
        return _has_chance(better), "has", percent(guess.chance)
    if len(better.confused) <= 1 < len(guess.confused) and not last:
        return _tells_apart(len(position.likely)), "does not", None
    if splits:
        return _leaves(better), "leaves", f"{guess.leaves:,}"
    own, other = guess.figures, better.figures
    if own.expected - other.expected >= (own.cost - other.cost) / 2 and not last:
        needs = f"needs {other.expected:.3f} guesses from here on average"
        return needs, "needs", f"{own.expected:.3f}"
    return f"loses {other.risk:.2%} of games from here", "loses", f"{own.risk:.2%}"


def _has_chance(guess: _Guess) -> str:
    return f"has a chance of {percent(guess.chance)} to be the answer"


def _leaves(guess: _Guess) -> str:
    return f"leaves {guess.leaves:,} likely words on average"


def _tells_apart(count: int) -> str:
    return f"tells {'both' if count == 2 else f'all {count:,}'} likely words apart"


def _clash(word: str, clues: Sequence[Clue], probing: bool) -> str | None:
    """The plainest way in which a word goes against the clues, if it does."""
    if any(clue.guess == word for clue in clues):
        return "has been played already"
    word = base_letters(word)
    found: list[tuple[int, str]] = []
    for clue in clues:
        guess = base_letters(clue.guess)
        shown = shown_counts(guess, clue.feedback)
        for place, (letter, colour) in enumerate(zip(guess, clue.feedback, strict=True)):
            name, where, copies = (
                capital(letter),
                f"in {ordinal(place + 1)} place",
                word.count(letter),
            )
            if colour == "g" and word[place] != letter:
                found.append((2, f"does not keep the green {name} {where}"))
            elif colour != "g" and copies and not shown[letter]:
                found.append((0, f"reuses the gray {name}"))
            elif colour != "g" and word[place] == letter:
                found.append((1, f"puts {name} {where}, where it has been ruled out"))
            elif copies < shown[letter]:
                found.append(
                    (
                        3,
                        f"has fewer {name}'s than the answer"
                        if copies
                        else f"leaves out the known {name}",
                    )
                )
            elif colour == "b" and copies > shown[letter]:
                found.append((1, f"has more {name}'s than the answer"))
    found = [clash for clash in found if clash[0] < 2 or not probing]
    return min(found, key=lambda clash: clash[0])[1] if found else None


def _last_use(
    word: str, history: History | None, date: datetime.date | None
) -> datetime.date | None:
    days = (day.date for day in (history.answers if history else ()) if day.answer == word)
    return max((day for day in days if day < (date or datetime.date.today())), default=None)


def _name(word: str) -> str:
    return "".join(map(capital, word))


def _names(words: Sequence[str]) -> str:
    if not slurs().isdisjoint(words):
        return f"{len(words):,} likely words"
    names = list(map(_name, words))
    if len(names) > _WORDS_NAMED:
        names[_WORDS_NAMED - 1 :] = [f"{len(names) - _WORDS_NAMED + 1} more"]
    return f"{', '.join(names[:-1])} and {names[-1]}"
