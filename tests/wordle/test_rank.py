"""`rank`: by search against brute force, and from the tables."""

from math import inf
from random import Random

import pytest

from lexact.errors import CancelledError
from lexact.wordle import load_lists, make_lists, rank
from tests.wordle.search_reference import brute_force, random_lists


@pytest.mark.parametrize("mode", ["easy", "hard", "strict"])
def test_ranks_equal_brute_force(mode):
    random = Random(mode)
    for _ in range(12):
        lists = random_lists(random, weighted=random.random() < 0.3)
        costs, common = brute_force(lists, mode, 6), random.random() < 0.3
        field = lists.answers if common else lists.guesses
        weight = sum(lists.weights_of(lists.answers))
        expected = [
            (word, 1 + sum(costs[other] < costs[word] for other in field), costs[word] / weight)
            if costs[word] < inf
            else (word, None, None)
            for word in sorted(field, key=costs.get)
        ]
        result = rank(lists, mode=mode, top=999, common=common)
        assert [(row.guess, row.rank, row.average) for row in result.ranking] == expected
        assert result.openers == len(field)
        word, place, average = random.choice(expected)
        (alone,) = rank(lists, word, mode=mode, common=common).ranking
        assert (alone.rank, alone.average, alone.proven) == (None, average, True)
        assert rank(lists, word, mode=mode, common=common, recompute=True).ranking[0].rank == place


def test_a_cancelled_ranking_goes_on_from_its_checkpoint(tmp_path):
    lists, seen = make_lists(load_lists("original").answers[::20]), []
    path = tmp_path / "rank.json"
    with pytest.raises(CancelledError):
        rank(lists, checkpoint=path, cancel=lambda: True)
    assert rank(lists, checkpoint=path) == rank(lists)
    rank(lists, checkpoint=path, progress=lambda *counts: seen.append(counts))
    assert set(seen) == {(116, 116)}


def test_a_built_in_list_without_a_table(lexact):
    refused = lexact("wordle", "rank", "--list", "nyt")
    assert (refused.code, "add --recompute" in refused.err) == (2, True)
    said = lexact("wordle", "rank", "SALET", "--list", "original", "--mode", "strict").out
    assert "8,125" in said and "add --recompute" in said
