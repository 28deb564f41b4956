"""A result as HTML for a notebook: its clues, its figures, and a table for each list of rows."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from html import escape
from typing import Any

_ROWS_SHOWN = 20
_WORD_FIELDS = ("word", "guess", "opener", "best", "answer")
_COLOURS = {"g": "#2e7d32", "y": "#8d6e00", "b": "#616161"}
_COLOUR_NAMES = {"g": "green", "y": "yellow", "b": "gray"}
_TILE = (
    "display:inline-block;width:1.6em;line-height:1.6em;margin:1px;text-align:center;"
    "font-weight:bold;text-transform:uppercase;border:1px solid #888"
)


def page(result: Any) -> str:
    values = _values(result)
    clues = (str(clue).rpartition(":") for clue in values.get("clues", ()))
    parts = [f"<div>{_tiles(guess, feedback)}</div>" for guess, _, feedback in clues]
    facts = (f"{_title(name)}: <b>{_cell(name, values)}</b>" for name in _plain([values]))
    parts.append(f"<p>{' · '.join(facts)}</p>")
    for name, rows in values.items():
        if isinstance(rows, tuple) and rows and is_dataclass(rows[0]):
            parts.append(_table(name, rows))
    return f"<div>{''.join(parts)}</div>"


def _values(result: Any) -> dict[str, Any]:
    return {field.name: getattr(result, field.name) for field in fields(result) if field.repr}


def _plain(rows: Sequence[dict[str, Any]]) -> list[str]:
    """The fields that hold one number or text. Feedback is shown as its guess's colours."""
    names = (name for name in rows[0] if name != "feedback")
    return [name for name in names if any(isinstance(row[name], str | int | float) for row in rows)]


def _table(name: str, results: tuple[Any, ...]) -> str:
    rows = [_values(result) for result in results[:_ROWS_SHOWN]]
    columns = _plain(rows)
    caption = _title(name)
    if len(results) > len(rows):
        caption += f": the first {len(rows)} of {len(results):,}"
    head = "".join(f"<th>{_title(column)}</th>" for column in columns)
    body = ("".join(f"<td>{_cell(column, row)}</td>" for column in columns) for row in rows)
    lines = "".join(f"<tr>{line}</tr>" for line in (head, *body))
    return f"<table><caption>{caption}</caption>{lines}</table>"


def _title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _cell(name: str, row: dict[str, Any]) -> str:
    value = row[name]
    if isinstance(value, str) and name in _WORD_FIELDS:
        return _tiles(value, row.get("feedback", "") if name == "guess" else "")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:,}" if isinstance(value, int) else f"{value:,.4f}"
    return "" if value is None else escape(str(value))


def _tiles(word: str, feedback: str) -> str:
    tiles = (_tile(letter, feedback[index : index + 1]) for index, letter in enumerate(word))
    return f'<span style="white-space:nowrap">{"".join(tiles)}</span>'


def _tile(letter: str, colour: str) -> str:
    if colour not in _COLOURS:
        return f'<span style="{_TILE}">{escape(letter)}</span>'
    style = f"{_TILE};color:#fff;background:{_COLOURS[colour]}"
    return f'<span title="{_COLOUR_NAMES[colour]}" style="{style}">{escape(letter)}</span>'
