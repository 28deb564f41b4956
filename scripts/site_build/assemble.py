"""The site's folder. Each folder in it is named after its content, so no cache goes stale."""

import gzip
import json
import os
import re
import shutil
from pathlib import Path
from typing import Any

from .archives import dependencies, lexact_package, standard_library, with_data
from .kernel import build_kernel
from .licences import all_licences
from .tools import PROJECT, BuildError, Tools, digest

_HERE, _WEB = Path(__file__).parent, PROJECT / "src/lexact/web"
_AT_THE_TOP = ("service-worker.js", "manifest.json")
PAST_ANSWERS = "past-answers.csv"
"""A copy for the next build and for the command line. The page does not load it."""

_NO_MODULES = ("theme.js", "worker.js")  # of the page
_DEFINITIONS = PROJECT / "src/lexact/data/bee/definitions.tsv.gz"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' "
    "blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
_HEAD = f"""<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    """

OPENER_BUDGET = 10**15
"""The work that the search for openers may do, which is more than a proof takes."""


def assemble(tools: Tools, site: Path, scratch: Path, history: Path | None) -> None:
    past = history and {"name": history.name, "hexadecimal": history.read_bytes().hex()}
    with tools.locked("tools"):
        stdlib, packages = standard_library(tools, scratch), dependencies(tools)
        resvg, _ = tools.resvg, tools.nanobind
    package = lexact_package(tools, packages, build_kernel(tools, scratch), scratch)

    def in_pyodide(script: str, **arguments: object) -> Any:
        _write_json(file := scratch / "call.json", arguments)
        archives = tools.pyodide, stdlib, package
        tools.run("node", _HERE / "in_pyodide.mjs", *archives, _HERE / script, file)
        return json.loads(file.read_bytes())

    site.mkdir()
    if past:
        print("Reading the past answers, and proving the best openers for them", flush=True)
        made = in_pyodide("past.py", **past, budget=OPENER_BUDGET)
        if "error" in made:
            raise BuildError(made["error"])
        print(made["said"])
        package = with_data(package, made["files"])
        (site / PAST_ANSWERS).write_text(made["files"][f"wordle/{PAST_ANSWERS}"], "utf-8")
    facts = in_pyodide("describe.py")
    pyodide = _write_pyodide(tools, stdlib, site / "pyodide")
    version = _write_version(tools, package, pyodide, facts, site / "lexact")
    tools.run("node", _HERE / "icons.mjs", resvg, _WEB / "static/icon.svg", site)
    shutil.copyfile(_WEB / "site/manifest.json", site / "manifest.json")
    # The mark tells a browser that this is UTF-8, where the host does not.
    (site / "licences.txt").write_text(all_licences(tools, facts["licences"]), "utf-8-sig")
    _write_page(site, version)
    _write_service_worker(site, version)
    # Last, so that they are not among the files that the service worker fetches on a first visit.
    shutil.copyfile(_DEFINITIONS, site / _definitions_name())


def _files(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file())


def _named_by_content(folder: Path, *more: bytes) -> Path:
    parts = (part for file in _files(folder) for part in (file.name, file.read_bytes()))
    return folder.rename(folder.with_name(f"{folder.name}-{digest([*parts, *more])}"))


def _pack(file: Path, to: Path) -> None:
    """Few hosts compress such files. Some unpack a name that ends in .gz, so this one does not."""
    to.with_name(f"{to.name}.packed").write_bytes(gzip.compress(file.read_bytes(), 9, mtime=0))


def _definitions_name() -> str:
    return f"definitions-{digest([_DEFINITIONS.read_bytes()])}.packed"


def _write_pyodide(tools: Tools, stdlib: Path, folder: Path) -> Path:
    folder.mkdir()
    _pack(stdlib, folder / "python_stdlib.zip")
    _pack(tools.pyodide / "pyodide.asm.wasm", folder / "pyodide.asm.wasm")
    shutil.copyfile(tools.pyodide / "pyodide.asm.js", folder / "pyodide.asm.js")
    shutil.copyfile(tools.pyodide / "pyodide.mjs", folder / "pyodide.js")  # not all hosts know .mjs
    return _named_by_content(folder)


def _write_version(
    tools: Tools, package: Path, pyodide: Path, facts: dict[str, Any], folder: Path
) -> Path:
    shutil.copytree(
        _WEB / "static", folder / "static", ignore=shutil.ignore_patterns("*.html", "*.ts")
    )
    shutil.copytree(_WEB / "site", folder / "site", ignore=shutil.ignore_patterns(*_AT_THE_TOP))
    (folder / "static/transport.js").write_text('export * from "../site/transport.js";\n')
    _pack(package, folder / "lexact.zip")
    for number, answer in enumerate(facts["ahead"]):
        answer["file"] = f"answer-{number}.json"
        _write_json(folder / answer["file"], answer.pop("reply"))
    packed = sorted(folder.parent.glob("*/*.packed"))
    downloads = {os.path.relpath(file, folder): file.stat().st_size for file in packed}
    info = json.loads((tools.pyodide / "pyodide-lock.json").read_bytes())["info"]
    build = {
        "pyodide": f"../{pyodide.name}/",
        "lock": {"info": info, "packages": {}},
        "downloads": downloads,
        "definitions": {"file": _definitions_name(), "size": _DEFINITIONS.stat().st_size},
        "routes": facts["routes"],
        "ahead": facts["ahead"],
        "days": facts["days"],
    }
    _write_json(folder / "build.json", build)
    outside = (_WEB / "static/index.html", _WEB / "site/manifest.json", Path(__file__))
    return _named_by_content(folder, *(file.read_bytes() for file in outside))


def _write_json(file: Path, value: object) -> None:
    file.write_text(json.dumps(value, separators=(",", ":")))


def _write_page(site: Path, version: Path) -> None:
    """It names every module, or a browser would find them a round trip at a time."""
    modules = (file for file in sorted(version.rglob("*.js")) if file.name not in _NO_MODULES)
    links = (f'<link rel="modulepreload" href="{m.relative_to(site)}" />\n  ' for m in modules)
    page = (_WEB / "static/index.html").read_text("utf-8").replace("<title>", f"{_HEAD}<title>")
    page = page.replace("</head>", f"{''.join(links)}</head>")
    (site / "index.html").write_text(page.replace('"static/', f'"{version.name}/static/'), "utf-8")


def _write_service_worker(site: Path, version: Path) -> None:
    names = (file.relative_to(site).as_posix() for file in _files(site))
    files = ["./" if name == "index.html" else name for name in names if name != PAST_ANSWERS]
    filled = f"const SITE = {json.dumps({'version': f'{version.name}/', 'files': files})};"
    script = (_WEB / "site/service-worker.js").read_text("utf-8")
    (site / "service-worker.js").write_text(re.sub(r"const SITE = .*", filled, script), "utf-8")
