import pytest

from lexact.wordle import load_lists
from lexact.wordle._game.weights import nyt_weights
from scripts import fit_weights


def test_every_valid_word_can_be_the_answer():
    lists = load_lists("nyt")
    assert len(lists.answers) == len(lists.weights) == 14_855
    assert min(lists.weights) >= 1


def test_weights_follow_the_editors_taste():
    weights = nyt_weights(["house", "quoth", "squid", "guano", "cakes", "aahed"])
    assert list(weights) == sorted(set(weights), reverse=True)


@pytest.mark.parametrize("word", ["cakes", "boxes", "flies", "baked", "asked", "cried"])
def test_plain_plurals_and_past_tenses(word):
    assert fit_weights.is_inflected(word)


@pytest.mark.parametrize("word", ["atlas", "pious", "bless", "oasis", "embed"])
def test_words_that_only_look_inflected(word):
    assert not fit_weights.is_inflected(word)


def test_words_of_a_class_share_one_weight():
    classes = fit_weights.classify()
    pairs = set(zip(classes.values(), nyt_weights(list(classes)), strict=True))
    assert len(pairs) == len(fit_weights.CLASSES)


def test_shipped_weights_are_the_fit_on_earlier_days(shared):
    days = fit_weights.earlier_days(shared / "wordle" / "history.csv")
    classes = fit_weights.classify()
    fitted = fit_weights.fit(days, classes)
    assert days[-1][0] == "2024-08-21"
    assert load_lists("nyt").weights == tuple(fitted[name] for name in classes.values())
