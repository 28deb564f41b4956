"""How well the offered words match the official answers of past puzzles."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from lexact._calls.arguments import check_top
from lexact.bee._game.counts import Counts
from lexact.bee._game.puzzles import Puzzle, checked, merged
from lexact.bee._game.rules import Rules
from lexact.bee._history.learn import learned_puzzles
from lexact.bee._play.fit import likeliest
from lexact.bee._words.dictionary import Dictionary, open_dictionary
from lexact.errors import OptionError
from lexact.words._list import WordList


@dataclass(frozen=True)
class Miss:
    word: str
    puzzles: int


@dataclass(frozen=True)
class Backtest:
    """Shares from 0 to 1, pooled over all words; `precision` is 0 if no word was offered.

    `missed` are the most frequent answers not offered, and `extra` the most frequent offers that
    were not answers. `learned` counts the puzzles that were learned before, which flatter the rest.
    """

    puzzles: int
    precision: float
    recall: float
    f1: float
    offered: int
    answers: int
    correct: int
    missed: tuple[Miss, ...]
    extra: tuple[Miss, ...]
    learned: int
    list: str
    rules: str


def backtest(
    puzzles: Iterable[Puzzle],
    words: WordList | None = None,
    *,
    start: datetime.date | None = None,
    end: datetime.date | None = None,
    obscure: bool = False,
    top: int = 10,
    hints: bool = False,
) -> Backtest:
    """Score what `solve` offers for the puzzles from `start` to `end`, both included.

    With `hints`, it knows each day's official hints. It uses what is stored, and learns nothing.
    """
    check_top(top, least=0)
    chosen = _between(list(merged(checked(puzzle, words) for puzzle in puzzles)), start, end)
    dictionary = open_dictionary(words)
    missed: Counter[str] = Counter()
    extra: Counter[str] = Counter()
    for first in range(0, len(chosen), 5000):  # in batches, to bound the memory
        batch = chosen[first : first + 5000]
        offered_by_day = (
            _by_hints(dictionary, batch) if hints else _offers(dictionary, batch, obscure)
        )
        for puzzle, offers in zip(batch, offered_by_day, strict=True):
            missed.update(set(puzzle.answers) - offers)
            extra.update(offers.difference(puzzle.answers))
    answers = sum(len(puzzle.answers) for puzzle in chosen)
    correct = answers - missed.total()
    offered = correct + extra.total()
    lengths = {puzzle.min_length for puzzle in chosen}
    return Backtest(
        puzzles=len(chosen),
        precision=correct / offered if offered else 0.0,
        recall=correct / answers,
        f1=2 * correct / (offered + answers),
        offered=offered,
        answers=answers,
        correct=correct,
        missed=_most_frequent(missed, top),
        extra=_most_frequent(extra, top),
        learned=_count_learned(chosen) if words is None else 0,
        list=dictionary.name,
        rules=str(Rules(min_length=None if 4 in lengths else min(lengths))),
    )


def _offers(dictionary: Dictionary, puzzles: list[Puzzle], obscure: bool) -> Iterator[set[str]]:
    fitting = dictionary.answers([p.hive for p in puzzles], Rules(min_length=1), obscure=obscure)
    for puzzle, words in zip(puzzles, fitting, strict=True):
        offers = {word for word in words if len(word) >= puzzle.min_length}
        guess = dictionary.guess_pangram(puzzle.hive, Rules(min_length=puzzle.min_length), offers)
        yield offers | {guess} if guess else offers


def _by_hints(dictionary: Dictionary, puzzles: list[Puzzle]) -> Iterator[set[str]]:
    fitting = dictionary.answers([p.hive for p in puzzles], Rules(min_length=1), obscure=True)
    odds = dictionary.odds({word for words in fitting for word in words})
    for puzzle, words in zip(puzzles, fitting, strict=True):
        counts = Counts.of_words(puzzle.hive, puzzle.answers)
        yield set(likeliest({word: odds[word] for word in words if counts.has_room(word)}, counts))


def _count_learned(puzzles: list[Puzzle]) -> int:
    learned = {(puzzle.date, puzzle.hive) for puzzle in learned_puzzles()}
    return sum((puzzle.date, puzzle.hive) in learned for puzzle in puzzles)


def _between(
    puzzles: list[Puzzle], start: datetime.date | None, end: datetime.date | None
) -> list[Puzzle]:
    if not puzzles:
        raise OptionError("There are no puzzles to test.")
    if start is None and end is None:
        return puzzles
    dates = [puzzle.date for puzzle in puzzles if puzzle.date]
    if len(dates) < len(puzzles):
        raise OptionError("`start` and `end` need a date on every puzzle. Add them, or test all.")
    first, last = start or datetime.date.min, end or datetime.date.max
    if chosen := [p for p, date in zip(puzzles, dates, strict=True) if first <= date <= last]:
        return chosen
    raise OptionError(
        f"No puzzle is between `start` and `end`. They run from {min(dates)} to {max(dates)}."
    )


def _most_frequent(counts: Counter[str], top: int) -> tuple[Miss, ...]:
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return tuple(Miss(*item) for item in ranked[:top])
