"""Get the past answers for the site's next build. The GitHub workflow runs it every day.

    python scripts/update_history.py https://you.github.io/lexact/ --out history.csv

It adds the published site's own answers to the stored history, fetches the days since, and writes
them all. If the service fails, it writes what it has. If the site cannot be read either, it exits
with 1, so that the last good history stays published. With no day at all, it writes no file.
"""

import argparse
import sys
from pathlib import Path
from typing import Any

import requests

from lexact import LexactError, wordle
from lexact._io.files import write_atomic
from lexact.errors import NetworkError
from lexact.wordle._history.store import NYT_URL


def import_published(site: str) -> bool:
    """Whether it is now known what the site holds. Before its first day, that is nothing."""
    address = f"{site.rstrip('/')}/past-answers.csv"
    try:
        reply = requests.get(address, timeout=30)
        if reply.status_code != 404:
            reply.raise_for_status()
            wordle.import_history(wordle.parse_history(reply.content, name=address))
    except (requests.RequestException, LexactError) as error:
        print(f"Warning: cannot read the published answers. {error}", file=sys.stderr)
        return False
    return True


def update(site: str, out: Path, service: str, **sync_options: Any) -> None:
    known = import_published(site)
    try:
        wordle.sync_history(service, **sync_options)
    except NetworkError as error:
        if not known:
            raise
        print(f"Warning: keeping the last good history. {error}", file=sys.stderr)
    if days := wordle.load_history().answers:
        write_atomic(out, "date,answer\n" + "".join(f"{day.date},{day.answer}\n" for day in days))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("site", help="the address of the published site")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE")
    parser.add_argument("--url", default=NYT_URL, help="the service, as for `history sync`")
    args = parser.parse_args()
    try:
        update(args.site, args.out, args.url)
    except LexactError as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    main()
