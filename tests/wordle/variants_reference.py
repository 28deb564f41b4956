"""Several boards and Absurdle by brute force, straight from their rules."""

import random
from collections import defaultdict
from functools import cache
from itertools import product
from math import log2, prod

from lexact.wordle import feedback, make_lists

PENALTY = 20
tiles = cache(feedback)


def random_lists(seed, answers, others, *, length=3, letters="abcdef", weights=()):
    chance, words = random.Random(seed), {}
    while len(words) < answers + others:
        words["".join(chance.choices(letters, k=length))] = None
    words = list(words)
    weighted = {word: chance.choice(weights) for word in words[:answers]} if weights else None
    return make_lists(words[:answers], words, weights=weighted)


@cache
def groups(words, guess):
    found = defaultdict(tuple)
    for word in words:
        found[feedback(guess, word)] += (word,)
    return found


def deals(boards, weight, repeats):
    """The chance of each way to give every board an answer."""
    found = {
        deal: prod(map(weight.get, deal))
        for deal in product(*boards)
        if repeats or len(set(deal)) == len(deal)
    }
    total = sum(found.values())
    return {deal: each / total for deal, each in found.items()}


def guess_costs(lists, boards, weight, left, repeats):
    """The cost of each guess, if the best play follows it. `left` guesses are allowed."""
    dealt = cache(lambda boards: deals(boards, weight, repeats))

    @cache
    def outcomes(boards, guess):
        found = defaultdict(float)
        for deal, chance in dealt(boards).items():
            shown = zip(boards, deal, strict=True)
            rest = (groups(words, guess)[tiles(guess, a)] for words, a in shown if a != guess)
            found[tuple(sorted(rest))] += chance
        return found

    def after(boards, left, guess):
        ahead = outcomes(boards, guess).items()
        rest = sum(chance * best(rest, max(left - 1, -1)) for rest, chance in ahead)
        return 1 + PENALTY * (left == 0) + rest

    @cache
    def best(boards, left):
        useful = [
            guess
            for guess in lists.guesses
            if any(guess in words or len(groups(words, guess)) > 1 for words in boards)
        ]
        return min((after(boards, left, guess) for guess in useful), default=0)

    lost = PENALTY * (left < 0)
    return {guess: lost + after(tuple(boards), left, guess) for guess in lists.guesses}


def one_step_game(lists, answers):
    def score(guess, words):
        shares = [len(group) / len(words) for group in groups(words, guess).values()]
        return 2 * (guess in words) / len(words) - sum(share * log2(share) for share in shares)

    boards, guesses = [(lists.answers, answer) for answer in answers], []
    while boards:
        sets = [words for words, _ in boards]
        known = [word for words in sets if len(words) == sets.count(words) for word in words]
        scores = {g: round(sum(score(g, words) for words, _ in boards), 9) for g in lists.guesses}
        guess = min(known) if known else max(scores, key=scores.get)
        boards = [(groups(w, guess)[feedback(guess, a)], a) for w, a in boards if a != guess]
        guesses.append(guess)
    return tuple(guesses)


def absurdle_reply(words, guess):
    """The tiles, and the words that they keep."""

    def order(item):
        tiles, kept = item
        return -len(kept), tiles.count("g"), tiles.count("y"), ["byg".index(t) for t in tiles]

    return min(groups(words, guess).items(), key=order)


def absurdle_lengths(lists, words):
    """For each word that the game can end on, the fewest guesses that take it there."""
    lengths, layer, seen, depth = {}, {words}, set(), 1
    while layer:
        lengths |= {kept[0]: depth for kept in layer if len(kept) == 1}
        seen |= layer
        layer = {absurdle_reply(kept, guess)[1] for kept in layer for guess in lists.guesses} - seen
        depth += 1
    return lengths
