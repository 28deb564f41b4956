"""Results as a notebook shows them."""

import dataclasses
import re
from datetime import date, timedelta
from html.parser import HTMLParser

from lexact import bee, wordle, words
from lexact._results.html import page
from tests.test_arguments import PACKAGES


def test_every_result_has_a_short_repr():
    """Each field is filled with as much as any could hold."""
    row = wordle.Clue("crane", "bbbby")
    fillings = [(row,) * 5000, dict.fromkeys(range(5000), ("crane",) * 5000), "crane\n" * 5000]
    exported = (getattr(package, name) for package in PACKAGES for name in package.__all__)
    for kind in filter(dataclasses.is_dataclass, exported):
        for filling in fillings if kind.__dataclass_params__.repr else ():
            result = object.__new__(kind)
            for field in dataclasses.fields(kind):
                object.__setattr__(result, field.name, filling)
            assert len(repr(result)) < 300 * len(dataclasses.fields(kind)), kind


def test_large_real_results_fit_on_a_screen():
    answers = wordle.load_lists().answers
    days = (f"{date(2021, 6, 19) + timedelta(n)},{word}" for n, word in enumerate(answers[:900]))
    for result in (
        wordle.rank_openers(by="green", top=None),
        wordle.simulate(answers[:200], strategy="frequency", opener="all"),
        wordle.count_letters(),
        wordle.advise(top=0),
        wordle.load_lists("nyt"),
        wordle.parse_history("\n".join(days)),
        words.parse_words("\n".join(answers)),
        bee.solve("eaginrt"),
        bee.hints("eaginrt"),
    ):
        assert len(repr(result)) < 1000, result


def test_a_repr_says_what_it_leaves_out():
    assert repr(wordle.Clue("crane", "bbbby")) == "Clue(guess='crane', feedback='bbbby')"
    assert "<9 more>)" in repr(wordle.rank_openers(by="green"))


def tags(html):
    found, parser = set(), HTMLParser()
    parser.handle_starttag = lambda tag, _: found.add(tag)
    parser.feed(html)
    return found


def test_rankings_are_tables_and_a_users_text_stays_text():
    lists = wordle.make_lists(wordle.load_lists().answers[:30], name="<script>x</script>")
    for result in (
        wordle.rank_openers(lists, top=None),
        wordle.simulate(lists, strategy="entropy", opener="all"),
    ):
        html = result._repr_html_()
        assert tags(html) == {"div", "p", "b", "table", "caption", "tr", "th", "td", "span"}
        assert "&lt;script&gt;" in html and "the first 20 of 30" in html


def test_clues_and_turns_are_coloured_tiles():
    lists = wordle.make_lists(["bumpy", "dumpy", "jumpy"])
    for result in wordle.advise(lists, ["bumpy:bgggg"]), wordle.review(["bumpy", "dumpy"], lists):
        tiles = re.findall(r'title="(\w+)"[^>]*>(.)<', page(result))
        assert tiles[:5] == [("gray", "b"), *(("green", letter) for letter in "umpy")]
