"""The exact cost of each of many openers. It builds no trees."""

from collections.abc import Sequence

from lexact._calls.arguments import Progress
from lexact.errors import CancelledError
from lexact.wordle._contest.contest import OutOfTimeError, by_frequent_letters
from lexact.wordle._contest.long_search import LongSearch
from lexact.wordle._engine.prices import INFINITE, with_cap
from lexact.wordle._game.rules import WINNING_GUESSES


def exact_costs(
    long: LongSearch, openers: Sequence[str], progress: Progress | None
) -> dict[str, int | None]:
    """With at most six guesses. None stands for an opener that cannot always win."""
    contest = None

    def report() -> None:
        if progress and contest:
            progress(len(contest.standings.exact.intersection(openers)), len(openers))

    with long.running(WINNING_GUESSES, "average", report):
        contest = long.contest(with_cap(WINNING_GUESSES), str(WINNING_GUESSES))
        in_order = sorted(openers, key=by_frequent_letters(contest.search.position))
        try:
            list(contest.count(in_order, None))
        except OutOfTimeError:
            raise CancelledError("The ranking was cancelled.") from None
    report()
    return {o: cost if (cost := contest.standings.bound(o)) < INFINITE else None for o in openers}
