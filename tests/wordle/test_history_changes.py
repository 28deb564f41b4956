"""What a change to the stored history says, and taking it back."""

from datetime import date, timedelta

import pytest

from lexact.errors import LimitError, OptionError
from lexact.wordle import (
    advise,
    clear_history,
    import_history,
    load_history,
    parse_history,
    undo_history,
)
from lexact.wordle._history import store

DAYS = "2022-02-14 house\n2022-02-15 aroma"


def add(text):
    return import_history(parse_history(text))


def test_a_misnumbered_import_names_both_words_and_can_be_undone(lexact):
    add(DAYS)
    before = load_history()
    run = lexact("wordle", "history", "import", "-", stdin="#241 house\n#242 aroma")
    assert "2022-02-15 from aroma to house" in run.err and "history undo" in run.err
    assert lexact("wordle", "history", "undo").out.startswith("Took back the import of 2 days.")
    assert load_history() == before
    again = lexact("wordle", "history", "undo")
    assert (again.code, "nothing to undo" in again.err) == (2, True)


def test_a_clearing_can_be_undone_after_calls_that_change_nothing():
    add(DAYS)
    assert clear_history().removed == 2
    assert clear_history().change is import_history(load_history()).change is None
    undone = undo_history()
    assert (undone.days, undone.added, undone.change.name) == (2, 2, "the clearing of 2 days")


def test_an_undo_by_id_leaves_a_later_change_alone():
    mine, theirs = add(DAYS).change, add("2022-02-16 caulk").change
    with pytest.raises(OptionError, match="the import of 1 day"):
        undo_history(mine.id)
    assert (load_history().days, undo_history(theirs.id).days) == (3, 2)


def test_two_imports_cannot_pass_the_limit(monkeypatch):
    monkeypatch.setattr(store, "MAX_DAYS", 2)
    add(DAYS)
    with pytest.raises(LimitError, match="would hold 3 days"):
        add("2022-02-16 caulk")
    assert add("2022-02-15 caulk").days == 2


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (DAYS, None),
        ("2022-02-14 zzzzz", "Not an allowed word: zzzzz on 2022-02-14."),
        (f"{date.today() + timedelta(3)} house", f"In the future: {date.today() + timedelta(3)}."),
        (f"{date.today()} house", None),
    ],
    ids=["clean", "unknown word", "future", "today"],
)
def test_days_that_look_wrong_are_named(text, notice):
    assert add(text).notice == notice


@pytest.mark.parametrize(
    ("puzzles", "notice"),
    [
        (range(100, 200), "Past answers are missing."),
        (range(50), "Past answers end on 2021-08-07."),
        (range(40, 100), "Past answers are missing for 40 days."),
        (range(2, 97), None),
    ],
)
def test_advice_says_what_the_history_lacks(puzzles, notice):
    history = parse_history("\n".join(f"#{number} house" for number in puzzles))
    assert advise(history=history, date=store.puzzle_date(100), top=0).history_notice == notice


@pytest.mark.parametrize("command", ["next crane:bybbg --top 0", "assist --no-spoilers"])
def test_the_commands_say_once_how_to_get_past_answers(lexact, command):
    def said(*flags):
        out = lexact("wordle", *command.split(), *flags, stdin="crane bybbg").out
        return out.count("Past answers are missing. For better advice, run 'lexact wordle history")

    assert (said("--puzzle", 100), said("--no-history"), said("--list", "original")) == (1, 0, 0)
