"""What the Wordle questions have in common."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypeAlias

from lexact.web._api.route import About

ListName: TypeAlias = Literal["original", "nyt-2022", "nyt"]
Word: TypeAlias = Annotated[str, About(max_length=200, examples=("crane",))]
Words: TypeAlias = Annotated[Sequence[Word], About(max_length=200)]
Clue: TypeAlias = Annotated[str, About(max_length=200, examples=("crane:bybbg",))]
Clues: TypeAlias = Annotated[Sequence[Clue], About(max_length=200)]


def arguments(question: object) -> dict[str, Any]:
    """The library says `lists` for `list`, and has its own default for what is null."""
    given = {name: value for name, value in vars(question).items() if value is not None}
    return {"lists" if name == "list" else name: value for name, value in given.items()}
