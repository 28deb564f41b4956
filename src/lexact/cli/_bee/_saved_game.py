"""The file of `play --save`: a heading with the letters, a learned day's date, and the words."""

import datetime
import os
import re
from typing import NamedTuple

from lexact._io.dates import parse_date
from lexact._io.files import read_text, write_atomic
from lexact._io.store import locked
from lexact.bee._formats.found import parse_found
from lexact.bee._game.rules import Hive
from lexact.errors import OptionError, StoreError
from lexact.words._list import WordList

_HEADING, _VERSION = "# Lexact Spelling Bee, version", 1
_HEAD = rf"\A{_HEADING} (\d+): (\S+)(?:\n# Date: (.*))?"


class SavedGame(NamedTuple):
    """A plain list of found words has no `letters`."""

    text: str = ""
    letters: str | None = None
    date: datetime.date | None = None

    def words(self, hive: Hive, words: WordList | None) -> tuple[str, ...]:
        return parse_found(self.text, hive=hive, words=words)


def read_game(path: str) -> SavedGame:
    """A file that does not exist yet is an empty game."""
    if not os.path.isfile(path):  # noqa: PTH113
        return SavedGame()
    text = read_text(path, what="saved game").strip()
    heading = re.match(_HEAD, text)
    if not heading:
        return SavedGame(text)
    if heading[1] != str(_VERSION):
        raise StoreError(f"{path} was written by a newer Lexact. Upgrade to read it.")
    return SavedGame(text, heading[2], parse_date(heading[3]) if heading[3] else None)


def add_words(
    path: str, hive: Hive, date: datetime.date | None, found: list[str], words: WordList | None
) -> None:
    """Another game may be saving to the same file, so its words stay. So do a player's notes."""
    letters = (hive.center or "") + hive.outer
    with locked("bee-game"):
        saved = read_game(path)
        if saved.letters not in (None, letters):
            raise OptionError(f"{path} holds a game of {saved.letters}. --save to another file.")
        lines = [f"{_HEADING} {_VERSION}: {letters}"]
        if day := date or saved.date:
            lines.append(f"# Date: {day}")
        known = saved.words(hive, words)
        kept = re.sub(_HEAD, "", saved.text).strip("\n")
        if re.findall(r"""[^\s,;"'\[\]]+""", kept.lower()) == [*known]:  # words alone
            kept = "\n".join(known)
        elif not saved.letters:
            raise OptionError(
                f"{path} holds more than words, and saving would change it",
                "give it as --found and --save to another file",
            )
        lines += filter(None, [kept, *(word for word in found if word not in known)])
        write_atomic(path, "\n".join(lines) + "\n")
