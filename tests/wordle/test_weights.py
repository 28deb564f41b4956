import math
import random
from datetime import date, timedelta

import pytest

from lexact.wordle import load_lists, make_lists
from lexact.wordle._game.weights import FIRST_DAY
from lexact.wordle._history.store import history_of, lists_on
from lexact.words._builtin import data_text
from scripts import fit_weights

NYT = load_lists("nyt")
LISTED = load_lists("nyt-2022").answers


def weigh_by_history(lists, past, day):
    return lists_on(lists, history_of(dict(past)), day)[0]


def invented(days):
    words = random.Random(1).sample(LISTED, days)
    return [(FIRST_DAY + timedelta(number), word) for number, word in enumerate(words)]


def chance(lists, words):
    return sum(lists.weights_of(list(words))) / sum(lists.weights)


def test_weights_follow_the_editors_taste():
    weights = NYT.weights_of(["house", "guano", "kefir", "cakes", "xylyl"])
    assert list(weights) == sorted(set(weights), reverse=True)


@pytest.mark.parametrize("days", [1, 30, 1_800, len(LISTED)])
@pytest.mark.parametrize("day", [date(2021, 6, 20), date(2026, 6, 1), date.max])
def test_every_valid_word_keeps_a_chance(days, day):
    weights = weigh_by_history(NYT, invented(days), day).weights
    assert len(weights) == 14_855
    assert min(weights) >= 1 and len(set(weights)) < 40


def test_a_day_knows_neither_its_own_answer_nor_later_ones():
    past = invented(1_800)
    day = past[1_750][0]
    assert weigh_by_history(NYT, past, day) == weigh_by_history(NYT, past[1_749::-1], day)
    assert weigh_by_history(NYT, past, FIRST_DAY) is NYT


def test_one_day_in_ten_is_a_repeat_and_mostly_of_an_early_answer():
    past = invented(1_800)
    lists, words = weigh_by_history(NYT, past, past[-1][0] + timedelta(1)), [w for _, w in past]
    assert 0.08 < chance(lists, words) < 0.12
    assert chance(lists, words[:300]) > 10 * chance(lists, words[-900:])
    assert chance(weigh_by_history(NYT, past, past[1_600][0]), words[:1_600]) < 0.01


def test_a_repeated_word_counts_from_its_last_day():
    past, day = invented(1_800), FIRST_DAY + timedelta(1_801)
    first = [past[0][1]]
    again = weigh_by_history(NYT, [*past, (day - timedelta(1), *first)], day)
    assert chance(again, first) < chance(weigh_by_history(NYT, past, day), first) / 100


def test_a_history_of_a_few_days_changes_little_but_their_words():
    day = date(2026, 12, 1)
    lists = weigh_by_history(NYT, [(day - timedelta(1), "house")], day)
    ratios = {new / old for new, old in zip(lists.weights, NYT.weights, strict=True)}
    assert chance(lists, ["house"]) < chance(NYT, ["house"]) / 20
    assert sorted(ratios)[1] > 0.7 and max(ratios) < 1.5


def test_days_that_a_history_lacks_have_used_up_listed_words():
    past = invented(1_200)
    unused = set(LISTED) - {word for _, word in past}
    fresh, stale = (weigh_by_history(NYT, past, FIRST_DAY + timedelta(n)) for n in (1_200, 2_000))
    assert chance(stale, unused) < chance(fresh, unused) - 0.1


def test_on_other_lists_a_past_answer_keeps_a_twentieth():
    lists = make_lists(["house", "mouse"], weights={"house": 3, "mouse": 2})
    past = [(FIRST_DAY, "house"), (FIRST_DAY + timedelta(1), "other")]
    assert weigh_by_history(lists, past, date.max).weights == (3, 40)


@pytest.mark.parametrize("word", ["cakes", "boxes", "flies", "baked", "asked", "cried"])
def test_plain_plurals_and_past_tenses(word):
    assert fit_weights.is_inflected(word)


@pytest.mark.parametrize("word", ["atlas", "pious", "bless", "oasis", "embed"])
def test_words_that_only_look_inflected(word):
    assert not fit_weights.is_inflected(word)


def test_the_shipped_files_are_the_fit(shared):
    days = fit_weights.read_days(shared / "wordle" / "history-longer.csv")
    for name, text in fit_weights.files(fit_weights.fit(days)).items():
        assert data_text(f"wordle/{name}").splitlines() == text.splitlines()


def test_a_day_is_judged_by_a_fit_on_earlier_days(shared):
    days = fit_weights.read_days(shared / "wordle" / "history-longer.csv")[:1_751]
    (day, word), earlier = days[-1], days[:-1]
    weights = fit_weights.weights_on(fit_weights.fit(earlier), earlier, day)
    own = weights[NYT.answers.index(word)]
    assert fit_weights.judge(days, day) == math.log2(sum(weights) / own)
