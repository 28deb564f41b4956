from lexact import bee, wordle
from tests.web.browsing import (
    MARKUP,
    REFUSED,
    downloaded,
    expect,
    fits_a_phone,
    press,
    undo_from_notice,
    upload,
)


def test_every_tab_follows_the_past_answers(page, lexact):
    page.expected = [REFUSED]
    fits_a_phone(page, "#/stored", "strong")
    days = b"03/04/2022;aroma\r\n05/06/2022;CAULK\r\n"
    with page.context.new_page() as other:
        other.goto("#/stored")
        expect(other.get_by_text("None stored")).to_have_count(3)
        upload(page, "Import answers", MARKUP, days)
        expect(page.get_by_role("alert")).to_contain_text(MARKUP)
        page.get_by_label("Order of dates").select_option("day-first")
        wordle.import_history(wordle.parse_history(days, date_order="day-first"))
        exported = downloaded(other, "Export answers").decode()
        assert exported == lexact("wordle", "history", "show", "--csv").out
        press(other, "Clear 2 days")
        expect(page.get_by_text("None stored")).to_have_count(3)
        page.goto("#/helper?clues=crane:bybbg")
        expect(page.get_by_role("heading", name="words left")).to_be_visible()
        undo_from_notice(other)
        expect(page.locator("main")).to_contain_text("2 past days")


def test_odd_answers_are_named(page):
    page.goto("#/stored")
    upload(page, "Import answers", "odd.csv", b"2022-02-15,zzzzz\n2091-01-01,aroma\n")
    for odd in ("zzzzz", "2091"):
        expect(page.locator(".card .notice")).to_contain_text(odd)


def test_past_puzzles(page):
    answers = [found.word for found in bee.solve("ladiptu").words if found.word != "tulip"]
    day = f"2024-05-06 ladiptu\n{' '.join(answers)}".encode()
    page.goto("#/stored")
    upload(page, "Import puzzles", "day.txt", day)
    expect(page.locator(".card .notice")).to_contain_text("no longer offered: 1 (tulip)")
    exported = downloaded(page, "Export puzzles")
    page.reload()
    press(page, "Undo")
    expect(page.get_by_text("None stored")).to_have_count(3)
    upload(page, "Import puzzles", "export", exported)
    expect(page.get_by_text("1 puzzle stored")).to_be_visible()
