"""Recompute the tables of docs/findings.md in place, and draw its charts.

python scripts/findings.py              all of it
python scripts/findings.py goals pairs  only these tables

The proofs for `goals` and `pairs` take some minutes, and are kept in the folder --state. Empty it
to prove them afresh. The rest takes about three minutes.
Needs the extra `plot`, and Debian's `wamerican` (or its file, given with --wamerican).
"""

import argparse
import json
import os
import re
import tempfile
from bisect import bisect_left, bisect_right
from functools import cache
from pathlib import Path
from statistics import correlation, mean
from typing import get_args

from lexact import charts, to_json
from lexact.bee import best_hives
from lexact.wordle import (
    Measure,
    count_letters,
    load_lists,
    optimize,
    rank,
    rank_openers,
    simulate,
)
from lexact.words import read_words

DOCS = Path(__file__).resolve().parents[1] / "docs"
LISTS = load_lists("original")
GAMES = len(LISTS.answers)
SIMPLE = "frequency-distinct"
READINGS = ("frequency", "frequency-distinct", "positional")
PUBLISHED = {  # Horstmeyer, Wei and Ahmad, The Conversation, 2022
    "average": {"slice": "3.90", "tried": "3.92", "crane": "3.92"},
    "win-rate": {"adept": "98.79%", "clamp": "98.75%", "plaid": "98.75%"},
}


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    cells = [[f"{c:,}" if isinstance(c, int) else c for c in line] for line in lines]
    return "".join(f"| {' | '.join(line)} |\n" for line in cells)


def describe(hive):
    return f"{hive.letters}{f', center {hive.center}' if hive.center else ''}: {hive.points:,}"


def today():
    """From the table that ships."""
    favourites = ["slate", "crane", "stare", "raise", "arise", "house", "adieu", "audio"]
    rows = [
        [
            row.rank or "{:,} to {:,}".format(*row.rank_between),
            row.guess,
            f"{row.cost:.4f}",
            f"+{row.guesses_lost:.3f}",
        ]
        for row in rank("nyt", favourites, top=3).ranking
    ]
    return table(["Rank", "Opener", "Cost", "Guesses lost"], rows)


def hives(words):
    def row(rules, without):
        found = [best_hives(w, rules=rules, without_letters=without) for w in (words, None)]
        return [f"`{rules}`", without or "-", *(describe(best.hives[0]) for best in found)]

    rows = [row(rules, without) for rules in ("plain", "nyt") for without in ("", "s")]
    return table(["Rules", "Without", "wamerican", "Built-in dictionary"], rows)


def greedy(words):
    def row(size, without):
        best, guess = (
            best_hives(words, rules="plain", size=size, without_letters=without, method=m).hives[0]
            for m in ("exact", "greedy")
        )
        short = f"{1 - guess.points / best.points:.1%}"
        wrong = guess.points < best.points
        return [size, without or "-", describe(best), describe(guess), short] if wrong else None

    cases = [(size, "") for size in range(3, 14)] + [(7, letter) for letter in LISTS.alphabet]
    rows = list(filter(None, (row(*case) for case in cases)))
    lead = f"Greedy misses the best hive in {len(rows)} of these {len(cases)} cases:\n\n"
    return lead + table(["Letters", "Without", "Best", "Greedy", "Short by"], rows)


def work(words):
    methods = ("uniform-cost", "best-first")
    plain, bounded = (best_hives(words, rules="plain", method=m).expanded for m in methods)
    return (
        "**An admissible bound saves nearly all the work.** For seven letters on `wamerican`,\n"
        f"`uniform-cost` expands {plain:,} sets and `best-first` {bounded:,}.\n"
    )


@cache
def optimal(words):
    result = optimize(LISTS, fixed=words)
    assert result.proven and result.feasible
    return result


def played(strategy, openers, **options):
    return simulate(LISTS, strategy=strategy, opener=openers, **options).results


def colours():
    def leaders(by, keep=lambda word: True):
        ranking = rank_openers(LISTS, by=by, top=None).ranking
        return [entry.word for entry in ranking if keep(entry.word)][:20]

    def row(name, words):
        simple = [mean(r.average for r in played(s, words)) for s in (SIMPLE, "yellow", "green")]
        best = mean(optimal(word).average for word in words)
        return [f"{name} ({', '.join(words[:3])}, ...)", *(f"{x:.3f}" for x in (*simple, best))]

    rows = [
        row("Most coloured tiles", leaders("yellow")),
        row("Most greens", leaders("green")),
        row("Most greens, no letter twice", leaders("green", lambda word: len(set(word)) == 5)),
    ]
    return table(["20 openers", f"`{SIMPLE}`", "`yellow`", "`green`", "Optimal"], rows)


def popular():
    rows = []
    for name in ("salet", "raise", "arise", "beast", "arise clout", "arise count"):
        total, simple = optimal(name).total, played(SIMPLE, None, fixed=name)[0]
        rough = [f"{simple.average:.3f}", GAMES - simple.wins]
        rows.append([name.replace(" ", ", then "), total, *cost_of(total), *rough])
    header = ["Start", "Optimal total", "Average", "Cost", "Simple average", "Simple losses"]
    return table(header, rows)


def proven_ranking(state, name, **question):
    path = state / f"{name}.json"
    if not path.exists():
        path.write_text(json.dumps(to_json(optimize(LISTS, top=3, **question))))
    result = json.loads(path.read_text())
    assert result["proven"]
    return result["ranking"]


