import re

import pytest

from tests.web.browsing import REFUSED, expect, fits_a_phone, heading, press

QUORDLE = "crane:bybbg/bbbyb/gbbbb/bbybb"


def tap(page, board, guess, place, times=1):
    for _ in range(times):
        page.get_by_label(f"board {board}, guess {guess}, letter {place}:").click()


def at(page, ending):
    expect(page).to_have_url(re.compile(re.escape(ending).replace("/", "(/|%2F)") + "$"))


@pytest.mark.touch
def test_a_guess_is_typed_once_and_coloured_on_four_boards(page):
    page.goto("#/boards")
    press(page, "Play crane")
    for board, place, times in (1, 2, 1), (1, 5, 2), (2, 4, 1):
        tap(page, board, 1, place, times)
    press(page, "Solved board 3")
    tile = page.get_by_label("board 4, guess 1, letter 5:").bounding_box()
    assert min(tile["width"], tile["height"]) >= 24
    press(page, "Add")
    at(page, "clues=crane:bybbg/bbbyb/ggggg/bbbbb")
    expect(page.get_by_text("Board 1: 40 words")).to_be_visible()
    page.get_by_label("Your guess").fill("fuzzy")
    press(page, "Rate")
    expect(page.get_by_text(re.compile(r"It costs about 0\.\d\d more"))).to_be_visible()
    press(page, "Add")
    at(page, "fuzzy:bbbbb/bbbbb//bbbbb")
    page.go_back()
    expect(page.get_by_text("Board 2: 55 words")).to_be_visible()
    fits_a_phone(page, f"#/boards?clues={QUORDLE}", ".suggestions")


def test_mistakes_are_pointed_at_and_lose_nothing(page):
    page.expected = [REFUSED]
    page.goto("#/boards?clues=crane:bbbbb/ggggy,moist:bbbbb/bbbbb")
    expect(page.get_by_label("Board 2", exact=True).locator(".suspect")).to_have_count(1)
    tap(page, 2, 1, 5)
    expect(page.get_by_label("board 2, guess 2, letter 1:")).to_have_count(0)
    tap(page, 2, 1, 5)
    expect(page.get_by_text("✓ proven")).to_be_visible()
    page.get_by_label("Your guess").fill("crnae")
    press(page, "Add")
    expect(page.locator("#complaint")).to_contain_text("not an allowed guess")
    expect(page.get_by_label("Your guess")).to_have_value("crnae")
    press(page, "Play crank")
    press(page, "Add")
    at(page, "clues=crane:bbbbb/ggggb,moist:bbbbb/bbbbb,crank:bbbbb/ggggg")
    page.goto("#/boards?clues=crane:bbbbb/ggggy")
    page.locator(".offer").first.click()
    at(page, "clues=crane:bbbbb/ggggb")


def test_playing_two_boards(page):
    from lexact.wordle import practise_boards

    first, second = practise_boards(["aahed"] * 7, boards=2, seed=5).answers
    page.goto("#/play-boards?boards=2&seed=5")
    expect(page.locator(".panel")).to_have_count(2)
    page.keyboard.type(f"{first}\n")
    expect(page.locator(".said")).to_have_text("6 guesses left.")
    page.reload()
    expect(page.locator(".said")).to_have_text("6 guesses left.")
    press(page, "Hint")
    press(page, "Hint")
    expect(page.locator(".said")).to_contain_text("Try ")
    page.keyboard.type(f"{second}\n")
    expect(page.locator(".said")).to_contain_text("Solved in 2 guesses")
    fits_a_phone(page, "#/play-boards?boards=8&seed=1&words=crane", ".tile.b")


def test_playing_and_solving_absurdle(page):
    page.expected = [REFUSED]
    page.goto("#/absurdle")
    expect(page.locator(".keyboard")).to_be_visible()
    page.keyboard.type("agile\nsnort\n")
    expect(page.locator(".said")).to_have_text("14 words left.")
    target = page.get_by_label("End on this word")
    target.fill("crane")
    press(page, "Show the shortest finish")
    expect(page.get_by_role("alert")).to_contain_text("agile rules out crane")
    target.fill("chuck")
    press(page, "Show the shortest finish")
    heading(page, "Force CHUCK in 2 guesses")
    page.keyboard.type("dumpy\nchuck\n")
    expect(page.locator(".said")).to_contain_text("Solved in 4 guesses")
    press(page, "Undo")
    expect(page.locator(".said")).to_have_text("1 word left.")
    fits_a_phone(page, "#/absurdle?words=agile", ".tile.b")


@pytest.mark.touch
def test_a_phone_is_told_how_to_start(page):
    for name, words in {
        "helper": "Tap a tile",
        "boards": "Tap a tile",
        "play-boards": "Solve all in 9 guesses.",
        "absurdle": "It dodges",
    }.items():
        page.goto(f"#/{name}")
        expect(page.get_by_text(words)).to_be_in_viewport()
