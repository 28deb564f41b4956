"""Rebuild docs/images/helper.png from the real page. Needs the extra `test`, and Chromium."""

import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

OUT = Path(__file__).parents[1] / "docs" / "images" / "helper.png"
SCREENS = [  # the address, what shows that it is ready, and the theme
    ("helper?clues=slate:bybbg,bingo:bbbbb", ".best", "light"),
    ("review?words=adieu+story+month", ".turn", "dark"),
    ("bee?letters=ladiptu&found=plaudit,dial,tulip,tall,adult,applaud", ".honeycomb", "light"),
]
WIDTH, HEIGHT, GAP, SCALE = 390, 760, 24, 1.5


def photograph(address: str) -> Iterator[Image.Image]:
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        size = {"width": WIDTH, "height": HEIGHT}
        page = browser.new_page(viewport=size, device_scale_factor=SCALE, is_mobile=True)
        for screen, ready, theme in SCREENS:
            page.emulate_media(color_scheme=theme)
            page.goto(f"{address}#/{screen}")
            page.wait_for_selector(ready, timeout=120_000)
            picture = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
            yield ImageOps.expand(picture.convert("RGB"), 2, "#8d8c85")


def main() -> None:
    command = [sys.executable, "-m", "lexact", "serve", "--port", "0", "--no-browser"]
    with tempfile.TemporaryDirectory() as home:
        env = {**os.environ, "LEXACT_HOME": home}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                phones = list(photograph(re.search(r"http://\S+", server.stdout.readline())[0]))
            finally:
                server.terminate()
    step = phones[0].width + GAP
    image = Image.new("RGB", (step * len(phones) - GAP, phones[0].height), "white")
    for index, phone in enumerate(phones):
        image.paste(phone, (index * step, 0))
    image.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE).save(
        OUT, optimize=True
    )


if __name__ == "__main__":
    main()
