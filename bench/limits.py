"""Each limit is refused within two seconds under a 1 GB cap, and large lists cost no more than due.

python bench/limits.py [limits | scaling] [--words FILE] [--only PATTERN]

Exits 1 if a check fails. The memory cap needs Linux.
"""

import argparse
import gzip
import json
import os
import random
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

from serving import serving
from timing import SHARED, lexact, machine, megabytes, print_table, run, seconds, side_by_side

from lexact.wordle import load_lists
from lexact.words import read_words

SECONDS, CAP = 2, 10**9
Row = tuple[list[object], bool]


def made_up(count: int, length: int = 5) -> Iterator[str]:
    return map("".join, islice(product(ascii_lowercase, repeat=length), count))


def deep_tree(depth: int) -> str:
    game = {"format": "lexact-tree", "version": 1, "mode": "easy", "max_guesses": None, "clues": []}
    head = json.dumps(game | {"list": {"name": "w", "answers": ["bumpy"], "guesses": ["crane"]}})
    nest = '{"guess":"crane","children":{"bbbbb":'
    return f'{head[:-1]},"root":{nest * (depth - 1)}{{"guess":"bumpy"}}{"}}" * (depth - 1)}}}'


def too_many(form: str, separator: str = "\n") -> str:
    return separator.join(map(form.format, made_up(5_000_001)))


FILES: dict[str, Callable[[], str | bytes]] = {
    "huge": lambda: b"crane\n" * 17_000_000,
    "bomb.gz": lambda: gzip.compress(b"crane\n" * 2_000_000) * 200,  # 2.4 GB in 4 MB
    "many": lambda: too_many("{}"),
    "many-short": lambda: b"a\n" * 49_000_000,
    "many-accents": lambda: too_many("{}é"),
    "many-counts": lambda: too_many("{} 12"),
    "many-commas": lambda: too_many("{}", ", "),
    "many.json": lambda: "[" + too_many('"{}"', ",") + "]",
    "many.js": lambda: "export default [" + too_many("'{}'", ",") + "]",
    "many.dic": lambda: "5000001\n" + too_many("{}/S"),
    "many.csv": lambda: "id,word\n" + too_many("1,{}"),
    "chinese": lambda: "\n".join(map("".join, product(map(chr, range(0x4E00, 0x51E8)), repeat=2))),
    "65-letters": lambda: "\n".join(chr(0x4E00 + n) * 5 for n in range(65)),
    "65536-words": lambda: "\n".join(made_up(65_536)),
    "65535-words": lambda: "\n".join(made_up(65_535)),
    "12-letters": lambda: "abbreviation",
    "deep.json": lambda: deep_tree(101),
    "deeper.json": lambda: deep_tree(1_000_000),
    "deep.csv": lambda: "crane," * 100 + "bumpy",
}

_READERS = (
    *("bee best --words", "wordle letters --answers", "wordle verify"),
    *("wordle history import", "wordle backtest", "bee learn", "bee backtest"),
)
LIMITS = {  # a command -> what its message must say
    **{f"{reader} {file}": "100 MB" for reader in _READERS for file in ("huge", "bomb.gz")},
    **{f"bee best --words {file}": "5,000,000" for file in FILES if file.startswith("many")},
    "bee best --words 65-letters": "64",
    "bee best --words chinese": "64",
    "wordle letters --answers chinese --length 2": "64",
    "wordle optimize --answers 65-letters": "64",
    "bee best --size 2": "3 to 13",
    "bee best --size 14": "3 to 13",
    "bee make --size 14": "3 to 13",
    "bee solve abcdefghijklmn": "3 to 13",
    "wordle optimize --answers 12-letters": "2 to 11",
    "wordle optimize --answers 12-letters --length 1": "2 to 11",
    "wordle optimize --answers 65536-words": "65,535",
    "wordle optimize --answers 65535-words": "2 GB",
    "wordle optimize --memory 1MB": "--memory",
    "wordle verify deep.json": "100",
    "wordle verify deeper.json": "100",
    "wordle verify deep.csv": "100",
}
WEB_LIMITS = {"/api/wordle/next": 1, "/api/bee/best": 20, "/api/wordle/verify": 20}


