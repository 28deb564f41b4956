"""Who does a contest's work: the threads of this machine, or a cluster."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from lexact.wordle._engine.search import Findings, Search

Task: TypeAlias = Callable[[Search, list[str], int], Findings]
"""What to do with a batch of entrants and a cutoff, such as `Search.evaluate`."""

UNLIMITED = 2**63

FIRST_ALLOWANCE = 2 * 10**9
"""The work that one call of the kernel may do at first. Less gives better trees sooner, and more
sets fewer proofs aside."""

MAX_BATCH = 2048
"""Entrants go to the kernel in batches. Large ones keep threads busy; small ones get a newer
cutoff, and lose less work to a kill."""
_BATCH_WORK, _MIN_BATCH, _BATCH_PER_THREAD = 50 * 10**6, 8, 4


class Sweep(NamedTuple):
    """One task for many entrants. As findings come in, `cutoff` falls, and `still_open` leaves out
    of a batch those that no longer matter. `singly` is for entrants that each take long."""

    task: Task
    entrants: Sequence[str]
    cutoff: Callable[[], int]
    still_open: Callable[[Sequence[str]], list[str]] = list
    singly: bool = False


class Workers(Protocol):
    def run(self, search: Search, sweep: Sweep) -> Iterator[Findings]:
        """Yields the findings of each batch."""


class Threads(NamedTuple):
    """This machine's, which the kernel runs."""

    threads: int = 1

    def run(self, search: Search, sweep: Sweep) -> Iterator[Findings]:
        """In batches of about equal work."""
        least = 1 if sweep.singly else max(_MIN_BATCH, _BATCH_PER_THREAD * self.threads)
        most = 1 if sweep.singly else MAX_BATCH
        start, size = 0, min(2, most)
        while start < len(sweep.entrants):
            work = search.work
            if batch := sweep.still_open(sweep.entrants[start : start + size]):
                yield sweep.task(search, batch, sweep.cutoff())
            start += size
            quick = search.work - work < _BATCH_WORK
            size = min(2 * size, most) if quick else max(size * 3 // 4, least)
