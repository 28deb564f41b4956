"""The web server's speed alone, and under load. It starts its own server on loopback.

python bench/web.py

Exits with 1 if a request fails. Needs the extra `test`.
"""

import argparse
import os
import random
import re
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from statistics import median, quantiles

import httpx
import psutil
from playwright.sync_api import Browser, sync_playwright
from timing import lexact, machine, megabytes, print_table, seconds

from lexact.wordle import feedback, load_lists

OPENERS = ("adieu", "audio", "crane", "raise", "slate", "stare")


def positions(count: int, seed: int) -> list[list[str]]:
    """A popular opener against a random answer; in every other game, a random word after it."""
    chance, answers = random.Random(seed), load_lists("nyt-2022").answers
    games = []
    for index in range(count):
        answer, second = chance.sample(answers, 2)
        guesses = [chance.choice([word for word in OPENERS if word != answer]), second]
        games.append([f"{guess}:{feedback(guess, answer)}" for guess in guesses[: 1 + index % 2]])
    return games


@contextmanager
def serving() -> Iterator[tuple[str, psutil.Process]]:
    argv = lexact("serve", "--port", 0, "--no-browser").argv
    with tempfile.TemporaryDirectory() as home:
        env = {**os.environ, "LEXACT_HOME": home}
        with subprocess.Popen(argv, env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                yield (
                    re.search(r"http://\S+", server.stdout.readline())[0],
                    psutil.Process(server.pid),
                )
            finally:
                server.terminate()


@contextmanager
def chromium() -> Iterator[Browser]:
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


def connect(address: str) -> httpx.Client:
    return httpx.Client(base_url=f"{address}api", timeout=60, trust_env=False)


def ask(address: str, games: Sequence[list[str]]) -> list[float | None]:
    """One client's waits, with None for a request that failed."""
    waits = []
    with connect(address) as client:
        for clues in games:
            start, good = time.perf_counter(), False
            with suppress(httpx.HTTPError):
                reply = client.post("/wordle/next", json={"clues": clues})
                good = reply.status_code == 200 and bool(reply.json()["suggestions"])
            waits.append(time.perf_counter() - start if good else None)
    return waits


@contextmanager
def watching(server: psutil.Process) -> Iterator[list[int]]:
    """Samples of the resident memory of the server and its jobs together."""
    samples, done = [], threading.Event()

    def watch() -> None:
        while True:
            with suppress(psutil.NoSuchProcess):
                samples.append(sum(p.memory_info().rss for p in (server, *server.children())))
            if done.wait(0.02):
                return

    thread = threading.Thread(target=watch)
    thread.start()
    try:
        yield samples
    finally:
        done.set()
        thread.join()


def row(name: str, waits: Sequence[float | None], peak: int) -> list[object]:
    good = [wait for wait in waits if wait is not None]
    times = median(good), quantiles(good, n=20, method="inclusive")[-1], max(good)
    return [name, len(waits), len(waits) - len(good), *map(seconds, times), megabytes(peak)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--requests", type=int, default=20, help="for each client under load")
    args = parser.parse_args()
    with serving() as (address, server), connect(address) as client:
        ask(address, positions(1, seed=0))
        with watching(server) as quiet:
            alone = ask(address, positions(100, seed=1))
        games = [positions(args.requests, seed=2 + n) for n in range(args.clients)]
        with watching(server) as busy, ThreadPoolExecutor(args.clients) as pool:
            job = client.post("/wordle/optimize", json={"list": "nyt"}).raise_for_status().json()
            loaded = [
                wait for waits in pool.map(lambda g: ask(address, g), games) for wait in waits
            ]
            state = client.get(f"/jobs/{job['id']}").json()["state"]
    print(machine())
    print_table(
        ["Next guess", "Requests", "Failed", "Median", "95th percentile", "Slowest", "Peak memory"],
        [
            row("Alone", alone, max(quiet)),
            row(f"{args.clients} clients and an optimize job", loaded, max(busy)),
        ],
    )
    faults = {
        "a request failed": None in alone + loaded,
        f"the job was {state} before the clients finished": state != "running",
    }
    if any(faults.values()):
        raise SystemExit("; ".join(fault for fault in faults if faults[fault]))


if __name__ == "__main__":
    main()
