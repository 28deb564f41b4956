"""What a word means, and when it was last an answer."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lexact.bee._play.attempt import Answer
from lexact.bee._words.definitions import definition
from lexact.bee._words.learned import STORE


@dataclass(frozen=True, kw_only=True)
class DefinedAnswer(Answer):
    """`last_seen` is the latest learned day that had the word among its answers."""

    definition: str | None
    last_seen: datetime.date | None


def defined(answers: Sequence[Answer], english: bool) -> Iterator[DefinedAnswer]:
    words = {answer.word for answer in answers}
    dated = (puzzle for puzzle in STORE.read().get("puzzles", ()) if puzzle["dated"])
    days = {
        word: datetime.date.fromisoformat(puzzle["date"])
        for puzzle in sorted(dated, key=lambda puzzle: puzzle["date"])
        for word in words.intersection(puzzle["answers"].split())
    }
    for answer in answers:
        meaning = definition(answer.word) if english else None
        yield DefinedAnswer(**vars(answer), definition=meaning, last_seen=days.get(answer.word))
