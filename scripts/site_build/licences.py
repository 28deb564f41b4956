"""The licences of all that the site holds beside Lexact's own package."""

from pathlib import Path

from .archives import dependencies
from .tools import EMSCRIPTEN, PROJECT, PYODIDE, PYTHON, Tools

_SOURCE = f"""This site runs Pyodide {PYODIDE}. Its source is at https://github.com/pyodide/pyodide.
The standard library that comes with it has been compiled, and cut to what Lexact uses."""


def all_licences(tools: Tools, of_the_package: str) -> str:
    emscripten = tools.compilers / f"lib/emscripten-{EMSCRIPTEN}"
    files = {
        "Lexact": PROJECT / "LICENSE",
        **{file.name: file for file in sorted(Path(__file__).with_name("licence_texts").iterdir())},
        "Python": tools.compilers / f"lib/python{PYTHON}/LICENSE.txt",
        "Emscripten": emscripten / "LICENSE",
        "musl": emscripten / "system/lib/libc/musl/COPYRIGHT",
        "LLVM's libraries": emscripten / "system/lib/libcxx/LICENSE.TXT",
    }
    for file in sorted(dependencies(tools).glob("*.dist-info/**/*")):
        if file.is_file() and file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")):
            files[file.relative_to(dependencies(tools)).as_posix()] = file
    texts = (f"==== {name} ====\n\n{file.read_text('utf-8')}" for name, file in files.items())
    return "\n\n".join((of_the_package, *texts, _SOURCE))
