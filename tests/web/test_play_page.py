from lexact import wordle
from lexact.wordle._game.practice import hidden_words
from tests.web.browsing import REFUSED, downloaded, expect, figure, fits_a_phone, press

(HIDDEN,) = hidden_words(wordle.load_lists("original"), 1, 7)
GAME = "#/play?list=original&seed=7"


def test_a_game_is_reviewed_saved_exported_and_cleared(page):
    page.expected = [REFUSED]
    page.goto(GAME)
    for key in (*"SALEX", "Backspace", "T", "Enter"):
        press(page, key)
    press(page, "Hint")
    game = wordle.play(["salet"], "original", seed=7)
    expect(page.locator(".said")).to_contain_text(
        f"{wordle.advise('original', game.clues, top=0).left} words left"
    )
    expect(page.locator(".keyboard .tile:not(.plain)")).to_have_count(5)
    page.keyboard.type("xxxxx\n")
    expect(page.locator(".said")).to_contain_text("not an allowed guess")
    page.reload()
    expect(page.locator(".keyboard .tile:not(.plain)")).to_have_count(5)
    assert HIDDEN not in page.url
    page.keyboard.type(f"fuzzy\n{HIDDEN}\n")
    expect(figure(page, "Won in 3")).to_have_text(HIDDEN.upper())
    expect(page.locator(".share")).to_contain_text("Lexact practice 3/6")
    expect(figure(page, "Played")).to_have_text("1")
    assert f"salet fuzzy {HIDDEN},True" in downloaded(page, "Export as CSV").decode()
    press(page, "Clear")
    press(page, "Remove")
    expect(page.get_by_text("None yet")).to_be_visible()
    page.reload()  # which does not save the game again
    expect(figure(page, "Won in 3")).to_be_visible()
    expect(page.get_by_text("None yet")).to_be_visible()
    press(page, "New game")
    expect(page.locator(".board .blank")).to_have_count(30)


def test_it_fits_a_phone(page):
    fits_a_phone(page, "#/play", ".keyboard")
    for part in ".board", ".keyboard":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
