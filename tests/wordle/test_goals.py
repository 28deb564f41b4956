"""Win rates, fixed openings and pairs, against brute force and against published figures."""

import csv
from itertools import combinations, count, permutations
from math import inf
from random import Random

import pytest

from lexact._kernel.exact import INFINITE
from lexact.errors import LexactError
from lexact.wordle import Solver, load_lists, make_lists, optimize, verify
from lexact.wordle._engine.engine import Engine
from lexact.wordle._engine.prices import with_losses
from tests.wordle.search_reference import brute_force, random_clues, random_lists, tiles_of

HUGE = 10**15
"""A price for a loss that is above any total."""


def steps_for(within, cap, played=0):
    """The fewest losses and then the least total, as prices."""
    steps = (1,) * (within - played) + (HUGE + 1,) + (1,) * 20
    return steps if cap is None else (*steps[: max(cap - played, 0)], inf)


def opening_cost(lists, words, steps, clues=()):
    """The least cost if these words are played first."""
    fit = [a for a in lists.answers if all(tiles_of(c[0], a) == c[1] for c in clues)]
    if not words:
        said = [":".join(clue) for clue in clues]
        return min(brute_force(lists, "easy", None, said, steps).values())
    cost = steps[0] * sum(lists.weights_of(fit))
    for tiles in {tiles_of(words[0], answer) for answer in fit if answer != words[0]}:
        cost += opening_cost(lists, words[1:], steps[1:] or steps, (*clues, (words[0], tiles)))
    return cost


def figures(tree, turns):
    """The weight lost and the weighted total, by replaying every game."""
    lengths = tree.game_lengths()
    pairs = list(zip(tree.lists.weights_of(list(lengths)), lengths.values(), strict=True))
    return sum(w for w, n in pairs if n > turns), sum(w * n for w, n in pairs)


