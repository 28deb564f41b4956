"""Familiar words, tried guesses, explanations and wins within N, against the plain reference."""

import random
from collections import Counter
from datetime import date

import pytest

from lexact.errors import ClueError, OptionError
from lexact.wordle import Clue, Solver, advise, feedback, load_lists, make_lists, parse_history
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.rules import LOSS_PENALTY
from lexact.wordle._play import ranking
from lexact.wordle._play.ranking import SAFE_PENALTY
from lexact.words._builtin import slurs
from tests.wordle.play_reference import costs
from tests.wordle.test_advice import IGHT, TWO, random_game

MODES = ("easy", "hard", "strict")


def game(seed):
    """With every answer and at least two turns left."""
    lists, clues = random_game(seed)
    mode = MODES[seed % 3]
    wasted = mode != "strict" and "q" not in "".join(lists.answers)
    return lists, clues[:4] if wasted else [], mode


@pytest.mark.parametrize("seed", range(18))
def test_common_words_are_valued_by_the_best_play_after_them(seed):
    lists, clues, mode = game(seed)
    exact = costs(lists, clues, mode, LOSS_PENALTY)
    familiar = sorted(exact[word] for word in lists.answers)
    ranked = advise(lists, clues, mode=mode, common=True).suggestions
    assert [s.cost for s in ranked] == pytest.approx(familiar[:5])
    assert all(s.common and s.proven and s.cost == pytest.approx(exact[s.word]) for s in ranked)
    named = advise(lists, clues, mode=mode, top=1).best_common
    assert (named.word, named.cost) == (ranked[0].word, ranked[0].cost)
    assert named.guesses_lost == pytest.approx(familiar[0] - min(exact.values()))


@pytest.mark.parametrize("seed", range(18))
def test_every_tried_guess_gets_its_exact_figures(seed):
    lists, clues, mode = game(seed)
    exact = costs(lists, clues, mode, LOSS_PENALTY)
    advice = advise(lists, clues, mode=mode, tried=list(exact), top=seed % 2)
    chances = {c.word: c.probability for c in advice.candidates}
    assert [s.word for s in advice.tried] == list(exact)
    for guess in advice.tried:
        sizes = Counter(feedback(guess.word, word) for word in chances)
        assert guess.guesses_lost == pytest.approx(exact[guess.word] - min(exact.values()))
        assert (guess.groups, guess.largest) == (len(sizes), max(sizes.values()))
        assert (guess.chance, guess.proven) == (chances.get(guess.word, 0), True)


@pytest.mark.parametrize("seed", range(12))
def test_each_outcome_names_a_best_next_guess(seed):
    lists, clues, mode = game(seed)
    best = advise(lists, clues, mode=mode, explain=True).suggestions[0]
    chances = [outcome.probability for outcome in best.outcomes]
    assert chances == sorted(chances, reverse=True) and sum(chances) == pytest.approx(1)
    sizes = Counter(feedback(best.word, word) for word in lists.answers)
    assert {outcome.feedback: outcome.left for outcome in best.outcomes} == sizes
    for outcome in best.outcomes:
        if outcome.feedback == "ggggg":
            assert outcome.next is None
        else:
            after = costs(lists, [*clues, Clue(best.word, outcome.feedback)], mode, LOSS_PENALTY)
            assert after[outcome.next] == min(after.values())


@pytest.mark.parametrize("seed", range(18))
def test_within_puts_wins_first_and_guesses_second(seed):
    lists, clues, mode = game(seed)
    clues = clues[:3]
    within, penalty = len(clues) + 1 + seed // 3 % 3, 10**9
    exact = costs(lists, clues, mode, penalty, within)
    advice = advise(lists, clues, mode=mode, within=within, tried=list(exact))
    for guess in (*advice.suggestions, *advice.tried):
        assert guess.win_rate == pytest.approx(1 - exact[guess.word] / penalty, abs=1e-7)
        lost = round((1 - guess.win_rate) * sum(lists.weights))
        guesses = exact[guess.word] * sum(lists.weights) - penalty * lost
        assert guess.expected == pytest.approx(guesses / sum(lists.weights))
    assert exact[advice.suggestions[0].word] == min(exact.values())


