"""Install the committed project in each way that users do, and run the main job from outside it.

python bench/installs.py [--oldest PYTHON] [--newest PYTHON] [--only PATTERN] [--tests]

Needs git, uv and a package index. It compiles the kernel five times.
"""

import argparse
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from serving import serving

PROJECT = Path(__file__).resolve().parents[1]


def expect(truth: object, complaint: str) -> None:
    if not truth:
        raise RuntimeError(complaint)


def call(*argv: object, code: int = 0, **env: str) -> str:
    """Standard output, or both streams of a command that is meant to fail."""
    done = subprocess.run(
        list(map(str, argv)), env=os.environ | env, capture_output=True, text=True
    )
    both = done.stdout + done.stderr
    expect(done.returncode == code, f"{argv} exited with {done.returncode}:\n{both[-4000:]}")
    return both if code else done.stdout


def main_job(folder: Path) -> str:
    lexact = folder / "lexact"
    Path("hive.txt").write_text("plaudit\ndual\nlaid\n")
    hive = json.loads(call(lexact, "bee", "best", "--words", "hive.txt", "--json"))["hives"][0]
    expect((hive["letters"], hive["points"]) == ("adilptu", 16), f"wrong hive: {hive}")
    call(lexact, "bee", "best", "--without", "s")
    call(lexact, "wordle", "optimize", "--list", "original", "--opener", "salet", "--out", "t.json")
    verdict = json.loads(call(lexact, "wordle", "verify", "t.json", "--json"))
    expect(verdict["valid"] and verdict["total"] == 7920, f"wrong tree: {verdict}")
    Path("t.json").unlink()
    call(lexact, "wordle", "next", "crane:bybbg")
    return call((folder / "lexact").resolve().with_name("python"), "-V").strip()


class Installs:
    def __init__(self, oldest: str, newest: str, tests: bool) -> None:
        self.oldest, self.newest, self.tests = oldest, newest, tests
        self.clone = Path("clone").resolve()
        call("git", "clone", "--quiet", PROJECT, self.clone)
        self.settings = tomllib.loads((self.clone / "pyproject.toml").read_text())

    @cached_property
    def sdist(self) -> Path:
        call("uv", "build", "--sdist", "--out-dir", "dist", self.clone)
        return next(Path("dist").resolve().glob("*.tar.gz"))

    @cached_property
    def wheel(self) -> Path:
        call("uv", "build", "--wheel", "--python", self.oldest, "--out-dir", "dist", self.sdist)
        return next(Path("dist").resolve().glob("*.whl"))

    def with_pip(self, python: str, requirement: object) -> Path:
        venv = Path(tempfile.mkdtemp(dir=".")).resolve()
        call(python, "-m", "venv", venv)
        call(venv / "bin" / "pip", "install", requirement)
        return venv / "bin"

    def with_uv(self, python: str, *args: object) -> Path:
        venv = Path(tempfile.mkdtemp(dir=".")).resolve()
        call("uv", "venv", "--python", python, venv)
        call("uv", "pip", "install", "--python", venv, *args)
        return venv / "bin"

    def as_tool(self, python: str, requirement: object) -> Path:
        top = Path(tempfile.mkdtemp(dir=".")).resolve()
        places = {"UV_TOOL_DIR": str(top / "tools"), "UV_TOOL_BIN_DIR": str(top / "bin")}
        call("uv", "tool", "install", "--python", python, requirement, **places)
        return top / "bin"

    def checks(self) -> dict[str, Callable[[], str]]:
        url = f"git+{self.clone.as_uri()}"
        return {
            "no compiler": self.no_compiler,
            "wheel contents": self.contents,
            "wheel, pip": lambda: main_job(self.with_pip(self.oldest, self.wheel)),
            "wheel, uv tool": lambda: main_job(self.as_tool(self.oldest, self.wheel)),
            "no extra": self.no_extra,
            **{
                f"extra {use.__name__}": lambda use=use: use(
                    self.with_uv(self.oldest, f"{self.wheel}[{use.__name__}]")
                )
                for use in (plot, web, cluster)
            },
            "sdist, pip, newest": self.newest_python,
            "sdist, uv, lowest": self.lowest_versions,
            "git URL, pip": lambda: main_job(self.with_pip(self.oldest, url)),
            "git URL, uv tool": lambda: main_job(self.as_tool(self.newest, url)),
        }

    def no_compiler(self) -> str:
        pip = self.with_pip(self.oldest, "pip") / "pip"
        said = call(pip, "install", self.sdist, code=1, CXX="absent-c++")
        expect("apt install g++" in said, f"no advice in:\n{said}")
        return "says what to install"

    def contents(self) -> str:
        with zipfile.ZipFile(self.wheel) as wheel:
            names = set(wheel.namelist())
        tracked = call("git", "-C", self.clone / "src", "ls-files").split()
        expect(names.issuperset(tracked), f"missing: {set(tracked) - names}")
        others = [name for name in names - set(tracked) if not re.search("dist-info|/$", name)]
        expect(len(others) == 1, f"the extension should be the only other file: {others}")
        return f"{self.wheel.stat().st_size / 1e6:.1f} MB"

    def no_extra(self) -> str:
        lexact = self.with_uv(self.oldest, self.wheel) / "lexact"
        for group in ([], ["bee"], ["wordle"]):
            call(lexact, *group, "--help")
        for extra, args in EXTRA_COMMANDS.items():
            with socket.create_server(("127.0.0.1", 0)) as ours:
                address = [f"tcp://127.0.0.1:{ours.getsockname()[1]}"] * (extra == "cluster")
                said = call(lexact, *args, *address, code=2)
            expect(f"[{extra}]" in said and said.count("\n") == 1, f"{args} said:\n{said}")
        return "each names its extra"

    def newest_python(self) -> str:
        extras = "[test]" if self.tests else ""
        return self.whole(self.with_pip(self.newest, f"{self.sdist}{extras}"))

    def lowest_versions(self) -> str:
        """Every dependency of the product, and of its build, at the version that we declare."""
        project, build = self.settings["project"], self.settings["build-system"]["requires"]
        extras = project["optional-dependencies"]
        needs = project["dependencies"] + [n for name in EXTRA_COMMANDS for n in extras[name]]
        Path("build.txt").write_text("\n".join(build).replace(">=", "=="))
        pins = [need.replace(">=", "==") for need in needs]
        source = f"{self.sdist}[test]" if self.tests else self.sdist
        folder = self.with_uv(self.oldest, "--no-cache", "-b", "build.txt", source, *pins)
        for use in (plot, web, cluster):
            use(folder)
        return self.whole(folder)

    def whole(self, folder: Path) -> str:
        version = main_job(folder)
        if self.tests:
            summary = call(folder / "pytest", "-q", "--tb=line", self.clone).splitlines()[-1]
            return f"{version}, {summary}"
        return version


