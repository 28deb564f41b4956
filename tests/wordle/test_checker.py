"""A fault in what the search relies on must not pass the tree checker."""

from lexact.wordle import make_lists, optimize, verify
from lexact.wordle._game import clues


def test_a_filter_that_drops_a_word_is_caught(monkeypatch):
    lists, given = make_lists(["bumpy", "dumpy", "jumpy", "lumpy"]), ["bumpy:bgggg"]
    assert verify(optimize(lists, given).tree).total == 6

    sound = clues.allowed_after
    monkeypatch.setattr(clues, "allowed_after", lambda *a: [w for w in sound(*a) if w != "lumpy"])
    wrong = optimize(lists, given)
    assert (wrong.total, wrong.proven) == (3, True)
    verdict = verify(wrong.tree)
    assert (verdict.valid, verdict.answers, verdict.answer) == (False, 3, "lumpy")
