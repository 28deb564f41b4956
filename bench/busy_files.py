"""Replace a stored file 150 times while another process reads it without a pause.

    python bench/busy_files.py

It tells most on Windows, which cannot replace an open file. Exits with 1 if either side fails.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from lexact.errors import LexactError
from lexact.wordle import import_history, load_history, parse_history

WRITES = 150


def read() -> None:
    reads = failed = days = 0
    print(flush=True)
    while not Path(os.environ["LEXACT_HOME"], "done").exists():
        reads += 1
        try:
            before, days = days, load_history().days
            failed += days < before
        except LexactError:
            failed += 1
    print(failed, reads)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["LEXACT_HOME"], failed = home, 0
        with subprocess.Popen([sys.executable, __file__, "read"], stdout=subprocess.PIPE) as reader:
            reader.stdout.readline()
            try:
                for number in range(WRITES):
                    try:
                        import_history(parse_history(f"#{number} house"))
                    except LexactError:
                        failed += 1
            finally:
                Path(home, "done").touch()
            unread, reads = map(int, reader.stdout.read().split())
    print(f"Failed: {failed} of {WRITES} writes and {unread} of {reads:,} reads.")
    sys.exit(bool(failed or unread))


if __name__ == "__main__":
    read() if sys.argv[1:] == ["read"] else main()
