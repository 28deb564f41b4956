"""What a `Solver` saves: every position after crane and toils, by one solver and by fresh calls.

python bench/solver.py
"""

import time
from collections.abc import Callable

from timing import machine, print_table, seconds

from lexact import wordle

OPENING = "crane", "toils"


def timed(ask: Callable[[list[str]], object], games: list[list[str]]) -> tuple[float, list[object]]:
    start = time.perf_counter()
    results = list(map(ask, games))
    return time.perf_counter() - start, results


def main() -> None:
    lists = wordle.load_lists("original")
    answers = [answer for answer in lists.answers if answer not in OPENING]
    found = {tuple(f"{w}:{wordle.feedback(w, answer)}" for w in OPENING) for answer in answers}
    games, rows = [list(clues) for clues in sorted(found)], []
    for name in "optimize", "advise":
        function = getattr(wordle, name)
        fresh, expected = timed(lambda clues, ask=function: ask(lists, clues), games)
        kept, results = timed(getattr(wordle.Solver(lists), name), games)
        if results != expected:
            raise SystemExit(f"{name}: the results differ")
        rows.append([name, len(games), seconds(fresh), seconds(kept), f"{fresh / kept:.1f}×"])
    print(machine())
    print_table(["Call", "Positions", "Fresh calls", "One solver", "Faster"], rows)


if __name__ == "__main__":
    main()
