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

STATES = {  # the address, and what shows that it is ready
    "helper-start": ("helper", ".suggestions"),
    "helper": ("helper?clues=crane:bbbyb", ".suggestions"),
    "helper-wrong-tile": ("helper?clues=crane:gybbb,moist:bbggg,title:bbybg", ".problem"),
    "helper-no-spoilers": ("helper?clues=crane:bybbg&quiet=1", ".answer .hint"),
    "helper-solved": ("helper?clues=crane:bybbg,rouse:ggggg", ".answer a"),
    "review-empty": ("review", ".empty"),
    "review": ("review?words=adieu+story+month", ".turn"),
    "review-error": ("review?words=adieu+stqry", ".problem"),
    "play": ("play?seed=7&list=original&words=crane", ".keyboard .b"),
    "play-over": ("play?seed=7&list=original&words=crane,flair", ".record"),
    "openers": ("openers", ".scatter svg, .empty"),
    "openers-measures": ("openers?view=ranking", ".ranking"),
    "openers-heat-map": ("openers?view=letters", ".heat"),
    "openers-games": ("openers?view=games", ".scatter svg"),
    "openers-waiting": ("openers?view=games&strategy=entropy&list=nyt", "progress"),
    "tree-empty": ("tree", ".empty"),
    "tree": ("tree?opener=salet&run=1&path=bbbbb", ".trail"),
    "tree-impossible": ("tree?run=1&opener=slate&mode=hard", ".empty"),
    "tree-waiting": ("tree?run=1&mode=hard", ".stats"),
    "boards": ("boards?clues=crane:bybbg/bbbyb/gbbbb/bbybb", ".suggestions"),
    "boards-wrong-tile": ("boards?clues=crane:bbbbb/ggggy", ".problem"),
    "play-boards": ("play-boards?seed=1&words=crane,moist", ".tile.b"),
    "absurdle": ("absurdle?words=agile", ".tile.b"),
    "bee-empty": ("bee", ".honeycomb"),
    "bee": ("bee?letters=ladiptu&found=plaudit,dial,tulip&show=grid,pairs,word,all", ".grid"),
    "bee-doubts": ("bee?letters=ladiptu&found=pluadit,pat&skip=lulu&show=all", ".steps .words"),
    "bee-error": ("bee?letters=aab", ".problem"),
    "best": ("best", ".winner"),
    "best-13": ("best?size=13&rules=plain", ".winner"),
    "best-error": ("best?with_letters=qxzj", ".problem"),
    "stored": ("stored", "strong"),
}
LOOKS = [(1200, "light", ""), (1200, "dark", ""), (375, "light", ""), (375, "dark", "")]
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
            for name, (state, ready) in STATES.items():
                page.goto(f"{address}licences.txt")
                page.evaluate("localStorage.clear(), sessionStorage.clear()")
                page.goto(f"{address}#/{state}")
                page.wait_for_selector(ready, timeout=120_000)
                faults += inspect(page, name, axe, args.shots)
                for job in page.request.get(f"{address}api/jobs").json()["jobs"]:
                    page.request.post(f"{address}api/jobs/{job['id']}/cancel")
        print(f"{len(STATES)} states in {len(LOOKS)} looks.")
    print(f"Faults: {faults}")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
