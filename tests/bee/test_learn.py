import json
import random
import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from lexact import bee
from lexact.bee import Puzzle, backtest, learn, solve
from lexact.bee._history.backtest import Miss
from lexact.errors import HiveError, LimitError, OptionError, StoreError
from tests.bee import bee_reference as reference
from tests.bee.bee_reference import NEW, OLD, word_list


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
    learn(puzzles[:9], force=True)
    learn(puzzles[9:], force=True)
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
    assert learn([replace(OLD, answers=("adult", "plaudit"))]).puzzles == 1
    assert offered() == {"adult", "plaudit"}


def test_a_puzzle_of_longer_words_does_not_rule_on_short_ones():
    learn([Puzzle("l", "adiptu", ("plaudit",), min_length=5)])
    assert {"dial", "adult"} & offered() == {"dial"}


def test_the_parts_of_one_day_are_learned_together():
    learn([replace(OLD, answers=("dial", "plaudit")), replace(OLD, answers=("tulip",))])
    assert offered() == {"dial", "plaudit", "tulip"}


def test_learning_says_what_it_changed():
    before = offered()
    result = learn([OLD])
    assert (result.gained, set(result.dropped)) == (("uplitt",), before - offered())
    assert (learn([OLD]).gained, learn([OLD]).dropped) == ((), ())
    assert set(bee.clear_learned().gained) == set(result.dropped)


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        (replace(OLD, answers=("dial", "tulip")), "no pangram"),
        (
            Puzzle("a", "cinort", ("carta", "cantar", "rincona", "contaria", "tocar")),
            "not look English",
        ),
    ],
)
def test_what_is_incomplete_or_foreign_stops_the_whole_import(puzzle, message):
    with pytest.raises(HiveError, match=f"{message}.*`force`"):
        learn([NEW, puzzle], accept="adult")
    assert learn().accepted == 0
    assert learn([NEW, puzzle], force=True).puzzles == 2


def test_every_puzzle_made_from_a_spanish_list_is_refused():
    for puzzle in bee.make_puzzles(reference.system_list("spanish"), count=20, seed=1).puzzles:
        with pytest.raises(HiveError, match="not look English"):
            learn([puzzle])


def test_learning_the_whole_day_mends_a_store_that_lacks_its_pangram():
    learn([replace(OLD, answers=("dial",))], force=True)
    assert "lacks a pangram" in solve("ladiptu").notice
    assert "plaudit" in learn([OLD]).gained


@pytest.mark.parametrize(
    "change",
    [
        {"puzzles": [NEW]},
        {"puzzles": [replace(OLD, answers=("plaudit", "tall")), NEW], "accept": "dual"},
        {"reject": "plaudit", "forget": "adult"},
    ],
)
def test_undo_takes_back_the_last_change_once(change, home):
    def stored():
        return json.loads((home / "bee-learned.json").read_text())["data"]

    learn([OLD], accept="adult")
    before = stored()
    changed = learn(**change)
    learn(**change)
    undone = bee.undo_learned()
    assert stored() == before
    assert (undone.gained, undone.dropped) == (changed.dropped, changed.gained)
    with pytest.raises(OptionError, match="nothing to undo"):
        bee.undo_learned()


def test_single_rulings():
    learn([OLD, replace(NEW, date=date.today() + timedelta(1))], accept=["Adult"], reject="dial")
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
    bee.undo_learned()
    assert offered() == {"adult", "pallid", "plaudit", "uplitt"}
    assert bee.learned_puzzles() == (OLD,)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("}}", ""),
        ('"accepted": "', '"accepted": "\\u001b'),
        ('"letters": "', '"letters": "bcefghjkmnoqrs'),
        ('"min_length": 4', '"min_length": "4"'),
        ('"min_length": 4', '"min_length": 4.5'),
        ('"2022-01-19"', "null"),
        ('"2022-01-19"', '"2022-13-19"'),
        ('"rulings": {}', '"rulings": []'),
        ('"rulings": {}', '"rulings": {}, "undo": {"puzzles": [], "rulings": {}, "added": [[]]}'),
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
    assert (result.puzzles, result.precision, result.recall) == (2, 4 / 6, 4 / 7)
    assert result.missed == (Miss("pallid", 1), Miss("plaidman", 1), Miss("uplitt", 1))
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
    assert backtest(later).f1 >= 0.92
    assert backtest(later, hints=True).f1 >= 0.97
    assert backtest(later, obscure=True).recall >= 0.99
    learn(earlier)
    result = backtest(later)
    assert result.precision > 0.99 and result.recall > 0.99 and not result.learned
