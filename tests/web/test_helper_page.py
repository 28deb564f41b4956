import re

import pytest

from lexact import wordle
from tests.web.browsing import (
    REFUSED,
    expect,
    figure,
    fits_a_phone,
    heading,
    press,
)


def test_helper(page):
    page.goto("#/helper?list=nyt-2022")
    page.get_by_label("Your guess").fill("later")
    for _ in range(2):
        page.get_by_label("guess 1, letter 2").click()
    page.keyboard.press("Enter")  # the clicks left the focus in the box
    expect(page).to_have_url(re.compile("clues=later:bgbbb"))
    page.keyboard.type("spink:gbbbb\n")
    heading(page, "4 words left")
    best = wordle.advise("nyt-2022", ["later:bgbbb", "spink:gbbbb"], common=True).suggestions[0]
    first = page.locator(".suggestions tbody tr").first
    expect(first).to_contain_text(re.compile(f"{best.word.upper()}.*{best.expected:.3f}.*proven"))
    page.get_by_label("Word list").select_option("nyt")
    heading(page, "28 words left")
    page.reload()
    heading(page, "28 words left")
    page.go_back()
    heading(page, "4 words left")
    press(page, "Undo")
    heading(page, f"{len(wordle.candidates(clues=['later:bgbbb']))} words left")


def test_helper_without_spoilers(page):
    page.goto("#/helper?clues=later:bgbbb,spink:gbbbb&list=nyt-2022")
    expect(page.locator("main")).to_contain_text("SAVVY")
    page.get_by_label("No spoilers").check()
    expect(page.get_by_text("stay hidden")).to_be_visible()
    heading(page, "4 words left")
    assert "savvy" not in page.content().lower()
    page.expected = [REFUSED]
    page.get_by_label("Your guess").fill("savvi")
    for action in "Rate", "Add":
        press(page, action)
        expect(page.get_by_role("alert").filter(has_text="check its spelling")).to_be_visible()
        assert "savvy" not in page.content().lower()
    press(page, "Show them for this turn")
    page.get_by_role("button", name=re.compile(r"^SAVVY")).click()
    expect(page.get_by_label("Your guess")).to_have_value("savvy")


