"""Playing a strategy against every answer, from one opener or from all of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from lexact._calls.arguments import Cancel, Progress, check_choice, check_top, polling
from lexact._calls.threads import check_threads
from lexact._kernel import core, heuristics
from lexact._results.tabular import Tabular
from lexact.errors import OptionError
from lexact.wordle._game.clues import check_guess
from lexact.wordle._game.lists import Lists, ListsLike, resolve_lists
from lexact.wordle._game.numbers import numbers_for
from lexact.wordle._game.opening import check_opening
from lexact.wordle._game.position import Position
from lexact.wordle._game.rules import WINNING_GUESSES, Mode, check_mode
from lexact.wordle._heuristics.own_strategy import Chooser, play_chooser, play_tree
from lexact.wordle._trees.tree import Tree
from lexact.words._list import VOWELS

Strategy = Literal[
    "frequency",
    "frequency-distinct",
    "positional",
    "yellow",
    "green",
    "entropy",
    "groups",
    "expected",
    "minimax",
    "tiles",
]
STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)
RankBy = Literal["average", "win-rate"]

USUAL_TILES = 3
LEADERS = 10
"""The results that name their lost games, and that a summary counts. More make the JSON longer."""


@dataclass(frozen=True)
class OpenerResult:
    """Every answer played once, each game going on until it is solved.

    `wins` counts the games of six guesses or fewer, and `distribution` the games of each length.
    On a weighted list `average` and `win_rate` are weighted, and `total` is None. `lost` names
    the other answers, for the first ten results only.
    """

    opener: str
    games: int
    total: int | None
    average: float
    wins: int
    win_rate: float
    worst: int
    distribution: dict[int, int]
    lost: tuple[str, ...] | None = None


@dataclass(frozen=True)
class OpenerGroup:
    """The openers with so many vowels, or with one kind of ending, or both; None is any.

    `average` and `win_rate` are means over them. `top_average` and `top_win_rate` count how many
    of the top ten of each ranking are among them.
    """

    vowels: int | None
    ending: Literal["vowel", "consonant"] | None
    openers: int
    average: float
    win_rate: float
    top_average: int
    top_win_rate: int


@dataclass(frozen=True)
class Simulation(Tabular):
    """The results, best first. `summary` is empty unless all openers were played."""

    results: tuple[OpenerResult, ...]
    summary: tuple[OpenerGroup, ...]
    strategy: str
    tiles: int | None
    rank_by: RankBy
    list: str
    mode: Mode
    fixed: tuple[str, ...] = ()


def simulate(
    lists: ListsLike | None = None,
    *,
    strategy: Strategy | Tree | Chooser,
    opener: str | Iterable[str] | None = None,
    fixed: str | Iterable[str] = (),
    mode: Mode | None = None,
    tiles: int | None = None,
    rank_by: RankBy = "average",
    top: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Simulation:
    """Play a strategy against every answer.

    `strategy` is a name, a tree, or a function from the clues and the candidates to a guess,
    which is asked once for each position. `opener` is a word, several, `"all"` for every answer,
    or None for the strategy's own choice. Or give `fixed` words, to be played in order whatever
    they show. `tiles` is for the strategy of that name (default 3).
    The lists and mode default to a tree's own, else to `nyt-2022` and easy.
    """
    tree = strategy if isinstance(strategy, Tree) else None
    if lists is None:
        lists = tree.lists if tree else "nyt-2022"
    lists = resolve_lists(lists)
    mode = check_mode(mode or (tree.mode if tree else "easy"))
    tiles = _check_tiles(strategy, tiles, lists)
    check_top(top)
    check_choice("ranking", rank_by, get_args(RankBy))
    openers, opening = _openers(opener, lists), check_opening(fixed, Position.start(lists, mode))
    if opening and list(openers) != [None]:
        raise OptionError("`fixed` already says how to open: leave out `opener`.")
    if opening and tree:
        raise OptionError("A tree makes every guess itself: leave out `fixed`.")
    openers, then = opening[:1] or openers, opening[1:]

    played: list[_Played]
    if isinstance(strategy, Tree):
        name, played = "tree", [_tally(*play_tree(strategy, lists, mode, openers), lists)]
    elif callable(strategy):
        name = getattr(strategy, "__name__", "callable")
        games = play_chooser(strategy, lists, mode, openers, then, progress, cancel)
        played = [_tally(first, lengths, lists) for first, lengths in games]
    else:
        name = strategy
        played = _play_named(strategy, lists, mode, tiles, openers, then, threads, progress, cancel)

    lost = {result.opener: answers for result, answers in played}
    results = _ranked([result for result, _ in played], rank_by)
    summary = _summarize(results) if openers is lists.answers else ()
    for index, result in enumerate(results[:LEADERS]):
        words = (lists.answers[answer] for answer in lost[result.opener])
        results[index] = replace(result, lost=tuple(words))
    return Simulation(
        tuple(results[:top]), summary, name, tiles, rank_by, lists.name, mode, opening
    )


def _check_tiles(strategy: object, tiles: int | None, lists: Lists) -> int | None:
    if strategy != "tiles":
        if tiles is not None:
            raise OptionError("`tiles` belongs to the strategy tiles", 'use `strategy="tiles"`')
        return None
    if tiles is None:
        return min(USUAL_TILES, lists.length)
    if not 0 <= tiles <= lists.length:
        raise OptionError(f"`tiles` must be from 0 to {lists.length}, not {tiles}.")
    return tiles


def _openers(opener: str | Iterable[str] | None, lists: Lists) -> Sequence[str | None]:
    if opener is None:
        return [None]
    if isinstance(opener, str) and opener == "all":
        return lists.answers
    words = [opener] if isinstance(opener, str) else opener
    return sorted({check_guess(word, lists) for word in words}) or [None]


_Played = tuple[OpenerResult, Sequence[int]]
"""With the numbers of the answers that were lost."""


def _play_named(
    strategy: Strategy,
    lists: Lists,
    mode: Mode,
    tiles: int | None,
    openers: Sequence[str | None],
    then: Sequence[str],
    threads: int | None,
    progress: Progress | None,
    cancel: Cancel | None,
) -> list[_Played]:
    check_choice("strategy", strategy, STRATEGIES)
    ids = numbers_for(lists)
    game = heuristics.Game(ids.letters, lists.length, ids.of(lists.answers), lists.weights or ())
    rule = getattr(heuristics.Strategy, strategy.replace("-", "_"))
    player = heuristics.Player(game, rule, core.Mode[mode], tiles or 0, ids.of(then))
    firsts = [None if opener is None else ids[opener] for opener in openers]
    with polling(cancel, progress, len(openers) * len(lists.answers)) as poll:
        tallies = player.play(firsts, WINNING_GUESSES, check_threads(threads), poll)
    return [
        (
            _result(lists.guesses[first], dict(enumerate(games)), weights, lists),
            memoryview(lost).cast("H"),
        )
        for first, games, weights, lost in tallies
    ]


def _tally(opener: str, lengths: Mapping[str, int], lists: Lists) -> _Played:
    games = dict.fromkeys(range(max(lengths.values()) + 1), 0)
    weights = [0] * len(games)
    for length, weight in zip(lengths.values(), lists.weights_of(list(lengths)), strict=True):
        games[length] += 1
        weights[length] += weight
    lost = [n for n, word in enumerate(lists.answers) if lengths.get(word, 0) > WINNING_GUESSES]
    return _result(opener, games, weights, lists), lost


def _result(
    opener: str, games: dict[int, int], weights: Sequence[int], lists: Lists
) -> OpenerResult:
    """From the count and the weight of the games of each length."""
    guesses = sum(length * weight for length, weight in enumerate(weights))
    return OpenerResult(
        opener=opener,
        games=sum(games.values()),
        total=None if lists.weights else guesses,
        average=guesses / sum(weights),
        wins=sum(count for length, count in games.items() if length <= WINNING_GUESSES),
        win_rate=sum(weights[: WINNING_GUESSES + 1]) / sum(weights),
        worst=max(games),
        distribution={length: count for length, count in games.items() if count},
    )


def _ranked(results: Iterable[OpenerResult], by: RankBy) -> list[OpenerResult]:
    return sorted(results, key=lambda r: (r.average if by == "average" else -r.win_rate, r.opener))


def _summarize(results: Sequence[OpenerResult]) -> tuple[OpenerGroup, ...]:
    """By vowels, then by ending, then by both."""
    fastest, safest = (
        {r.opener for r in _ranked(results, by)[:LEADERS]} for by in get_args(RankBy)
    )
    groups: dict[tuple[int | None, Literal["vowel", "consonant"] | None], list[OpenerResult]] = {}
    for result in sorted(results, key=lambda result: result.opener):
        vowels = sum(letter in VOWELS for letter in result.opener)
        ending: Literal["vowel", "consonant"]
        ending = "vowel" if result.opener[-1] in VOWELS else "consonant"
        for key in ((vowels, None), (None, ending), (vowels, ending)):
            groups.setdefault(key, []).append(result)
    order = sorted(groups, key=lambda key: (None not in key, key[0] is None, key))
    return tuple(
        OpenerGroup(
            *key,
            openers=len(members),
            average=sum(result.average for result in members) / len(members),
            win_rate=sum(result.win_rate for result in members) / len(members),
            top_average=sum(result.opener in fastest for result in members),
            top_win_rate=sum(result.opener in safest for result in members),
        )
        for key in order
        for members in [groups[key]]
    )
