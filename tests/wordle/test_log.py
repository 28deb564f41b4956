"""The log keeps real games and practice apart, holds each game once, and loses nothing."""

import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from lexact import wordle
from lexact.wordle import load_games, load_history, make_lists, review, save_game, stats
from tests.wordle.test_review import UMPY, share

WORDS, DAY = ["jibed", "dumpy"], date(2022, 4, 15)


def real(**options):
    """A review that passes for one of the daily game, without its long search."""
    return replace(review(WORDS, UMPY, **options), list="nyt")


def past():
    return {day.date: day.answer for day in load_history().answers}


def test_real_games_and_practice_are_apart_and_on_one_scale(lexact, tmp_path):
    (tmp_path / "answers").write_text("bumpy\ndumpy\njumpy\nlumpy")
    (tmp_path / "guesses").write_text("jibed")
    lists = "--answers", tmp_path / "answers", "--guesses", tmp_path / "guesses"
    lexact("wordle", "play", "--answer", "dumpy", *lists, stdin="bumpy\ndumpy\n")
    assert lexact("wordle", "stats", "--json").json["games"] == 0
    assert "stats --practice has 1 practice game" in lexact("wordle", "stats").out
    common = lexact("wordle", "review", "bumpy", "dumpy", *lists, "--common", "--save", "--json")
    both = [lexact("wordle", "stats", *flag, "--json").json for flag in ([], ["--practice"])]
    assert both[0] == both[1]
    assert (both[0]["games"], both[0]["extra_guesses"], common.json["extra_guesses"]) == (1, 0.5, 0)
    lexact("wordle", "stats", "--practice", "--clear")
    assert [game.practice for game in load_games()] == [False]


@pytest.mark.parametrize("order", [1, -1])
def test_a_game_with_its_share_text_and_without_is_one_game(order):
    reviews = [real(), real(share=share(WORDS, "dumpy"))][::order]
    assert [save_game(one) for one in (*reviews, replace(reviews[0], mode="hard"))] == [1, 0, 0]
    assert [game.date for game in load_games()] == [DAY]
    assert past() == {DAY: "dumpy"}
    assert save_game(real(date=date(2023, 1, 1)))


def test_only_a_real_daily_game_adds_to_the_history_and_it_replaces_nothing():
    save_game(real(date=DAY), practice=True)
    save_game(review(WORDS, UMPY, date=DAY))
    save_game(real(date=date(2023, 1, 1), max_guesses=8))
    save_game(real(date=date(2999, 1, 1)))
    assert past() == {}
    save_game(replace(real(), answer="bumpy"))
    save_game(replace(real(), answer="jumpy"))
    assert past() == {date.today(): "bumpy"}


def test_one_game_can_be_removed_and_every_change_undone(lexact):
    for answer in ("bumpy", "dumpy"):
        save_game(review(["jibed", answer], UMPY, date=DAY))
    games = load_games()
    first = lexact("wordle", "stats", "--csv").out.splitlines()[1].rpartition(",")[2]
    for change, left in (("--remove", first), games[1:]), (("--clear",), ()):
        assert "--undo" in lexact("wordle", "stats", *change).out
        assert load_games() == left
        assert lexact("wordle", "stats", "--undo").out.startswith("Took back the ")
        assert load_games() == games
    assert lexact("wordle", "stats", "--undo").code == 2
    assert "No saved game has the id" in lexact("wordle", "stats", "--remove", "bumpy").err


def test_the_old_log_opens_whole_and_stays_off_the_new_scale(home, lexact):
    home.mkdir()
    shutil.copy(
        Path(__file__).parents[1] / "fixtures/wordle-games-v1.json", home / "wordle-games.json"
    )
    (old,) = load_games()
    assert (round(old.guesses_lost, 3), round(old.luck), old.practice) == (0.386, 64, False)
    assert "all games lose 0.39 guesses" in " ".join(lexact("wordle", "stats").out.split())
    save_game(review(["crane", "jibed", "dumpy"], UMPY))
    assert (load_games()[0], stats().games, stats().older, stats().extra_guesses) == (old, 2, 1, 1)
    assert wordle.clear_games() == 2
    wordle.undo_games()
    assert load_games()[0] == old


def test_a_game_is_finished_by_its_own_length():
    lost = review(["bumpy"], make_lists(["bumpy", "dumpy"]), answer="dumpy", max_guesses=1)
    assert save_game(lost) and stats().wins == 0
