"""Slow, plain versions of the rules, measures and strategies, written from their definitions."""

import random
from collections import Counter, defaultdict
from fractions import Fraction
from math import log2

from lexact.wordle import make_lists


def feedback(guess, answer):
    tiles = ["g" if ours == theirs else "b" for ours, theirs in zip(guess, answer, strict=True)]
    spare = Counter(letter for letter, tile in zip(answer, tiles, strict=True) if tile != "g")
    for position, letter in enumerate(guess):
        if tiles[position] != "g" and spare[letter]:
            spare[letter] -= 1
            tiles[position] = "y"
    return "".join(tiles)


def shown(guess, tiles):
    return Counter(letter for letter, tile in zip(guess, tiles, strict=True) if tile != "b")


def legal(word, clues, mode):
    if mode == "strict":
        return all(feedback(guess, word) == tiles for guess, tiles in clues)
    return mode == "easy" or all(
        shown(guess, tiles) <= Counter(word)
        and all(word[i] == guess[i] for i, tile in enumerate(tiles) if tile == "g")
        for guess, tiles in clues
    )


def random_lists(seed, length, answers=30, others=30, letters="abcde", weighted=False):
    """Few letters make many repeats and many ties."""
    rng = random.Random(seed)
    words = ["".join(rng.choices(letters, k=length)) for _ in range(answers + others)]
    weights = {word: rng.choice([1, 2, 7, 1000]) for word in words} if weighted else None
    return make_lists(words[:answers], words[answers:], weights=weights)


def weights_by_answer(lists):
    return dict(zip(lists.answers, lists.weights_of(lists.answers), strict=True))


def split(guesses, answers):
    groups = defaultdict(list)
    for answer in answers:
        groups[tuple(feedback(guess, answer) for guess in guesses)].append(answer)
    return list(groups.values())


def measure(by, guesses, answers, weight):
    """The value of playing all these guesses, whatever their feedback."""
    whole = sum(weight[answer] for answer in answers)
    if by == "frequency":
        return sum("".join(answers).count(letter) for letter in set("".join(guesses)))
    if by in ("green", "positional"):
        greens = {
            answer: len({i for g in guesses for i, t in enumerate(feedback(g, answer)) if t == "g"})
            for answer in answers
        }
        if by == "positional":
            return sum(greens.values())
        return Fraction(sum(greens[answer] * weight[answer] for answer in answers), whole)
    if by == "yellow":
        return Fraction(sum(known([*guesses], a).total() * weight[a] for a in answers), whole)
    groups = split(guesses, answers)
    shares = [Fraction(sum(weight[answer] for answer in group), whole) for group in groups]
    if by == "entropy":
        return round(-sum(share * log2(share) for share in shares), 10)
    if by == "expected":
        return sum(share * len(group) for share, group in zip(shares, groups, strict=True))
    return len(groups) if by == "groups" else max(map(len, groups))


def known(guesses, answer):
    letters = Counter()
    for guess in guesses:
        letters |= shown(guess, feedback(guess, answer))
    return letters


def probe_score(word, clues, answer, counts):
    guesses = [guess for guess, _ in clues]
    greens = {i: g[i] for g, tiles in clues for i, tile in enumerate(tiles) if tile == "g"}
    yellows = known(guesses, answer) - Counter(greens.values())
    untried = set(word) - set("".join(guesses))
    moved = {
        letter
        for i, letter in enumerate(word)
        if letter in yellows and i not in greens and all(guess[i] != letter for guess in guesses)
    }
    return sum(counts[letter] for letter in untried), len(moved)


def choose(strategy, clues, left, lists, mode, tiles):
    """`max` and `min` keep the first of equals, and the lists are sorted."""
    weight, counts = weights_by_answer(lists), Counter("".join(lists.answers))
    if strategy == "frequency":
        return max(left, key=lambda word: sum(counts[letter] for letter in word))
    if strategy == "frequency-distinct":
        return max(left, key=lambda word: sum(counts[letter] for letter in set(word)))
    if strategy == "positional":
        return max(left, key=lambda word: measure(strategy, [word], lists.answers, weight))
    if strategy in ("yellow", "green"):
        return max(left, key=lambda word: measure(strategy, [word], left, weight))
    allowed = [word for word in lists.guesses if legal(word, clues, mode)]
    splitting = [word for word in allowed if len(split([word], left)) > 1]
    if strategy == "tiles":
        scores = {word: probe_score(word, clues, left[0], counts) for word in splitting}
        news = any(map(any, scores.values()))
        if news and known([guess for guess, _ in clues], left[0]).total() < tiles:
            return max(scores, key=scores.get)
        return choose("frequency-distinct", clues, left, lists, mode, tiles)
    sign = -1 if strategy in ("entropy", "groups") else 1
    return min(
        splitting or left,
        key=lambda word: (sign * measure(strategy, [word], left, weight), word not in left),
    )


def game_lengths(strategy, lists, opener=None, mode="easy", tiles=3, fixed=()):
    lengths, chosen = {}, {(): opener} if opener else {}
    for answer in lists.answers:
        clues, left = (), lists.answers
        while not clues or clues[-1][0] != answer:
            if len(clues) < len(fixed):
                chosen[clues] = fixed[len(clues)]
            if clues not in chosen:
                chosen[clues] = choose(strategy, clues, left, lists, mode, tiles)
            clues = (*clues, (chosen[clues], feedback(chosen[clues], answer)))
            left = [word for word in left if legal(word, clues[-1:], "strict")]
        lengths[answer] = len(clues)
    return lengths
