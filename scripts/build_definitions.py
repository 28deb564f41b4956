"""Rebuild the Bee's definitions and clues from WordNet, after any change to its words.

apt-get install wordnet-base
python scripts/build_definitions.py

A word's definition is that of its most used sense that is neither a name nor offensive. Its clue
is the first short wording of a sense that does not give the word away, with blanks if need be.
"""

import argparse
import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from operator import ne
from pathlib import Path
from typing import NamedTuple

from lexact.bee._words.definitions import FILE, FORMS, SAME
from lexact.words._builtin import bee_tier, slurs, vulgar

DATA = Path(__file__).parents[1] / "src" / "lexact" / "data"
PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
LONGEST_CLUE = 110
BLANK = "___"
THINGS = {"05", "06", "08", "13", "20"}
"""WordNet's files of animals, artifacts, the body, foods and plants."""
AFFIXES = (("un", "", "a", "u"), ("re", "", "v", "a"), ("", "ly", "a", "l"), ("", "able", "v", "b"))
"""For words that WordNet lacks: a prefix or a suffix, the stem's part of speech, and the form."""

# WordNet marks many senses as obscene or as slurs. These words find those that it does not mark,
# and the glosses whose own wording has dated.
MARKS = {"obscenity", "ethnic_slur", "disparagement"}
OFFENSIVE = re.compile(
    r"(?i)\b(?:offensive (?:term|name|word|slang)|obscen|vulgar (?:slang|term)|derogat|pejorativ"
    r"|disparaging|ethnic slur|term of (?:abuse|contempt)|slang for|negro|mulatt|colored (?:pe|ra)"
    r"|black (?:person|people|man|woman|race|african)|(?:white|yellow|red) (?:person|race|man)\b"
    r"|oriental\b|eskimo|gyps(?:y|ies)|half-breed|mixed (?:blood|race|racial)|savages|squaw\b"
    r"|primitive (?:people|tribe|race)|uncivilized|retarded|retardation|subnormal|feebleminded"
    r"|mentally deficient|mental deficiency|crippled?\b|midget|homosexual|effeminate|transvest"
    r"|pervert|perversion|prostitut|promiscu|slattern|harlot|strumpet|adulter(?:er|ess)|whore|bitch"
    r"|bastard|woman indulged|terms for a .young. woman|mentally irregular|dismissive|indians\b"
    r"|woman. who annoys|(?:ugly|unattractive|evil-looking|unpleasant|slovenly|sexy|stupid|fat|lewd"
    r"|scolding|malicious|shameless|frenzied|seductive)\b[\w ,()-]* (?:wom|girl))"
)
SEXUAL = re.compile(
    r"(?i)\b(?:sex(?:ual|ually|y)?\b(?! (?:cell|reproduc|spore))|copulat|penis|genital|orgasm"
    r"|erotic|semen\b|masturbat|rape\b|intercourse|pornogra|vagina|breasts)"
)


class Sense(NamedTuple):
    """`relatives` are the words that WordNet derives from this sense's, or it from."""

    words: tuple[str, ...]
    gloss: str
    relatives: tuple[tuple[str, int], ...]
    usages: tuple[str, ...]
    is_thing: bool


class Meaning(NamedTuple):
    """A sense of `stem`. The word itself is that stem, or else its `form`, a key of FORMS."""

    stem: str
    form: str
    sense: Sense


