import re

import pytest

from lexact import wordle
from tests.web.browsing import (
    MARKUP,
    REFUSED,
    downloaded,
    expect,
    figure,
    fits_a_phone,
    heading,
    press,
    upload,
)


def test_tree(page):
    page.goto("#/tree")
    page.get_by_label("Word list").select_option("original")
    press(page, "Try SALET")
    expect(figure(page, "Total")).to_have_text("7,920")
    expect(page.get_by_text("proven best")).to_be_visible()
    assert b"bbbbb,0.0954" in downloaded(page, "Cheat sheet: CSV")
    page.get_by_label("Mode").select_option("hard")
    page.get_by_role("button", name="salet: gray, gray, gray, gray, gray").click()
    expect(page.locator(".trail li")).to_have_count(2)
    expect(page.get_by_label("Mode")).to_have_value("hard")
    page.get_by_label("Mode").select_option("easy")
    page.reload()
    left = len(wordle.candidates("original", ["salet:bbbbb"]))
    expect(page.locator(".trail li").last).to_contain_text(f"{left} words")
    games = downloaded(page, "Download as CSV")
    upload(page, "Upload a tree", MARKUP, games)
    heading(page, MARKUP)
    expect(page.get_by_text("✓ valid")).to_be_visible()
    expect(figure(page, "Total")).to_have_text("7,920")
    upload(page, "Upload a tree", "cut.csv", b"".join(games.splitlines(True)[:100]))
    expect(page.get_by_role("alert")).to_contain_text("It fails for")


@pytest.mark.server_only
def test_a_tree_search_survives_a_reload_and_keeps_its_best(page, client):
    page.goto("#/tree?mode=hard")
    press(page, "Optimize")
    expect(figure(page, "Its total")).to_be_visible()
    address = page.url
    page.reload()
    expect(figure(page, "Openers left")).to_be_visible()
    page.go_back()
    page.wait_for_url(address)
    page.expected = [REFUSED, "status of 404"]
    upload(page, "Upload a tree", "notes.txt", b"{ not a tree")
    expect(page.get_by_role("alert")).to_contain_text("notes.txt")
    page.get_by_role("link", name="Show").click()
    expect(figure(page, "Openers left")).to_be_visible()
    press(page, "Cancel")
    expect(page.get_by_text("best so far, not proven")).to_be_visible()
    assert page.url == f"{address}&stopped=1"
    page.goto(re.sub("job=[0-9a-f]+", "job=forgotten", page.url))
    heading(page, "This result is gone")
    assert client.get("/api/jobs").json()["jobs"] == []


def test_other_goals(page):
    page.goto("#/tree?list=original")
    page.get_by_label("Opener").fill("parse, clint")
    press(page, "Optimize")
    expect(figure(page, "Total")).to_have_text("8,325")
    page.get_by_label("Opener").fill("crane")
    page.get_by_label("Goal").select_option("Most wins within 3")
    press(page, "Optimize")
    expect(figure(page, "Won within 3")).to_have_text(f"{1375 / 2315:.2%}")
    page.goto("#/tree?run=1&list=original&mode=hard&opener=raise")
    heading(page, "No strategy that starts with raise always wins")
    page.goto("#/tree?run=1&list=nyt&clues=later:bgbbb,minks:bbbbb")
    expect(page.get_by_text("the bars are by weight")).to_be_visible()
    shares = re.findall(r"(\d) guess\D*([\d.]+)%", page.locator(".histogram").text_content())
    mean = sum(int(length) * float(share) / 100 for length, share in shares)
    assert mean == pytest.approx(float(figure(page, "Average").text_content()), abs=0.01)


def test_a_bookmarked_tree_is_found_again(page):
    page.expected = ["status of 404"]
    page.goto("#/tree?run=1&job=forgotten&list=original&clues=crane:bbbbb")
    expect(figure(page, "Total")).to_have_text("735")


def test_it_fits_a_phone(page):
    fits_a_phone(page, "#/tree?run=1&clues=crane:bbbbb", ".trail")
