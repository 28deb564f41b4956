"""Practice of each kind, and the games that it saves."""

import pytest

from lexact import wordle
from tests.web.browsing import (
    REFUSED,
    downloaded,
    expect,
    figure,
    fits_a_phone,
    open_from_menu,
    press,
    undo_from_notice,
    upload,
)

HIDDEN = wordle.play(["fuzzy"] * 6, "original", seed=7).answer
GAME = "#/play?list=original&seed=7"


def said(page):
    return expect(page.locator(".said"))


def open_saved(page):
    open_from_menu(page, "Your games")
    page.locator(".tabs").get_by_role("link", name="Practice").click()


def test_a_game_is_played_and_saved_once(page):
    page.expected = [REFUSED]
    page.goto(GAME)
    for key in (*"SALEX", "Backspace", "T", "Enter", "Hint"):
        press(page, key)
    said(page).to_contain_text(f"{wordle.play(['salet'], 'original', seed=7).left[0]} words left")
    page.keyboard.type("xxxxx\n")
    said(page).to_contain_text("not an allowed guess")
    for _ in "xxxxx":
        page.keyboard.press("Backspace")
    assert HIDDEN not in page.url
    page.keyboard.type(f"fuzzy\n{HIDDEN}\n")
    said(page).to_have_text(f"Solved in 3 guesses: {HIDDEN.upper()}")
    open_saved(page)
    expect(figure(page, "Played")).to_have_text("1")
    assert f"salet fuzzy {HIDDEN},True" in downloaded(page, "Export as CSV").decode()
    press(page, f"Remove {HIDDEN}")
    expect(page.get_by_text("None yet")).to_be_visible()
    open_from_menu(page, "Practice")
    page.reload()  # which does not save the game again
    said(page).to_contain_text("Solved in 3")
    open_saved(page)
    expect(page.get_by_text("None yet")).to_be_visible()
    open_from_menu(page, "Your data")
    press(page, "Undo")
    backup = downloaded(page, "Export games")
    press(page, "Clear 1 game")
    upload(page, "Import games", "backup.json", backup)
    expect(page.get_by_text("New or corrected: 1 game")).to_be_visible()


@pytest.mark.server_only
def test_a_game_needs_no_engine_to_be_shown_and_waits_to_be_saved(page):
    page.route("**/wordle/save", lambda route: None)
    page.goto(f"{GAME}&words=salet,{HIDDEN}")
    said(page).to_contain_text("Solved in 2")
    page.route("**/wordle/play", lambda route: None)
    page.reload()
    expect(page.locator(".board .tiles").nth(1).locator(".g")).to_have_count(5)
    with page.context.new_page() as next_visit:
        next_visit.goto("#/games?practice=1")
        expect(figure(next_visit, "Played")).to_have_text("1")
    page.unroute_all(behavior="ignoreErrors")


def test_two_boards(page):
    first, second = wordle.play(["aahed"] * 7, boards=2, seed=5).answers
    page.goto("#/play-boards?boards=2&seed=5")
    said(page).to_have_text("7 guesses left.")
    page.keyboard.type(f"{first}\n")
    press(page, "Hint")
    press(page, "Hint")
    said(page).to_contain_text("Try ")
    press(page, "New game")
    undo_from_notice(page)
    page.get_by_role("link", name="Absurdle").click()
    page.get_by_role("link", name="Several boards").click()
    said(page).to_have_text("6 guesses left.")
    page.keyboard.type(f"{second}\n")
    said(page).to_contain_text("Solved in 2 guesses")


def test_absurdles_hint_stays_while_it_is_followed(page):
    page.goto("#/absurdle?words=agile,snort&target=chuck")
    said(page).to_have_text("14 words left.")
    press(page, "Hint")
    said(page).to_contain_text("The shortest finish")
    first, last = page.locator(".said .word").text_content().lower().split()
    page.keyboard.type(f"{first}\n")
    said(page).to_have_text("The shortest finish: CHUCK")
    page.keyboard.type(f"{last}\n")
    said(page).to_contain_text("Solved in 4 guesses")


@pytest.mark.server_only
def test_it_fits_a_phone(page):
    fits_a_phone(page, "#/play", ".keyboard")
    for part in ".board", ".keyboard":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    fits_a_phone(page, "#/play-boards?boards=8&seed=1&words=crane", ".tile.b")
