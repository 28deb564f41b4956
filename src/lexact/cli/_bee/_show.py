"""Text that several of the Bee's commands print."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from lexact.bee._words.dictionary import BUILT_IN, WITH_LEARNED
from lexact.cli._output import notice, plural, printable

if TYPE_CHECKING:
    from lexact.bee._game.standing import Standing
    from lexact.bee._play.hints import Hints, Nudge

_WIDTH = 80
_REFUSALS_SHOWN = 50


def totals(points: int, words: int, pangrams: int) -> str:
    return f"{plural(points, 'point')}, {plural(words, 'word')}, {plural(pangrams, 'pangram')}"


def source(word_list: str, rules: str, *, estimate: bool = False) -> str:
    caveat = "\nTotals are estimates: the editor's list may differ." if estimate else ""
    return printable(f"Words: {word_list}. Rules: {rules}.") + caveat


def note_list(word_list: str) -> None:
    """Say that learned words are in play, beside output that has no room to name its list."""
    if word_list == WITH_LEARNED:
        notice(f"Using the {BUILT_IN} dictionary with what 'lexact bee learn' has stored.")


def print_wrapped(items: Iterable[str], *, indent: str = "  ", gap: str = "  ") -> None:
    """Fill lines with whole items."""
    line = ""
    for item in items:
        if line and len(indent + line + gap + item) > _WIDTH:
            click.echo(indent + line + gap.rstrip())
            line = ""
        line += gap + item if line else item
    if line:
        click.echo(indent + line)


def print_ranks(ranks: dict[str, int]) -> None:
    click.echo("Ranks")
    print_wrapped((f"{name} {least:,}" for name, least in ranks.items()), gap=", ")


def rank_line(standing: "Standing") -> str:
    ahead = f" {standing.to_next:,} more for {standing.next_rank}." if standing.next_rank else ""
    found = f"{plural(len(standing.found), 'word')}, {plural(standing.score, 'point')}"
    return f"Found {found}: {standing.rank}.{ahead}"


def print_standing(standing: "Standing", accepted: bool | None = None) -> None:
    click.echo(rank_line(standing))
    for refusal in standing.refused[:_REFUSALS_SHOWN]:
        click.echo(f"  Refused {printable(refusal.word[:40])}: {refusal.reason}")
    if len(standing.refused) > _REFUSALS_SHOWN:
        click.echo("  ... --json lists every refused word")
    for word in () if accepted else standing.unlisted[:_REFUSALS_SHOWN]:
        click.echo(f"  Counted {word[:40]}, which the dictionary lacks. Is it a typo?")


def print_hints(hints: "Hints") -> None:
    if not hints.words:
        click.echo("Nothing is left.")
        return
    perfect = f" ({hints.perfect} perfect)" if hints.perfect else ""
    bingo = ", bingo" if hints.bingo else ""
    click.echo(f"Left: {totals(hints.points, hints.words, hints.pangrams)}{perfect}{bingo}\n")
    header, *rows = grid_rows(hints)
    width = len(str(hints.words)) + 3
    for label, *cells in (["", *header[1:-1], "All"], *rows):
        title = "All" if label == "total" else str(label).upper()
        click.echo(f"{title:<3}" + "".join(f"{cell or '-':>{width}}" for cell in cells))
    if hints.two_letter:
        click.echo()
    for letter in hints.grid:
        pairs = (f"{pair.upper()}-{n}" for pair, n in hints.two_letter.items() if pair[0] == letter)
        print_wrapped(pairs, indent="", gap=" ")


def grid_rows(hints: "Hints") -> list[list[str | int]]:
    """The grid with its header, and the sums at the right and at the foot."""
    lengths = sorted({length for row in hints.grid.values() for length in row})
    cells = {letter: [row.get(n, 0) for n in lengths] for letter, row in hints.grid.items()}
    cells["total"] = [sum(column) for column in zip(*cells.values(), strict=True)]
    rows: list[list[str | int]] = [[label, *row, sum(row)] for label, row in cells.items()]
    return [["letter", *lengths, "total"], *rows]


def nudge_line(nudge: "Nudge") -> str:
    if nudge.word:
        return f"The word {'may be' if nudge.unsure else 'is'} {nudge.word}."
    blanks = "_" * (nudge.length - len(nudge.start))
    clue = f": {nudge.clue.rstrip('.')}" if nudge.clue else ""
    return f"Look for {nudge.start}{blanks} ({plural(nudge.length, 'letter')}){clue}."
