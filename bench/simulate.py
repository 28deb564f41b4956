"""`simulate` on `original`, beside doddle.

python bench/simulate.py --doddle "ENV/bin/doddle benchmark --solver entropy --guess salet"

Install doddle in an environment of its own, with 'numpy<2'. It runs once, which takes minutes.
"""

import argparse

from timing import (
    add_peer,
    lexact,
    machine,
    measure,
    megabytes,
    peer_command,
    print_table,
    run,
    seconds,
)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add_peer(parser, "doddle benchmark --solver entropy --guess salet", "doddle")
    args, timings = parser.parse_args(), {}
    for strategy, opener in ("frequency", "all"), ("entropy", "salet"):
        flags = ["--list", "original", "--strategy", strategy, "--opener", opener]
        timings[f"{strategy}, {opener}"] = measure(lexact("wordle", "simulate", *flags, "--json"))
    if args.doddle:
        timings["doddle"] = run(peer_command(args.doddle, args.doddle_dir))
    print(machine())
    rows = [[name, seconds(took.wall), megabytes(took.peak)] for name, took in timings.items()]
    print_table(["Work", "Time", "Memory"], rows)


if __name__ == "__main__":
    main()
