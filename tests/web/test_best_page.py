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
    page.get_by_label("With letters").fill("e")
    page.get_by_role("button", name="Use the built-in").click(delay=300)
    expect(page.get_by_text("proven")).to_be_visible()
    page.get_by_role("link", name="Play this hive").click()
    expect(figure(page, "Points")).to_have_text(f"{best.points:,}")
    heading(page, "Beginner")


def test_a_hive_of_an_uploaded_list_is_played(page):
    page.goto("#/best?size=5")
    upload(page, "Upload a word list", "es.txt", "añadir\nañada\ndaña\nárida\n".encode())
    page.get_by_text("How to read it").click()
    alphabet = page.get_by_label("Alphabet")
    alphabet.fill(alphabet.get_attribute("placeholder"))
    page.get_by_label("Drop rare accents").click()
    expect(figure(page, "Points")).to_have_text("22")

    page.get_by_label("Without letters").fill("z")
    expect(page.get_by_text("for the earlier settings")).to_be_visible()
    expect(page.get_by_text("proven")).to_be_hidden()
    page.get_by_role("link", name="See its words").click(delay=300)  # the first click counts
    expect(page.locator(".steps li")).to_have_text(["arida", "añada", "añadir ★", "daña"])
    page.reload()
    page.get_by_label("Your word").fill("ÁRIDA dañar")
    press(page, "Enter")
    expect(page.locator(".toast")).to_have_text("arida +5 · dañar: not in word list")
    page.go_back()
    page.go_back()
    expect(page.get_by_label("Without letters")).to_have_value("z")


def test_it_fits_a_phone(page):
    fits_a_phone(page, "#/best?size=13&rules=plain", ".winner")
