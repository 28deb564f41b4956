"""Build Lexact for Windows, and run it under Wine with its streams redirected.

    python bench/wine.py [--work DIR]

Needs Wine (Debian: wine64 and wine) and micromamba. It fetches conda-forge's Python for win-64 and
PyPI's ziglang into DIR, which later runs reuse. Zig stands in for clang-cl, so CMake's settings for
Windows are not tried. Exits with 1 if a check fails.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
PYTHON = "3.12"


def call(*argv: object, **env: str) -> None:
    subprocess.run(list(map(str, argv)), check=True, env=os.environ | env)


def fetch(work: Path) -> None:
    if not (work / "python/python.exe").exists():
        create = ("micromamba", "create", "-qy", "--override-channels", "-cconda-forge")
        call(*create, "--platform", "win-64", "-p", work / "python", f"python={PYTHON}")
    install = (sys.executable, "-m", "pip", "install", "-q", "--only-binary=:all:", "--target")
    if not (work / "tools").exists():
        call(*install, work / "tools", "ziglang", "nanobind")
    if not (work / "packages").exists():
        project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
        windows = ("--platform=win_amd64", f"--python-version={PYTHON}")
        call(*install, work / "packages", *windows, "colorama", *project["dependencies"])


def build(work: Path) -> None:
    package, nanobind = work / "packages/lexact", work / "tools/nanobind"
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(PROJECT / "src/lexact", package, ignore=shutil.ignore_patterns("*.so"))
    includes = [PROJECT / "kernel", work / "python/include", nanobind / "include"]
    call(
        *(work / "tools/ziglang/zig", "c++", "-target", "x86_64-windows-gnu", "-shared", "-s"),
        *("-std=c++17", "-O2", "-w", "-fno-strict-aliasing", "-DNDEBUG", "-DNOMINMAX"),
        *(f"-I{folder}" for folder in (*includes, nanobind / "ext/robin_map/include")),
        *sorted((PROJECT / "kernel").rglob("*.cpp")),
        nanobind / "src/nb_combined.cpp",
        work / f"python/libs/python{PYTHON.replace('.', '')}.lib",
        *("-o", package / "_kernel.pyd"),
        ZIG_GLOBAL_CACHE_DIR=str(work / "zig"),
    )


class Windows:
    def __init__(self, work: Path, folder: Path) -> None:
        self.python, self.folder = work / "python/python.exe", folder
        self.env = {key: value for key, value in os.environ.items() if "PYTHON" not in key}
        self.env |= {"WINEPREFIX": str(work / "prefix"), "WINEDEBUG": "-all", "LANG": "C.UTF-8"}
        self.env |= {"PYTHONPATH": f"Z:{work}/packages", "LEXACT_HOME": f"Z:{folder}/home"}

    def run(self, *arguments: str, stdin: str = "") -> str:
        """Both output streams, which must be UTF-8."""
        command = ["wine", self.python, *arguments]
        streams = {"input": stdin.encode(), "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        done = subprocess.run(command, env=self.env, cwd=self.folder, timeout=600, **streams)
        return done.stdout.decode(errors="replace")

    def lexact(self, line: str, stdin: str = "") -> str:
        return self.run("-m", "lexact", *line.split(), stdin=stdin)


def checks(windows: Windows) -> Iterator[tuple[str, str, str]]:
    """What is checked, what was printed, and what that must hold."""
    lexact = windows.lexact
    encoding = windows.run("-c", "import sys; print(sys.platform, sys.stdout.encoding)")
    yield "Python's own pipes are not UTF-8", encoding, "win32 cp1252"
    salet = lexact("wordle optimize --list original --opener salet --out ~/salet.json --json")
    yield "The best tree for salet", salet, '"total": 7920'
    found = windows.run("-c", "import pathlib; print(*pathlib.Path.home().glob('*.json'))")
    yield "~ is the home folder", found, "salet.json"
    yield "The tree verifies", lexact("wordle verify ~\\salet.json --json"), '"valid": true'
    yield (
        "The best hive",
        lexact("bee best --words - --json", "plaudit\ndual\nlaid"),
        '"points": 16',
    )
    yield "Piped Cyrillic", lexact("bee solve летопис --words -", "лето\nпилот\n"), "пилот"
    assist = lexact("wordle assist --list original", "crane ⬛🟨⬛⬛🟩\n")
    yield "Piped squares", assist, "40 words left"
    lexact("wordle history import -", "2022-02-15,aroma\n")
    yield "Stored data", lexact("wordle history show --csv"), "2022-02-15,241,aroma"
    busy = windows.run(f"Z:{PROJECT}/bench/busy_files.py")
    yield "Writes beside a reader", busy, "Failed: 0 of 150 writes and 0 of"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=PROJECT / "build/wine", metavar="DIR")
    work = parser.parse_args().work.resolve()
    if missing := [name for name in ("wine", "micromamba") if not shutil.which(name)]:
        parser.error(f"install {' and '.join(missing)}")
    fetch(work)
    build(work)
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        for name, printed, wanted in checks(Windows(work, Path(folder))):
            failures += wanted not in printed
            print(f"{name}: " + ("passed" if wanted in printed else f"FAILED\n{printed[-2000:]}"))
    raise SystemExit(bool(failures))


if __name__ == "__main__":
    main()
