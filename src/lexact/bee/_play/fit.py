"""The likeliest words that fit the official counts. docs/bee.md argues the method.

Both functions take the log-odds of words that each have room in the counts.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from copy import deepcopy
from itertools import islice
from math import exp
from typing import TypeAlias

from lexact.bee._game.counts import Cell, Counts
from lexact.bee._play.matching import Edge, heaviest_matching
from lexact.bee._words.odds import UNLISTED

_MAX_PLACEMENTS = 500  # for one first letter
_ROUNDS = 12
_MAX_STEP = 2

_Best: TypeAlias = dict[tuple[int, int], tuple[int, list[str]]]
"""By the number of pangrams and of perfect ones: the most weight, and the words that have it."""


def likeliest(odds: Mapping[str, float], counts: Counts) -> list[str]:
    """The set with the highest summed odds, where an unlisted word fills each place left over."""
    best: _Best = {(0, 0): (0, [])}
    for letter in counts.hive.letters:
        edges = [_edge(word, odds[word], counts) for word in odds if word[0] == letter]
        placements = _placements(letter, counts) or [_greedy_placement(letter, odds, counts)]
        best = _combine(best, _best_by_pangrams(edges, placements, counts))
    # A paste may leave the perfect pangrams out, so 0 says nothing.
    key = max(best, key=lambda n: (n[0] == counts.pangrams, 0 < n[1] == counts.perfect, best[n][0]))
    return best[key][1]


def _edge(word: str, odds: float, counts: Counts) -> Edge:
    kind = counts.cell(word), counts.hive.is_pangram(word)
    return Edge(word, round(1000 * (odds - UNLISTED)), kind, counts.start(word))


def _placements(letter: str, counts: Counts) -> list[Counter[Cell]]:
    """Every way to put pangrams in a letter's cells, or none if there are too many ways."""
    placements: list[Counter[Cell]] = [Counter()]
    for cell, room in counts.long_cells().items():
        if cell[0] == letter:
            more = (
                placed + Counter({cell: n})
                for placed in placements
                for n in range(min(room, counts.pangrams - placed.total()) + 1)
            )
            placements = list(islice(more, _MAX_PLACEMENTS + 1))
    return placements if len(placements) <= _MAX_PLACEMENTS else []


def _greedy_placement(letter: str, odds: Mapping[str, float], counts: Counts) -> Counter[Cell]:
    """The letter's share of one placement: the cells of the likeliest pangrams, then any."""
    left = deepcopy(counts)
    pangrams = sorted(filter(counts.hive.is_pangram, odds), key=lambda word: -odds[word])
    placed = Counter(map(counts.cell, filter(left.take, pangrams)))
    for cell, room in left.long_cells().items():
        placed[cell] += min(room, counts.pangrams - placed.total())
    return Counter({cell: n for cell, n in placed.items() if cell[0] == letter})


def _best_by_pangrams(edges: list[Edge], placements: list[Counter[Cell]], counts: Counts) -> _Best:
    """Once it is settled which cells hold the pangrams, each word just joins a cell to a start."""
    best: _Best = {}
    for placed in placements:
        room: dict[Hashable, int] = dict(counts.starts.items())
        for cell, n in counts.cells.items():
            room[cell, True], room[cell, False] = placed[cell], n - placed[cell]
        chosen = heaviest_matching(edges, room)
        perfect = sum(n for (_, length), n in placed.items() if length == len(counts.hive.letters))
        weight, words = sum(edge.weight for edge in chosen), [edge.word for edge in chosen]
        _keep(best, (placed.total(), perfect), weight, words)
    return best


def _combine(first: _Best, second: _Best) -> _Best:
    both: _Best = {}
    for (pangrams, perfect), (weight, words) in first.items():
        for (more, more_perfect), (gain, others) in second.items():
            _keep(both, (pangrams + more, perfect + more_perfect), weight + gain, words + others)
    return both


def _keep(best: _Best, key: tuple[int, int], weight: int, words: list[str]) -> None:
    if key not in best or weight > best[key][0]:
        best[key] = weight, words


def chances(odds: Mapping[str, float], counts: Counts) -> dict[str, float]:
    """Roughly how likely each word is to be an answer, given the counts.

    The odds of the words that share a count are scaled until that many of them are expected.
    """
    groups: defaultdict[tuple[Hashable, int], list[str]] = defaultdict(list)
    for word in odds:
        cell, start = counts.cell(word), counts.start(word)
        groups[cell, counts.cells[cell]].append(word)
        groups[start, counts.starts[start]].append(word)
        if counts.hive.is_pangram(word):
            groups["pangram", counts.pangrams].append(word)
    ratios = {word: exp(odds[word]) for word in odds}
    for _ in range(_ROUNDS):
        for (_, count), words in groups.items():
            expected = sum(ratios[word] / (1 + ratios[word]) for word in words)
            # An unlisted word may be meeting the count, so no step is large.
            step = min(count / expected, _MAX_STEP)
            for word in words:
                ratios[word] *= step
    return {word: ratio / (1 + ratio) for word, ratio in ratios.items()}
