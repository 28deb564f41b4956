"""Every sentence of a review is read back, and each claim in it checked the slow way."""

import random
import re
from collections import Counter, defaultdict
from datetime import date, timedelta

import pytest

from lexact.wordle import Clue, advise, feedback, load_lists, make_lists, review
from lexact.wordle._game.rules import LOSS_PENALTY
from lexact.wordle._history.store import history_of, lists_on
from tests.wordle.play_reference import costs

DAY = date(2024, 5, 1)
FIGURE = r"[<>]?[\d.]+%?"
FAMILIES = (".ight", ".a.er", "s.ee.", "..ll.", ".at..", "gr...")


class Truth:
    """A position, by the definitions alone."""

    def __init__(self, lists, clues, past):
        self.lists, self.clues, self.past = lists, clues, past
        weights = zip(lists.answers, lists.weights_of(lists.answers), strict=True)
        self.left = {
            w: n for w, n in weights if all(feedback(c.guess, w) == c.feedback for c in clues)
        }
        self.likely = likely(self.left)

    def groups(self, guess):
        groups = defaultdict(dict)
        for word, weight in self.left.items():
            groups[feedback(guess, word)][word] = weight
        return [group for group in groups.values() if guess not in group]

    def tiles(self, letter):
        """Each place where the letter was played, counted from 1, with its colour."""
        return [
            (place, colour)
            for clue in self.clues
            for place, (own, colour) in enumerate(zip(clue.guess, clue.feedback, strict=True), 1)
            if own == letter
        ]

    def chance(self, guess, shown):
        chance = self.left.get(guess, 0) / sum(self.left.values())
        assert (shown == "0") == (chance == 0)
        return abs(100 * chance - float(shown.strip("<>"))) <= (0.1 if shown[0] in "<>" else 0.0501)

    def leaves(self, guess, shown):
        total = sum(sum(group.values()) * len(likely(group)) for group in self.groups(guess))
        return abs(total / sum(self.left.values()) - float(shown)) <= 0.0501

    def alike(self, guess):
        return [self.likely.intersection(group) for group in self.groups(guess)]

    def confuses(self, guess, names):
        named = set(re.findall(r"\b[a-z]{5}\b", names.removesuffix(" likely words")))
        count = len(named) + int(re.search(r"(\d+) |$", names)[1] or 0)
        return count > 1 and any(named <= g and len(g) == count for g in self.alike(guess))

    def tells_apart(self, guess, count):
        return int(count or 2) == len(self.likely) and all(len(g) < 2 for g in self.alike(guess))


def likely(weights):
    return {word for word, weight in weights.items() if 20 * weight >= max(weights.values())}


CLAIMS = {
    r"has been played already": lambda t, w: w in [clue.guess for clue in t.clues],
    r"reuses the gray (.)": lambda t, w, c: (
        c in w and {colour for _, colour in t.tiles(c)} == {"b"} and not any(c in x for x in t.left)
    ),
    r"puts (.) in (\d).. place, where it has been ruled out": lambda t, w, c, n: (
        w[int(n) - 1] == c and bool({(int(n), "y"), (int(n), "b")} & set(t.tiles(c)))
    ),
    r"does not keep the green (.) in (\d).. place": lambda t, w, c, n: (
        w[int(n) - 1] != c and (int(n), "g") in t.tiles(c)
    ),
    r"leaves out the known (.)": lambda t, w, c: c not in w and all(c in x for x in t.left),
    r"has fewer (.)'s than the answer": lambda t, w, c: all(
        x.count(c) > w.count(c) for x in t.left
    ),
    r"has more (.)'s than the answer": lambda t, w, c: all(x.count(c) < w.count(c) for x in t.left),
    r"had been the answer already, on (\S+)": lambda t, w, day: t.past[w] == day,
    r"cannot tell (.*) apart": Truth.confuses,
    r"tells (?:both|all (\d+)) likely words apart": Truth.tells_apart,
    r"is the only word left": lambda t, w: list(t.left) == [w],
    r"has a chance of (\S+)% to be the answer": Truth.chance,
    r"leaves (\S+) likely words on average": Truth.leaves,
    r"cannot be the answer": lambda t, w: w not in t.left,
    r"needs (\S+) guesses from here on average": lambda t, w, n: (
        abs(t.figures[w].expected - float(n)) < 0.000501
    ),
    r"loses (\S+)% of games from here": lambda t, w, n: (
        abs(100 * t.figures[w].risk - float(n)) < 0.00501
    ),
}


