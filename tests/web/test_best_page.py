import pytest

from lexact import bee
from tests.web.browsing import MARKUP, PHONE, expect, figure, fits_a_phone, heading, press, upload


def test_best_hives(page):
    page.set_viewport_size(PHONE)
    page.goto("#/best?without_letters=s")
    best = bee.best_hives(without_letters="s").hives[0]
    expect(figure(page, "Points")).to_have_text(f"{best.points:,}")
    page.get_by_role("link", name="See its words").click()
    expect(page.locator(".answers li").first).to_be_in_viewport()
    expect(figure(page, "Points")).to_have_text(f"{best.points:,}")


def test_a_hive_of_an_uploaded_list_is_played(page):
    page.goto("#/best?size=5&file=gone.txt")
    heading(page, "Choose the file again")
    upload(page, "Upload a word list", MARKUP, "añadir\nañada\ndaña\nárida\n".encode())
    page.get_by_text("How to read it").click()
    page.get_by_label("Alphabet").fill("a-zñ")
    page.get_by_label("Drop rare accents").click()
    expect(figure(page, "Points")).to_have_text("22")
    expect(page.locator(".winner")).to_contain_text(MARKUP)
    page.get_by_role("link", name="See its words").click()
    expect(page.locator(".answers li")).to_have_text(["arida", "añada", "añadir ★", "daña"])
    page.reload()
    page.get_by_label("Your word").fill("ÁRIDA dañar")
    press(page, "Enter")
    expect(page.locator(".toast")).to_have_text("arida +5 · dañar: not in word list")


@pytest.mark.server_only
def test_it_fits_a_phone(page):
    fits_a_phone(page, "#/best?size=13&rules=plain", ".winner")
