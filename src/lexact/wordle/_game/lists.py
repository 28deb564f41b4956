"""The two lists that define a game: the possible answers, and the allowed guesses."""

import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TypeAlias

from lexact.errors import LimitError, OptionError, WordListError
from lexact.words._case import lower
from lexact.words._list import A_TO_Z, MAX_LETTERS, WordList
from lexact.words._spelling import Spelling, base_letters, tile_note

LIST_NAMES = ("original", "nyt-2022", "nyt")
MIN_LENGTH, MAX_LENGTH, USUAL_LENGTH = 2, 11, 5
MAX_GUESS_WORDS = 65_535
MAX_WEIGHT = 1_000_000_000


@dataclass(frozen=True, repr=False)
class Lists:
    """Get one from `load_lists` or `make_lists`, which check it.

    Both lists are sorted, and `guesses` includes the answers. `weights` holds a positive
    integer for each answer, or is None when all answers are equally likely. `alphabet` has no
    final forms, since each is the same letter as another.
    """

    name: str
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    weights: tuple[int, ...] | None
    alphabet: str
    length: int
    _spelling: Spelling = field(default=Spelling(), compare=False)
    _written: Mapping[str, str] = field(default_factory=dict, compare=False)  # by base letters

    def __repr__(self) -> str:
        return f"<Lists {self.name}: {len(self.answers):,} answers, {len(self.guesses):,} guesses>"

    @property
    def built_in(self) -> bool:
        return self.name in LIST_NAMES and self == load_lists(self.name)

    def allows(self, guess: str) -> bool:
        index = bisect_left(self.guesses, guess := guess if guess.islower() else self.spell(guess))
        return self.guesses[index : index + 1] == (guess,)

    def spell(self, typed: str) -> str:
        """A typed word as these lists spell it, whether or not they hold it."""
        word = self._spelling(typed)
        return self._written.get(base_letters(word), word)

    def weights_of(self, answers: Sequence[str]) -> tuple[int, ...]:
        """The weights of some of the answers; on an unweighted list each is 1."""
        if self.weights is None:
            return (1,) * len(answers)
        answers = answers if "".join(answers).islower() else [*map(self.spell, answers)]
        return tuple([self.weights[bisect_left(self.answers, answer)] for answer in answers])


def encode(words: Iterable[str], alphabet: str) -> bytes:
    """The kernel's form: the words back to back, each letter as its index in the alphabet."""
    indices = {ord(letter): index for index, letter in enumerate(alphabet)}
    return base_letters("".join(words)).translate(indices).encode("ascii")


def plain_word(text: str) -> str:
    """A word in lower case, with accents composed. `Lists.spell` knows the language too."""
    return lower(text.strip())


def is_word(text: str) -> bool:
    """Letters, and the marks that some scripts write beside them."""
    return text.isalpha() or all(unicodedata.category(letter)[0] in "LM" for letter in text or " ")


@cache
def load_lists(name: str = "nyt-2022") -> Lists:
    """A built-in list: `original`, `nyt-2022` or `nyt`."""
    if name != name.lower():
        return load_lists(name.lower())
    if name not in LIST_NAMES:
        raise WordListError(f"Unknown list {name!r}: choose original, nyt-2022 or nyt.")
    from lexact.words._builtin import wordle_answers, wordle_guesses

    if name == "nyt":
        from lexact.wordle._game.weights import nyt_weights

        answers = guesses = wordle_guesses("nyt-2022")
        weights = nyt_weights()
    else:
        answers, guesses, weights = wordle_answers(name), wordle_guesses(name), None
    return Lists(name, answers, guesses, weights, A_TO_Z, USUAL_LENGTH)


ListsLike: TypeAlias = Lists | str | Iterable[str]
"""The lists, a built-in one's name, or the words that are both the answers and the guesses."""


def resolve_lists(lists: ListsLike) -> Lists:
    if isinstance(lists, Lists):
        return lists
    if isinstance(lists, str):
        return load_lists(lists)
    words = list(lists)
    if any(":" in word for word in words):
        raise WordListError("`lists` holds a clue", "put clues after it, or give them as `clues`")
    return make_lists(words)


