"""From entries to words: the rules on punctuation, names and alphabets.

The rules look only at what an entry holds beyond a-z, its *residue*. Even a large dictionary has
few distinct residues, so each is judged once and the entries are filtered in bulk.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import compress

from lexact.errors import LimitError, OptionError
from lexact.words._case import lower
from lexact.words._list import A_TO_Z, MAX_LETTERS, in_order

_ONE_WORD_IN = 200
_UNACCENTED = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ς": "σ"}


@dataclass(frozen=True)
class Cleaned:
    """`spell` gives the word that an entry became; for one left out, something not in `text`."""

    text: str
    alphabet: str
    left_out: list[str]
    spell: Callable[[str], str]


def _is_letter(character: str) -> bool:
    """Marks count, since some scripts write vowels with them. U+02BC is an apostrophe."""
    return unicodedata.category(character)[0] in "LM" and character != "\u02bc"


def parse_alphabet(text: str) -> str:
    """Sorted letters, from such as `a-zñ` or `A, B, C`."""

    def expand(match: re.Match[str]) -> str:
        span = map(chr, range(ord(match[1]), ord(match[2]) + 1))
        return "".join(filter(_is_letter, span)) or match[0]

    typed = lower(text)
    letters = sorted(set(re.sub(r"[\s,]", "", re.sub(r"(\w)[-–](\w)", expand, typed))))
    if not letters or not all(map(_is_letter, letters)):
        raise OptionError(f"`alphabet` takes letters and ranges, such as a-zñ, not {text[:40]!r}.")
    if len(letters) > MAX_LETTERS:
        raise LimitError(f"`alphabet` has {len(letters)} letters, and the limit is {MAX_LETTERS}.")
    return "".join(letters)


class _Sieve:
    """Entries that can be counted and dropped by their residues."""

    def __init__(self, text: str, plain: str = A_TO_Z) -> None:
        self._entries = text.split("\n") if text else []
        residue = text.encode(errors="replace").translate(None, plain.encode()).decode()
        self._residues = residue.split("\n") if text else []
        self.counts = Counter(self._residues)
        self.letters = set("".join(self.counts))

    def drop(self, unwanted: Callable[[str], bool], kind: str, advice: str = "") -> list[str]:
        """Says what went, if anything did."""
        gone = set(filter(unwanted, self.counts))
        if not gone:
            return []
        count = sum(map(self.counts.pop, gone))
        example = next(compress(self._entries, map(gone.__contains__, self._residues)))
        shown = repr(example[:20]) + (", ..." if count > 1 else "")
        return [f"{count:,} {kind} ({shown}{advice and '; '}{advice})"]

    def text(self) -> str:
        return "\n".join(compress(self._entries, map(self.counts.__contains__, self._residues)))


def clean(
    text: str, name: str, keep_names: bool, alphabet: str | None, fold_accents: bool
) -> Cleaned:
    """Rules that count entries count distinct ones, so that duplicates change nothing."""
    if not text.isascii():  # JSON escapes can hide decomposed accents
        text = unicodedata.normalize("NFC", text)
    turkish = "İ" in text and ("ı" in text or text.isupper())

    def lower(entries: str) -> str:
        entries = entries.replace("I", "ı") if turkish else entries
        return entries.replace("İ", "i").lower()

    keep_names = keep_names or text.isupper()
    sieve = _Sieve(in_order(lower(text) if keep_names else text))
    others = {character for character in sieve.letters if not _is_letter(character)}
    left_out = sieve.drop(lambda residue: " " in residue, "with spaces", "see `layout`")
    left_out += sieve.drop(
        lambda residue: not others.isdisjoint(residue), "with punctuation or digits"
    )
    capitalized = sum(n for residue, n in sieve.counts.items() if residue != residue.lower())
    drop_names = not keep_names and 2 * capitalized <= sieve.counts.total()
    if drop_names:
        left_out += sieve.drop(
            lambda residue: residue != residue.lower(),
            "capitalized",
            "`keep_names` keeps names and German nouns",
        )
    text = sieve.text()
    if capitalized and not drop_names:
        text = in_order(lower(text))

    folds: dict[str, str] = {}
    if alphabet is not None or not text.isascii():
        text, alphabet, folds, outside = _apply_alphabet(text, name, alphabet, fold_accents)
        left_out += outside

    def spell(entry: str) -> str:
        entry = unicodedata.normalize("NFC", entry)
        return _fold(entry if drop_names else lower(entry), folds)

    return Cleaned(text, alphabet or A_TO_Z, left_out, spell)


def _apply_alphabet(
    text: str, name: str, given: str | None, fold_accents: bool
) -> tuple[str, str, dict[str, str], list[str]]:
    plain = "".join(letter for letter in A_TO_Z if given is None or letter in given)
    sieve = _Sieve(text, plain)
    alphabet = given or _frequent_letters(sieve.counts, text, name)
    outside = sieve.letters - set(alphabet)
    folds = {letter: _unaccented(letter) for letter in sorted(outside)} if fold_accents else {}
    folds = {letter: bare for letter, bare in folds.items() if set(bare) <= set(alphabet)}
    outside -= set(folds)
    advice = "see `alphabet`" if fold_accents else "see `alphabet` and `fold_accents`"
    kind = "with letters outside the alphabet" if given else "with rare letters"
    left_out = sieve.drop(lambda residue: not outside.isdisjoint(residue), kind, advice)
    text = sieve.text() if left_out else text
    return in_order(_fold(text, folds)) if folds else text, alphabet, folds, left_out


def _frequent_letters(residues: Counter[str], text: str, name: str) -> str:
    words_with: Counter[str] = Counter()
    for residue, count in residues.items():
        for letter in set(residue):
            words_with[letter] += count
    total = residues.total()
    letters = [letter for letter, count in words_with.items() if count * _ONE_WORD_IN >= total]
    crowded = len(letters) + len(A_TO_Z) > MAX_LETTERS  # another script may need the room
    letters += [letter for letter in A_TO_Z if not crowded or letter in text]
    if len(letters) > MAX_LETTERS:
        raise LimitError(
            f"{name} uses {len(letters):,} letters, and the limit is {MAX_LETTERS}",
            "choose some with `alphabet`, and add `fold_accents` to keep the other words",
        )
    return "".join(sorted(letters))


def _unaccented(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter)
    return "".join(_UNACCENTED.get(part, part) for part in parts if not unicodedata.combining(part))


def _fold(text: str, folds: dict[str, str]) -> str:
    for letter, bare in folds.items():
        text = text.replace(letter, bare)
    return text
