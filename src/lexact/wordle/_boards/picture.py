"""A picture's pixels. Pillow decodes a file here, and a canvas does on the page."""

import io
import warnings
from dataclasses import dataclass
from functools import cached_property

from lexact._io.files import Source, read_bytes, source_name
from lexact.errors import FileError, LimitError, MissingExtraError

MAX_BYTES = 25_000_000
MAX_PIXELS = 50_000_000
READ_PIXELS = 2_000_000
"""A larger picture is shrunk to this size first, which leaves a board's letters plain."""


@dataclass(frozen=True)
class Picture:
    """`pixels` has four bytes for each pixel, row by row: red, green, blue and an unused one."""

    width: int
    height: int
    pixels: bytes

    def __post_init__(self) -> None:
        if min(self.width, self.height) < 1 or len(self.pixels) != 4 * self.width * self.height:
            raise FileError("The picture's pixels do not match its size: send it again.")

    @cached_property
    def light(self) -> bytes:
        """Each pixel's lightness. Green stands for it: JPEG blurs it less than red or blue."""
        return self.pixels[1::4]

    def row(self, y: int) -> bytes:
        return self.light[y * self.width : (y + 1) * self.width]

    def column(self, x: int) -> bytes:
        return self.light[x :: self.width]

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def colour(self, x: int, y: int) -> bytes:
        start = 4 * (y * self.width + x)
        return self.pixels[start : start + 3]


def open_picture(image: Source | bytes) -> Picture:
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise MissingExtraError(
            'Reading a picture needs Pillow. In a clone of Lexact: pip install ".[image]"'
        ) from None

    if isinstance(image, bytes):
        name, data = "The picture", image
    else:
        name, data = source_name(image), read_bytes(image, what="picture")
    too_large = LimitError(
        f"{name} is past the limit of {MAX_BYTES // 10**6} MB and {MAX_PIXELS // 10**6} million "
        "pixels: crop it to the board."
    )
    if len(data) > MAX_BYTES:
        raise too_large
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if opened.width * opened.height > MAX_PIXELS:
                raise too_large
            scale = min(1, (READ_PIXELS / (opened.width * opened.height)) ** 0.5)
            size = max(1, int(opened.width * scale)), max(1, int(opened.height * scale))
            opened.draft("RGB", size)
            small = ImageOps.exif_transpose(
                opened.convert("RGB").resize(size, Image.Resampling.BOX)
            )
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise FileError(
            f"{name} is damaged, or is not a PNG, JPEG or WebP picture: take a new screenshot."
        ) from None
    return Picture(small.width, small.height, small.tobytes("raw", "RGBX"))
