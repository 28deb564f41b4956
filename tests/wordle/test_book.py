import json
from dataclasses import replace
from datetime import date

import pytest

from lexact.wordle import advise, load_lists, make_lists, optimize, parse_history, review
from lexact.wordle._engine.engine import Engine
from lexact.wordle._game.position import Position
from lexact.wordle._play.book import VERSION, openers, read_book
from lexact.wordle._play.ranking import Request, rank_by_search
from lexact.words._builtin import slurs
from scripts import build_book


def test_the_book_is_whole_and_current():
    book = read_book()
    current = {name: build_book.fingerprint(game[0]) for name, game in build_book.PAGES.items()}
    assert (book["version"], book["fingerprints"]) == (VERSION, current)
    assert list(book["pages"]) == list(build_book.PAGES)
    for page in book["pages"].values():
        assert page and slurs().isdisjoint(entry["word"] for entry in page)


@pytest.mark.parametrize(
    ("name", "mode", "totals"),
    [
        ("original", "easy", {"salet": 7920, "reast": 7923, "crate": 7926, "trace": 7926}),
        ("original", "hard", {"salet": 8122, "least": 8127, "reast": 8134}),
        ("original", "strict", {"salet": 8125}),
        ("nyt-2022", "easy", {"tarse": 7883, "salet": 7894}),
        ("nyt-2022", "hard", {"salet": 8097}),
    ],
)
@pytest.mark.parametrize("safe", [False, True])
def test_published_totals(name, mode, totals, safe):
    advice = advise(name, mode=mode, safe=safe, top=len(totals))
    assert [s.word for s in advice.suggestions] == list(totals)
    assert [s.expected * advice.left for s in advice.suggestions] == pytest.approx(
        list(totals.values())
    )


@pytest.mark.parametrize(
    ("name", "mode", "slack"), [("original", "hard", 0), ("nyt", "easy", 0.02)]
)
def test_a_fresh_search_agrees(name, mode, slack):
    """On `nyt` an exact value takes seconds, so a quick tree bounds it from above."""
    lists = load_lists(name)
    booked = advise(lists, mode=mode).suggestions[0]
    engine = Engine(lists, mode=mode, threads=1)
    with engine.working():
        ranking = rank_by_search(engine, engine.position(()), Request(), shortlist=[booked.word])
    (fresh,) = ranking.leaders
    assert 0 <= fresh.cost - booked.cost <= slack


def test_the_script_rebuilds_a_page(monkeypatch, tmp_path):
    monkeypatch.setattr(build_book, "BOOK", tmp_path / "book.json")
    monkeypatch.setattr(build_book, "SHORTLIST", 4)
    monkeypatch.setattr(build_book, "WIDE", 1)
    monkeypatch.setattr(build_book, "BUDGET", 5 * 10**8)
    monkeypatch.setattr("sys.argv", ["", "original hard"])
    build_book.main()
    (page,) = json.loads((tmp_path / "book.json").read_text())["pages"].values()
    assert page[0]["cost"] == read_book()["pages"]["original hard"][0]["cost"]


def test_it_serves_only_its_own_words():
    original = load_lists("original")
    for lists in make_lists(["house"], name="original"), replace(original, answers=("house",)):
        assert openers(Position.start(lists, "easy"), False) == ([], False)


def test_a_history_ranks_the_openers_afresh():
    history = parse_history("\n".join(f"#{n} {w}" for n, w in enumerate(load_lists().answers[::2])))
    known = advise("nyt-2022", history=history, date=date(2030, 1, 1)).suggestions
    best = optimize("nyt-2022", objective="cost", history=history, date=date(2030, 1, 1))
    assert len(known) == 5 and (known[0].word, known[0].cost) == (best.guess, best.cost)
    assert [s.cost for s in known] == sorted(s.cost for s in known)
    assert not any(s.proven or s.expected > 7883 / 2309 - 0.1 for s in known)


def test_openers_outside_the_book():
    more = advise("original", top=7).suggestions
    assert more[:5] == advise("original").suggestions
    assert len({s.word for s in more}) == 7
    turn = review(["raise"], "original").turns[0]
    assert (turn.best, turn.proven) == ("salet", False)
    assert turn.skill == pytest.approx(100 * 7920 / 8014)
