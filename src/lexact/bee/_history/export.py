"""All that was learned, as one file: the store's own JSON."""

import json

from lexact._io.files import decode
from lexact.bee._game.puzzles import checked
from lexact.bee._history.learn import Learned, as_puzzle, as_record, merge_evidence
from lexact.bee._words.learned import STORE, is_evidence
from lexact.errors import FileError, HiveError, LimitError
from lexact.words._case import lower

_FORMAT = f"lexact-{STORE.name}"


def export_learned() -> str:
    """Every learned puzzle and every ruling on a single word, as JSON for `import_learned`."""
    data = {key: value for key, value in STORE.read().items() if key != "undo"}
    return json.dumps({"format": _FORMAT, "version": STORE.version, "data": data}, indent=1) + "\n"


def is_export(text: str) -> bool:
    return f'"{_FORMAT}"' in text


def import_learned(data: str | bytes, *, name: str = "the export") -> Learned:
    """Add all that an export holds to what is stored. Of two rulings on a word, the later wins.

    Its puzzles were learned once, perhaps by force, so they are not judged again.
    """
    try:
        export = json.loads(decode(data, name=name))
        if export["version"] > STORE.version:
            raise FileError(f"{name} was written by a newer Lexact. Upgrade to read it.")
        evidence = {"puzzles": [], "rulings": {}} | export["data"]
        if export["format"] != _FORMAT or not is_evidence(evidence):
            raise ValueError("not what an export holds")
        records = [as_record(checked(as_puzzle(r)), r["date"]) for r in evidence["puzzles"]]
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        RecursionError,
        HiveError,
        LimitError,
    ):
        raise FileError(f"{name} was edited or cut off, or is no export. Export anew.") from None
    rulings = {lower(word): ruling for word, ruling in evidence["rulings"].items()}
    return merge_evidence(records, rulings, f"the import of {name}")