def make_lists(
    answers: WordList | Iterable[str],
    guesses: WordList | Iterable[str] = (),
    *,
    weights: Mapping[str, float] | None = None,
    length: int | None = None,
    name: str | None = None,
) -> Lists:
    """Your own lists. The answers are always allowed as guesses.

    Plain words are cleaned as those of a file are, and what is left out is logged as a warning.
    Only words of `length` letters are kept; the default is the answers' one length, else 5.
    `weights` says how likely each answer is, and defaults to those of a weighted `WordList`,
    whose words of weight zero are only guesses.
    """
    name = name or getattr(answers, "name", "custom")
    if name in LIST_NAMES:  # a result must never pass for one on the built-in list
        name = f"your {name}"
    given = _cleaned(answers, name), _cleaned(guesses, f"The guesses of {name}")
    own = [source for source in (answers, guesses) if isinstance(source, WordList)]
    answers, guesses = given[0].words, given[1].words
    length = _choose_length(answers, length, name)
    kept, others = ([word for word in words if len(word) == length] for words in (answers, guesses))
    if guesses and not others:
        raise WordListError(f"None of the guesses has {length} letters, as the answers do.")
    # Words that differ only in a final form are one word, spelled as the answers spell it.
    written = {base_letters(word): word for word in others + kept}
    if len(written) > MAX_GUESS_WORDS:
        cause = f"{name} allows {len(written):,} guesses, and the limit is {MAX_GUESS_WORDS:,}"
        raise LimitError(cause, "use a shorter list")
    alphabet = _alphabet_of(written, name)
    if weights is not None:
        weights = _checked(kept, weights, given[0].spelling)
    elif given[0].weights:
        weights = dict(zip(answers, given[0].weights, strict=True))
    totals: defaultdict[str, float] = defaultdict(int)
    for word in set(kept):
        totals[written[base_letters(word)]] += weights[word] if weights else 1
    if not (kept := sorted(filter(totals.get, totals))):
        raise WordListError(f"In {name}, every word of {length} letters has the weight zero.")
    allowed = tuple(sorted(written.values()))
    scaled = _whole_weights([totals[word] for word in kept]) if weights else None
    spelling = (own or given)[0].spelling
    if spelling.folded_to:
        spelling = replace(spelling, folded_to="".join(set("".join(allowed))))
    return Lists(name, tuple(kept), allowed, scaled, alphabet, length, spelling, written)


def _cleaned(source: WordList | Iterable[str], name: str) -> WordList:
    if isinstance(source, str | bytes):
        raise WordListError("Give a collection of words, or read a file with read_words first.")
    if isinstance(source, WordList):
        return source
    if not (text := "\n".join(source)):
        return WordList(name, "")
    from lexact.words._read import parse_words

    words = parse_words(text, name=name, layout="lines")
    if words.notice:
        import logging

        logging.getLogger("lexact").warning(words.notice)
    return words


def _choose_length(words: Sequence[str], length: int | None, name: str) -> int:
    lengths = set(map(len, words))
    if not lengths:
        raise WordListError(f"{name} has no answers: give at least one word.")
    if length is None:
        length = min(lengths) if len(lengths) == 1 else USUAL_LENGTH
    note = "" if length in lengths and length >= MIN_LENGTH else tile_note("".join(words))
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise LimitError(
            f"Wordle words have {MIN_LENGTH} to {MAX_LENGTH} letters, not {length}{note}",
            "choose another `length`",
            "use another list",
        )
    if length not in lengths:
        raise WordListError(
            f"{name} has no word of {length} letters: its words have {min(lengths)}"
            + (f" to {max(lengths)}" if len(lengths) > 1 else "")
            + note,
            "choose with `length`",
        )
    return length


def _alphabet_of(words: Collection[str], name: str) -> str:
    alphabet = "".join(sorted(set("".join(words))))
    if len(alphabet) > MAX_LETTERS:
        raise LimitError(
            f"{name} uses {len(alphabet)} letters, and the limit is {MAX_LETTERS}",
            "narrow them with `alphabet`",
            "use `fold_accents`",
        )
    return alphabet


def _checked(
    answers: Sequence[str], weights: Mapping[str, float], spell: Spelling
) -> Mapping[str, float]:
    # The entry that is the word itself comes last, and so counts before a name.
    weights = {spell(entry): weights[entry] for entry in sorted(weights, key=str.islower)}
    for answer in answers:
        if not 0 < weights.get(answer, 0) < 1e300:
            raise OptionError(f"The answer {answer} needs a weight that is finite and above zero.")
    return weights


def _whole_weights(values: Sequence[float]) -> tuple[int, ...]:
    """Whole weights within the limit stay; others are scaled so that the largest is the limit."""
    most = max(values)
    if most <= MAX_WEIGHT and all(value == int(value) for value in values):
        return tuple(map(int, values))
    return tuple([max(1, round(value / most * MAX_WEIGHT)) for value in values])
