"""The file of what was learned.

`puzzles` and `rulings` are the evidence, kept whole so that the order of learning does not matter.
`accepted` and `rejected` follow from them, and are stored so that solving need not work them out.
"""

import re
from typing import Any

from lexact._store import Store
from lexact.bee._rules import SIZES

_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def _is_words(text: str) -> bool:
    return not text or text.replace(" ", "").isalpha()


def _check(data: dict[str, Any]) -> None:
    sound = (
        type(data["accepted"]) is type(data["rejected"]) is str
        and _is_words(data["accepted"] + data["rejected"])
        and type(data["puzzles"]) is list
        and all(
            _DATE.fullmatch(puzzle["date"])
            and type(puzzle["dated"]) is bool
            and puzzle["letters"].isalpha()
            and len(puzzle["letters"]) in SIZES
            and puzzle["min_length"] in range(1, 1_000_001)
            and type(puzzle["min_length"]) is int
            and puzzle["answers"].replace(" ", "").isalpha()
            for puzzle in data["puzzles"]
        )
        and all(
            word.isalpha()
            and ruling["verdict"] in ("accept", "reject", "forget")
            and _DATE.fullmatch(ruling["date"])
            for word, ruling in data["rulings"].items()
        )
    )
    if not sound:
        raise ValueError("not what learning writes")


STORE = Store("bee-learned", version=1, check=_check)
