from dataclasses import replace
from itertools import islice, product

import pytest

from lexact.errors import LimitError, OptionError, WordListError
from lexact.wordle import candidates, load_lists, make_lists
from lexact.wordle._game.lists import encode
from lexact.words import parse_words


@pytest.mark.parametrize(
    ("name", "answers", "guesses"),
    [("original", 2315, 12972), ("nyt-2022", 2309, 14855), ("nyt", 14855, 14855)],
)
def test_built_in_lists_are_what_make_lists_would_give(name, answers, guesses):
    lists = load_lists(name)
    assert (len(lists.answers), len(lists.guesses), lists.built_in) == (answers, guesses, True)
    assert replace(make_lists(lists.answers, lists.guesses), name=name) == replace(
        lists, weights=None
    )


def test_own_lists_never_pass_for_built_in_ones():
    assert make_lists(["crane"], name="original").name != "original"
    assert not replace(load_lists("original"), answers=("crane",)).built_in


def test_answers_are_allowed_and_sorted():
    lists = make_lists(["Slate", "CRANE", "crane"], ["salet"])
    assert (lists.answers, lists.guesses) == (("crane", "slate"), ("crane", "salet", "slate"))
    assert (lists.allows("salet"), lists.allows("zzzzz"), lists.allows("")) == (True, False, False)


def test_plain_words_are_cleaned_as_a_file_is(caplog):
    words = [*load_lists("original").answers[:300], "güero", "Paris", "FALSE", "can't", " vodka "]
    assert make_lists(words, name="words") == make_lists(parse_words("\n".join(words)))
    assert "güero" in caplog.text and "Paris" in caplog.text


def test_length():
    assert make_lists(["cat", "dog"]).length == 3
    assert make_lists(["cat", "crane"]).answers == ("crane",)
    assert make_lists(["cat", "crane"], length=3).answers == ("cat",)


def test_weights_become_whole_numbers():
    assert make_lists(["ab", "ba"], weights={"AB": 3, "ba": 1}).weights == (3, 1)
    assert make_lists(["ab", "ba"], weights={"ab": 0.5, "ba": 1e-30}).weights == (10**9, 1)


def test_encode():
    assert encode(["ña", "ba"], make_lists(["añ", "ña", "ba"]).alphabet) == bytes([2, 0, 1, 0])


@pytest.mark.parametrize(
    ("answers", "options", "error", "message"),
    [
        ([], {}, WordListError, "no answers"),
        ("crane", {}, WordListError, "collection"),
        (["cat", "fish"], {}, WordListError, "`length`"),
        (["it's"], {}, WordListError, "punctuation"),
        (["cat"], {"guesses": ["crane"]}, WordListError, "None of the guesses"),
        (["a"], {}, LimitError, "2 to 11"),
        (["a" * 12], {}, LimitError, "2 to 11"),
        ([chr(0x4E00 + n) * 2 for n in range(65)], {}, LimitError, "limit is 64"),
        (map("".join, islice(product("abcdefghij", repeat=5), 65_536)), {}, LimitError, "65,535"),
        (["ab"], {"weights": {"ab": 0}}, OptionError, "above zero"),
        (["ab"], {"weights": {"ab": float("nan")}}, OptionError, "above zero"),
    ],
)
def test_bad_lists(answers, options, error, message):
    with pytest.raises(error, match=message):
        make_lists(answers, **options)


def test_a_typed_word_is_lowered_as_a_list_is():
    lists = make_lists(parse_words("İNCİR\nİPLİK"))
    assert candidates(lists, "İNCİR:ggggg") == ("incir",)


def test_clues_in_place_of_the_lists():
    with pytest.raises(WordListError, match="clues after it"):
        candidates(["crane:bybbg"])


def test_reading_flags_without_a_list_get_a_notice(lexact):
    assert "--keep-names applies only to" in lexact("wordle", "letters", "--keep-names").err
