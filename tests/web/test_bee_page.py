import re

from tests.web.browsing import (
    expect,
    figure,
    fits_a_phone,
    heading,
    press,
)


def test_bee(page, official):
    page.goto("#/bee")
    page.get_by_label("Its letters").fill("LADIPTU")
    press(page, "Play")
    for name in ("D", "I", "A", "L, center letter", "Enter"):
        press(page, name)
    page.keyboard.type("plaudit\ntulip\npaid\n")
    expect(page.locator(".toast")).to_have_text("paid: missing center letter")
    heading(page, "3 words found")
    page.get_by_text("Paste the official hints").click()
    page.get_by_label("hints page").fill(official)
    press(page, "Use these hints")
    page.get_by_text("Paste found words").click()
    page.get_by_label("Words that you have found").fill("Plaid, DIAL\n<b>pall</b>")
    press(page, "Add these words")
    heading(page, "4 words found")
    expect(page.locator(".toast")).to_contain_text("<b>pall</b>: bad letters")
    page.reload()
    heading(page, "Solid")
    expect(figure(page, "Points")).to_have_text("140")
    page.get_by_text("The grid").click()
    expect(page.locator(".grid tr").last).to_have_text("All23964143")
    page.get_by_text("One word").click()
    press(page, "Nudge me")
    start = page.locator(".nudge").text_content()
    press(page, "Reveal the word")
    expect(page.locator(".nudge")).to_have_text(re.compile(f"^{start}[A-Z]{{2,}}$"))


def test_a_made_puzzle_is_played_to_the_end(page):
    page.goto("#/bee")
    press(page, "Make a new puzzle")
    page.get_by_text("All the answers").click()
    expect(page.locator(".steps .pangram").first).to_be_visible()
    words = page.locator(".steps li").all_inner_texts()
    page.get_by_text("Paste found words").click()
    page.get_by_label("Words that you have found").fill("\n".join(words))
    press(page, "Add these words")
    heading(page, "Queen Bee")


def test_it_fits_a_phone(page):
    fits_a_phone(page, "#/bee?letters=ladiptu&show=grid,pairs", ".grid")
