import random
import signal
from dataclasses import astuple
from itertools import combinations

import pytest

from lexact._kernel import bee as kernel
from lexact.bee import Rules, best_hives
from lexact.bee._game.masks import Alphabet
from lexact.errors import CancelledError, LimitError, NoWordFitsError, OptionError
from lexact.words import read_words
from tests.bee import bee_reference as reference
from tests.bee.bee_reference import random_words, system_list, word_list

LETTERS_64 = "abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюяñßあいう𐐨"
COLUMN = {"points": 2, "words": 3, "pangrams": 4}


def rows(result):
    return [astuple(hive) for hive in result.hives]


@pytest.mark.parametrize("rules", ["nyt", "plain", "print"])
@pytest.mark.parametrize("size", range(3, 14))
def test_every_exact_method_equals_brute_force(size, rules):
    for seed in range(8):
        chance = random.Random(f"{size} {rules} {seed}")
        alphabet = chance.sample(LETTERS_64, size + (4 if size < 8 else 2))
        words = random_words(chance, alphabet, chance.choice((6, 60)), size)
        shortest, bonus = chance.choice((None, 1, 3, 6)), chance.choice((None, 0, 11))
        banned, *required = chance.sample(alphabet, chance.randint(1, 3))
        by, top = chance.choice(list(COLUMN)), chance.choice((1, 5, 10_000))
        hives = reference.all_hives(words, set(alphabet) - {banned}, size, rules, shortest, bonus)
        hives = [hive for hive in hives if set(required) <= set(hive[0])]
        others = [("best-first", False), ("uniform-cost", False)] if rules == "plain" else []
        for method, lowest in [("exact", False), ("exact", True), *others]:
            options = {"size": size, "top": top, "by": by, "lowest": lowest, "method": method}
            options |= {"with_letters": "".join(required), "without_letters": banned}
            options["rules"] = Rules(rules, shortest, bonus)
            if not hives:
                with pytest.raises(NoWordFitsError):
                    best_hives(word_list(words, alphabet), **options)
                continue
            result = best_hives(word_list(words, alphabet), **options)
            ranked = sorted(hives, key=lambda hive: hive[COLUMN[by]], reverse=not lowest)
            assert rows(result) == ranked[:top], (seed, options)
            assert (result.proven, result.possible) == (True, len(hives))


@pytest.mark.parametrize("rules", ["nyt", "plain"])
def test_an_alphabet_of_64_letters(rules):
    words = [*random_words(random.Random(1), LETTERS_64, 12, 3), "a𐐨𐐨あa𐐨あ"]
    ranked = sorted(reference.all_hives(words, LETTERS_64, 3, "plain"), key=lambda h: -h[2])
    result = best_hives(word_list(words, LETTERS_64), rules=rules, size=3, top=20)
    assert result.hives[0].letters == "aあ𐐨"
    if rules == "plain":
        assert rows(result) == ranked[:20]
    else:
        assert rows(result)[0] == ("aあ𐐨", "a", 10, 1, 1)


@pytest.mark.parametrize("method", ["exact", "best-first"])
def test_ties_among_trillions_of_hives_are_not_visited(method):
    words = word_list("яюэь", LETTERS_64)
    result = best_hives(words, rules="plain", size=13, top=2, method=method)
    assert [hive.letters for hive in result.hives] == ["abcdefghiьэюя", "abcdefghjьэюя"]
    assert result.expanded < 100


@pytest.mark.parametrize("seed", range(30))
def test_greedy_equals_its_definition(seed):
    chance = random.Random(seed)
    words = random_words(chance, "abcdefghij", 40, 5)
    result = best_hives(word_list(words, "abcdefghij"), rules="plain", size=4, method="greedy")
    (hive,) = result.hives
    assert (hive.letters, hive.points) == reference.greedy(words, "abcdefghij", 4)
    assert (result.proven, result.expanded) == (False, 6)


def test_greedy_keeps_required_letters():
    options = {"rules": "plain", "size": 4, "method": "greedy", "with_letters": "z"}
    assert best_hives(word_list("abba cabba dabba"), **options).hives[0].letters == "abcz"


@pytest.mark.parametrize("seed", range(150))
def test_the_bounds_are_admissible_and_exact_on_a_hive(seed):
    chance = random.Random(seed)
    letters, size = "abcdefghi", chance.randint(3, 6)
    words = random_words(chance, letters, 40, size)
    order = chance.sample(letters, len(letters))
    chosen, open_ = (
        order[: (taken := chance.randint(0, size))],
        order[taken : chance.randint(size, 9)],
    )
    scores = []
    for more in combinations(open_, size - taken):
        hive = [*chosen, *more]
        scores.append(sum(reference.points(w, hive) for w in reference.answers(words, hive, None)))
    alphabet = Alphabet(letters)
    table = alphabet.table("\n".join(words), Rules("plain", pangram_bonus=size), size)
    low, high = table.bounds(kernel.Measure.points, alphabet.mask(chosen), alphabet.mask(open_))
    assert low <= min(scores) and max(scores) <= high
    assert len(scores) > 1 or high == scores[0]
    assert taken < size or low == scores[0]


@pytest.fixture(scope="module")
def enable(shared):
    return read_words(shared / "bee" / "enable1.txt")


@pytest.fixture(scope="module")
def wamerican():
    words = system_list("american-english")
    if sum(len(word) >= 4 for word in words.words) != 63_072:
        pytest.skip("the known results are for wamerican 2020.12.07")
    return words


