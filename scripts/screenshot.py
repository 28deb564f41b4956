"""Rebuild docs/images/helper.png from the real page. Needs the extra `test`, and Chromium."""

import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

OUT = Path(__file__).parents[1] / "docs" / "images" / "helper.png"
GAME = "#/helper?clues=slate:bybbg,bingo:bbbbb"


def photograph(address: str) -> bytes:
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page(viewport={"width": 1100, "height": 800}, device_scale_factor=1.5)
        page.goto(address + GAME)
        page.wait_for_selector(".suggestions")
        page.get_by_label("Your guess").blur()
        return page.screenshot(animations="disabled")


def main() -> None:
    command = [sys.executable, "-m", "lexact", "serve", "--port", "0", "--no-browser"]
    with tempfile.TemporaryDirectory() as home:
        env = {**os.environ, "LEXACT_HOME": home}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                picture = photograph(re.search(r"http://\S+", server.stdout.readline())[0])
            finally:
                server.terminate()
    image = Image.open(io.BytesIO(picture)).convert("RGB")
    image.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE).save(
        OUT, optimize=True
    )


if __name__ == "__main__":
    main()
