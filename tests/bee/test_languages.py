"""What is typed goes through the same steps as the list."""

import pytest

from lexact.bee import best_hives, hints, make_puzzles, solve
from lexact.words import parse_words

CASES = [  # the list, its flags, the letters, a pangram as typed, and as the list has it
    ("cañón\ncoco", "--alphabet a-zñ --fold-accents", "ÓCAÑN", "CAÑÓN", "cañon"),
    ("kürzt\nkurz", "--spell ü=ue", "kürzt", "KÜRZT", "kuerzt"),
    ("sınıf\nsinik\nİnsan\nışık", "", "SINF", "SINIF", "sınıf"),
    ("λογος\nσολο", "", "ΛΟΓΣ", "λογοσ", "λογος"),
    ("שלום\nמשלמ", "", "םשלו", "שלומ", "שלום"),
    ("1234\n1122", "--alphabet 0-9", "1234", "1234", "1234"),
]


@pytest.mark.parametrize(("text", "flags", "letters", "typed", "word"), CASES)
def test_every_command_spells_like_the_list(lexact, tmp_path, text, flags, letters, typed, word):
    (tmp_path / "words").write_text(text, encoding="utf-8")

    def run(*args, stdin=typed):
        return lexact("bee", *args, "--words", tmp_path / "words", *flags.split(), stdin=stdin)

    solution = run("solve", letters, "--found", "-", "--json").json
    assert solution["standing"]["found"] == [word]
    assert [answer["word"] for answer in solution["words"] if answer["pangram"]] == [word]
    left = run("hints", letters, "--about", typed[:2], "--reveal", "word", "--json").json
    assert left["nudge"]["word"] == word
    size = ("--size", len(solution["letters"]), "--json")
    assert run("best", "--with", letters, *size).json["hives"][0]["pangrams"] == 1
    assert run("make", "--pangram", typed, *size).json["puzzles"][0]["pangrams"] == [word]
    assert f"{word} +" in run("play", letters, "--save", tmp_path / "game").out
    assert "Found 1 word" in run("play", "--save", tmp_path / "game", stdin="").out


def test_a_final_form_is_the_same_letter():
    words = parse_words("λογος\nσολος\nγολο")
    assert best_hives(words, size=4).hives[0].words == 3
    assert make_puzzles(words, size=4, center="ς").puzzles[0].answers == ("λογος", "σολος")
    assert [answer.points for answer in solve("σλογ", words).words] == [9, 5]
    assert hints("σλογ", words, skip="λογοσ").words == 1


def test_encoding_serves_every_file(lexact, tmp_path):
    files = {"words": "слово\nволос", "found": "слово", "day": "Letters: слов\nслово\nволос"}
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="cp1251")
    words, found, day = (tmp_path / name for name in files)

    def run(*args):
        return lexact("bee", *args, "--encoding", "cp1251", "--json").json

    assert run("hints", "слов", "--words", words, "--found", found)["words"] == 1
    assert run("backtest", day, "--words", words)["f1"] == 1
    assert run("make", "--words", words, "--size", 4, "--exclude", day)["fitting"] == 3
    assert run("learn", day, "--force")["accepted"] == 2


def test_a_range_of_letters_may_be_given_in_words():
    assert parse_words("añadir\ndial", alphabet="a to z").words == ("dial",)
