from lexact import bee
from tests.web.browsing import MARKUP, expect, figure, fits_a_phone, heading, press, upload


def test_best_hives(page):
    page.goto("#/best")
    page.get_by_label("Without letters").fill("s")
    page.keyboard.press("Enter")
    best = bee.best_hives(without_letters="s").hives[0]
    expect(figure(page, "Points")).to_have_text(f"{best.points:,}")
    upload(page, "Upload a word list", MARKUP, b"plaudit\ndial\nplaid\nmoon\n")
    expect(figure(page, "Points")).to_have_text("20")
    expect(page.locator(".winner")).to_contain_text(f"List: {MARKUP}")
    page.reload()
    heading(page, "Choose the file again")
    press(page, "Use the built-in")
    page.get_by_role("link", name="Play this hive").click()
    expect(figure(page, "Points")).to_have_text(f"{best.points:,}")
    heading(page, "Beginner")


def test_it_fits_a_phone(page):
    fits_a_phone(page, "#/best?size=13&rules=plain", ".winner")