def cost_of(total):
    return [f"{total / GAMES:.3f}", f"+{(total - optimal('salet').total) / GAMES:.3f}"]


def goals(state):
    rows = []
    for within in 2, 3, 4:
        goal = {"objective": "win-rate", "within": within}
        ranking = proven_ranking(state, f"within{within}", **goal)
        usual = sum(n for length, n in optimal("salet").distribution.items() if length <= within)
        for row in ranking:
            wins = f"{row['wins']:,} ({row['win_rate']:.2%})"
            lead = [within, usual] if row is ranking[0] else ["", ""]
            rows.append([lead[0], row["guess"], wins, *cost_of(row["total"]), lead[1]])
    return table(["Within", "Opener", "Wins", "Average", "Cost", "salet's tree wins"], rows)


def pairs(state):
    rows = [
        [kind, " ".join(row["words"]), row["total"], *cost_of(row["total"])]
        for kind, name in (("Any", "pair"), ("Common", "common-pair"))
        for row in proven_ranking(state, name, pair=True, common=kind == "Common")
    ]
    return table(["Words", "Pair", "Total", "Average", "Cost"], rows)


def places(values):
    """Equal values share the mean of their places."""
    order = sorted(values)
    return [(bisect_left(order, value) + bisect_right(order, value)) / 2 for value in values]


def predictors():
    exact = {row.guess: row.total for row in rank(LISTS, top=len(LISTS.guesses)).ranking}
    best = list(exact)[:20]
    rows = []
    for by in get_args(Measure):
        ranking = rank_openers(LISTS, by=by, top=None).ranking
        scores, totals = [e.score for e in ranking], [exact[e.word] for e in ranking]
        fit = abs(correlation(places(scores), places(totals)))
        found, first = sum(entry.word in best for entry in ranking[:20]), ranking[0].word
        rows.append([f"`{by}`", f"{fit:.2f}", found, first, cost_of(optimal(first).total)[1]])
    header = ["Measure", "Correlation", "Of the best 20", "Its first choice", "Cost"]
    return table(header, sorted(rows, key=lambda row: row[1], reverse=True))


def tiles():
    openers = [entry.word for entry in rank_openers(LISTS, common=True, top=50).ranking]
    rows = []
    for known in range(6):
        results = played("tiles", openers, tiles=known)
        losses = mean(GAMES - result.wins for result in results)
        rows.append([known, f"{mean(result.average for result in results):.3f}", f"{losses:.1f}"])
    return table(["Letters known first", "Average", "Games lost"], rows)


@cache
def all_openers(strategy):
    return simulate(LISTS, strategy=strategy, opener="all")


def figure(result, by):
    return f"{result.average:.3f}" if by == "average" else f"{result.win_rate:.2%}"


def best_openers():
    def cell(strategy, by):
        results = all_openers(strategy).results
        ranked = sorted(results, key=lambda r: (r.total if by == "average" else -r.wins, r.opener))
        return ", ".join(f"{result.opener} {figure(result, by)}" for result in ranked[:3])

    rows = [["Published", *(", ".join(map(" ".join, row.items())) for row in PUBLISHED.values())]]
    rows += [[f"`{strategy}`", *(cell(strategy, by) for by in PUBLISHED)] for strategy in READINGS]
    return table(["Play", "Best averages", "Best win rates"], rows)


def published():
    rows = [
        [word, theirs, *(figure(played(strategy, word)[0], by) for strategy in READINGS)]
        for by, figures in PUBLISHED.items()
        for word, theirs in figures.items()
    ]
    return table(["Opener", "Published", *(f"`{strategy}`" for strategy in READINGS)], rows)


def draw(words, folder):
    folder.mkdir(exist_ok=True)
    hive = best_hives(words, without_letters="s").hives[0]
    title = f"wamerican without s: {hive.points:,} points"
    charts.plot_hive(hive, folder / "hive.svg", title=title)
    charts.plot_letters(count_letters(LISTS), folder / "letters.png")
    title = "salet, played optimally (original, easy mode)"
    charts.plot_lengths(optimal("salet").distribution, folder / "salet.svg", title=title)
    charts.plot_openers(all_openers("frequency"), folder / "openers.png")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("tables", nargs="*")
    parser.add_argument("--wamerican", default="/usr/share/dict/american-english", metavar="FILE")
    parser.add_argument("--state", type=Path, default=DOCS.parent / "build" / "findings")
    args = parser.parse_args()
    args.state.mkdir(parents=True, exist_ok=True)
    words = read_words(args.wamerican)
    makers = {make: [words] for make in (hives, greedy, work)}
    makers |= {make: [args.state] for make in (goals, pairs)}
    makers |= dict.fromkeys(
        (today, predictors, colours, popular, tiles, best_openers, published), ()
    )
    if unknown := set(args.tables) - {make.__name__ for make in makers}:
        parser.error(f"no such table: {', '.join(sorted(unknown))}")
    page = DOCS / "findings.md"
    text = page.read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as home:
        os.environ["LEXACT_HOME"] = home  # words that the user has taught the Bee stay out
        for make, given in makers.items():
            if make.__name__ in args.tables or not args.tables:
                block = rf"(?s)(<!-- table {make.__name__} -->\n).*?(<!-- end -->)"
                text = re.sub(block, rf"\1\n{make(*given)}\n\2", text)
    page.write_text(text, encoding="utf-8")
    if not args.tables:
        draw(words, DOCS / "images")


if __name__ == "__main__":
    main()
