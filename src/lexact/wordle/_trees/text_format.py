"""Trees as text: Selby's format, one game a line, and Graphviz.

A line of Selby's format is one game, each guess followed by its feedback and turn. The start
that it shares with the line above is left blank, and the turns count any earlier clues:

    salet BBBBB1 courd BBBBB2 nymph GGGGG3
                       BBBBG2 vivid GGGGG3
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, zip_longest

from lexact._results.serial import to_csv
from lexact.errors import TreeError
from lexact.wordle._game.clues import quote
from lexact.wordle._game.lists import Lists, is_word
from lexact.wordle._game.rules import feedback
from lexact.wordle._trees.tree import (
    MAX_DEPTH,
    UNPROVEN,
    ConflictingGamesError,
    Node,
    Tree,
    too_deep,
)

_TURN = re.compile(r"([BYG]{2,11})([0-9]{1,4})")
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_TITLE_LINES = 10


def format_games(tree: Tree) -> str:
    games = [*tree.games()]
    return _remark(tree) + (to_csv(games[0], games[1:]) if games else "")


def _remark(tree: Tree) -> str:
    return f"# {UNPROVEN.replace(',', '')}\n" * tree.unproven


def format_selby(tree: Tree) -> str:
    games = (
        [
            cell
            for turn, guess in enumerate(game, len(tree.clues) + 1)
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
    return _remark(tree) + "".join(line + "\n" for line in lines)


def format_dot(tree: Tree) -> str:
    """A guess that can be the answer has a double border."""
    wins = {tuple(feedback(guess, game[-1]) for guess in game[:-1]) for game in tree.games()}
    title = ", ".join([tree.lists.name, f"{tree.mode} mode", *map(str, tree.clues)])
    title += f". {UNPROVEN}" * tree.unproven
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


def parse_text(text: str, lists: Lists, clues: int, name: str) -> Node:
    """Read Selby's format or one game a line. Spacing plays no part: the turn numbers do.

    They start after the number of `clues`, or else at 1.
    """
    start: dict[str, _Draft] = {}
    game: _Game = []
    for line, cells in _rows(text, lists, name):
        turn = _first_turn(cells)
        clues = 0 if turn == 1 and not start else clues
        try:
            game = (
                _plain_game(cells, lists)
                if turn is None
                else _selby_game(cells, game, turn - clues - 1, clues, lists)
            )
        except TreeError as error:
            raise TreeError(f"{name}, line {line:,}: {error}.") from None
        if len(game) > MAX_DEPTH:
            raise too_deep(name)
        _add(start, game, line, name)
    return start[""].finish()


def _rows(text: str, lists: Lists, name: str) -> Iterator[tuple[int, list[str]]]:
    """The cells of each line, without comments, empty rows, or a title or header on top."""
    titles, size, started = 0, None, False
    # A mark that is in the alphabet is a letter. No word has only one, so a lone # is a comment.
    marks = "".join(kind for kind in (",", ";", "|", "\"'") if {*kind}.isdisjoint(lists.alphabet))
    pattern = re.compile(rf"[^\s{marks}]+")
    comment = re.compile(r"(?<!\S)#\s.*" if "#" in lists.alphabet else "#.*")
    for line, match in enumerate(_LINE.finditer(text), 1):
        found = islice(pattern.finditer(comment.sub("", match[0])), 2 * MAX_DEPTH + 2)
        cells = [_cell(cell[0], lists) for cell in found]
        if cells and cells[-1] == str(len(cells) - 1) and not lists.allows(cells[-1]):
            cells.pop()  # a column that counts the guesses
        if cells and not started:
            size, titles = _game_length(cells, lists), titles + 1
            started = size == lists.length or (size is None and _first_turn(cells) is not None)
        if len(cells) > 2 * MAX_DEPTH and (started or size):
            raise too_deep(name)
        if cells and started:
            yield line, cells
        elif titles > _TITLE_LINES and not started:
            break
    if not started and size:
        cause = f"{name} has words of {size} letters, and the list has words of {lists.length}"
        raise TreeError(cause, "give the tree's own list with `lists`")
    if not started:
        how = "start it with JSON, a line of Selby's format, or a game such as salet,courd,nymph"
        raise TreeError(f"{name} is not a tree", how)


def _cell(text: str, lists: Lists) -> str:
    """A feedback and turn in capitals, or else a word without the escapes of CSV."""
    if len(text) != lists.length and _TURN.fullmatch(text.upper()):
        return text.upper()
    if len(text) > lists.length and text[0] == text[-1] == '"':
        text = text[1:-1].replace('""', '"')
    return lists.spell(text.removeprefix("'") if len(text) > lists.length else text)


def _first_turn(cells: list[str]) -> int | None:
    return next((int(mark[2]) for mark in map(_TURN.fullmatch, cells[:2]) if mark), None)


def _is_word(cell: str, lists: Lists) -> bool:
    return is_word(cell) or not cell.strip(lists.alphabet)


def _game_length(cells: list[str], lists: Lists) -> int | None:
    """The length of the words, if these cells look like a whole game."""
    words = cells[::2] if cells[1:] and _TURN.fullmatch(cells[1]) else cells
    alike = all(_is_word(word, lists) and len(word) == len(words[0]) for word in words)
    return len(words[0]) if alike else None


def _check_word(cell: str, lists: Lists) -> str:
    if len(cell) != lists.length or not _is_word(cell, lists):
        raise TreeError(f"{quote(cell)} is not a word of {lists.length} letters")
    return cell


def _plain_game(cells: list[str], lists: Lists) -> _Game:
    words = [_check_word(cell, lists) for cell in cells]
    if words[-2:-1] == words[-1:]:  # the guesses, and then the answer
        words.pop()
    if words[-1] in words[:-1]:
        raise TreeError(f"the game goes on after its answer, {words[-1]}, was guessed")
    return [(word, feedback(word, words[-1])) for word in words]


def _selby_game(cells: list[str], above: _Game, shared: int, clues: int, lists: Lists) -> _Game:
    """The line shares its first guesses with the game above, and perhaps the next one too."""
    game, blank = above[: max(0, shared)], _TURN.fullmatch(cells[0]) is not None
    if not 0 <= shared <= len(above) - blank:
        fix = "the line above does not have" if above else f"does not follow {clues} clues"
        raise TreeError(f"it starts at turn {clues + shared + 1}, which {fix}")
    cells = [above[shared][0], *cells] if blank else cells
    for word, after in zip_longest(cells[::2], cells[1::2], fillvalue=""):
        guess, mark, turn = _check_word(word, lists), _TURN.fullmatch(after), clues + len(game) + 1
        if game and not game[-1][1].strip("g"):
            raise TreeError(f"the game goes on after {game[-1][0]} was all green")
        if mark is None or len(mark[1]) != len(guess) or int(mark[2]) != turn:
            example = f"{'B' * len(guess)}{turn}"
            raise TreeError(f"{guess} needs its feedback and turn after it, such as {example}")
        game.append((guess, mark[1].lower()))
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
