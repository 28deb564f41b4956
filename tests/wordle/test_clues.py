import pickle
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexact.errors import ClueError, LexactError
from lexact.wordle import (
    Clue,
    ContradictionError,
    ImpossibleClueError,
    candidates,
    make_lists,
)
from lexact.wordle._game.clues import parse_clues

LIST = "nyt-2022"


@pytest.mark.parametrize(
    "text",
    [
        "crane:bybbg",
        " CRANE : BYBBG ",
        "crane=-y._g",
        "crane xyxxg",
        "crane:01002",
        "crane:⬛🟨⬜⬛🟩",
        "crane ⬛\ufe0f🟦⬛\ufe0f⬛\ufe0f🟧",
        "crane:black_large_square::large_yellow_square::white_large_square:"
        ":black_large_square::green_square:",
    ],
)
def test_spellings(text):
    assert parse_clues(text) == (Clue("crane", "bybbg"),)


@pytest.mark.parametrize(
    ("clues", "message"),
    [
        (["crane"], "WORD:COLORS"),
        (["crane:"], "WORD:COLORS"),
        (["crane:byb"], "5 letters and 3 colours"),
        (["crane:bybbq"], "'q'.* is not a colour"),
        (["cranes:bybbgb"], "6 letters"),
        (["crnae:bybbg"], "did you mean crane"),
        (["crane:ggggg", "slate:bbgbg"], "ends the game"),
        (["fuzzy:bbbbb"] * 101, "limit is 100"),
    ],
)
def test_bad_clues(clues, message):
    with pytest.raises(ClueError, match=message):
        candidates(LIST, clues)


def test_the_wrong_copy_coloured():
    with pytest.raises(ImpossibleClueError, match=r"No word can give.*first T.*title:yybyg") as got:
        candidates(LIST, ["title:byyyg"])
    fixes = [(fix.clue.feedback, fix.tiles) for fix in got.value.corrections]
    assert fixes == [("yybyg", (0, 2)), ("bybyg", (2,))]
    assert pickle.loads(pickle.dumps(got.value)).corrections == got.value.corrections


@pytest.mark.parametrize(
    ("clue", "repair"),
    [("llama:bybbb", "ybbbb"), ("fuzzy:bbbyb", "bbybb"), ("geese:bbybg", "bybbg")],
)
def test_yellow_on_the_wrong_copy_is_the_first_repair(clue, repair):
    with pytest.raises(ImpossibleClueError, match=f"Did you mean {clue[:6]}{repair} or"):
        candidates("nyt", [clue])


def test_a_repair_that_leaves_no_familiar_word_comes_last():
    clues = ["salet:bbyyy", "fuzzy:bbbbb"]
    with pytest.raises(ImpossibleClueError) as got:
        candidates("nyt", [*clues, "title:bbyyy"])
    assert [fix.tiles for fix in got.value.corrections] == [(2,), (0, 2)]
    assert "extol" in candidates("nyt", [*clues, got.value.corrections[0].clue])


@pytest.mark.parametrize("colours", ["ggggg", "bbbbg", "bbbbb"])
def test_an_illegal_guess_points_at_the_tile_that_forbids_it(colours):
    with pytest.raises(ClueError, match="illegal") as got:
        candidates("nyt", ["crane:bybbb", "first:byygg", f"skirt:{colours}"], mode="hard")
    first = got.value.corrections[0]
    assert (first.index, first.tiles, first.clue.feedback) == (1, (3,), "byyyg")


def test_a_yellow_with_nowhere_to_go():
    with pytest.raises(ImpossibleClueError, match=r"no other place.*crane:ggggb"):
        candidates(LIST, ["crane:ggggy"])


def test_a_contradiction_names_both_clues_and_every_one_tile_fix():
    clues = ["fuzzy:bbbbb", "crane:bybbb", "storm:bbbbb"]
    with pytest.raises(ContradictionError, match="crane:bybbb and storm:bbbbb contradict") as got:
        candidates(LIST, clues)
    assert got.value.conflict == (1, 2)
    working = set()
    for index in (1, 2):
        for position in range(6, 11):
            for tile in "byg":
                fixed = clues[index][:position] + tile + clues[index][position + 1 :]
                with suppress(LexactError):
                    candidates(LIST, [*clues[:index], fixed, *clues[index + 1 :]])
                    working.add(fixed)
    assert working
    assert {str(fix.clue) for fix in got.value.corrections} == working


def test_an_answer_outside_the_list_points_to_the_wider_one():
    with pytest.raises(ContradictionError, match=r"only guano.*list nyt"):
        candidates(LIST, ["guano:ggggg"])


def test_the_words_left_depend_on_the_list():
    clues = ["later:bgbbb", "spink:gbbbb"]
    assert len(candidates("nyt-2022", clues)) == 4
    assert len(candidates("nyt", clues)) == 28


def test_an_accent_is_one_letter_however_it_is_typed():
    lists = make_lists(["señor", "senor", "dueño"])
    assert candidates(lists, "SEN\u0303OR:ggggg") == ("señor",)
    assert candidates(lists, "señor:ggbgg") == ("senor",)


@given(st.lists(st.text() | st.from_regex(r"(abbey|crane|babes)[:= ][byg0-2⬛]{4,6}"), max_size=3))
def test_fuzz(clues):
    with suppress(LexactError):
        assert candidates(make_lists(["abbey", "crane", "babes"]), clues, mode="hard")
