"""`rank`: by search against brute force, and from the tables."""

import csv
from math import inf
from random import Random

import pytest

from lexact.errors import CancelledError
from lexact.wordle import advise, load_lists, make_lists, optimize, rank
from lexact.wordle._engine.prices import INFINITE
from lexact.wordle._game.position import Position
from lexact.wordle._goals import totals
from lexact.wordle._goals.totals import Bounds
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
    refused = lexact("wordle", "rank", "--mode", "strict")
    assert (refused.code, "add --recompute" in refused.err) == (2, True)
    said = lexact("wordle", "rank", "SALET", "--list", "original", "--mode", "strict").out
    assert "8,125" in said and "add --recompute" in said


def test_ranks_from_a_table(lexact, monkeypatch):
    made_up = {"salet": 7000, "crane": 7100, "reast": 7100, "trace": 7200, "slate": None}
    costs = (made_up.get(word, 9000) or INFINITE for word in load_lists("original").guesses)
    table = totals.format_table(Bounds(cost, cost) for cost in costs)
    monkeypatch.setattr(totals, "data_text", lambda name: table.strip())

    def ranks(flags):
        result = lexact("wordle", "rank", "--list", "original", "--json", *flags.split()).json
        return [(row["guess"], row["rank"], row["total"]) for row in result["ranking"]]

    assert ranks("--top 3") == [("salet", 1, 7000), ("crane", 2, 7100), ("reast", 2, 7100)]
    assert ranks("slate adieu") == [("adieu", 5, 9000), ("slate", None, None)]
    assert ranks("trace --common --top 1") == [("crane", 1, 7100), ("trace", 2, 7200)]
    assert ranks("salet --recompute") == [("salet", 4, 7920)]


def test_a_table_of_bounds_gives_a_span_of_ranks(monkeypatch):
    lists = make_lists(load_lists("original").answers[::40])
    exact = {row.guess: row for row in rank(lists, top=99).ranking}
    best, _, *_, worst = exact
    table = {word: Bounds(row.total - 2, row.total + 2) for word, row in exact.items()}
    table[best] = Bounds(exact[best].total, exact[best].total)
    lines = totals.format_table(table[word] for word in lists.guesses).split("\n")[1:-1]
    monkeypatch.setattr(totals, "table_lines", lambda start: lines)
    spans = 0
    for word, truth in exact.items():
        (row,) = (result := rank(lists, word)).ranking
        first, last = row.rank_between or (row.rank, row.rank)
        assert first <= truth.rank <= last and (row.rank is None) == (first < last)
        assert (row.total, result.searched) == (truth.total, word != best)
        spans += first < last
    assert spans > 10 and rank(lists, worst).ranking[0].rank_between[0] > 40
    assert all(row.rank for row in rank(lists, top=99).ranking)


def shipped(name, mode):
    table = totals.read_table(Position.start(load_lists(name), mode))
    return {word: row.lower if row.lower < INFINITE else None for word, row in table.items()}


@pytest.mark.parametrize("name", ["original", "nyt-2022"])
@pytest.mark.parametrize("mode", ["easy", "hard"])
def test_a_sample_of_each_table_is_recomputed(name, mode):
    """An opener from each third of the ranking, and one that cannot always win."""
    table, random = shipped(name, mode), Random(name + mode)
    ranked = sorted(filter(table.get, table), key=table.get)
    third, losing = len(ranked) // 3, [word for word in table if not table[word]]
    sample = [random.choice(ranked[part * third :][:third]) for part in range(3)]
    for word in sample + random.sample(losing, mode == "hard"):
        assert optimize(name, opener=word, mode=mode).total == table[word]


def test_a_sample_of_todays_table_is_recomputed():
    """One opener with an exact cost, and one with bounds."""
    table, random = totals.read_table(Position.start(load_lists("nyt"), "easy")), Random(0)
    solved = [word for word in table if table[word].exact]
    words = random.choice(solved), random.choice(sorted(table.keys() - solved))
    weight = sum(load_lists("nyt").weights)
    fresh = {row.guess: row for row in optimize(opener=words).ranking}
    (shipped_row,) = rank(words=words[0]).ranking
    assert (shipped_row.cost, shipped_row.average) == (
        fresh[words[0]].cost,
        fresh[words[0]].average,
    )
    assert table[words[1]].lower / weight <= fresh[words[1]].cost <= table[words[1]].upper / weight


def test_todays_table_ranks_a_thousand_and_agrees_with_advice():
    ranked = rank(top=1000)
    assert not ranked.searched and len(ranked.ranking) == 1000
    assert all(row.rank for row in ranked.ranking)
    advice = advise(tried="adieu")
    rows = [*ranked.ranking[:5], *rank(words="adieu").ranking]
    told = [*advice.suggestions, *advice.tried]
    assert [(s.word, s.cost, s.proven) for s in told] == [(r.guess, r.cost, True) for r in rows]


@pytest.mark.parametrize("mode", ["easy", "hard"])
def test_the_tables_equal_selbys(shared, mode):
    rows = csv.DictReader((shared / "wordle" / "totals-2309.csv").read_text().split())
    assert shipped("nyt-2022", mode) == {r["opener"]: int(r[mode] or 0) or None for r in rows}
