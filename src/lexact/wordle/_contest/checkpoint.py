"""The file that lets a stopped search resume: what it had proved about each opener.

Bounds are facts about the game, so they hold whatever `top`, `opener` or thread count comes next.
Version 1 lacks `trees`, the figures of optimal trees, and `groups`, the work inside an opener.
Version 2 lacks `openings`, the exact costs of fixed openings.
"""

import hashlib
import json
import os
import time
from itertools import chain
from pathlib import Path
from typing import Any

from lexact._io.files import MAX_BYTES, reason, write_atomic
from lexact.errors import FileError, StoreError
from lexact.wordle._contest.standings import Standings
from lexact.wordle._engine.search import Value
from lexact.wordle._game.position import Position

FORMAT, VERSION = "lexact-checkpoint", 3
_SAVE_SECONDS = 2
_LATER_PARTS = "trees", "groups", "openings"


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


class Checkpoint:
    """Opening one reads and checks the file, or else creates it."""

    def __init__(
        self, path: str | os.PathLike[str], position: Position, cap: int | None, goal: str
    ) -> None:
        self._legal = position.legal
        self._path = Path(path)
        self._game = {
            "lists": _digest([position.candidates, position.legal, position.weights]),
            "clues": [str(clue) for clue in position.clues],
            "mode": position.mode,
            "cap": cap,
            "objective": goal,
        }
        self._attached: dict[str, Standings] = {}
        self._saved_at = time.monotonic()
        self._bounds = self._read(len(position.legal))
        if not self._bounds:
            self.save()

    def attach(self, page: str, standings: Standings) -> None:
        """Load what is known under that name, and save those standings from now on."""
        self._attached[page] = standings
        standings.saved = True
        if known := self._bounds.get(page):
            exact, bounds = set(known["exact"]), enumerate(known["lower"])
            standings.record({self._legal[g]: (bound, g in exact) for g, bound in bounds})
            standings.record({words: (cost, True) for words, cost in known["openings"].items()})
            standings.groups = known["groups"]
            standings.earlier = {
                guess: Value(guess, cost, tuple(found))
                for guess, (cost, *found) in known["trees"].items()
            }

    def save_if_due(self) -> None:
        if time.monotonic() - self._saved_at >= _SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        for page, standings in self._attached.items():
            values, exact = standings.values, standings.exact
            best = (values[guess] for guess in standings.optimal.intersection(values))
            trees = {v.guess: [v.cost, *v.found] for v in (*standings.earlier.values(), *best)}
            self._bounds[page] = {
                "lower": list(map(standings.bound, self._legal)),
                "exact": [g for g, guess in enumerate(self._legal) if guess in exact],
                "trees": dict(sorted(trees.items())),
                "groups": standings.groups,
                "openings": {o: standings.bound(o) for o in sorted(exact) if " " in o},
            }
        content = {"format": FORMAT, "version": VERSION, "game": self._game, "bounds": self._bounds}
        text = json.dumps({**content, "sha256": _digest(content)}, separators=(",", ":"))
        write_atomic(self._path, text + "\n")
        self._saved_at = time.monotonic()

    def _read(self, guesses: int) -> dict[str, Any]:
        try:
            with self._path.open("rb") as file:
                data = file.read(MAX_BYTES)
        except FileNotFoundError:
            return {}
        except (OSError, ValueError) as error:
            message = f"Cannot read the checkpoint '{self._path}': {reason(error)}."
            raise FileError(message) from None
        try:
            return self._check(json.loads(data), guesses)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            raise self._refusal("is damaged, or is not a checkpoint") from None

    def _check(self, content: Any, guesses: int) -> dict[str, Any]:
        if content["format"] != FORMAT:
            raise ValueError("another format")
        if content["version"] > VERSION:
            raise StoreError(f"{self._path} was written by a newer Lexact. Upgrade to resume it.")
        if content.pop("sha256") != _digest(content):
            raise ValueError("changed since it was written")
        for part in "clues", "mode", "lists", "objective", "cap":
            if content["game"][part] != self._game[part]:
                other = f"other {part}" if part.endswith("s") else f"another {part}"
                raise self._refusal(f"belongs to a search with {other}")
        bounds: dict[str, Any] = content["bounds"]
        for known in bounds.values():
            trees, groups, openings = (known.setdefault(part, {}) for part in _LATER_PARTS)
            numbers = [
                *known["lower"],
                *known["exact"],
                *openings.values(),
                *chain(*trees.values()),
            ]
            numbers += chain(*(costs.values() for costs in groups.values()))
            words = " ".join([*trees, *openings, *groups, *chain(*groups.values())]).split()
            if not set(words).issubset(self._legal):
                raise ValueError("other words")
            if len(known["lower"]) != guesses or not all(type(n) is int for n in numbers):
                raise ValueError("not a bound for each guess")
        return bounds

    def _refusal(self, cause: str) -> StoreError:
        return StoreError(
            f"{self._path} {cause}. It was left as it is", "name another `checkpoint`"
        )
