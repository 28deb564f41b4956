"""Nothing that was learned is lost: undo, removal of a day, and the export."""

import json
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from lexact import bee
from lexact.bee import Puzzle, learn
from lexact.errors import FileError, HiveError, OptionError
from tests.bee.bee_reference import NEW, OLD

FIXTURES = Path(__file__).parents[1] / "fixtures"
FORCED = Puzzle("a", "cinorñ", ("caña", "aaa"), None, 3)


def learn_a_bit_of_everything():
    learn([OLD, NEW], accept="lllla", reject="tulip")
    learn([FORCED], force=True, forget="dial")
    return bee.export_learned()


def test_clearing_is_undone_and_named(lexact):
    before = learn_a_bit_of_everything()
    assert "--undo" in lexact("bee", "learn", "--clear").out
    assert bee.clear_learned().change is None  # so a second clearing loses nothing
    assert "Took back the clearing" in lexact("bee", "learn", "--undo").out
    assert bee.export_learned() == before


def test_undo_takes_back_the_change_that_it_names_or_nothing():
    first, second = learn([OLD]).change, learn([NEW], accept="lllla").change
    assert second.name == "the learning of 2023-03-25 and the ruling on lllla"
    with pytest.raises(OptionError, match="a later change"):
        bee.undo_learned(first.id)
    assert bee.undo_learned(second.id).change == second
    assert bee.learned_puzzles() == (OLD,)


def test_the_last_change_in_a_store_of_version_2_is_undone(home):
    home.mkdir()
    path = Path(shutil.copy(FIXTURES / "bee-learned-v2.json", home / "bee-learned.json"))
    data = json.loads(path.read_text())["data"]
    assert bee.undo_learned().puzzles == len(data["puzzles"]) - len(data["undo"]["added"])
    now = json.loads(path.read_text())["data"]
    assert now["rulings"] == data["undo"]["rulings"] and now["accepted"] != data["accepted"]


def test_an_export_restores_everything(lexact, tmp_path):
    before = learn_a_bit_of_everything()
    assert lexact("bee", "learn", "--export", tmp_path / "all.json").code == 0
    bee.clear_learned()
    assert "3 new puzzles" in lexact("bee", "learn", tmp_path / "all.json").out
    assert bee.export_learned() == before
    assert bee.import_learned(before.encode("utf-16")).change is None
    assert bee.undo_learned().puzzles == 0


def test_an_import_adds_to_what_is_stored_and_the_later_ruling_wins():
    learn([OLD], accept="lllla lllld")
    export = json.loads(bee.export_learned())
    export["data"]["rulings"]["lllla"]["date"] = "2020-01-01"
    bee.clear_learned()
    learn([NEW], reject="lllla")
    bee.import_learned(json.dumps(export))
    assert bee.learned_puzzles() == (OLD, NEW)
    assert {a.word for a in bee.solve("ladiptu").words} & {"lllla", "lllld"} == {"lllld"}


@pytest.mark.parametrize("name", ["bee-learned-v1.json", "bee-learned-v2.json"])
def test_a_stores_own_file_is_an_export(name):
    text = (FIXTURES / name).read_text()
    assert bee.import_learned(text).puzzles == len(json.loads(text)["data"]["puzzles"])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 2', '"version": 9', "newer"),
        ('"rulings"', "", "cut off"),
        ('"answers": "dial', '"answers": "lazy', "edited"),
        ('"verdict": "accept"', '"verdict": 1', "edited"),
        ('"data": {', '"data": [], "x": {', "edited"),
    ],
)
def test_a_damaged_export_changes_nothing(old, new, cause):
    export = learn_a_bit_of_everything()
    bee.clear_learned()
    with pytest.raises(FileError, match=cause):
        bee.import_learned(export.replace(old, new))
    assert bee.undo_learned().puzzles == 3


@pytest.mark.parametrize("force", [False, True])
def test_a_day_that_has_not_come_is_refused(force):
    with pytest.raises(HiveError, match="9099-01-01, which has not come"):
        learn([OLD, replace(NEW, date=date(9099, 1, 1))], force=force)
    assert learn().puzzles == 0


def test_a_removed_day_is_as_if_never_learned(lexact):
    learn([OLD], accept="lllla")
    before = bee.export_learned()
    learn([NEW, replace(OLD, date=NEW.date)])
    assert bee.remove_learned(NEW.date, NEW.hive).puzzles == 2
    assert "1 puzzle," in lexact("bee", "learn", "--remove", NEW.date).out
    assert bee.export_learned() == before
    assert "No puzzle of 2023-03-25" in lexact("bee", "learn", "--remove", NEW.date).err
    assert bee.undo_learned().puzzles == 2


def test_a_ruling_loses_the_date_of_a_future_day_with_that_day():
    learn([OLD])
    bee.import_learned(bee.export_learned().replace("2022-01-19", "9099-01-01"))
    learn(reject="dial")
    bee.remove_learned(date(9099, 1, 1))
    assert "9099" not in bee.export_learned()
