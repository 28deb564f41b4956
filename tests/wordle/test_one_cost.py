"""`optimize`, `rank`, `advise` and `review` minimize one cost, and give one figure for it."""

from datetime import date, timedelta
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from lexact._kernel import core
from lexact.errors import LimitError, OptionError
from lexact.wordle import Solver, advise, load_lists, make_lists, optimize, rank, review, verify
from lexact.wordle._engine.engine import Engine
from lexact.wordle._history.store import history_of
from lexact.wordle._play.ranking import BUDGET, Request, rank_by_search
from tests.wordle.search_reference import brute_force, random_clues, random_lists
from tests.wordle.test_goals import opening_cost

MODES = ["easy", "hard", "strict"]
DAY = date(2026, 6, 1)


def steps(turns):
    return (1,) * turns + (21, 1)


def family(random, weighted):
    """Words that differ in one place, so that some games are lost."""
    words = [first + "x" for first in random.sample("abcdefghijk", random.randint(6, 8))]
    others = ["".join(random.sample("abcdefghijk", 2)) for _ in range(random.randint(0, 2))]
    weights = {word: random.randint(1, 50) for word in words} if weighted else None
    return make_lists(words, others, weights=weights)


@pytest.mark.parametrize("mode", MODES)
def test_every_command_gives_the_cost_of_brute_force(mode):
    random, risky = Random(mode), 0
    for game in range(12):
        lists = family(random, game % 4) if game % 2 else random_lists(random, weighted=game % 4)
        weight = sum(lists.weights_of(lists.answers))
        costs = brute_force(lists, mode, None, (), steps(6))
        best = optimize(lists, mode=mode, objective="cost", top=3)
        assert [row.cost for row in best.ranking] == [
            c / weight for c in sorted(costs.values())[:3]
        ]
        assert best.lower_bound == best.cost == pytest.approx(best.average + 20 * best.risk)
        risky += best.risk > 0

        first = advise(lists, mode=mode).suggestions[0]
        assert (first.word, first.cost, first.risk) == (best.guess, best.cost, best.risk)
        rows = rank(lists, mode=mode, objective="cost", top=3).ranking
        assert [row.cost for row in rows] == [row.cost for row in best.ranking]
        for row in rows:
            assert row.rank == 1 + sum(cost < costs[row.guess] for cost in costs.values())
            assert row.guesses_lost == pytest.approx(row.cost - best.cost)
            assert (
                row.average
                == optimize(lists, mode=mode, objective="cost", opener=row.guess).average
            )
    assert risky


def test_pairs_go_by_the_cost_too():
    words = [first + "x" for first in "abcdefgh"]
    lists = make_lists(words, weights=dict(zip(words, [5, 1, 9, 2, 2, 7, 3, 4], strict=True)))
    best = optimize(lists, objective="cost", pair=True)
    plain = min(opening_cost(lists, pair, steps(6)) for pair in permutations(lists.guesses, 2))
    assert (best.cost, best.risk > 0) == (plain / sum(lists.weights), True)


@pytest.mark.parametrize("mode", MODES)
def test_a_game_of_another_length_equals_brute_force(mode):
    random = Random(f"length {mode}")
    for _ in range(15):
        lists, length = random_lists(random, weighted=True), random.choice([2, 3, 4, 8])
        clues = random_clues(random, lists)
        advice = advise(lists, clues, mode=mode, max_guesses=length)
        costs = brute_force(lists, mode, None, clues, steps(length - len(clues)))
        if length - len(clues) == 1:  # the last guess must be one that can win
            costs = {c.word: costs[c.word] for c in advice.candidates}
        weight = sum(lists.weights_of([c.word for c in advice.candidates]))
        assert advice.suggestions[0].cost == min(costs.values()) / weight


def test_the_book_does_not_speak_for_a_game_of_another_length(lexact):
    short = lexact("wordle", "next", "--list", "original", "--max-guesses", 2, "--json").json
    assert (short["max_guesses"], short["suggestions"][0]["word"]) == (2, "trace")
    assert short["suggestions"][0]["risk"] == (2315 - 150) / 2315
    assert "must be 1 to" in lexact("wordle", "next", "--max-guesses", 0).err


@pytest.mark.parametrize("flags", [[], ["--no-history"], ["--hard"], ["--date", "2024-01-03"]])
def test_the_commands_agree_on_todays_game(lexact, flags):
    lexact("wordle", "history", "import", "-", stdin="2024-01-02 aging\n2024-01-03 aping")
    clues = "tarse:bybbb", "plain:bbyyy"
    best = lexact("wordle", "optimize", *clues, *flags, "--json").json
    advice = lexact("wordle", "next", *clues, *flags, "--json").json
    first = advice["suggestions"][0]
    assert (best["list"], best["objective"], best["max_guesses"]) == ("nyt", "cost", None)
    assert (best["guess"], best["cost"], best["risk"]) == (
        first["word"],
        first["cost"],
        first["risk"],
    )
    assert (
        best["history"]
        == advice["history"]
        == {"--no-history": 0, "--date": 1}.get([*flags, ""][0], 2)
    )


