"""What advice should say, by trying every guess at every turn."""

from collections import defaultdict
from fractions import Fraction
from functools import cache

from lexact.wordle import feedback
from lexact.wordle._game.rules import broken_rule


def costs(lists, clues, mode, penalty, within=6):
    """Each useful guess's least expected guesses, with `penalty` more for going past `within`."""
    weight = dict(zip(lists.answers, lists.weights_of(lists.answers), strict=True))

    def legal(words, guess, tiles):
        return tuple(word for word in words if not broken_rule(word, guess, tiles, mode))

    @cache
    def totals(left, guesses, played):
        found = {}
        for guess in guesses:
            groups = defaultdict(list)
            for answer in left:
                groups[feedback(guess, answer)].append(answer)
            if len(groups) > 1 or guess in left:
                found[guess] = sum(map(weight.get, left)) * (
                    1 + penalty * (played == within)
                ) + sum(
                    min(totals(tuple(group), legal(guesses, guess, tiles), played + 1).values())
                    for tiles, group in groups.items()
                    if group != [guess]
                )
        return found

    left, guesses = lists.answers, lists.guesses
    for clue in clues:
        left = tuple(word for word in left if feedback(clue.guess, word) == clue.feedback)
        guesses = legal(guesses, clue.guess, clue.feedback)
    whole = sum(map(weight.get, left))
    return {word: Fraction(cost, whole) for word, cost in totals(left, guesses, len(clues)).items()}