@pytest.mark.parametrize("seed", range(12))
def test_a_safe_player_may_try_a_risky_guess(seed):
    lists, clues = random_game(seed)
    sure, bold = (costs(lists, clues, "easy", penalty) for penalty in (10**12, SAFE_PENALTY))
    any_sure = min(sure.values()) <= 6
    for guess in advise(lists, clues, safe=True, tried=list(bold), explain=True).tried:
        wanted = sure if any_sure and sure[guess.word] <= 6 else bold
        assert guess.cost == pytest.approx(wanted[guess.word]) and guess.outcomes


@pytest.mark.parametrize("seed", range(24))
def test_any_flags_on_any_budget_give_whole_advice(seed, monkeypatch):
    rng, lists = random.Random(seed), load_lists("original")
    monkeypatch.setitem(ranking.rank_by_search.__kwdefaults__, "budget", 10 ** rng.randrange(2, 7))
    answer, played = rng.choice(lists.answers), rng.sample(lists.guesses, rng.randrange(1, 3))
    clues = [Clue(word, feedback(word, answer)) for word in played]
    aim = rng.choice([{}, {"safe": True}, {"within": 4}])
    common, tried = seed % 2 == 0, rng.choice(lists.guesses)
    advice = advise(lists, clues, common=common, tried=tried, explain=True, **aim)
    assert advice.tried[0].word == tried
    for guess in (*advice.suggestions, *advice.tried):
        assert sum(outcome.left for outcome in guess.outcomes) == advice.left
    replies = {o.next for guess in advice.suggestions for o in guess.outcomes if o.next}
    assert not common or replies | {s.word for s in advice.suggestions} <= common_guesses(lists)


@pytest.mark.parametrize("name", ["original", "nyt-2022", "nyt"])
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("safe", [False, True])
def test_the_book_has_five_familiar_openers(name, mode, safe):
    ranked = advise(name, mode=mode, safe=safe, common=True).suggestions
    only_sure_win = (name, mode, safe) == ("nyt", "easy", True)
    assert len(ranked) == (1 if only_sure_win else 5) and all(s.common for s in ranked)
    assert advise(name, mode=mode, safe=safe).best_common.word == ranked[0].word


def test_the_books_openers_compete_for_a_win_within_three():
    """On its own, the search of so many words would try only a few."""
    book = [s.word for s in advise("nyt").suggestions]
    first = advise("nyt", within=3, top=1).suggestions[0]
    assert all(first.win_rate >= s.win_rate for s in advise("nyt", within=3, tried=book).tried)


def test_an_opener_from_the_book_is_explained():
    advice = advise("original", top=1, explain=True, tried="raise")
    assert advice.tried[0].guesses_lost == pytest.approx((8014 - 7920) / 2315)
    assert advice.suggestions[0].outcomes[0].left == 221


def test_a_guess_that_cannot_win_says_what_it_buys():
    lists = make_lists(["bumpy", "dumpy", "jumpy"], ["jibed"])
    assert advise(lists).why is None  # an opener is not expected to win
    advice = advise(make_lists(lists.answers, ["jibed", "crane"]), "crane:bbbbb")
    assert advice.why == "It cannot be the answer, but it tells all 3 words apart."
    assert advise(lists, "bumpy:bgggg").why is None


@pytest.mark.parametrize("common", [False, True])
def test_no_padding(common):
    two = advise(make_lists(IGHT[:2], load_lists().guesses), common=common)
    assert [s.word for s in two.suggestions] == IGHT[:2]
    sixth = advise("nyt", ["light:bgggg"] * 5, common=common, top=20)
    assert sixth.suggestions and all(s.chance > 0 for s in sixth.suggestions)


def test_a_rare_last_word_is_suggested_to_a_player_of_common_ones():
    clues = [Clue(word, feedback(word, "aahed")) for word in ("crane", "ached", "dahls")]
    advice = advise("nyt", clues, common=True)
    assert ([s.word for s in advice.suggestions], advice.best_common) == (["aahed"], None)


@pytest.mark.parametrize("within", [None, 4])
def test_familiar_words_give_way_to_an_answer_that_is_nearly_sure(within):
    clues = [Clue(word, feedback(word, "atria")) for word in ("slate", "habit", "attic")]
    advice = advise("nyt", clues, common=True, within=within)
    assert (advice.suggestions[0].word, advice.suggestions[0].common) == ("atria", False)
    assert all(s.common for s in advise("nyt", clues[:1], common=True, within=within).suggestions)


