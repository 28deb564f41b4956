"""Prove the best opener when each of the 12,972 words of `original` can be the answer, with no cap.

python scripts/build_dictionary.py

It writes the winner's tree and every opener's bound to docs/trees. A run that is killed goes on
from its checkpoint. Delete that to prove afresh.
"""

import argparse
import gzip
import time
from pathlib import Path

from lexact._io.files import write_atomic
from lexact.wordle import Tree, format_tree, load_lists, make_lists
from lexact.wordle._contest.contest import Contest
from lexact.wordle._contest.long_search import LongSearch
from lexact.wordle._engine.engine import Engine
from lexact.wordle._engine.prices import NO_CAP
from lexact.wordle._engine.search import ANY_WIN, Field
from lexact.wordle._goals.question import ask

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "docs" / "trees"
REPORT_SECONDS = 60
MEMORY = 8 * 10**9

LIKELY, SOLVED = 400, 20
"""Of so many openers with the most groups, the best so many get their exact totals."""


def prove(contest: Contest) -> dict[str, str]:
    """For each opener, its total or `>` and a total that it exceeds.

    A search may prove more than it was asked to, by chance. That is left out, so that every run
    gives the same.
    """
    standings = contest.standings
    likely = contest.survey(Field(), ANY_WIN, LIKELY)
    standings.field = Field(frozenset(likely))
    for _ in contest.count(likely, SOLVED):
        pass
    last = standings.count_cutoff(SOLVED) - 1
    contest.run(1, Field())
    best = standings.leaders(1)[0].cost
    rows = {}
    for word in contest.search.position.legal:
        bound, asked = standings.bound(word), last if word in likely else best
        rows[word] = f">{asked}" if bound > asked else str(bound)
    return rows


def write_gzipped(name: str, text: str) -> None:
    write_atomic(FOLDER / f"{name}.gz", gzip.compress(text.encode(), mtime=0))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--checkpoint", type=Path, default=ROOT / "build" / "dictionary.json")
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    args.checkpoint.parent.mkdir(parents=True, exist_ok=True)
    words = load_lists("original").guesses
    engine = Engine(make_lists(words), "easy", args.threads, MEMORY)
    question = ask(engine.position(), max_guesses=NO_CAP)
    long = LongSearch(engine, question.position, checkpoint=args.checkpoint)
    contest, next_report = None, 0.0

    def report() -> None:
        nonlocal next_report
        if contest and time.monotonic() >= next_report:
            next_report = time.monotonic() + REPORT_SECONDS
            left = len(contest.standings.undecided(1, words))
            print(f"{left:,} openers left, {time.process_time():.0f} CPU seconds", flush=True)

    with long.running(question.max_guesses, question.goal, report):
        contest = long.contest(question.prices(), str(question.turns))
        rows = prove(contest)
        root = contest.search.tree(contest.standings.tree)
    tree = Tree(root, engine.lists, max_guesses=NO_CAP)
    write_gzipped(f"{root.guess}-{len(words)}.json", format_tree(tree, "json"))
    write_gzipped(f"bounds-{len(words)}.txt", "".join(f"{word} {rows[word]}\n" for word in words))
    print(f"{root.guess} takes {rows[root.guess]}, after {time.process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main()
