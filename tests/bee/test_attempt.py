"""Believing the player, guessing a pangram, and steering a hint."""

import pytest

from lexact.bee import hints, learn, parse_official, read_found, solve
from lexact.errors import OptionError
from tests.bee.bee_reference import HINTS, hints_page, word_list

PASTED = ["adult", "alit", "dial", "pail", "palp", "plaid", "plaudit", "tall", "tulip", "uplit"]


def pangrams(*args, **options):
    return {a.word: a.unsure for a in solve(*args, **options).words if a.pangram}


def test_accepted_words_count_and_raise_the_total():
    doubted, believed = (hints("ladiptu", found=PASTED, accepted=said) for said in (False, True))
    assert (len(doubted.standing.found), doubted.standing.score) == (8, 33)
    assert (len(believed.standing.found), believed.standing.score) == (10, 39)
    assert believed.ranks["Queen Bee"] == doubted.ranks["Queen Bee"] + 6
    assert believed.grid == doubted.grid
    official = hints(official=parse_official(HINTS), found=PASTED, accepted=True)
    assert (official.standing.score, official.words) == (39, 37)


def test_a_found_word_counts_unless_the_answers_are_settled():
    standing = hints("ladiptu", found=["dial", "laltpid", "lazy"]).standing
    assert (standing.found, standing.unlisted) == (("dial", "laltpid"), ("laltpid",))
    assert solve("ladiptu", found=["laltpid"]).points == solve("ladiptu").points + 7
    assert hints("ladiptu", found=["laltpid"], accepted=False).standing.found == ()
    assert hints("ladiptu", word_list("dial"), found=["laltpid"]).standing.found == ()


@pytest.mark.parametrize("letters", ["ladiptu", "ADILPTU", "L A D I P T U", "Letters: utpidal"])
def test_the_letters_above_a_paste_are_no_word(letters, tmp_path):
    (tmp_path / "found.txt").write_text(f"{letters}\ndial\nplaudit")
    found = read_found(tmp_path / "found.txt")
    assert hints("ladiptu", found=found).standing.found == ("dial", "plaudit")
    assert hints("plaudit", found=found).standing.found == ("plaudit",)


def test_not_even_where_the_player_or_the_hints_would_allow_them():
    official = parse_official(hints_page("ladiptu", ["plaudit", "lallall"]))
    for vouching in ({"accepted": True}, {"official": official}):
        assert hints("ladiptu", found=["ladiptu", "adilptu"], **vouching).standing.found == ()


def test_an_accepted_word_must_still_fit_the_hive():
    solution = solve("ladiptu", word_list("dial"), found=["llll", "tapa", "lazy"], accepted=True)
    assert [answer.word for answer in solution.words] == ["dial", "llll"]
    assert (len(solution.standing.refused), solution.standing.unlisted) == (2, ("llll",))


def test_a_typo_is_flagged_and_gives_way_to_the_real_word():
    official = parse_official(HINTS)
    assert hints(official=official, found=["pluadit"]).standing.unlisted == ("pluadit",)
    standing = hints(official=official, found=["pluadit", "plaudit"]).standing
    assert (standing.found, standing.refused[0].word) == (("plaudit",), "pluadit")


def test_an_obscure_pangram_is_guessed_when_none_is_offered():
    assert pangrams("dailmnp") == {"plaidman": True}
    left = hints("dailmnp", found=["plaidman"])
    assert left.standing.found and left.notice is None
    assert "guess" in (notice := hints("dailmnp").notice) and "plaidman" not in notice
    assert pangrams("dailmnp", obscure=True) == {"plaidman": False}
    assert pangrams("dailmnp", found=["midplan"], accepted=True) == {"midplan": False}
    assert pangrams("dailmnp", rules="plain") == {}
    assert solve("ladiptu").notice is None


def test_of_several_obscure_pangrams_the_likeliest_is_guessed():
    assert len(pangrams("bircald", obscure=True)) > 1
    assert pangrams("bircald") == {"biradical": True}


def test_a_missing_pangram_is_said_to_be_missing():
    results = [solve("dailmnp", skip="plaidman"), hints("ladiptu", word_list("dial"))]
    learn(reject="plaidman")
    assert all("lacks a pangram" in result.notice for result in (*results, solve("dailmnp")))


@pytest.mark.parametrize("official", [None, parse_official(HINTS)])
@pytest.mark.parametrize(
    ("about", "holds"),
    [
        ("Pangram", lambda word: word == "plaudit"),
        ("PU", lambda word: word.startswith("pu")),
        ("t", lambda word: word.startswith("t")),
        ("7", lambda word: len(word) == 7),
        ("p6", lambda word: (word[0], len(word)) == ("p", 6)),
        ("pa 5", lambda word: (word[:2], len(word)) == ("pa", 5)),
    ],
)
def test_a_hint_can_be_asked_about_any_kind_of_word(about, holds, official):
    found = []
    while (
        left := hints("ladiptu", official=official, found=found, reveal="word", about=about)
    ).nudge:
        found.append(left.nudge.word)
    answers = (answer.word for answer in solve("ladiptu", official=official).words)
    assert sorted(found) == sorted(filter(holds, answers)) and "no such word" in left.notice


def test_asking_about_a_word_gives_only_its_start():
    nudge = hints("ladiptu", about="pangram").nudge
    assert (nudge.start, nudge.length, nudge.word) == ("pl", 7, None)
    with pytest.raises(OptionError, match="`about` takes"):
        hints("ladiptu", about="7p")


def test_a_skipped_word_never_comes_back():
    word = hints("ladiptu", reveal="word").nudge.word
    after = hints("ladiptu", reveal="word", skip=[word.upper()])
    assert after.nudge.word != word and after.words == hints("ladiptu").words - 1
    official = {"official": parse_official(HINTS), "reveal": "word", "about": "ad"}
    assert hints(**official).nudge.word == "adult"
    assert hints(**official, skip="adult").words == 47
    assert hints(**official, skip="adult").nudge is None
