import json
import random
import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexact import LexactError, bee
from lexact.bee import Miss, Puzzle, backtest, learn, parse_puzzles, solve
from lexact.errors import FileError, HiveError, LimitError, OptionError, StoreError
from tests.bee import bee_reference as reference
from tests.bee.bee_reference import word_list

OLD = Puzzle("l", "adiptu", ("dial", "pallid", "plaudit", "uplitt"), date(2022, 1, 19))
NEW = Puzzle("d", "ailmnp", ("dial", "dill"), date(2023, 3, 25))
LINE = json.dumps({"date": "2022-01-19", "center": "l", "outer": "adiptu", "answers": OLD.answers})


def offered(letters="ladiptu"):
    return {answer.word for answer in solve(letters).words}


def test_an_absent_word_is_rejected_and_an_unknown_answer_accepted():
    learn([OLD])
    assert offered() == set(OLD.answers)
    tiers = {answer.word: answer.tier for answer in solve("ladiptu", obscure=True).words}
    assert (tiers["uplitt"], tiers["adult"]) == ("likely", "obscure")
    assert "adapt" in offered("aldiptu")  # it lacked the center, so there was no ruling


@pytest.mark.parametrize("batches", [[[OLD, NEW]], [[OLD], [NEW]], [[NEW], [OLD]]])
def test_the_latest_ruling_wins_in_any_order(batches):
    for batch in batches:
        learn(batch)
    assert offered() == {"dial", "dill", "plaudit", "uplitt"}


@pytest.mark.parametrize("seed", range(3))
def test_learning_equals_replaying_the_days(seed):
    chance = random.Random(seed)
    words = reference.random_words(chance, "qxzjkv", 200, 4)
    puzzles, rulings = [], {}
    for day in range(1, 29):
        letters = "".join(chance.sample("qxzjkv", 4))
        fitting = reference.answers(words, letters, letters[0])
        answers = chance.sample(fitting, len(fitting) // 2 + 1)
        puzzles.append(Puzzle(letters[0], letters[1:], tuple(answers), date(2024, 2, day)))
        rulings.update({word: word in answers for word in fitting})
    chance.shuffle(puzzles)
    learn(puzzles[:9])
    learn(puzzles[9:])
    accepted = {answer.word for answer in solve("qxzjkv", rules="plain").words}
    assert accepted == {word for word, ruling in rulings.items() if ruling}


@pytest.mark.parametrize("puzzle", [OLD, replace(OLD, date=None)])
def test_learning_twice_changes_nothing(puzzle, home):
    first = learn([puzzle, NEW])
    stored = (home / "bee-learned.json").read_bytes()
    second = learn([puzzle, NEW])
    assert (first.added, second.added, first) == (2, 0, second)
    assert (home / "bee-learned.json").read_bytes() == stored


def test_a_day_can_be_corrected():
    learn([OLD])
    assert learn([replace(OLD, answers=("adult",))]).puzzles == 1
    assert offered() == {"adult"}


def test_a_puzzle_of_longer_words_does_not_rule_on_short_ones():
    learn([Puzzle("l", "adiptu", ("plaudit",), min_length=5)])
    assert {"dial", "adult"} & offered() == {"dial"}


def test_single_rulings():
    learn([OLD, replace(NEW, date=date(2999, 1, 1))], accept=["Adult"], reject="dial")
    assert {"adult", "dial"} & offered() == {"adult"}
    learn(forget=["dial", "uplitt", "tulip"])
    learn([OLD])
    assert {"dial", "uplitt", "tulip"} & offered() == {"dial", "tulip"}
    learn([replace(OLD, date=date(2020, 1, 1))])
    assert {"uplitt", "tulip"} & offered() == {"uplitt"}
    with pytest.raises(OptionError, match="both accept and reject"):
        learn(accept=["dial"], reject=["DIAL"])
    with pytest.raises(OptionError, match="only letters"):
        learn(accept=["it's"])
    with pytest.raises(HiveError, match="bad letters"):
        learn([replace(OLD, answers=("lazy",))])


def test_every_command_uses_what_was_learned_unless_given_words():
    learn([OLD])
    (made,) = bee.make_puzzles(
        with_letters="adiptu", center="l", word_range=(1, 9), any_pangram=True
    ).puzzles
    assert made.answers == OLD.answers
    best = bee.best_hives(with_letters="ladiptu", lowest=True, by="words")
    assert (best.hives[0].center, best.hives[0].words) == ("l", 4)
    assert bee.hints("ladiptu").words == 4
    assert best.list == solve("ladiptu").list == "built-in and learned"
    assert solve("ladiptu", word_list("adult")).points == 5
    bee.clear_learned()
    assert solve("ladiptu").list == "built-in"


def test_learned_letters_join_the_alphabet_up_to_its_limit():
    learn(accept=["mañanitas"])
    assert bee.best_hives(with_letters="ñ").hives[0].letters == "aimnstñ"
    with pytest.raises(LimitError, match="64"):
        learn(accept=["".join(map(chr, range(0x4E00, 0x4E40)))])
    assert learn().accepted == 1


def test_the_first_stored_format_still_opens(home):
    home.mkdir()
    shutil.copy(
        Path(__file__).parents[1] / "fixtures" / "bee-learned-v1.json", home / "bee-learned.json"
    )
    assert offered() == {"adult", "pallid", "plaudit", "uplitt"}
    assert learn([NEW]).puzzles == 2
    assert offered() == {"adult", "dill", "plaudit", "uplitt"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("}}", ""),
        ('"accepted": "', '"accepted": "\\u001b'),
        ('"letters": "', '"letters": "bcefghjkmnoqrs'),
        ('"min_length": 4', '"min_length": "4"'),
        ('"min_length": 4', '"min_length": 4.5'),
        ('"2022-01-19"', "null"),
        ('"rulings": {}', '"rulings": []'),
    ],
)
def test_a_damaged_store_is_reported_and_kept(home, old, new):
    learn([OLD])
    path = home / "bee-learned.json"
    path.write_text(damaged := path.read_text().replace(old, new))
    for action in (offered, lambda: learn([NEW]), bee.clear_learned):
        with pytest.raises(StoreError, match="damaged"):
            action()
    assert path.read_text() == damaged


