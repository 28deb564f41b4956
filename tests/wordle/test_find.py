"""`find`, against Python's own regular expressions."""

import re
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexact.errors import LexactError, NoWordFitsError
from lexact.wordle import find_words, load_lists, make_lists


def test_it_finds_what_grep_finds():
    random, lists, found = Random(0), make_lists(load_lists("original").guesses[::7]), 0

    def letters(most):
        return "".join(random.choices("aeiorstlnc", k=random.randint(1, most)))

    for _ in range(150):
        kinds = [".", ".", ".", ".", letters(1), f"[{letters(6)}]", f"[^{letters(4)}]", "[a-m]"]
        pattern, distinct = "".join(random.choices(kinds, k=5)), random.random() < 0.3
        with_letters, without_letters = random.choice(["", letters(2)]), random.choice(["", "bpu"])
        only = random.choice([None, None, letters(30) + "dm"])
        expected = tuple(
            word
            for word in lists.guesses
            if re.fullmatch(pattern, word)
            and Counter(with_letters) <= Counter(word)
            and set(word) <= set(only or word) - set(without_letters)
            and (len(set(word)) == 5 or not distinct)
        )
        try:
            words = find_words(
                lists,
                pattern,
                with_letters=with_letters,
                without_letters=without_letters,
                only=only,
                distinct=distinct,
            ).words
        except NoWordFitsError:
            words = ()
        assert words == expected
        found += bool(words)
    assert found > 50


@pytest.mark.parametrize("pattern", [".ills", "^.ILLS$", "?ills", " _ills "])
def test_patterns_as_people_write_them(lexact, pattern):
    assert len(lexact("wordle", "find", pattern).out.split()) == 19


def test_common_words_and_answers(lexact):
    found = lexact("wordle", "find", "--only", "A, R, O, S, E", "--distinct", "--json").json
    assert (found["words"], found["answers"]) == (["aeros", "arose", "soare"], ["arose"])
    assert lexact("wordle", "find", "--with", "aro", "--with", "se", "--common").out == "arose\n"


def test_a_final_form_is_the_same_letter():
    assert find_words(["λογος", "σοφια", "καλοι"], with_letters="Σ").words == ("λογος", "σοφια")


@pytest.mark.parametrize(
    ("flags", "code", "said"),
    [
        ("s*", 2, "stray '*'"),
        ("[ab....", 2, "stray '['"),
        ("[]....", 2, "stray '['"),
        ("s..", 2, "describes 3"),
        ("--with a --without a", 2, "both --with and --without"),
        ("--with a1", 2, "'1' in --with"),
        ("--only z-a", 2, "'-' in --only"),
        ("qqqq.", 1, "No word of nyt-2022 fits"),
    ],
)
def test_mistakes(lexact, flags, code, said):
    finished = lexact("wordle", "find", *flags.split())
    assert (finished.code, said in finished.err) == (code, True), finished.err


@given(st.text("ab-^[]\\.$ é", max_size=9), st.text("ab-]\\", max_size=4))
def test_only_our_errors_come_out(pattern, only):
    try:
        assert set(find_words(["ab", "ba"], pattern, only=only).words) <= {"ab", "ba"}
    except LexactError as error:
        assert "\n" not in str(error)


def test_the_csv_says_which_words_are_answers(lexact):
    rows = lexact("wordle", "find", "cr[ai]ne", "--csv").out.split()
    assert rows == ["word,answer", "crane,True", "crine,False"]


def test_a_letter_that_no_word_has_is_still_a_letter():
    lists = make_lists(["bumpy", "dumpy"])
    assert find_words(lists, without_letters="bz").words == ("dumpy",)
    with pytest.raises(NoWordFitsError):
        find_words(lists, "z....")
