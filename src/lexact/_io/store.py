"""The user's data folder, and the versioned JSON files in it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from lexact._io.files import reason, when_free, write_atomic
from lexact.errors import FileError, OptionError, StoreError

if TYPE_CHECKING:
    from pathlib import Path

_LOCK_SECONDS = 60


def home() -> "Path":
    """`LEXACT_HOME`, else the platform's folder for user data. It may not exist yet."""
    from pathlib import Path  # slow to import

    if folder := os.environ.get("LEXACT_HOME"):
        return Path(os.path.expanduser(folder))  # noqa: PTH111 - pathlib's raises on an unknown user
    from platformdirs import user_data_path

    return user_data_path("lexact", appauthor=False)


@dataclass(frozen=True)
class Change:
    """`name` ends the sentence "Took back ...". No other change has the same `id`."""

    name: str
    id: str


class Draft(dict[str, Any]):
    """The data of a store, while it is edited. The editor may give the change a better `name`.

    Afterwards `change` is what was saved, or None if the data stayed the same.
    """

    name: str
    change: Change | None = None


@dataclass(frozen=True)
class Store:
    """The file NAME.json in the data folder: `{"format", "version", "data"}`.

    Writers take a lock and replace the file whole, so readers need no lock and a kill loses
    nothing. `check` raises ValueError, TypeError, LookupError or AttributeError on data of the
    wrong shape. A damaged file is reported as a StoreError and never overwritten. The data of an
    older version is read as it stands.

    NAME-undo.json keeps the data from before the last change, with a digest of the data after it.
    It is written first, and counts only while that digest matches.
    """

    name: str
    version: int = 1
    check: Callable[[dict[str, Any]], object] | None = None

    @property
    def path(self) -> "Path":
        return home() / f"{self.name}.json"

    def read(self) -> dict[str, Any]:
        """The stored data, which is empty if nothing was ever stored. Creates nothing."""
        try:
            content = when_free(self.path, self.path.read_bytes)
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise _unusable("read", self.path, error) from None
        import json

        try:
            return self._unwrap(json.loads(content))
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
            raise StoreError(
                f"{self.path} is damaged, and was left as it is. Mend it, or move it away to "
                "start afresh."
            ) from None

    @contextmanager
    def edit(
        self, name: str = "the last change", *, after: Change | None = None
    ) -> Iterator[Draft]:
        """Lock, read, and save the data as the block leaves it, unless the block raises.

        If `after` is still the last change, the two become one, and are taken back together.
        """
        with locked(self.name):
            draft = Draft(self.read())
            draft.name, before = name, _dumps(draft)
            yield draft
            if (now := _dumps(draft)) == before:
                return
            if after and (last := self._last(before)) and last["id"] == after.id:
                before = last["before"]
            change = Change(draft.name, os.urandom(8).hex())
            self._undo._write(_dumps({**vars(change), "before": before, "after": _digest(now)}))
            self._write(now)
            draft.change = change

    def clear(self, name: str = "the clearing") -> Change | None:
        """Remove the stored data. A damaged file is reported and kept, as everywhere else."""
        if not self.read():
            return None
        with self.edit(name) as data:
            data.clear()
        return data.change

    def last_change(self) -> Change | None:
        """What `undo` would take back."""
        last = self._last(_dumps(self.read()))
        return Change(last["name"], last["id"]) if last else None

    def undo(self, change_id: str | None = None) -> Change:
        """Take back the last change, once. With `change_id`, take back that change or nothing."""
        with locked(self.name):
            if not (last := self._last(_dumps(self.read()))):
                raise OptionError("There is nothing to undo: only the last change can be undone.")
            if change_id not in (None, last["id"]):
                raise OptionError(
                    f"Nothing was undone: a later change, {last['name']}, follows it."
                )
            self._write(last["before"])
            self._undo._write("{}")
        return Change(last["name"], last["id"])

    @property
    def _undo(self) -> "Store":
        return Store(f"{self.name}-undo", check=self._check_undo)

    def _check_undo(self, last: dict[str, Any]) -> None:
        import json

        if not all(isinstance(last[key], str) for key in ("name", "id", "after")):
            raise ValueError("not a change")
        self._check_data(json.loads(last["before"]))

    def _last(self, data: str) -> dict[str, Any] | None:
        last = self._undo.read()
        return last if last.get("after") == _digest(data) else None

    def _write(self, data: str) -> None:
        head = f'"format": "lexact-{self.name}", "version": {self.version}'
        write_atomic(self.path, f'{{"data": {data}, {head}}}\n')

    def _unwrap(self, content: Any) -> dict[str, Any]:
        version, data = content["version"], content.get("data")
        if content["format"] != f"lexact-{self.name}":
            raise ValueError("another format")
        if version > self.version:
            raise StoreError(f"{self.path} was written by a newer Lexact. Upgrade to read it.")
        if version not in range(1, self.version + 1):
            raise ValueError("no version")
        return self._check_data(data)

    def _check_data(self, data: object) -> dict[str, Any]:
        if not isinstance(data, dict):
            raise ValueError("no data")
        if self.check and data:
            self.check(data)
        return data


def _dumps(data: dict[str, Any]) -> str:
    import json

    return json.dumps(data, sort_keys=True)


def _digest(text: str) -> str:
    from hashlib import sha256

    return sha256(text.encode()).hexdigest()


@contextmanager
def locked(name: str) -> Iterator[None]:
    """One process at a time holds the lock of this name, which is a file in the data folder."""
    from filelock import FileLock, Timeout

    lock = FileLock(path := home() / f"{name}.lock")
    try:
        home().mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=_LOCK_SECONDS)
    except Timeout:
        cause = f"Another Lexact is still writing in {home()}"
        raise FileError(cause, "try again when it has finished") from None
    except OSError as error:
        raise _unusable("write to", path, error) from None
    try:
        yield
    finally:
        lock.release()


def _unusable(verb: str, path: "Path", error: OSError) -> FileError:
    misplaced = isinstance(error, FileExistsError | NotADirectoryError)
    why = "a file stands where its folder should be" if misplaced else reason(error)
    return FileError(
        f"Cannot {verb} {path}: {why}. Mend that, or set LEXACT_HOME to another folder."
    )
