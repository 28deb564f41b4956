"""Learning the editor's rulings from past puzzles. The latest ruling on a word wins."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from lexact._serial import HIDDEN
from lexact.bee._dictionary import BUILT_IN, WITH_LEARNED
from lexact.bee._found import split_words
from lexact.bee._learned import STORE
from lexact.bee._masks import spell
from lexact.bee._puzzles import Puzzle, checked
from lexact.bee._rules import Hive, Rules
from lexact.errors import LimitError, OptionError
from lexact.words._builtin import TIERS, bee_tier
from lexact.words._case import lower
from lexact.words._list import A_TO_Z, MAX_LETTERS

_Record: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Learned:
    """All that is now stored. `rejected` counts only words that Lexact would otherwise know.

    `added` counts the puzzles that this call added or corrected.
    """

    puzzles: int
    accepted: int
    rejected: int
    list: str
    rules: str
    added: int = field(default=0, metadata=HIDDEN, compare=False)


def learn(
    puzzles: Iterable[Puzzle] = (),
    *,
    accept: Iterable[str] = (),
    reject: Iterable[str] = (),
    forget: Iterable[str] = (),
) -> Learned:
    """Store past puzzles, and rulings on single words. With neither, report what is stored.

    A word that fitted a hive and was not an answer is rejected. A puzzle without a date, and a
    single ruling, count as of today. A forgotten word goes back to its built-in tier until a newly
    learned puzzle rules on it.
    """
    today = datetime.date.today().isoformat()
    records = {_key(record): record for record in (_record(checked(p), today) for p in puzzles)}
    verdicts = _verdicts({"accept": accept, "reject": reject, "forget": forget})
    if not records and not verdicts:
        return _summary(STORE.read(), 0)
    with STORE.edit() as data:
        stored = {_key(record): record for record in data.get("puzzles", ())}
        added = [new for key, new in records.items() if _differs(stored.get(key), new)]
        stored.update((_key(record), record) for record in added)
        rulings = {
            word: ruling
            for word, ruling in data.get("rulings", {}).items()
            if ruling["verdict"] != "forget" or not any(_fits(word, new) for new in added)
        }
        latest = max((today, *(record["date"] for record in stored.values())))
        rulings.update({word: {"verdict": said, "date": latest} for word, said in verdicts.items()})
        data.update(puzzles=list(stored.values()), rulings=rulings)
        data.update(_conclude(data["puzzles"], rulings))
    return _summary(data, len(added))


def clear_learned() -> Learned:
    """Forget every puzzle and ruling."""
    STORE.clear()
    return _summary({}, 0)


def count_learned(puzzles: Iterable[Puzzle]) -> int:
    """How many of these puzzles are in the store."""
    stored = set(map(_key, STORE.read().get("puzzles", ())))
    return sum(_key(_record(puzzle, "")) in stored for puzzle in puzzles)


def _record(puzzle: Puzzle, today: str) -> _Record:
    return {
        "date": puzzle.date.isoformat() if puzzle.date else today,
        "dated": puzzle.date is not None,
        "letters": puzzle.center + puzzle.outer,
        "min_length": puzzle.min_length,
        "answers": " ".join(puzzle.answers),
    }


def _key(record: _Record) -> tuple[str, str]:
    return record["date"] if record["dated"] else "", record["letters"]


def _differs(old: _Record | None, new: _Record) -> bool:
    return old is None or any(old[part] != new[part] for part in ("answers", "min_length"))


def _hive(record: _Record) -> Hive:
    return Hive("".join(sorted(record["letters"])), record["letters"][0])


def _fits(word: str, record: _Record) -> bool:
    return not Rules(min_length=record["min_length"]).objection(word, _hive(record))


def _verdicts(given: dict[str, Iterable[str]]) -> dict[str, str]:
    verdicts: dict[str, str] = {}
    for verdict, entries in given.items():
        for entry in [entries] if isinstance(entries, str) else entries:
            for word in split_words(lower(entry)) or [entry]:
                if not word.isalpha():
                    raise OptionError(f"Cannot {verdict} {word[:40]!r}: a word has only letters.")
                if verdicts.setdefault(word, verdict) != verdict:
                    raise OptionError(f"Cannot both {verdicts[word]} and {verdict} {word}.")
    return verdicts


def _conclude(records: list[_Record], rulings: dict[str, _Record]) -> dict[str, str]:
    """The words whose latest ruling accepts them, and those whose latest rejects them."""
    ruled = {word for record in records for word in record["answers"].split()} | rulings.keys()
    if len(set(A_TO_Z).union(*ruled)) > MAX_LETTERS:
        raise LimitError(f"Learning that would pass the limit of {MAX_LETTERS} letters in all.")
    known = "\n".join((*(bee_tier(tier).text for tier in TIERS), *ruled))
    records = sorted(records, key=lambda record: record["date"])
    latest: dict[str, tuple[str, str]] = {}
    for start in range(0, len(records), 5000):  # in batches, to bound the memory
        batch = records[start : start + 5000]
        fitting = spell(known, [_hive(record) for record in batch], Rules(min_length=1))
        for record, words in zip(batch, fitting, strict=True):
            fitted = (word for word in words if len(word) >= record["min_length"])
            latest.update(dict.fromkeys(fitted, (record["date"], "reject")))
            latest.update(dict.fromkeys(record["answers"].split(), (record["date"], "accept")))
    for word, ruling in rulings.items():
        if word not in latest or latest[word][0] <= ruling["date"]:
            latest[word] = ruling["date"], ruling["verdict"]
    return {
        f"{verdict}ed": " ".join(sorted(w for w, (_, said) in latest.items() if said == verdict))
        for verdict in ("accept", "reject")
    }


def _summary(data: _Record, added: int) -> Learned:
    accepted, rejected = (len(data.get(key, "").split()) for key in ("accepted", "rejected"))
    name = WITH_LEARNED if accepted or rejected else BUILT_IN
    return Learned(len(data.get("puzzles", ())), accepted, rejected, name, "nyt", added)
