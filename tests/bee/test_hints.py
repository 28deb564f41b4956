import json
import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexact import LexactError, to_json
from lexact.bee import Hive, hints, parse_official, solve
from lexact.errors import HiveError, OptionError
from lexact.words._builtin import slurs
from tests.bee import bee_reference as reference
from tests.bee.bee_reference import HINTS, hints_page, word_list


@pytest.fixture(scope="module")
def archive(shared):
    return [
        json.loads(line) for line in (shared / "bee" / "puzzles.jsonl").read_text().splitlines()
    ]


@pytest.mark.parametrize("seed", range(20))
def test_hints_count_what_is_left_with_or_without_a_dictionary(seed):
    chance = random.Random(seed)
    letters = "".join(chance.sample("abcdeñя", 7))
    words = reference.answers(reference.random_words(chance, letters, 80, 7), letters, letters[0])
    found = chance.sample(words, chance.randrange(len(words) + 1))
    left = [word for word in words if word not in found]
    result = hints(letters, word_list(words), found=found)
    assert (result.words, result.grid) == (len(left), reference.grid(left))
    assert result.two_letter == Counter(word[:2] for word in left)
    assert result.points == sum(reference.points(word, letters) for word in left)
    assert result.pangrams == sum(len(set(word)) == 7 for word in left)
    assert result.perfect == sum(len(set(word)) == len(word) == 7 for word in left)
    assert result.bingo == (len({word[0] for word in left}) == 7)
    assert result.puzzle_bingo == (len({word[0] for word in words}) == 7)
    official = hints(official=parse_official(hints_page(letters, words)), found=found)
    assert replace(official, list="test") == result


def test_no_word_is_shown_until_asked_for():
    word = hints("ladiptu", reveal="word").nudge.word
    start = hints("ladiptu", reveal="start")
    assert (start.nudge.start, start.nudge.length) == (word[:2], len(word))
    for result in (hints("ladiptu"), start):
        shown = json.dumps(to_json(result))
        assert not any(answer.word in shown for answer in solve("ladiptu").words)


def test_revealing_again_and_again_finds_every_word():
    words, found = word_list("dial plaudit pallid adult"), []
    while nudge := hints("ladiptu", words, found=found, reveal="word").nudge:
        found.append(nudge.word)
    assert sorted(found) == list(words.words)


def test_a_slur_is_revealed_only_when_no_other_word_is_left():
    slur = min(word for word in slurs() if len(set(word)) == len(word) == 5)
    words = word_list([slur, slur + slur])
    assert hints(slur, words, reveal="word").nudge.word == slur + slur
    assert hints(slur, words, found=[slur + slur], reveal="word").nudge.word == slur


def test_official_counts_choose_a_better_word():
    official = parse_official(hints_page("ladiptu", ["plaudit", "uplit", "pallid"]))
    assert hints("ladiptu", found=["plaudit", "pallid"], reveal="word").nudge.word != "uplit"
    words = word_list("dial uplit pupil")
    assert hints(None, words, official=official, reveal="word").nudge.word == "uplit"
    assert hints(None, words, official=official, found=["uplit"], reveal="word").nudge is None


def test_a_word_alone_in_its_cell_is_preferred_to_one_of_many():
    official = parse_official(hints_page("ladiptu", ["dill", "uplitt"]))
    words = word_list("diil dild dill dilt uplitt")
    assert hints(None, words, official=official, reveal="word").nudge.word == "uplitt"


def test_all_72_answers_make_a_queen_bee(archive):
    (answers,) = (p["answers"] for p in archive if (p["center"], p["outer"]) == ("i", "defgny"))
    assert len(answers) == 72
    by_words = hints("idefgny", word_list(answers), found=answers)
    by_hints = hints(official=parse_official(hints_page("idefgny", answers)), found=answers)
    for result in (by_words, by_hints):
        assert (result.words, result.points, result.pangrams) == (0, 0, 0)
        assert (result.grid, result.two_letter, result.standing.rank) == ({}, {}, "Queen Bee")
    assert solve("idefgny", word_list(answers), found=answers).standing.rank == "Queen Bee"


def test_the_sample_page_matches_its_day(archive):
    (answers,) = (p["answers"] for p in archive if p["date"] == "2022-01-19")
    expected = replace(hints("ladiptu", word_list(answers)), list="official hints")
    assert hints(official=parse_official(HINTS)) == expected


def test_the_sample_page():
    page = parse_official(HINTS)
    assert page.hive == Hive("adilptu", "l")
    assert (page.words, page.points, page.pangrams, page.perfect) == (47, 165, 1, 1)
    assert (page.grid["u"], page.two_letter["pa"], len(page.two_letter)) == ({5: 1, 6: 1}, 9, 17)


