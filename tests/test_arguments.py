"""Every public function and method takes plain values, and refuses a wrong type in one line."""

import datetime
import inspect
import pickle
from importlib import import_module

import numpy as np
import pytest

from lexact import bee, to_json, wordle
from lexact._calls.types import _annotation, _fits
from lexact.errors import LexactError, OptionError, WordListError

PACKAGES = [import_module(f"lexact.{n}") for n in ("words", "bee", "wordle", "charts", "web")]
UMPY = ["bumpy", "dumpy", "jumpy"]


def public_calls():
    for package in PACKAGES:
        for name in package.__all__:
            value, path = getattr(package, name), f"{package.__name__}.{name}"
            if inspect.isfunction(value):
                yield path, value
            elif inspect.isclass(value) and not issubclass(value, Exception):
                builds = hasattr(value, "__post_init__") or not hasattr(value, "__match_args__")
                for key, method in inspect.getmembers(value, inspect.isfunction):
                    if key[0] != "_" or (key == "__init__" and builds):
                        yield f"{path}.{key}", method


CALLS = dict(public_calls())


@pytest.mark.parametrize("path", CALLS)
def test_a_wrong_type_is_refused_by_name(path):
    """No call gets as far as doing anything."""
    for name in inspect.signature(CALLS[path]).parameters.keys() - {"self"}:
        for wrong in object(), [object()], {object(): object()}:
            with pytest.raises(OptionError, match=f"^`{name}` must be [^\n]+, not [^\n]+$"):
                CALLS[path](**{name: wrong})


@pytest.mark.parametrize(
    "call",
    [
        lambda: wordle.feedback("crane", None),
        lambda: wordle.candidates("nyt", [("crane", "bbbby", "b")]),
        lambda: wordle.candidates(["crane:bbbby"]),
        lambda: wordle.rank_openers(top="3"),
        lambda: wordle.rank_openers(top=2.5),
        lambda: wordle.rank_openers(common="no"),
        lambda: wordle.optimize(UMPY, max_guesses="six"),
        lambda: wordle.simulate([], strategy="entropy"),
        lambda: wordle.load_lists().allows(5),
        lambda: wordle.Clue("crane", 12012),
        lambda: bee.solve("ladiptu", "words.txt"),
        lambda: bee.parse_puzzles("ladiptu\nplaudit", date="soon"),
        lambda: to_json(object()),
    ],
)
def test_likely_mistakes_get_a_lexact_error(call):
    with pytest.raises(LexactError):
        call()


@pytest.mark.parametrize("form", [list, tuple, set, iter, np.array])
def test_words_serve_for_a_list(form):
    assert wordle.candidates(form(UMPY), [("bumpy", "bgggg")]) == ("dumpy", "jumpy")
    assert wordle.simulate(form(UMPY), strategy="entropy").results[0].total == 6
    solution = bee.solve("ladiptu", form(["Dial", "word", "tulip"]))
    assert sorted(answer.word for answer in solution.words) == ["dial", "tulip"]


@pytest.mark.parametrize("words", [[], ["dial", "two words"], ["dial\ntulip"]])
def test_no_given_word_is_dropped_in_silence(words):
    with pytest.raises(WordListError):
        bee.solve("ladiptu", words)


@pytest.mark.parametrize("date", ["2025-01-31", "31 Jan 2025", datetime.datetime(2025, 1, 31, 9)])
def test_a_date_may_be_text_or_have_a_time(date):
    assert bee.parse_puzzles("ladiptu\nplaudit", date=date)[0].date == datetime.date(2025, 1, 31)


@pytest.mark.parametrize("top", [2, 2.0, np.int64(2)])
def test_any_whole_number_serves(top):
    assert len(wordle.rank_openers(UMPY, top=top).ranking) == 2


def test_a_public_function_can_go_to_another_process():
    assert pickle.loads(pickle.dumps(wordle.feedback)) is wordle.feedback


def test_every_call_is_annotated_with_listslike_and_clueslike():
    plain = {"lists": UMPY, "clues": [("bumpy", "bgggg")]}
    assert not [
        f"{path}({name})"
        for path, call in CALLS.items()
        for name in inspect.signature(call).parameters
        if name in plain and not _fits(plain[name], _annotation(inspect.unwrap(call), name))
    ]
