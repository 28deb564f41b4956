"""Each page's main task on the static site in WebKit, the engine of every browser on an iPhone.

Playwright cannot drive Debian's WebKitGTK, so this speaks WebDriver to it.
"""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress

import pytest

from tests.web.tabs import hosting

httpx = pytest.importorskip("httpx")
pytestmark = pytest.mark.site

ENTER = "\ue007"


def eventually(attempt, seconds=120):
    deadline = time.monotonic() + seconds
    while True:
        try:
            return attempt()
        except (AssertionError, httpx.TransportError):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.25)


class Tab:
    def __init__(self, client, site):
        self.client, self.site, self.session = client, site, "/session"
        self.session += "/" + eventually(lambda: self.send("", capabilities={}))["sessionId"]

    def send(self, path, **body):
        reply = self.client.post(self.session + path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def run(self, script, *args):
        return self.send("/execute/sync", script=script, args=args)

    def visit(self, address):
        self.send("/url", url=f"{self.site}#/{address}")

    def use(self, name, action, **body):
        """The control with that label or text."""

        def attempt():
            path = (
                f"//*[@aria-label='{name}'] | //button[.='{name}'] | //label[span='{name}']/input"
            )
            found = self.send("/element", using="xpath", value=path)
            self.run("arguments[0].scrollIntoView({block: 'center'})", found)
            (element,) = found.values()
            self.send(f"/element/{element}/{action}", **body)

        eventually(attempt)

    def press(self, *names):
        for name in names:
            self.use(name, "click")

    def type(self, name, text):
        self.use(name, "value", text=text)

    def shows(self, text):
        def attempt():
            assert text in self.run("return document.body.innerText")

        eventually(attempt)


@pytest.fixture
def webkit(built_site, tmp_path):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("WebKit is not installed (on Debian: apt install webkit2gtk-driver xvfb xauth)")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    env = {key: value for key, value in os.environ.items() if "proxy" not in key.lower()}
    env |= {"HOME": str(tmp_path), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    command = [
        "xvfb-run",
        "-a",
        "-s",
        "-screen 0 1280x1024x24",
        "WebKitWebDriver",
        f"--port={port}",
    ]
    with (
        hosting(built_site) as site,
        subprocess.Popen(command, env=env, start_new_session=True) as driver,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client,
    ):
        try:
            yield Tab(client, site)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(driver.pid, signal.SIGTERM)


def test_each_pages_main_task(webkit, tmp_path):
    webkit.visit("helper?clues=later:bgbbb")
    webkit.type("Your guess", "spink")
    webkit.press("S, guess 2, letter 1: gray", "S, guess 2, letter 1: yellow", "Add")
    webkit.shows("28 words left")

    webkit.visit("review?list=original")
    webkit.type("Your guesses, in order", f"salet month{ENTER}")
    webkit.press("Save to your games")
    webkit.shows("It is among your games")
    webkit.shows("may not keep your data")
    webkit.press("OK")
    webkit.visit("games")
    webkit.shows("Won in 2")

    webkit.visit("play?seed=7")
    webkit.press(*"CRANE", "Enter", "Hint")
    webkit.shows("Ask again for a guess")

    webkit.visit("bee")
    webkit.type("Its letters, the center first", f"ladiptu{ENTER}")
    webkit.press("D", "I", "A", "L, center letter", "Enter")
    webkit.shows("1 word found")

    webkit.visit("openers?list=nyt-2022")
    webkit.type("Find or compare openers", "adieu")
    webkit.shows("3.6146")

    webkit.visit("tree?run=1&list=original&rare=1")
    webkit.shows("Best so far")
    webkit.press("Cancel")
    webkit.shows("best so far, not proven")

    webkit.visit("best")
    webkit.shows("Most points")

    (answers := tmp_path / "answers.csv").write_text("2022-02-15,aroma\n")
    webkit.visit("stored")
    webkit.type("Import answers", str(answers))
    webkit.shows("1 day stored")
