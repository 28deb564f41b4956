"""Choosing the words that fit the official hints."""

import random
import runpy
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from lexact.bee import Hive, backtest, hints, parse_official, read_puzzles, solve
from lexact.bee._game.counts import Counts
from lexact.bee._play.fit import likeliest
from lexact.bee._words.odds import LABEL_WEIGHTS, REJECTED, UNLISTED, WEIGHTS, Entry, look_up
from lexact.words._builtin import TIERS, bee_tier, bee_traits
from tests.bee.bee_reference import HINTS, hints_page, word_list


def fits(chosen, answers, letters, start_length, by_perfect):
    """Whether unlisted words could complete the chosen ones to give the same hints."""

    def kinds(word):
        pangram = set(word) == set(letters)
        yield word[0], len(word)
        yield word[:start_length]
        if len(word) >= len(letters):
            yield "long", pangram, by_perfect and len(word) == len(letters)

    def tally(words):
        return Counter(kind for word in words for kind in kinds(word))

    return tally(chosen) <= tally(answers)


@pytest.mark.parametrize("seed", range(150))
def test_the_chosen_set_is_the_best_of_all_subsets(seed):
    chance = random.Random(seed)
    hive, start_length = Hive("abc", "a"), chance.choice((1, 2, 2))
    spelled = (
        chance.choice("aab") + "".join(chance.choices("abc", k=chance.randint(1, 3)))
        for _ in range(16)
    )
    words = sorted(set(spelled))
    answers = chance.sample(words, 6)
    counts = Counts.of_words(hive, answers)
    counts.starts = Counter(word[:start_length] for word in answers)
    counts.start_length = start_length
    listed = chance.sample(words, len(words) - 2)
    odds = {word: chance.randint(-6, 5) for word in listed if counts.has_room(word)}

    def score(chosen):
        return sum(odds[word] - UNLISTED for word in chosen)

    def allowed(chosen):
        return fits(chosen, answers, "abc", start_length, counts.perfect > 0)

    subsets = (subset for size in range(7) for subset in combinations(odds, size))
    chosen = likeliest(odds, counts)
    assert allowed(chosen) and score(chosen) == max(map(score, filter(allowed, subsets)))


def test_a_hive_with_very_many_pangrams_still_fits_its_hints():
    answers = [answer.word for answer in solve("eainrst").words]
    official = parse_official(hints_page("eainrst", answers))
    chosen = [answer.word for answer in solve("eainrst", official=official).words]
    assert official.pangrams > 40 and fits(chosen, answers, "aeinrst", 2, False)
    assert len(chosen) > 0.98 * len(answers)


def test_the_words_fit_the_sample_page_and_include_those_found():
    official = parse_official(HINTS)
    solution = solve("ladiptu", official=official, found=["pial", "uplitt"])
    words = {answer.word: answer for answer in solution.words}
    assert parse_official(hints_page("ladiptu", words)) == official
    assert "ilia" not in words and not words["pial"].unsure and not words["uplitt"].unsure
    assert not words["plaudit"].unsure and any(answer.unsure for answer in solution.words)


def test_every_reveal_is_one_of_the_words_that_solve_gives():
    given = {"official": parse_official(HINTS), "found": [], "skip": ["tulip"]}
    first = {answer.word for answer in solve("ladiptu", **given).words}
    while nudge := hints(**given, reveal="word").nudge:
        given["found"].append(nudge.word)
    assert set(given["found"]) == first and "tulip" not in first


def test_answers_that_the_dictionary_lacks_are_counted_and_not_made_up():
    official = parse_official(hints_page("ladiptu", ["dial", "pluadit", "tall"]))
    solution = solve("ladiptu", word_list("dial pallida tulip"), official=official)
    assert [answer.word for answer in solution.words] == ["dial"]
    assert solution.notice == "The dictionary lacks 2 of the answers, a pangram included."
    assert solution.ranks["Queen Bee"] == 16


def test_backtest_scores_the_same_words_as_solve(shared):
    for puzzle in read_puzzles(shared / "bee" / "puzzles.jsonl")[-10:]:
        official = parse_official(hints_page(puzzle.center + puzzle.outer, puzzle.answers))
        for given in (official, None):
            offered = {answer.word for answer in solve(puzzle.hive, official=given).words}
            result = backtest([puzzle], hints=bool(given), top=99)
            assert result.offered == len(offered)
            assert {miss.word for miss in result.extra} == offered - set(puzzle.answers)


@pytest.mark.parametrize("tier", TIERS)
def test_a_word_is_looked_up_on_its_own_line(tier):
    rows = list(zip(bee_tier(tier).words, *bee_traits(tier), strict=True))
    sample = [Entry.of(*row) for row in rows[::211] + rows[-1:]]
    assert {entry.tier() for entry in sample} == {tier}
    assert set(look_up(["zzzz", *(entry.word for entry in sample)])) == set(sample)


def test_the_weights_are_those_that_the_script_fits(shared):
    fit = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "fit_odds.py"))["fit"]
    assert fit(read_puzzles(shared / "bee" / "puzzles.jsonl")) == (WEIGHTS, LABEL_WEIGHTS)
    assert Entry("aa", 80, 0, 0).odds() > REJECTED > UNLISTED
