"""The CPU time of reading a million words in each form, and of refusing files past a limit.

Run it with the Python of each version to compare: it uses only the documented library.
"""

import json
import random
import string
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import click

from lexact import LexactError, bee
from lexact.words import parse_words


def seconds(read: Callable[[], object]) -> float:
    start = time.process_time()
    read()
    return time.process_time() - start


def refuse(read: Callable[[str], object], text: str) -> None:
    with suppress(LexactError):
        read(text)
        raise click.ClickException("A file past the limit was read.")


@click.command(help=__doc__)
@click.option("--count", default=1_000_000, show_default=True, help="Words in each list.")
@click.option("--refusals", is_flag=True, help="Time the refusals too.")
def main(count: int, refusals: bool) -> None:
    rng = random.Random(1)
    words = sorted("".join(rng.choices(string.ascii_lowercase, k=8)) for _ in range(count))
    forms = {
        "a word a line": "\n".join(words),
        "capitals and comments": "# Mine\n" + "\n".join(words).upper(),
        "counts": "\n".join(f"{word} {n}" for n, word in enumerate(words)),
        "a table": "rank,word\n" + "\n".join(f"{n},{word}" for n, word in enumerate(words)),
        "a JSON array": json.dumps(words),
        "a JSON object": json.dumps(dict.fromkeys(words, 1)),
        "JSON records": json.dumps([{"id": n, "word": word} for n, word in enumerate(words)]),
        "a script": f"export const words = {words!r};",
    }
    parse_words(b"Fig, pear")  # the imports
    for form, text in forms.items():
        click.echo(f"{form:24}{seconds(partial(parse_words, text.encode())):6.2f} s")
    if refusals:
        archive = partial(refuse, bee.parse_puzzles, "[" + "{}," * 33_000_000 + "{}]")
        click.echo(f"{'100 MB of empty puzzles':24}{seconds(archive):6.2f} s")
        found = partial(refuse, bee.parse_found, "dial\n" * 999_999)
        click.echo(f"{'a million found words':24}{seconds(found):6.2f} s")


if __name__ == "__main__":
    main()
