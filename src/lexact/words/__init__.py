"""Word lists: one reader for every form in which people save them."""

from typing import TYPE_CHECKING

from lexact._calls.lazy import lazy_exports

__all__ = ["WordList", "parse_words", "read_words"]

if TYPE_CHECKING:
    from lexact.words._list import WordList
    from lexact.words._read import parse_words, read_words
else:
    __getattr__, __dir__ = lazy_exports(
        __name__, {"_list": "WordList", "_read": "parse_words read_words"}
    )
