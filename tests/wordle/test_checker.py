"""A fault in what the search relies on must not pass the tree checker."""

import pytest

from lexact.errors import ClueError
from lexact.wordle import (
    ContradictionError,
    ImpossibleClueError,
    Node,
    Tree,
    candidates,
    make_lists,
    optimize,
    verify,
)
from lexact.wordle._game import clues
from lexact.wordle._game.clues import parse_clues


def test_a_filter_that_drops_a_word_is_caught(monkeypatch):
    lists, given = make_lists(["bumpy", "dumpy", "jumpy", "lumpy"]), ["bumpy:bgggg"]
    assert verify(optimize(lists, given).tree).total == 6

    sound = clues.allowed_after
    monkeypatch.setattr(clues, "allowed_after", lambda *a: [w for w in sound(*a) if w != "lumpy"])
    wrong = optimize(lists, given)
    assert (wrong.total, wrong.proven) == (3, True)
    verdict = verify(wrong.tree)
    assert (verdict.valid, verdict.answers, verdict.answer) == (False, 3, "lumpy")


@pytest.mark.parametrize(
    ("given", "kind"),
    [
        (["bumpy:ygggg"], ImpossibleClueError),
        (["bumpy:bgggb"], ContradictionError),
        (["bumpy:ggggg", "dumpy:bgggg"], ClueError),
        (["lumpy:bgggg"], ClueError),
    ],
)
def test_a_tree_with_wrong_clues_gets_the_usual_errors(given, kind):
    lists = make_lists(["bumpy", "dumpy"])
    with pytest.raises(kind) as usual:
        candidates(lists, given)
    with pytest.raises(kind) as raised:
        verify(Tree(Node("dumpy"), lists, clues=parse_clues(given)))
    assert (type(raised.value), str(raised.value)) == (kind, str(usual.value))


def test_a_tree_may_hold_its_clues_as_text():
    lists = make_lists(["bumpy", "dumpy"])
    assert verify(Tree(Node("dumpy"), lists, clues=("bumpy:bgggg",))).total == 1
