"""The kernel as a WebAssembly extension module, built by the project's CMakeLists.txt."""

import re
import shutil
from pathlib import Path

from .tools import NANOBIND, PROJECT, PYTHON, Tools, digest

_AS_WIDE_AS_A_POINTER = r"(?:SIZEOF|ALIGNOF)_(?:LONG|VOID_P|SIZE_T|UINTPTR_T|PTHREAD_T)"
_ONLY_NATIVE = r"HAVE_GCC_(?:ASM_FOR_\w+|UINT128_T)"


def build_kernel(tools: Tools, scratch: Path) -> Path:
    """It is kept under a digest of its sources, so checkouts with the same kernel share it."""
    files = [PROJECT / "CMakeLists.txt", Path(__file__), *sorted(PROJECT.glob("kernel/*/*"))]
    inputs = (part for file in files for part in (file.name, file.read_bytes()))
    made = tools.cache / f"kernel-{digest([tools.compilers.name, NANOBIND, *inputs])}.wasm"
    with tools.locked(made.stem):
        if not made.exists():
            draft = shutil.move(_compile(tools, scratch), made.with_suffix(".draft"))
            Path(draft).replace(made)
    return made


def _compile(tools: Tools, scratch: Path) -> Path:
    build = scratch / "kernel"
    settings = {
        "CMAKE_BUILD_TYPE": "Release",
        "Python_EXECUTABLE": tools.compilers / "bin/python",
        "Python_INCLUDE_DIR": _python_headers(tools, scratch / "include"),
        "nanobind_DIR": tools.nanobind / "cmake",
    }
    defines = (f"-D{name}={value}" for name, value in settings.items())
    tools.run("emcmake", "cmake", "-GNinja", "-S", PROJECT, "-B", build, *defines)
    tools.run("cmake", "--build", build)
    return next(build.glob("_kernel*.so"))


def _python_headers(tools: Tools, folder: Path) -> Path:
    """npm's Pyodide has no headers. These are the native ones, set for 32 bits."""
    shutil.copytree(tools.compilers / f"include/python{PYTHON}", folder)
    config = (folder / "pyconfig.h").read_text("utf-8")
    config = re.sub(rf"(#define {_AS_WIDE_AS_A_POINTER}) 8", r"\1 4", config)
    (folder / "pyconfig.h").write_text(re.sub(rf"#define {_ONLY_NATIVE} 1", "", config), "utf-8")
    return folder
