"""What every page shares: the menu, the memory of each page, jobs, and the looks."""

import json

import pytest

from tests.web.browsing import (
    PHONE,
    at,
    expect,
    fits_a_phone,
    heading,
    open_from_menu,
    press,
)
from tests.web.tabs import PROJECT

PAGES = ("helper", "boards", "review", "play", "bee", "games", "openers", "tree", "best", "stored")


def test_a_page_is_found_as_it_was_left(page):
    page.set_viewport_size(PHONE)
    page.goto("#/helper?clues=crane:bybbg&quiet=1")
    for come_back in (
        lambda: open_from_menu(page, "Solve"),
        page.go_back,
        lambda: (page.evaluate("sessionStorage.clear()"), page.goto("./")),
    ):
        open_from_menu(page, "Review")
        heading(page, "Review")
        come_back()
        at(page, "#/helper?clues=crane:bybbg")
        expect(page.get_by_text("stay hidden")).to_be_visible()


@pytest.mark.server_only
def test_a_form_that_was_not_sent_is_kept(page):
    page.goto("#/review")
    page.get_by_label("Your guesses").fill("crane moi")
    open_from_menu(page, "Tree")
    page.reload()
    open_from_menu(page, "Review")
    expect(page.get_by_label("Your guesses")).to_have_value("crane moi")


def test_what_the_first_release_remembered_opens(page):
    """The sample is all that it had put in localStorage after a game on each page."""
    sample = json.loads((PROJECT / "tests/fixtures/site-memory-v1.json").read_bytes())
    page.goto("#/games")
    page.evaluate("sample => Object.assign(localStorage, sample)", sample)
    page.goto("./?anew#/helper?clues=later:bgbbb")
    expect(page.get_by_text("stay hidden")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    for name, rows in {"boards": 4, "play": 1, "play-boards": 2, "absurdle": 1}.items():
        page.goto(f"#/{name}")
        expect(page.locator(".board .tiles:not(.draft):has(.b)")).to_have_count(rows)
    for address, found in {"bee": "1 word", "bee?letters=ladiptu": "2 words"}.items():
        page.goto(f"#/{address}")
        heading(page, f"{found} found")


def test_a_job_is_cancelled_and_started_again(page):
    page.goto("#/openers?view=games&strategy=entropy")
    for _ in range(2):
        press(page, "Cancel")
        press(page, "Start again")


@pytest.mark.server_only
def test_looks_are_remembered(page):
    def colours():
        return [
            page.locator(part).first.evaluate("part => getComputedStyle(part).backgroundColor")
            for part in ("body", ".tile.g")
        ]

    page.goto("#/helper?clues=crane:bybbg&quiet=1")
    usual = colours()
    press(page, "More")
    for look in ("Dark theme", "Colour-blind palette"):
        page.get_by_label(look).check()
    page.reload()
    assert all(old != new for old, new in zip(usual, colours(), strict=True))


@pytest.mark.server_only
def test_no_field_makes_ios_zoom_and_no_page_shows_a_lists_code(page):
    page.route("**/api/**", lambda route: None)
    page.set_viewport_size(PHONE)
    sizes = "all => all.map(field => parseFloat(getComputedStyle(field).fontSize))"
    seen = []
    for name in PAGES:
        page.goto(f"#/{name}")
        expect(page.locator("main")).to_have_attribute(
            "data-page", name.replace("boards", "helper")
        )
        for options in page.locator(".button.options").all():
            options.click()
        seen += page.locator("select, textarea, [type=text]").evaluate_all(sizes)
        assert "nyt" not in page.locator("main").inner_text()
    assert len(seen) > 20 and min(seen) >= 16
    page.unroute_all(behavior="ignoreErrors")


@pytest.mark.server_only
def test_a_browser_that_is_too_old_is_told_so(page):
    page.add_init_script("CSS.supports = () => false")
    page.goto("#/review")
    expect(page.get_by_text("needs iOS 17.5")).to_be_visible()
    expect(page.locator("main")).to_be_hidden()


@pytest.mark.server_only
def test_a_server_that_is_gone(page):
    page.expected = ["ERR_FAILED"]
    page.route("**/api/**", lambda route: route.abort())
    page.goto("#/helper?clues=later:bgbbb,spink:gbbbb")
    expect(page.get_by_role("alert")).to_contain_text("lexact serve")
    page.unroute("**/api/**")
    press(page, "Try again")
    heading(page, "28 words left")


@pytest.mark.server_only
def test_an_unknown_page(page):
    fits_a_phone(page, "#/constructor", ".empty")
