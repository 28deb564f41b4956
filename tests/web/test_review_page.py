"""Review, and the games that it saves."""

import base64

import pytest

from lexact import wordle
from tests.web.browsing import (
    PHONE,
    REFUSED,
    expect,
    figure,
    fits_a_phone,
    heading,
    notices,
    open_from_menu,
    press,
    upload,
)
from tests.wordle.screenshots import saved, scaled, screen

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
    for text in (turn.grade.title(), f"{turn.extra_guesses:.2f} extra guesses", turn.reason):
        expect(shown).to_contain_text(text)
    shown.get_by_text(f"{turn.likely} likely words of {turn.valid} left").click()
    entry = shown.locator(".left").get_by_role("link", name="MONTH")
    expect(entry).to_have_attribute("href", "https://en.wiktionary.org/wiki/month#English")
    press(page, "Save to your games")
    page.get_by_role("link", name="your games").click()
    expect(figure(page, "Average")).to_be_in_viewport()


def screenshot(words, answer, **options):
    return saved(screen([f"{w}:{wordle.feedback(w, answer)}" for w in words.split()], **options))


def give(page, kind, picture):
    """As a paste or a drop does."""
    page.evaluate(
        """([kind, text]) => {
            const given = new DataTransfer();
            const bytes = Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
            given.items.add(new File([bytes], "a.png"));
            const Kind = kind === "paste" ? ClipboardEvent : DragEvent;
            const about = { bubbles: true, clipboardData: given, dataTransfer: given };
            document.body.dispatchEvent(new Kind(kind, about));
        }""",
        [kind, base64.b64encode(picture).decode()],
    )


def test_a_screenshot_on_the_first_screen_leads_to_its_review(page):
    page.set_viewport_size(PHONE)
    page.goto("#/helper?list=original")
    upload(page, "Read a screenshot", "game.png", screenshot("salet fuzzy month", "month"))
    expect(figure(page, "Won in 3")).to_have_text("MONTH")
    result = wordle.review(["salet", "fuzzy", "month"], "original", common=True)
    expect(page.get_by_text(result.turns[1].reason).first).to_be_in_viewport()
    own = page.get_by_role("group", name="Lexact").locator(".tiles")
    expect(own).to_have_text([guess.upper() for guess in result.best_game])
    page.evaluate("navigator.clipboard.writeText = async (text) => (window.copied = text); 0")
    press(page, "Share")
    assert page.evaluate("window.copied") == result.summary
    page.get_by_role("link", name="Mend a misread row").click()
    page.get_by_label("Row 2", exact=True).fill("dizzy")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    press(page, "Go on")
    expect(page.locator(".turn").nth(1)).to_contain_text("DIZZY")


@pytest.mark.server_only
def test_a_pasted_or_dropped_picture_goes_where_its_game_stands(page):
    page.expected = [REFUSED]
    page.goto("#/review?list=original")
    heading(page, "Review")
    hidden = screenshot("stock dairy", "baggy", toast=(255, -10, 385, 100))
    give(page, "paste", hidden)
    expect(page.get_by_text("Which is row 1?")).to_be_visible()
    press(page, "stuck: gray, gray, gray, gray, gray")
    press(page, "Go on")
    heading(page, "Solve")
    assert "clues=stuck:bbbbb,dairy:bgbbg" in page.url
    give(page, "drop", screenshot(f"{SIX} eight", "sight"))
    page.get_by_label("The answer").fill("crane")
    press(page, "Go on")
    expect(page.locator(".problem")).to_contain_text("Row 1 of the board")
    press(page, "Another answer?")
    page.get_by_label("The answer").fill("sight")
    press(page, "Go on")
    expect(figure(page, "Lost")).to_have_text("SIGHT")
    for picture, cause in (b"crane", "is no picture"), (saved(scaled(screen([]), 0.3)), "no board"):
        give(page, "drop", picture)
        expect(notices(page)).to_contain_text(cause)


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
