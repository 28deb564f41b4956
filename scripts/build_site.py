"""Build the static site, which runs Lexact in the browser.

    python scripts/build_site.py --out DIR [--history FILE]

Needs Linux or macOS, npm, and micromamba, mamba or conda. The first build fetches 2 GB of tools
into the cache folder. It exits with 3 if a tool is missing or cannot be fetched.
"""

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

from site_build.assemble import PAST_ANSWERS, assemble
from site_build.tools import BuildError, MissingToolError, Tools

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "lexact-site"
OF_A_SITE = ("index.html", "service-worker.js", "manifest.json", "licences.txt", "icon-*.png")
OF_A_SITE += ("lexact-" + "[0-9a-f]" * 12, "pyodide-" + "[0-9a-f]" * 12, PAST_ANSWERS)


def earlier_build(out: Path) -> list[Path]:
    """What a new build replaces. Other files, such as a host's CNAME, stay beside a site."""
    if any(out.glob("lexact-*/build.json")):
        return [path for pattern in OF_A_SITE for path in out.glob(pattern)]
    if any(any(out.glob(pattern)) for pattern in OF_A_SITE):
        raise BuildError(f"{out} holds another site's files. Give --out an empty folder.")
    return []


def build(out: Path, tools: Tools, history: Path | None) -> None:
    for folder in (out, tools.cache):
        folder.mkdir(parents=True, exist_ok=True)
    replaced = earlier_build(out)
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        assemble(tools, site, Path(scratch), history)
        for path in replaced:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        for path in site.iterdir():
            shutil.move(path, out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the site's folder")
    parser.add_argument(
        "--history",
        type=Path,
        metavar="FILE",
        help="past answers to build in, as for `lexact wordle history import`",
    )
    parser.add_argument(
        "--cache", type=Path, default=CACHE, metavar="DIR", help="for tools and compiled kernels"
    )
    parser.add_argument("--offline", action="store_true", help="fetch no tool that the cache lacks")
    args = parser.parse_args()
    try:
        build(args.out, Tools(args.cache.resolve(), args.offline), args.history)
    except (BuildError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(3 if isinstance(error, MissingToolError) else 2)
    except KeyboardInterrupt:
        sys.exit(130)
    print(f"The site is in {args.out}. To try it: python -m http.server -b 127.0.0.1 -d {args.out}")


if __name__ == "__main__":
    main()
