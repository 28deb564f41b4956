"""The exact search against brute force, and against itself under every setting."""

import signal
from math import inf
from random import Random

import pytest

from lexact._kernel import core
from lexact._kernel.exact import INFINITE
from lexact.wordle import advise, load_lists, make_lists, optimize, verify
from lexact.wordle._contest.contest import Contest
from lexact.wordle._contest.long_search import LongSearch
from lexact.wordle._engine.engine import Engine
from lexact.wordle._engine.prices import with_cap
from lexact.wordle._engine.search import Field
from lexact.wordle._game.position import Position
from lexact.wordle._goals.optimize import run_goal
from lexact.wordle._goals.question import ask
from tests.wordle.search_reference import brute_force, random_clues, random_lists

MODES = ["easy", "hard", "strict"]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(40))
def test_ranking_equals_brute_force(mode, seed):
    random = Random(f"{mode}{seed}")
    lists = random_lists(random, length=2 + seed % 10, weighted=seed % 3 == 0)
    clues, cap = random_clues(random, lists), random.choice([1, 2, 3, 3, 4, 4, 5, None])
    costs = brute_force(lists, mode, cap, clues)
    by_cap = [brute_force(lists, mode, n + len(clues), clues) for n in range(9)]
    expected = sorted(
        (cost, next(n for n, capped in enumerate(by_cap) if capped[guess] == cost), guess)
        for guess, cost in costs.items()
        if cost < inf
    )
    top = random.choice([1, 2, 5, 100])
    result = optimize(lists, clues, mode=mode, max_guesses=cap, top=top, threads=1 + seed % 3)
    assert result.proven
    assert result.feasible == bool(expected)
    assert [(row.worst, row.guess) for row in result.ranking] == [e[1:] for e in expected[:top]]
    if expected:
        weight = Position.after(lists, clues, mode).weight
        assert [row.average for row in result.ranking] == [e[0] / weight for e in expected[:top]]
        verdict = verify(result.tree)
        assert verdict.valid
        assert (verdict.total, verdict.average) == (result.total, result.average)
        assert (verdict.worst, verdict.distribution) == (result.worst, result.distribution)
        assert result.lower_bound == (result.average if lists.weights else result.total)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(12))
def test_every_opener_equals_brute_force(mode, seed):
    random = Random(f"opener{mode}{seed}")
    lists, cap = random_lists(random), random.choice([2, 3, 4, None])
    for guess, cost in brute_force(lists, mode, cap).items():
        result = optimize(lists, opener=guess, mode=mode, max_guesses=cap, threads=1)
        assert (result.total or inf) == cost


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(15))
def test_worst_objective_equals_brute_force(mode, seed):
    random = Random(f"worst{mode}{seed}")
    lists = random_lists(random)
    clues, cap = random_clues(random, lists), random.choice([None, None, 3, 4])
    ranks = {}
    for left in range((cap or 10) - len(clues), 0, -1):
        costs = brute_force(lists, mode, left + len(clues), clues)
        ranks.update({guess: (left, cost, guess) for guess, cost in costs.items() if cost < inf})
    options = {"mode": mode, "objective": "worst"} | ({"max_guesses": cap} if cap else {})
    result = optimize(lists, clues, top=6, **options)
    assert [(r.worst, r.total, r.guess) for r in result.ranking] == sorted(ranks.values())[:6]
    assert result.feasible == bool(ranks)
    for guess in list(ranks)[-2:]:
        result = optimize(lists, clues, opener=guess, **options)
        assert (result.worst, result.total, guess) == ranks[guess]
        assert verify(result.tree).valid


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(20))
def test_random_prices_equal_brute_force(mode, seed):
    """One engine takes them all in turn, so its cache must keep them apart."""
    random = Random(f"prices{mode}{seed}")
    lists = random_lists(random, weighted=seed % 2 == 0)
    engine = Engine(lists, mode=mode, threads=1 + seed % 2)
    for _ in range(4):
        clues = random_clues(random, lists)
        steps = random.choices([0, 0, 1, 1, 2, 21], k=random.randint(1, 5))
        steps += [inf] * (random.random() < 0.3)
        costs = brute_force(lists, mode, None, clues, tuple(steps))
        shunned, asked = random.choice(list(costs)), random.choice(list(costs))
        with engine.working():
            prices = tuple(min(step, INFINITE) for step in steps)
            contest = Contest(engine.search(engine.position(clues), prices))
            contest.run(3, Field(barred={shunned}), [asked])
        standings = contest.standings
        assert standings.bound(asked) == min(costs[asked], INFINITE)
        others = sorted(cost for guess, cost in costs.items() if guess != shunned and cost < inf)
        assert [value.cost for value in standings.leaders(3)] == others[:3]
        assert all(value.cost == costs[value.guess] for value in standings.leaders(3))
        assert standings.settled()


