"""Python's standard library and Lexact, as archives of bytecode: a browser compiles slowly."""

import re
import shutil
import tomllib
import zipfile
from pathlib import Path

from .tools import PROJECT, PYODIDE, Tools, digest

_LEFT_OUT = {"click", "filelock", "platformdirs", "requests", "rich", "urllib3"}
"""The dependencies that the API does without. Every other one is shipped."""

_UNUSED_OF_LEXACT = ("cli", "charts", "static", "site", "__pycache__", "*.so", "*.pyd", "_kernel")
_UNUSED_OF_LEXACT += ("_proof", "certify.py", "nyt-2022-zipf.txt", "nyt-2022-sizes.txt", "*.md")
_UNUSED_OF_LEXACT += ("definitions.tsv.gz",)  # the page fetches them when it needs them

_UNUSED_OF_PYTHON = """
    _pydatetime.py _pyio.py _pyrepl argparse.py asyncio/windows_ bdb.py cProfile.py compileall.py
    concurrent/futures/process.py configparser.py ctypes doctest.py email ftplib.py http imaplib.py
    importlib/metadata logging/config.py logging/handlers.py mailbox.py modulefinder.py
    multiprocessing optparse.py pdb.py pickletools.py plistlib.py poplib.py profile.py pstats.py
    pydoc.py smtplib.py socketserver.py symtable.py tarfile.py trace.py unittest urllib/request.py
    wave.py wsgiref xml difflib.py tomllib
""".split()  # noqa: SIM905


def dependencies(tools: Tools) -> Path:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    needed = project["dependencies"]
    return tools.packages([n for n in needed if re.split(r"[^\w-]", n)[0] not in _LEFT_OUT])


def standard_library(tools: Tools, scratch: Path) -> Path:
    made = tools.cache / f"stdlib-{digest([PYODIDE, Path(__file__).read_bytes()])}.zip"
    if not made.exists():
        with zipfile.ZipFile(tools.pyodide / "python_stdlib.zip") as archive:
            names = (n for n in archive.namelist() if not n.startswith(tuple(_UNUSED_OF_PYTHON)))
            archive.extractall(scratch / "stdlib", names)
        # Pyodide reads its own docstrings. The others go.
        for own in ("pyodide", "_pyodide"):
            _compile(tools, scratch / "stdlib" / own)
        _compile(tools, scratch / "stdlib", "-OO")
        shutil.move(_zip(scratch / "stdlib"), made)
    return made


def lexact_package(tools: Tools, packages: Path, kernel: Path, scratch: Path) -> Path:
    folder = scratch / "packages"
    unused = shutil.ignore_patterns("bin", "*.dist-info", "*.tar.gz", "tzdata", ".whole")
    shutil.copytree(packages, folder, ignore=unused)
    unused = shutil.ignore_patterns(*_UNUSED_OF_LEXACT)
    shutil.copytree(PROJECT / "src/lexact", folder / "lexact", ignore=unused)
    shutil.copyfile(kernel, folder / "lexact/_kernel.so")
    shutil.copy(Path(__file__).with_name("filelock.py"), folder)
    _compile(tools, folder, "-OO")
    return _zip(folder)


def with_data(package: Path, files: dict[str, str]) -> Path:
    """The package, with these files written in `lexact/data`."""
    folder = package.with_suffix("")
    for path, text in files.items():
        (folder / "lexact/data" / path).write_text(text, "utf-8")
    return _zip(folder)


def _compile(tools: Tools, folder: Path, *flags: str) -> None:
    """With no time and no path of this machine in it, so that the same source gives the same."""
    same = ("--invalidation-mode", "unchecked-hash", "-s", folder)
    tools.run("python", *flags, "-m", "compileall", "-q", "-b", *same, folder)
    for source in folder.rglob("*.py"):
        source.unlink()


def _zip(folder: Path) -> Path:
    """Not compressed: the site packs each archive as a whole, which saves a seventh."""
    made = folder.with_suffix(".zip")
    with zipfile.ZipFile(made, "w") as archive:
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder).as_posix()
            if file.is_file():
                archive.writestr(zipfile.ZipInfo(name), file.read_bytes())
    return made
