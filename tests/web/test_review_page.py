from lexact import wordle
from tests.web.browsing import REFUSED, expect, figure, fits_a_phone, press


def test_review(page):
    page.goto("#/review?list=original")
    page.get_by_label("Your guesses").fill("salet fuzzy month")
    press(page, "Review")
    turn = wordle.review(["salet", "fuzzy", "month"], "original").turns[1]
    shown = page.locator(".turn").nth(1)
    expect(shown).to_contain_text(f"{turn.before} words → {turn.left} left")
    expect(shown).to_contain_text(f"{turn.grade.title()}{turn.guesses_lost:.2f} guesses lost")
    expect(shown).to_contain_text(f"Better: {turn.best.upper()}")
    shown.locator("summary").click()
    entry = shown.get_by_role("link", name="MONTH")
    expect(entry).to_have_attribute("href", "https://en.wiktionary.org/wiki/month#English")
    press(page, "Save to your games")
    page.get_by_role("link", name="your games").click()
    expect(figure(page, "Average")).to_have_text("3.00")


def test_no_word_is_better_at_the_same_cost_and_no_message_has_codes(page):
    page.expected = [REFUSED]
    page.goto("#/review?words=slate+moist+shirt")
    expect(page.locator(".turn").last).to_contain_text("No guess was notably better")
    page.goto("#/review?words=slate+moist&share=🟩🟩⬛⬛⬛%0A🟩🟩🟩🟩🟩")
    expect(page.locator(".problem .tiles")).to_have_count(2)
    expect(page.locator(".problem")).not_to_contain_text("ggbbb")


def test_it_fits_a_phone(page):
    page.expected = [REFUSED]
    fits_a_phone(page, "#/review?words=" + "x" * 200, ".problem")
