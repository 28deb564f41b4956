"""Rebuild the capitals by which a screenshot is read, src/lexact/data/wordle/shapes.txt.

python scripts/build_shapes.py

It needs Pillow, and npm to fetch the fonts. Libre Franklin is close to the NYT's typeface. Arimo
and Roboto are what phones fall back on, Clear Sans is the first Wordle's, and Aileron, which
comes with Pillow, has thin strokes.
"""

import io
import subprocess
import tarfile
import tempfile
from pathlib import Path
from string import ascii_lowercase

from PIL import Image, ImageDraw, ImageFont

from lexact._io.files import write_atomic
from lexact.wordle._boards.letters import CAPITAL, COLUMNS, ROWS

FILE = Path(__file__).parents[1] / "src" / "lexact" / "data" / "wordle" / "shapes.txt"
PACKAGES = {"libre-franklin": "5.3.0", "arimo": "5.3.0", "roboto": "5.3.1", "clear-sans": "5.3.0"}
SIZE = 200


def fetch(name: str, version: str) -> ImageFont.FreeTypeFont:
    with tempfile.TemporaryDirectory() as folder:
        command = ["npm", "pack", "--silent", f"@fontsource/{name}@{version}"]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).iterdir())) as package:
            file = package.extractfile(f"package/files/{name}-latin-700-normal.woff")
            assert file
            return ImageFont.truetype(io.BytesIO(file.read()), SIZE)


def shapes(name: str, font: ImageFont.FreeTypeFont) -> list[str]:
    def drawn(letter: str) -> tuple[Image.Image, tuple[int, int, int, int]]:
        image = Image.new("L", (3 * SIZE, 3 * SIZE))
        ImageDraw.Draw(image).text((SIZE, SIZE), letter.upper(), 255, font)
        return image, image.getbbox() or (0, 0, 0, 0)

    _, (_, top, _, bottom) = drawn("h")
    cell = (bottom - top) / CAPITAL
    lines = []
    for letter in ascii_lowercase:
        image, (left, _, right, _) = drawn(letter)
        x, y = (left + right - COLUMNS * cell) / 2, top - cell
        box = x, y, x + COLUMNS * cell, y + ROWS * cell
        cells = image.resize((COLUMNS, ROWS), Image.Resampling.BOX, box).tobytes()
        lines.append(f"{name} {letter} {''.join(str(round(ink * 9 / 255)) for ink in cells)}")
    return lines


if __name__ == "__main__":
    fonts = {name: fetch(name, version) for name, version in PACKAGES.items()}
    fonts["aileron"] = ImageFont.load_default(SIZE)
    write_atomic(FILE, "".join(f"{line}\n" for item in fonts.items() for line in shapes(*item)))
