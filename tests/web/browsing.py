"""What the pages' tests share."""

import re

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=60_000)

MARKUP = "<img src=x onerror=alert(1)>.txt"
REFUSED = "status of 422"
PHONE = {"width": 320, "height": 640}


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


def downloaded(page, button):
    if folder := getattr(page.context.browser, "downloads", None):
        earlier = set(folder.iterdir())
        press(page, button)
        for _ in range(600):
            for file in set(folder.iterdir()) - earlier:
                if file.suffix != ".part" and (data := file.read_bytes()):
                    return data
            page.wait_for_timeout(100)
        pytest.fail("Nothing was downloaded")
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_bytes()


def open_from_menu(page, name):
    link = page.get_by_label("Pages").get_by_role("link", name=name, exact=True)
    if not link.is_visible():
        press(page, "More")
        link = page.get_by_role("dialog").get_by_role("link", name=name)
    link.click()


def choose(page, label, choice):
    """Set one of the page's options."""
    page.locator(".button.options").click()
    control = page.get_by_role("dialog").get_by_label(label)
    control.set_checked(choice) if isinstance(choice, bool) else control.select_option(choice)
    if page.get_by_role("dialog").is_visible():
        press(page, "Done")


def notices(page):
    return page.get_by_label("Notices")


def undo_from_notice(page):
    notices(page).get_by_role("button", name="Undo").click()


def at(page, ending):
    expect(page).to_have_url(re.compile(re.escape(ending) + "$"))


def fits_a_phone(page, address, part):
    """Once `part` shows, nothing makes the page scroll sideways."""
    page.set_viewport_size(PHONE)
    page.goto(address)
    expect(page.locator(part).first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
