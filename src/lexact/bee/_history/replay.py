"""A learned day, to be played again with its official answers."""

import datetime
from dataclasses import replace

from lexact.bee._game.rules import Hive, Rules, parse_hive
from lexact.bee._history.learn import learned_puzzles
from lexact.errors import OptionError
from lexact.words._list import WordList


def replay(
    date: datetime.date, rules: Rules, hive: Hive | None = None
) -> tuple[Hive, WordList, Rules]:
    """Of several puzzles on that day, the one of `hive`, or else the last that was learned."""
    dated = [puzzle for puzzle in learned_puzzles() if puzzle.date]
    that_day = [puzzle for puzzle in dated if puzzle.date == date]
    if not that_day:
        span = f"; the learned days run from {dated[0].date} to {dated[-1].date}" if dated else ""
        raise OptionError(f"No puzzle of {date} was learned{span}. Learn that day's answers first.")
    puzzle = next((p for p in that_day if p.hive == hive), that_day[-1])
    if rules.min_length is None and puzzle.min_length < rules.shortest:
        rules = replace(rules, min_length=puzzle.min_length)
    answers = WordList(f"the answers of {date}", "\n".join(puzzle.answers), puzzle.hive.letters)
    return parse_hive(puzzle.hive, rules=rules), answers, rules