@pytest.mark.parametrize("mode", ["easy", "hard", "strict"])
@pytest.mark.parametrize("weighted", [False, True])
def test_win_rates_equal_brute_force(mode, weighted):
    random = Random(f"wins {mode} {weighted}")
    for _ in range(40):
        lists = random_lists(random, weighted=weighted)
        clues = random_clues(random, lists)
        within, cap = len(clues) + random.randint(1, 4), random.choice([None, None, 3, 4, 5])
        top, turns = random.choice([1, 1, 3, 99]), within - len(clues)
        costs = brute_force(lists, mode, None, clues, steps_for(within, cap, len(clues)))
        expected = sorted(divmod(cost, HUGE) for cost in costs.values() if cost < inf)[:top]
        result = optimize(
            lists, clues, mode=mode, objective="win-rate", within=within, max_guesses=cap, top=top
        )
        assert (result.proven, result.feasible) == (True, bool(expected))
        if not expected:
            continue
        assert verify(result.tree).valid
        weight = sum(lists.weights_of(list(result.tree.game_lengths())))
        assert [row.win_rate for row in result.ranking] == [
            (weight - lost) / weight for lost, _ in expected
        ]
        for row in result.ranking:
            assert row.win_rate == (weight - costs[row.guess] // HUGE) / weight
        lost, total = figures(result.tree, turns)
        assert (lost, total / weight) == (expected[0][0], result.average)
        assert result.wins == (None if weighted else weight - lost)
        if weight < 10**7:
            assert [row.average for row in result.ranking] == [t / weight for _, t in expected]


@pytest.mark.parametrize(("within", "length"), [(4, 3), (4, 4), (5, 3)])
def test_the_search_of_late_losses_equals_the_general_one(within, length):
    """It needs groups too large for brute force, and weights of 2 switch it off."""
    random = Random(within * length)
    tails = ["".join(random.choices("abcd", k=length - 2)) for _ in range(3)]
    heads = "abcdefghijklmnopqrstuvwxyz"[: 26 if within == 4 else 16]
    words = {"".join(random.choices(heads, k=2)) + random.choice(tails) for _ in range(170)}
    openers = sorted(words)[::25]
    losses = []
    for weight in 1, 2:
        engine = Engine(make_lists(words, weights=dict.fromkeys(words, weight)))
        with engine.working():
            search = engine.search(engine.position(()), with_losses(within))
            exact = [cost // weight for cost, _ in search.evaluate(openers, INFINITE).values()]
            cut = search.evaluate(openers, weight * (min(exact) + 2))
        for lost, (bound, is_exact) in zip(exact, cut.values(), strict=True):
            assert bound <= weight * lost and is_exact == (lost < min(exact) + 2)
        losses.append(exact)
    assert losses[0] == losses[1] and len(set(losses[0])) > 1


@pytest.mark.parametrize("within", [2, 3])
def test_the_lightest_win_comes_before_the_guesses_of_the_heaviest_words(within):
    """These weights are too far apart for one price to put wins first."""
    random, checked = Random(5), 0
    for _ in range(60):
        plain = random_lists(random, answers=10)
        weights = {word: random.choice([1, 10**9]) for word in plain.answers}
        lists = make_lists(plain.answers, plain.guesses, weights=weights)
        lost, total = divmod(
            min(brute_force(lists, "easy", None, (), steps_for(within, None)).values()), HUGE
        )
        result = optimize(lists, objective="win-rate", within=within)
        assert figures(result.tree, within)[0] == lost
        checked += total > min(brute_force(lists, "easy", None).values())
    assert checked


@pytest.mark.parametrize("weighted", [False, True])
def test_fixed_openings_equal_brute_force(weighted):
    random = Random(f"fixed {weighted}")
    for _ in range(40):
        lists = random_lists(random, weighted=weighted)
        words = random.sample(lists.guesses, min(random.randint(1, 4), len(lists.guesses)))
        solver, cap = Solver(lists), random.randint(2, 6)
        weight = sum(lists.weights_of(lists.answers))
        by_cap = [opening_cost(lists, words, (1,) * turns + (inf,)) for turns in range(cap + 1)]
        result = solver.optimize(fixed=words, max_guesses=cap)
        assert (result.proven, result.average or inf) == (True, by_cap[cap] / weight)
        if result.feasible:
            assert verify(result.tree).valid and result.words == tuple(words)
            assert result.worst == by_cap.index(by_cap[cap])
            for game in result.tree.games():
                assert game[: len(words)] == tuple(words[: len(game)])
            shortest = solver.optimize(fixed=words, objective="worst")
            assert shortest.worst == by_cap.count(inf)
            assert shortest.average == by_cap[shortest.worst] / weight
        wins = solver.optimize(fixed=words, objective="win-rate", within=cap)
        lost = opening_cost(lists, words, steps_for(cap, None)) // HUGE
        assert figures(wins.tree, cap)[0] == lost


@pytest.mark.parametrize("weighted", [False, True])
def test_pairs_equal_brute_force(weighted):
    random = Random(f"pairs {weighted}")
    for _ in range(10):
        lists = random_lists(random, answers=random.randint(2, 6), weighted=weighted)
        cap, top, common = random.randint(2, 5), random.choice([1, 4, 999]), random.random() < 0.3
        weight, best = sum(lists.weights_of(lists.answers)), {}
        for pair in permutations(lists.answers if common else lists.guesses, 2):
            cost = opening_cost(lists, pair, (1,) * cap + (inf,))
            best[frozenset(pair)] = min(cost, best.get(frozenset(pair), inf))
        result = optimize(lists, pair=True, common=common, top=top, max_guesses=cap)
        expected = sorted(cost / weight for cost in best.values() if cost < inf)[:top]
        assert result.proven and [row.average for row in result.ranking] == expected
        assert all(row.average == best[frozenset(row.words)] / weight for row in result.ranking)
        assert len({frozenset(row.words) for row in result.ranking}) == len(expected)
        assert not expected or figures(result.tree, cap) == (0, min(best.values()))


def test_the_pair_search_drops_no_pair_that_a_plain_search_ranks():
    """On a list that is large enough for every one of its bounds to matter."""
    random, whole = Random(1), load_lists("original")
    solver = Solver(make_lists(random.sample(whole.answers, 40)), threads=1)
    pairs = combinations(solver.lists.answers, 2)
    plain = sorted((solver.optimize(fixed=pair).total, pair) for pair in pairs)
    ranking = solver.optimize(pair=True, top=20).ranking
    assert [(row.total, row.words) for row in ranking] == plain[:20]


@pytest.mark.parametrize(
    ("within", "wins"),
    [
        (2, {"trace": 150}),
        (3, {"trace": 1388, "slate": 1387, "reast": 1385, "crane": 1375, "adieu": 1074}),
        (4, {"rance": 2297}),
    ],
)
def test_known_win_rates(within, wins):
    result = optimize("original", opener=sorted(wins), objective="win-rate", within=within)
    assert [(row.guess, row.wins) for row in result.ranking] == list(wins.items())
    assert result.proven and result.max_guesses is None and verify(result.tree).valid


@pytest.mark.parametrize(
    ("fixed", "total"), [("parse,clint", 8325), ("arise count", 8558), ("ARISE, count,moldy", 9932)]
)
def test_known_fixed_openings(lexact, fixed, total):
    result = lexact("wordle", "optimize", "--list", "original", "--fixed", fixed, "--json").json
    assert (result["total"], result["proven"]) == (total, True)
    assert result["words"] == fixed.lower().replace(",", " ").split()


def test_a_sample_of_published_pairs(shared):
    lists = make_lists(load_lists("nyt-2022").answers, load_lists("original").guesses)
    solver = Solver(lists)
    rows = list(csv.reader((shared / "wordle" / "pairs-2309.csv").read_text().split()))
    for *words, total in rows[1::400]:
        assert solver.optimize(fixed=words).total == int(total)


def stopped_searches(**question):
    """The whole search, and those stopped early that have a tree to show."""
    lists = make_lists(load_lists("original").answers[::20])
    whole, parts = optimize(lists, **question), []
    for polls in (0, 1, 2, 3, 5, 8, 13, 21):
        asked = count()
        part = optimize(lists, threads=1, cancel=lambda a=asked, n=polls: next(a) >= n, **question)
        assert part == whole or not part.proven
        if part.tree and not part.proven:
            assert verify(part.tree).total == part.total
            parts.append(part)
    return whole, parts


def test_a_stopped_search_for_a_pair_claims_nothing_false():
    whole, parts = stopped_searches(pair=True)
    assert all((part.lower_bound or 0) <= whole.total <= part.total for part in parts)
    assert any(part.total > whole.total for part in parts)


@pytest.mark.parametrize("within", [2, 3])
def test_a_stopped_search_brackets_the_best_win_rate(within):
    whole, parts = stopped_searches(objective="win-rate", within=within)
    for part in parts:
        lengths = verify(part.tree).distribution
        wins = sum(games for length, games in lengths.items() if length <= within)
        assert part.win_rate == pytest.approx(wins / sum(lengths.values()))
        assert part.win_rate <= whole.win_rate <= part.win_rate_bound
    assert any(part.win_rate < part.win_rate_bound for part in parts)


def test_a_checkpoint_belongs_to_its_win_rate(tmp_path):
    lists, path = make_lists(load_lists("original").answers[::20]), tmp_path / "wins.json"
    ask = {"objective": "win-rate", "checkpoint": path}
    first = optimize(lists, within=3, **ask)
    assert optimize(lists, within=3, **ask) == first
    assert optimize(lists, within=3, top=4, **ask) == optimize(
        lists, within=3, top=4, objective="win-rate"
    )
    with pytest.raises(LexactError, match="another objective"):
        optimize(lists, within=2, **ask)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--within 3", "add --objective win-rate"),
        ("--objective win-rate --within 0", "1 or more"),
        ("crane:bbbbb --objective win-rate --within 1", "counts the clues"),
        ("--fixed parse,clint --hard", "use --mode easy"),
        ("--fixed parse,parse", "parse twice"),
        ("--fixed ,", "names no word"),
        ("--fixed parse,zzzzz", "zzzzz"),
        ("--fixed arise,count,moldy,handy,swift,glove", "the limit is 5"),
        ("--fixed parse --opener clint", "leave out --fixed"),
        ("--fixed parse,clint --top 2", "leave out --top"),
        ("--opener parse --common", "leave out --common"),
        ("--opener parse --pair", "leave out --pair"),
        ("--pair --hard", "use --mode easy"),
        ("--pair --objective worst", "leave out --objective"),
    ],
)
def test_questions_that_make_no_sense(lexact, flags, said):
    finished = lexact("wordle", "optimize", *flags.split())
    assert (finished.code, said in finished.err) == (2, True), finished.err
