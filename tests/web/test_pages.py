"""Each page's main task, in Chromium against the real server."""

import re

import pytest

from lexact import bee, wordle

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=60_000)

MARKUP = "<img src=x onerror=alert(1)>.txt"
REFUSED = "status of 422"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def heading(page, name):
    expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()


def figure(page, name):
    return page.locator(".stats div", has=page.get_by_text(name, exact=True)).locator("dd")


def upload(page, label, name, data):
    page.get_by_label(label).set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": data}
    )


def test_helper(page):
    page.goto("/#/helper?list=nyt-2022")
    page.get_by_label("Your guess").fill("later")
    for _ in range(2):
        page.get_by_label("guess 1, letter 2").click()
    page.keyboard.press("Enter")  # the clicks left the focus in the box
    expect(page).to_have_url(re.compile("clues=later:bgbbb"))
    page.keyboard.type("spink:gbbbb\n")
    heading(page, "4 words left")
    best = wordle.advise("nyt-2022", ["later:bgbbb", "spink:gbbbb"]).suggestions[0]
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
    page.goto("/#/helper?clues=later:bgbbb,spink:gbbbb&list=nyt-2022")
    expect(page.locator("main")).to_contain_text("SAVVY")
    page.get_by_label("No spoilers").check()
    expect(page.get_by_text("stay hidden")).to_be_visible()
    heading(page, "4 words left")
    assert "savvy" not in page.content().lower()
    press(page, "Show them for this turn")
    page.get_by_role("button", name=re.compile(r"^SAVVY")).click()
    expect(page.get_by_label("Your guess")).to_have_value("savvy")


def test_helper_points_at_the_wrong_tile(page):
    page.expected = [REFUSED]
    page.goto("/#/helper?list=original")
    box = page.get_by_label("Your guess")
    box.fill("titel")
    press(page, "Add")
    expect(page.locator("#complaint")).to_contain_text("did you mean title")
    box.fill("title:byyyg")
    press(page, "Add")
    expect(page.get_by_label("letter 3: yellow, probably wrong")).to_be_visible()
    page.get_by_role("button", name="make the T in place 1 yellow").click()
    expect(page).to_have_url(re.compile("clues=title:yybyg"))
    expect(page.locator(".suspect")).to_have_count(0)


def test_a_game_by_keyboard_leads_to_its_review(page):
    page.goto("/#/helper?clues=salet:bbbby&list=original")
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


def test_review(page):
    page.goto("/#/review?list=original")
    page.get_by_label("Your guesses").fill("salet fuzzy month")
    press(page, "Review")
    turn = wordle.review(["salet", "fuzzy", "month"], "original").turns[1]
    shown = page.locator(".turn").nth(1)
    expect(shown).to_contain_text(f"{turn.before} words → {turn.left} left")
    expect(shown).to_contain_text(f"Skill{turn.skill:.0f}Luck{turn.luck:.0f}")
    expect(shown).to_contain_text(f"Better: {turn.best.upper()}")


def test_openers(page):
    page.goto("/#/openers?list=original")
    first = page.locator("tbody tr").first
    expect(first).to_contain_text("SOARE5.8860")
    press(page, "Expected")
    expect(first).to_contain_text(re.compile("ROATE.*60.42"))
    page.get_by_label("Find a word").fill("orate")
    press(page, "Yellow")
    expect(first).to_contain_text(re.compile("^1 ORATE.*1.7892"))  # a tie shares its rank
    page.get_by_role("link", name="Heat map").click()
    expect(first).to_contain_text(f"{wordle.count_letters('original').overall['e']:,}")
    page.get_by_role("link", name="Average and wins").click()
    expect(page.get_by_role("img", name="Scatter plot")).to_be_visible()
    expect(page.get_by_role("row", name="CRANE")).to_contain_text(f"{8896 / 2315:.4f}")


def test_cancelling_or_leaving_stops_a_job(page, client, until):
    page.goto("/#/openers?view=games&strategy=entropy&list=nyt")
    for stop in (lambda: press(page, "Cancel"), lambda: page.goto("/#/review")):
        expect(page.locator("progress[value]")).to_be_visible()
        [job] = client.get("/api/jobs").json()["jobs"]
        stop()
        assert until(client, client.get(f"/api/jobs/{job['id']}"))["state"] == "cancelled"
        if "openers" in page.url:
            press(page, "Start again")


