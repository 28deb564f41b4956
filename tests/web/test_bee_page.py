import re
from itertools import pairwise

from tests.web.bee_day import ANSWERS, FOUND
from tests.web.browsing import PHONE, REFUSED, expect, figure, fits_a_phone, heading, press


def paste(page, title, label, text, button):
    if not page.get_by_label(label).is_visible():
        page.get_by_text(title).click()
    page.get_by_label(label).fill(text)
    press(page, button)


def paste_words(page, text):
    paste(page, "Paste found words", "Words that you have found", text, "Add these words")


def paste_hints(page, text):
    paste(page, "Paste the official hints", "hints page", text, "Use these hints")


def test_the_player_is_believed(page, official):
    page.goto("#/bee")
    for letters in ("ladipt", "ladiptuo"):
        page.get_by_label("Its letters").fill(letters)
        press(page, "Play")
        expect(page.get_by_text(f"That is {len(letters)} letters")).to_be_visible()
    page.get_by_label("Its letters").fill("LADIPTU")
    press(page, "Play")
    page.get_by_text("The grid").click()
    for name in ("D", "I", "A", "L, center letter"):
        press(page, name)
    page.keyboard.type("\ntulip\npaid\n")
    expect(page.locator(".toast")).to_have_text("paid: missing center letter")
    page.keyboard.type("alit\n")
    press(page, "Yes, count it")
    heading(page, "3 words found")
    paste_words(page, f"{FOUND.upper()}\n<b>pall</b>")
    expect(page.locator(".toast")).to_contain_text("<b>pall</b>: bad letters")
    heading(page, "10 words found")
    paste_hints(page, official)
    expect(figure(page, "Words")).to_have_text("37")
    page.reload()
    expect(page.get_by_text("39 points")).to_be_visible()
    expect(page.locator(".grid tr").last).to_have_text("All19764137")

    press(page, "Remove plaudit")
    heading(page, "9 words found")
    page.get_by_label("Your word").fill("pluadit")
    press(page, "Enter")
    expect(page.get_by_text("The dictionary lacks pluadit")).to_be_visible()
    page.keyboard.type("plaudit\n")
    expect(page.locator(".toast")).to_have_text("Pangram! plaudit +14")
    heading(page, "Not counted")
    press(page, "Remove pluadit")
    expect(page.get_by_text("Not counted")).to_be_hidden()
    heading(page, "10 words found")


def test_hints_are_steered(page, official):
    page.goto("#/bee?letters=ladiptu&show=all,word")
    answers, nudge = page.locator(".steps details").last, page.locator(".nudge")
    expect(answers).to_contain_text("ilia")
    paste_hints(page, official)
    expect(answers).to_contain_text("likeliest words that fit")
    expect(answers.locator("li")).to_have_count(47)
    expect(answers).not_to_contain_text("ilia")
    expect(answers.get_by_label("unsure").first).to_be_visible()

    page.get_by_label("About (optional)").fill("pangram")
    press(page, "Nudge me")
    expect(nudge).to_have_text("PL")
    page.get_by_text("The grid").click()
    expect(page.locator(".grid")).to_be_visible()
    press(page, "Reveal the word")
    expect(nudge).to_have_text("PLAUDIT")
    page.get_by_label("Your word").fill("plaudit")
    press(page, "Enter")
    expect(nudge).to_be_hidden()

    page.get_by_label("nudge me about t4").click()
    press(page, "Reveal the word")
    expect(nudge).to_have_text(re.compile("^T[A-Z]{3}$"))
    refused = nudge.text_content()
    press(page, "The game refused it")
    press(page, "Reveal the word")
    expect(nudge).to_have_text(re.compile(f"^(?!{refused})T[A-Z]{{3}}$"))
    expect(answers).not_to_contain_text(refused.lower())
    press(page, f"Stop skipping {refused.lower()}")
    expect(answers).to_contain_text(refused.lower())


def test_yesterdays_answers_are_learned_and_replayed(page):
    def learn(answers):
        page.get_by_label("Its date").fill("2022-01-19")
        page.get_by_label("All of that day's answers").fill(answers)
        press(page, "Learn these answers")

    page.expected = [REFUSED]
    page.goto("#/bee?letters=ladiptu&found=dial,plaudit,ilia")
    page.get_by_text("Paste the official answers").click()
    learn("dial tulip")
    expect(page.get_by_text("has no pangram")).to_be_visible()
    learn("dial plaudit tulip")
    heading(page, "You missed 1 word")
    expect(page.get_by_text("Now rejects 37 offered words")).to_be_visible()
    press(page, "Undo")
    expect(figure(page, "Words")).to_have_text("37")

    page.get_by_role("link", name="Another puzzle").click()
    page.get_by_text("Paste yesterday's answers").click()
    page.get_by_label("That day's letters").fill("ladiptu")
    learn(f"Yesterday's Answers\nL A D I P T U\n{ANSWERS}")
    heading(page, "You missed 45 words")
    expect(page.get_by_text("Now rejects 1 offered word: ilia.")).to_be_visible()

    page.get_by_role("link", name="Another puzzle").click()
    page.get_by_text("Replay a learned day").click()
    press(page, "Replay")
    expect(figure(page, "Points")).to_have_text("165")
    expect(page.get_by_text("You missed")).to_be_hidden()
    paste_words(page, "palapa ilia")
    expect(page.locator(".toast")).to_have_text("palapa +6 · ilia: not in word list")


def test_a_made_puzzle_is_played_to_the_end(page):
    page.goto("#/bee")
    press(page, "Make a new puzzle")
    page.get_by_text("All the answers").click()
    expect(page.locator(".steps .pangram").first).to_be_visible()
    words = page.locator(".steps li").all_inner_texts()
    paste_words(page, "\n".join(words))
    heading(page, "Queen Bee")


def test_a_large_hive_fits_a_phone(page):
    fits_a_phone(page, "#/bee?letters=eacdgilnoprst&rules=plain&show=grid,pairs", ".grid")
    for width in (PHONE["width"], 390):
        page.set_viewport_size({**PHONE, "width": width})
        boxes = [rank.bounding_box() for rank in page.locator(".ladder li > :last-child").all()]
        for y in {box["y"] for box in boxes}:
            line = [box for box in boxes if abs(box["y"] - y) < 12]
            assert all(a["x"] + a["width"] + 3 < b["x"] for a, b in pairwise(line))
