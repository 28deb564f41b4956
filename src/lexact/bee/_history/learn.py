"""Learning the editor's rulings from past puzzles. The latest ruling on a word wins."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field

from lexact._io.store import Change
from lexact._results.serial import HIDDEN
from lexact.bee._formats.typed import split_words
from lexact.bee._game.masks import spell
from lexact.bee._game.puzzles import Puzzle, checked, merged
from lexact.bee._game.rules import Hive, Rules, parse_hive
from lexact.bee._words.dictionary import Dictionary
from lexact.bee._words.learned import STORE, Record, stored_words
from lexact.errors import HiveError, LimitError, OptionError
from lexact.words._builtin import TIERS, bee_tier
from lexact.words._case import lower
from lexact.words._list import A_TO_Z, MAX_LETTERS

_ENGLISH_SHARE = 2 / 3  # of a day's answers. The tiers have 7 in 8 of those of the NYT's oddest day


@dataclass(frozen=True)
class Learned:
    """All that is now stored. `rejected` counts only words that Lexact would otherwise know.

    This call `added` or corrected that many puzzles. `gained` are the words that it has made
    offers of, and `dropped` those that were offered and no longer are. `change` is the one
    that it made or took back, if any.
    """

    puzzles: int
    accepted: int
    rejected: int
    list: str
    rules: str
    added: int = field(default=0, metadata=HIDDEN, compare=False)
    gained: tuple[str, ...] = field(default=(), compare=False)
    dropped: tuple[str, ...] = field(default=(), compare=False)
    change: Change | None = field(default=None, compare=False)


def learn(
    puzzles: Iterable[Puzzle] = (),
    *,
    accept: Iterable[str] = (),
    reject: Iterable[str] = (),
    forget: Iterable[str] = (),
    force: bool = False,
) -> Learned:
    """Store past puzzles, and rulings on single words. With neither, report what is stored.

    A word that fitted a hive and was not an answer is rejected, so a puzzle that lacks a pangram or
    does not look English raises HiveError, unless `force` is set. So does a day that has not come,
    always. A puzzle without a date, and a single ruling, count as of today. A forgotten word goes
    back to its built-in tier until a newly learned puzzle rules on it.
    """
    puzzles = merged(map(checked, puzzles))
    today = datetime.date.today()
    for puzzle in puzzles:
        if puzzle.date and (puzzle.date - today).days > 1:  # it may be tomorrow in New York
            cause = f"The puzzle {puzzle.hive} is dated {puzzle.date}, which has not come yet"
            raise HiveError(cause, "mend its date")
    if not force:
        _check_learnable(puzzles)
    records = _by_key(as_record(puzzle, today.isoformat()) for puzzle in puzzles)
    verdicts = _verdicts({"accept": accept, "reject": reject, "forget": forget})
    if not records and not verdicts:
        return _summary(data := STORE.read(), data)
    with STORE.edit() as data:
        before, stored = dict(data), _by_key(data.get("puzzles", ()))
        added = _new(records, stored)
        latest = _latest((stored | added).values())
        rulings = {
            word: ruling
            for word, ruling in data.get("rulings", {}).items()
            if ruling["verdict"] != "forget" or not any(_fits(word, new) for new in added.values())
        }
        rulings.update({word: {"verdict": said, "date": latest} for word, said in verdicts.items()})
        data.name = _name([*added.values()], [*verdicts])
        _revise(data, stored | added, rulings)
    return _summary(data, before, data.change, len(added))


def merge_evidence(records: list[Record], rulings: dict[str, Record], name: str) -> Learned:
    """Add the puzzles and the rulings of another store, as one change of that name."""
    with STORE.edit(name) as data:
        before, stored = dict(data), _by_key(data.get("puzzles", ()))
        added = _new(_by_key(records), stored)
        both = (*data.get("rulings", {}).items(), *rulings.items())
        _revise(data, stored | added, dict(sorted(both, key=lambda item: item[1]["date"])))
    return _summary(data, before, data.change, len(added))


def remove_learned(date: datetime.date, hive: Hive | str | None = None) -> Learned:
    """Forget a day's puzzles, or only that of `hive`. One without a date is of the day it came."""
    wanted = None if hive is None else parse_hive(hive)
    with STORE.edit(f"the removal of {date}") as data:
        before, stored = dict(data), _by_key(data.get("puzzles", ()))
        kept = {
            key: record
            for key, record in stored.items()
            if record["date"] != date.isoformat() or wanted not in (None, _hive(record))
        }
        if len(kept) == len(stored):
            which = f" with the letters {wanted}" if wanted else ""
            raise OptionError(f"No puzzle of {date}{which} is stored, so nothing was removed.")
        latest = _latest(kept.values())  # a ruling may have its date from the day that goes
        rulings = {w: r | {"date": min(r["date"], latest)} for w, r in data["rulings"].items()}
        _revise(data, kept, rulings)
    return _summary(data, before, data.change)


def undo_learned(change_id: str | None = None) -> Learned:
    """Take back the last change, once. With `change_id`, take back that change or nothing."""
    before = STORE.read()
    if change_id or "undo" not in before or STORE.last_change():
        change = STORE.undo(change_id)
        return _summary(STORE.read(), before, change)
    with STORE.edit("the undoing of a change") as data:  # as version 2 first kept it
        undo = data.get("undo") or {"puzzles": [], "added": [], "rulings": data["rulings"]}
        stored = _by_key((*data["puzzles"], *undo["puzzles"]))
        _revise(data, {k: r for k, r in stored.items() if k not in undo["added"]}, undo["rulings"])
    return _summary(data, before)


