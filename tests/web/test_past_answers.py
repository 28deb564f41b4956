"""Past answers that are built into the site."""

import gzip
import json
import subprocess
import sys
from datetime import date, datetime, timedelta

import pytest

from lexact import wordle
from lexact.errors import FileError
from lexact.wordle._history.store import lists_on
from lexact.wordle._play import book
from lexact.wordle._play.suggestion import Suggestion
from scripts.site_build import past
from tests.web.browsing import expect, press, upload
from tests.web.tabs import PROJECT, hosting, new_context, strict_tab

WORDS = wordle.load_lists("original").answers[::7][:300]
ROWS = "".join(f"{date(2021, 6, 19) + timedelta(n)},{word}\n" for n, word in enumerate(WORDS))
MARCH = "2024-03-01,forty\n2024-03-02,urban\n2024-03-03,state\n2024-03-04,flame\n"
BUILD_WITHOUT_A_PROOF = """import build_site, site_build.assemble
site_build.assemble.OPENER_BUDGET = 0
build_site.main()"""


@pytest.fixture
def files(monkeypatch):
    """In place of a search, each page's figures name the weights that it was asked for."""

    def figures(lists, budget):
        return [Suggestion("crane", sum(lists.weights), True, 0, 6, sum(lists.weights))]

    monkeypatch.setattr(past, "best_openers", figures)
    return lambda rows, now: past.data_files(
        wordle.parse_history(rows), datetime.fromisoformat(now), 0
    )[0]


@pytest.mark.parametrize(
    ("now", "ended"),
    [
        ("2024-03-03 11:59Z", 1),
        ("2024-03-03 12:00Z", 2),
        ("2024-03-04 01:59+14:00", 1),
        ("2024-03-03 00:00-12:00", 2),
    ],
)
def test_a_day_leaves_no_trace_until_it_has_ended_everywhere(files, now, ended):
    known = ROWS + "".join(MARCH.splitlines(keepends=True)[:ended])
    assert files(ROWS + MARCH, now) == files(known, now)
    assert files(known, now)["wordle/past-answers.csv"] == f"date,answer\n{known}"


def test_advice_takes_the_built_openers_in_every_time_zone(files, monkeypatch):
    built = json.loads(files(MARCH, "2024-03-05 12:17Z")["wordle/book.json"])
    monkeypatch.setattr(book, "read_book", lambda: built)
    history = wordle.parse_history(MARCH)
    for day in (date(2024, 3, 5), date(2024, 3, 6), date(2024, 3, 7)):
        lists, _ = lists_on(wordle.load_lists("nyt"), history, day)
        (best,) = wordle.advise(history=history, date=day).suggestions
        assert best.cost == sum(lists.weights)


@pytest.mark.parametrize(
    ("rows", "said"), [(MARCH, "No day .* has ended"), ("2020-01-01,forty", "not a Wordle answer")]
)
def test_a_history_that_cannot_serve_is_refused(files, rows, said):
    with pytest.raises(FileError, match=said):
        files(rows, "2024-03-01 23:00Z")


@pytest.mark.site
def test_a_site_with_past_answers(browser, built_site, tmp_path):
    site, history = tmp_path / "some" / "where", tmp_path / "history.csv"
    history.write_text(ROWS + "2999-03-04,forty\n")
    command = ["-c", BUILD_WITHOUT_A_PROOF, "--offline", "--out", site, "--history", history]
    subprocess.run([sys.executable, *command], cwd=PROJECT / "scripts", check=True)
    assert wordle.read_history(site / "past-answers.csv") == wordle.parse_history(ROWS)
    for file in filter(lambda path: path.is_file(), site.rglob("*")):
        unpack = gzip.decompress if file.suffix == ".packed" else bytes
        assert b"2999-03-04" not in unpack(file.read_bytes()), file
    with (
        hosting(site) as address,
        new_context(browser, address, service_workers="block") as context,
        strict_tab(context, address) as page,
    ):
        with page.expect_response("**/answer-*.json") as answered_ahead:
            page.goto("./")
        assert answered_ahead.value.json()["history"] == 300
        expect(page.locator("main")).to_contain_text("Past answers end on 2022-04-14")

        def advice_counts(days):
            page.goto("#/helper?clues=crane:bybbg")
            expect(page.locator("main")).to_contain_text(f"{days} past days")
            page.goto("#/stored")

        advice_counts(300)
        expect(page.locator("main")).to_contain_text("The site comes with 300 days")
        upload(page, "Import answers", "mine.csv", f"2021-06-19,cigar\n{MARCH}".encode())
        expect(page.get_by_role("button", name="Clear 5 days")).to_be_visible()
        advice_counts(304)
        press(page, "Clear 5 days")
        expect(page.get_by_text("None stored")).to_have_count(3)
        advice_counts(300)
