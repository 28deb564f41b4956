"""The past answers that the page knows: the player's own, and any that the site was built with."""

from datetime import date
from functools import cache

from lexact.wordle import History, load_history
from lexact.wordle._history.store import history_of
from lexact.words._builtin import data_text

BUILT_IN = "wordle/past-answers.csv"
"""Only `scripts/build_site.py --history` adds this to `lexact/data`."""


@cache
def built_in_answers() -> dict[date, str]:
    try:
        _, *rows = data_text(BUILT_IN).split()
    except FileNotFoundError:
        return {}
    return {date.fromisoformat(day): word for day, word in (row.split(",") for row in rows)}


def known_history() -> History:
    """On a day that both have, the player's own answer counts."""
    return history_of(built_in_answers() | {day.date: day.answer for day in load_history().answers})