def test_familiar_words_give_way_to_save_the_game():
    clues = [Clue(word, feedback(word, "gofer")) for word in ("slate", "diner", "worry", "mover")]
    history = parse_history("#1700 boxer\n#1701 joker\n#1702 poker")
    advice = advise("nyt", clues, common=True, history=history, date=date(2026, 6, 1))
    assert advice.suggestions[0].risk < 0.02 < 0.03 < advice.best_common.risk


def test_a_better_word_that_is_left_out_is_admitted(lexact):
    advice = advise("nyt", ["lymph:bgbgb", "brick:bbbbb"])
    first = advice.suggestions[0]
    assert (advice.better_left_out, first.expected, first.proven) == (True, 2, False)
    left = [c.word for c in advice.candidates]
    assert min(s.cost for s in advise("nyt", advice.clues, tried=left).tried) == pytest.approx(
        5 / 3
    )
    assert slurs().isdisjoint(s.word for s in advice.suggestions)
    assert "A better word was left out" in lexact("wordle", "next", *advice.clues).out
    assert not advise("nyt", TWO).better_left_out


def test_equal_costs_go_by_the_longest_game_past_the_sixth_turn_too():
    weights = {"chick": 1, "chimp": 1, "ching": 2, "chins": 1, "chirp": 2, "chits": 1}
    others = ["beady", "briny", "khaki", "posit", "sushi", "wharf"]
    first, second = advise(
        make_lists(weights, others, weights=weights), ["beady:bbbbb"] * 5, top=2
    ).suggestions
    assert (first.word, first.worst, second.word, second.worst) == ("chirp", 3, "ching", 4)
    assert first.cost == second.cost


def test_a_kept_solver_gives_the_same_advice():
    solver = Solver("original", threads=1)
    for flags in ({"common": True}, {"within": 3}, {}, {"tried": "fuzzy"}, {"common": True}):
        assert solver.advise("crane:bybbg", **flags) == advise("original", "crane:bybbg", **flags)


@pytest.mark.parametrize(
    ("flags", "error", "cause"),
    [
        ({"within": 2}, OptionError, "too late"),
        ({"within": 7}, OptionError, "1 to 6"),
        ({"within": 3, "safe": True}, OptionError, "give one"),
        ({"tried": "savvi"}, ClueError, "did you mean savvy"),
        ({"tried": "crane", "mode": "hard"}, ClueError, "illegal"),
        ({"tried": ["crane"] * 101}, OptionError, "at most 100"),
    ],
)
def test_questions_that_have_no_answer(flags, error, cause):
    with pytest.raises(error, match=cause):
        advise("original", ["later:bgbbb", "spink:gbbbb"], **flags)


def test_the_command(lexact):
    command = "wordle", "next", "crane:bybbg", "--list", "original", "--try", "fuzzy"
    result = lexact(*command, "--common", "--explain", "--within", 3, "--json").json
    assert result["best_common"] == result["suggestions"][0]
    assert set(result["tried"][0]["outcomes"][0]) == {"feedback", "left", "probability", "next"}
    assert result["tried"][0]["win_rate"] < result["suggestions"][0]["win_rate"]
    assert lexact(*command, "--csv").out.splitlines()[-1].startswith("fuzzy,")
    assert "fuzzy: " in lexact(*command, "--top", 0).out


def test_a_win_rate_is_never_wrongly_proven_under_weights_far_apart():
    rng, outcomes = random.Random(0), set()
    for heaviest in [9, 10**9] * 15:
        answers = rng.sample(load_lists("original").answers[:300], 16)
        weights = {answer: rng.choice([1, 2, heaviest]) for answer in answers}
        lists = make_lists(answers, weights=weights)
        lightest_first = sorted(answers, key=weights.get)
        most = max(
            sum({feedback(guess, a): weights[a] for a in lightest_first}.values())
            for guess in answers
        )
        best = advise(lists, within=2).suggestions[0]
        outcomes.add((best.proven, round(best.win_rate * sum(weights.values())) == most))
    assert (True, True) in outcomes and (True, False) not in outcomes
    assert (False, False) in outcomes
