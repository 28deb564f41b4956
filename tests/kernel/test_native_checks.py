"""Builds the stand-alone checks in this folder under the sanitizers, and for Arm."""

import platform
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
KERNEL = HERE.parents[1] / "kernel"
FLAGS = ["-std=c++17", "-O1", "-pthread", "-Wall", "-Wextra", "-Wshadow", "-Werror", f"-I{KERNEL}"]
FLAGS += ["-DLEXACT_SMALL_LISTS"]
SOURCES = {
    "bee": ["bee/*.cpp"],
    "exact": ["core/*.cpp", "exact/*.cpp"],
    "heuristics": ["core/*.cpp", "heuristics/*.cpp"],
    "variants": ["core/*.cpp", "variants/*.cpp"],
}
FULLY_CHECKED = ["bee", "exact", "heuristics"]
"""The variants start no thread, and their vector loops are those of the others."""


def need(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"{missing[0]} is not installed")


def units(folder, kernel):
    """Joined, the sources compile much sooner. The vector variants share their names, so cannot."""
    sources = [path for pattern in SOURCES[kernel] for path in sorted(KERNEL.glob(pattern))]
    apart = [path for path in sources if path.match("loops_*")]
    joined = folder / "kernel.cpp"
    joined.write_text("".join(f'#include "{path}"\n' for path in sources if path not in apart))
    return [HERE / f"{kernel}_check.cpp", joined, *apart]


def build_and_run(folder, kernel, compiler, flags, runner=()):
    program = folder / "check"
    build = [compiler, *FLAGS, *flags, *units(folder, kernel), "-o", program]
    for command in build, [*runner, program]:
        done = subprocess.run(command, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("kernel", "sanitizers"),
    [*((k, "address,undefined") for k in SOURCES), *((k, "thread") for k in FULLY_CHECKED)],
)
def test_clean_under_sanitizers(tmp_path, kernel, sanitizers):
    if platform.system() != "Linux":
        pytest.skip("the sanitizer builds are set up for Linux")
    need("g++", "setarch")
    flags = [f"-fsanitize={sanitizers}", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]
    # Older sanitizers cannot map their memory under the address randomization of newer kernels.
    fixed = ["setarch", platform.machine(), "-R"]
    allowed = subprocess.run([*fixed, "true"], capture_output=True).returncode == 0
    build_and_run(tmp_path, kernel, "g++", flags, fixed if allowed else ())


@pytest.mark.parametrize("kernel", FULLY_CHECKED)
def test_right_on_arm(tmp_path, kernel):
    need("aarch64-linux-gnu-g++", "qemu-aarch64")
    build_and_run(tmp_path, kernel, "aarch64-linux-gnu-g++", ["-static"], ["qemu-aarch64"])
