"""A second checker, written from docs/certificates.md, and the true costs by brute force."""

from collections import defaultdict
from functools import cache
from itertools import product

from lexact.wordle import make_lists
from tests.wordle.classic_reference import feedback

tiles_of = cache(feedback)


def crowded_lists(random, kind):
    """A few families, whose proofs need many lemmas. Weights are equal, any, or often light."""
    words = random.sample([*map("".join, product("abcdeñя", "abx", "ay"))], 20)
    scale = [[1], range(1, random.choice([4, 10**9])), [1, 1, 2, 500, 900]][kind % 3]
    weights = {word: random.choice(scale) for word in words[:17]}
    return make_lists(words[:17], words, weights=weights if kind % 3 else None)


class Game:
    """The words and clues of a well-formed certificate, with the rest of its lines."""

    def __init__(self, lines):
        self.rows = [line.split(" ") for line in lines]
        self.weights = {word: int(weight) for word, weight in self.fields("word")}
        self.clues = self.fields("clue")
        answers = [word for word, weight in self.weights.items() if weight]
        self.candidates = self.fitting(answers, [field for clue in self.clues for field in clue])
        self.light = int(self.fields("light")[0][0]) if self.fields("light") else 0
        self.least = cache(self.least)

    def fields(self, kind):
        return [row[1:] for row in self.rows if row[0] == kind]

    def fitting(self, words, fields):
        clues = list(zip(fields[::2], fields[1::2], strict=True))
        return frozenset(w for w in words if all(tiles_of(g, w) == tiles for g, tiles in clues))

    def weight(self, words):
        return sum(map(self.weights.get, words))

    def heavy(self, words):
        return frozenset(word for word in words if self.weights[word] > self.light)

    def groups(self, words, guess):
        found = defaultdict(set)
        for word in words - {guess}:
            found[tiles_of(guess, word)].add(word)
        return {tiles: frozenset(group) for tiles, group in found.items()}

    def after(self, words, guess, bound):
        return self.weight(words) + sum(map(bound, self.groups(words, guess).values()))

    def least(self, words):
        useful = (g for g in self.weights if words not in self.groups(words, g).values())
        return min(self.after(words, guess, self.least) for guess in useful)

    def optimum(self):
        """The highest bound that the claim could truly have."""
        kind, opener, *_ = self.fields("claim")[0]
        if kind == "best":
            return self.least(self.candidates)
        return self.after(self.candidates, opener, self.least)

    def lemmas(self):
        for line, (kind, *fields) in enumerate(self.rows, 1):
            if kind in ("lemma", "heavy"):
                words = self.fitting(self.candidates, fields[1:])
                yield line, self.heavy(words) if kind == "heavy" else words, int(fields[0])

    def faults(self):
        """The lines that break a condition of the rule."""
        lemmas, best = list(self.lemmas()), defaultdict(int)
        for _, words, value in lemmas:
            best[words] = max(best[words], value)

        def plain(words):
            return 2 * self.weight(words) - max(map(self.weights.get, words), default=0)

        @cache
        def bound(words):
            heavy = self.heavy(words)
            return max(plain(words), best[words], best[heavy] + plain(words - heavy))

        faults = {
            line
            for line, words, value in lemmas
            if not words or any(self.after(words, g, bound) < value for g in self.weights)
        }
        kind, opener, cost, claimed = self.fields("claim")[0]
        if self.tree_cost(opener) != int(cost):
            return faults | {2}
        whole = self.candidates
        proved = bound(whole) if kind == "best" else self.after(whole, opener, bound)
        return faults | ({2} if proved < int(claimed) else set())

    def tree_cost(self, opener):
        tree = {tuple(seen): guess for guess, *seen in self.fields("play")}
        (cap,), *_ = *self.fields("cap"), ("0",)
        (penalty, free), *_ = *self.fields("penalty"), ("0", "0")
        cost = 0
        for answer in self.candidates:
            seen = ()
            while seen in tree and tree[seen] != answer:
                seen += (tiles_of(tree[seen], answer),)
            turns = len(seen) + 1 + len(self.clues)
            if seen not in tree or 0 < int(cap) < turns or tree[()] != opener:
                return None
            cost += self.weights[answer] * (len(seen) + 1 + int(penalty) * (turns > int(free)))
        return cost

    def every_true_lemma(self):
        """The strongest lemmas that there are: each set that clues can leave, with its cost."""
        clues, queue = {self.candidates: ""}, [self.candidates]
        for words in queue:
            for guess in self.weights:
                for tiles, group in self.groups(words, guess).items():
                    if group not in clues:
                        clues[group] = f"{clues[words]} {guess} {tiles}"
                        queue.append(group)
        return [f"lemma {self.least(words)}{own}" for words, own in clues.items()]