def test_known_results_on_enable(enable):
    without_s = best_hives(enable, without_letters="s", top=3)
    assert rows(without_s)[0] == ("aeginrt", "r", 3898, 537, 50)
    assert [row[:3] for row in rows(without_s)[1:]] == [
        ("aeginrt", "n", 3782),
        ("aeginrt", "e", 3769),
    ]
    assert without_s.possible == 55_902
    assert rows(best_hives(enable)) == [("aeinrst", "e", 8681, 1179, 86)]
    assert rows(best_hives(enable, lowest=True))[0][:3] == ("cinoprx", "x", 14)
    plain = rows(best_hives(enable, rules="plain", top=2))
    assert [row[:3] for row in plain] == [("aeinrst", None, 9344), ("aeiprst", None, 7756)]


def test_known_results_on_wamerican(wamerican):
    result = best_hives(wamerican)
    assert (rows(result)[0][:3], result.possible) == (("aeinrst", "e", 3408), 55_272)
    assert rows(best_hives(wamerican, without_letters="s"))[0][:3] == ("aeginrt", "n", 1897)


@pytest.mark.parametrize(
    ("size", "without", "best", "greedy"),
    [
        (7, "", ("aeinrst", 3701), ("aeinrst", 3701)),
        (7, "e", ("agilnst", 1630), ("acinost", 1460)),
        (8, "", ("aeginrst", 7767), ("aceinrst", 6745)),
        (5, "", ("aerst", 761), None),
        (10, "", ("acdeinorst", 25_027), None),
        (13, "", ("acdegilnoprst", 94_523), None),
    ],
)
def test_known_plain_results_on_wamerican(wamerican, size, without, best, greedy):
    for method, expected in (("exact", best), ("best-first", best), ("greedy", greedy)):
        if expected:
            result = best_hives(
                wamerican, rules="plain", size=size, without_letters=without, method=method
            )
            assert (result.hives[0].letters, result.hives[0].points) == expected


def test_the_bound_saves_a_pinned_amount_of_work(wamerican):
    result = best_hives(wamerican, rules="plain", method="best-first")
    assert (result.expanded, result.possible) == (270, 657_800)


@pytest.mark.parametrize(
    ("name", "letter"),
    [("spanish", "ñ"), ("french", "é"), ("ngerman", "ß"), ("british-english", "u")],
)
def test_other_languages(name, letter):
    words = system_list(name, keep_names=name == "ngerman")
    (hive,) = best_hives(words, with_letters=letter).hives
    found = reference.answers(
        [w for w in words.words if not w.strip(hive.letters)], hive.letters, hive.center
    )
    assert letter in hive.letters
    assert (hive.words, hive.points) == (
        len(found),
        sum(reference.points(w, hive.letters) for w in found),
    )


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"size": 2}, LimitError, "3 to 13"),
        ({"size": 14}, LimitError, "3 to 13"),
        ({"top": 0}, OptionError, "`top`"),
        ({"top": 10**30}, OptionError, "`top`"),
        ({"by": "luck"}, OptionError, "points, words"),
        ({"rules": "chess"}, OptionError, "nyt, plain or print"),
        ({"method": "greedy"}, OptionError, 'rules="plain"'),
        ({"method": "best-first", "rules": "plain", "lowest": True}, OptionError, "exact"),
        ({"method": "greedy", "rules": "plain", "top": 2}, OptionError, "one hive"),
        ({"method": "uniform-cost", "rules": "plain"}, LimitError, "27 letters, not 64"),
        ({"with_letters": "ab", "without_letters": "B"}, OptionError, "b is in both"),
        ({"with_letters": "abcdefgh"}, OptionError, "8 letters"),
        ({"with_letters": "é"}, OptionError, "é is not in"),
        ({"with_letters": "z"}, NoWordFitsError, "pangram"),
        ({"without_letters": LETTERS_64[6:]}, NoWordFitsError, "Only 6 letters"),
    ],
)
def test_bad_questions(options, error, message):
    with pytest.raises(error, match=message):
        best_hives(word_list("plaudit", LETTERS_64), **options)


def test_uniform_cost_refuses_points_that_would_overflow():
    words = word_list(["abc" + "a" * n for n in range(1, 4400)], "abc")
    with pytest.raises(LimitError, match="32 bits"):
        best_hives(words, rules=Rules("plain", pangram_bonus=10**6), size=3, method="uniform-cost")


@pytest.fixture(scope="module")
def endless():
    """Random words give the bounds no grip, so a search of 13 in 64 letters would never end."""
    return word_list(random_words(random.Random(0), LETTERS_64, 20_000, 4), LETTERS_64)


@pytest.mark.parametrize("method", ["exact", "best-first"])
def test_a_long_search_reports_progress_and_can_be_cancelled(endless, method):
    seen = []
    with pytest.raises(CancelledError):
        best_hives(
            endless,
            rules="plain",
            size=13,
            method=method,
            progress=lambda done, total: seen.append(done),
            cancel=lambda: len(seen) > 3,
        )
    assert seen == sorted(seen) and seen[-1] > 0


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs interval timers")
def test_a_signal_stops_the_kernel(endless):
    table = Alphabet(LETTERS_64).table(endless.text, Rules("plain"), 13)
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
            table.branch_and_bound(kernel.Measure.points, 0, 1, False, None)
    finally:
        signal.signal(signal.SIGVTALRM, before)
