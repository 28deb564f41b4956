import re

import pytest

from lexact import wordle
from lexact.wordle._game.common import common_guesses
from tests.web.browsing import (
    MARKUP,
    choose,
    downloaded,
    expect,
    figure,
    fits_a_phone,
    heading,
    notices,
    open_from_menu,
    press,
    upload,
)

EVERY_OPENER = "#/tree?run=1&list=original&rare=1"


def test_a_tree_is_walked_downloaded_and_checked(page):
    fits_a_phone(page, "#/tree?list=original&clues=fuzzy:bbbbb,vivid:bbbbb", ".empty")
    page.get_by_label("Opener").fill("crane")
    press(page, "Solve")
    best = wordle.optimize("original", ["fuzzy:bbbbb", "vivid:bbbbb"], opener="crane")
    expect(figure(page, "Total")).to_have_text(f"{best.total:,}")
    sheet = downloaded(page, "Cheat sheet: CSV").decode().splitlines()[1:]
    seconds = {row.split(",")[3] for row in sheet}
    walked = {word.lower() for word in page.locator(".branch .word").all_text_contents()}
    assert walked <= seconds <= common_guesses(best.tree.lists)
    assert not seconds.issuperset(node.guess for node in best.tree.root.children.values())
    page.locator(".branch").first.click()
    page.reload()
    expect(page.locator(".trail li")).to_have_count(2)
    games = downloaded(page, "Download as CSV")
    upload(page, "Upload a tree", MARKUP, games)
    heading(page, MARKUP)
    expect(page.get_by_text("✓ valid")).to_be_visible()
    upload(page, "Upload a tree", "cut.csv", b"".join(games.splitlines(True)[:100]))
    expect(page.get_by_role("alert")).to_contain_text("It fails for")


def test_a_search_outlives_its_page_and_its_best_outlives_the_search(page):
    page.goto(EVERY_OPENER)
    expect(figure(page, "Best so far")).to_be_visible()
    open_from_menu(page, "Bee")
    cancel = notices(page).get_by_role("button", name="Cancel").element_handle()
    expect(notices(page)).to_contain_text(re.compile("Tree is working, [1-9]"))
    cancel.click(delay=400)  # the same button, through every tick of the clock
    expect(notices(page)).to_contain_text("Tree has finished")
    press(page, "Show")
    expect(page.get_by_text("best so far, not proven")).to_be_visible()
    expect(notices(page)).to_be_empty()
    best = page.locator("h2 .word").text_content()
    page.goto("#/tree?run=1&list=original&clues=crane:bbbbb")
    page.reload()
    expect(figure(page, "Total")).to_have_text("735")
    expect(page.locator(".entries li", has_text=best)).to_contain_text("best so far")


@pytest.mark.server_only
def test_a_search_of_the_server_goes_on_through_a_reload(page, client):
    page.goto(EVERY_OPENER)
    expect(figure(page, "Best so far")).to_be_visible()
    running = client.get("/api/jobs").json()["jobs"]
    page.reload()
    expect(figure(page, "Best so far")).to_be_visible()
    assert [job["id"] for job in client.get("/api/jobs").json()["jobs"]] == [running[0]["id"]]
    page.route("**/cancel", lambda route: None)
    press(page, "Cancel")
    expect(page.get_by_role("button", name="Stopping…")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")


def test_other_goals(page):
    page.goto("#/tree?list=original&rare=1")
    page.get_by_label("Opener").fill("parse, clint")
    press(page, "Solve")
    expect(figure(page, "Total")).to_have_text("8,325")
    page.get_by_label("Opener").fill("crane")
    choose(page, "Goal", "The most wins within 3")
    expect(page.get_by_text("for the earlier choices")).to_be_visible()
    press(page, "Solve")
    expect(figure(page, "Won within 3")).to_have_text(f"{1375 / 2315:.2%}")
    page.goto("#/tree?run=1&list=original&mode=hard&opener=raise")
    heading(page, "No strategy that starts with raise always wins")
    page.goto("#/tree?run=1&clues=later:bgbbb,minks:bbbbb")
    expect(page.get_by_text("A likely answer counts for more")).to_be_visible()
    shares = re.findall(r"(\d) guess\D*([\d.]+)%", page.locator(".histogram").text_content())
    mean = sum(int(length) * float(share) / 100 for length, share in shares)
    assert mean == pytest.approx(float(figure(page, "Average").text_content()), abs=0.01)
