"""Clues that cannot be right: why not, and which recolouring would mend them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from lexact.errors import ClueError, LexactError, NoWordFitsError
from lexact.wordle._game.clues import MAX_CLUES, NEAR_MISS, Clue, check_guess, fitting, why_illegal
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.lists import Lists
from lexact.wordle._game.rules import Mode, broken_rule, feedback, shown_counts
from lexact.words._case import capital
from lexact.words._spelling import base_letters

_CORRECTIONS_SHOWN = 4


@dataclass(frozen=True)
class Correction:
    """Recolouring `tiles` of clue number `index` (both from 0) gives `clue`."""

    index: int
    tiles: tuple[int, ...]
    clue: Clue


class ImpossibleClueError(ClueError):
    """No word in any language gives these colours."""

    corrections: tuple[Correction, ...] = ()


class ContradictionError(NoWordFitsError):
    """The clues leave no answer. `conflict` holds the indices of those at odds."""

    conflict: tuple[int, ...] = ()
    corrections: tuple[Correction, ...] = ()


def check_clues(clues: Sequence[Clue], lists: Lists, mode: Mode) -> None:
    """Raises ClueError unless each is possible, and legal after those before it."""
    if len(clues) > MAX_CLUES:
        raise ClueError(f"{len(clues):,} clues are too many: the limit is {MAX_CLUES}.")
    for index, clue in enumerate(clues):
        if index and clues[index - 1].solved:
            raise ClueError(f"{clues[index - 1]} ends the game: remove the clues after it.")
        _check_legal(check_guess(clue.guess, lists), index, clues, lists, mode)
        if why_impossible(clue):
            raise _impossible(index, clues, lists, mode)


def check_next_guess(word: str, clues: Sequence[Clue], lists: Lists, mode: Mode) -> str:
    """As `check_guess`, with the `corrections` that would make an illegal guess legal."""
    if clues and clues[-1].solved:
        raise ClueError(f"{clues[-1]} ends the game: no guess can follow it.")
    guess = check_guess(word, lists)
    _check_legal(guess, len(clues), clues, lists, mode)
    return guess


def _check_legal(guess: str, turn: int, clues: Sequence[Clue], lists: Lists, mode: Mode) -> None:
    """The game would have refused the guess, so if it was played, an earlier tile is wrong."""
    if not (reason := why_illegal(guess, clues[:turn], mode)):
        return
    broken = [index for index in range(turn) if why_illegal(guess, [clues[index]], mode)]
    corrections: tuple[Correction, ...] = ()
    for known in (clues, clues[:turn]) if len(broken) == 1 else ():  # its own colours may be unset
        found = _one_tile_corrections(broken, known, lists, mode)
        if corrections := tuple(fix for fix in found if not why_illegal(guess, [fix.clue], mode)):
            break
    error = ClueError(f"{reason}. {_offer(corrections)}" if corrections else f"{reason}.")
    error.corrections = corrections
    raise error


def hide_spoilers(error: LexactError) -> LexactError:
    """The error, with a message that names no word that might be the answer."""
    cause, near_miss, _ = str(error).partition(f": {NEAR_MISS}")
    if isinstance(error, ContradictionError):
        board = f"Board {vars(error)['board'] + 1}: " if "board" in vars(error) else ""
        hidden = ContradictionError(f"{board}No answer fits all those clues.")
        hidden.conflict, hidden.corrections = error.conflict, error.corrections
        return hidden
    return ClueError(cause, "check its spelling") if near_miss else error


def why_impossible(clue: Clue) -> str | None:
    """Why no string of letters at all can give this clue, or None if one can.

    Each yellow needs a place of its own that is not green and did not try the same letter.
    Two different letters can reach every such place between them, so by Hall's theorem it
    is enough to count places for one letter at a time.
    """
    letters = base_letters(clue.guess)
    open_tiles = [pair for pair in zip(letters, clue.feedback, strict=True) if pair[1] != "g"]
    for letter in dict.fromkeys(letters):
        own = "".join(tile for other, tile in open_tiles if other == letter)
        if "by" in own:
            return f"yellow goes to the first {capital(letter)} that is not green, not a later one"
        if own.count("y") > len(open_tiles) - len(own):
            return f"a yellow {capital(letter)} has no other place to go"
    return None


def _yellows_first(clue: Clue) -> Clue:
    """Move each letter's yellows to its leftmost copies that are not green."""
    letters = base_letters(clue.guess)
    yellows = shown_counts(letters, clue.feedback.replace("g", "b"))
    tiles = ""
    for letter, tile in zip(letters, clue.feedback, strict=True):
        tiles += "g" if tile == "g" else "y" if yellows[letter] > 0 else "b"
        yellows[letter] -= tile != "g"
    return Clue(clue.guess, tiles)


