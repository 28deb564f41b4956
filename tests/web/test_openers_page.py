import re

from lexact import wordle
from tests.web.browsing import (
    expect,
    fits_a_phone,
    press,
)


def test_openers(page):
    page.goto("#/openers?list=original")
    first = page.locator("tbody tr").first
    expect(first).to_contain_text("SOARE5.8860")
    press(page, "Expected")
    expect(first).to_contain_text(re.compile("ROATE.*60.42"))
    page.get_by_label("Find a word").fill("orate")
    press(page, "Yellow")
    expect(first).to_contain_text(re.compile("^1 ORATE.*1.7892"))  # a tie shares its rank
    page.get_by_role("link", name="Heat map").click()
    expect(first).to_contain_text(f"{wordle.count_letters('original').overall['e']:,}")
    page.get_by_role("link", name="Average and wins").click()
    expect(page.get_by_role("img", name="Scatter plot")).to_be_visible()
    expect(page.get_by_role("row", name="CRANE")).to_contain_text(f"{8896 / 2315:.4f}")


def test_it_fits_a_phone(page):
    fits_a_phone(page, "#/openers?view=letters", ".heat")
