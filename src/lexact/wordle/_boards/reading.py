"""From tiles to clues, by the rules: each row is an allowed guess, and some word gives every row
its colours. They settle what the pixels leave open, and never overrule what is plain to see."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from lexact._io.files import Source
from lexact.errors import ClueError, FileError
from lexact.wordle._boards.grid import find_grids
from lexact.wordle._boards.picture import Picture, open_picture
from lexact.wordle._boards.tiles import Tile, read_tiles
from lexact.wordle._game.clues import Clue
from lexact.wordle._game.lists import Lists, ListsLike, resolve_lists
from lexact.wordle._game.rules import allowed_after, feedback

_POSSIBLE = 1.5
"""A letter whose cost is higher is not the tile's, whatever the rules want."""

_SURE = 0.5
"""A row is settled if reading it any other way costs at least this much more."""

_MOST_WORK = 1_000_000
"""A row stays unsettled if more pairs of a clue and an answer than this would have to be tried."""


@dataclass(frozen=True)
class Row:
    """`clue` is the likeliest reading. If it is not settled, `doubt` is a sentence that says why,
    and `choices` holds the few clues that it may be, if there are only a few."""

    clue: Clue
    doubt: str | None = None
    choices: tuple[Clue, ...] = ()


@dataclass(frozen=True)
class _Board:
    """One way to read some of the rows, and the answers that give them their colours."""

    cost: float
    clues: dict[int, Clue]
    answers: Sequence[str]


def read_board(image: Source | bytes, lists: ListsLike = "nyt") -> tuple[Clue, ...]:
    """The clues in a screenshot: a PNG, JPEG or WebP file, or its bytes.

    A row that the pixels and the rules do not settle is a `ClueError` that names it.
    """
    rows = read_rows(open_picture(image), resolve_lists(lists))
    if doubts := [row.doubt for row in rows if row.doubt][:3]:
        board = " ".join(str(row.clue) for row in rows)
        raise ClueError(f"{' '.join(doubts)} Correct this, and type it instead: {board}")
    return tuple(row.clue for row in rows)


def read_rows(picture: Picture, lists: Lists) -> tuple[Row, ...]:
    boards: list[tuple[range, list[list[Tile]]]] = []
    for grid in find_grids(picture, lists.length):
        span = range(round(grid.lefts[0]), round(grid.lefts[-1]))
        apart = all(span.start > other.stop or span.stop < other.start for other, _ in boards)
        if apart and (tiles := read_tiles(picture, grid)):
            boards.append((span, tiles))
    if not boards:
        raise FileError(
            f"The picture shows no board with a guess of {lists.length} letters: take a screenshot "
            "of the game, or type the words."
        )
    rows = boards[0][1]
    if len(boards) > 1 or any(all(tile.colour == "g" for tile in row) for row in rows[:-1]):
        raise FileError("The picture shows more than one board: crop it to one.")
    return settle(rows, lists)


def settle(rows: Sequence[Sequence[Tile]], lists: Lists) -> tuple[Row, ...]:
    words = "\n".join(lists.guesses)
    options = [_options(row, words, index == len(rows) - 1) for index, row in enumerate(rows)]
    boards = [_Board(0, {}, lists.guesses)]
    doubts = {}
    # Plain rows and green ones go first, since they leave the fewest answers to try.
    greens = [sum(tile.colour == "g" for tile in row) for row in rows]
    for index in sorted(range(len(rows)), key=lambda i: (len(options[i]) > 20, -greens[i])):
        work = len(options[index]) * sum(len(board.answers) + 20 for board in boards)
        if work > _MOST_WORK:
            doubts[index] = "is hidden or unclear"
        elif longer := _with_row(boards, index, options[index]):
            boards = longer
        elif not all(tile.legible for tile in rows[index]):
            doubts[index] = "is hidden or unclear"
        elif options[index]:
            doubts[index] = "has colours that no answer gives along with the other rows"
        else:
            doubts[index] = f"reads as {_as_seen(rows[index]).guess}, which is no allowed guess"
    boards.sort(key=lambda board: board.cost)
    close = [board for board in boards if board.cost < boards[0].cost + _SURE]

    def settled(index: int) -> Row:
        name = f"Row {index + 1} of the picture"
        if index in doubts:
            return Row(_as_seen(rows[index]), f"{name} {doubts[index]}.")
        choices = tuple(dict.fromkeys(board.clues[index] for board in close))
        if len(choices) == 1:
            return Row(choices[0])
        if len(choices) > 6:
            return Row(choices[0], f"{name} is hidden or unclear.")
        return Row(choices[0], f"{name} may be {' or '.join(map(str, choices))}.", choices)

    return tuple(map(settled, range(len(rows))))


def _options(row: Sequence[Tile], words: str, last: bool) -> list[tuple[float, str, str]]:
    """The cost, word and colours of each clue that a row may be. Only the last can be a win."""
    letters = ("".join(c for c, cost in tile.costs.items() if cost < _POSSIBLE) for tile in row)
    pattern = "".join(f"[{possible}]" for possible in letters)
    colours = ["".join(way) for way in product(*(tile.colour or "byg" for tile in row))]
    return [
        (sum(tile.costs[letter] for tile, letter in zip(row, word, strict=True)), word, way)
        for word in re.findall(pattern, words)
        for way in colours
        if last or way.strip("g")
    ]


def _with_row(
    boards: Sequence[_Board], index: int, options: Sequence[tuple[float, str, str]]
) -> list[_Board]:
    return [
        _Board(board.cost + cost, {**board.clues, index: Clue(word, colours)}, answers)
        for board in boards
        for cost, word, colours in options
        if (answers := allowed_after(board.answers, word, colours, "strict"))
        and feedback(word, answers[0]) == colours
    ]


def _as_seen(row: Sequence[Tile]) -> Clue:
    letters = (min(tile.costs, key=tile.costs.__getitem__) if tile.legible else "?" for tile in row)
    return Clue("".join(letters), "".join(tile.colour or "b" for tile in row))
