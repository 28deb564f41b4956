import random
from datetime import date
from itertools import pairwise

import pytest

from lexact.bee import Hive, Puzzle, make_puzzles, solve
from lexact.errors import NoWordFitsError, OptionError
from lexact.words._builtin import bee_tier, slurs, vulgar
from tests.bee import bee_reference as reference
from tests.bee.bee_reference import system_list, word_list

ANY = {"word_range": (0, 10**6), "any_letters": True, "any_pangram": True}


@pytest.fixture(scope="module")
def thousand(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LEXACT_HOME", str(tmp_path_factory.mktemp("home")))
        return make_puzzles(count=1000, seed=1).puzzles


def test_defaults_follow_the_editor(thousand):
    assert len({puzzle.hive.letters for puzzle in thousand}) == 1000
    for puzzle in thousand:
        letters = set(puzzle.center + puzzle.outer)
        assert len(letters) == 7 and 1 <= len(letters & set("aeiou")) <= 3
        assert "s" not in letters and not set("er") <= letters
        assert 22 <= len(puzzle.answers) <= 65 and 84 <= puzzle.points <= 315
        assert puzzle.points == sum(reference.points(word, letters) for word in puzzle.answers)
        assert puzzle.bingo == ({word[0] for word in puzzle.answers} == letters)
        assert any(set(word) == letters and word in bee_tier("likely") for word in puzzle.pangrams)
        assert (slurs() | vulgar()).isdisjoint(puzzle.answers)


def test_answers_are_those_that_solve_gives(thousand):
    for puzzle in thousand[:10]:
        assert sorted(answer.word for answer in solve(puzzle.hive).words) == list(puzzle.answers)


def test_a_seed_gives_one_sequence(thousand):
    assert make_puzzles(count=3, seed=1).puzzles == thousand[:3]
    assert make_puzzles(count=3, seed=-1).puzzles != thousand[:3]
    unseeded = make_puzzles()
    assert make_puzzles(seed=unseeded.seed) == unseeded


@pytest.mark.parametrize("rules", ["nyt", "print"])
@pytest.mark.parametrize("bingo", [True, False])
def test_conditions_pick_exactly_the_hives_that_meet_them(rules, bingo):
    alphabet = "абвгдежз"
    words = reference.random_words(random.Random(3), alphabet, 300, 4)
    expected = set()
    for letters, center, points, count, pangrams in reference.all_hives(words, alphabet, 4, rules):
        initials = {w[0] for w in reference.answers(words, letters, center, 4 + (rules == "print"))}
        fits = 4 <= count <= 14 and points >= 7 and pangrams <= 2 and (len(initials) == 4) == bingo
        if fits and "б" in letters and "з" not in letters:
            expected.add((letters, center))
    made = make_puzzles(
        word_list(words, alphabet),
        count=len(expected),
        rules=rules,
        size=4,
        bingo=bingo,
        word_range=(4, 14),
        point_range=(7, None),
        pangram_range=(None, 2),
        with_letters="б",
        without_letters="з",
    )
    assert {(p.hive.letters, p.center) for p in made.puzzles} == expected
    assert made.fitting == len(expected)


def test_habits_give_way_to_options():
    (big,) = make_puzzles(seed=0, word_range=(200, None), with_letters="er", center="s").puzzles
    assert len(big.answers) >= 200 and big.center == "s" and set("er") <= set(big.outer)
    (small,) = make_puzzles(seed=0, point_range=(None, 40)).puzzles
    assert small.points <= 40
    assert len(make_puzzles(seed=0, size=11, rules="print").puzzles[0].outer) == 10


def test_slurs_go_and_innocent_words_stay():
    slur = min(word for word in slurs() if len(set(word)) == 5 and "z" not in word)
    words = word_list([slur, slur + "z", slur + slur])
    made = make_puzzles(words, size=6, center=slur[0], **ANY)
    assert made.puzzles[0].answers == tuple(sorted([slur + "z", slur + slur]))
    with pytest.raises(NoWordFitsError, match="no slur as a pangram"):
        make_puzzles(words, size=5, **ANY)


def test_a_pangram_must_be_familiar_only_in_english():
    english = word_list("plaudit dial dill tall pull tail adult")
    with pytest.raises(NoWordFitsError, match="a familiar pangram"):
        make_puzzles(english, word_range=(1, 9))
    assert make_puzzles(word_list("pladuit diall"), word_range=(1, 9)).fitting == 7


def test_a_spanish_puzzle():
    (puzzle,) = make_puzzles(system_list("spanish"), seed=0, center="ñ").puzzles
    assert len(puzzle.answers) >= 22 and all("ñ" in word for word in puzzle.answers)


def test_english_habits_stay_out_of_another_language():
    made = make_puzzles(system_list("spanish"), count=50, seed=0)
    assert made.puzzles[0].difficulty is None
    assert made.conditions == ("22 to 65 words", "84 to 315 points")
    assert any("s" in puzzle.hive.letters for puzzle in made.puzzles)


@pytest.mark.parametrize("word", ["plaudit", "Nastier", "plaidman"])
def test_a_puzzle_is_built_around_any_word_of_the_dictionary(word):
    made = make_puzzles(pangram=word, count=7)
    assert all(word.lower() in puzzle.pangrams for puzzle in made.puzzles)
    assert {puzzle.center for puzzle in made.puzzles} == set(word.lower())


def test_a_pangram_keeps_the_habits_that_it_can():
    assert "22 to 65 words" in make_puzzles(pangram="plaudit").conditions
    with pytest.raises(OptionError, match="7 distinct letters, not 4"):
        make_puzzles(pangram="dial")
    with pytest.raises(NoWordFitsError, match="no answer 'pluadit'"):
        make_puzzles(word_list("plaudit"), pangram="pluadit")


def test_published_hives_are_left_out_and_their_letters_come_last():
    words = word_list("plaudit cogitating")
    published = ["ladiptu", Puzzle("p", "adiltu", ()), Hive("adilptu", "t"), "ñadiptu"]
    made = make_puzzles(words, exclude=published, count=11, **ANY)
    centers = [puzzle.center for puzzle in made.puzzles if "plaudit" in puzzle.answers]
    assert (made.fitting, sorted(centers)) == (11, list("adiu"))
    assert all("cogitating" in puzzle.answers for puzzle in made.puzzles[:3])


def test_a_dated_run_never_repeats_a_center(thousand):
    assert any(a.center == b.center for a, b in pairwise(thousand[:200]))
    eve = Puzzle(
        thousand[0].center, "".join({*"zqxjkvw"} - {thousand[0].center})[:6], (), date(2027, 2, 27)
    )
    run = make_puzzles(count=200, seed=1, start=date(2027, 2, 28), exclude=[eve]).puzzles
    assert len({puzzle.hive for puzzle in run}) == 200
    for before, after in pairwise((eve, *run)):
        assert before.center != after.center and (after.date - before.date).days == 1


def test_a_run_that_must_repeat_a_center_is_refused():
    words = word_list("plaudit dial tall cogitating cantata")
    with pytest.raises(NoWordFitsError, match="On day 2"):
        make_puzzles(
            words,
            count=2,
            start=date(2027, 1, 1),
            **{**ANY, "word_range": (2, 9)},
            exclude=[*(Hive("adilptu", c) for c in "dilt"), *(Hive("acginot", c) for c in "cnt")],
        )


def test_difficulty_is_the_share_of_rare_words():
    words = word_list("plaudit adult tall palatial")
    assert make_puzzles(words, center="a", **ANY).puzzles[0].difficulty == 50
    assert make_puzzles(words, center="p", **ANY).puzzles[0].difficulty == 100


def test_too_few_hives_names_the_condition_that_removed_the_most():
    with pytest.raises(NoWordFitsError, match="'400 or more pangrams' removed the most"):
        make_puzzles(pangram_range=(400, None))
    with pytest.raises(NoWordFitsError, match=r"7 that are as asked.*: see `any_pangram`"):
        make_puzzles(with_letters="aildptu")
    with pytest.raises(NoWordFitsError, match="Only 7 of 7 hives fit, and `count` is 8"):
        make_puzzles(word_list("plaudit"), count=8, **ANY)
    with pytest.raises(NoWordFitsError, match="no word of 7 distinct"):
        make_puzzles(word_list("dial"))


@pytest.mark.parametrize(
    "options",
    [
        {"count": 0},
        {"rules": "plain"},
        {"start": date(2027, 1, 1), "center": "a", "count": 2},
        {"start": date.max, "count": 2},
        {"word_range": (9, 8)},
        {"center": "s", "without_letters": "s"},
    ],
)
def test_bad_options(options):
    with pytest.raises(OptionError):
        make_puzzles(**options)


def test_any_letters_lifts_the_habits_of_letters():
    def with_s(**options):
        made = make_puzzles(count=30, seed=1, word_range=(0, 10**6), **options).puzzles
        return any("s" in puzzle.center + puzzle.outer for puzzle in made)

    assert with_s(any_letters=True) and not with_s()