@pytest.mark.parametrize(
    "data",
    [
        HINTS.replace("\t", " "),
        HINTS.replace("\t", "\t\t"),
        HINTS.replace("\t", "\xa0 "),
        HINTS.replace("\t", "\n"),
        HINTS.replace("\t-", "\t"),
        HINTS.replace("\t-", "\t0").replace("\t", ","),
        HINTS.replace("\t-", "\t").replace("\t", ";"),
        HINTS.replace("\t", " | ").replace("Σ\nA", "Σ\n|---|---|\nA"),
        HINTS.replace("-", "–"),
        HINTS.replace(":\t", "\t"),
        HINTS.replace("Σ", "TOT"),
        HINTS.replace("Σ", "∑"),
        HINTS.replace("Σ:\t24\t11\t6\t5\t1\t47\n", ""),
        HINTS.replace("Perfect)", "Perfect), BINGO"),
        HINTS.replace("L A D I P T U", "LADIPTU"),
        HINTS.replace("L A D I P T U", "L\nA\nD\nI\nP\nT\nU"),
        HINTS.replace("Two letter", "2 letter"),
        HINTS.lower(),
        HINTS.replace("\n", "\r\n").encode("utf-16"),
        HINTS.encode("cp1252", "replace"),
        f"Forum\nJan. 19, 2022\nCenter letter is in bold.\n{HINTS}A word on COVID-19: up-2",
        HINTS + HINTS,
    ],
)
def test_ways_the_page_is_pasted(data):
    assert parse_official(data) == parse_official(HINTS)


def test_a_paste_without_letters_or_pairs():
    cut = HINTS[HINTS.index("WORDS") : HINTS.index("Two")]
    assert parse_official(cut, hive="ladiptu") == replace(parse_official(HINTS), two_letter={})
    assert hints(official=parse_official(cut, hive="ladiptu"), found=["dial"]).words == 46
    with pytest.raises(HiveError, match="give `hive`"):
        parse_official(cut)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("P:\t8", "P:\t9", "row P adds up to 21, but says 20"),
        ("D:\t4\t-", "D:\t4", "row D has 5 cells"),
        ("T:\t5\t2", "T:\t6\t1", "row Σ says 24 words of length 4"),
        ("U:\t-\t1\t1\t-\t-\t2\n", "", "row Σ says 11 words of length 5"),
        ("U:", "T:", "row T is there twice"),
        ("U:", "Z:", "row Z is not one of"),
        ("WORDS: 47", "WORDS: 48", "WORDS row says 48"),
        ("165", "166", "166 points"),
        ("(1 Perfect)", "(2 Perfect)", "more pangrams"),
        ("LU-3", "LU-2", "row L has 7 words in the grid, but 6"),
        ("UP-2", "", "row U has 2"),
        (HINTS[HINTS.index("AD-1") :], "", "no entry"),
        ("\t4\t5\t6\t7\t8\tΣ", "", "row of lengths"),
        ("WORDS", "", "no line such as"),
        ("UP-2", "UP-2\n" + HINTS.replace("47,", "48,"), "several days"),
    ],
)
def test_a_paste_that_does_not_add_up_is_refused(old, new, message):
    with pytest.raises(HiveError, match=message):
        parse_official(HINTS.replace(old, new))


def test_official_counts_refuse_words_that_have_no_room():
    found = ["ilia", "dial", "dill", "diil", "plaudit", "pladuit"]
    result = hints(official=parse_official(HINTS), found=found)
    assert [refusal.word for refusal in result.standing.refused] == ["ilia", "diil", "pladuit"]
    assert (result.words, result.points, result.pangrams) == (44, 149, 0)
    last = parse_official(hints_page("ladiptu", ["plaudit"]))
    assert hints(official=last, found=["platitu"]).words == 1


def test_conflicting_arguments():
    official = parse_official(HINTS)
    assert hints("plaudit", center="l", official=official).words == 47
    with pytest.raises(HiveError, match="center l, not adilptu, center p"):
        hints("plaudit", official=official)
    with pytest.raises(OptionError, match="nyt rules"):
        hints(official=official, rules="print")
    with pytest.raises(OptionError, match="`hive`"):
        hints()


@settings(max_examples=400)
@given(st.integers(0, len(HINTS)), st.integers(0, 9), st.text("0179²٣-Σ:\t\n AZ?,") | st.text())
def test_fuzz_the_page(at, cut, patch):
    with suppress(LexactError):
        page = parse_official(HINTS[:at] + patch + HINTS[at + cut :])
        result = hints(official=page)
        assert (result.words, result.points) == (page.words, page.points)
