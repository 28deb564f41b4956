"""Several boards and Absurdle on `original`: the guesses that the advice takes, and its speed.

python bench/variants.py --doddle ENV/bin/python

Install doddle in an environment of its own, with 'numpy<2'. `--only` picks parts: `games` takes
about six minutes, `doddle` two and `speed` one.
"""

import argparse
import json
import random
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import mean, median, stdev

from timing import (
    add_peer,
    lexact,
    machine,
    megabytes,
    peer_command,
    print_table,
    run,
    seconds,
)

from lexact.wordle import feedback, load_lists, play_boards

# doddle at its best: the entropy solver, and the table filled once for all games.
DODDLE = """
import json, sys
from doddle import Doddle
games = [line.upper().split() for line in open(sys.argv[1])]
play = Doddle(solver_type="entropy", extras=sum(games, []), lazy_eval=False)
print(json.dumps([play(answer=answers, guess="SALET").rows[-1].n for answers in games]))
"""


def deal(boards, count):
    """Seeded games, each with distinct answers."""
    chance, answers = random.Random(boards), load_lists("original").answers
    return [chance.sample(answers, boards) for _ in range(count)]


def write_games(folder, boards, count):
    file = Path(folder, f"{boards}-{count}.txt")
    file.write_text("".join(" ".join(answers) + "\n" for answers in deal(boards, count)))
    return file


def play(file, *flags):
    timing = run(lexact("wordle", "boards", "--games", file, "--json", *flags))
    return timing, [len(game["guesses"]) for game in timing.json["results"]]


def gain(ours, theirs):
    """The mean guesses saved on the same games, with its standard error."""
    saved = [b - a for a, b in zip(ours, theirs, strict=True)]
    return f"{mean(saved):.3f} ± {stdev(saved) / len(saved) ** 0.5:.3f}"


def against_the_baseline(args, folder):
    rows = []
    for boards in args.boards:
        file = write_games(folder, boards, args.games)
        (timing, ours), (plain, theirs) = play(file), play(file, "--strategy", "one-step")
        shown = gain(ours, theirs)
        losses = timing.json["losses"]
        row = [boards, f"{mean(ours):.3f}", losses, f"{mean(theirs):.3f}", plain.json["losses"]]
        rows.append([*row, shown, seconds(timing.cpu), megabytes(timing.peak)])
    print_table(["Boards", "Lexact", "Lost", "One-step", "Lost", "Saved", "CPU", "Memory"], rows)


def against_doddle(args, folder):
    if not args.doddle:
        print("doddle was not given.")
        return
    file, python = write_games(folder, 4, 100), peer_command(args.doddle, args.doddle_dir)
    timing, ours = play(file)
    peer = run(replace(python, argv=[*python.argv, "-c", DODDLE, str(file)]))
    theirs = json.loads(peer.out.splitlines()[-1])
    rows = [
        [name, f"{mean(lengths):.2f}", max(lengths), *times(took)]
        for name, lengths, took in (("Lexact", ours, timing), ("doddle", theirs, peer))
    ]
    print_table(["100 games of Quordle", "Average", "Longest", "Time", "CPU", "Memory"], rows)
    shown = gain(ours, theirs)
    print(f"Saved {shown} guesses a game, {peer.wall / timing.wall:.1f} times as fast")


def times(timing):
    return seconds(timing.wall), seconds(timing.cpu), megabytes(timing.peak)


def clues(guesses, answers):
    return [
        f"{guess}:" + "/".join("" if a in guesses[:turn] else feedback(guess, a) for a in answers)
        for turn, guess in enumerate(guesses)
    ]


def positions(boards, count, turns):
    """The first turns of some games, and the second turn after a poor opener."""
    for game in play_boards(deal(boards, count)).results:
        yield from (clues(game.guesses[:turn], game.answers) for turn in range(1, turns))
        yield clues(["fuzzy"], game.answers)


def speed(args, _folder):
    works = [
        ("4 boards", [["boards", *given] for given in [[], *positions(4, 12, 4)]]),
        ("32 boards", [["boards", "--boards", 32, *c] for c in [[], *positions(32, 4, 3)]]),
        ("Openers outside the book", [["boards", "--boards", n] for n in (5, 12, 31)]),
        ("The shortest Absurdle game", [["absurdle"]] * 5),
    ]
    rows = []
    for title, commands in works:
        timings = [run(lexact("wordle", *command, "--json")) for command in commands]
        walls, cpus = [t.wall for t in timings], [t.cpu for t in timings]
        peak = max(timing.peak for timing in timings)
        figures = median(walls), max(walls), median(cpus), max(cpus)
        rows.append([title, len(timings), *map(seconds, figures), megabytes(peak)])
    print_table(["Work", "Runs", "Median", "Slowest", "Median CPU", "Most CPU", "Memory"], rows)


PARTS = {"games": against_the_baseline, "doddle": against_doddle, "speed": speed}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add_peer(parser, "ENV/bin/python, which can import doddle", "doddle")
    parser.add_argument("--games", type=int, default=2000, help="for each number of boards")
    parser.add_argument("--boards", type=int, nargs="+", default=[2, 4, 8], help="for `games`")
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    args = parser.parse_args()
    print(machine())
    with tempfile.TemporaryDirectory() as folder:
        for part in args.only:
            print()
            PARTS[part](args, folder)


if __name__ == "__main__":
    main()
