"""Audit the web page with outside tools, against its own server on loopback.

    python bench/web_audit.py --schemathesis st --axe node_modules/axe-core/axe.min.js --shots DIR

Schemathesis (PyPI) fuzzes the routes. axe-core (npm) checks each state of each page, light and
dark, at desktop and phone width; `--shots` saves a picture of each. Needs Chromium.
"""

import argparse
import os
import shutil
import subprocess
import tempfile
from itertools import product
from pathlib import Path

from playwright.sync_api import Page
from web import chromium, serving

STATES = {  # the address, what shows that it is ready, and what to press first
    "solve-start": ("helper", ".best"),
    "solve": ("helper?clues=crane:bbbyb", ".suggestions", "text=Other good guesses"),
    "solve-options": ("helper", "dialog", ".options"),
    "solve-wrong-tile": ("helper?clues=crane:gybbb,moist:bbggg,title:bbybg", ".problem"),
    "solve-no-spoilers": ("helper?clues=crane:bybbg&quiet=1", ".card .hint"),
    "solve-won": ("helper?clues=crane:bybbg,rouse:ggggg", ".notices button", "text=New game"),
    "solve-boards": ("boards?clues=crane:bybbg/bbbyb/gbbbb/bbybb", ".draft button", ".lead"),
    "more": ("review", "dialog", ".more"),
    "review-empty": ("review", ".card"),
    "review": ("review?words=adieu+story+month", ".turn"),
    "review-check": ("review?check=salet:bbbbb,month:ggggg", ".checked"),
    "review-error": ("review?words=adieu+stqry", ".problem"),
    "practice": ("play?seed=7&list=original&words=crane", ".keyboard .b"),
    "practice-over": ("play?seed=7&list=original&words=crane,flair", ".ending"),
    "practice-boards": ("play-boards?seed=1&words=crane,moist", ".keyboard .b"),
    "practice-absurdle": ("absurdle?words=agile", ".keyboard .b"),
    "games": ("games?practice=1", ".entries"),
    "openers": ("openers?list=nyt-2022", ".scatter svg", "text=quick measure"),
    "openers-today": ("openers", ".ranking"),
    "openers-measures": ("openers?view=ranking&list=original", ".ranking"),
    "openers-letters": ("openers?view=letters", ".heat"),
    "openers-games": ("openers?view=games", ".scatter svg"),
    "openers-waiting": ("openers?view=games&strategy=entropy&list=nyt", "progress"),
    "tree-empty": ("tree", ".empty"),
    "tree": ("tree?opener=salet&run=1&path=bbbbb&list=original", ".trail"),
    "tree-waiting": ("tree?run=1&mode=hard&list=original", ".stats div"),
    "bee-start": ("bee", "[type=date]", "text=Paste a day's answers"),
    "bee": ("bee?letters=ladiptu&found=plaudit,dial&show=grid,pairs,word,all", ".nudge", ".ask"),
    "bee-paste": ("bee?letters=ladiptu&found=pluadit,pat&skip=lulu", "dialog", "text=Paste…"),
    "bee-error": ("bee?letters=aab", ".problem"),
    "best": ("best", ".winner"),
    "best-error": ("best?with_letters=qxzj", ".problem"),
    "stored": ("stored", "text=None stored"),
}
LOOKS = [(1200, "light", ""), (1200, "dark", ""), (390, "light", ""), (390, "dark", "")]
LOOKS += product([1200], ["light", "dark"], ["colour-blind"])
RUN_AXE = "axe.run({preload: false, rules: {'target-size': {enabled: true}}})"


def fuzz(program: str, address: str, examples: int) -> int:
    """A schema cannot say which strings are words, so a valid request may rightly be refused."""
    command = [os.path.abspath(shutil.which(program) or program), "run"]  # noqa: PTH100
    command += [f"{address}api/openapi.json", "--seed", "1", "--max-examples", str(examples)]
    command += ["--exclude-checks", "positive_data_acceptance", "--request-timeout", "60"]
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run(command, cwd=folder, timeout=900).returncode


def inspect(page: Page, name: str, axe: str | None, shots: Path | None) -> int:
    faults = 0
    if axe:
        page.evaluate(axe)
    for width, scheme, palette in LOOKS:
        look = "-".join(filter(None, (name, str(width), scheme, palette)))
        page.set_viewport_size({"width": width, "height": 720})
        page.emulate_media(color_scheme=scheme)
        page.evaluate("palette => document.documentElement.dataset.palette = palette", palette)
        page.wait_for_timeout(100)  # the chart redraws
        for fault in page.evaluate(RUN_AXE)["violations"] if axe else ():
            faults += 1
            print(f"{look}: {fault['help']}: {fault['nodes'][0]['html'][:100]}")
        if shots:
            height = page.evaluate("document.documentElement.scrollHeight")
            page.set_viewport_size({"width": width, "height": height})
            page.screenshot(path=shots / f"{look}.png")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--schemathesis", metavar="PROGRAM")
    parser.add_argument("--examples", type=int, default=50, help="for each route")
    parser.add_argument("--axe", type=Path, metavar="FILE")
    parser.add_argument("--shots", type=Path, metavar="DIR")
    args = parser.parse_args()
    if not (args.schemathesis or args.axe or args.shots):
        parser.error("give --schemathesis, --axe or --shots")
    faults = 0
    if args.schemathesis:
        with serving() as (address, _):
            faults += fuzz(args.schemathesis, address, args.examples)
    if args.axe or args.shots:
        axe = args.axe and args.axe.read_text(encoding="utf-8")
        with serving() as (address, _), chromium() as browser:
            page = browser.new_page(reduced_motion="reduce")
            for name, (state, ready, *controls) in STATES.items():
                page.goto(f"{address}licences.txt")
                page.evaluate("localStorage.clear(), sessionStorage.clear()")
                page.goto(f"{address}#/{state}")
                for control in controls:
                    page.locator(control).first.click(timeout=120_000)
                page.wait_for_selector(ready, timeout=120_000)
                faults += inspect(page, name, axe, args.shots)
                for job in page.request.get(f"{address}api/jobs").json()["jobs"]:
                    page.request.post(f"{address}api/jobs/{job['id']}/cancel")
        print(f"{len(STATES)} states in {len(LOOKS)} looks.")
    print(f"Faults: {faults}")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
