import re
import runpy
from itertools import combinations
from pathlib import Path

import pytest

from lexact.words import _builtin as builtin

SCRIPTS = Path(__file__).parents[2] / "scripts"
SCOWL = Path("/usr/share/dict/scowl")


def test_wordle_lists():
    old, new = (builtin.wordle_answers(name) for name in ("original", "nyt-2022"))
    assert (len(old), len(builtin.wordle_guesses("original"))) == (2315, 12972)
    assert (len(new), len(builtin.wordle_guesses("nyt-2022"))) == (2309, 14855)
    assert set(old) - set(new) == {"agora", "fibre", "lynch", "pupal", "slave", "wench"}
    for name in ("original", "nyt-2022"):
        answers, guesses = builtin.wordle_answers(name), builtin.wordle_guesses(name)
        assert set(answers) <= set(guesses)
        assert list(answers) == sorted(set(answers)) and list(guesses) == sorted(set(guesses))
        assert all(re.fullmatch("[a-z]{5}", word) for word in guesses)


def test_the_guesses_are_those_of_the_published_totals(shared):
    rows = (shared / "wordle" / "totals-2309.csv").read_text().splitlines()[1:]
    assert sorted(row.split(",")[0] for row in rows) == list(builtin.wordle_guesses("nyt-2022"))


def test_tiers_are_clean_and_share_nothing():
    tiers = [builtin.bee_tier(tier) for tier in builtin.TIERS]
    for tier in tiers:
        assert tier.text.split("\n") == sorted(set(re.findall("[a-z]{2,}", tier.text)))
    barred = builtin.slurs(), builtin.vulgar()
    for a, b in combinations([*barred, *(set(tier.words) for tier in tiers)], 2):
        assert a.isdisjoint(b)


@pytest.mark.parametrize(
    ("word", "tiers"),
    [("brick", ["likely"]), ("abed", ["possible"]), ("colour", ["obscure"]), ("irish", [])],
)
def test_tier_of(word, tiers):
    assert [tier for tier in builtin.TIERS if word in builtin.bee_tier(tier)] == tiers


def test_innocent_words_stay():
    for word in ("raccoon", "spice", "guinea", "spade", "poof", "retardant", "niggle"):
        assert word in builtin.bee_tier("likely") or word in builtin.bee_tier("possible")


def test_each_slur_comes_from_the_labels():
    plural = runpy.run_path(str(SCRIPTS / "build_lists.py"))["plural"]
    labels = re.sub("#.*|!", "", (SCRIPTS / "slur-labels.txt").read_text()).split()
    assert set(labels) <= builtin.slurs() <= {*labels, *map(plural, labels)}


@pytest.mark.skipif(not SCOWL.is_dir(), reason="Debian's scowl is absent")
def test_sizes_are_those_of_scowl():
    sizes = runpy.run_path(str(SCRIPTS / "build_lists.py"))["scowl_sizes"]
    plain = sizes(SCOWL, "english", "american")
    for size in (10, 35, 60):
        wanted = {word for word, least in plain.items() if least <= size}
        familiar = set(builtin.familiar_words(size).words)
        assert familiar & plain.keys() >= wanted.intersection(builtin.bee_tier("likely").words)
        assert all(plain[word] <= size for word in familiar if plain.get(word, 99) <= 60)
    stems = {word for word, least in plain.items() if least <= 60 and len(word) < 5}
    assert (SCRIPTS / "wordle-stems.txt").read_text().split() == sorted(stems - builtin.slurs())
    folded = sizes(SCOWL, "english", "american", fold=True)
    guesses = builtin.wordle_guesses("nyt-2022")
    assert builtin.wordle_sizes() == tuple(folded.get(word, 99) for word in guesses)
