"""Trees as text: Selby's format, one game a line, and Graphviz.

A line of Selby's format is one game, each guess followed by its feedback and turn. The start
that it shares with the line above is left blank:

    salet BBBBB1 courd BBBBB2 nymph GGGGG3
                       BBBBG2 vivid GGGGG3
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from lexact.errors import TreeError
from lexact.wordle._game.clues import quote
from lexact.wordle._game.lists import is_word
from lexact.wordle._game.rules import feedback
from lexact.wordle._trees.tree import MAX_DEPTH, ConflictingGamesError, Node, Tree, too_deep

_CELL = re.compile(r"[^\s,;|\"']+")
_TURN = re.compile(r"([byg]{2,11})([0-9]{1,4})")
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_TITLE_LINES = 10


def format_games(tree: Tree) -> str:
    return "".join(",".join(game) + "\n" for game in tree.games())


def format_selby(tree: Tree) -> str:
    games = (
        [
            cell
            for turn, guess in enumerate(game, 1)
            for cell in (guess, f"{feedback(guess, game[-1]).upper()}{turn}")
        ]
        for game in tree.games()
    )
    lines: list[str] = []
    above: list[str] = []
    for cells in sorted(games):
        shared = next((i for i, cell in enumerate(above) if cell != cells[i]), 0)
        lines.append(" " * sum(len(cell) + 1 for cell in cells[:shared]) + " ".join(cells[shared:]))
        above = cells
    return "".join(line + "\n" for line in lines)


def format_dot(tree: Tree) -> str:
    """A guess that can be the answer has a double border."""
    wins = {tuple(feedback(guess, game[-1]) for guess in game[:-1]) for game in tree.games()}
    title = ", ".join([tree.lists.name, f"{tree.mode} mode", *map(str, tree.clues)])
    lines = [
        "digraph tree {",
        f"  graph [rankdir=LR, labelloc=t, label={_dot_text(title)}];",
        '  node [shape=box, fontname="monospace"];',
        '  edge [fontname="monospace"];',
    ]

    def draw(node: Node, path: tuple[str, ...]) -> int:
        number = len(lines)
        border = ", peripheries=2" if path in wins else ""
        lines.append(f"  n{number} [label={_dot_text(node.guess)}{border}];")
        for tiles in sorted(node.children):
            child = draw(node.children[tiles], (*path, tiles))
            lines.append(f"  n{number} -> n{child} [label={_dot_text(tiles)}];")
        return number

    draw(tree.root, ())
    return "\n".join(lines) + "\n}\n"


def _dot_text(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else "?" for letter in text)
    return '"' + shown.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'


@dataclass(slots=True)
class _Draft:
    """A node while the file is read, with the line that first gave it."""

    guess: str
    line: int
    children: dict[str, "_Draft"] = field(default_factory=dict)

    def finish(self) -> Node:
        return Node(self.guess, {tiles: child.finish() for tiles, child in self.children.items()})


_Game = list[tuple[str, str]]
"""Each guess with its feedback."""


def parse_text(text: str, length: int, name: str) -> Node:
    """Read Selby's format or one game a line. Spacing plays no part: the turn numbers do."""
    start: dict[str, _Draft] = {}
    game: _Game = []
    for line, cells in _rows(text, length, name):
        try:
            if _has_turns(cells):
                game = _selby_game(cells, game, length)
            else:
                game = _plain_game(cells, length)
        except TreeError as error:
            raise TreeError(f"{name}, line {line:,}: {error}.") from None
        if len(game) > MAX_DEPTH:
            raise too_deep(name)
        _add(start, game, line, name)
    return start[""].finish()


def _rows(text: str, length: int, name: str) -> Iterator[tuple[int, list[str]]]:
    """The cells of each line, without comments, empty rows, or a title or header on top."""
    titles: list[list[str]] = []
    started = False
    for line, match in enumerate(_LINE.finditer(text), 1):
        found = _CELL.finditer(match[0].partition("#")[0].lower())
        cells = [cell[0] for cell in islice(found, 2 * MAX_DEPTH + 2)]
        if cells and cells[-1] == str(len(cells) - 1):  # a column that counts the guesses
            cells.pop()
        if not cells:
            continue
        if len(cells) > 2 * MAX_DEPTH and (started or _game_length(cells)):
            raise too_deep(name)
        if not started:
            size = _game_length(cells)
            started = size == length or (size is None and _has_turns(cells))
        if started:
            yield line, cells
        elif len(titles) < _TITLE_LINES:
            titles.append(cells)
        else:
            break
    if started:
        return
    if other := _game_length(titles[-1]) if titles else None:
        raise TreeError(
            f"{name} has words of {other} letters, and the list has words of {length}",
            "give the tree's own list with `lists`",
        )
    raise TreeError(
        f"{name} is not a tree: it must start with JSON, a line of Selby's format, or a game "
        "such as salet,courd,nymph."
    )


def _has_turns(cells: list[str]) -> bool:
    return any(map(_TURN.fullmatch, cells[:2]))


def _game_length(cells: list[str]) -> int | None:
    """The length of the words, if these cells look like a whole game."""
    words = cells[::2] if cells[1:] and _TURN.fullmatch(cells[1]) else cells
    return len(words[0]) if all(is_word(w) and len(w) == len(words[0]) for w in words) else None


def _check_word(cell: str, length: int) -> str:
    if len(cell) != length or not is_word(cell):
        raise TreeError(f"{quote(cell)} is not a word of {length} letters")
    return cell


def _plain_game(cells: list[str], length: int) -> _Game:
    words = [_check_word(cell, length) for cell in cells]
    if words[-1] in words[:-1]:
        raise TreeError(f"the game goes on after its answer, {words[-1]}, was guessed")
    return [(word, feedback(word, words[-1])) for word in words]


def _selby_game(cells: list[str], above: _Game, length: int) -> _Game:
    game: _Game = []
    if first := _TURN.fullmatch(cells[0]):
        turn = int(first[2])
        if not 1 <= turn <= len(above):
            raise TreeError(f"it starts at turn {turn}, which the line above does not have")
        game, cells = above[: turn - 1], [above[turn - 1][0], *cells]
    elif len(cells) > 1 and (second := _TURN.fullmatch(cells[1])):
        game = above[: max(0, int(second[2]) - 1)]
    for index in range(0, len(cells), 2):
        guess = _check_word(cells[index], length)
        if game and "g" * length == game[-1][1]:
            raise TreeError(f"the game goes on after {game[-1][0]} was all green")
        mark = _TURN.fullmatch(cells[index + 1]) if index + 1 < len(cells) else None
        if mark is None or len(mark[1]) != length or int(mark[2]) != len(game) + 1:
            example = f"{'B' * length}{len(game) + 1}"
            raise TreeError(f"{guess} needs its feedback and turn after it, such as {example}")
        game.append((guess, mark[1]))
    return game


def _add(start: dict[str, _Draft], game: _Game, line: int, name: str) -> None:
    choices, seen = start, ""
    for turn, (guess, tiles) in enumerate(game):
        node = choices.get(seen) or choices.setdefault(seen, _Draft(guess, line))
        if node.guess != guess:
            clues = " ".join(f"{word}:{colors}" for word, colors in game[:turn])
            raise ConflictingGamesError(
                f"{name} is not one strategy: {f'after {clues}' if clues else 'at the start'}, "
                f"line {node.line:,} guesses {node.guess}, but line {line:,}, the game for "
                f"{game[-1][0]}, guesses {guess}.",
                answer=game[-1][0],
            )
        choices, seen = node.children, tiles
