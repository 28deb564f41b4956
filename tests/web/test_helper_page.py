"""Solve, on one board and on several."""

import re

import pytest

from lexact import wordle
from tests.web.browsing import (
    REFUSED,
    at,
    choose,
    expect,
    figure,
    fits_a_phone,
    heading,
    open_from_menu,
    press,
    undo_from_notice,
)

LOST = ",".join(f"{letter}ight:bgggg" for letter in "flmnr")


def tap(page, tile, times=1):
    for _ in range(times):
        page.get_by_label(f"{tile}:").click()


def test_a_game_is_entered_and_nothing_of_it_is_lost(page):
    page.goto("#/helper?list=nyt-2022")
    page.get_by_label("Your guess").fill("later")
    tap(page, "guess 1, letter 2", 2)
    page.keyboard.press("Enter")  # the clicks left the focus in the box
    page.keyboard.type("spink 20000\n")
    at(page, "clues=later:bgbbb,spink:gbbbb")
    heading(page, "4 words left")
    best = wordle.advise("nyt-2022", ["later:bgbbb", "spink:gbbbb"], common=True).suggestions[0]
    page.get_by_text("Other good guesses").click()
    first = page.locator(".suggestions tbody tr").first
    expect(first).to_contain_text(f"{best.word.upper()}{best.expected:.3f}")
    choose(page, "Word list", "nyt")
    heading(page, "28 words left")
    page.go_back()
    heading(page, "4 words left")
    press(page, "New game")
    undo_from_notice(page)
    press(page, "Undo")
    page.reload()
    expect(page.locator(".draft").get_by_label("S, guess 2, letter 1: green")).to_be_visible()
    heading(page, f"{len(wordle.candidates(clues=['later:bgbbb']))} words left")


def test_no_spoilers_holds_through_back_and_mistakes(page):
    page.expected = [REFUSED]
    page.goto("#/helper?clues=later:bgbbb&list=nyt-2022")
    page.get_by_label("Your guess").fill("spink:gbbbb")
    press(page, "Add")
    expect(page.locator("main")).to_contain_text("SAVVY")
    choose(page, "No spoilers", True)
    for move, left in ((page.go_back, r"\d\d+"), (page.go_forward, "4")):
        move()
        expect(page.get_by_role("heading", name=re.compile(f"^{left} words left"))).to_be_visible()
        expect(page.locator(".best")).to_have_count(0)
    page.get_by_label("Your guess").fill("savvi")
    for action, place in (("Rate it", ".problem"), ("Add", ".complaint")):
        press(page, action)
        expect(page.locator(place)).to_contain_text("check its spelling")
        assert "savvy" not in page.content().lower()
    press(page, "Show them for this turn")
    page.locator(".chance", has_text="SAVVY").click()
    expect(page.get_by_label("Your guess")).to_have_value("savvy")