EXTRA_COMMANDS = {
    "plot": ["wordle", "letters", "--plot", "letters.png"],
    "web": ["serve", "--no-browser"],
    "cluster": ["wordle", "optimize", "crane:bybbb", "--scheduler"],
}


def plot(folder: Path) -> str:
    call(folder / "lexact", *EXTRA_COMMANDS["plot"])
    expect(Path("letters.png").read_bytes().startswith(b"\x89PNG"), "no picture")
    Path("letters.png").unlink()
    return "draws"


def web(folder: Path) -> str:
    with serving([folder / "lexact"]) as server:
        server.request("GET", "/")
        expect(b"Lexact" in server.getresponse().read(), "not our page")
    return "serves"


_ON_A_CLUSTER = """
import subprocess, sys
from distributed import LocalCluster
with LocalCluster(n_workers=1, processes=False, protocol="tcp", host="127.0.0.1",
                  dashboard_address="127.0.0.1:0") as local:
    sys.exit(subprocess.call([*sys.argv[1:], local.scheduler_address, "--json"]))
"""


def cluster(folder: Path) -> str:
    command = [folder / "lexact", *EXTRA_COMMANDS["cluster"]]
    shared = json.loads(call(folder / "python", "-c", _ON_A_CLUSTER, *command))
    alone = json.loads(call(*command[:-1], "--json"))
    expect(shared["total"] == alone["total"], f"{shared} is not {alone}")
    return "searches"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--oldest", default=sys.executable, metavar="PYTHON")
    parser.add_argument("--newest", default=sys.executable, metavar="PYTHON")
    parser.add_argument("--only", default="", metavar="PATTERN", help="the checks to run")
    parser.add_argument("--tests", action="store_true", help="run the tests on newest and lowest")
    args = parser.parse_args()
    os.environ.pop("PYTHONPATH", None)
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["LEXACT_HOME"] = str(Path(folder, "home"))
        for name, check in Installs(args.oldest, args.newest, args.tests).checks().items():
            if re.search(args.only, name):
                try:
                    print(f"ok    {name}: {check()}", flush=True)
                except RuntimeError as error:
                    failures += 1
                    print(f"FAIL  {name}: {error}", flush=True)
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
