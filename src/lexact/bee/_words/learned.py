"""The file of what was learned.

`puzzles` and `rulings` are the evidence, kept whole so that the order of learning does not matter.
`accepted` and `rejected` follow from them, and are stored so that solving need not work them out.
A file of version 2 may have `undo`, with what its last change replaced: the `puzzles` that it
corrected, the `added` ones, and the `rulings` as they were. It is read, and no longer written.
"""

import datetime
import re
from typing import Any, TypeAlias

from lexact._io.store import Store
from lexact.bee._game.rules import SIZES

Record: TypeAlias = dict[str, Any]

_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def _is_words(text: str) -> bool:
    return not text or text.replace(" ", "").isalpha()


def _is_puzzle(puzzle: Record) -> bool:
    return bool(
        _DATE.fullmatch(puzzle["date"])
        and datetime.date.fromisoformat(puzzle["date"])
        and type(puzzle["dated"]) is bool
        and puzzle["letters"].isalpha()
        and len(puzzle["letters"]) in SIZES
        and puzzle["min_length"] in range(1, 1_000_001)
        and type(puzzle["min_length"]) is int
        and puzzle["answers"].replace(" ", "").isalpha()
    )


def is_evidence(data: Record) -> bool:
    return (
        type(data["puzzles"]) is list
        and all(map(_is_puzzle, data["puzzles"]))
        and all(
            word.isalpha()
            and ruling["verdict"] in ("accept", "reject", "forget")
            and _DATE.fullmatch(ruling["date"])
            for word, ruling in data["rulings"].items()
        )
    )


def _check(data: Record) -> None:
    sound = (
        type(data["accepted"]) is type(data["rejected"]) is str
        and _is_words(data["accepted"] + data["rejected"])
        and is_evidence(data)
        and ("undo" not in data or (is_evidence(data["undo"]) and _is_keys(data["undo"]["added"])))
    )
    if not sound:
        raise ValueError("not what learning writes")


def _is_keys(keys: object) -> bool:
    return type(keys) is list and all(type(key) is str for key in keys)


def stored_words(data: Record) -> tuple[frozenset[str], frozenset[str]]:
    """The accepted words and the rejected ones."""
    return frozenset(data.get("accepted", "").split()), frozenset(data.get("rejected", "").split())


STORE = Store("bee-learned", version=2, check=_check)
