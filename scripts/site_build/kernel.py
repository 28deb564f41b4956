"""The kernel as a WebAssembly extension module. Each object file is cached by its inputs."""

import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from .tools import EMSCRIPTEN, NANOBIND, PROJECT, PYTHON, Tools, digest

_KERNEL = PROJECT / "kernel"
_TARGET = ("-fPIC", "-msimd128", "-fwasm-exceptions")
_COMPILE = ("-std=c++17", "-O3", "-DNDEBUG", "-fvisibility=hidden", *_TARGET)
_NANOBIND_OWN = ("-fno-strict-aliasing", "-DNB_COMPACT_ASSERTIONS")
# At -O2, the link would call a newer Binaryen than conda-forge's.
_LINK = ("-O1", "-sSIDE_MODULE=2", "-sWASM_BIGINT", "-Wl,--export=PyInit__kernel", *_TARGET)

_AS_WIDE_AS_A_POINTER = r"(?:SIZEOF|ALIGNOF)_(?:LONG|VOID_P|SIZE_T|UINTPTR_T|PTHREAD_T)"
_ONLY_NATIVE = r"HAVE_GCC_(?:ASM_FOR_\w+|UINT128_T)"


def build_kernel(tools: Tools) -> Path:
    sources = [tools.nanobind / "src/nb_combined.cpp", *sorted(_KERNEL.rglob("*.cpp"))]
    includes = [_KERNEL, _python_headers(tools), tools.nanobind / "include"]
    includes.append(tools.nanobind / "ext/robin_map/include")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(partial(_compile, tools, includes), sources))
    name = f"kernel-{digest([*_LINK, *(made.name for made in objects)])}.wasm"
    return _make(tools, name, *_LINK, *objects)


def _compile(tools: Tools, includes: list[Path], source: Path) -> Path:
    flags = _COMPILE if source.is_relative_to(_KERNEL) else _COMPILE + _NANOBIND_OWN
    inputs = [file.read_bytes() for file in _with_own_headers(source)]
    name = f"{source.stem}-{digest([EMSCRIPTEN, PYTHON, NANOBIND, *flags, *inputs])}.o"
    return _make(tools, name, *flags, *(f"-I{folder}" for folder in includes), "-c", source)


def _with_own_headers(source: Path) -> list[Path]:
    files = [source]
    for file in files:
        for name in re.findall(r'^#include "(.+)"', file.read_text("utf-8"), re.MULTILINE):
            found = (folder / name for folder in (file.parent, _KERNEL))
            files += [header for header in found if header.exists() and header not in files]
    return files


def _make(tools: Tools, name: str, *arguments: object) -> Path:
    made = tools.cache / "objects" / name
    if not made.exists():
        made.parent.mkdir(exist_ok=True)
        draft = made.with_stem(f"{made.stem}-draft")
        tools.run("em++", *arguments, "-o", draft)
        draft.replace(made)
    return made


def _python_headers(tools: Tools) -> Path:
    """npm's Pyodide has no headers. These are the native ones, set for 32 bits."""
    folder = tools.cache / f"headers-{PYTHON}"
    shutil.copytree(tools.compilers / f"include/python{PYTHON}", folder, dirs_exist_ok=True)
    config = (folder / "pyconfig.h").read_text("utf-8")
    config = re.sub(rf"(#define {_AS_WIDE_AS_A_POINTER}) 8", r"\1 4", config)
    (folder / "pyconfig.h").write_text(re.sub(rf"#define {_ONLY_NATIVE} 1", "", config), "utf-8")
    return folder
