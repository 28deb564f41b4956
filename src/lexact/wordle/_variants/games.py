"""Whole games on several boards, played by a strategy against given answers."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, get_args

from lexact._calls.arguments import Cancel, Progress, check_cancel, check_choice
from lexact._results.tabular import Tabular
from lexact.errors import ClueError, LimitError, OptionError, prefixed
from lexact.wordle._game.clues import check_guess
from lexact.wordle._game.game import Game, check_boards
from lexact.wordle._game.lists import Lists, ListsLike, resolve_lists
from lexact.wordle._variants.one_step import OneStep
from lexact.wordle._variants.ranking import Ranker

BoardsStrategy = Literal["search", "one-step"]
STRATEGIES: tuple[BoardsStrategy, ...] = get_args(BoardsStrategy)

_Choose = Callable[[Game], str]


@dataclass(frozen=True)
class BoardsGame:
    answers: tuple[str, ...]
    guesses: tuple[str, ...]


@dataclass(frozen=True)
class BoardsGames(Tabular):
    """A game of more than `max_guesses` is a loss, and is played to its end all the same."""

    list: str
    boards: int
    strategy: BoardsStrategy
    max_guesses: int
    games: int
    average: float
    losses: int
    distribution: dict[int, int]
    results: tuple[BoardsGame, ...] = field(repr=False)


def play_boards(
    games: Iterable[Sequence[str]],
    lists: ListsLike = "original",
    *,
    strategy: BoardsStrategy = "search",
    common: bool = False,
    repeats: bool = False,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> BoardsGames:
    """Play each game, given as the answers of its boards.

    `search` plays the first suggestion of `advise_boards`. `one-step` is the usual baseline. With
    `repeats`, two boards may have the same answer.
    """
    check_choice("strategy", strategy, STRATEGIES)
    if common and strategy != "search":
        raise OptionError('`common` applies only to `strategy="search"`', "leave one of them out")
    lists = resolve_lists(lists)
    deals = check_games(enumerate(games, 1), lists, "Game")
    choose = _remembering(partial(_best, common=common) if strategy == "search" else OneStep(lists))
    start, results = Game.start(lists, len(deals[0]), repeats=repeats), list[BoardsGame]()
    for number, answers in enumerate(deals, 1):
        try:
            start.check_answers(answers)
        except ClueError as error:
            raise prefixed(f"Game {number}", error) from None
    for answers in deals:
        check_cancel(cancel, "play")
        results.append(_play(start, answers, choose))
        if progress:
            progress(len(results), len(deals))
    lengths = [len(game.guesses) for game in results]
    return BoardsGames(
        list=lists.name,
        boards=len(start.boards),
        strategy=strategy,
        max_guesses=start.max_guesses,
        games=len(results),
        average=sum(lengths) / len(lengths),
        losses=sum(length > start.max_guesses for length in lengths),
        distribution=dict(sorted(Counter(lengths).items())),
        results=tuple(results),
    )


def check_games(
    numbered: Iterable[tuple[int | str, Sequence[str]]], lists: Lists, name: str
) -> list[tuple[str, ...]]:
    """The answers as the list spells them. A message calls a game by `name` and its number."""
    games: list[tuple[str, ...]] = []
    for number, words in numbered:
        try:
            if isinstance(words, str):
                raise ClueError("Give a list of words, one for each board.")
            if games and len(words) != len(games[0]):
                raise ClueError(
                    f"The first game has {len(games[0])} answers, and this one {len(words)}: "
                    "give one for each board."
                )
            games.append(tuple(check_guess(word, lists) for word in words))
            check_boards(len(words))
        except (ClueError, LimitError) as error:
            raise prefixed(f"{name} {number}", error) from None
    if not games:
        raise OptionError("There is no game to play: give the answers of at least one.")
    return games


def _best(game: Game, common: bool) -> str:
    return Ranker(game).rank(common=common, top=1)[0].word


def _remembering(choose: _Choose) -> _Choose:
    chosen: dict[object, str] = {}

    def recall(game: Game) -> str:
        key = game.turns, *sorted(board.candidates for board in game.unsolved)
        if key not in chosen:
            chosen[key] = choose(game)
        return chosen[key]

    return recall


def _play(game: Game, answers: tuple[str, ...], choose: _Choose) -> BoardsGame:
    guesses = []
    while game.unsolved:
        guesses.append(min(game.known, default=None) or choose(game))
        game = game.play(guesses[-1], answers)
    return BoardsGame(answers, tuple(guesses))
