"""The user's data folder, and the versioned JSON files in it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lexact._io.files import reason, when_free, write_atomic
from lexact.errors import FileError, StoreError

_LOCK_SECONDS = 60


def home() -> Path:
    """`LEXACT_HOME`, else the platform's folder for user data. It may not exist yet."""
    if folder := os.environ.get("LEXACT_HOME"):
        return Path(os.path.expanduser(folder))  # noqa: PTH111 - pathlib's raises on an unknown user
    from platformdirs import user_data_path

    return user_data_path("lexact", appauthor=False)


@dataclass(frozen=True)
class Store:
    """The file NAME.json in the data folder: `{"format", "version", "data"}`.

    Writers take a lock and replace the file whole, so readers need no lock and a kill loses
    nothing. `check` raises ValueError, TypeError, LookupError or AttributeError on data of the
    wrong shape. A damaged file is reported as a StoreError and never overwritten. The data of an
    older version is read as it stands.
    """

    name: str
    version: int = 1
    check: Callable[[dict[str, Any]], object] | None = None

    @property
    def path(self) -> Path:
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
    def edit(self) -> Iterator[dict[str, Any]]:
        """Lock, read, and save the data as the block leaves it, unless the block raises."""
        import json

        with locked(self.name):
            data = self.read()
            before = json.dumps(data, sort_keys=True)
            yield data
            if json.dumps(data, sort_keys=True) != before:
                content = {"format": f"lexact-{self.name}", "version": self.version, "data": data}
                write_atomic(self.path, json.dumps(content, sort_keys=True) + "\n")

    def clear(self) -> None:
        """Remove the stored data. A damaged file is reported and kept, as everywhere else."""
        if not self.read():
            return
        with locked(self.name):
            try:
                when_free(self.path, lambda: self.path.unlink(missing_ok=True))
            except OSError as error:
                raise _unusable("write to", self.path, error) from None

    def _unwrap(self, content: Any) -> dict[str, Any]:
        version, data = content["version"], content.get("data")
        if content["format"] != f"lexact-{self.name}":
            raise ValueError("another format")
        if version > self.version:
            raise StoreError(f"{self.path} was written by a newer Lexact. Upgrade to read it.")
        if version not in range(1, self.version + 1) or not isinstance(data, dict):
            raise ValueError("no data")
        if self.check and data:
            self.check(data)
        return data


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


def _unusable(verb: str, path: Path, error: OSError) -> FileError:
    misplaced = isinstance(error, FileExistsError | NotADirectoryError)
    why = "a file stands where its folder should be" if misplaced else reason(error)
    return FileError(
        f"Cannot {verb} {path}: {why}. Mend that, or set LEXACT_HOME to another folder."
    )
