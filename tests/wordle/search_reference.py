"""Brute force over every strategy, written from the rules alone."""

from collections import defaultdict
from functools import cache
from math import inf

from lexact.wordle import feedback, make_lists

tiles_of = cache(feedback)


def stays_legal(word, guess, tiles, mode):
    if mode != "hard":
        return mode == "easy" or tiles_of(guess, word) == tiles
    shown = [letter for letter, tile in zip(guess, tiles, strict=True) if tile != "b"]
    greens_stay = all(tile != "g" or a == b for a, b, tile in zip(word, guess, tiles, strict=True))
    return greens_stay and all(word.count(letter) >= shown.count(letter) for letter in shown)


def brute_force(lists, mode, max_guesses, clues=(), steps=(1,)):
    """The least cost after each legal guess; infinite where no strategy keeps the cap.

    Each turn adds its step to the price of an answer, and the last step goes on.
    """
    weight = dict(zip(lists.answers, lists.weights_of(lists.answers), strict=True))

    def groups(guess, candidates):
        found = defaultdict(list)
        for answer in candidates:
            found[tiles_of(guess, answer)].append(answer)
        return found

    def after(guess, candidates, legal, steps):
        cost = steps[0] * sum(weight[answer] for answer in candidates)
        for tiles, group in groups(guess, candidates).items():
            if group != [guess] and cost < inf:
                still = tuple(word for word in legal if stays_legal(word, guess, tiles, mode))
                cost += best(tuple(group), still, steps[1:] or steps)
        return cost

    @cache
    def best(candidates, legal, steps):
        useful = [g for g in legal if g in candidates or len(groups(g, candidates)) > 1]
        return min(after(guess, candidates, legal, steps) for guess in useful)

    candidates, legal = lists.answers, lists.guesses
    for guess, tiles in (clue.split(":") for clue in clues):
        candidates = tuple(word for word in candidates if tiles_of(guess, word) == tiles)
        legal = tuple(word for word in legal if stays_legal(word, guess, tiles, mode))
    if max_guesses is not None:
        steps = (1,) * (max_guesses - len(clues)) + (inf,)
    return {guess: after(guess, candidates, legal, steps) for guess in legal}


def random_lists(random, *, length=None, answers=None, weighted=False):
    """Words from few letters, in families that differ in one or two places."""
    length = length or random.randint(2, 11)
    size = answers or random.randint(1, 14)
    letters = random.sample("abcdeñßя", random.randint(5 if length < 4 else 3, 8))
    words = [random.choices(letters, k=length)]
    for _ in range(2 * size + 5):
        word = list(random.choice(words))
        for _ in range(random.choice([1, 1, 1, 2, length])):
            word[random.choice([0, 0, random.randrange(length)])] = random.choice(letters)
        words.append(word)
    distinct = list(dict.fromkeys(map("".join, words)))
    chosen = random.sample(distinct, min(size, len(distinct)))
    scale = random.choice([3, 1000, 10**9])
    weights = {word: random.randint(1, scale) for word in chosen} if weighted else None
    return make_lists(chosen, distinct, weights=weights)


def random_clues(random, lists):
    """None, or one clue that does not end the game."""
    guess, answer = random.choice(lists.guesses), random.choice(lists.answers)
    return [f"{guess}:{feedback(guess, answer)}"] * (guess != answer and random.random() < 0.25)
