"""The exact cost of each of many openers, or of the cheapest of them."""

from collections.abc import Collection, Sequence

from lexact._calls.arguments import Progress
from lexact.errors import CancelledError
from lexact.wordle._contest.contest import Contest, OutOfTimeError, by_frequent_letters
from lexact.wordle._contest.long_search import LongSearch
from lexact.wordle._contest.standings import Standings
from lexact.wordle._engine.prices import INFINITE
from lexact.wordle._engine.search import ANY_WIN, Field
from lexact.wordle._goals.question import Question
from lexact.wordle._goals.totals import Bounds


def census(
    long: LongSearch,
    question: Question,
    named: Collection[str],
    field: Sequence[str] = (),
    top: int | None = None,
    progress: Progress | None = None,
) -> dict[str, Bounds]:
    """Exact for the `named` words, and for the cheapest `top` of the field, or all of it."""
    openers, contest = sorted({*named, *field}), None

    def report() -> None:
        if progress and contest:
            left = contest.standings.uncounted(top, field) + contest.standings.uncounted(
                None, named
            )
            progress(len(openers) - len(set(left)), len(openers))

    with long.running(question.max_guesses, question.goal, report):
        contest = long.contest(question.prices(), str(question.turns))
        try:
            _count(contest, question, named if top else openers, None)
            if top:
                _count_cheapest(contest, question, field, top)
        except OutOfTimeError:
            raise CancelledError("The ranking was cancelled.") from None
    report()
    return {word: _bounds(contest.standings, question, word) for word in openers}


def _count_cheapest(contest: Contest, question: Question, field: Sequence[str], top: int) -> None:
    """The likeliest give a cutoff, which cheap bounds reach for most of the rest."""
    standings = contest.standings
    standings.field = Field(frozenset(field))
    likeliest_first = contest.survey(standings.field, ANY_WIN, len(field))
    _count(contest, question, likeliest_first[:top], top)
    _count(contest, question, likeliest_first[top : 2 * top], top)
    contest.screen(standings.uncounted(top, field), standings.count_cutoff(top))
    _count(contest, question, field, top)


def _count(contest: Contest, question: Question, words: Collection[str], top: int | None) -> None:
    """Only a tree tells how much of a cost is guesses, and how much is lost games."""
    standings = contest.standings
    for _ in contest.count(sorted(words, key=by_frequent_letters(question.position)), top):
        pass
    if question.objective == "cost":
        cutoff = standings.count_cutoff(top)
        for word in words:
            if standings.bound(word) < cutoff:
                contest.solve(word)


def _bounds(standings: Standings, question: Question, word: str) -> Bounds:
    cost = standings.bound(word)
    if value := standings.values.get(word):
        return Bounds(cost, cost, value.lost(question.winning_turns), value.worst)
    if word in standings.exact and (question.objective != "cost" or cost >= INFINITE):
        return Bounds(cost, cost)
    return Bounds(cost)
