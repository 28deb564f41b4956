"""The word-list reader."""

from dataclasses import replace

from lexact._calls.arguments import check_choice
from lexact._io.files import MAX_BYTES, UNICODE, Source, decode, read_bytes, source_name, to_text
from lexact.errors import WordListError
from lexact.words._list import A_TO_Z, LAYOUTS, MAX_WORDS, WORD_NAMES, Layout, WordList, in_order
from lexact.words._spelling import Spelling, parse_rules


def read_words(
    source: Source,
    *,
    keep_names: bool = False,
    alphabet: str | None = None,
    fold_accents: bool = False,
    weighted: bool = False,
    layout: Layout | None = None,
    spell: str | None = None,
    weight_column: str | None = None,
    encoding: str | None = None,
) -> WordList:
    """Read a word list from a file, or from standard input if `source` is `-`.

    In a mostly lower-case list, capitalized entries are left out unless `keep_names` is set.
    `alphabet` replaces the letters that the list often uses; `fold_accents` keeps words with other
    letters by dropping their accents; `spell`, such as "ü=ue,ß=ss", replaces letters first.
    `weighted` reads the number after each word, or that in `weight_column`. `layout` says whether
    an entry is each of the `lines`, each of the `words`, or the `first` word of a line.
    """
    return parse_words(
        read_bytes(source, what="word list"),
        name=source_name(source),
        keep_names=keep_names,
        alphabet=alphabet,
        fold_accents=fold_accents,
        weighted=weighted,
        layout=layout,
        spell=spell,
        weight_column=weight_column,
        encoding=encoding,
    )


def parse_words(
    data: str | bytes,
    *,
    name: str = "words",
    keep_names: bool = False,
    alphabet: str | None = None,
    fold_accents: bool = False,
    weighted: bool = False,
    layout: Layout | None = None,
    spell: str | None = None,
    weight_column: str | None = None,
    encoding: str | None = None,
) -> WordList:
    """`read_words` for what a file holds."""
    if layout is not None:
        check_choice("layout", layout, LAYOUTS)
    weight = (weight_column or "").lower() if weighted or weight_column else None
    if (alphabet, spell, weight, encoding) == (None,) * 4 and (text := _plain_list(data)):
        return WordList(name, in_order(text), spelling=Spelling(folded_to=A_TO_Z * fold_accents))

    from lexact.words._clean import clean, parse_alphabet
    from lexact.words._formats import find_entries

    letters = "" if alphabet is None else parse_alphabet(alphabet)
    spelling = Spelling(() if spell is None else parse_rules(spell))
    text, used = to_text(data, name, encoding) if isinstance(data, bytes) else (data, "utf_8")
    guessed = used not in UNICODE and not encoding
    notes = [f"It was read as {used}: if its letters are wrong, give `encoding`"] * guessed
    entries = find_entries(decode(text, name=name), name, layout, weight, letters)
    cleaned = clean(entries.text, name, spelling, keep_names, letters, fold_accents)
    if left_out := "; ".join([*entries.left_out, *cleaned.left_out]):
        notes.insert(0, f"Left out: {left_out}")
    if not cleaned.words:
        raise WordListError(f"{name} holds no words. {'. '.join(notes) or 'Put one on each line'}.")
    if cleaned.garbled and layout is None:
        raise WordListError(f"Most of {name} would be left out. {notes[0]}", "give `layout`")
    words, weights = cleaned.words, None
    if entries.doubtful and cleaned.spell(entries.doubtful) in words.words:
        notes.append(f"{entries.doubtful!r} on top counts as a word: delete it if it is a header")
    if weight is not None:
        from lexact.words._weights import read_weights

        weights, more = read_weights(entries, cleaned.spell, words.words, name, weight)
        notes += more
    kept = f"{name}: kept {(count := len(words)):,} word{'s' * (count > 1)}"
    notice = ". ".join([kept, *notes]) + "." if notes else None
    return replace(words, notice=notice, weights=weights)


def _plain_list(data: str | bytes) -> str | None:
    """One a-z word a line and no header, as most lists are: no rule has anything to do."""
    if not data.isascii() or len(data) > MAX_BYTES:
        return None
    raw = data.encode() if isinstance(data, str) else data
    ends = raw.translate(None, A_TO_Z.encode())
    if ends.strip(b"\r\n") or len(ends) == len(raw) or max(map(ends.count, b"\r\n")) >= MAX_WORDS:
        return None
    text = decode(raw.decode(), name="")
    return None if text[:200].lstrip().partition("\n")[0] in WORD_NAMES else text
