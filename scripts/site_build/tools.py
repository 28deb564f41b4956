"""The pinned tools, each fetched once into the cache folder."""

import fcntl
import hashlib
import os
import shutil
import subprocess
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]

# Pyodide loads only code that was built for its own versions of Python and Emscripten.
PYODIDE, PYTHON, EMSCRIPTEN = "0.29.5", "3.13", "4.0.9"
NANOBIND, RESVG = "3.1.0", "2.6.2"


class BuildError(Exception):
    pass


class MissingToolError(BuildError):
    """A program is not installed, or its registry did not deliver."""


def digest(parts: Iterable[bytes | str]) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return hashed.hexdigest()[:12]


def call(*command: object, env: dict[str, str] | None = None) -> None:
    words = list(map(str, command))
    done = subprocess.run(words, env=env, capture_output=True, text=True)
    if done.returncode:
        said = (done.stdout + done.stderr).strip()[-4000:]
        raise BuildError(f"{Path(words[0]).name} failed:\n{said}")


def _find(names: tuple[str, ...], advice: str) -> str:
    if program := next(filter(None, map(shutil.which, names)), None):
        return program
    raise MissingToolError(f"The build needs {names[0]}. {advice}")


class Tools:
    def __init__(self, cache: Path, offline: bool) -> None:
        self.cache, self._offline = cache, offline

    @contextmanager
    def locked(self, name: str) -> Iterator[None]:
        """Builds share the cache, so only one at a time may add this part of it."""
        with (self.cache / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def _fetched(self, name: str, registry: str, fetch: Callable[[Path], None]) -> Path:
        folder = self.cache / name
        if not (whole := folder / ".whole").exists():
            if self._offline:
                advice = "Run `python scripts/build_site.py --out build/site` once, to fetch it."
                raise MissingToolError(f"The site's build lacks {name}. {advice}")
            shutil.rmtree(folder, ignore_errors=True)
            print(f"Fetching {name} from {registry}", flush=True)
            try:
                fetch(folder)
            except MissingToolError:
                raise
            except BuildError as error:
                advice = f"Cannot fetch {name}. Check that {registry} can be reached."
                raise MissingToolError(f"{advice} {error}") from None
            whole.touch()
        return folder

    @cached_property
    def compilers(self) -> Path:
        """Emscripten and CMake, with Node.js and a Python of Pyodide's version."""
        wanted = (f"emscripten={EMSCRIPTEN}", f"python={PYTHON}", "pip", "cmake", "ninja")

        def fetch(folder: Path) -> None:
            advice = "Install it, or mamba or conda: it fetches Emscripten from conda-forge."
            conda = _find(("micromamba", "mamba", "conda"), advice)
            call(conda, "create", "-qyp", folder, "--override-channels", "-cconda-forge", *wanted)

        return self._fetched(f"emscripten-{digest(wanted)}", "conda-forge", fetch)

    @property
    def pyodide(self) -> Path:
        return self._from_npm("pyodide", PYODIDE)

    @property
    def resvg(self) -> Path:
        return self._from_npm("@resvg/resvg-wasm", RESVG)

    def _from_npm(self, name: str, version: str) -> Path:
        def fetch(folder: Path) -> None:
            npm = _find(("npm",), "Install Node.js, which has it: it fetches Pyodide.")
            folder.mkdir()
            call(npm, "pack", f"{name}@{version}", "--pack-destination", folder)
            call("tar", "-xzf", next(folder.glob("*.tgz")), "-C", folder)

        return self._fetched(f"{Path(name).name}-{version}", "npm", fetch) / "package"

    @property
    def nanobind(self) -> Path:
        return self.packages([f"nanobind=={NANOBIND}"]) / "nanobind"

    def packages(self, requirements: list[str]) -> Path:
        """A folder of pure-Python packages, with all that they need."""

        def fetch(folder: Path) -> None:
            pure = ("--only-binary=:all:", "--platform=any", "--no-compile")
            folder.mkdir()
            if requirements:
                self.run("python", "-m", "pip", "install", *pure, "--target", folder, *requirements)

        _ = self.compilers  # its own failure must not be blamed on PyPI
        return self._fetched(f"packages-{digest(requirements)}", "PyPI", fetch)

    def run(self, program: str, *arguments: object) -> None:
        """Run one of the programs that came with Emscripten."""
        programs = self.compilers / "bin"
        env = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
        env["PATH"] = f"{programs}{os.pathsep}{env.get('PATH', '')}"
        call(programs / program, *arguments, env=env)
