"""The second guesses of a strategy, and the files that `optimize` writes beside it."""

import csv
import json
from pathlib import Path
from random import Random

import pytest

from lexact.wordle import cheat_sheet, feedback, load_lists, make_lists, optimize, verify
from lexact.wordle._game.common import common_guesses
from tests.wordle.search_reference import brute_force

OPTIMIZE = ("wordle", "optimize")


@pytest.mark.parametrize("mode", ["easy", "hard"])
def test_common_second_guesses_equal_brute_force(mode):
    random, costly = Random(mode), 0
    whole = load_lists("original")
    families = [word for word in whole.answers if word.endswith(("ight", "atch"))]
    for _ in range(8):
        answers = random.sample(families, 8)
        weights = (
            {word: random.randint(1, 5) for word in answers} if random.random() < 0.5 else None
        )
        lists = make_lists(answers, random.sample(whole.guesses, 10), weights=weights)
        opener, weight = random.choice(lists.guesses), sum(lists.weights_of(lists.answers))
        best = optimize(lists, opener=opener, mode=mode, max_guesses=None)
        sheet, total = cheat_sheet(best, common=True), weight
        assert {row.feedback for row in sheet.rows} == {
            feedback(opener, answer) for answer in lists.answers if answer != opener
        }
        for row in sheet.rows:
            costs = brute_force(lists, mode, None, [f"{opener}:{row.feedback}"])
            assert costs[row.second] == min(costs[word] for word in lists.answers if word in costs)
            assert row.second in lists.answers
            total += costs[row.second]
        assert sheet.average == total / weight and verify(sheet.tree).valid
        assert sheet.cost == sheet.average - best.average
        assert cheat_sheet(best).cost == 0
        costly += sheet.cost > 0
    assert costly


def test_a_common_sheet_says_what_it_costs(lexact, tmp_path):
    path = tmp_path / "sheet.csv"
    flags = ("--list", "original", "--opener", "salet", "--common", "--cheat-sheet", path)
    finished = lexact(*OPTIMIZE, *flags)
    rows = list(csv.DictReader(path.read_text().splitlines()))
    assert (rows[0]["feedback"], rows[0]["left"], len(rows)) == ("bbbbb", "221", 148)
    chances = [float(row["chance"]) for row in rows]
    assert chances == sorted(chances, reverse=True) and sum(chances) == pytest.approx(1)
    assert {row["second"] for row in rows} <= common_guesses(load_lists("original"))
    assert "7,920 guesses" in finished.out and "they cost 0.0" in finished.out


@pytest.mark.parametrize(
    ("name", "row"),
    [("a.csv", ",'=<1\n"), ("a.MD", r"| =\<1 |"), ("a.html", "<b>=&lt;1</b>")],
)
def test_words_stay_text_in_each_format(lexact, tmp_path, monkeypatch, name, row):
    monkeypatch.chdir(tmp_path)
    Path("sums").write_text("=<1\n111\n")
    flags = ("--answers", "sums", "--alphabet", "=<1", "--opener", "111", "--cheat-sheet", name)
    assert lexact(*OPTIMIZE, *flags, "--json").json["cheat_sheet"]["rows"][0]["second"] == "=<1"
    assert row in Path(name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--cheat-sheet a.pdf", ".csv, .md or .html"),
        ("--cheat-sheet a.csv --pair", "only one second guess"),
        ("--cheat-sheet a.csv --fixed parse,clint", "only one second guess"),
        ("--cheat-sheet a.csv --out a.csv", "would overwrite --out"),
    ],
)
def test_a_sheet_is_refused_before_the_search(lexact, tmp_path, monkeypatch, flags, said):
    monkeypatch.chdir(tmp_path)
    finished = lexact(*OPTIMIZE, *flags.split())
    assert (finished.code, said in finished.err) == (2, True)
    assert not list(tmp_path.glob("a.*"))


@pytest.mark.parametrize(
    ("flags", "noticed"),
    [("tree.html", True), ("tree", True), ("tree.JSON", False), ("tree.html --format json", False)],
)
def test_json_under_another_extension_gets_a_notice(lexact, tmp_path, monkeypatch, flags, noticed):
    monkeypatch.chdir(tmp_path)
    finished = lexact(*OPTIMIZE, "light:bgggg", "--out", *flags.split())
    assert json.loads(Path(flags.split()[0]).read_text())["format"]
    assert ("as JSON" in finished.err and "--format" in finished.err) == noticed


def test_each_repeated_opener_is_ranked(lexact):
    result = lexact(*OPTIMIZE, "salet:bbbbb", "--opener", "adieu", "--opener", "crane", "--json")
    assert {row["guess"] for row in result.json["ranking"]} == {"adieu", "crane"}


def test_a_rare_word_stays_where_no_common_one_keeps_the_cap():
    lists = make_lists(["batch", "catch", "hatch", "match", "zoned"], ["crumb"])
    best = optimize(lists, opener="zoned", max_guesses=3)
    (row,) = cheat_sheet(best, common=True).rows
    assert (row.second, "crumb" in common_guesses(lists)) == ("crumb", False)
