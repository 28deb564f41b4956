"""Review, and the games that it saves."""

from lexact import wordle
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

SIX = "fight light might night right"


def review(page, words):
    page.get_by_label("Your guesses").fill(words)
    press(page, "Review")


def test_a_game_is_reviewed_saved_and_removed(page):
    page.set_viewport_size(PHONE)
    page.goto("#/review?list=original")
    review(page, "salet fuzzy month")
    expect(figure(page, "Won in 3")).to_be_in_viewport()
    turn = wordle.review(["salet", "fuzzy", "month"], "original", common=True).turns[1]
    shown = page.locator(".turn").nth(1)
    for text in (turn.grade.title(), f"{turn.guesses_lost:.2f} guesses lost", turn.best.upper()):
        expect(shown).to_contain_text(text)
    shown.get_by_text(f"{turn.left} words left").click()
    entry = shown.locator(".left").get_by_role("link", name="MONTH")
    expect(entry).to_have_attribute("href", "https://en.wiktionary.org/wiki/month#English")
    press(page, "Save to your games")
    page.get_by_role("link", name="your games").click()
    expect(figure(page, "Average")).to_be_in_viewport()


def test_six_words_ask_how_the_game_ended_and_new_words_start_afresh(page):
    page.goto("#/review?list=original")
    review(page, f"{SIX} eight")
    heading(page, "Was EIGHT the answer?")
    press(page, "No")
    page.get_by_label("The answer").fill("sight")
    press(page, "Go on")
    expect(figure(page, "Lost")).to_have_text("SIGHT")
    open_from_menu(page, "Bee")
    open_from_menu(page, "Review")
    review(page, f"{SIX} tight")
    press(page, "Yes, I won")
    expect(figure(page, "Won in 6")).to_have_text("TIGHT")


def test_a_message_has_tiles_for_codes_and_fits_a_phone(page):
    page.expected = [REFUSED]
    page.goto("#/review?words=slate+moist&share=🟩🟩⬛⬛⬛%0A🟩🟩🟩🟩🟩")
    expect(page.locator(".problem .tiles")).to_have_count(2)
    expect(page.locator(".problem")).not_to_contain_text("ggbbb")
    fits_a_phone(page, "#/review?words=" + "x" * 200, ".problem")
