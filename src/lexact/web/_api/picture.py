"""Reading a screenshot. The page decodes it, and sends the pixels."""

from dataclasses import dataclass
from typing import Annotated

from lexact.web._api.route import About, route
from lexact.web._api.wordle_questions import ListName
from lexact.wordle._boards.picture import Picture
from lexact.wordle._boards.reading import Row, read_rows
from lexact.wordle._game.lists import load_lists


@dataclass(frozen=True)
class Pixels:
    data: Annotated[bytes, About("Red, green, blue and alpha for each pixel, row by row.")]
    width: int
    height: int
    list: ListName = "nyt"


@dataclass(frozen=True)
class Reading:
    rows: tuple[Row, ...]


@route("wordle/picture", searches=lambda question: True)
def picture(question: Pixels) -> Reading:
    """Each row of the board, with any doubt about it."""
    pixels = Picture(question.width, question.height, question.data)
    return Reading(read_rows(pixels, load_lists(question.list)))
