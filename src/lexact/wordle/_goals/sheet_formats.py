"""A cheat sheet as CSV, Markdown or a page to print."""

import os
import re
from collections.abc import Callable
from html import escape

from lexact._io.files import Source, write_atomic
from lexact._results.serial import to_csv
from lexact.errors import OptionError
from lexact.wordle._goals.cheat_sheet import CheatSheet, SecondGuess
from lexact.wordle._trees.tree import UNPROVEN

_SQUARES = str.maketrans("gyb", "🟩🟨⬛")
_RARE = "† A rare word, where no common one will do."
_STYLE = """
@page { margin: 12mm }
body { font: 9pt/1.2 system-ui, sans-serif; max-width: 190mm; margin: auto; padding: 2mm }
h1 { font-size: 15pt; margin: 0 }
p { margin: 1.5mm 0 }
ol { column-gap: 4mm; column-rule: 1px solid #ccc; margin: 0; padding: 0 }
li { display: grid; grid-template-columns: auto 1fr 10mm 7mm; gap: 1mm; break-inside: avoid;
  align-items: center; padding: 0.1mm 0; white-space: nowrap }
small { text-align: right; color: #555 }
b, i { font-style: normal; text-transform: uppercase }
i { display: inline-block; box-sizing: border-box; width: 4mm; line-height: 3.6mm; font-size: 8pt;
  margin-right: 0.3mm; text-align: center; border: 0.2mm solid #ddd; color: #666;
  print-color-adjust: exact; -webkit-print-color-adjust: exact }
.g { background: #1e6b2a; border-color: #1e6b2a; color: #fff; font-weight: bold }
.y { background: #ffd84d; border-color: #000; border-radius: 50%; color: #000; font-weight: bold }
"""


def write_cheat_sheet(sheet: CheatSheet, path: Source) -> None:
    """As CSV, Markdown or HTML, by the extension. The HTML is laid out for printing."""
    write_atomic(path, formatter_for(path)(sheet))


def formatter_for(path: Source) -> Callable[[CheatSheet], str]:
    formats = {
        ".csv": _csv,
        ".md": _markdown,
        ".markdown": _markdown,
        ".html": _html,
        ".htm": _html,
    }
    extension = os.path.splitext(path)[1].lower()  # noqa: PTH122 - pathlib is slow to import
    if extension not in formats:
        raise OptionError(
            "A cheat sheet's file name gives its format: end it in .csv, .md or .html."
        )
    return formats[extension]


def _summary(sheet: CheatSheet) -> str:
    after = f", after {' '.join(sheet.clues)}" if sheet.clues else ""
    play = "With the best play" if sheet.proven else f"{UNPROVEN} With the play found so far"
    text = (
        f"List {sheet.list}, {sheet.mode} mode{after}. {play} after these words, "
        f"a game takes {sheet.average:.4f} guesses on average."
    )
    return f"{text} Keeping to common words costs {sheet.cost:.4f}." if sheet.common else text


def _mark(sheet: CheatSheet, row: SecondGuess) -> str:
    return "†" if sheet.common and not row.common else ""


def _footnote(sheet: CheatSheet) -> str:
    return _RARE if any(_mark(sheet, row) for row in sheet.rows) else ""


def _chance(row: SecondGuess) -> str:
    return f"{row.chance:.2%}" if row.chance >= 0.00005 else "<0.01%"


def _csv(sheet: CheatSheet) -> str:
    note = [] if sheet.proven else ["unproven"]
    rows = ((row.feedback, row.chance, row.left, row.second, *note) for row in sheet.rows)
    return to_csv(["feedback", "chance", "left", "second", *["note"] * len(note)], rows)


def _markdown(sheet: CheatSheet) -> str:
    def plain(text: str) -> str:
        return re.sub(r"[\\`*_|<>\[\]&]", r"\\\g<0>", text)

    lines = [f"# The second guess after {plain(sheet.opener)}", "", plain(_summary(sheet)), ""]
    lines += ["| Feedback | Chance | Words left | Second guess |", "|---|--:|--:|---|"]
    lines += [
        f"| {row.feedback.translate(_SQUARES)} {row.feedback} | {plain(_chance(row))} "
        f"| {row.left:,} | {plain(row.second)}{_mark(sheet, row)} |"
        for row in sheet.rows
    ]
    return "\n".join([*lines, "", _footnote(sheet)]).rstrip() + "\n"


def _html(sheet: CheatSheet) -> str:
    def item(row: SecondGuess) -> str:
        tiles = zip(sheet.opener, row.feedback, strict=True)
        shown = "".join(f'<i class="{tile}">{escape(letter)}</i>' for letter, tile in tiles)
        return (
            f'<li><span role="img" aria-label="{row.feedback}">{shown}</span>'
            f"<b>{escape(row.second)}{_mark(sheet, row)}</b>"
            f"<small>{escape(_chance(row))}</small><small>{row.left:,}</small></li>\n"
        )

    width = 21 + 7 * len(sheet.opener)
    title = f"The second guess after {escape(sheet.opener)}"
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{title}</title>\n<style>{_STYLE}ol {{ columns: {width}mm }}</style>\n"
        f"<h1>{title}</h1>\n"
        f"<p>{escape(_summary(sheet))}</p>\n"
        "<p>Each line has the feedback (green is square, yellow is round), the word to play, "
        f"the chance of that feedback, and the words left. {_footnote(sheet)}</p>\n"
        f"<ol>\n{''.join(map(item, sheet.rows))}</ol>\n</html>\n"
    )
