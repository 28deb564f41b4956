from lexact import wordle
from tests.web.browsing import REFUSED, expect, fits_a_phone, press


def test_review(page):
    page.goto("#/review?list=original")
    page.get_by_label("Your guesses").fill("salet fuzzy month")
    press(page, "Review")
    turn = wordle.review(["salet", "fuzzy", "month"], "original").turns[1]
    shown = page.locator(".turn").nth(1)
    expect(shown).to_contain_text(f"{turn.before} words → {turn.left} left")
    expect(shown).to_contain_text(f"Skill{turn.skill:.0f}Luck{turn.luck:.0f}")
    expect(shown).to_contain_text(f"Better: {turn.best.upper()}")


def test_it_fits_a_phone(page):
    page.expected = [REFUSED]
    fits_a_phone(page, "#/review?words=" + "x" * 200, ".problem")