def clear_learned() -> Learned:
    """Forget every puzzle and ruling."""
    before = STORE.read()
    return _summary({}, before, STORE.clear("the clearing of all that was learned"))


def learned_puzzles() -> tuple[Puzzle, ...]:
    """The stored puzzles with their official answers, oldest first."""
    records = sorted(STORE.read().get("puzzles", ()), key=lambda record: record["date"])
    return tuple(map(as_puzzle, records))


def as_record(puzzle: Puzzle, today: str) -> Record:
    return {
        "date": puzzle.date.isoformat() if puzzle.date else today,
        "dated": puzzle.date is not None,
        "letters": puzzle.center + puzzle.outer,
        "min_length": puzzle.min_length,
        "answers": " ".join(puzzle.answers),
    }


def as_puzzle(record: Record) -> Puzzle:
    letters, answers = record["letters"], tuple(record["answers"].split())
    date = datetime.date.fromisoformat(record["date"]) if record["dated"] else None
    return Puzzle(letters[0], letters[1:], answers, date, record["min_length"])


def _check_learnable(puzzles: tuple[Puzzle, ...]) -> None:
    answers = {word for puzzle in puzzles for word in puzzle.answers}
    unlisted = answers.difference(*(bee_tier(tier).text.split() for tier in TIERS if answers))
    for puzzle in puzzles:
        day = f"The puzzle {puzzle.hive}" + (f", of {puzzle.date}," if puzzle.date else "")
        count = len(puzzle.answers)
        known = count - len(unlisted.intersection(puzzle.answers))
        if known < _ENGLISH_SHARE * count:
            cause = f"{day} does not look English, as the dictionary has {known} of its {count}"
            fixes = "leave it out", "give `force` to let it rule on English words"
            raise HiveError(f"{cause} answers", *fixes)
        if not any(map(puzzle.hive.is_pangram, puzzle.answers)):
            cause = f"{day} has no pangram, so its answers are incomplete"
            raise HiveError(cause, "add the missing ones", "give `force` to have them rejected")


def _by_key(records: Iterable[Record]) -> dict[str, Record]:
    return {f"{r['date'] if r['dated'] else 'undated'} {r['letters']}": r for r in records}


def _new(records: dict[str, Record], stored: dict[str, Record]) -> dict[str, Record]:
    """Those that are not stored, or that correct what is."""
    return {
        key: record
        for key, record in records.items()
        if any(stored.get(key, {}).get(part) != record[part] for part in ("answers", "min_length"))
    }


def _latest(records: Iterable[Record]) -> str:
    return max((datetime.date.today().isoformat(), *(record["date"] for record in records)))


def _name(added: list[Record], ruled: list[str]) -> str:
    days = added[0]["date"] if len(added) == 1 else f"{len(added):,} puzzles"
    words = f"ruling on {ruled[0]}" if len(ruled) == 1 else f"rulings on {len(ruled):,} words"
    return " and ".join([f"the learning of {days}"] * bool(added) + [f"the {words}"] * bool(ruled))


def _hive(record: Record) -> Hive:
    return Hive("".join(sorted(record["letters"])), record["letters"][0])


def _fits(word: str, record: Record) -> bool:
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


def _revise(data: Record, puzzles: dict[str, Record], rulings: dict[str, Record]) -> None:
    records = [*puzzles.values()]
    if (records, rulings) != (data.get("puzzles", []), data.get("rulings", {})):
        data.clear()
        data.update(_conclude(records, rulings))


def _conclude(records: list[Record], rulings: dict[str, Record]) -> Record:
    """The evidence, with the words whose latest ruling accepts them or rejects them."""
    ruled = {word for record in records for word in record["answers"].split()} | rulings.keys()
    if len(set(A_TO_Z).union(*ruled)) > MAX_LETTERS:
        raise LimitError(f"Learning that would pass the limit of {MAX_LETTERS} letters in all.")
    known = "\n".join((*(bee_tier(tier).text for tier in TIERS), *ruled))
    by_date = sorted(records, key=lambda record: record["date"])
    latest: dict[str, tuple[str, str]] = {}
    for start in range(0, len(records), 5000):  # in batches, to bound the memory
        batch = by_date[start : start + 5000]
        fitting = spell(known, [_hive(record) for record in batch], Rules(min_length=1))
        for record, words in zip(batch, fitting, strict=True):
            fitted = (word for word in words if len(word) >= record["min_length"])
            latest.update(dict.fromkeys(fitted, (record["date"], "reject")))
            latest.update(dict.fromkeys(record["answers"].split(), (record["date"], "accept")))
    for word, ruling in rulings.items():
        if word not in latest or latest[word][0] <= ruling["date"]:
            latest[word] = ruling["date"], ruling["verdict"]
    concluded = {
        f"{verdict}ed": " ".join(sorted(w for w, (_, said) in latest.items() if said == verdict))
        for verdict in ("accept", "reject")
    }
    return {"puzzles": records, "rulings": rulings, **concluded}


def _summary(data: Record, before: Record, change: Change | None = None, added: int = 0) -> Learned:
    old, new = (Dictionary(None, *stored_words(state)) for state in (before, data))
    was, now = (set(state.text().split()) if old != new else set() for state in (old, new))
    return Learned(
        puzzles=len(data.get("puzzles", ())),
        accepted=len(new.accepted),
        rejected=len(new.rejected),
        list=new.name,
        rules="nyt",
        added=added,
        gained=tuple(sorted(now - was)),
        dropped=tuple(sorted(was - now)),
        change=change,
    )
