"""The long check of `next --safe` on `nyt`: follow its advice for every one of the 14,855 answers.

python bench/sure_wins.py [--common]

Each position gets a fresh solver, as each command does. Exits 1 if a game takes more than six
guesses, a step is not said to be sure, or a step takes over two seconds.
"""

import argparse
import sys
import time
from collections import Counter, defaultdict

from lexact.wordle import advise, feedback, load_lists

SLOWEST = 2


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--common", action="store_true")
    common = parser.parse_args().common
    games, steps, unsure = Counter(), [], []
    waiting = [((), load_lists("nyt").answers)]
    while waiting:
        clues, words = waiting.pop()
        start = time.process_time()
        best = advise("nyt", clues, safe=True, common=common).suggestions[0]
        steps.append((time.process_time() - start, clues))
        if best.risk > 0 or len(clues) + best.worst > 6:
            unsure.append(clues)
        groups = defaultdict(list)
        for word in words:
            groups[feedback(best.word, word)].append(word)
        for tiles, group in groups.items():
            if group == [best.word]:
                games[len(clues) + 1] += 1
            else:
                waiting.append(((*clues, f"{best.word}:{tiles}"), group))
    seconds, clues = max(steps)
    print(f"{games.total():,} games, by length: {dict(sorted(games.items()))}")
    print(f"{len(steps):,} steps; the slowest took {seconds:.2f} s of CPU, after {clues}")
    print(f"Not said to be sure: {unsure or 'none'}")
    return max(games) > 6 or bool(unsure) or seconds > SLOWEST


if __name__ == "__main__":
    sys.exit(main())