def claims(sentence):
    """Each word that a sentence speaks of, and what it says of it."""
    assert sentence.endswith(".")
    text = sentence[:-1].lower().replace("as good as lexact's choice: it ", "")
    text = re.sub(r"^(\w+) is (?!the)", r"\1 ", text)
    text = re.sub(r"^(\w+)(.*), though it ", r"\1\2; \1 ", text)
    # The second word's figure goes into the first word's phrase.
    if rival := re.fullmatch(r"(\w+) (.*), while (\w+) \w+ ([<>\d]\S*)", text):
        _, phrase, word, figure = rival.groups()
        text = f"{text.partition(', while')[0]}; {word} {re.sub(FIGURE, figure, phrase)}"
    elif rival := re.fullmatch(r"((\w+) .*; \w+ (.*)), not (\S+)", text):
        own, word, phrase, figure = rival.groups()
        text = f"{own}; {word} {re.sub(FIGURE, figure, phrase)}"
    text = text.replace(", while ", "; ")
    return [part.partition(" ")[::2] for part in text.split("; ")]


def game(seed):
    chance = random.Random(seed)
    words = load_lists("original").answers
    family = [word for word in words if re.fullmatch(FAMILIES[seed % len(FAMILIES)], word)]
    answers = chance.sample(family, 7) + chance.sample(words, 2)
    weights = {word: chance.choice([1, 30, 40, 100]) for word in answers}
    lists = make_lists(answers, chance.sample(words, 5), weights=weights)
    answer = chance.choice(answers)
    guesses = chance.choices(
        [word for word in lists.guesses if word != answer], k=chance.randint(1, 4)
    )
    past = {DAY - timedelta(ago): chance.choice(answers) for ago in (400, 30, 0, -5)}
    return lists, [*guesses, answer], past, chance.choice([2, 3, 4, 6])


def check(lists, guesses, past, most):
    """Returns the kinds of claim that it met."""
    options = {"history": history_of(past), "date": DAY, "max_guesses": most}
    result, met = review(guesses, lists, **options), []
    weighted, _ = lists_on(lists, options["history"], DAY)
    used = {word: str(day) for day, word in sorted(past.items()) if day < DAY}
    clues = [Clue(turn.guess, turn.feedback) for turn in result.turns]
    for index, turn in enumerate(result.turns):
        truth = Truth(weighted, clues[:index], used)
        words = [turn.guess, turn.better or turn.guess]
        advice = advise(lists, clues[:index], tried=words, **options)
        truth.figures = {tried.word: tried for tried in advice.tried}
        assert (advice.tried[0].grade, advice.tried[0].reason) == (turn.grade, turn.reason)
        assert advice.likely == len(truth.likely)
        assert turn.likely == len(Truth(weighted, clues[: index + 1], used).likely)
        said = claims(turn.reason)
        assert {word for word, _ in said} == set(words), turn.reason
        for word, claim in said:
            ((kind, match),) = [(k, m) for k in CLAIMS if (m := re.fullmatch(k, claim))]
            assert CLAIMS[kind](truth, word, *match.groups()), turn.reason
            met.append(kind)
        assert (turn.better is None) == (turn.grade == "best")
        if (
            len(truth.left) < 10
            and index < most - 1
            and turn.guess in (exact := costs(weighted, clues[:index], "easy", LOSS_PENALTY, most))
        ):
            parts = turn.extra_guesses + LOSS_PENALTY * turn.risk_added
            assert parts == pytest.approx(exact[turn.guess] - min(exact.values()))
            assert parts == pytest.approx(turn.guesses_lost)
            beaten_by = {word for word in exact if exact[word] <= exact[turn.guess] - 0.005}
            assert turn.better in (beaten_by.intersection(lists.answers) or beaten_by or {None})
    return met


def test_every_sentence_is_true_and_every_kind_is_met():
    eese = make_lists(["geese", "these", "cease"], ["eerie", "mouse", "emcee"])
    umpy = make_lists(["bumpy", "dumpy", "jumpy"], ["jibed", "crane", "lumpy"])
    games = [
        *map(game, (*range(30), 53, 132)),
        (eese, ["eerie", "mouse", "geese"], {}, 6),
        (eese, ["emcee", "eerie", "these"], {}, 6),
        (make_lists(["geese"], ["emcee", "elder"]), ["elder", "geese"], {}, 6),
        (make_lists(["cease"], ["geese", "eerie"]), ["geese", "eerie", "cease"], {}, 6),
        (make_lists(["geese"], ["melee", "dense"]), ["melee", "dense", "geese"], {}, 6),
        (umpy, ["crane", "lumpy", "dumpy"], {}, 6),
    ]
    met = Counter(kind for one in games for kind in check(*one))
    assert CLAIMS.keys() - met.keys() == set()