def test_tree(page):
    page.goto("/#/tree?list=original")
    page.get_by_label("Opener").fill("salet")
    press(page, "Optimize")
    expect(figure(page, "Total")).to_have_text("7,920")
    expect(page.get_by_text("proven best")).to_be_visible()
    page.get_by_role("button", name="salet: gray, gray, gray, gray, gray").click()
    page.reload()
    left = len(wordle.candidates("original", ["salet:bbbbb"]))
    expect(page.locator(".trail li").last).to_contain_text(f"{left} words")
    with page.expect_download() as download:
        press(page, "Download as CSV")
    games = download.value.path().read_bytes()
    upload(page, "Upload a tree", MARKUP, games)
    heading(page, MARKUP)
    expect(page.get_by_text("✓ valid")).to_be_visible()
    expect(figure(page, "Total")).to_have_text("7,920")
    upload(page, "Upload a tree", "cut.csv", b"".join(games.splitlines(True)[:100]))
    expect(page.get_by_role("alert")).to_contain_text("It fails for")


def test_a_tree_search_survives_a_reload_and_keeps_its_best(page):
    page.goto("/#/tree")
    press(page, "Optimize")
    expect(figure(page, "Its total")).to_be_visible()
    address = page.url
    page.reload()
    expect(figure(page, "Openers left")).to_be_visible()
    press(page, "Cancel")
    expect(page.get_by_text("best so far, not proven")).to_be_visible()
    assert page.url == address


def test_a_bookmarked_tree_is_found_again(page):
    page.expected = ["status of 404"]
    page.goto("/#/tree?run=1&job=forgotten&list=original&clues=crane:bbbbb")
    expect(figure(page, "Total")).to_have_text("735")


def test_bee(page, official):
    page.goto("/#/bee")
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
    page.goto("/#/bee")
    press(page, "Make a new puzzle")
    page.get_by_text("All the answers").click()
    expect(page.locator(".steps .pangram").first).to_be_visible()
    words = page.locator(".steps li").all_inner_texts()
    page.get_by_text("Paste found words").click()
    page.get_by_label("Words that you have found").fill("\n".join(words))
    press(page, "Add these words")
    heading(page, "Queen Bee")


def test_best_hives(page):
    page.goto("/#/best")
    page.get_by_label("Without letters").fill("s")
    page.keyboard.press("Enter")
    best = bee.best_hives(without_letters="s").hives[0]
    expect(figure(page, "Points")).to_have_text(f"{best.points:,}")
    upload(page, "Upload a word list", MARKUP, b"plaudit\ndial\nplaid\nmoon\n")
    expect(figure(page, "Points")).to_have_text("20")
    expect(page.locator(".winner")).to_contain_text(f"List: {MARKUP}")
    page.reload()
    heading(page, "Choose the file again")
    press(page, "Use the built-in")
    page.get_by_role("link", name="Play this hive").click()
    expect(figure(page, "Points")).to_have_text(f"{best.points:,}")
    heading(page, "Beginner")


def test_looks_are_remembered(page):
    def colours():
        return [
            page.locator(part).first.evaluate("part => getComputedStyle(part).backgroundColor")
            for part in ("body", ".tile.g")
        ]

    page.goto("/#/helper?quiet=1")
    usual = colours()
    press(page, "Dark theme")
    press(page, "Colour-blind palette")
    page.reload()
    assert all(old != new for old, new in zip(usual, colours(), strict=True))


def test_a_server_that_is_gone(page):
    page.expected = ["ERR_FAILED"]
    page.route("**/api/**", lambda route: route.abort())
    page.goto("/#/helper?clues=later:bgbbb,spink:gbbbb")
    expect(page.get_by_role("alert").last).to_contain_text("lexact serve")
    page.unroute("**/api/**")
    press(page, "Try again")
    heading(page, "28 words left")


def test_no_page_is_wider_than_a_phone(page):
    page.expected = [REFUSED]
    page.set_viewport_size({"width": 320, "height": 640})
    for address, part in {
        "helper?clues=crane:bybbg": ".chances",
        "review?words=" + "x" * 200: ".problem",
        "openers?view=letters": ".heat",
        "tree?run=1&clues=crane:bbbbb": ".trail",
        "bee?letters=ladiptu&show=grid,pairs": ".grid",
        "best?size=13&rules=plain": ".winner",
        "helper?clues=<b>:<i>,::,x&mode=constructor": ".problem",
        "constructor": ".empty",
    }.items():
        page.goto(f"/#/{address}")
        expect(page.locator(part).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 320, address


def test_a_touch_screen(browser, address):
    with browser.new_context(
        has_touch=True, is_mobile=True, viewport={"width": 375, "height": 640}
    ) as phone:
        tab = phone.new_page()
        tab.goto(f"{address}/#/helper?list=original&clues=later:bgbbb")
        tab.locator(".chance").last.tap()
        tab.get_by_label("guess 2, letter 1: gray").tap()
        expect(tab.get_by_label("guess 2, letter 1: yellow")).to_be_in_viewport()
        expect(tab.get_by_label("Your guess")).not_to_be_focused()  # no keyboard over the board
