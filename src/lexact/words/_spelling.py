"""How a list spells a word. Its own entries and what a user types take the same steps."""

from collections.abc import Iterable
from dataclasses import dataclass

from lexact.errors import OptionError
from lexact.words._case import lower

FINAL_FORMS = {"ς": "σ", "ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ"}
_UNACCENTED = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ς": "σ"}


@dataclass(frozen=True)
class Spelling:
    """`rules` replace letters. In `turkish`, I is the capital of ı. If there is an alphabet that
    words are `folded_to`, a letter outside it loses its accent."""

    rules: tuple[tuple[str, str], ...] = ()
    turkish: bool = False
    folded_to: str = ""

    def __call__(self, typed: str) -> str:
        word = replace_all(self.lower(typed.strip()), self.rules)
        return replace_all(word, folds(word, self.folded_to).items()) if self.folded_to else word

    def lower(self, text: str) -> str:
        return lower(text.replace("I", "ı") if self.turkish else text)


def is_turkish(text: str) -> bool:
    """Whether lines are in a language with a dotless i: a stray name from one does not count."""
    return not text.isascii() and sum(map(text.count, "ıİğĞ")) * 200 > text.count("\n")


def tile_note(text: str) -> str:
    """For a message about lengths, if the text has letters that a reader counts otherwise."""
    from unicodedata import category

    parted = any(category(c)[0] == "M" or "가" <= c <= "힣" for c in set(text))
    return " (a tile is one code point: a vowel sign is one, and so is a Hangul syllable)" * parted


def base_letters(text: str) -> str:
    """A final form, such as ς, is the same letter as σ. Words keep it, and games compare these."""
    return text if text.isascii() else replace_all(text, FINAL_FORMS.items())


def replace_all(text: str, pairs: Iterable[tuple[str, str]]) -> str:
    for old, new in pairs:
        text = text.replace(old, new)
    return text


def parse_rules(text: str) -> tuple[tuple[str, str], ...]:
    """From such as `ü=ue,ß=ss`. Spelling a word twice must change nothing more."""
    rules = [rule.partition("=") for rule in lower("".join(text.split())).split(",")]
    if not all(old and equals and "=" not in new for old, equals, new in rules):
        raise OptionError(f"`spell` takes rules such as ü=ue,ß=ss, not {text[:40]!r}.")
    if again := [old for old, _, _ in rules if any(old in new for _, _, new in rules)]:
        raise OptionError(f"`spell` both replaces and writes {again[0][:40]!r}", "drop one rule")
    return tuple((old, new) for old, _, new in rules)


def folds(letters: Iterable[str], alphabet: str) -> dict[str, str]:
    """The letters outside the alphabet that come into it by losing accents: ế is ê, or else e."""
    from unicodedata import combining, normalize

    def fold(letter: str) -> str:
        parts = normalize("NFKD", letter)
        partly = (normalize("NFC", parts[0] + mark) for mark in parts[1:] if combining(mark))
        bare = "".join(_UNACCENTED.get(part, part) for part in parts if not combining(part))
        return next((near for near in partly if len(near) == 1 and near in alphabet), bare)

    folded = {letter: fold(letter) for letter in letters if letter not in alphabet}
    return {letter: plain for letter, plain in folded.items() if set(plain) <= set(alphabet)}
