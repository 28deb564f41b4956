import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexact import LexactError
from lexact.bee import parse_found, solve
from lexact.errors import LimitError
from tests.bee.bee_reference import word_list


@pytest.mark.parametrize(
    "data",
    [
        "plaudit\ndial\nadult\n",
        "Plaudit, Dial; ADULT",
        "plaudit\r\n\r\n  dial\t\r\nadult".encode("utf-16"),
        json.dumps(["plaudit", "dial", "adult"]),
        "You have found 3 words\nPlaudit\nDial\nAdult",
        "My Spelling Bee words, 2022-01-19\nword\nplaudit\ndial\nadult",
        "# today\n1. plaudit (pangram)\n2. dial (1)\n- adult*",
        'points,word,note\n14,"plaudit",nice one\n1,dial,\n5,adult,tall',
        "Found words: plaudit dial\nadult",
        "My words so far - plaudit, dial\nadult",
        "2022-01-19 plaudit dial adult",
        "#1 plaudit\n#2 dial # easy\n#3 adult",
        "Pangram: plaudit Others: dial\n5 letters:\nA: adult",
        "Pangrams\nplaudit\nOther words\ndial\nadult",
        "plaudit: 14\ndial: 1, adult: 5",
        '#,Word,Note\n#1,plaudit,"tall, tail"\n#2,dial,\n,,\n#3,adult,',
        "word,points,found\nplaudit,14,True\ndial,1,True\ntall,1,False\nadult,5,True",
    ],
)
def test_found_words_as_people_keep_them(data):
    assert parse_found(data, hive="ladiptu") == ("plaudit", "dial", "adult")


def test_an_answer_is_never_taken_for_a_header():
    assert parse_found("word\nwood", hive="wordabc") == ("word", "wood")
    assert parse_found("found word\nwood", hive="wordfun") == ("found", "word", "wood")
    assert parse_found("found\nfond") == ("found", "fond")


def test_found_words_that_are_odd():
    assert parse_found("") == ()
    assert parse_found(json.dumps(["AÑO", "it's"])) == ("año", "it's")
    assert parse_found(r'["ab\ud800c"]')[0].encode()
    with pytest.raises(LimitError, match="100,000"):
        parse_found("dial\n" * 100_001)


@given(st.text() | st.text("ladiptuword,;\t\n#[]:\\u0İ") | st.binary(), st.text(max_size=9))
def test_fuzz_found_words_and_letters(data, letters):
    words = word_list("dial plaudit")
    try:
        standing = solve("ladiptu", words, found=parse_found(data, hive="ladiptu")).standing
        assert set(standing.found) <= {"dial", "plaudit"}
        solve(letters, words)
    except LexactError:
        pass


@pytest.mark.parametrize(
    ("last", "words"), [("Total,7", ("toll", "allots")), ("total,5", ("toll", "allots", "total"))]
)
def test_a_row_of_totals_is_no_word(last, words):
    assert parse_found(f"word,points\ntoll,1\nallots,6\n{last}\n", hive="talosyn") == words
