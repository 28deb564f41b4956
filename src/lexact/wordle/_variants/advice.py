"""Help with a game on several boards: the words left on each, and the best guesses."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from math import prod

from lexact._results.tabular import Tabular
from lexact.wordle._game.clues import check_guess, split_words
from lexact.wordle._game.game import BoardsCluesLike, Game
from lexact.wordle._game.lists import ListsLike, resolve_lists
from lexact.wordle._game.position import Candidate, Position, by_probability
from lexact.wordle._game.rules import LOSS_PENALTY
from lexact.wordle._variants.ranking import Ranker, Value

_PADDING = 0.5
"""A guess that loses this many guesses against the best is not worth showing."""


@dataclass(frozen=True)
class Board:
    """`candidates` holds all `left` words that fit, likeliest first. With `off_list`, no answer of
    the list fits, and they are its other valid words."""

    left: int
    solved: bool
    off_list: bool
    candidates: tuple[Candidate, ...] = field(repr=False)


@dataclass(frozen=True)
class BoardsSuggestion:
    """`expected` counts the guesses to finish every board, this one included, and `risk` is the
    chance of running out. Guesses are ranked by `cost`, which adds the loss penalty times `risk`.

    `proven` means that these figures are exact, and that no guess beats the first suggestion.
    Otherwise they are estimates. `chance` is that of solving a board with this guess.
    """

    word: str
    expected: float
    proven: bool
    risk: float
    cost: float
    guesses_lost: float
    chance: float
    common: bool


@dataclass(frozen=True)
class BoardsAdvice(Tabular):
    """The game allows `max_guesses` in all, and is `solved` when every board is."""

    list: str
    loss_penalty: int
    max_guesses: int
    clues: tuple[str, ...]
    solved: bool
    boards: tuple[Board, ...]
    suggestions: tuple[BoardsSuggestion, ...] = ()
    best_common: BoardsSuggestion | None = None
    tried: tuple[BoardsSuggestion, ...] = ()


def advise_boards(
    lists: ListsLike = "original",
    clues: BoardsCluesLike = (),
    *,
    boards: int | None = None,
    common: bool = False,
    tried: Iterable[str] = (),
) -> BoardsAdvice:
    """Rank guesses by the expected guesses to solve all boards, plus `loss_penalty` for a loss.

    A clue is `WORD:COLORS/COLORS/...`, with an empty part for a solved board. `boards` defaults
    to the parts of the first clue, or to 4. With `common`, only familiar words are ranked. The
    words in `tried` are valued too. Wrong colours raise the errors of `candidates`, which then
    have the `board`, from 0.
    """
    game = Game.of_boards(resolve_lists(lists), clues, boards)
    return advice_for(game, common=common, tried=split_words(tried))


def describe(game: Game) -> BoardsAdvice:
    """The boards alone, with no search."""
    distinct = {board.clues: board for board in game.boards}
    words = {clues: by_probability(board) for clues, board in distinct.items()}
    return BoardsAdvice(
        list=game.lists.name,
        loss_penalty=LOSS_PENALTY,
        max_guesses=game.max_guesses,
        clues=game.clues,
        solved=not game.unsolved,
        boards=tuple(
            Board(
                left=len(board.candidates),
                solved=board.solved,
                off_list=board.lists is not game.lists,
                candidates=words[board.clues],
            )
            for board in game.boards
        ),
    )


def advice_for(game: Game, *, common: bool, tried: Iterable[str]) -> BoardsAdvice:
    words = dict.fromkeys(check_guess(word, game.lists) for word in tried)
    if not game.unsolved:
        return describe(game)
    ranker = Ranker(game)
    ranking = ranker.rank(common=common)
    best, ranked = ranking[0], {value.word: value for value in ranking}
    settled = best.exact and (common or ranker.no_slur_beats(best))
    best_common = ranker.best_common(ranking)
    ranked[best_common.word] = best_common

    def suggestion(value: Value) -> BoardsSuggestion:
        return BoardsSuggestion(
            word=value.word,
            expected=value.cost - LOSS_PENALTY * value.risk,
            proven=settled and value.exact,
            risk=min(1.0, value.risk),
            cost=value.cost,
            guesses_lost=max(0.0, round(value.cost - best.cost, 9)),
            chance=_chance(value.word, game.unsolved),
            common=value.word in ranker.familiar,
        )

    return replace(
        describe(game),
        suggestions=tuple(s for s in map(suggestion, ranking) if s.guesses_lost < _PADDING),
        best_common=suggestion(best_common),
        tried=tuple(suggestion(ranked.get(word) or ranker.value(word)) for word in words),
    )


def _chance(word: str, boards: Sequence[Position]) -> float:
    holding = [board for board in boards if word in board.candidates]
    return 1.0 - prod(1 - board.lists.weights_of([word])[0] / board.weight for board in holding)
