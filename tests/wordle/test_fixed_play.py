"""Fixed openings in `simulate` and `backtest`."""

from collections import Counter
from random import Random

import pytest

from lexact.wordle import simulate
from lexact.wordle._heuristics.simulate import STRATEGIES
from tests.wordle.classic_reference import game_lengths, random_lists


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_simulate_equals_the_plain_player(strategy):
    for seed in range(3):
        lists = random_lists(seed, 4, answers=20, others=8, letters="abcdefg")
        fixed = Random(seed).sample(lists.guesses, seed + 1)
        expected = Counter(game_lengths(strategy, lists, fixed=fixed).values())
        assert simulate(lists, strategy=strategy, fixed=fixed).results[0].distribution == expected


def test_a_function_takes_over_after_norvigs_four_words():
    turns = set()

    def first_that_fits(clues, candidates):
        turns.add(len(clues))
        return candidates[0]

    (result,) = simulate(strategy=first_that_fits, fixed="handy,swift,glove,crump").results
    assert (result.opener, result.wins, result.worst, turns) == ("handy", 2309, 6, {4, 5})


def test_backtest_opens_with_the_words_unless_one_wins(lexact, tmp_path):
    days = tmp_path / "days.csv"
    days.write_text("2022-02-14,parse\n2022-02-15,joint\n2022-02-16,spare\n")
    flags = ("--list", "original", "--fixed", "parse,clint", "--json")
    games = [day["guesses"] for day in lexact("wordle", "backtest", days, *flags).json["results"]]
    assert [game[:2] for game in games] == [["parse"], ["parse", "clint"], ["parse", "clint"]]
    assert games[2] == ["parse", "clint", "spare"]  # though parse alone leaves few words


@pytest.mark.parametrize(
    ("flags", "said"), [("--hard", "use --mode easy"), ("--opener crane", "leave out --opener")]
)
def test_simulate_refuses_what_conflicts(lexact, flags, said):
    finished = lexact(*f"wordle simulate --strategy green --fixed parse,clint {flags}".split())
    assert (finished.code, said in finished.err) == (2, True)


def test_a_space_between_fixed_words_is_explained(lexact):
    run = lexact("wordle", "optimize", "--fixed", "parse", "clint")
    assert run.code == 2 and "write --fixed parse,clint." in run.err
