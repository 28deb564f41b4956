"""A game that was played, from what its player has of it: words, colours, share text and a day."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lexact.errors import ClueError, OptionError
from lexact.wordle._game.clues import (
    MAX_CLUES,
    Clue,
    check_answer,
    check_guess,
    parse_clues,
    split_words,
)
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import Mode, feedback
from lexact.wordle._game.weights import FIRST_DAY
from lexact.wordle._history.store import History, puzzle_date
from lexact.wordle._play.share import Share, find_share

_RECENT_DAYS = 7


@dataclass(frozen=True)
class Played:
    """`date` is None if nothing names the day, and then the game is today's."""

    clues: tuple[Clue, ...]
    answer: str
    mode: Mode
    date: datetime.date | None


def replay(
    guesses: Iterable[str | Clue],
    lists: Lists,
    answer: str | None,
    share: Share | str | None,
    history: History | None,
    date: datetime.date | None,
) -> Played:
    """The arguments are those of `review`. The mode is hard only if the share text says so."""
    words, colours = _words_and_colours(guesses, lists)
    answer = None if answer is None else check_guess(answer, lists)
    if isinstance(share, str):
        share = find_share(share, words, answer, (date - FIRST_DAY).days if date else None)
    if share and len(share.rows) != len(words):
        raise ClueError(
            f"The share text has {len(share.rows)} rows, and the words number {len(words)}. "
            "Give one word for each row."
        )
    if date is None and share and share.puzzle is not None:
        date = puzzle_date(share.puzzle)
    shown = {"the share text": share.rows if share else [None] * len(words), "the board": colours}
    for source, rows in shown.items():
        if answer is None and (rows[-1] or "").strip("g"):
            answer = _days_answer(words, rows, history, date, source)
    answer = check_answer(answer or words[-1], lists)
    if answer in words[:-1]:
        raise ClueError(f"{answer} ends the game", "remove the words after it", "check `answer`")
    clues = tuple(Clue(word, feedback(word, answer)) for word in words)
    for source, rows in shown.items():
        for number, (clue, row) in enumerate(zip(clues, rows, strict=True), 1):
            if row not in (None, clue.feedback):
                raise ClueError(
                    f"Row {number} of {source} is {row}, but {clue.guess} against {answer} gives "
                    f"{clue.feedback}. Check that word, and the answer."
                )
    mode: Mode = "hard" if share and share.hard else "easy"
    return Played(clues, answer, mode, date or _recent_day(answer, history))


def _words_and_colours(
    guesses: Iterable[str | Clue], lists: Lists
) -> tuple[list[str], list[str | None]]:
    typed = split_words(guesses if isinstance(guesses, str) else map(str, guesses))
    if not 0 < len(typed) <= MAX_CLUES:
        raise OptionError(f"Give the 1 to {MAX_CLUES} words that you guessed, in order.")
    words: list[str] = []
    colours: list[str | None] = []
    for text in typed:
        is_clue = ":" in text and ":" not in lists.alphabet
        clue = parse_clues(text, lists)[0] if is_clue else None
        words.append(check_guess(clue.guess if clue else text, lists))
        colours.append(clue.feedback if clue else None)
    return words, colours


def _days_answer(
    words: Sequence[str],
    rows: Sequence[str | None],
    history: History | None,
    date: datetime.date | None,
    source: str,
) -> str:
    """Of a game that was not won. An undated one is today's only if that answer fits its rows."""
    known = history.answer_on(date or datetime.date.today()) if history else None
    if known and len(known) == len(words[0]):
        pairs = zip(words, rows, strict=True)
        if date or all(row in (None, feedback(word, known)) for word, row in pairs):
            return known
    raise ClueError(f"{source.capitalize()} ends without the answer", "name it with `answer`")


def _recent_day(answer: str, history: History | None) -> datetime.date | None:
    """An answer from longer ago is more likely a repeat than a game that is reviewed late."""
    today = datetime.date.today()
    days = (day.date for day in (history.answers if history else ()) if day.answer == answer)
    return max((day for day in days if -1 <= (today - day).days <= _RECENT_DAYS), default=None)
