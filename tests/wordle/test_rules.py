from itertools import product

import pytest

from lexact.errors import ClueError, OptionError
from lexact.wordle import Clue, candidates, feedback, load_lists
from lexact.wordle._game.clues import check_guess
from lexact.wordle._game.mistakes import why_impossible
from lexact.wordle._game.rules import (
    MODES,
    allowed_after,
    broken_rule,
    feedback_from_code,
)
from tests.wordle import classic_reference as reference

SMALL = ["".join(letters) for letters in product("abc", repeat=4)]


@pytest.mark.parametrize(
    ("guess", "answer", "tiles"),
    [
        ("error", "elder", "gbbbg"),
        ("sease", "essay", "yyyyb"),
        ("speed", "abide", "bbyby"),
        ("sasses", "assess", "yygyyg"),
    ],
)
def test_repeated_letters(guess, answer, tiles):
    assert feedback(guess, answer) == tiles
    assert allowed_after([answer], guess, tiles, "strict") == [answer]


def test_feedback_equals_the_reference_on_every_small_pair():
    for guess, answer in product(SMALL, repeat=2):
        assert feedback(guess, answer) == reference.feedback(guess, answer)


def test_feedback_needs_one_length():
    with pytest.raises(ClueError, match="differ in length"):
        feedback("crane", "cranes")


def test_codes_put_the_first_letter_lowest():
    assert feedback_from_code(1 + 2 * 9, 3) == "ybg"
    assert len({feedback_from_code(code, 5) for code in range(243)}) == 243


@pytest.mark.parametrize("mode", MODES)
def test_modes_equal_their_definitions(mode):
    for guess in [word for word in SMALL if word[0] == "a"]:
        for tiles in {feedback(guess, answer) for answer in SMALL}:
            legal = [word for word in SMALL if reference.legal(word, [(guess, tiles)], mode)]
            assert allowed_after(SMALL, guess, tiles, mode) == legal
            assert [word for word in SMALL if not broken_rule(word, guess, tiles, mode)] == legal


def test_a_clue_is_impossible_exactly_when_no_string_gives_it():
    strings = ["".join(letters) for letters in product("abcz", repeat=5)]
    for guess in ["aaaaa", "aaaab", "aabab", "ababc", "abcab", "abbbc"]:
        possible = {feedback(guess, string) for string in strings}
        for tiles in map("".join, product("byg", repeat=5)):
            assert (why_impossible(Clue(guess, tiles)) is None) == (tiles in possible)


@pytest.mark.parametrize(
    ("clue", "word", "mode", "rule"),
    [
        ("alley:byybb", "slows", "hard", "must contain 2 L's"),
        ("cecum:gbybb", "candy", "hard", "must contain 2 C's"),
        ("cacti:ggyyb", "caput", "hard", "must contain 2 C's"),
        ("tarse:bgbby", "pagle", "strict", "5th letter must not be E"),
        ("tarse:bgbby", "eagle", "strict", "5th letter must not be E"),
        ("tarse:bgbby", "water", "strict", "must not contain T"),
        ("tarse:bgbby", "ocean", "hard", "2nd letter must be A"),
    ],
)
def test_an_illegal_guess_names_its_rule(clue, word, mode, rule):
    with pytest.raises(ClueError, match=f"{word} is illegal in {mode} mode.*{rule}"):
        check_guess(word, load_lists(), [Clue(*clue.split(":"))], mode)


def test_hard_mode_lets_a_yellow_stay():
    assert check_guess("PAGLE", load_lists(), [Clue("tarse", "bgbby")], "hard") == "pagle"


def test_unknown_mode():
    with pytest.raises(OptionError, match="easy, hard or strict"):
        candidates(load_lists(), mode="ultra")
