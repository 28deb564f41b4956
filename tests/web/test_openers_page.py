import re

from lexact import wordle
from tests.web.browsing import (
    expect,
    fits_a_phone,
    press,
)


def test_measures(page):
    page.goto("#/openers?list=original&view=ranking")
    first = page.locator("tbody tr").first
    expect(first).to_contain_text("SOARE5.8860")
    press(page, "Expected")
    expect(first).to_contain_text(re.compile("ROATE.*60.42"))
    page.get_by_label("Find a word").fill("orate")
    press(page, "Yellow")
    expect(first).to_contain_text(re.compile("^1 ORATE.*1.7892"))  # a tie shares its rank
    page.get_by_role("link", name="Letters").click()
    expect(first).to_contain_text(f"{wordle.count_letters('original').overall['e']:,}")
    page.get_by_role("link", name="Simulated").click()
    expect(page.get_by_role("img", name="Scatter plot")).to_be_visible()
    expect(page.get_by_role("row", name="CRANE")).to_contain_text(f"{8896 / 2315:.4f}")


def test_exact_averages(page):
    fits_a_phone(page, "#/openers", ".scatter svg")
    first, readout = page.locator("tbody tr").first, page.locator(".readout")
    expect(first).to_contain_text("1 TARSE3.4140")
    page.get_by_label("Find an opener").fill("ADIEU")
    expect(first).to_contain_text("7,396 ADIEU3.6146")
    page.get_by_label("Measure").select_option("Groups")
    expect(readout).to_have_text("ADIEU: 3.6146 guesses, groups 80")
    page.get_by_role("application").press("ArrowUp")
    expect(readout).not_to_contain_text("ADIEU")
    page.get_by_label("Find an opener").fill("[^t]...e")
    page.get_by_text("By letters").click()
    page.get_by_label("Without letters").fill("c")
    page.reload()
    expect(first).to_contain_text("SLATE")
    page.get_by_label("Word list").select_option("nyt")
    expect(page.get_by_text("No exact table")).to_be_visible()


def test_on_a_phone(page):
    fits_a_phone(page, "#/openers?view=ranking&common=1", ".ranking")
    page.get_by_label("Measure").select_option("Positional")
    expect(page.locator("thead th").nth(1)).to_contain_text("Positional")  # beside the word
    page.get_by_label("As the guess after").fill("crane")
    page.get_by_role("link", name="Letters").click()  # which also ends the typing
    expect(page.locator(".heat").first).to_be_visible()
    assert "after=crane" in page.url
    cells = page.locator(".heat-map :is(td, th)")
    assert cells.evaluate_all("all => all.filter(c => c.scrollWidth > c.clientWidth).length") == 0