def test_writers_at_once_lose_nothing():
    command = [sys.executable, "-m", "lexact", "bee", "learn", "--accept"]
    writers = [
        subprocess.Popen([*command, word], stdout=subprocess.DEVNULL)
        for word in ("lllla", "lllld", "llllt")
    ]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert {"lllla", "lllld", "llllt"} <= offered()


def test_a_writer_that_dies_loses_nothing():
    learn([OLD])
    script = (
        "import os, lexact.bee as b; os.fsync = lambda _: os._exit(9); b.learn(reject=['dial'])"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert offered() == set(OLD.answers)
    assert learn([NEW]).puzzles == 2


def test_backtest_pools_all_words_and_learns_nothing(home):
    result = backtest([OLD, NEW, OLD], word_list("dial dill adult plaudit"))
    assert (result.puzzles, result.precision, result.recall) == (2, 4 / 6, 4 / 6)
    assert result.missed == (Miss("pallid", 1), Miss("uplitt", 1))
    assert result.extra == (Miss("adult", 1), Miss("dill", 1))
    assert backtest([OLD]).recall == 3 / 4
    assert not home.exists()
    learn([OLD])
    result = backtest([OLD, NEW], start=OLD.date, end=OLD.date)
    assert (result.puzzles, result.f1, result.learned) == (1, 1, 1)
    with pytest.raises(OptionError, match="2022-01-19 to 2023-03-25"):
        backtest([OLD, NEW], start=date(2024, 1, 1))
    with pytest.raises(OptionError, match="a date on every"):
        backtest([replace(OLD, date=None)], start=OLD.date)


def test_accuracy_on_the_last_year_of_the_archive(shared):
    puzzles = bee.read_puzzles(shared / "bee" / "puzzles.jsonl")
    earlier, later = puzzles[:-365], puzzles[-365:]
    assert backtest(later).f1 >= 0.885
    assert backtest(later, obscure=True).recall >= 0.99
    learn(earlier)
    result = backtest(later)
    assert (round(result.precision, 3), round(result.recall, 3), result.learned) == (
        0.993,
        0.993,
        0,
    )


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
]


@pytest.mark.parametrize("text", FORMS)
def test_ways_to_write_a_day(text):
    assert parse_puzzles(text) == (OLD,)


def test_several_typed_days_and_answers_alone():
    text = (
        f"2022-01-19\nladiptu\n{WORDS}\n\n2023-03-25\ndailmnp\ndial\ndill\nLetters: ladiptu\ndial"
    )
    assert parse_puzzles(text) == (OLD, NEW, Puzzle("l", "adiptu", ("dial",)))
    assert parse_puzzles(WORDS, hive="ladiptu", date=OLD.date) == (OLD,)
    with pytest.raises(OptionError, match="`date`"):
        parse_puzzles(LINE, date=NEW.date)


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
        (LINE.replace('"l"', "7"), "'center' must be text"),
        (LINE.replace("adiptu", "adiptt"), "t twice"),
        (LINE.replace("answers", "solutions"), "no answers"),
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
