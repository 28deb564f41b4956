"""The exact cost of each of many openers. It builds no trees."""

from collections.abc import Iterator, Sequence

from lexact._calls.arguments import Progress
from lexact._kernel.exact import INFINITE
from lexact.errors import CancelledError
from lexact.wordle._contest.contest import Contest
from lexact.wordle._contest.long_search import LongSearch
from lexact.wordle._contest.prover import UNLIMITED, by_frequent_letters
from lexact.wordle._engine.prices import with_cap
from lexact.wordle._engine.search import Findings, Search
from lexact.wordle._goals.question import ask

_BATCH = 16
"""Larger batches keep threads busier, and lose more work to a kill."""


def exact_costs(
    long: LongSearch, openers: Sequence[str], progress: Progress | None
) -> dict[str, int | None]:
    """With at most six guesses. None stands for an opener that cannot always win."""
    question = ask(long.solver._position(()))
    contest = Contest(0)

    def report() -> None:
        if progress:
            progress(len(contest.exact.intersection(openers)), len(openers))

    with long.running(question, report):
        search = long.solver._search(question.position, with_cap(question.turns))
        search.limit_work(UNLIMITED)
        if long.checkpoint:
            long.checkpoint.attach(question.turns, contest)
        left = [opener for opener in openers if opener not in contest.exact]
        left.sort(key=by_frequent_letters(search.position))
        _check_going(long)
        for batch, findings in (long.spread or _on_this_machine)(search, left, lambda: INFINITE):
            contest.record(batch, findings)
            _check_going(long)
    report()
    return {o: cost if (cost := contest.bound(o)) < INFINITE else None for o in openers}


def _on_this_machine(
    search: Search, openers: Sequence[str], _: object
) -> Iterator[tuple[list[str], Findings]]:
    for start in range(0, len(openers), _BATCH):
        batch = list(openers[start : start + _BATCH])
        yield batch, search.evaluate(batch, INFINITE)


def _check_going(long: LongSearch) -> None:
    if long.should_stop():
        raise CancelledError("The ranking was cancelled.")