def limits(only: str) -> Iterator[Row]:
    for command, limit in LIMITS.items():
        if not re.search(only, command):
            continue
        for name in FILES.keys() & command.split():
            if not Path(name).exists():
                data = FILES[name]()
                Path(name).write_bytes(data.encode() if isinstance(data, str) else data)
        done = run(lexact(*command.split()), timeout=20, memory_cap=CAP, check=False)
        refused = done.code == 2 and limit in done.err and done.err.count("\n") == 1
        verdict = "ok" if done.wall < SECONDS else "SLOW"
        verdict = verdict if refused else f"FAIL {done.code}: {done.err.strip()[-150:]!r}"
        yield [command, seconds(done.wall), megabytes(done.peak), verdict], verdict == "ok"
    for route, megabytes_allowed in WEB_LIMITS.items():
        if re.search(only, route):
            yield web_limit(route, megabytes_allowed)


def web_limit(route: str, allowed: int) -> Row:
    capped = ["sh", "-c", f'ulimit -v {CAP // 1024}; exec "$@"', "sh", *lexact().argv]
    with serving(capped) as server:
        server.request("GET", "/")  # it listens before it has loaded
        server.getresponse().read()
        start = time.perf_counter()
        server.request("POST", route, bytes(allowed * 10**6 + 1))
        reply = server.getresponse()
        refused = reply.status == 413 and f" {allowed} MB" in reply.read().decode()
        wall = time.perf_counter() - start
    good = refused and wall < SECONDS
    return [f"POST {route}", seconds(wall), "", "ok" if good else f"FAIL {reply.status}"], good


SCALING = {  # a command -> by how much its work grows when the list is ten times as long
    "bee best --words {words}": 10,
    "bee best --rules plain --words {words}": 10,
    "bee solve ladiptu --words {words}": 10,
    "bee hints ladiptu --words {words}": 10,
    "bee make --seed 1 --words {words}": 10,
    "wordle letters --answers {answers}": 10,
    "wordle openers --by frequency --answers {answers}": 10,
    "wordle openers --by entropy --answers {answers}": 100,  # every guess meets every answer
    "wordle simulate --strategy frequency --opener crane --answers {answers}": 10,
    "wordle simulate --strategy entropy --opener crane --answers {answers}": 100,
}
SLACK = 1.5  # for sorting, and for tables that outgrow the processor's caches


def tenfold(words: tuple[str, ...]) -> list[str]:
    """The words, and others that differ from them by a letter or two."""
    rng, letters, grown = random.Random(1), "".join(words), set(words)
    while len(grown) < 10 * len(words):
        word = list(rng.choice(words))
        for _ in range(2):
            word[rng.randrange(len(word))] = rng.choice(letters)
        grown.add("".join(word))
    return sorted(grown)


def scaling(only: str, dictionary: Path) -> Iterator[Row]:
    lists = {"words": read_words(dictionary).words, "answers": load_lists("original").answers}
    for name, words in lists.items():
        Path(f"{name}1").write_text("\n".join(words), encoding="utf-8")
        Path(f"{name}10").write_text("\n".join(tenfold(words)), encoding="utf-8")
    for command, growth in SCALING.items():
        if not re.search(only, command):
            continue
        lines = [command.format(words=f"words{n}", answers=f"answers{n}") for n in (1, 10)]
        small, large = side_by_side([lexact(*line.split(), "--json") for line in lines], runs=3)
        good = large.cpu <= SLACK * growth * small.cpu and large.peak <= growth * small.peak
        times = [seconds(small.wall), seconds(large.wall)]
        peaks = [megabytes(small.peak), megabytes(large.peak)]
        yield [command.rsplit(" --", 1)[0], *times, *peaks, "ok" if good else "FAIL"], good


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("part", nargs="?", choices=["limits", "scaling"])
    parser.add_argument("--words", type=Path, default=SHARED / "bee" / "enable1.txt")
    parser.add_argument("--only", default="", metavar="PATTERN", help="the commands to run")
    args = parser.parse_args()
    parts = {
        "limits": (["Past a limit", "Time", "Memory", ""], limits(args.only)),
        "scaling": (
            ["Command", "Time", "Tenfold", "Memory", "Tenfold", ""],
            scaling(args.only, args.words.resolve()),
        ),
    }
    print(machine())
    passed = True
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["LEXACT_HOME"] = str(Path(folder, "home"))
        for name, (header, checks) in parts.items():
            if args.part in (None, name):
                rows = list(checks)
                print()
                print_table(header, [row for row, _ in rows])
                passed &= all(good for _, good in rows)
    sys.exit(not passed)


if __name__ == "__main__":
    main()
