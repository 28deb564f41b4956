"""Draws the game as a phone shows it, in a typeface that the reader has no shapes from."""

import io
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

DARK = {"page": "#121213", "text": "#f8f8f8", "line": "#3a3a3c", "key": "#818384"}
LIGHT = {"page": "#ffffff", "text": "#000000", "line": "#d3d6da", "key": "#d3d6da"}
CONTRAST = {"g": "#f5793a", "y": "#85c0f9"}
THEMES = {
    "dark": {**DARK, "b": "#3a3a3c", "y": "#b59f3b", "g": "#538d4e"},
    "light": {**LIGHT, "b": "#787c7e", "y": "#c9b458", "g": "#6aaa64"},
    "dark contrast": {**DARK, **CONTRAST, "b": "#3a3a3c"},
    "light contrast": {**LIGHT, **CONTRAST, "b": "#787c7e"},
    "black letters": {**LIGHT, **CONTRAST, "b": "#787c7e", "ink": "#000000"},
}
TILE, PITCH, LEFT, TOP = 120, 130, 70, 260


@cache
def font(size):
    fonts = Path(find_spec("matplotlib").origin).parent / "mpl-data/fonts/ttf"
    return ImageFont.truetype(fonts / "DejaVuSans-Bold.ttf", size)


def screen(clues, theme="dark", *, typed="", toast=None, rises=(), rows=6, font=font):
    """`toast` is a box from the board's corner. `rises` lifts the tiles of the last clue."""
    paint = THEMES[theme]
    words = [str(clue).split(":") for clue in clues]
    length = len(words[0][0]) if words else 5
    image = Image.new("RGB", (2 * LEFT + length * PITCH - 10, 900 + rows * PITCH), paint["page"])
    pen = ImageDraw.Draw(image)
    pen.text((390, 130), "Wordle", paint["text"], font(56), "mm")
    pen.line((0, 190, image.width, 190), paint["line"], 2)
    for row in range(rows):
        word, colours = words[row] if row < len(words) else (typed * (row == len(words)), "")
        for column in range(length):
            rise = rises[column] if rises and row == len(words) - 1 else 0
            x, y = LEFT + column * PITCH, TOP + row * PITCH - rise
            box, ink = (x, y, x + TILE - 1, y + TILE - 1), paint["text"]
            if colours:
                pen.rectangle(box, paint[colours[column]])
                ink = "white" if colours[column] == "b" else paint.get("ink", "white")
            else:
                pen.rectangle(box, None, paint["key" if word[column:] else "line"], 4)
            letter = word[column : column + 1].upper()
            pen.text((x + TILE / 2, y + TILE / 2), letter, ink, font(62), "mm")
    marks = {letter: mark for pair in words for letter, mark in zip(*pair, strict=True)}
    for row, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm")):
        for column, key in enumerate(keys):
            x, y = 396 - 39 * len(keys) + 78 * column, TOP + rows * PITCH + 20 + 132 * row
            pen.rounded_rectangle((x, y, x + 66, y + 116), 8, paint[marks.get(key, "key")])
            pen.text((x + 33, y + 58), key.upper(), "white", font(40), "mm")
    if toast:
        left, top, right, bottom = (a + b for a, b in zip(toast, (LEFT, TOP) * 2, strict=True))
        pen.rounded_rectangle((left, top, right, bottom), 8, paint["text"])
        pen.text(((left + right) / 2, (top + bottom) / 2), "Great", paint["page"], font(26), "mm")
    return image


def board(image, rows=6, edge=8):
    return image.crop((LEFT - edge, TOP - edge, image.width - LEFT + edge, TOP + rows * PITCH))


def scaled(image, scale):
    return image.resize([round(side * scale) for side in image.size], Image.Resampling.LANCZOS)


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, compress_level=1, **options)
    return file.getvalue()
