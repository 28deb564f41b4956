import pytest

from lexact import wordle
from tests.web.browsing import (
    MARKUP,
    downloaded,
    expect,
    figure,
    fits_a_phone,
    heading,
    press,
    upload,
)


def test_tree(page):
    page.goto("#/tree?list=original")
    page.get_by_label("Opener").fill("salet")
    press(page, "Optimize")
    expect(figure(page, "Total")).to_have_text("7,920")
    expect(page.get_by_text("proven best")).to_be_visible()
    page.get_by_role("button", name="salet: gray, gray, gray, gray, gray").click()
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
def test_a_tree_search_survives_a_reload_and_keeps_its_best(page):
    page.goto("#/tree")
    press(page, "Optimize")
    expect(figure(page, "Its total")).to_be_visible()
    address = page.url
    page.reload()
    expect(figure(page, "Openers left")).to_be_visible()
    press(page, "Cancel")
    expect(page.get_by_text("best so far, not proven")).to_be_visible()
    assert page.url == address


def test_a_bookmarked_tree_is_found_again(page):
    page.expected = ["status of 404"]
    page.goto("#/tree?run=1&job=forgotten&list=original&clues=crane:bbbbb")
    expect(figure(page, "Total")).to_have_text("735")


def test_it_fits_a_phone(page):
    fits_a_phone(page, "#/tree?run=1&clues=crane:bbbbb", ".trail")
