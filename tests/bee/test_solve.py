import csv
import random

import pytest

from lexact.bee import Hive, Rules, solve
from lexact.bee._game.rules import parse_hive, rank_thresholds
from lexact.errors import HiveError, LimitError, NoWordFitsError, OptionError
from tests.bee import bee_reference as reference
from tests.bee.bee_reference import word_list


def offered(*args, **options):
    return {answer.word: answer for answer in solve(*args, **options).words}


def test_pangram_points():
    plaudit, paycheck = offered("ladiptu")["plaudit"], offered("paychek")["paycheck"]
    assert (plaudit.points, plaudit.pangram, plaudit.perfect) == (14, True, True)
    assert (paycheck.points, paycheck.pangram, paycheck.perfect) == (15, True, False)


def test_everyday_words_are_offered():
    assert "brick" in offered("rabcikt")
    assert "bling" in offered("bagilnu")


def test_names_and_british_spellings_are_not():
    assert "irish" not in offered("irshabc")
    assert "colour" not in offered("colurab")
    assert "color" in offered("colurab")


def test_all_adds_only_obscure_words_and_lists_them_last():
    default, everything = offered("ladiptu"), offered("ladiptu", obscure=True)
    assert list(everything)[: len(default)] == list(default)
    assert {everything[word].tier for word in everything.keys() - default} == {"obscure"}


@pytest.mark.parametrize("rules", ["nyt", "plain", "print"])
@pytest.mark.parametrize("size", [3, 4, 7, 13])
def test_an_own_list_equals_the_reference(size, rules):
    chance = random.Random(size)
    alphabet = "añßяbcdefghijk"[: size + 1]
    words, letters = reference.random_words(chance, alphabet, 300, size), alphabet[size - 1 :: -1]
    center = None if rules == "plain" else letters[0]
    fitting = reference.answers(words, letters, center, 5 if rules == "print" else 4)
    result = solve(letters, word_list(words), rules=rules)
    expected = [(word, reference.points(word, letters, rules)) for word in fitting]
    assert [(answer.word, answer.points) for answer in result.words] == expected
    assert (result.points, result.estimate) == (sum(points for _, points in expected), False)


def test_results_name_adjusted_rules():
    result = solve("ladiptu", word_list("pal plaudit"), rules=Rules("nyt", 3, 0))
    assert (result.points, result.rules) == (8, "nyt, min length 3, pangram bonus 0")
    with pytest.raises(OptionError, match="shortest word"):
        Rules(min_length=0)


def test_ranks_round_as_the_game_does():
    assert (rank_thresholds(85)["Genius"], rank_thresholds(165)["Genius"]) == (59, 115)
    assert list(rank_thresholds(100).items()) == [
        *[("Beginner", 0), ("Good Start", 2), ("Moving Up", 5), ("Good", 8), ("Solid", 15)],
        *[("Nice", 25), ("Great", 40), ("Amazing", 50), ("Genius", 70), ("Queen Bee", 100)],
    ]


def test_all_published_genius_thresholds(shared):
    days = list(csv.DictReader((shared / "bee" / "genius-thresholds.csv").read_text().splitlines()))
    assert sum(rank_thresholds(int(d["total"]))["Genius"] == int(d["genius"]) for d in days) == 500


def test_a_word_is_refused_for_the_first_reason_that_applies():
    found = ["Dial", "xyz", "taxi", "tapa", "lllll", "lllll", "DIAL", "plaudit"]
    standing = solve("ladiptu", word_list("dial plaudit pallid tapa"), found=found).standing
    assert [refusal.reason for refusal in standing.refused] == [
        *["too short", "bad letters", "missing center letter"],
        *["not in word list", "not in word list", "already found"],
    ]
    assert (standing.score, standing.found) == (15, ("dial", "plaudit"))
    assert (standing.rank, standing.next_rank, standing.to_next) == ("Genius", "Queen Bee", 6)


def test_a_hive_that_spells_nothing():
    with pytest.raises(NoWordFitsError, match="alphabet has no ñ"):
        solve("ñadiptu")


@pytest.mark.parametrize(
    ("letters", "center"),
    [
        ("ladiptu", None),
        ("L A D I P T U", None),
        ("l/adiptu", None),
        ("[l]adiptu", None),
        ("plaudit", "L"),
        ("adiptu", "l"),
        (Hive("adilptu", "l"), None),
    ],
)
def test_ways_to_type_a_hive(letters, center):
    assert parse_hive(letters, center) == Hive("adilptu", "l")


@pytest.mark.parametrize(
    ("letters", "center", "error", "message"),
    [
        ("ladiptl", None, HiveError, "l twice"),
        ("ladip7u", None, HiveError, "'7'"),
        ("ladiptu", "z", HiveError, "not among"),
        ("ladiptu", "la", HiveError, "one letter"),
        ("", None, LimitError, "3 to 13"),
        ("abcdefghijklmn", None, LimitError, "not 14"),
    ],
)
def test_bad_hives(letters, center, error, message):
    with pytest.raises(error, match=message):
        solve(letters, center=center)


def test_capitals_of_other_scripts():
    assert parse_hive("ΑΒΣ") == Hive("αβσ", "α")
    assert parse_hive("N\u0303ẞİ") == Hive("ißñ", "ñ")


@pytest.mark.parametrize("letters", ["dgiRnow", "DGIrNOW", "d g i [R] n o w", "Rdginow", "RDGINOW"])
def test_the_one_letter_in_another_case_is_the_center(letters):
    assert solve(letters).center == "r"
    assert solve(letters, center="o").center == "o"


def test_several_capitals_mark_no_center():
    with pytest.raises(HiveError, match="several capitals"):
        solve("DgiRnow")
    assert solve("DgiRnow", rules="plain").letters == "dginorw"
