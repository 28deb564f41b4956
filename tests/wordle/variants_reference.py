"""Several boards and Absurdle by brute force, straight from their rules."""

import random
from collections import defaultdict
from functools import cache
from itertools import product
from math import log2, prod

from lexact.wordle import feedback, make_lists

PENALTY = 20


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


def guess_costs(lists, boards, left):
    """The cost of each guess, if the best play follows it. `left` guesses are allowed."""

    @cache
    def weight(words):
        return sum(lists.weights_of(words)) if words[0] in lists.answers else len(words)

    def after(boards, left, guess):
        cost = 1 + PENALTY * (left == 0)
        for outcome in product(*(groups(words, guess).values() for words in boards)):
            chance = prod(weight(a) / weight(b) for a, b in zip(outcome, boards, strict=True))
            rest = tuple(sorted(words for words in outcome if words != (guess,)))
            cost += chance * best(rest, max(left - 1, -1))
        return cost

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
        known = [words[0] for words, _ in boards if len(words) == 1]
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
