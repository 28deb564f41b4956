"""What the classic methods give their native loops: the game, and a way to follow and stop them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from lexact._calls.arguments import Cancel, Progress, check_cancel
from lexact._kernel import heuristics
from lexact.wordle._game.lists import Lists, encode
from lexact.wordle._game.vectors import check_vector_variant


def native_game(lists: Lists) -> tuple[heuristics.Game, dict[str, int]]:
    """With the id by which the kernel knows each word."""
    check_vector_variant()
    ids = {guess: number for number, guess in enumerate(lists.guesses)}
    answers = [ids[answer] for answer in lists.answers]
    letters = encode(lists.guesses, lists.alphabet)
    return heuristics.Game(letters, lists.length, answers, lists.weights or ()), ids


@contextmanager
def polling(
    cancel: Cancel | None, progress: Progress | None = None, total: int = 0
) -> Iterator[Callable[[int], None]]:
    """A poll for the kernel to call. Since it is Python, Ctrl-C is raised in it too."""

    def poll(done: int) -> None:
        check_cancel(cancel, "work")
        if progress:
            progress(done, total)

    poll(0)
    yield poll
    poll(total)
