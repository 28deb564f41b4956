"""What every page shares: the menu, the memory of each page, jobs, and the looks."""

import re

import pytest

from tests.web.browsing import (
    PHONE,
    REFUSED,
    expect,
    figure,
    fits_a_phone,
    heading,
    open_from_menu,
    press,
)

GAME = re.compile("clues=crane:bybbg")
ENDLESS = "#/openers?view=games&strategy=entropy"


@pytest.mark.parametrize("way", ["menu", "logo", "back", "new visit"])
def test_a_page_is_found_as_it_was_left(page, way):
    page.set_viewport_size(PHONE)
    page.goto("#/helper?clues=crane:bybbg&quiet=1")
    open_from_menu(page, "Review")
    page.reload()
    heading(page, "Review a game")
    if way == "menu":
        open_from_menu(page, "Helper")
    elif way == "logo":
        page.get_by_role("link", name="Lexact").click()
    elif way == "back":
        page.go_back()
    else:
        page.evaluate("sessionStorage.clear()")
        page.goto("./")
    expect(page).to_have_url(GAME)
    expect(page.get_by_label("No spoilers")).to_be_checked()


def test_a_link_to_another_game_keeps_the_preferences(page):
    page.goto("#/helper?clues=later:bgbbb&quiet=1&mode=hard")
    open_from_menu(page, "Review")
    heading(page, "Review a game")
    page.goto("#/helper?clues=crane:bybbg")
    expect(page.get_by_label("No spoilers")).to_be_checked()
    expect(page.get_by_label("Mode")).to_have_value("easy")


def test_a_form_that_was_not_sent_is_kept(page):
    page.goto("#/review")
    page.get_by_label("Your guesses").fill("crane moi")
    page.get_by_label("Word list").select_option("original")
    open_from_menu(page, "Tree")
    page.reload()
    open_from_menu(page, "Review")
    expect(page.get_by_label("Your guesses")).to_have_value("crane moi")
    expect(page.get_by_label("Word list")).to_have_value("original")


def test_a_draft_never_reaches_the_next_page(page):
    page.goto("#/review")
    page.get_by_label("Word list").select_option("original")
    page.get_by_label("Your guesses").press_sequentially("cr")
    page.goto("#/absurdle?list=nyt-2022")
    heading(page, "Absurdle")
    expect(page.get_by_label("Word list")).to_have_value("nyt-2022")


def test_a_result_and_an_error_come_into_view(page):
    page.expected = [REFUSED]
    page.set_viewport_size({"width": 360, "height": 420})
    page.goto("#/review?list=original")
    for words, part in (("salet month", ".stats"), ("salet mont", ".problem")):
        page.get_by_label("Your guesses").fill(words)
        page.keyboard.press("Enter")
        expect(page.locator(part).first).to_be_in_viewport(ratio=0.9)


def test_a_job_outlives_its_page_and_cancel_keeps_its_best(page):
    page.goto("#/tree")
    press(page, "Optimize")
    expect(figure(page, "Its total")).to_be_visible()
    open_from_menu(page, "Helper")
    page.get_by_label("Your guess").fill("crane:bybbg")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="words left")).to_be_visible()
    notices = page.get_by_label("Notices")
    expect(notices).to_contain_text("Strategy tree is working")
    notices.get_by_role("button", name="Cancel").click()
    expect(notices).to_contain_text("Strategy tree has finished")
    notices.get_by_role("link", name="Show").click()
    expect(page.get_by_text("best so far, not proven")).to_be_visible()
    expect(notices).to_be_empty()


def test_a_job_is_cancelled_and_started_again(page):
    page.goto(ENDLESS)
    for _ in range(2):
        expect(page.locator("main progress[value]")).to_be_visible()
        press(page, "Cancel")
        press(page, "Start again")


def test_looks_are_remembered(page):
    def colours():
        return [
            page.locator(part).first.evaluate("part => getComputedStyle(part).backgroundColor")
            for part in ("body", ".tile.g")
        ]

    page.goto("#/helper?quiet=1")
    usual = colours()
    press(page, "Dark theme")
    press(page, "Colour-blind palette")
    page.reload()
    assert all(old != new for old, new in zip(usual, colours(), strict=True))


@pytest.mark.server_only
def test_a_server_that_is_gone(page):
    page.expected = ["ERR_FAILED"]
    page.route("**/api/**", lambda route: route.abort())
    page.goto("#/helper?clues=later:bgbbb,spink:gbbbb")
    expect(page.get_by_role("alert").last).to_contain_text("lexact serve")
    page.unroute("**/api/**")
    press(page, "Try again")
    heading(page, "28 words left")


def test_an_unknown_page(page):
    fits_a_phone(page, "#/constructor", ".empty")


@pytest.mark.server_only
def test_a_wide_windows_menu_takes_one_line(page):
    page.goto("#/review")
    links = page.get_by_label("Pages").get_by_role("link")
    for width in (901, 1200):
        page.set_viewport_size({"width": width, "height": 700})
        expect(links.last).to_be_visible()
        assert len({link.bounding_box()["y"] for link in links.all()}) == 1