@pytest.mark.parametrize("flags", ["--objective average", "--max-guesses 6"])
def test_the_plain_average_is_a_flag_away(lexact, flags):
    best = lexact("wordle", "optimize", "tarse:bybbb", "colin:bbbyy", *flags.split(), "--json").json
    assert (best["objective"], best["max_guesses"], best["cost"]) == ("average", 6, None)


def test_a_history_reaches_optimize_rank_advice_and_review_alike():
    lists = make_lists(load_lists("original").answers[::40])
    history = history_of({DAY - timedelta(n): w for n, w in enumerate(lists.answers[::2], 1)})
    known = {"history": history, "date": DAY}
    best = optimize(lists, objective="cost", **known)
    assert best.cost < optimize(lists, objective="cost").cost
    assert best == Solver(lists, history=history).optimize(objective="cost", date=DAY)
    assert rank(lists, objective="cost", **known).ranking[0].cost == best.cost
    assert advise(lists, **known).suggestions[0].cost == best.cost
    assert review([lists.answers[1]], lists, **known).turns[0].best_cost == best.cost
    with pytest.raises(OptionError, match="cost or average"):
        rank(lists, objective="worst")


@pytest.mark.parametrize("mode", MODES)
def test_named_openers_need_no_whole_table(mode):
    random, whole = Random(f"pieces {mode}"), load_lists("original")
    answers = random.sample(whole.answers, 400)
    weights = {word: random.randint(1, 9) for word in answers}
    lists = make_lists(answers, random.sample(whole.guesses, 300), weights=weights)
    little = {"mode": mode, "memory": core.table_bytes(5, 400, len(lists.guesses)) * 3 // 4}
    openers = random.sample([word for word in lists.guesses if {*"ae"} < {*word}], 2)
    questions = [{"opener": openers}, {"opener": openers[0], "max_guesses": 3}]
    questions += [
        {"opener": openers[1], "objective": goal} for goal in ("cost", "worst", "win-rate")
    ]
    for question in questions + [{"fixed": openers}] * (mode == "easy"):
        pieced, plain = (
            optimize(lists, **question, **little),
            optimize(lists, **question, mode=mode),
        )
        assert (pieced.ranking, pieced.proven) == (plain.ranking, True)
        assert not plain.feasible or verify(pieced.tree).average == plain.average
    assert rank(lists, openers, **little) == rank(lists, openers, mode=mode)
    assert not optimize(lists, opener=openers, time_limit=0, **little).proven
    with pytest.raises(LimitError, match="400 answers"):
        optimize(lists, **little)


def lists_of(name):
    words = (
        Path(__file__).parent / "lists" / f"{name}-{half}.txt" for half in ("answers", "guesses")
    )
    return make_lists(*(file.read_text().split() for file in words))


def test_the_table_of_advice_skips_no_better_guess_and_is_as_long_as_asked():
    solver = Solver(lists_of("ears"), mode="hard", threads=1)
    rows = solver.advise(top=3).suggestions
    assert [(s.word, round(s.cost, 3), s.proven) for s in rows] == [
        ("yapon", 8.211, True),
        ("gumma", 8.474, True),
        ("vacua", 10.0, True),
    ]
    assert solver.advise(top=3).suggestions == rows
    rows = advise(lists_of("acks"), ["unhat:bbbyb"], mode="hard").suggestions
    assert [s.word for s in rows] == ["dobla", "ajuga", "daker", "laker", "saker"]


def test_a_row_is_proven_only_where_its_place_is(monkeypatch):
    """Whenever the budget runs out, the proven rows are the start of the true table."""
    lists, partly = make_lists(load_lists("original").answers[::12]), 0
    truth = [(s.word, s.cost, True) for s in advise(lists, mode="hard", top=12).suggestions]
    for budgets in (0.002, 0.004, 0.008, 0.012, 0.016, 0.024, 0.032):
        monkeypatch.setattr("lexact.wordle._play.ranking._SMALL_GAME_BUDGETS", 1)
        engine = Engine(lists, "hard", threads=1)
        with engine.working():
            request, budget = Request(top=12), int(budgets * BUDGET)
            rows = rank_by_search(engine, engine.position(), request, budget=budget).leaders
        proven = [(s.word, s.cost, s.proven) for s in rows if s.proven]
        assert (len(rows), proven) == (12, truth[: len(proven)])
        partly += 0 < len(proven) < 12
    assert partly
