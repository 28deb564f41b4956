"""How often each letter occurs in the answers, and where."""

from dataclasses import dataclass

from lexact.wordle._game.lists import ListsLike, resolve_lists
from lexact.wordle._game.rules import Mode, check_mode
from lexact.words._spelling import base_letters


@dataclass(frozen=True)
class LetterCounts:
    """How often each letter occurs in the answers, most frequent first.

    Every occurrence counts, and every answer counts once, whatever its weight. `medians` holds
    each position's median count over the alphabet, and `relative` each count divided by it
    (None where the median is zero).
    """

    overall: dict[str, int]
    positions: tuple[dict[str, int], ...]
    medians: tuple[float, ...]
    relative: tuple[dict[str, float | None], ...]
    answers: int
    list: str
    mode: Mode


def count_letters(lists: ListsLike = "nyt-2022", *, mode: Mode = "easy") -> LetterCounts:
    """The counts are the same in every mode."""
    lists, mode = resolve_lists(lists), check_mode(mode)
    text = base_letters("".join(lists.answers))

    def count(letters: str) -> dict[str, int]:
        counts = {letter: letters.count(letter) for letter in lists.alphabet}
        return dict(sorted(counts.items(), key=lambda item: -item[1]))

    positions = tuple(count(text[start :: lists.length]) for start in range(lists.length))
    medians = tuple(_median(list(counts.values())) for counts in positions)
    relative = tuple(
        {letter: n / median if median else None for letter, n in counts.items()}
        for counts, median in zip(positions, medians, strict=True)
    )
    answers = len(lists.answers)
    return LetterCounts(count(text), positions, medians, relative, answers, lists.name, mode)


def _median(ordered: list[int]) -> float:
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2
