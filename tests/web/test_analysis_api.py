from typing import get_args

import pytest

from lexact import wordle
from lexact.web._api.outline import outline


def test_the_opener_table_agrees_with_each_ranking(client, until):
    question = {"list": "original", "common": True}
    table = until(client, client.post("/api/wordle/openers", json=question))["result"]
    for by in get_args(wordle.Measure):
        scores = dict(zip(table["words"], table["scores"][by], strict=True))
        for row in wordle.rank_openers("original", by=by, common=True, top=20).ranking:
            assert scores[row.word] == row.score


def test_each_download_verifies(client, until):
    game = {"clues": ["crane:bbbbb"], "list": "original"}
    optimum = until(client, client.post("/api/wordle/optimize", json=game))["result"]
    for format in ("json", "selby", "games"):
        started = client.post("/api/wordle/verify", params=game, content=optimum["files"][format])
        verdict = until(client, started)["result"]
        assert (verdict["valid"], verdict["total"]) == (True, 735)
        assert verdict["outline"] == optimum["outline"]


@pytest.mark.parametrize("lists", ["original", "nyt"])
def test_an_outline_has_the_checkers_figures_at_every_child(lists):
    tree = wordle.optimize(lists, ["later:bgbbb"], threads=1, max_guesses=None).tree
    for tiles, shown in outline(tree).children.items():
        clues = (*tree.clues, wordle.Clue(tree.root.guess, tiles))
        below = wordle.verify(
            wordle.Tree(tree.root.children[tiles], tree.lists, "easy", None, clues)
        )
        assert (shown.answers, shown.worst) == (below.answers, below.worst)
        assert shown.average == pytest.approx(below.average)


def test_an_outline_claims_no_figures_for_a_tree_with_gaps():
    shown = outline(wordle.Tree(wordle.Node("crane"), wordle.load_lists("original")))
    assert (shown.average, shown.worst, shown.children["bbbbb"].guess) == (None, None, None)


def test_an_opener_that_can_lose_has_its_figures_and_no_rank(client, until):
    question = {"list": "nyt-2022", "mode": "hard", "words": ["slate", "salet"]}
    compared = until(client, client.post("/api/wordle/compare", json=question))["result"]
    salet, slate = compared["rows"]
    assert (salet["rank"], slate["rank"]) == (1, None)
    assert slate["average"] > 3 and 0 < slate["risk"] < 0.01
    assert "SLATE" in compared["notice"]
