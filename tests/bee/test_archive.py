import json
from contextlib import suppress
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexact import LexactError
from lexact.bee import Puzzle, parse_puzzles
from lexact.bee._formats.archive import read_published
from lexact.errors import FileError, LimitError, OptionError
from tests.bee import bee_reference as reference
from tests.bee.bee_reference import NEW, OLD

LINE = json.dumps({"date": "2022-01-19", "center": "l", "outer": "adiptu", "answers": OLD.answers})
FEED = {
    "print_date": "2022-01-19",
    "center_letter": "l",
    "outer_letters": "adiptu",
    "pangrams": ["plaudit"],
    "answers": ["dial", "pallid", "uplitt"],
    "editor": "Pat Tall",
}
PAGE = {
    "displayDate": "January 19, 2022",
    "printDate": "2022-01-19",
    "centerLetter": "l",
    "outerLetters": list("adiptu"),
    "validLetters": list("ladiptu"),
    "pangrams": ["plaudit"],
    "answers": OLD.answers,
}
GAME_DATA = json.dumps({"today": PAGE, "pastPuzzles": {"today": PAGE, "thisWeek": [PAGE]}})
DAY = {"date": "2022-01-19", "letters": "LADIPTU"}
WORDS = "dial pallid plaudit uplitt"
FORMS = [
    LINE,
    f"My archive\n\n{LINE.upper()}\n# the end\n",
    json.dumps([json.loads(LINE)], indent=2),
    f'{{"puzzles": [{LINE}]}}',
    '{"printDate": "Jan 19, 2022", "centerLetter": "l", "words": 4, '
    f'"outerLetters": {json.dumps(list("tupida"))}, "answers": "{WORDS}"}}',
    f"Archive\nDate;Center;Outer;Answers\n;;;\n19.01.2022;L;ADIPTU;{WORDS.replace(' ', ', ')}",
    f"date,letters,answers\n2022-01-19,ladiptu,{WORDS.replace(' ', ',')}",
    "word\tdate\thive\n" + "".join(f"{word}\t1/19/2022\tladiptu\n" for word in WORDS.split()),
    f"2022-01-19\nladiptu\n{WORDS}",
    f"Spelling Bee answers\nJanuary 19, 2022\nL A D I P T U\n\nAnswers\n{WORDS.title()}",
    f"2022-01-19 l adiptu\n{WORDS}",
    f"2022-01-19 ladiptu {WORDS}",
    f"Date: 2022-01-19\nCenter: l\nOuter: adiptu\nAnswers: {WORDS}",
    f"Letters: plaudit\nCenter: l\nDate: 2022-01-19\n{WORDS}",
    "2022-01-19\nLADIPTU\nplaudit\n1. dial\n2. pallid\nuplitt\n",
    json.dumps({"today": 0, "puzzles": [FEED]}),
    GAME_DATA,
    f"window.gameData = {GAME_DATA};",
    f"<html><script>window.gameData = {GAME_DATA}</script>\n<p>{{}}</p></html>",
    json.dumps({**DAY, "word_list": [{"word": w.upper(), "score": 1} for w in OLD.answers]}),
    json.dumps({**DAY, "pangrams": 1, "answers": dict.fromkeys(OLD.answers, 1)}),
    json.dumps({**DAY, "answers": {"4": ["dial"], "6": ["pallid", "uplitt"], "7": ["plaudit"]}}),
    json.dumps({**DAY, "perfect_pangrams": ["plaudit"], "words": ["dial", "pallid", "uplitt"]}),
    json.dumps({"2022-01-19": {"letters": "ladiptu", "answers": WORDS}}),
    f"{json.dumps({**DAY, 'answers': 'dial plaudit'})}\n{json.dumps(FEED)}",
    "date,center,outer,pangrams,answers\n2022-01-19,l,adiptu,plaudit,dial pallid uplitt",
    "date;letters;answers;Pangram\n2022-01-19;ladiptu;dial pallid uplitt;PLAUDIT",
    f"date,letters,pangrams,words,answers\n2022-01-19,ladiptu,1,4,{WORDS}",
    f"date,hive,word 1,word 2,word 3,word 4\n2022-01-19,ladiptu,{WORDS.replace(' ', ',')}",
    "date,hive,word,pangram\n"
    + "".join(f"2022-01-19,ladiptu,{w},{'yes' if len(w) == 7 else 'no'}\n" for w in OLD.answers),
    "2022-01-19\nladiptu\ndial plaudit\n2022-01-19\nlutpida\npallid uplitt",
    "2022-01-19\nladiptu\nPangram: plaudit\n4 letters: dial\n6-letter words\npallid uplitt",
    "2022-01-19\nladiptu\n#1 dial\n#2 pallid # hard\n#3 plaudit (pangram)\n#4 uplitt",
]


@pytest.mark.parametrize("text", FORMS)
def test_ways_to_write_a_day(text):
    assert parse_puzzles(text) == (OLD,)


