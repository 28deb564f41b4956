import re

from lexact import wordle
from tests.web.browsing import PHONE, choose, expect, fits_a_phone


def test_measures(page):
    fits_a_phone(page, "#/openers?list=original&view=ranking&rare=1", ".ranking")
    first = page.locator("tbody tr").first
    expect(first).to_contain_text("SOARE5.8860")
    page.get_by_label("Find a word").fill("orate")
    page.get_by_label("Measure").select_option("Yellow")
    expect(first).to_contain_text(re.compile("^1 ORATE1.7892"))  # a tie shares its rank
    page.get_by_role("link", name="Letters").click()
    expect(first).to_contain_text(f"{wordle.count_letters('original').overall['e']:,}")
    cells = page.locator(".heat-map :is(td, th)")
    assert cells.evaluate_all("all => all.filter(c => c.scrollWidth > c.clientWidth).length") == 0
    page.get_by_role("link", name="Simulated").click()
    expect(page.get_by_role("img", name="Scatter plot")).to_be_visible()
    expect(page.get_by_role("row", name="CRANE")).to_contain_text(f"{8896 / 2315:.4f}")


def test_openers_are_found_compared_and_plotted(page):
    page.set_viewport_size(PHONE)
    page.goto("#/openers?list=nyt-2022")
    rows, box = page.locator("tbody tr"), page.get_by_label("Find or compare")
    box.fill("ADIEU house, salet")
    expect(rows).to_contain_text(["SALET3.4188", "HOUSE3.5544", "ADIEU3.6146"])
    expect(page.get_by_text("left out of the ranking of familiar words: SALET")).to_be_visible()
    choose(page, "Use rare words too", True)
    expect(rows.last).to_contain_text("7,396 ADIEU")
    page.get_by_text("quick measure").click()
    page.get_by_role("combobox").select_option("Patterns")
    expect(page.locator(".readout")).to_have_text("ADIEU: 3.6146 guesses, patterns 80")
    page.get_by_role("application").press("ArrowUp")
    expect(page.locator(".readout")).not_to_contain_text("ADIEU")
    cloud, name = (page.locator(part).first.bounding_box() for part in (".crowd", "text.name"))
    assert name["y"] > cloud["y"] + cloud["height"]
    box.fill("[^t]...e")
    page.get_by_text("By letters").click()
    page.get_by_label("Without letters").fill("c")
    page.reload()
    expect(rows.first).to_contain_text("SLATE")
