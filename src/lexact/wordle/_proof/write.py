"""A certificate as text."""

import gzip
import os
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from lexact._io.files import Source, write_atomic
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import LOSS_PENALTY, WINNING_GUESSES, feedback_from_code
from lexact.wordle._trees.tree import Node, Tree
from lexact.words._spelling import base_letters

if TYPE_CHECKING:
    from lexact._kernel.proof import Lemma

_MAX_CAP = 10_000


class Certificate(NamedTuple):
    """The tree costs `cost`, with the loss `penalty` or without, and the lemmas give `bound`."""

    claim: str
    tree: Tree
    penalty: bool
    cost: int
    bound: int
    light: int
    lemmas: Sequence["Lemma"]


def write_certificate(certificate: Certificate, path: Source) -> None:
    """It is gzipped if the name ends in `.gz`."""
    data = base_letters("\n".join(_lines(certificate)) + "\n").encode()
    packed = os.fsdecode(path).lower().endswith(".gz")
    write_atomic(path, gzip.compress(data, compresslevel=6, mtime=0) if packed else data)


def _lines(certificate: Certificate) -> Iterator[str]:
    claim, tree, penalty, cost, bound, light, lemmas = certificate
    lists = tree.lists
    yield "lexact-certificate 1"
    yield f"claim {claim} {tree.root.guess} {cost} {bound}"
    if tree.max_guesses:
        yield f"cap {min(tree.max_guesses, _MAX_CAP)}"
    if penalty:
        yield f"penalty {LOSS_PENALTY} {WINNING_GUESSES}"
    if light:
        yield f"light {light}"
    weights = dict(zip(lists.answers, lists.weights_of(lists.answers), strict=True))
    for word in sorted(lists.guesses, key=lambda word: -weights.get(word, 0)):
        yield f"word {word} {weights.get(word, 0)}"
    yield from (f"clue {clue.guess} {clue.feedback}" for clue in tree.clues)
    yield from _plays(tree.root, "")
    yield from _lemmas(lemmas, lists)
    yield "end"


def _plays(node: Node, seen: str) -> Iterator[str]:
    yield f"play {node.guess}{seen}"
    for tiles, child in node.children.items():
        yield from _plays(child, f"{seen} {tiles}")


def _lemmas(lemmas: Sequence["Lemma"], lists: Lists) -> Iterator[str]:
    """In the order of their clues, which is the quickest to read."""
    tiles = cache(lambda code: feedback_from_code(code, lists.length))
    clues = [""]
    for parent, guess, code, *_ in lemmas[1:]:
        clues.append(f"{clues[parent]} {lists.guesses[guess]} {tiles(code)}")
    for own, (*_, heavy, bound) in sorted(zip(clues, lemmas, strict=True)):
        if bound:
            yield f"{'heavy' if heavy else 'lemma'} {bound}{own}"
