from lexact import bee, wordle
from tests.web.browsing import (
    MARKUP,
    REFUSED,
    downloaded,
    expect,
    fits_a_phone,
    open_from_menu,
    press,
    upload,
)


def test_past_answers(page, lexact):
    page.expected = [REFUSED]
    page.goto("#/stored")
    days = b"03/04/2022;aroma\r\n05/06/2022;CAULK\r\n"
    upload(page, "Import answers", MARKUP, days)
    expect(page.get_by_role("alert")).to_contain_text(MARKUP)
    page.get_by_label("Order of dates").select_option("day-first")
    expect(page.get_by_text("2 days stored")).to_be_visible()
    page.reload()
    wordle.import_history(wordle.parse_history(days, date_order="day-first"))
    assert (
        downloaded(page, "Export answers").decode()
        == lexact("wordle", "history", "show", "--csv").out
    )
    page.goto("#/helper?clues=crane:bybbg")
    expect(page.locator("main")).to_contain_text("2 past days")
    open_from_menu(page, "Your data")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Clear answers")
    expect(page.get_by_text("None stored")).to_have_count(2)


def test_past_puzzles(page):
    answers = [found.word for found in bee.solve("ladiptu").words if found.word != "tulip"]
    day = f"2024-05-06 ladiptu\n{' '.join(answers)}".encode()
    page.goto("#/stored")
    upload(page, "Import puzzles", "day.txt", day)
    expect(page.get_by_text("1 puzzle stored")).to_be_visible()
    expect(page.locator(".notice")).to_contain_text("no longer offered: 1 (tulip)")
    assert bee.parse_puzzles(downloaded(page, "Export puzzles")) == bee.parse_puzzles(day)


def test_it_fits_a_phone(page):
    fits_a_phone(page, "#/stored", "strong")
