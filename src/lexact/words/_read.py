"""The word-list reader."""

from lexact._arguments import check_choice
from lexact._files import Source, decode, read_text, source_name
from lexact.errors import WordListError
from lexact.words._list import A_TO_Z, LAYOUTS, MAX_WORDS, Layout, WordList, in_order


def read_words(
    source: Source,
    *,
    keep_names: bool = False,
    alphabet: str | None = None,
    fold_accents: bool = False,
    weighted: bool = False,
    layout: Layout | None = None,
) -> WordList:
    """Read a word list from a file, or from standard input if `source` is `-`.

    In a mostly lower-case list, capitalized entries are left out unless `keep_names` is set.
    `alphabet` replaces a-z and the other letters that one word in 200 has; `fold_accents` keeps
    words with other letters by dropping their accents. `weighted` reads the number after each
    word. `layout` says whether an entry is each of the `lines`, each of the `words`, or the
    `first` word of a line, for when the file does not show it.
    """
    text = read_text(source, what="word list")
    return _parse(text, source_name(source), keep_names, alphabet, fold_accents, weighted, layout)


def parse_words(
    data: str | bytes,
    *,
    name: str = "words",
    keep_names: bool = False,
    alphabet: str | None = None,
    fold_accents: bool = False,
    weighted: bool = False,
    layout: Layout | None = None,
) -> WordList:
    """`read_words` for what a file holds."""
    text = decode(data, name=name)
    return _parse(text, name, keep_names, alphabet, fold_accents, weighted, layout)


def _is_plain(text: str) -> bool:
    """One a-z word a line and no header, as most lists are: no rule has anything to do."""
    if not text.isascii() or text[:200].lstrip().startswith(("word", "headword")):
        return False
    if len(text) > MAX_WORDS and text.count("\n") >= MAX_WORDS:
        return False
    rest = text.encode().translate(None, A_TO_Z.encode())
    return rest.count(b"\n") == len(rest) < len(text)


def _parse(
    text: str,
    name: str,
    keep_names: bool,
    alphabet: str | None,
    fold_accents: bool,
    weighted: bool,
    layout: Layout | None,
) -> WordList:
    if layout is not None:
        check_choice("layout", layout, LAYOUTS)
    if alphabet is None and not weighted and _is_plain(text):
        return WordList(name, in_order(text))

    from lexact.words._clean import clean, parse_alphabet
    from lexact.words._entries import find_entries

    letters = None if alphabet is None else parse_alphabet(alphabet)
    entries = find_entries(text, name, layout, weighted)
    cleaned = clean(entries.text, name, keep_names, letters, fold_accents)
    left_out = [*entries.left_out, *cleaned.left_out]
    if not cleaned.text:
        why = f"Left out: {'; '.join(left_out)}." if left_out else "Put one word on each line."
        raise WordListError(f"{name} holds no words. {why}")
    notice = None
    if left_out:
        kept = cleaned.text.count("\n") + 1
        notice = f"{name}: kept {kept:,} word{'s' * (kept > 1)}. Left out: {'; '.join(left_out)}."
    weights = None
    if entries.numbers is not None:
        from lexact.words._weights import parse_weights, whole_weights

        totals = dict.fromkeys(cleaned.text.split("\n"), 0.0)
        rows = zip(entries.text.split("\n"), entries.numbers, strict=False)
        used = {(entry, number): None for entry, number in rows if cleaned.spell(entry) in totals}
        table = parse_weights([entry for entry, _ in used], [number for _, number in used], name)
        for entry, weight in table.items():
            totals[cleaned.spell(entry)] += weight
        weights = whole_weights(list(totals.values()))
    return WordList(name, cleaned.text, cleaned.alphabet, notice, weights)
