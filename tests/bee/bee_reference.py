"""The Bee's rules, word by word and hive by hive, and samples for the tests."""

from collections import Counter
from datetime import date
from itertools import combinations
from pathlib import Path

import pytest

from lexact.bee import Puzzle
from lexact.words import WordList, read_words

OLD = Puzzle("l", "adiptu", ("dial", "pallid", "plaudit", "uplitt"), date(2022, 1, 19))
NEW = Puzzle("d", "ailmnp", ("dial", "dill", "plaidman"), date(2023, 3, 25))
HINTS = """\
L A D I P T U

WORDS: 47, POINTS: 165, PANGRAMS: 1 (1 Perfect)

\t4\t5\t6\t7\t8\tΣ
A:\t1\t2\t1\t1\t-\t5
D:\t4\t-\t-\t-\t-\t4
L:\t6\t1\t-\t-\t-\t7
P:\t8\t5\t3\t3\t1\t20
T:\t5\t2\t1\t1\t-\t9
U:\t-\t1\t1\t-\t-\t2
Σ:\t24\t11\t6\t5\t1\t47

Two letter list:

AD-1 AL-1 AP-2 AT-1
DI-2 DU-2
LA-2 LI-2 LU-3
PA-9 PI-1 PL-4 PU-6
TA-4 TI-4 TU-1
UP-2
"""


def word_list(words, alphabet=None):
    words = words.split() if isinstance(words, str) else words
    letters = "".join(sorted(set(alphabet or "abcdefghijklmnopqrstuvwxyz").union(*words)))
    return WordList("test", "\n".join(sorted(set(words))), letters)


def system_list(name, **options):
    path = Path("/usr/share/dict", name)
    if not path.exists():
        pytest.skip(f"{path} is absent")
    return read_words(path, **options)


def random_words(chance, alphabet, count, size):
    """Words rich in repeated letters, with many pangrams and many ties."""
    words = set()
    for _ in range(count):
        letters = chance.sample(
            alphabet, min(len(alphabet), chance.choice((1, 2, 3, size, size + 1)))
        )
        letters += chance.choices(letters, k=chance.randrange(4))
        words.add("".join(chance.sample(letters, len(letters))))
    return sorted(words)


def points(word, letters, rules="nyt", bonus=None):
    pangram = set(word) == set(letters)
    if bonus is None:
        bonus = {"nyt": len(letters), "plain": 0, "print": 2}[rules]
    return (1 if rules == "print" or len(word) <= 4 else len(word)) + bonus * pangram


def answers(words, letters, center, shortest=4):
    return [
        w for w in words if len(w) >= shortest and set(w) <= set(letters) and (center or "") in w
    ]


def all_hives(words, alphabet, size, rules="nyt", shortest=None, bonus=None):
    """(letters, center, points, words, pangrams) of every hive, in alphabetical order."""
    shortest = shortest or (5 if rules == "print" else 4)
    for letters in map("".join, combinations(sorted(alphabet), size)):
        for center in [None] if rules == "plain" else letters:
            found = answers(words, letters, center, shortest)
            pangrams = sum(set(word) == set(letters) for word in found)
            if pangrams or rules == "plain":
                total = sum(points(word, letters, rules, bonus) for word in found)
                yield letters, center, total, len(found), pangrams


def greedy(words, alphabet, size):
    def score(letters):
        return sum(points(word, letters, "plain") for word in answers(words, letters, None))

    letters = "".join(sorted(alphabet))
    while len(letters) > size:
        letters = max(sorted(letters.replace(c, "") for c in letters), key=score)
    return letters, score(letters)


def grid(words):
    rows = {}
    for word in words:
        rows.setdefault(word[0], Counter())[len(word)] += 1
    return rows


def hints_page(letters, words):
    """The NYT's page for these answers. The center comes first in `letters`."""
    lengths = sorted({len(word) for word in words})
    rows = {**grid(sorted(words)), "Σ": Counter(map(len, words))}
    pangrams = [word for word in words if set(word) == set(letters)]
    perfect = sum(len(word) == len(letters) for word in pangrams)
    totals = f"WORDS: {len(words)}, POINTS: {sum(points(word, letters) for word in words)}, "
    totals += f"PANGRAMS: {len(pangrams)}" + (f" ({perfect} Perfect)" if perfect else "")
    lines = [" ".join(letters.upper()), totals, "\t".join(map(str, ["", *lengths, "Σ"]))]
    for label, row in rows.items():
        cells = [row[length] or "-" for length in lengths]
        lines.append("\t".join(map(str, [f"{label.upper()}:", *cells, row.total()])))
    pairs = Counter(word[:2].upper() for word in sorted(words))
    return "\n".join([*lines, "Two letter list:", *(f"{pair}-{n}" for pair, n in pairs.items())])
