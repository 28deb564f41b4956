"""The long check: Lexact against Alex Selby's exact total for every opener.

Entries come in a seeded order that starts with the best and the worst opener of each table, and
then takes the tenths of the ranking in turn. The search is not told the published total, and each
tree is replayed by the checker. With --state, a later run goes on where this one stopped.

python bench/totals.py --minutes 45 --state totals.jsonl
"""

import argparse
import csv
import json
import time
from itertools import chain, zip_longest
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, NamedTuple, TypeVar

from timing import SHARED, machine, print_table

from lexact.wordle import Lists, Mode, load_lists, make_lists, optimize, verify

Item = TypeVar("Item")


class Entry(NamedTuple):
    answers: int
    mode: Mode
    opener: str
    rank: int
    total: int | None


def in_turn(lists: list[list[Item]]) -> list[Item]:
    return [item for item in chain.from_iterable(zip_longest(*lists)) if item is not None]


def entries_of(folder: Path, answers: int, mode: Mode, seed: int) -> list[Entry]:
    with (folder / f"totals-{answers}.csv").open(newline="") as file:
        totals = [(row["opener"], int(row[mode] or 0) or None) for row in csv.DictReader(file)]
    totals.sort(key=lambda pair: (pair[1] is None, pair[1] or 0, pair[0]))
    best, *rest, worst = (Entry(answers, mode, o, rank, t) for rank, (o, t) in enumerate(totals, 1))
    random = Random(f"{seed} {answers} {mode}")
    tenths = [rest[len(rest) * i // 10 : len(rest) * (i + 1) // 10] for i in range(10)]
    return [best, worst, *in_turn([random.sample(tenth, len(tenth)) for tenth in tenths])]


def lists_of(folder: Path, answers: int) -> Lists:
    nyt = load_lists("nyt-2022")
    if answers == len(nyt.answers):
        return nyt
    return make_lists((folder / f"answers-{answers}.txt").read_text().split(), nyt.guesses)


def check(entry: Entry, lists: Lists, seconds: float, threads: int | None) -> dict[str, Any]:
    start = time.monotonic()
    found = optimize(
        lists, opener=entry.opener, mode=entry.mode, time_limit=seconds, threads=threads
    )
    took = time.monotonic() - start
    replayed = verify(found.tree) if found.tree else None
    sound = replayed is None or (replayed.valid and replayed.total == found.total)
    if found.proven:
        sound &= found.total == entry.total
    elif entry.total is None:
        sound &= found.total is None
    else:
        sound &= (found.lower_bound or 0) <= entry.total <= (found.total or entry.total)
    outcome = "mismatch" if not sound else "match" if found.proven else "unfinished"
    return {**entry._asdict(), "found": found.total, "outcome": outcome, "seconds": round(took, 3)}


def read_state(path: Path | None) -> list[dict[str, Any]]:
    """A kill may have cut the last line short. That entry is simply checked again."""
    lines = path.read_text().splitlines() if path and path.exists() else []
    return [json.loads(line) for line in lines if line.endswith("}")]


def summarize(results: list[dict[str, Any]]) -> None:
    rows = []
    for answers, mode in sorted({(result["answers"], result["mode"]) for result in results}):
        own = [r for r in results if (r["answers"], r["mode"]) == (answers, mode)]
        matched = [r for r in own if r["outcome"] == "match"]
        ranks = [r["rank"] for r in matched] or [0]
        rows.append(
            [
                *(answers, mode, len(matched), sum(r["total"] is None for r in matched)),
                *(
                    sum(r["outcome"] == outcome for r in own)
                    for outcome in ("mismatch", "unfinished")
                ),
                f"{min(ranks):,} to {max(ranks):,}",
                f"{median(r['seconds'] for r in own):.2f} s",
            ]
        )
    titles = "Answers,Mode,Match,Of them no strategy,Mismatch,Unfinished,Ranks,Median"
    print_table(titles.split(","), rows)
    for result in results:
        if result["outcome"] != "match":
            print("{outcome}: {opener}, {answers} answers, {mode}".format(**result))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--data", type=Path, default=SHARED / "wordle", metavar="FOLDER")
    parser.add_argument("--answers", type=int, nargs="+", default=[2309, 3158])
    parser.add_argument("--modes", nargs="+", choices=["easy", "hard"], default=["easy", "hard"])
    parser.add_argument("--minutes", type=float, default=45)
    parser.add_argument("--seconds-each", type=float, default=60)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int)
    parser.add_argument("--state", type=Path, metavar="FILE", help="results so far, one a line")
    args = parser.parse_args()

    lists = {answers: lists_of(args.data, answers) for answers in args.answers}
    entries = in_turn([entries_of(args.data, a, m, args.seed) for a in lists for m in args.modes])
    results = read_state(args.state)
    done = {(result["answers"], result["mode"], result["opener"]) for result in results}
    end = time.monotonic() + 60 * args.minutes
    for entry in entries:
        if time.monotonic() >= end:
            break
        if entry[:3] in done:
            continue
        results.append(check(entry, lists[entry.answers], args.seconds_each, args.threads))
        if args.state:
            with args.state.open("a") as file:
                file.write("\n" + json.dumps(results[-1]))
    print(f"{len(results):,} of {len(entries):,} entries checked. {machine()}")
    summarize(results)
    return any(result["outcome"] == "mismatch" for result in results)


if __name__ == "__main__":
    raise SystemExit(main())
