from pathlib import Path

import pytest

from lexact.wordle import count_letters, make_lists, rank_openers
from lexact.words import read_words

WEB2 = Path("/usr/share/dict/web2")


@pytest.fixture(scope="module")
def web2():
    if not WEB2.exists():
        pytest.skip("Debian's miscfiles is not installed")
    return make_lists(read_words(WEB2, keep_names=True))


def test_a_small_list():
    counts = count_letters(
        make_lists(["abb", "abc", "cbd"], weights={"abb": 9, "abc": 1, "cbd": 1})
    )
    assert list(counts.overall.items()) == [("b", 4), ("a", 2), ("c", 2), ("d", 1)]
    assert counts.positions[0] == {"a": 2, "c": 1, "b": 0, "d": 0}
    assert counts.medians == (0.5, 0, 1)
    assert (counts.relative[0]["a"], counts.relative[1]["b"]) == (4, None)


def test_known_counts(web2):
    counts = count_letters(web2)
    assert counts.answers == 9782
    top = dict(list(counts.overall.items())[:6])
    assert top == {"a": 5512, "e": 4707, "r": 3391, "o": 3183, "i": 3157, "s": 2764}
    leaders = [next(iter(position.items())) for position in counts.positions]
    assert leaders == [("s", 1238), ("a", 1704), ("a", 964), ("e", 1316), ("e", 1365)]


def test_known_words_of_the_frequency_method(web2):
    words = [entry.word for entry in rank_openers(web2, by="frequency", top=6).ranking]
    assert words == ["arose", "oreas", "aries", "arise", "raise", "serai"]
    second = rank_openers(web2, by="frequency", after=["arise"], common=True).ranking
    assert {"clout", "count"} <= {entry.word for entry in second}


def test_command(lexact):
    words = "señor\ndueño\nniños\n"
    result = lexact("wordle", "letters", "--answers", "-", "--json", stdin=words).json
    assert (result["overall"]["ñ"], result["positions"][2]["ñ"]) == (3, 2)
    table = lexact("wordle", "letters", "--list", "original", "--csv").out.splitlines()
    assert (len(table), table[1][:16]) == (27, "e,1233,72,242,17")
    assert "Leaders by position: s a a e e" in lexact("wordle", "letters", "--relative").out
    assert lexact("wordle", "letters", "--json", "--csv").code == 2


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--length", 6], "add --answers"),
        (["--weighted"], "add --answers"),
        (["--answers", "-", "--guesses", "-"], "only one list"),
        (["--answers", "a", "--guesses", "b", "--list", "nyt"], "leave it out"),
        (["--answers", "missing.txt"], "missing.txt"),
    ],
)
def test_list_flags_that_conflict(lexact, flags, message):
    run = lexact("wordle", "letters", *flags)
    assert (run.code, message in run.err, run.err.count("\n")) == (2, True, 1)
