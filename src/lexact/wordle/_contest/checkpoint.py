"""The file that lets a stopped search resume: what it had proved about each opener.

Bounds are facts about the game, so they hold whatever `top`, `opener` or thread count comes next.
Version 1 lacks `trees`, the figures of optimal trees, and `groups`, the work inside an opener.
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
from lexact.wordle._contest.contest import Contest, Value
from lexact.wordle._goals.question import Question

FORMAT, VERSION = "lexact-checkpoint", 2
_SAVE_SECONDS = 2


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


class Checkpoint:
    """Opening one reads and checks the file, or else creates it."""

    def __init__(self, path: str | os.PathLike[str], question: Question) -> None:
        position = question.position
        self._legal = position.legal
        self._path = Path(path)
        self._game = {
            "lists": _digest([position.candidates, position.legal, position.weights]),
            "clues": [str(clue) for clue in position.clues],
            "mode": position.mode,
            "cap": question.max_guesses,
            "objective": question.goal,
        }
        self._contests: dict[int, Contest] = {}
        self._saved_at = time.monotonic()
        self._bounds = self._read(len(position.legal))
        if not self._bounds:
            self.save()

    def attach(self, turns: int, contest: Contest) -> None:
        """Load what is known under a cap of `turns`, and save that contest from now on."""
        self._contests[turns] = contest
        contest.saved = True
        if known := self._bounds.get(str(turns)):
            exact = set(known["exact"])
            contest.record(
                self._legal, [(bound, g in exact) for g, bound in enumerate(known["lower"])]
            )
            contest.groups = known["groups"]
            contest.earlier = {
                guess: Value(cost, len(found), guess, tuple(found))
                for guess, (cost, *found) in known["trees"].items()
            }

    def save_if_due(self) -> None:
        if time.monotonic() - self._saved_at >= _SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        for turns, contest in self._contests.items():
            best = (contest.values[g] for g in contest.optimal.intersection(contest.values))
            trees = {v.guess: [v.cost, *v.found] for v in (*contest.earlier.values(), *best)}
            self._bounds[str(turns)] = {
                "lower": list(map(contest.bound, self._legal)),
                "exact": [g for g, guess in enumerate(self._legal) if guess in contest.exact],
                "trees": dict(sorted(trees.items())),
                "groups": contest.groups,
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
            trees, groups = known.setdefault("trees", {}), known.setdefault("groups", {})
            numbers = [*known["lower"], *known["exact"], *chain(*trees.values())]
            numbers += chain(*(costs.values() for costs in groups.values()))
            if not {*trees, *groups, *chain(*groups.values())}.issubset(self._legal):
                raise ValueError("other words")
            if len(known["lower"]) != guesses or not all(type(n) is int for n in numbers):
                raise ValueError("not a bound for each guess")
        return bounds

    def _refusal(self, cause: str) -> StoreError:
        return StoreError(
            f"{self._path} {cause}. It was left as it is", "name another `checkpoint`"
        )
