"""The way to the kernel, which takes sets of letters as bit masks."""

from collections.abc import Iterable, Iterator, Sequence

from lexact._kernel import bee as kernel
from lexact.bee._game.rules import Hive, Rules, scores_length
from lexact.errors import LimitError, OptionError
from lexact.words._list import MAX_LETTERS
from lexact.words._spelling import base_letters


class Alphabet:
    """The first letter has the highest bit, so larger masks come first in alphabetical order."""

    def __init__(self, letters: Iterable[str]) -> None:
        self.letters = "".join(sorted(set(letters)))
        if len(self.letters) > MAX_LETTERS:
            raise LimitError(f"An alphabet may have at most {MAX_LETTERS} letters.")
        self.bits = {letter: 1 << n for n, letter in enumerate(reversed(self.letters))}

    def mask(self, letters: str | None) -> int:
        return sum(self.bits[letter] for letter in set(letters or ""))

    def spell(self, mask: int) -> str:
        return "".join(self.letters[-bit.bit_length()] for bit in each_bit(mask))

    def hive(self, letters: int, center: int) -> Hive:
        return Hive(self.spell(letters), self.spell(center) or None)

    def table(self, text: str, rules: Rules, size: int, *, whole: bool = False) -> kernel.Table:
        """With `whole`, also the words that have too many distinct letters for a hive."""
        return kernel.Table(
            base_letters(text),
            self.letters,
            size,
            rules.shortest,
            scores_length(rules),
            rules.bonus(size),
            MAX_LETTERS if whole else size,
        )


def each_bit(mask: int) -> Iterator[int]:
    """The letters of a set, in alphabetical order."""
    while mask:
        bit = 1 << mask.bit_length() - 1
        yield bit
        mask ^= bit


def narrow(alphabet: str, required: str, banned: str, size: int) -> Alphabet:
    """The alphabet without the banned letters, once it is clear that a hive can have the rest."""
    if both := sorted(set(required) & set(banned)):
        raise OptionError(
            f"{both[0]} is in both `with_letters` and `without_letters`. Take it out of one."
        )
    if foreign := sorted(set(required) - set(alphabet)):
        raise OptionError(f"{foreign[0]} is not in the word list's alphabet, {alphabet}.")
    if len(set(required)) > size:
        raise OptionError(
            f"`with_letters` names {len(set(required))} letters, but a hive has {size}."
        )
    return Alphabet(set(alphabet) - set(banned))


def spell(text: str, hives: Sequence[Hive], rules: Rules) -> list[list[str]]:
    """For each hive, the lines of `text` that it allows, in their order."""
    letters = {letter for hive in hives for letter in hive.letters}
    if len(letters) > MAX_LETTERS:  # an archive that spans several scripts
        half = len(hives) // 2
        return spell(text, hives[:half], rules) + spell(text, hives[half:], rules)
    alphabet = Alphabet(letters)
    masks = [(alphabet.mask(hive.letters), alphabet.mask(hive.center)) for hive in hives]
    base = base_letters(text)
    found = kernel.spell(base, alphabet.letters, rules.shortest, masks)
    if base == text:
        return found
    written = dict(zip(base.split(), text.split(), strict=True))
    return [[written[word] for word in words] for words in found]
