"""The static site's size, speed and memory in Chromium, from a file server on loopback.

    python scripts/build_site.py --out build/site && python bench/static_site.py build/site

Needs Linux, for the memory, and the extra `test`.
"""

import argparse
import gzip
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Page
from timing import lexact, machine, measure, megabytes, print_table, seconds
from web import chromium, positions

from lexact.wordle import feedback

GAME = ("adieu", "story", "count", "month")
BEE_WORDS = "dial tulip plaudit tall adult applaud pull dull laid pail pill plaid till tilt lull"
FIRST = "#/helper?clues=crane:bybbg"
ADVICE_SHOWS = """() => new Promise((resolve, reject) => {
    setInterval(() => document.querySelector(".best") && resolve(), 20);
    setTimeout(reject, 120_000, new Error("No advice came"));
})"""
NEXT = """async (clues) => {
    const api = await import(new URL("core/api.js", document.querySelector("[type=module]").src));
    const start = performance.now();
    await api.ask("wordle/next", { clues });
    return (performance.now() - start) / 1000;
}"""


@contextmanager
def hosting(site: Path) -> Iterator[str]:
    argv = [sys.executable, "-um", "http.server", "-b", "127.0.0.1", "-d", str(site), "0"]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(argv, text=True, **streams) as host:
        try:
            yield host.stdout.readline().partition("(")[2].partition(")")[0]
        finally:
            host.terminate()


def compressed_size(site: Path) -> int:
    """All but the Bee's definitions, which are fetched only when they are asked for."""
    files = (f for f in site.rglob("*") if f.is_file() and not f.name.startswith("definitions"))
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def first_advice(page: Page, address: str) -> float:
    """After one clue, so that the engine must answer."""
    start = time.perf_counter()
    page.goto(address + FIRST, wait_until="commit")
    page.evaluate(ADVICE_SHOWS)
    return time.perf_counter() - start


def tab_memory() -> int:
    """The peak resident memory of the largest renderer, which holds the page and its workers."""
    peaks = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess, OSError):
            if "--type=renderer" in " ".join(process.cmdline()):
                status = Path(f"/proc/{process.pid}/status").read_text()
                peaks.append(int(status.partition("VmHWM:")[2].split()[0]) * 1024)
    return max(peaks)


def search_beside_advice(page: Page, address: str) -> None:
    page.goto(f"{address}#/tree?run=1&list=nyt-2022")
    page.get_by_text("Best so far", exact=True).wait_for(timeout=120_000)
    first_advice(page, address)


def wordle_game(page: Page, address: str) -> float:
    """A game with advice at each turn, and its review. It gives the time of that review."""
    page.goto(address)
    for guess in GAME:
        page.locator("[aria-busy=false] .best").wait_for()
        page.get_by_label("Your guess").fill(f"{guess}:{feedback(guess, GAME[-1])}")
        page.keyboard.press("Enter")
    page.get_by_role("link", name="Review this game").click()
    start = time.perf_counter()
    page.locator(".turn").first.wait_for()
    return time.perf_counter() - start


def bee_game(page: Page, address: str) -> None:
    page.goto(f"{address}#/bee?letters=ladiptu&show=grid,word,all")
    for count, word in enumerate(BEE_WORDS.split(), 1):
        page.get_by_label("Your word").fill(word)
        page.keyboard.press("Enter")
        page.get_by_role("heading", name=f"{count} word").wait_for()
    page.get_by_text("Nudge me").click()
    page.locator(".nudge").wait_for()


@contextmanager
def new_visit() -> Iterator[Page]:
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 664})
        page.set_default_timeout(300_000)
        yield page


def native_next(games: list[list[str]]) -> list[float]:
    with tempfile.TemporaryDirectory() as home:
        commands = (lexact("wordle", "next", *game, env={"LEXACT_HOME": home}) for game in games)
        return [measure(command, runs=1).wall for command in commands]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--loads", type=int, default=5, help="each in a new browser")
    parser.add_argument("--positions", type=int, default=60)
    args = parser.parse_args()
    games, loads = positions(args.positions, seed=1), []
    with hosting(args.site) as address:
        for _ in range(args.loads):
            with new_visit() as page:
                loads.append(first_advice(page, address))
        with new_visit() as page:
            review, in_wordle = wordle_game(page, address), tab_memory()
            ours = median(page.evaluate(NEXT, game) for game in games)
            search_beside_advice(page, address)
            searching = tab_memory()
        with new_visit() as page:
            bee_game(page, address)
            in_bee = tab_memory()
    native, size = median(native_next(games)), compressed_size(args.site)
    rows = [
        ("The first visit, gzipped", f"{size / 1e6:.2f} MB"),
        ("The first advice, from a cold load", seconds(median(loads))),
        (f"Median next (the command: {seconds(native)})", seconds(ours)),
        ("A review, once the engine has loaded", seconds(review)),
        ("Peak memory, in a Wordle game and its review", megabytes(in_wordle)),
        ("Peak memory, in a Bee game", megabytes(in_bee)),
        ("Peak memory, with a search beside advice", megabytes(searching)),
    ]
    print(machine())
    print_table(["What", "Measured"], rows)


if __name__ == "__main__":
    main()
