"""How well and how quickly `wordle next` plays the last year of a history file.

python bench/play.py --peer "./wordle -a GUESSES -h ANSWERS -w salet" --peer-dir FOLDER

`backtest` plays the year with and without history. `next` times the whole process after the
first clue of each sampled game. `common` plays the year with familiar words, and adds up what each
of those guesses is expected to cost more than the best. `coach` times --common, --try and --explain
beside a plain `next`. The weights were fitted on the days before that year.
"""

import argparse
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median, stdev

import timing

from lexact.wordle import Day, Mode, Solver, advise, backtest, feedback, read_history

YEAR = 365
OPENER_GAMES = 50
HUMAN_OPENERS = ("adieu", "audio", "crane", "stare", "raise", "slate", "house")


def backtests(history: Path, days: Sequence[Day], flags: Sequence[str]) -> None:
    rows = []
    for name, flag in (("With history", []), ("Without", ["--no-history"])):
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


def common_cost(file: Path, days: Sequence[Day], mode: Mode) -> None:
    """If the weights are right, the sum of a game's guesses lost has the same mean as the
    difference in guesses, and far less noise. The opener is valued when the backtest ranks it."""
    history, rows = read_history(file), []
    for name, known in (("With history", history), ("Without", None)):
        played = backtest(
            history, start=days[0].date, mode=mode, common=True, use_history=bool(known)
        )
        solver, losses = Solver("nyt", mode=mode, history=known, threads=1), []
        first, opener, openers = 0.0, None, []
        for index, game in enumerate(played.results):
            clues = [(guess, feedback(guess, game.answer)) for guess in game.guesses]
            lost = [
                solver.advise(clues[:turn], date=game.date, top=0, tried=guess)
                .tried[0]
                .guesses_lost
                for turn, guess in enumerate(game.guesses)
                if turn or guess != opener or index % OPENER_GAMES == 0
            ]
            if len(lost) == len(clues):
                first, opener = lost.pop(0), game.guesses[0]
            openers.append(first)
            losses.append(first + sum(lost))
        error = stdev(losses) / len(losses) ** 0.5
        rows.append(
            [
                name,
                f"{played.average:.3f}",
                played.losses,
                f"{mean(losses):.3f} ± {error:.3f}",
                f"{mean(openers):.3f}",
            ]
        )
    timing.print_table(["--common", "Average", "Losses", "Expected cost", "Of the opener"], rows)


def coach_times(history: Path, days: Sequence[Day], flags: Sequence[str]) -> None:
    """Each flag runs just after the plain command, in the same position."""
    openers = (advise(top=1).suggestions[0].word, *HUMAN_OPENERS)
    runs: dict[str, list[timing.Timing]] = {}
    with tempfile.TemporaryDirectory() as home:
        env = {"LEXACT_HOME": home}
        timing.run(timing.lexact("wordle", "history", "import", history, env=env))
        for index, day in enumerate(days):
            opener = openers[index % len(openers)]
            clue = f"{opener}:{feedback(opener, day.answer)}"
            for extra in ([], ["--common"], ["--try", day.answer], ["--explain"]):
                command = ["wordle", "next", clue, "--date", day.date, *flags, *extra]
                name = " ".join(["next", *extra[:1]])
                runs.setdefault(name, []).append(timing.run(timing.lexact(*command, env=env)))
    walls = {name: median(run.wall for run in own) for name, own in runs.items()}
    cpus = {name: median(run.cpu for run in own) for name, own in runs.items()}
    rows = [
        [
            name,
            timing.seconds(walls[name]),
            f"{walls[name] / walls['next']:.2f}",
            f"{cpus[name] / cpus['next']:.2f}",
            timing.seconds(max(run.wall for run in own)),
        ]
        for name, own in runs.items()
    ]
    timing.print_table(["Command", "Median", "Times plain", "In CPU time", "Slowest"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--history", type=Path, default=timing.SHARED / "wordle" / "history.csv")
    parser.add_argument("--only", choices=["backtest", "next", "common", "coach"])
    parser.add_argument("--every", type=int, default=7, help="time `next` on every Nth day")
    parser.add_argument("--mode", choices=["easy", "hard", "strict"], default="easy")
    timing.add_peer(parser, "./wordle -a wordlist_orig_all -h wordlist_orig_hidden -w salet")
    args = parser.parse_args()
    days, flags = read_history(args.history).answers[-YEAR:], ["--mode", args.mode]
    print(f"{timing.machine()}; {days[0].date} to {days[-1].date}, {args.mode} mode\n")
    if args.only in (None, "backtest"):
        backtests(args.history, days, flags)
        print()
    if args.only in (None, "common"):
        common_cost(args.history, days, args.mode)
        print()
    if args.only in (None, "coach"):
        coach_times(args.history, days[:: args.every], flags)
        print()
    if args.only in (None, "next"):
        next_times(args.history, days[:: args.every], flags)
        if args.peer:
            peer = timing.measure(timing.peer_command(args.peer, args.peer_dir), runs=3)
            print(
                f"\nPeer: {timing.seconds(peer.wall)}; a fifth is {timing.seconds(peer.wall / 5)}"
            )


if __name__ == "__main__":
    main()
