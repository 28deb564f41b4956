import json
import re

import pytest

from lexact import bee
from tests.web.bee_day import ANSWERS, FOUND
from tests.web.browsing import (
    PHONE,
    REFUSED,
    expect,
    figure,
    fits_a_phone,
    heading,
    notices,
    press,
    undo_from_notice,
    upload,
)


def paste_words(page, text):
    press(page, "Paste…")
    page.get_by_label("Words that you have found").fill(text)
    press(page, "Add these words")


def paste_hints(page, text):
    press(page, "Paste…")
    page.get_by_text("The official hints").click()
    page.get_by_label("hints page").fill(text)
    press(page, "Use these hints")


def play(page, letters):
    page.get_by_label("Its letters").fill(letters)
    press(page, "Play")


def enter(page, word):
    page.get_by_label("Your word").fill(word)
    press(page, "Enter")


def import_puzzle(page, hive, answers):
    """In another tab."""
    puzzle = {"date": "2023-05-06", "center": hive[0], "outer": hive[1:], "answers": answers}
    with page.context.new_page() as other:
        other.goto("#/stored")
        upload(other, "Import puzzles", "archive.jsonl", json.dumps(puzzle).encode())
        expect(other.get_by_text("New or corrected: 1 puzzle")).to_be_visible()


def test_the_player_is_believed(page, official):
    page.set_viewport_size(PHONE)
    page.goto("#/bee")
    play(page, "ladipt")
    expect(page.get_by_text("That is 6 letters")).to_be_visible()
    play(page, "LADIPTU")
    for name in ("D", "I", "A", "L, center letter", "Enter"):
        press(page, name)
    page.keyboard.type("tulip\npaid\n")
    expect(page.locator(".toast")).to_have_text("paid: missing center letter")
    enter(page, "lutt")
    press(page, "Yes, count it")
    heading(page, "3 words found")
    press(page, "Remove lutt")
    paste_words(page, f"{FOUND.upper()}\n<b>pall</b>")
    expect(page.locator(".toast")).to_contain_text("<b>pall</b>: bad letters")
    heading(page, "10 words found")
    paste_hints(page, official)
    expect(figure(page, "Words")).to_have_text("37")
    expect(figure(page, "Words")).to_be_in_viewport()
    page.get_by_text("The grid").click()
    page.reload()
    expect(page.locator(".grid tr").last).to_have_text("All19764137")

    press(page, "Remove plaudit")
    enter(page, "pluadit")
    expect(page.get_by_text("The dictionary lacks pluadit")).to_be_visible()
    enter(page, "plaudit")
    expect(page.locator(".toast")).to_have_text("Pangram! plaudit +14")
    heading(page, "Not counted")


def test_found_words_belong_to_their_hive_in_every_tab(page):
    page.goto("#/bee?letters=ladiptu&found=dial")
    heading(page, "1 word found")
    with page.context.new_page() as other:
        other.goto("#/bee")
        enter(other, "tulip")
        heading(page, "2 words found")
        enter(page, "plaid")
        heading(other, "3 words found")
    press(page, "Another puzzle")
    play(page, "lutpida")
    heading(page, "3 words found")
    press(page, "Start over")
    heading(page, "No words yet")
    undo_from_notice(page)
    page.go_back()
    page.go_back()
    heading(page, "3 words found")


def test_hints_are_steered(page, official):
    page.goto("#/bee?letters=ladiptu&show=all,word")
    answers, nudge = page.locator(".answers"), page.locator(".nudge")
    paste_hints(page, official)
    expect(answers.locator("li")).to_have_count(47)
    page.get_by_label("About (optional)").fill("pangram")
    press(page, "Nudge me")
    expect(page.locator(".clue")).to_have_text("enthusiastic approval")
    expect(nudge).to_have_text("")
    press(page, "Show its first letters")
    expect(nudge).to_have_text("PL")
    press(page, "Reveal the word")
    expect(nudge).to_have_text("PLAUDIT")
    enter(page, "plaudit")
    expect(nudge).to_be_hidden()

    page.get_by_text("The grid").click()
    page.get_by_label("nudge me about t4").click()
    press(page, "Show its first letters")
    press(page, "Reveal the word")
    refused = nudge.text_content().lower()
    press(page, "The game refused it")
    expect(answers).not_to_contain_text(re.compile(rf"\b{refused}\b"), use_inner_text=True)
    press(page, f"Stop skipping {refused}")
    expect(answers).to_contain_text(refused)


