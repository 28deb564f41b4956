import re

import pytest

from lexact import wordle
from tests.web.browsing import (
    REFUSED,
    expect,
    figure,
    fits_a_phone,
    heading,
    press,
)


def test_helper(page):
    page.goto("#/helper?list=nyt-2022")
    page.get_by_label("Your guess").fill("later")
    for _ in range(2):
        page.get_by_label("guess 1, letter 2").click()
    page.keyboard.press("Enter")  # the clicks left the focus in the box
    expect(page).to_have_url(re.compile("clues=later:bgbbb"))
    page.keyboard.type("spink:gbbbb\n")
    heading(page, "4 words left")
    best = wordle.advise("nyt-2022", ["later:bgbbb", "spink:gbbbb"]).suggestions[0]
    first = page.locator(".suggestions tbody tr").first
    expect(first).to_contain_text(re.compile(f"{best.word.upper()}.*{best.expected:.3f}.*proven"))
    page.get_by_label("Word list").select_option("nyt")
    heading(page, "28 words left")
    page.reload()
    heading(page, "28 words left")
    page.go_back()
    heading(page, "4 words left")
    press(page, "Undo")
    heading(page, f"{len(wordle.candidates(clues=['later:bgbbb']))} words left")


def test_helper_without_spoilers(page):
    page.goto("#/helper?clues=later:bgbbb,spink:gbbbb&list=nyt-2022")
    expect(page.locator("main")).to_contain_text("SAVVY")
    page.get_by_label("No spoilers").check()
    expect(page.get_by_text("stay hidden")).to_be_visible()
    heading(page, "4 words left")
    assert "savvy" not in page.content().lower()
    press(page, "Show them for this turn")
    page.get_by_role("button", name=re.compile(r"^SAVVY")).click()
    expect(page.get_by_label("Your guess")).to_have_value("savvy")


def test_helper_points_at_the_wrong_tile(page):
    page.expected = [REFUSED]
    page.goto("#/helper?list=original")
    box = page.get_by_label("Your guess")
    box.fill("titel")
    press(page, "Add")
    expect(page.locator("#complaint")).to_contain_text("did you mean title")
    box.fill("title:byyyg")
    press(page, "Add")
    expect(page.get_by_label("letter 3: yellow, probably wrong")).to_be_visible()
    page.get_by_role("button", name="make the T in place 1 yellow").click()
    expect(page).to_have_url(re.compile("clues=title:yybyg"))
    expect(page.locator(".suspect")).to_have_count(0)


def test_a_game_by_keyboard_leads_to_its_review(page):
    page.goto("#/helper?clues=salet:bbbby&list=original")
    page.get_by_label("Your guess").focus()
    page.keyboard.type("month")
    for _ in "month":
        for key in ("Shift+Tab", "Space", "Space"):
            page.keyboard.press(key)
    for key in ["Tab"] * 5 + ["Enter"]:
        page.keyboard.press(key)
    heading(page, "Solved in 2 guesses")
    page.get_by_role("link", name="Review this game").press("Enter")
    expect(figure(page, "Won in 2")).to_have_text("MONTH")


@pytest.mark.touch
def test_a_touch_screen(page):
    page.goto("#/helper?list=original&clues=later:bgbbb")
    page.locator(".chance").last.tap()
    page.get_by_label("guess 2, letter 1: gray").tap()
    expect(page.get_by_label("guess 2, letter 1: yellow")).to_be_in_viewport()
    expect(page.get_by_label("Your guess")).not_to_be_focused()  # no keyboard over the board


def test_it_fits_a_phone(page):
    page.expected = [REFUSED]
    fits_a_phone(page, "#/helper?clues=crane:bybbg", ".chances")
    fits_a_phone(page, "#/helper?clues=<b>:<i>,::,x&mode=constructor", ".problem")
