"""Ranking openers by what one guess reveals, alone or after other fixed guesses."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeGuard, get_args

from lexact._calls.arguments import Cancel, Progress, check_choice, check_top, polling
from lexact._calls.threads import check_threads
from lexact._kernel import heuristics
from lexact._results.tabular import Tabular
from lexact.errors import NoWordFitsError, OptionError
from lexact.wordle._game.clues import MAX_CLUES, check_guess
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.lists import Lists, ListsLike, resolve_lists
from lexact.wordle._game.numbers import numbers_for
from lexact.wordle._game.rules import Mode, check_mode
from lexact.wordle._heuristics.features import LetterMeasure, all_features, feature_values, features
from lexact.words._builtin import slurs

Measure = Literal[
    "yellow", "green", "frequency", "positional", "entropy", "groups", "expected", "minimax"
]
MEASURES: tuple[Measure, ...] = get_args(Measure)

_LOWER_IS_BETTER = ("expected", "minimax")
_DIGITS = 10  # sums of logarithms that are equal must tie, whatever their rounding
_COVER_BUDGET = 200_000_000
"""The words that a pair or triple may weigh, in several seconds. More proves longer lists."""


@dataclass(frozen=True)
class ScoredWord:
    """`score` is what the word adds to the fixed guesses, and `combined` what all are worth.

    By `expected` and `minimax`, which count the words left, the two are the same.
    """

    word: str
    score: float
    combined: float


@dataclass(frozen=True)
class OpenerRanking(Tabular):
    """Best first. `ranked` counts the words that competed."""

    ranking: tuple[ScoredWord, ...]
    by: Measure
    after: tuple[str, ...]
    common: bool
    ranked: int
    answers: int
    list: str
    mode: Mode


@dataclass(frozen=True)
class FixedOpeners:
    """Words to play whatever their feedback. `score` and `combined` are as in `ScoredWord`."""

    words: tuple[str, ...]
    score: float
    combined: float
    proven: bool
    by: Measure
    after: tuple[str, ...]
    common: bool
    answers: int
    list: str
    mode: Mode


def rank_openers(
    lists: ListsLike = "nyt-2022",
    *,
    by: Measure = "entropy",
    after: Iterable[str] = (),
    common: bool = False,
    mode: Mode = "easy",
    top: int | None = 10,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> OpenerRanking:
    """Rank the allowed guesses, or only the common ones. `top=None` keeps them all.

    With `after`, they are ranked by what they add to those words, whatever their feedback.
    """
    check_choice("measure", by, MEASURES)
    check_top(top)
    lists = resolve_lists(lists)
    fixed = _check_after(after, lists)
    _check_mode(mode, several=bool(fixed))
    words = _choices(lists, fixed, common, 1)
    if _counts_letters(by):
        before, gains = _letter_gains(lists, by, fixed, words)
        share = _share(lists, by)
        scored = [(share(gain), share(before + gain)) for gain in gains]
    else:
        values = _group_values(lists, by, fixed, words, threads, progress, cancel)
        base = 0 if by in _LOWER_IS_BETTER or not fixed else values[-1]
        scored = [(_tidy(value - base, by), _tidy(value, by)) for value in values[: len(words)]]
    order = sorted(
        range(len(words)), key=lambda i: scored[i][0], reverse=by not in _LOWER_IS_BETTER
    )
    ranking = tuple(ScoredWord(words[i], *scored[i]) for i in order[:top])
    answers = len(lists.answers)
    return OpenerRanking(ranking, by, fixed, common, len(words), answers, lists.name, mode)


def best_fixed_openers(
    lists: ListsLike = "nyt-2022",
    *,
    count: int = 2,
    by: Measure = "yellow",
    after: Iterable[str] = (),
    common: bool = False,
    mode: Mode = "easy",
    cancel: Cancel | None = None,
) -> FixedOpeners:
    """The pair (`count=2`) or triple that is worth most together, first in the alphabet of equals.

    By `yellow`, that is the most letters of the answer shown. The search is exact, and `proven`
    unless a very large list uses up its fixed allowance of work.
    """
    if count not in (2, 3):
        raise OptionError(f"Fixed openers come as a pair or a triple, not {count} words.")
    if not _counts_letters(by):
        raise OptionError(
            f"A fixed pair or triple is found by yellow, green, frequency or positional, not {by}."
        )
    lists = resolve_lists(lists)
    fixed = _check_after(after, lists)
    _check_mode(mode, several=True)
    words = _choices(lists, fixed, common, count)
    values, tried = feature_values(lists, by), all_features(fixed, by)
    numbers = {feature: number for number, feature in enumerate(sorted(values.keys() - tried))}
    sets = [[numbers[f] for f in features(word, by) if f in numbers] for word in words]
    worth = [values[feature] for feature in numbers]
    with polling(cancel) as poll:
        picks, gain, proven = heuristics.best_cover(sets, worth, count, _COVER_BUDGET, poll)
    share = _share(lists, by)
    return FixedOpeners(
        words=tuple(words[pick] for pick in picks),
        score=share(gain),
        combined=share(gain + sum(values[feature] for feature in tried)),
        proven=proven,
        by=by,
        after=fixed,
        common=common,
        answers=len(lists.answers),
        list=lists.name,
        mode=mode,
    )


def _counts_letters(by: str) -> TypeGuard[LetterMeasure]:
    return by in get_args(LetterMeasure)


def _check_mode(mode: Mode, *, several: bool) -> None:
    """One opener is the same in every mode."""
    if check_mode(mode) != "easy" and several:
        raise OptionError(
            f"In {mode} mode the feedback limits each later guess, so none can be fixed in "
            "advance: use easy mode, or give a clue to next."
        )


def _check_after(after: Iterable[str], lists: Lists) -> tuple[str, ...]:
    words = [after] if isinstance(after, str) else list(after)
    if len(words) > MAX_CLUES:
        raise OptionError(f"{len(words):,} fixed guesses are too many: the limit is {MAX_CLUES}.")
    return tuple(check_guess(word, lists) for word in words)


def _choices(lists: Lists, fixed: Sequence[str], common: bool, needed: int) -> list[str]:
    """The words to choose from. A slur is among them only if no other word will do."""
    words = [word for word in lists.guesses if word not in fixed]
    if common:
        familiar = common_guesses(lists)
        words = [word for word in words if word in familiar]
    if len(words) < needed:
        kind = "common " if common else ""
        fixes = ["leave out `common`"] if common else ["use a longer list"]
        raise NoWordFitsError(f"{lists.name} has too few {kind}words left to choose from", *fixes)
    barred = slurs()
    clean = [word for word in words if word not in barred]
    return clean if len(clean) >= needed else words


def _letter_gains(
    lists: Lists, by: LetterMeasure, fixed: Sequence[str], words: Sequence[str]
) -> tuple[int, list[int]]:
    """What the fixed guesses are worth, and what each word adds."""
    values = feature_values(lists, by)
    before = sum(values.pop(feature, 0) for feature in all_features(fixed, by))
    return before, [sum(map(values.__getitem__, features(word, by))) for word in words]


def _share(lists: Lists, by: LetterMeasure) -> Callable[[int], float]:
    """Tiles are a mean over the answers, while the frequency method keeps its counts."""
    whole = sum(lists.weights or [len(lists.answers)])
    return (lambda value: value / whole) if by in ("yellow", "green") else int


def _group_values(
    lists: Lists,
    by: Measure,
    fixed: Sequence[str],
    words: Sequence[str],
    threads: int | None,
    progress: Progress | None,
    cancel: Cancel | None,
) -> list[float]:
    """Each word's value with the fixed guesses, then theirs alone: a repeat adds nothing."""
    ids = numbers_for(lists)
    game = heuristics.Game(ids.letters, lists.length, ids.of(lists.answers), lists.weights or ())
    after = ids.of(fixed)
    guesses = ids.of(words) + after[:1]
    measure = getattr(heuristics.Measure, by)
    with polling(cancel, progress, len(guesses)) as poll:
        return heuristics.measure_guesses(
            game, guesses, after, measure, check_threads(threads), poll
        )


def _tidy(value: float, by: Measure) -> float:
    if by == "entropy":
        return max(0.0, round(value, _DIGITS))
    return value if by == "expected" else int(value)