class WordNet:
    def __init__(self, folder: Path) -> None:
        def rows(name: str) -> list[str]:
            return [row for row in (folder / name).read_text().splitlines() if row[0] != " "]

        self._senses: dict[str, Sense] = {}
        self._lemmas: dict[tuple[str, str], list[Sense]] = {}
        self._irregular: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for part, name in PARTS_OF_SPEECH.items():
            self._senses |= {part + row[:8]: _sense(row) for row in rows(f"data.{name}")}
            for lemma, _, count, *fields in map(str.split, rows(f"index.{name}")):
                senses = [self._senses[part + offset] for offset in fields[-int(count) :]]
                # Only the first so many are in order of use. Of the rest, a thing is best known.
                used = int(fields[-int(count) - 1])
                senses[used:] = sorted(senses[used:], key=lambda sense: not sense.is_thing)
                self._lemmas[lemma, part] = senses
            for word, *stems in map(str.split, rows(f"{name}.exc")):
                for stem in stems:
                    self._irregular[stem, part].append(word)
        self._uses: defaultdict[tuple[str, str], int] = defaultdict(int)
        for key, _, count in map(str.split, rows("cntlist.rev")):
            lemma, kind = key.split("%")
            self._uses[lemma, " nvara"[int(kind[0])]] += int(count)
        self._readings: defaultdict[str, list[tuple[str, str, str]]] = defaultdict(list)
        for lemma, part in self._lemmas:
            for word, form in self._forms(lemma, part):
                self._readings[word].append((lemma, part, form))
        for word, readings in [*self._readings.items()]:  # "popup" for "pop-up", and the like
            if (joined := re.sub("[-_]", "", word)) not in self._readings:
                self._readings[joined] = readings

    def meanings(self, word: str) -> list[Meaning]:
        """The likeliest first."""

        def rank(reading: tuple[str, str, str]) -> tuple[object, ...]:
            stem, part, form = reading
            uses, irregular = self._uses[stem, part], self._irregular[stem, part]
            # "singed" is not from sing, whose past is sang, nor "archer" from arch.
            odd_past = form == "d" and word not in irregular and any(map(_is_past, irregular))
            return (
                odd_past or form in ("r", "t"),
                not uses,
                bool(form),
                -uses * (1 + 3 * (part == "n")),
            )

        found = [
            Meaning(stem, form, sense)
            for stem, part, form in sorted(self._read(word), key=rank)
            for sense in self._lemmas[stem, part]
            if stem in sense.words  # a name has a capital there
        ]
        decent = [meaning for meaning in found if not self._is_offensive(meaning.sense)]
        return [meaning for meaning in decent if not _is_coarse(meaning.sense)] or decent

    def family(self, word: str) -> set[str]:
        """The word, its stems, all their forms, and the words derived from them that look it."""
        family = {word}
        for stem, part, _ in self._read(word):
            family.update(form for form, _ in self._forms(stem, part))
            for sense in self._lemmas[stem, part]:
                relatives = (self._senses[key].words[n - 1].lower() for key, n in sense.relatives)
                family.update(other for other in relatives if other[:2] == stem[:2])
        return family

    def _read(self, word: str) -> list[tuple[str, str, str]]:
        """Each stem that the word may be a form of, with its part of speech and that form."""
        return self._readings.get(word) or [
            (stem, part, form)
            for prefix, suffix, part, form in AFFIXES
            if (match := re.fullmatch(f"{prefix}(.{{4,}}){suffix}", word))
            for stem in (match[1], *[match[1] + "e"] * (suffix == "able"))
            if (stem, part) in self._lemmas
        ]

    def _is_offensive(self, sense: Sense) -> bool:
        marks = {word for key in sense.usages for word in self._senses[key].words}
        return bool(marks & MARKS) or is_offensive(sense.gloss)

    def _forms(self, lemma: str, part: str) -> Iterator[tuple[str, str]]:
        yield lemma, ""
        for word in self._irregular[lemma, part]:
            if word != lemma:
                yield word, _irregular_form(word, part)
        if (lemma, part) in self._lemmas and lemma in self._irregular[lemma, part]:
            return  # listed as its own stem, so that "seed" is not taken for a form of see
        y_as_i = re.sub("(?<=[^aeiou])y$", "i", lemma)
        if part in "nv":
            hissing = lemma.endswith(("s", "x", "z", "ch", "sh")) or y_as_i != lemma
            yield y_as_i + ("es" if hissing else "s"), "s" if part == "n" else "z"
        if part == "n" and lemma.endswith("man"):
            yield lemma[:-2] + "en", "s"
        # One short syllable doubles its last letter, so "coned" is not from con.
        doubled = lemma[-1] * bool(re.fullmatch("(?:qu|[^aeiouy])*[aeiouy][^aeiouwxy]", lemma))
        base = (y_as_i + doubled).removesuffix("e")
        if part == "v":
            yield base + "ed", "d"
            yield re.sub("(?<=[^eoy])e$", "", lemma) + doubled + "ing", "g"
        if part == "a":
            yield from ((base + "er", "r"), (base + "est", "t"))


def _sense(row: str) -> Sense:
    head, gloss = row.split(" | ", 1)
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    words = tuple(re.sub(r"\(.*", "", word) for word in fields[4:end:2])
    pointers = [fields[n : n + 4] for n in range(end + 1, end + 1 + 4 * int(fields[end]), 4)]
    links = [(kind, part.replace("s", "a") + at, int(n[2:], 16)) for kind, at, part, n in pointers]
    return Sense(
        words,
        re.split(r'[;:,]? *(?:e\.g\.,? *)?"', gloss)[0].replace("`", "'").strip("; "),
        tuple((key, number) for kind, key, number in links if kind in ("+", "\\", "<")),
        tuple(key for kind, key, _ in links if kind == ";u"),
        fields[1] in THINGS,
    )


def _is_past(verb: str) -> bool:
    return not verb.endswith(("ing", "s"))


def _irregular_form(word: str, part: str) -> str:
    if part == "v":
        return "d" if _is_past(word) else "g" if word.endswith("g") else "z"
    return "s" if part == "n" else "t" if word.endswith("st") else "r"


def _is_coarse(sense: Sense) -> bool:
    """Such a sense is no clue, and defines only a word that has no other: "coital", not "bang"."""
    return bool(SEXUAL.search(sense.gloss)) or is_offensive(" ".join(sense.words))


