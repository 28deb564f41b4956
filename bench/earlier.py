"""The commands of the other benchmarks, in turn with another build of Lexact.

python bench/earlier.py OLD/bin/python

Exits 1 if one of them takes over 5% more CPU time than it did. Install both builds alike.
"""

import argparse
from dataclasses import replace

from timing import SHARED, lexact, machine, print_table, seconds, side_by_side

MOST = 1.05
ENABLE = SHARED / "bee" / "enable1.txt"
ORIGINAL = "--list original --threads 1"
COMMANDS = [
    *(
        f"wordle optimize {ORIGINAL} --opener {word}"
        for word in ("salet", "raise", "crane", "adieu")
    ),
    *(f"wordle optimize {ORIGINAL} --hard --opener {word}" for word in ("salet", "least", "crane")),
    *(
        f"wordle next {clue}"
        for clue in ("tarse:bybbb", "crane:bbbbg", "adieu:bbbyb", "slate:bbbbb")
    ),
    "wordle next --hard crane:bybbb",
    "wordle letters",
    "wordle openers --by entropy --threads 1",
    f"wordle simulate {ORIGINAL} --strategy entropy --opener salet",
    "bee best --without s --words {enable}",
    "bee solve ladiptu",
    "bee hints ladiptu",
    "bee make --count 1000 --seed 1",
]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("python", help="the interpreter that imports the other build")
    parser.add_argument("--runs", type=int, default=9)
    args = parser.parse_args()
    rows, ratios = [], []
    for line in COMMANDS:
        ours = lexact(*(word.format(enable=ENABLE) for word in line.split()), "--json")
        theirs = replace(ours, argv=[args.python, *ours.argv[1:]], env={"PYTHONPATH": ""})
        new, old = side_by_side([ours, theirs], runs=args.runs)
        ratios.append(new.cpu / old.cpu)
        rows.append([line, seconds(new.cpu), seconds(old.cpu), f"{ratios[-1]:.2f}"])
    print(machine())
    print_table(["Command", "CPU time", "Earlier build", "Ratio"], rows)
    return max(ratios) > MOST


if __name__ == "__main__":
    raise SystemExit(main())
