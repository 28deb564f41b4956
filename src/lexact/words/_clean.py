"""From entries to words: the rules on punctuation, names and alphabets.

The rules look only at what an entry holds beyond a-z, its *residue*. Even a large dictionary has
few distinct residues, so each is judged once and the entries are filtered in bulk.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress

from lexact.errors import LimitError, OptionError
from lexact.words._list import A_TO_Z, MAX_LETTERS, WordList, in_order
from lexact.words._spelling import FINAL_FORMS, Spelling, folds, is_turkish, replace_all, tile_note

_ONE_WORD_IN = 200


@dataclass(frozen=True)
class Cleaned:
    """`spell` gives the word that an entry became; for one left out, something not in `words`.

    A list is `garbled` if most of its entries are no words, which suggests a wrong layout.
    """

    words: WordList
    left_out: list[str]
    drops_names: bool
    garbled: bool

    def spell(self, entry: str) -> str:
        return entry if self.drops_names and entry != entry.lower() else self.words.spelling(entry)


def _is_letter(character: str) -> bool:
    """Marks count, since some scripts write vowels with them. U+02BC is an apostrophe."""
    return unicodedata.category(character)[0] in "LM" and character != "\u02bc"


def parse_alphabet(text: str) -> str:
    """Sorted letters, digits and symbols, from such as `a-zñ`, `A, B, C` or `0-9+=`."""

    def expand(match: re.Match[str]) -> str:
        span = map(chr, range(ord(match[1]), ord(match[2]) + 1))
        return "".join(c for c in span if _is_letter(c) or c.isdigit()) or "\0"

    typed = re.sub(r"(\w)(?:[-–]| to )(\w)", expand, Spelling(turkish=is_turkish(text)).lower(text))
    letters = sorted(set(re.sub(r"[\s,]", "", typed)))
    if not letters or not all(map(str.isprintable, letters)):
        raise OptionError(f"`alphabet` takes letters and ranges, such as a-zñ, not {text[:40]!r}.")
    if len(letters) > MAX_LETTERS:
        raise LimitError(f"`alphabet` has {len(letters)} letters, and the limit is {MAX_LETTERS}.")
    return "".join(letters)


class _Sieve:
    """Entries that can be counted and dropped by their residues."""

    def __init__(self, text: str, plain: str = A_TO_Z) -> None:
        self._text = text
        residue = text.encode(errors="replace").translate(None, plain.encode()).decode()
        self._residues = residue.split("\n") if text else []
        self.counts = Counter(self._residues)
        self.letters = set("".join(self.counts))

    @cached_property
    def _entries(self) -> list[str]:
        return self._text.split("\n")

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
        if self.counts.total() == len(self._residues):
            return self._text
        return "\n".join(compress(self._entries, map(self.counts.__contains__, self._residues)))


def clean(
    text: str, name: str, spelling: Spelling, keep_names: bool, alphabet: str, fold_accents: bool
) -> Cleaned:
    """Rules that count entries count distinct ones, so that duplicates change nothing."""
    text = unicodedata.normalize("NFC", text)  # escapes can hide decomposed accents
    spelling = replace(spelling, turkish=is_turkish(text) or "ı" in alphabet)
    keep_names = keep_names or text.isupper()
    text = spelling(text) if keep_names else replace_all(text, spelling.rules)
    if not alphabet and not text.isascii():
        _check_sample(text, name)
    sieve = _Sieve(in_order(text))
    others = {c for c in sieve.letters if not _is_letter(c) and c not in alphabet}
    entries = sieve.counts.total()
    left_out = sieve.drop(lambda residue: " " in residue, "with spaces", "see `layout`")
    advice = "see `alphabet`" * any(map(str.isdigit, others))
    left_out += sieve.drop(lambda r: not others.isdisjoint(r), "with punctuation or digits", advice)
    garbled = entries > 50 + 3 * sieve.counts.total()
    capitalized = sum(n for residue, n in sieve.counts.items() if residue != residue.lower())
    drop_names = not keep_names and 2 * capitalized <= sieve.counts.total()
    if drop_names:
        advice = "`keep_names` keeps names and German nouns"
        left_out += sieve.drop(lambda residue: residue != residue.lower(), "capitalized", advice)
    text = in_order(spelling(sieve.text())) if capitalized and not drop_names else sieve.text()
    if alphabet or not text.isascii():
        text, alphabet, outside = _apply_alphabet(text, name, alphabet, fold_accents)
        left_out += outside
    alphabet = alphabet or A_TO_Z
    spelling = replace(spelling, folded_to=alphabet * fold_accents)
    return Cleaned(WordList(name, text, alphabet, spelling=spelling), left_out, drop_names, garbled)


def _apply_alphabet(text: str, name: str, given: str, fold: bool) -> tuple[str, str, list[str]]:
    alphabet = given or _own_letters(text, name, fold)
    sieve = _Sieve(text, "".join(letter for letter in A_TO_Z if letter in alphabet))
    folded = folds(sieve.letters, alphabet) if fold else {}
    finals = {c for c in sieve.letters - {*folded} if FINAL_FORMS.get(c, "\n") in alphabet}
    if len(with_finals := finals.union(alphabet)) <= MAX_LETTERS:
        alphabet = "".join(sorted(with_finals))
    outside = sieve.letters - {*alphabet, *folded}
    advice = "see `alphabet`" if fold else "see `alphabet` and `fold_accents`"
    kind = "with letters outside the alphabet" if given else "with rare letters"
    left_out = sieve.drop(lambda residue: not outside.isdisjoint(residue), kind, advice)
    text = sieve.text()
    return in_order(replace_all(text, folded.items())) if folded else text, alphabet, left_out


def _own_letters(text: str, name: str, fold: bool) -> str:
    """The frequent letters, and then as far as there is room the rest of their script, and a-z."""
    residues, total = _Sieve(text).counts, text.count("\n") + 1
    words_with = Counter({letter: text.count(letter) for letter in A_TO_Z})
    for residue, count in residues.items():
        for letter in set(residue):
            words_with[letter] += count
    ranked = sorted(+words_with, key=lambda letter: (-words_with[letter], letter))
    letters = "".join(letter for letter in ranked if words_with[letter] * _ONE_WORD_IN >= total)
    if len(letters) > MAX_LETTERS:
        raise _too_many_letters(name, f"{len(letters):,}", letters)
    if (script := _script(ranked[0])) != "LATIN":
        folded = folds(ranked, letters) if fold else {}
        letters += "".join(c for c in ranked if _script(c) == script and c not in folded)
    crowded = len({*letters, *A_TO_Z}) > MAX_LETTERS
    letters += "".join(letter for letter in A_TO_Z if not crowded or words_with[letter])
    return "".join(sorted([*dict.fromkeys(letters)][:MAX_LETTERS]))


def _script(letter: str) -> str:
    """None for accents, and for the vowel points that Hebrew and Arabic mostly do without."""
    return "" if unicodedata.combining(letter) else unicodedata.name(letter, "").split(" ")[0]


def _check_sample(text: str, name: str) -> None:
    """Refuse at once a script that no alphabet within the limit can spell, such as Chinese."""
    counts = Counter(filter(str.isalpha, (text[:20_000] + text[20_000::97]).lower()))
    if 4 * sum(n for _, n in counts.most_common(MAX_LETTERS)) < 3 * counts.total():
        raise _too_many_letters(name, f"at least {len(counts):,}", "".join(counts))


def _too_many_letters(name: str, count: str, letters: str) -> LimitError:
    return LimitError(
        f"{name} uses {count} letters{tile_note(letters)}, and the limit is {MAX_LETTERS}",
        "choose some with `alphabet`, and add `fold_accents` to keep the other words",
    )
