import os
import subprocess
import sys
import time
from pathlib import Path


def test_names_depend_on_neither_the_clock_nor_the_hash_seed():
    """Otherwise `pytest -n` fails now and then, before it runs any test."""

    def names(seed):
        listing = subprocess.check_output(
            [sys.executable, "-m", "pytest", "--collect-only", "-q", "-p", "no:cacheprovider"],
            cwd=Path(__file__).parents[1],
            env={**os.environ, "PYTHONHASHSEED": seed},
            text=True,
        )
        return [line for line in listing.splitlines() if "::" in line]

    first = names("1")
    time.sleep(1)
    assert first
    assert first == names("2")