def test_answers_are_defined_and_a_word_without_a_clue_starts_at_its_letters(page):
    page.set_viewport_size(PHONE)
    page.goto("#/bee?letters=ladiptu&show=all,word")
    import_puzzle(page, "ladiptu", ["dial", "tulip", "pallid", "plaudit", "uplitt"])
    paste_words(page, "UTPIDAL\ntulip lutt")
    expect(page.locator(".toast")).to_have_text("2 words +6")
    expect(page.get_by_text("although the dictionary lacks it")).to_be_visible()
    press(page, "Show definitions")
    expect(page.locator(".defined")).to_have_count(4)
    expect(page.locator(".defined").first).to_contain_text("Last seen 2023-05-06the face of a time")
    page.get_by_label("About (optional)").fill("u")
    press(page, "Nudge me")
    expect(page.locator(".nudge")).to_have_text("UP")


def learn(page, answers, date="2022-01-19"):
    page.get_by_label("Its date").fill(date)
    page.get_by_label("All of that day's answers").fill(answers)
    press(page, "Learn these answers")


def test_a_day_is_learned_with_care_and_can_be_removed(page):
    page.expected = [REFUSED]
    page.goto("#/bee?letters=ladiptu&found=dial,plaudit")
    press(page, "Paste…")
    page.get_by_text("The official answers").click()
    learn(page, "plaudit tulip")
    expect(page.get_by_text("It lacks words that you found: dial.")).to_be_visible()
    learn(page, "dial plaudit tulip")
    expect(page.get_by_text(re.compile(r"It lacks \d+ of the \d+ likely"))).to_be_visible()
    press(page, "Yes, learn them")
    heading(page, "You missed 1 word")
    page.reload()
    press(page, "Undo learning 2022-01-19")
    heading(page, "Still to find")

    press(page, "Another puzzle")
    page.get_by_text("Paste a day's answers").click()
    page.get_by_label("That day's letters").fill("ladiptu")
    learn(page, f"Yesterday's Answers\nL A D I P T U\n{ANSWERS}")
    heading(page, "You missed 45 words")
    import_puzzle(page, "gacinot", ["cogitating", "cogitation"])
    press(page, "Undo learning 2022-01-19")
    expect(notices(page)).to_contain_text("Nothing was undone")

    press(page, "Another puzzle")
    page.get_by_text("Paste a day's answers").click()
    page.get_by_label("That day's letters").fill("obcekpt")
    learn(page, "pocketbook book")
    expect(page.locator(".problem")).to_contain_text("give this one's own date")
    page.get_by_text("Learned days").click()
    press(page, "Remove 2022-01-19")
    expect(page.get_by_label("Remove 2022-01-19")).to_be_hidden()
    page.get_by_role("link", name="GACINOT").click()
    expect(figure(page, "Words")).to_have_text("2")


def test_a_made_puzzle_keeps_its_answers(page):
    answers = [answer.word for answer in bee.solve("obcekpt").words]
    page.goto("#/bee?letters=obcekpt&made=1")
    paste_words(page, " ".join(answers[:5]))
    heading(page, "5 words found")
    import_puzzle(page, "obcekpt", ["pocketbook"])
    page.reload()
    paste_words(page, " ".join(answers))
    heading(page, f"{len(answers)} words found")
    heading(page, "Queen Bee")
    press(page, "Another puzzle")
    press(page, "Make a new puzzle")
    heading(page, "Beginner")


@pytest.mark.server_only
def test_a_large_hive_fits_a_phone(page):
    fits_a_phone(page, "#/bee?letters=eacdgilnoprst&rules=plain&show=grid,pairs", ".grid")
