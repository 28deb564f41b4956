"""Whole-process time and peak memory, for the benchmarks in this folder. Needs Linux or macOS.

ours = measure(lexact("wordle", "letters", "--json"))
ours, theirs = side_by_side([lexact(...), peer_command(args.peer, opener="salet")])
print_table(["Work", "Time", "Memory"], [["letters", seconds(ours.wall), megabytes(ours.peak)]])
"""

import argparse
import json
import os
import platform
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import median
from typing import Any

SHARED = Path(__file__).resolve().parents[2] / "shared" / "data"

# A child's peak memory starts at its parent's, so a bare interpreter (about 8 MB) is the parent.
_LAUNCHER = """
import os, resource, signal, sys, time
report, cap, timeout, *argv = sys.argv[1:]
if int(cap):
    resource.setrlimit(resource.RLIMIT_AS, (int(cap), int(cap)))
start = time.perf_counter()
pid = os.posix_spawnp(argv[0], argv, os.environ)
signal.signal(signal.SIGALRM, lambda *_: os.kill(pid, signal.SIGKILL))
signal.setitimer(signal.ITIMER_REAL, float(timeout))
_, status, usage = os.wait4(pid, 0)
wall, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
with open(report, "w") as file:
    print(wall, cpu, peak, os.waitstatus_to_exitcode(status), file=file)
"""


@dataclass(frozen=True)
class Command:
    argv: Sequence[str]
    cwd: Path | None = None
    env: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Timing:
    """Seconds and bytes. `code` is -9 if the time ran out."""

    wall: float
    cpu: float
    peak: int
    code: int
    out: str
    err: str

    @property
    def json(self) -> Any:
        return json.loads(self.out)


def lexact(*args: object, env: Mapping[str, str] | None = None) -> Command:
    """The Lexact that this interpreter imports."""
    return Command([sys.executable, "-m", "lexact", *map(str, args)], env=env or {})


def add_peer(parser: argparse.ArgumentParser, example: str, name: str = "peer") -> None:
    """Adds `--NAME COMMAND` and `--NAME-dir FOLDER`. No peer is part of this project."""
    parser.add_argument(f"--{name}", metavar="COMMAND", help=f"such as: {example}")
    parser.add_argument(f"--{name}-dir", metavar="FOLDER", type=Path, help="where to run it")


def peer_command(template: str, cwd: Path | None = None, **values: object) -> Command:
    """The user's command line, with each `{name}` replaced by its value."""
    argv = shlex.split(template)
    for name, value in values.items():
        argv = [word.replace(f"{{{name}}}", str(value)) for word in argv]
    return Command(argv, cwd)


def run(command: Command, *, timeout: float = 0, memory_cap: int = 0, check: bool = True) -> Timing:
    """One run with an empty data folder. With `check`, any exit code but 0 ends the benchmark."""
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report")
        env = {**os.environ, "LEXACT_HOME": str(Path(folder, "home")), **command.env}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
        launcher = [sys.executable, "-ISc", _LAUNCHER, str(report), str(memory_cap), str(timeout)]
        done = subprocess.run(
            [*launcher, *command.argv],
            cwd=command.cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            raise SystemExit(f"Cannot run {command.argv[0]}: {done.stderr.splitlines()[-1:]}")
        wall, cpu, peak, code = report.read_text().split()
    if check and int(code):
        raise SystemExit(f"{shlex.join(command.argv)} exited with {code}:\n{done.stderr}")
    return Timing(float(wall), float(cpu), int(peak), int(code), done.stdout, done.stderr)


def side_by_side(
    commands: Sequence[Command], *, runs: int = 5, warmup: int = 1, **options: Any
) -> list[Timing]:
    """Median times and the highest peak of each. They take turns, so that noise hits all alike."""
    rounds = [[run(command, **options) for command in commands] for _ in range(warmup + runs)]
    return [
        replace(
            timings[-1],
            wall=median(timing.wall for timing in timings),
            cpu=median(timing.cpu for timing in timings),
            peak=max(timing.peak for timing in timings),
        )
        for timings in zip(*rounds[warmup:], strict=True)
    ]


def measure(command: Command, **options: Any) -> Timing:
    """`side_by_side` for one command."""
    return side_by_side([command], **options)[0]


def seconds(value: float) -> str:
    return f"{value:.3f} s" if value < 10 else f"{value:.1f} s"


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.0f} MB"


def machine() -> str:
    """The hardware line that goes beside a figure."""
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = [line.partition(": ")[2] for line in lines if line.startswith("model name")]
    cpu = names[0] if names else platform.machine()
    return f"{cpu}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A Markdown table."""
    cells = [list(header), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    for row in cells:
        print("| " + " | ".join(map(str.ljust, row, widths)) + " |", flush=True)
