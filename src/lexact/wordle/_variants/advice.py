"""Help with a game on several boards: the words left on each, and the best guesses."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise
from math import prod
from operator import mul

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
    """`candidates` holds all `left` words that fit, likeliest first. With `off_list`, too few
    answers of the list fit, and they are all its valid words that do."""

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
    repeats: bool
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
    repeats: bool = False,
) -> BoardsAdvice:
    """Rank guesses by the expected guesses to solve all boards, plus `loss_penalty` for a loss.

    A clue is `WORD:COLORS/COLORS/...`, with an empty part for a solved board. `boards` defaults
    to the parts of the first clue, or to 4. With `common`, only familiar words are ranked. The
    words in `tried` are valued too. Wrong colours raise the errors of `candidates`, which then
    have the `board`, from 0. The boards have different answers, unless `repeats` is set.
    """
    game = Game.of_boards(resolve_lists(lists), clues, boards, repeats=repeats)
    return advice_for(game, common=common, tried=split_words(tried))


def describe(game: Game) -> BoardsAdvice:
    """The boards alone, with no search."""
    distinct, needed = {board.clues: board for board in game.boards}, game.answers_among
    words = {clues: _odds(board, needed[clues]) for clues, board in distinct.items()}
    return BoardsAdvice(
        list=game.lists.name,
        loss_penalty=LOSS_PENALTY,
        max_guesses=game.max_guesses,
        repeats=game.repeats,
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
    advice = describe(game)
    if advice.solved:
        return advice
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
            chance=_chance(value.word, advice),
            common=value.word in ranker.familiar,
        )

    return replace(
        advice,
        suggestions=tuple(s for s in map(suggestion, ranking) if s.guesses_lost < _PADDING),
        best_common=suggestion(best_common),
        tried=tuple(suggestion(ranked.get(word) or ranker.value(word)) for word in words),
    )


def _odds(board: Position, answers: int) -> tuple[Candidate, ...]:
    """Each word's chance on one board, when the words hold that many different answers.

    A set of answers is as likely as the product of their weights, so the heavy words lose some
    of their lead: each can serve only one board.
    """
    words = by_probability(board)
    if answers == 1 or words[0].probability == words[-1].probability:
        return words

    def grown(sums: Sequence[float], word: Candidate) -> list[float]:
        return [1.0, *(more + word.probability * fewer for fewer, more in pairwise(sums))]

    # before[i][n] sums the products of all sets of n among the words before word i.
    none = [1.0] + [0.0] * (answers - 1)
    before, after = (list(accumulate(side, grown, initial=none)) for side in (words, words[::-1]))
    with_word = [
        word.probability * sum(map(mul, before[index], reversed(after[-2 - index])))
        for index, word in enumerate(words)
    ]
    total = sum(with_word)
    return tuple(Candidate(w.word, sets / total) for w, sets in zip(words, with_word, strict=True))


def _chance(word: str, advice: BoardsAdvice) -> float:
    """The boards that hold the word are all copies of one."""
    boards = [board for board in advice.boards if not board.solved]
    odds = [c.probability for board in boards for c in board.candidates if c.word == word]
    return round(1 - prod(1 - each for each in odds) if advice.repeats else sum(odds, 0.0), 12)