def test_a_wrong_tile_is_pointed_at(page):
    page.expected = [REFUSED]
    page.goto("#/helper?list=original")
    box = page.get_by_label("Your guess")
    box.fill("titel")
    press(page, "Add")
    expect(page.locator(".complaint")).to_contain_text("did you mean title")
    box.fill("title:byyyg")
    press(page, "Add")
    expect(page.get_by_label("letter 3: yellow, probably wrong")).to_be_visible()
    press(page, "More")
    page.get_by_label("Colour-blind palette").check()
    press(page, "Done")
    expect(page.get_by_label("letter 3: blue, probably wrong")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text(re.compile("yellow|green|byyyg"))
    page.get_by_role("button", name="Make the T in place 1 blue").click()
    at(page, "clues=title:yybyg")
    expect(page.locator(".suspect")).to_have_count(0)


def test_a_word_that_is_nearly_sure_leads_though_it_is_rare(page):
    page.goto("#/helper?clues=trace:bbybb,solid:bybbb,mango:bgbbg,yahoo:bgbgg,wazoo:bgggg")
    expect(page.locator(".best .lead")).to_have_text("KAZOO")
    expect(page.locator(".best")).to_contain_text("It is the answer >99% of the time")


def rate(page, word):
    page.get_by_label("Your guess").fill(word)
    press(page, "Rate it")


def test_a_word_is_rated_before_it_is_played(page):
    page.expected = [REFUSED]
    page.goto("#/helper?mode=hard&clues=adieu:bbbbb,thorn:bbybb")
    rate(page, "crane")
    expect(page.locator(".problem")).to_contain_text(re.compile("(an|one) O"))
    expect(page.locator(".suspect, .offer")).to_have_count(0)

    page.goto("#/helper?list=original&clues=crane:bbbbg")
    advice = wordle.advise("original", "crane:bbbbg", common=True, tried="fuzzy", explain=True)
    rate(page, "fuzzy")
    expect(page.locator(".tried")).to_contain_text(advice.tried[0].grade.title())
    expect(page.locator(".tried")).to_contain_text(advice.tried[0].reason)
    page.get_by_text("What to play after it").click()
    reply = advice.suggestions[0].outcomes[0].next
    expect(page.locator(".best .outcomes li").first).to_contain_text(f"then {reply.upper()}")
    expect(page.locator("main")).not_to_contain_text(re.compile("cost|group"))

    page.goto(f"#/helper?list=original&clues={LOST}")
    rate(page, "sight")
    expect(page.locator(".tried .outcomes")).to_contain_text("Lost")
    expect(page.locator(".tried")).not_to_contain_text("then")


def test_a_finished_game_leads_to_its_review(page):
    page.goto(f"#/helper?list=original&clues={LOST}")
    page.get_by_label("Your guess").fill("eight")
    press(page, "Add")
    heading(page, "Lost")
    page.get_by_role("link", name="Review this game").click()
    page.get_by_label("The answer").fill("sight")
    press(page, "Go on")
    expect(figure(page, "Lost")).to_have_text("SIGHT")


@pytest.mark.server_only
def test_a_game_by_keyboard(page):
    page.goto("#/helper?clues=salet:bbbby&list=original")
    heading(page, "Best guess")
    page.keyboard.type("month")
    for key in ["Shift+Tab", "Space", "Space"] * 5 + ["Tab"] * 5 + ["Enter"]:
        page.keyboard.press(key)
    heading(page, "Solved in 2 guesses")


@pytest.mark.touch
@pytest.mark.server_only
def test_the_board_and_one_suggestion_fill_a_phone(page):
    page.expected = [REFUSED]
    page.goto("./")
    for part in ".board", ".best .lead":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("combobox")).to_have_count(0)
    page.locator(".best .lead").tap()
    page.get_by_label("guess 1, letter 1: gray").tap()
    expect(page.get_by_label("guess 1, letter 1: yellow")).to_be_in_viewport()
    expect(page.get_by_label("Your guess")).not_to_be_focused()  # no keyboard over the board
    fits_a_phone(page, "#/helper?clues=<b>:<i>,::,x&mode=constructor", ".problem")


def test_a_guess_is_coloured_on_each_board_and_keeps_its_colours(page):
    page.goto("#/helper")
    choose(page, "Boards", "4")
    page.get_by_label("Your guess").fill("crane")
    for board, place, times in (1, 2, 1), (1, 5, 2), (2, 4, 1):
        tap(page, f"board {board}, guess 1, letter {place}", times)
    press(page, "Mark solved, board 3")
    expect(page.get_by_label("Clear colours, board 3")).to_be_visible()
    open_from_menu(page, "Review")
    open_from_menu(page, "Solve")
    press(page, "Add")
    at(page, "clues=crane:bybbg/bbbyb/ggggg/bbbbb")
    expect(page.get_by_text("Board 1: 40 words")).to_be_visible()
    page.get_by_label("Your guess").fill("fuzzy")
    press(page, "Add")
    at(page, "fuzzy:bbbbb/bbbbb//bbbbb")
    seven = ",".join(["fuzzy:bbbbb/bbbbb"] * 6 + ["crane:ggggg/bbbbb"])
    page.goto(f"#/boards?clues={seven},moist:/ggggg")
    heading(page, "Lost")


def middle(box):
    """A pressed tile shrinks around it for a moment."""
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.touch
def test_nothing_moves_under_the_finger(page):
    page.expected = [REFUSED]
    gray = "/bbbbb" * 6
    page.goto(f"#/boards?clues=crane:bbbbb/ggggb{gray},moist:bbbbb/bbbbb{gray}")
    heading(page, "Words left")
    page.evaluate("scrollTo(0, 60)")
    tile = page.get_by_label("board 2, guess 1, letter 5:")
    places = page.locator(".panel").evaluate_all, "all => all.map(p => p.getBoundingClientRect().y)"
    box, before = tile.bounding_box(), places[0](places[1])
    for colour, outcome in (("yellow", ".offer"), ("green", ".best"), ("gray", ".best")):
        page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
        expect(tile).to_have_accessible_name(re.compile(colour))
        expect(page.locator(f"[aria-busy=false] {outcome}").first).to_be_attached()
        assert middle(tile.bounding_box()) == pytest.approx(middle(box), abs=0.01)
        assert places[0](places[1]) == before
    at(page, f"ggggb{gray},moist:bbbbb/bbbbb{gray}")
