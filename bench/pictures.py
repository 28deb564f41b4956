"""How many screenshots of a folder are read, and how fast.

python bench/pictures.py FOLDER

The pictures need no labels: a board that is read obeys the rules of the game.
"""

import sys
import time
from pathlib import Path
from statistics import median

from lexact import wordle
from lexact.errors import LexactError


def main(folder: Path) -> None:
    seconds, unread = [], 0
    for file in sorted(folder.iterdir()):
        start = time.perf_counter()
        try:
            wordle.read_board(file)
        except LexactError as error:
            unread += 1
            print(f"{file.name}: {error}")
        seconds.append(time.perf_counter() - start)
    print(f"Read {len(seconds) - unread} of {len(seconds)}.")
    print(f"Seconds each: median {median(seconds):.3f}, slowest {max(seconds):.3f}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
