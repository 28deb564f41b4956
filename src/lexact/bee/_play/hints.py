"""What is still to be found, as counts, and one word given away in steps."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from lexact._calls.arguments import check_choice
from lexact.bee._game.counts import OfficialHints
from lexact.bee._game.rules import Hive, Rules, RulesName, as_rules, parse_hive, spelled
from lexact.bee._game.standing import Standing
from lexact.bee._play.attempt import Attempt
from lexact.bee._words import definitions
from lexact.errors import OptionError
from lexact.words._list import WordList

Step: TypeAlias = Literal["clue", "start", "word"]
STEPS: tuple[Step, ...] = ("clue", "start", "word")

_AS_GOOD_AS_CERTAIN = 0.97


@dataclass(frozen=True)
class Nudge:
    """One word still to be found. Each step tells only its own part.

    At the step "clue", `start` is empty but for what the player asked about, and `clue` is None if
    the word has none. `word` is None until the last step.
    """

    length: int
    start: str
    word: str | None
    unsure: bool = False
    clue: str | None = None


@dataclass(frozen=True)
class Hints:
    """The figures from `words` to `two_letter` are for what is still to be found.

    `bingo` says that every letter starts one of those words, and `puzzle_bingo` the same of all
    the answers. `nudge` is None unless it was asked for and a word is known to give. `notice` says
    what the dictionary lacks or only guesses.
    """

    letters: str
    center: str | None
    words: int
    points: int
    pangrams: int
    perfect: int
    bingo: bool
    grid: dict[str, dict[int, int]]
    two_letter: dict[str, int]
    puzzle_bingo: bool
    ranks: dict[str, int]
    estimate: bool
    standing: Standing | None
    nudge: Nudge | None
    list: str
    rules: str
    notice: str | None = field(default=None, compare=False)


def hints(
    hive: Hive | str | None = None,
    words: WordList | None = None,
    *,
    center: str | None = None,
    rules: Rules | RulesName = "nyt",
    official: OfficialHints | None = None,
    obscure: bool = False,
    found: Iterable[str] | None = None,
    accepted: bool | None = None,
    skip: Iterable[str] = (),
    reveal: Step | None = None,
    about: str | None = None,
) -> Hints:
    """Count the words not in `found`, from a dictionary or from the `official` hints.

    With `official`, a found word counts if the counts have room for it. All steps of `reveal`
    speak of one of the words that `solve` gives for the same arguments. `about` narrows the choice
    to "pangram", a start such as "pa", a length such as "7", or both, as in "p7".
    """
    rules = as_rules(rules)
    if reveal is not None:
        check_choice("step", reveal, STEPS)
    if hive is None and official is None:
        raise OptionError("There is no hive", "give `hive`", "give the NYT's hints as `official`")
    hive = parse_hive(hive or (official.hive if official else ""), center, rules, words)
    attempt = Attempt(hive, words, rules, official, obscure, found or (), accepted, skip)
    left, nudge, notice = attempt.left, None, None if official else attempt.notice()
    if (reveal or about) and not (nudge := _nudge(attempt, reveal, about or "")) and +left.cells:
        notice = f"The dictionary has no {'such ' if about else ''}word among those that are left."
    return Hints(
        letters=hive.letters,
        center=hive.center,
        words=left.cells.total(),
        points=left.points(rules),
        pangrams=left.pangrams,
        perfect=left.perfect,
        bingo=left.bingo(),
        grid=left.grid(),
        two_letter=left.two_letter(),
        puzzle_bingo=attempt.bingo,
        ranks=attempt.ranks,
        estimate=official is None and words is None,
        standing=None if found is None else attempt.standing,
        nudge=nudge,
        list="official hints" if official else attempt.dictionary.name,
        rules=str(rules),
        notice=notice,
    )


def _nudge(attempt: Attempt, reveal: Step | None, about: str) -> Nudge | None:
    """The word most likely to be an answer; of equals, the shortest, which spoils the least."""
    chances = attempt.chances
    if about.strip().lower() in ("pangram", "pangrams"):
        start, wanted = "", list(filter(attempt.hive.is_pangram, chances))
    else:
        start, length = _start_and_length(about, attempt)
        wanted = [w for w in chances if w.startswith(start) and length in (None, len(w))]
    if not wanted:
        return None
    barred = attempt.dictionary.barred
    word = min(
        wanted, key=lambda w: (w in barred, -min(chances[w], _AS_GOOD_AS_CERTAIN), len(w), w)
    )
    shown = word[: min(max(0 if reveal == "clue" else 2, len(start)), len(word) - 1)]
    clue = definitions.clue(word) if reveal == "clue" and attempt.dictionary.is_english else None
    return Nudge(
        len(word), shown, word if reveal == "word" else None, attempt.is_unsure(word), clue
    )


def _start_and_length(about: str, attempt: Attempt) -> tuple[str, int | None]:
    letters = attempt.hive.letters
    typed = spelled(about, attempt.dictionary.own)
    match = re.fullmatch(rf"([{re.escape(letters)}]*)[ :-]?([0-9]{{1,4}})?", typed)
    if not match:
        raise OptionError(
            f"`about` takes pangram, a start made of the letters {letters}, a length, or both, "
            f"such as {letters[0]}5; not {about[:40]!r}."
        )
    return match[1], int(match[2]) if match[2] else None