def is_offensive(text: str) -> bool:
    words = re.findall("[a-z]+", text.lower())
    return bool(OFFENSIVE.search(text)) or any(w in slurs() or w in vulgar() for w in words)


def gives_away(other: str, word: str, stem: str, family: set[str]) -> bool:
    """Whether another word holds the word, is a form or a part of it, or looks much like it."""
    root = re.sub("(?<=...)(?:e|y|ies|ied|es|s|ed|ing|er|ly)$", "", other)
    start = word[: 4 if len(stem) < 8 else 5]
    respelled = len(stem) == len(other) > 5 and sum(map(ne, stem, other)) == 1  # kaftan, caftan
    alike = respelled or (len(start) > 3 and other.startswith(start))
    at_an_end = word.startswith(root) or stem.endswith((root, other))
    is_part = (len(root) > 3 and root in word) or (len(root) > 2 and at_an_end)
    holds = word in other or stem in other
    return holds or other in family or alike or (is_part and other not in ("the", "and"))


def _first_part(gloss: str) -> str:
    """A gloss may have several, and the first may only say where the word is used."""
    first, *rest = re.split(r"; *(?![^()]*\))", gloss)
    return "; ".join((first, *rest[:1])) if re.fullmatch(r".{,19}|\([^()]*\)", first) else first


def _shortened(text: str) -> str:
    """Without its asides if it is long, and then without its last clauses."""
    if len(text) > LONGEST_CLUE:
        text = re.sub(r" *\([^()]*\)", "", text).strip()
    clause = r",|:| (?:that|which|with|and|or|having|used|usually|often|especially|by|in|for) "
    ends = [end.start() for end in re.finditer(clause, text) if 30 < end.start() <= LONGEST_CLUE]
    return text if len(text) <= LONGEST_CLUE else text[: max(ends, default=0)]


def _clues(word: str, meaning: Meaning, family: set[str]) -> Iterator[tuple[bool, str]]:
    """The wordings of one sense, best first, and whether blanks leave little of each."""
    stem = re.sub("[-_]", "", meaning.stem)

    def hide(text: str) -> str:
        def blank(other: re.Match[str]) -> str:
            parts = other[0].lower().split("-")
            tells = any(gives_away(p, word, stem, family) for p in (*parts, "".join(parts)) if p)
            return BLANK if tells else other[0]

        return re.sub("[A-Za-z-]+", blank, text)

    gloss = _first_part(meaning.sense.gloss)
    texts = [hide(_shortened(text)) for text in (gloss, re.sub(r" *\([^()]*\)", "", gloss).strip())]
    others = (other.replace("_", " ") for other in meaning.sense.words if other.islower())
    synonyms = ", ".join([other for other in others if hide(other) == other][:3])
    if hide(FORMS[meaning.form]) == FORMS[meaning.form] and not _is_coarse(meaning.sense):
        yield from ((False, text) for text in texts if text and BLANK not in text)
        telling = len(re.findall("[a-z]{4,}", texts[0]))
        yield from [(False, texts[0])] * (telling > 3) + [(False, synonyms)] * bool(synonyms)
        yield from [(True, texts[0])] * (telling > 1)


def line(word: str, wordnet: WordNet) -> str | None:
    """The word's line, as lexact/bee/_words/definitions.py reads it."""
    if not (meanings := wordnet.meanings(word)):
        return None
    family, first = wordnet.family(word), meanings[0]
    form = clue = ""
    for meaning, weak, text in ((m, *c) for m in meanings for c in _clues(word, m, family)):
        if not is_offensive(text) and word not in re.sub("[^a-z]", "", text.lower()):
            if not (weak and clue):
                form, clue = meaning.form, text
            if not weak:
                break
    stem = first.stem.replace("_", " ") if first.form else ""
    definition = _first_part(first.sense.gloss)
    return "\t".join(
        (word, first.form, stem, definition, form, SAME if clue == definition else clue)
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument(
        "--licence", type=Path, default=Path("/usr/share/doc/wordnet-base/copyright")
    )
    args = parser.parse_args()
    obscure = (word for word in bee_tier("obscure").words if len(set(word)) <= 7)
    words = sorted((*bee_tier("likely").words, *bee_tier("possible").words, *obscure))
    wordnet = WordNet(args.wordnet)
    text = "\n".join(filter(None, (line(word, wordnet) for word in words if len(word) > 2)))
    (DATA / FILE).write_bytes(gzip.compress(text.encode(), mtime=0))
    terms = args.licence.read_text("utf-8").split("License: WordNet3.0\n")[1].split("\n\n")[0]
    licence = re.sub(r"(?m)^ \.?", "", terms) + "\n"
    (DATA / "bee" / "LICENSE-wordnet").write_text(licence, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
