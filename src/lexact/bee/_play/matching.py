"""The heaviest set of edges in a bipartite graph whose nodes each have room for so many."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple


class Edge(NamedTuple):
    word: str
    weight: int
    left: Hashable
    right: Hashable


class _Path(NamedTuple):
    """It goes right along edges that it would add, and back along those that it would drop."""

    gain: int
    edges: tuple[Edge, ...]


def heaviest_matching(edges: Sequence[Edge], room: Mapping[Hashable, int]) -> set[Edge]:
    """A min-cost flow by successive shortest paths: each keeps the set the heaviest of its size."""
    chosen: set[Edge] = set()
    free = Counter(room)
    while path := _best_path(edges, chosen, free):
        chosen.symmetric_difference_update(path)
        free[path[0].left] -= 1
        free[path[-1].right] -= 1
    return chosen


def _best_path(
    edges: Sequence[Edge], chosen: set[Edge], free: Counter[Hashable]
) -> tuple[Edge, ...]:
    """Bellman-Ford, from the left nodes with room to the right ones. Empty if none gains."""
    best = {edge.left: _Path(0, ()) for edge in edges if free[edge.left]}
    steps = [
        (e, e.right, e.left, -e.weight) if e in chosen else (e, e.left, e.right, e.weight)
        for e in edges
    ]
    improved = True
    while improved:
        improved = False
        for edge, tail, head, gain in steps:
            if (path := best.get(tail)) and (
                head not in best or path.gain + gain > best[head].gain
            ):
                best[head] = _Path(path.gain + gain, (*path.edges, edge))
                improved = True
    ends = (best[edge.right] for edge in edges if free[edge.right] and edge.right in best)
    return max((_Path(0, ()), *ends), key=lambda path: path.gain).edges
