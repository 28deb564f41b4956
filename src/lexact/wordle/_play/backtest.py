"""Playing past days with the first suggestion, knowing only what a player knew then."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date

from lexact._arguments import Cancel, Progress, check_cancel
from lexact.errors import OptionError, WordListError
from lexact.wordle._game.clues import Clue, fitting
from lexact.wordle._game.lists import Lists, resolve_lists
from lexact.wordle._game.rules import WINNING_GUESSES, Mode, check_mode, feedback
from lexact.wordle._history.store import History, answers_before, weigh_down
from lexact.wordle._play.book import openers
from lexact.wordle._play.suggest import Suggestion, suggest


@dataclass(frozen=True)
class DayPlayed:
    date: date
    answer: str
    guesses: tuple[str, ...]


@dataclass(frozen=True)
class Backtest:
    """A game goes on until it is solved, and is a loss if that takes more than six guesses.

    `off_list` counts the answers that the list allows only as guesses: once the list's own
    answers run out, play goes on with all its guesses. `choices` counts the turns with more
    than one word left, and `proven_choices` those whose guess was proven best.
    """

    list: str
    mode: Mode
    safe: bool
    use_history: bool
    games: int
    total: int
    average: float
    losses: int
    distribution: dict[int, int]
    off_list: int
    choices: int
    proven_choices: int
    results: tuple[DayPlayed, ...] = field(repr=False)


def backtest(
    history: History,
    lists: Lists | str = "nyt",
    *,
    start: date | None = None,
    end: date | None = None,
    mode: Mode = "easy",
    safe: bool = False,
    use_history: bool = True,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Backtest:
    """Play each day from `start` to `end`, weighting down the days before it in `history`."""
    lists, days = resolve_lists(lists), history.between(start, end).answers
    if not days:
        known = history.answers
        span = f", which runs from {known[0].date} to {known[-1].date}" if known else ""
        raise OptionError(f"No day to play in the history{span}. Check --from and --to.")
    for day in days:
        if not lists.allows(day.answer):
            raise WordListError(
                f"{day.answer}, the answer on {day.date}, is not a word of {lists.name}. Choose "
                "another list, or other days."
            )
    player, results = _Player(lists, check_mode(mode), safe, cancel), []
    for done, day in enumerate(days):
        if progress:
            progress(done, len(days))
        if use_history:
            player.lists = weigh_down(lists, answers_before(history, day.date))
        results.append(DayPlayed(day.date, day.answer, player.play(day.answer)))
    lengths = [len(result.guesses) for result in results]
    return Backtest(
        list=lists.name,
        mode=mode,
        safe=safe,
        use_history=use_history,
        games=len(days),
        total=sum(lengths),
        average=sum(lengths) / len(days),
        losses=sum(length > WINNING_GUESSES for length in lengths),
        distribution=dict(sorted(Counter(lengths).items())),
        off_list=sum(day.answer not in lists.answers for day in days),
        choices=len(player.proofs),
        proven_choices=sum(player.proofs),
        results=tuple(results),
    )


@dataclass
class _Player:
    """Remembers its choices. One stands for as long as its candidates keep their weights."""

    lists: Lists
    mode: Mode
    safe: bool
    cancel: Cancel | None
    proofs: list[bool] = field(default_factory=list)
    known: dict[object, Suggestion] = field(default_factory=dict)

    def play(self, answer: str) -> tuple[str, ...]:
        lists, left = self.lists, self.lists.answers
        clues: list[Clue] = []
        while not (clues and clues[-1].solved):
            check_cancel(self.cancel, "backtest")
            if not left:
                lists = replace(lists, answers=lists.guesses, weights=None)
                left = fitting(lists.answers, clues)
            guess = self._choose(lists, tuple(clues), left)
            clues.append(Clue(guess, feedback(guess, answer)))
            left = fitting(left, clues[-1:])
        return tuple(clue.guess for clue in clues)

    def _choose(self, lists: Lists, clues: tuple[Clue, ...], left: tuple[str, ...]) -> str:
        if len(left) == 1:
            return left[0]
        if not clues and (book := openers(lists, self.mode, self.safe)):
            opener = Suggestion(**book[0])  # which `suggest` would only value afresh
            self.proofs.append(opener.proven and lists.built_in)
            return opener.word
        key = (clues, lists.weights_of(left))
        if key not in self.known:
            self.known[key] = suggest(lists, clues, left, mode=self.mode, safe=self.safe)[0]
        self.proofs.append(self.known[key].proven)
        return self.known[key].word
