"""The `page` fixture, which runs a test against `lexact serve` and against the built site."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
TOUCH = {"has_touch": True, "is_mobile": True, "viewport": {"width": 375, "height": 640}}

BROWSER = os.environ.get("LEXACT_TEST_BROWSER", "chromium")
PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}


def pytest_configure(config):
    for marker in (
        "site: needs the built static site",
        "server_only: a page's test that runs against lexact serve alone",
        "site_only: a page's test that runs against the static site alone",
        "touch: a page's test on a phone's touch screen",
    ):
        config.addinivalue_line("markers", marker)


def pytest_generate_tests(metafunc):
    if "page" in metafunc.fixturenames:
        ways = {"site_only": "server", "server_only": pytest.param("site", marks=pytest.mark.site)}
        marked = metafunc.definition.get_closest_marker
        metafunc.parametrize("way_in", [ways[unless] for unless in ways if not marked(unless)])


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    names = PROGRAMS[BROWSER]
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip(f"{BROWSER.title()} is not installed (on Debian: apt install {names[0]})")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        if BROWSER == "firefox":
            yield _stock_firefox(playwright, program, tmp_path_factory.mktemp("downloads"))
            return
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        flags.append("--disable-gpu")  # to emulate one takes more CPU than the page does
        yield playwright.chromium.launch(executable_path=program, args=flags)


def _stock_firefox(playwright, program, downloads):
    """Through WebDriver BiDi, which reports no download: they are found in a folder."""
    firefox = playwright.firefox.launch(
        channel="moz-firefox", executable_path=program, downloads_path=downloads
    )
    firefox.downloads = downloads
    return firefox


@pytest.fixture(scope="session")
def built_site(browser, tmp_path_factory):
    if sys.platform == "win32":
        pytest.skip("the site is built on Linux or macOS")
    out = tmp_path_factory.mktemp("host") / "some" / "where"
    command = [sys.executable, PROJECT / "scripts/build_site.py", "--offline", "--out", out]
    built = subprocess.run(command, capture_output=True, text=True)
    if built.returncode == 3:
        pytest.skip(built.stderr.partition("\n")[0])
    assert built.returncode == 0, built.stderr
    return out


class _PlainFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class _Host(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A tab that closes cuts its downloads short."""


@contextmanager
def hosting(site):
    """A plain file server, with the site two folders below its root."""
    with _Host(("127.0.0.1", 0), partial(_PlainFiles, directory=site.parents[1])) as host:
        threading.Thread(target=host.serve_forever, args=[0.02]).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/{'/'.join(site.parts[-2:])}/"
        finally:
            host.shutdown()


def new_context(browser, address, **options):
    context = browser.new_context(base_url=address, reduced_motion="reduce", **options)
    context.set_default_timeout(60_000)
    return context


@contextmanager
def strict_tab(context, address):
    """A tab that fails its test on any console error, or on a request to another host.

    Chromium logs every refused request, so a test that causes one says so in `page.expected`.
    """
    page, faults = context.new_page(), []
    page.expected = []
    origin = "/".join(address.split("/")[:3])
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("request", lambda sent: f"{origin}/" in sent.url or faults.append(sent.url))
    yield page
    page.close()
    assert [fault for fault in faults if not any(text in fault for text in page.expected)] == []


@pytest.fixture(scope="session")
def site_keepers(browser, built_site):
    """For each kind of device, a tab that keeps the site's workers loaded between tests."""

    @cache
    def keeper(touch):
        context = new_context(browser, address, service_workers="block", **(TOUCH if touch else {}))
        context.add_init_script(path=Path(__file__).with_name("kept-engines.js"))
        tab = context.new_page()
        tab.goto("licences.txt")
        return tab

    with hosting(built_site) as address:
        yield keeper


def _on_site(request, touch):
    keeper = request.getfixturevalue("site_keepers")(touch)
    keeper.evaluate("forgetEverything()")
    with strict_tab(keeper.context, keeper.url) as page:
        yield page


def _on_server(request, touch):
    names = ("browser", "address", "client", "server_home")
    browser, address, client, home = map(request.getfixturevalue, names)
    with (
        new_context(browser, f"{address}/", **(TOUCH if touch else {})) as context,
        strict_tab(context, address) as page,
    ):
        yield page
        for job in client.get("/api/jobs").json()["jobs"]:
            client.post(f"/api/jobs/{job['id']}/cancel")
        for stored in home.glob("*.json*"):
            stored.unlink()


@pytest.fixture
def page(request, way_in):
    touch = request.node.get_closest_marker("touch") is not None
    if touch and BROWSER == "firefox":
        pytest.skip("Playwright cannot tap in a stock Firefox")
    yield from (_on_site if way_in == "site" else _on_server)(request, touch)