def test_helper_points_at_the_wrong_tile(page):
    page.expected = [REFUSED]
    page.goto("#/helper?list=original")
    box = page.get_by_label("Your guess")
    box.fill("titel")
    press(page, "Add")
    expect(page.locator("#complaint")).to_contain_text("did you mean title")
    box.fill("title:byyyg")
    press(page, "Add")
    expect(page.get_by_label("letter 3: yellow, probably wrong")).to_be_visible()
    expect(page.locator(".problem").get_by_role("img")).to_have_accessible_name(re.compile("title"))
    press(page, "Colour-blind palette")
    expect(page.get_by_label("letter 3: blue, probably wrong")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text(re.compile("yellow|green|byyyg"))
    page.get_by_role("button", name="make the T in place 1 blue").click()
    expect(page).to_have_url(re.compile("clues=title:yybyg"))
    expect(page.locator(".suspect")).to_have_count(0)
    page.goto("#/helper?mode=hard&clues=crane:bybbb,first:byygg")
    page.keyboard.type("skirt\n")
    expect(page.locator(".suspect")).to_have_accessible_name(re.compile("S, guess 2, letter 4"))


def test_helper_rates_a_guess_and_explains_the_best(page):
    page.goto("#/helper?list=original&clues=crane:bbbbg&rare=1")
    advice = wordle.advise("original", "crane:bbbbg", tried="fuzzy", explain=True)
    expect(page.locator(".best")).to_contain_text(advice.why)
    expect(page.locator(".best")).to_contain_text(f"guess: {advice.best_common.word.upper()}")
    page.get_by_text("What to play after it").click()
    reply = advice.suggestions[0].outcomes[0].next
    expect(page.locator(".best .outcomes li").first).to_contain_text(f"then {reply.upper()}")
    page.keyboard.type("fuzzy")
    press(page, "Rate")
    expect(page.locator(".tried")).to_contain_text(f"costs {advice.tried[0].guesses_lost:.3f} more")
    page.get_by_label("Aim for").select_option("3")
    best = wordle.advise("original", "crane:bbbbg", within=3).suggestions[0]
    expect(page.locator(".suggestions tbody tr").first).to_contain_text(f"{best.win_rate:.1%}")
    page.goto("#/helper?list=original&clues=light:bgggg&mode=hard&safe=1")
    expect(page.locator(".best")).to_contain_text("No sure win was found")


def test_helper_loses_no_letter(page):
    page.goto("#/helper?list=original&clues=crane:bybbg")
    box = page.get_by_label("Your guess")
    page.keyboard.type("guide")
    expect(page.get_by_label("E, guess 2, letter 5: green")).to_be_visible()
    box.fill("guilt")
    expect(page.get_by_label("T, guess 2, letter 5: gray")).to_be_visible()
    box.fill("guide")
    page.get_by_role("button", name="Add").dblclick()
    expect(page).to_have_url(re.compile("guide:bbbbg"))
    expect(page.locator("#complaint")).to_be_empty()
    for action in (
        lambda: press(page, "Undo"),
        lambda: press(page, "New game"),
        page.get_by_label("No spoilers").check,
        page.get_by_label("Mode").focus,
        lambda: page.keyboard.type("crane 01002\n"),
    ):
        action()
        page.keyboard.type("house")
        expect(box).to_have_value("house")
        box.fill("")
    expect(page).to_have_url(re.compile("clues=crane:bybbg"))


def test_six_misses_lose_and_lead_to_a_review(page):
    clues = ",".join(f"{letter}ight:bgggg" for letter in "flmnr")
    page.goto(f"#/helper?list=original&clues={clues}")
    page.keyboard.type("eight\n")
    heading(page, "The game is lost")
    expect(page.locator(".board .tiles")).to_have_count(6)
    page.get_by_role("link", name="Review this game").click()
    heading(page, "What was the answer?")
    page.keyboard.type("sight\n")
    expect(figure(page, "Lost")).to_have_text("SIGHT")


def test_a_game_by_keyboard_leads_to_its_review(page):
    page.goto("#/helper?clues=salet:bbbby&list=original")
    page.get_by_label("Your guess").focus()
    page.keyboard.type("month")
    for _ in "month":
        for key in ("Shift+Tab", "Space", "Space"):
            page.keyboard.press(key)
    for key in ["Tab"] * 5 + ["Enter"]:
        page.keyboard.press(key)
    heading(page, "Solved in 2 guesses")
    page.get_by_role("link", name="Review this game").press("Enter")
    expect(figure(page, "Won in 2")).to_have_text("MONTH")


@pytest.mark.touch
def test_a_touch_screen(page):
    page.goto("#/helper?list=original&clues=later:bgbbb")
    page.locator(".chance").last.tap()
    page.get_by_label("guess 2, letter 1: gray").tap()
    expect(page.get_by_label("guess 2, letter 1: yellow")).to_be_in_viewport()
    expect(page.get_by_label("Your guess")).not_to_be_focused()  # no keyboard over the board


def test_it_fits_a_phone(page):
    page.expected = [REFUSED]
    fits_a_phone(page, "#/helper?clues=fuzzy:bbbbb,mamma:bbbbb,vivid:bbbbb,crane:bybbg", ".chances")
    page.keyboard.type("rouse ybbyg\n")
    heading(page, "5 words left")
    for part in ".board", ".best .lead", "[name=mode]":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.locator(".scroll").evaluate("box => box.scrollWidth <= box.clientWidth")
    fits_a_phone(page, "#/helper?clues=<b>:<i>,::,x&mode=constructor", ".problem")
