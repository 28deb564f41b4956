"""Writes and checks certificates, each once, with its time, memory and size.

python bench/certificates.py                 for one opener, in seconds
python bench/certificates.py original nyt    for the best of all openers, in minutes

Exits 1 if a certificate is not valid, or is not for the known result.
"""

import argparse
import tempfile
from pathlib import Path

from timing import lexact, machine, megabytes, print_table, run, seconds

CASES = {
    "salet": ("--list original --opener salet", 7920),
    "trace": ("--list original --opener trace", 7926),
    "original": ("--list original", 7920),
    "nyt-2022": ("--list nyt-2022", 7883),
    "nyt-tarse": ("--no-history --opener tarse", None),
    "nyt": ("--no-history", None),
}
"""The arguments, and the total that is known. Today's game has a gap instead."""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=["salet", "trace"], help=", ".join(CASES))
    parser.add_argument("--folder", type=Path, help="Keep the certificates here.")
    args = parser.parse_args()
    rows, wrong = [], False
    with tempfile.TemporaryDirectory() as scratch:
        for name in args.cases:
            flags, total = CASES[name]
            file = Path(args.folder or scratch) / f"{name}.cert.gz"
            writing = run(lexact("wordle", "optimize", *flags.split(), "--certificate", str(file)))
            checking = run(lexact("wordle", "verify", str(file), "--json"))
            found = checking.json
            wrong |= not found["valid"] or (total is not None and found["lower_bound"] != total)
            costs = [
                f"{seconds(each.wall)} ({seconds(each.cpu)} CPU), {megabytes(each.peak)}"
                for each in (writing, checking)
            ]
            figures = [found["guess"], found["cost"] or found["total"], found["lower_bound"]]
            rows.append([name, *map(str, figures), *costs, f"{file.stat().st_size / 1e6:.2f} MB"])
    print(machine())
    print_table(["Case", "Opener", "Tree", "Bound", "Search and write", "Check", "Size"], rows)
    return int(wrong)


if __name__ == "__main__":
    raise SystemExit(main())