def _changed_tiles(old: str, new: str) -> tuple[int, ...]:
    return tuple(position for position in range(len(old)) if old[position] != new[position])


def _fitting_others(index: int, clues: Sequence[Clue], lists: Lists) -> tuple[str, ...]:
    """The answers that fit every other clue that could be right."""
    others = (clue for clue in (*clues[:index], *clues[index + 1 :]) if not why_impossible(clue))
    return fitting(lists.answers, [clue for clue in others if len(clue.guess) == lists.length])


def _one_tile_corrections(
    indices: Iterable[int], clues: Sequence[Clue], lists: Lists, mode: Mode
) -> tuple[Correction, ...]:
    """Those that leave an answer and keep the game legal; the ones that leave most come first."""
    found: Counter[Correction] = Counter()
    for index in indices:
        clue = clues[index]
        later = [other for other in clues[index + 1 :] if len(other.guess) == lists.length]
        words = _fitting_others(index, clues, lists)
        for tiles, count in Counter(feedback(clue.guess, word) for word in words).items():
            changed, fixed = _changed_tiles(clue.feedback, tiles), Clue(clue.guess, tiles)
            if len(changed) == 1 and not any(
                fixed.solved or broken_rule(c.guess, fixed.guess, tiles, mode) for c in later
            ):
                found[Correction(index, changed, fixed)] = count
    return tuple(sorted(found, key=lambda fix: (-found[fix], fix.index, fix.clue.feedback)))


def _offer(corrections: Sequence[Correction]) -> str:
    shown = " or ".join(str(fix.clue) for fix in corrections[:_CORRECTIONS_SHOWN])
    more = len(corrections) - _CORRECTIONS_SHOWN
    rest = f" (or {more} more)" if more > 0 else ""
    return f"Did you mean {shown}{rest}?" if corrections else "Check the colours."


def _impossible(index: int, clues: Sequence[Clue], lists: Lists, mode: Mode) -> ClueError:
    clue = clues[index]
    moved = _yellows_first(clue)
    corrections = _one_tile_corrections([index], clues, lists, mode)
    if not why_impossible(moved):
        # Yellow on the wrong copy of a letter is the likeliest slip, unless only rare words fit.
        repair = Correction(index, _changed_tiles(clue.feedback, moved.feedback), moved)
        fits = fitting(_fitting_others(index, clues, lists), [moved])
        unlikely = common_guesses(lists).isdisjoint(fits)
        corrections = (*corrections, repair) if unlikely else (repair, *corrections)
    error = ImpossibleClueError(
        f"No word can give {clue}: {why_impossible(clue)}. {_offer(corrections)}"
    )
    error.corrections = corrections
    return error


def _conflict(clues: Sequence[Clue], words: Sequence[str]) -> tuple[int, ...]:
    """One or two clues that no word fits, or failing that, all of them."""
    alone = [fitting(words, [clue]) for clue in clues]
    if () in alone:
        return (alone.index(()),)
    pairs = combinations(range(len(clues)), 2)
    at_odds = ((i, j) for i, j in pairs if not fitting(alone[i], [clues[j]]))
    return next(at_odds, tuple(range(len(clues))))


def contradiction(clues: Sequence[Clue], lists: Lists, mode: Mode) -> NoWordFitsError:
    others = fitting(lists.guesses, clues)
    conflict = _conflict(clues, lists.answers if others else lists.guesses)
    named = " and ".join(str(clues[index]) for index in conflict)
    if others:
        some = ", ".join(others[:3]) + (f" and {len(others) - 3:,} more" if others[3:] else "")
        wider = " (any of them can be the answer on the list nyt)" if lists.built_in else ""
        cause = f"No answer in {lists.name} fits {named}; among its other words, only {some}{wider}"
    elif len(conflict) == 2:
        cause = f"{named} contradict each other: no word in {lists.name} fits both"
    else:
        cause = f"No word in {lists.name} fits {named}"
    corrections = _one_tile_corrections(conflict, clues, lists, mode)
    error = ContradictionError(f"{cause}. {_offer(corrections)}")
    error.conflict, error.corrections = conflict, corrections
    return error
