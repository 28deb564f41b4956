"""How many threads work may use."""

import os
import sys

from lexact.errors import OptionError

MAX_THREADS = 256

_QUOTA_FILES = (
    ("/sys/fs/cgroup/cpu.max",),
    ("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "/sys/fs/cgroup/cpu/cpu.cfs_period_us"),
)
"""Where each version of cgroups gives a container's processor time, and then its period."""


def every_core() -> int:
    """The cores that this process may use, given its affinity and its container's quota."""
    if sys.platform == "emscripten":  # Python in a browser has no threads
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_THREADS, *map(_quota, _QUOTA_FILES))


def check_threads(threads: int | None) -> int:
    """None means every core."""
    if threads is None:
        return every_core()
    if not 1 <= threads <= MAX_THREADS:
        raise OptionError(f"`threads` must be 1 to {MAX_THREADS}, not {threads}.")
    return threads


def at_most_threads(threads: int | None) -> int:
    """For work that takes too many threads to mean as many as it can use."""
    return check_threads(threads and min(threads, MAX_THREADS))


def _quota(files: tuple[str, ...]) -> int:
    """In cores, rounded up. No quota is written as `max` or -1."""
    try:
        time, period = map(int, " ".join(map(_read, files)).split())
    except (OSError, ValueError):
        return MAX_THREADS
    return -(-time // period) if time > 0 else MAX_THREADS


def _read(path: str) -> str:
    with open(path, encoding="ascii") as file:  # noqa: PTH123 - pathlib is slow to import
        return file.read()
