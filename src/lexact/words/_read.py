"""The word-list reader."""

from lexact._files import Source, decode, read_text, source_name
from lexact.errors import WordListError
from lexact.words._list import A_TO_Z, WordList


def read_words(
    source: Source,
    *,
    keep_names: bool = False,
    alphabet: str | None = None,
    fold_accents: bool = False,
    weighted: bool = False,
) -> WordList:
    """Read a word list from a file, or from standard input if `source` is `-`."""
    return parse_words(
        read_text(source, what="word list"),
        name=source_name(source),
        keep_names=keep_names,
        weighted=weighted,
    )


def parse_words(
    data: str | bytes,
    *,
    name: str = "words",
    keep_names: bool = False,
    alphabet: str | None = None,
    fold_accents: bool = False,
    weighted: bool = False,
) -> WordList:
    """Read a word list from what its file holds."""
    text = decode(data, name=name)
    entries = (text.lower() if keep_names or text.isupper() else text).split()
    words = sorted({word for word in entries if word.isalpha() and word.islower()})
    if not words:
        raise WordListError(f"{name} holds no words.")
    text = "\n".join(words)
    weights = None
    if weighted:
        table = dict(zip(entries[::2], entries[1::2], strict=False))
        weights = tuple(int(table[word]) for word in words)
    return WordList(name, text, "".join(sorted(set(text + A_TO_Z) - {"\n"})), None, weights)
