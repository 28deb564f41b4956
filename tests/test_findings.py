"""A sample of docs/findings.md is what its script computes today."""

import gzip
import re
from collections import defaultdict
from random import Random

import pytest

from lexact.wordle import load_lists, make_lists, optimize, read_tree, verify
from lexact.wordle._engine.engine import Engine
from scripts import findings

PAGE = (findings.DOCS / "findings.md").read_text(encoding="utf-8")


def test_the_figures_beside_the_published_ones():
    assert findings.published() in PAGE


def test_todays_openers():
    assert findings.today() in PAGE


def test_a_popular_opening():
    assert f"| arise, then clout | {findings.optimal('arise clout').total:,} |" in PAGE


@pytest.mark.parametrize("within", [2, 3, 4])
def test_the_first_opener_for_each_goal(within):
    """That it reaches these figures. That no other does better is the long proof."""
    opener = re.search(rf"(?m)^\| {within} \| ([a-z]+) \|", PAGE.partition("table goals")[2])[1]
    best = optimize("original", opener=opener, objective="win-rate", within=within)
    wins = sum(length <= within for length in best.tree.game_lengths().values())
    assert verify(best.tree).valid
    assert f"| {within} | {opener} | {wins:,} ({best.win_rate:.2%}) | {best.average:.3f} |" in PAGE


def test_the_totals_of_the_pairs():
    rows = re.findall(r"(?m)^\| (?:Any|Common) \| ([a-z ]+) \| ([\d,]+) \|", PAGE)
    assert len(rows) == 6
    assert all(f"{findings.optimal(pair).total:,}" == total for pair, total in rows)


@pytest.mark.parametrize(("name", "opener"), [("original", "tares"), ("nyt", "parte")])
def test_the_tree_for_a_whole_dictionary(name, opener):
    words = load_lists(name).guesses
    tree = read_tree(findings.DOCS / f"trees/{opener}-{len(words)}.json.gz")
    verdict = verify(tree)
    assert set(tree.lists.answers) == set(tree.lists.guesses) == set(words)
    assert (verdict.valid, tree.root.guess) == (True, opener)
    assert f"{opener} takes {verdict.total:,} " in PAGE
    assert name == "original" or verdict.worst <= 6


def published_bounds():
    text = gzip.decompress((findings.DOCS / "trees/bounds-12972.txt.gz").read_bytes()).decode()
    return dict(map(str.split, text.splitlines()))


def test_no_opener_of_the_whole_dictionary_reaches_the_best():
    bounds = published_bounds()
    assert tuple(bounds) == load_lists("original").guesses
    least = {word: int(row.lstrip(">")) + row.startswith(">") for word, row in bounds.items()}
    best = verify(read_tree(findings.DOCS / "trees/tares-12972.json.gz")).total
    assert [word for word in least if least[word] <= best] == ["tares"]
    assert bounds["tares"] == str(best)
    solved = sorted((int(row), word) for word, row in bounds.items() if row.isdigit())
    assert all(f"{word} ({total:,})" in PAGE for total, word in solved[1:4])


def test_a_sample_of_the_whole_dictionarys_bounds():
    bounds, random = published_bounds(), Random(0)
    by_row = defaultdict(list)
    for word, row in bounds.items():
        by_row[row if row.startswith(">") else "solved"].append(word)
    assert len(by_row) == 3
    engine = Engine(make_lists(list(bounds)))
    with engine.working():
        search = engine.search(engine.position(), (1,))
        for row, words in by_row.items():
            for word in random.sample(words, 4 if len(words) > 1000 else 1):
                total = int(bounds[word].lstrip(">"))
                bound, exact = search.evaluate([word], total + 1)[word]
                assert (bound, exact) == (total, True) if row == "solved" else bound > total