@pytest.mark.parametrize("mode", MODES)
def test_renaming_letters_and_shuffling_change_no_total(mode):
    random, lists = Random(mode), load_lists("original")
    answers, guesses = random.sample(lists.answers, 250), random.sample(lists.guesses, 900)
    others = [chr(code) for code in range(ord("а"), ord("а") + 26)]
    renaming = str.maketrans(lists.alphabet, "".join(random.sample(others, 26)))
    renamed = [[word.translate(renaming) for word in words] for words in (answers, guesses)]
    first, second = (
        [(row.total, row.worst) for row in optimize(make_lists(*pair), mode=mode, top=4).ranking]
        for pair in ((sorted(answers), sorted(guesses)), renamed)
    )
    assert first == second


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("name", ["original", "nyt"])
def test_variants_threads_and_cache_size_change_nothing(monkeypatch, mode, name):
    question = {"lists": name, "clues": ["crane:bbbby"], "mode": mode, "top": 2}
    if name == "nyt":
        question["clues"] = ["crane:ybbby"]
    expected = optimize(**question, threads=1)
    position = Position.after(load_lists(name), question["clues"], mode)
    table = core.table_bytes(5, len(position.candidates), len(position.legal))
    assert optimize(**question, memory=table) == expected
    for threads, variant in enumerate(core.vector_variants(), 2):
        monkeypatch.setenv("LEXACT_VECTOR", variant)
        assert optimize(**question, threads=threads) == expected


@pytest.mark.parametrize("mode", MODES)
def test_stopped_searches_leave_true_bounds_and_spoil_nothing(mode):
    position = Position.after(load_lists("original"), ["crane:bbbbb"], mode)
    guesses, stops = list(position.legal[:: len(position.legal) // 12]), 0
    fresh, engine = (Engine("original", mode=mode, threads=threads) for threads in (1, 2))
    with fresh.working(), engine.working():
        expected = fresh.search(position, with_cap(5)).evaluate(guesses, INFINITE)
        search = engine.search(position, with_cap(5))
        for allowance in range(10**5, 10**7, 3 * 10**5):
            search.limit_work(search.work + allowance)
            findings = search.evaluate(guesses, INFINITE)
            stops += search.stopped
            for (bound, exact), (cost, _) in zip(findings.values(), expected.values(), strict=True):
                assert bound == cost if exact else bound <= cost
        assert stops > 0
        search.limit_work(2**63)
        assert search.evaluate(guesses, INFINITE) == expected


def test_a_budget_gives_the_same_advice_on_every_variant(monkeypatch):
    results = set()
    for variant in core.vector_variants():
        monkeypatch.setenv("LEXACT_VECTOR", variant)
        results.add(advise("nyt", ["fuzzy:bbbbb"]).suggestions)
    (suggestions,) = results
    assert len(suggestions) == 5
    assert not any(suggestion.proven for suggestion in suggestions)


@pytest.mark.parametrize("variant", core.vector_variants())
@pytest.mark.parametrize(("mode", "nodes"), [("easy", 5671), ("hard", 16115)])
def test_node_count_is_pinned(monkeypatch, variant, mode, nodes):
    """A refactor leaves these numbers alone. An optimization changes them on purpose."""
    monkeypatch.setenv("LEXACT_VECTOR", variant)
    engine = Engine("original", mode=mode, threads=1)
    position = engine.position()
    run_goal(ask(position, "salet"), LongSearch(engine, position))
    assert engine.nodes == nodes


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs POSIX timers")
def test_signals_reach_a_search_that_has_no_callbacks():
    """The handler raises only in the poll, so only a search that polls can be stopped by it."""

    def interrupt(_, frame):
        if frame.f_code.co_name == "poll" and frame.f_back.f_code.co_filename.endswith("search.py"):
            raise KeyboardInterrupt

    usual = signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.005, 0.005)
    try:
        with pytest.raises(KeyboardInterrupt):
            advise("nyt", ["fuzzy:bbbbb"])
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)


def test_alphabet_of_64_letters():
    letters = [chr(code) for code in range(0x4E00, 0x4E40)]
    lists = make_lists(
        [a + b for a, b in zip(letters[:60:2], letters[1::2], strict=False)][:5],
        [a + b for a, b in zip(letters, letters[3:] + letters[:3], strict=True)],
    )
    assert len(lists.alphabet) == 64
    assert optimize(lists).total == min(brute_force(lists, "easy", 6).values())
