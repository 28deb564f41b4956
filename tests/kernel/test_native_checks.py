"""Builds the stand-alone checks in this folder under the sanitizers, and for Arm."""

import platform
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest

HERE = Path(__file__).parent
KERNEL = HERE.parents[1] / "kernel"
FLAGS = ["-std=c++17", "-O1", "-pthread", "-Wall", "-Wextra", "-Wshadow", "-Werror", f"-I{KERNEL}"]
FLAGS += ["-DLEXACT_SMALL_LISTS"]
KERNELS = ["bee", "core", "exact", "heuristics", "variants"]
THREADED = ["exact", "heuristics"]
ON_ARM = ["bee", "core", "exact", "heuristics"]
"""The vector loops of the variants are those of the others."""


def need(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"{missing[0]} is not installed")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Builds a kernel's check. Those with the same flags share the objects of `core`."""

    @cache
    def objects(part, compiler, *flags):
        """Joined, sources compile much sooner. The vector variants share their names, so cannot."""
        folder, sources = tmp_path_factory.mktemp(part), sorted(KERNEL.glob(f"{part}/*.cpp"))
        apart = [path for path in sources if path.match("loops_*")]
        joined = folder / "joined.cpp"
        joined.write_text("".join(f'#include "{path}"\n' for path in sources if path not in apart))
        run(compiler, *FLAGS, *flags, "-c", joined, *apart, cwd=folder)
        return list(folder.glob("*.o"))

    def program(kernel, *compiler):
        parts = [kernel] if kernel in ("bee", "core") else [kernel, "core"]
        linked = (made for part in parts for made in objects(part, *compiler))
        check = tmp_path_factory.mktemp("check") / kernel
        run(*compiler, *FLAGS, HERE / f"{kernel}_check.cpp", *linked, "-o", check)
        return check

    return program


@pytest.mark.parametrize(
    ("kernel", "sanitizers"),
    [*((k, "address,undefined") for k in KERNELS), *((k, "thread") for k in THREADED)],
)
def test_clean_under_sanitizers(build, kernel, sanitizers):
    if platform.system() != "Linux":
        pytest.skip("the sanitizer builds are set up for Linux")
    need("g++", "setarch")
    flags = [f"-fsanitize={sanitizers}", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]
    # Older sanitizers cannot map their memory under the address randomization of newer kernels.
    fixed = ["setarch", platform.machine(), "-R"]
    allowed = subprocess.run([*fixed, "true"], capture_output=True).returncode == 0
    run(*(fixed if allowed else ()), build(kernel, "g++", *flags))


@pytest.mark.parametrize("kernel", ON_ARM)
def test_right_on_arm(build, kernel):
    need("aarch64-linux-gnu-g++", "qemu-aarch64")
    run("qemu-aarch64", build(kernel, "aarch64-linux-gnu-g++", "-static"))