def test_several_typed_days_and_answers_alone():
    text = f"2022-01-19\nladiptu\n{WORDS}\n\n2023-03-25\ndailmnp\ndial\ndill plaidman"
    assert parse_puzzles(text + "\nLetters: ladiptu\ndial") == (
        OLD,
        NEW,
        Puzzle("l", "adiptu", ("dial",)),
    )
    assert parse_puzzles(WORDS, hive="ladiptu", date=OLD.date) == (OLD,)
    with pytest.raises(OptionError, match="`date`"):
        parse_puzzles(LINE, date=NEW.date)


def test_an_answer_is_never_taken_for_a_heading():
    (day,) = parse_puzzles("Letters: awordte\ndate\naward\nanswers\nwater")
    assert day.answers == ("award", "date", "water")
    assert parse_puzzles("Letters: pangrmo\npangram\nprogram")[0].answers == ("pangram", "program")


def test_given_letters_serve_for_json_that_has_none():
    text = json.dumps({key: FEED[key] for key in ("pangrams", "answers")})
    assert parse_puzzles(text, hive="ladiptu") == (replace(OLD, date=None),)


@pytest.mark.parametrize(
    "text",
    [
        "ladiptu\ngaincot\n",
        "My hives\nL ADIPTU\nG AINCOT",
        "2022-01-19 ladiptu\n2022-01-20 gaincot",
        "2022-01-19\nladiptu\n\n2022-01-20\ngaincot",
        "ladiptu, gaincot",
        '["ladiptu", "gaincot"]',
        "date;center;outer\n2022-01-19;l;adiptu\n2022-01-20;g;aincot",
        '{"center": "l", "outer": "adiptu"}\n{"letters": "gaincot", "answers": ["toga"]}',
        "Letters: ladiptu\ndial\nLetters: gaincot\ntoga",
    ],
)
def test_published_hives_need_no_answers(text, tmp_path):
    (tmp_path / "hives").write_text(text)
    hives = [str(puzzle.hive) for puzzle in read_published(tmp_path / "hives", None, None)]
    assert hives == ["adilptu, center l", "acginot, center g"]


def test_dates_are_never_guessed():
    text = LINE.replace("2022-01-19", "01/02/2022")
    with pytest.raises(FileError, match="`date_order"):
        parse_puzzles(text)
    assert parse_puzzles(text, date_order="day-first")[0].date == date(2022, 2, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no puzzle"),
        ("[]", "no puzzle"),
        ("[[1]]", "not a puzzle"),
        (f"{LINE}\n{LINE[:-9]}\n{LINE}", "line 2: this JSON is broken"),
        (f"{LINE[1:]}\n{LINE}", "line 1"),
        (f"{LINE}\n\n" + LINE.replace("dial", "lazy"), "line 3: 'lazy' cannot be an answer"),
        (LINE.replace('"l"', "7"), "'7' in '7' is not a letter"),
        ('{"name": "dial", "tags": ["tall"]}', "not a puzzle"),
        (f'[{LINE}, {{"answers": ["dial"]}}]', "puzzle 2: A puzzle needs its letters"),
        (json.dumps({**FEED, "pangrams": ["plaudits"]}), "'plaudits' cannot be an answer"),
        (LINE.replace("adiptu", "adiptt"), "t twice"),
        (LINE.replace("answers", "mots"), "words under 'mots' may be answers"),
        ("2022-01-19\nAnswers: dial dill", "needs its letters"),
        ("plaudit\ndial\n", "missing center"),
    ],
)
def test_bad_archives_name_the_fault(text, message):
    with pytest.raises(FileError, match=message):
        parse_puzzles(text)


@pytest.mark.parametrize("depth", [101, 100_000])
def test_deep_nesting_is_refused(depth):
    with pytest.raises(LimitError, match="100"):
        parse_puzzles("[" * depth + "]" * depth)


@settings(max_examples=600)
@given(
    st.sampled_from(FORMS),
    st.integers(0, 130),
    st.integers(0, 12),
    st.text('{}[]",:;\n\t#l0²-İ ') | st.text(),
)
def test_fuzz_archives(text, at, cut, patch):
    with suppress(LexactError):
        for puzzle in parse_puzzles(text[:at] + patch + text[at + cut :]):
            letters = puzzle.center + puzzle.outer
            assert reference.answers(puzzle.answers, letters, puzzle.center) == list(puzzle.answers)


@pytest.mark.parametrize(
    "heading",
    ["", "ladiptu", "L A D I P T U", "\n".join("adilptu"), "Letters: l adiptu", "Answers\nLadiptu"],
)
def test_the_letters_above_the_answers_are_no_answer(heading):
    (puzzle,) = parse_puzzles(f"{heading}\nplaudit\ndial\n", hive="ladiptu")
    assert puzzle.answers == ("dial", "plaudit")


def test_a_first_answer_may_look_like_the_letters():
    (puzzle,) = parse_puzzles("coating cotinga", hive="caginot")
    assert len(puzzle.answers) == 2
