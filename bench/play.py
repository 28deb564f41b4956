"""How well and how quickly `wordle next` plays the last year of a history file.

python bench/play.py

`backtest` plays the year, with and without a history. `next` times the whole process after the
first clue of each sampled game.
"""

import argparse
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import median

import timing

from lexact.wordle import Day, advise, feedback, read_history

YEAR = 365
HUMAN_OPENERS = ("adieu", "audio", "crane", "stare", "raise", "slate", "house")


def backtests(history: Path, days: Sequence[Day], flags: Sequence[str]) -> None:
    rows = []
    for name, flag in (
        ("With history", []),
        ("With history, --common", ["--common"]),
        ("Without", ["--no-history"]),
    ):
        command = ["wordle", "backtest", history, "--from", days[0].date, "--json", *flag, *flags]
        run = timing.run(timing.lexact(*command))
        result = run.json
        share = result["proven_choices"] / result["choices"]
        rows.append(
            [
                *(name, result["games"], f"{result['average']:.3f}", result["losses"]),
                f"{result['proven_choices']} of {result['choices']} ({share:.0%})",
                *(timing.seconds(run.wall), timing.seconds(run.cpu), timing.megabytes(run.peak)),
            ]
        )
    header = ["Backtest", "Games", "Average", "Losses", "Proven", "Time", "CPU", "Memory"]
    timing.print_table(header, rows)


def next_times(history: Path, days: Sequence[Day], flags: Sequence[str]) -> None:
    ours = advise(top=1).suggestions[0].word
    rows = []
    with tempfile.TemporaryDirectory() as home:
        env = {"LEXACT_HOME": home}
        timing.run(timing.lexact("wordle", "history", "import", history, env=env))
        for name, openers, known in (
            (f"{ours}, with history", [ours], "--history"),
            (f"{ours}, without", [ours], "--no-history"),
            ("popular openers, with history", HUMAN_OPENERS, "--history"),
            ("popular openers, without", HUMAN_OPENERS, "--no-history"),
        ):
            runs = {}
            for index, day in enumerate(days):
                opener = openers[index % len(openers)]
                clue = f"{opener}:{feedback(opener, day.answer)}"
                command = ["wordle", "next", clue, "--date", day.date, known, "--json", *flags]
                runs[clue, day.date] = timing.run(timing.lexact(*command, env=env))
            slowest = max(runs, key=lambda key: runs[key].wall)
            firsts = [first for run in runs.values() for first in run.json["suggestions"][:1]]
            rows.append(
                [
                    name,
                    timing.seconds(median(run.wall for run in runs.values())),
                    timing.seconds(median(run.cpu for run in runs.values())),
                    f"{timing.seconds(runs[slowest].wall)} ({slowest[0]})",
                    timing.megabytes(max(run.peak for run in runs.values())),
                    f"{sum(first['proven'] for first in firsts)} of {len(firsts)}",
                ]
            )
    timing.print_table(["`next` after", "Median", "CPU", "Slowest", "Memory", "Proven"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--history", type=Path, default=timing.SHARED / "wordle" / "history.csv")
    parser.add_argument("--only", choices=["backtest", "next"])
    parser.add_argument("--every", type=int, default=7, help="time `next` on every Nth day")
    parser.add_argument("--mode", choices=["easy", "hard", "strict"], default="easy")
    args = parser.parse_args()
    days, flags = read_history(args.history).answers[-YEAR:], ["--mode", args.mode]
    print(f"{timing.machine()}; {days[0].date} to {days[-1].date}, {args.mode} mode\n")
    if args.only in (None, "backtest"):
        backtests(args.history, days, flags)
        print()
    if args.only in (None, "next"):
        next_times(args.history, days[:: args.every], flags)


if __name__ == "__main__":
    main()
