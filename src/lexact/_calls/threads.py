"""How many threads work may use."""

import os
import sys

from lexact.errors import OptionError

MAX_THREADS = 256


def every_core() -> int:
    """The cores that this process may use."""
    if sys.platform == "emscripten":  # Python in a browser has no threads
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_THREADS)


def check_threads(threads: int | None) -> int:
    """None means every core."""
    if threads is None:
        return every_core()
    if not 1 <= threads <= MAX_THREADS:
        raise OptionError(f"`threads` must be 1 to {MAX_THREADS}, not {threads}.")
    return threads
