"""Absurdle, which has no answer until it must: its replies, and the shortest way to finish."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace

from lexact._calls.arguments import Cancel, Progress, polling
from lexact._kernel import variants
from lexact._results.tabular import Tabular
from lexact.errors import ClueError, NoWordFitsError
from lexact.wordle._game.clues import check_guess, split_words
from lexact.wordle._game.game import Game, dodge
from lexact.wordle._game.lists import Lists, ListsLike, resolve_lists
from lexact.wordle._game.numbers import numbers_for
from lexact.wordle._game.position import Position
from lexact.wordle._variants.native import native_game
from lexact.words._builtin import slurs


@dataclass(frozen=True)
class Reply:
    guess: str
    feedback: str
    left: int


@dataclass(frozen=True)
class Absurdle(Tabular):
    """`finish` holds further guesses that end the game, and `finish_replies` the replies to them.

    `proven` means that no fewer guesses can. If a search for a `target` runs out of work before
    it finds a way, `finish` is empty and the game is not `solved`.
    """

    list: str
    target: str | None
    replies: tuple[Reply, ...]
    solved: bool
    left: int
    candidates: tuple[str, ...] = field(repr=False)
    finish: tuple[str, ...] = ()
    finish_replies: tuple[Reply, ...] = ()
    proven: bool = False


def describe(position: Position, target: str | None = None) -> Absurdle:
    """The game so far, with no search."""
    words = position.candidates
    return Absurdle(
        position.lists.name, target, _replies(position), position.solved, len(words), words
    )


def solve_absurdle(
    lists: ListsLike = "original",
    words: Iterable[str] = (),
    *,
    target: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Absurdle:
    """The replies to the guesses in `words`, and the fewest more that end the game.

    With a `target` the game must end on that word. Raises NoWordFitsError if it cannot.
    """
    lists = resolve_lists(lists)
    game = Game.start(lists)
    for word in split_words(words):
        game = game.play(word, None)
    (position,) = game.boards
    target = None if target is None else _check_target(target, lists, position)
    if position.solved:
        return replace(describe(position, target), proven=True)
    finish, proven = _shortest(position, target, progress, cancel)
    if proven and not finish:
        raise NoWordFitsError(
            f"No guesses can force {target} from here", "take a guess back", "change `target`"
        )
    end = position
    for guess in finish:
        end = dodge(end, guess)
    ahead = _replies(end)[len(position.clues) :]
    return replace(describe(position, target), finish=finish, finish_replies=ahead, proven=proven)


def _check_target(word: str, lists: Lists, position: Position) -> str:
    target = check_guess(word, lists)
    if target not in lists.answers:
        raise ClueError(f"{target} is not an answer in {lists.name}", "change `target`")
    if target not in position.candidates:
        while position.previous and target not in position.previous.candidates:
            position = position.previous
        guess = position.clues[-1].guess
        raise NoWordFitsError(f"The reply to {guess} rules out {target}", "take that guess back")
    return target


def _shortest(
    position: Position, target: str | None, progress: Progress | None, cancel: Cancel | None
) -> tuple[tuple[str, ...], bool]:
    """A slur is played only where no finish is found without one."""
    words, total = numbers_for(position.lists), variants.ABSURDLE_WORK
    game = native_game(position.lists, dict.fromkeys(position.candidates, 1))
    last = None if target is None else words[target]

    def search(avoid: Collection[str]) -> tuple[tuple[str, ...], bool]:
        with polling(cancel, progress, total) as poll:
            ids, proven = variants.shortest_finish(game, last, words.among(avoid), poll)
        return tuple(position.lists.guesses[number] for number in ids), proven

    finish, proven = search(())
    if slurs().isdisjoint(finish[:-1]):
        return finish, proven
    decent = search(slurs())[0] or finish
    return decent, proven and len(decent) == len(finish)


def _replies(position: Position) -> tuple[Reply, ...]:
    if position.previous is None:
        return ()
    clue = position.clues[-1]
    return *_replies(position.previous), Reply(clue.guess, clue.feedback, len(position.candidates))
