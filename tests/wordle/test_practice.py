"""Games against a hidden word, their log and its stats."""

import json
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta

import pytest

from lexact.errors import ClueError, LimitError, OptionError, StoreError
from lexact.wordle import (
    clear_games,
    load_games,
    load_lists,
    make_lists,
    play,
    review,
    save_game,
    stats,
)
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.practice import hidden_words
from lexact.wordle._play import log
from tests.wordle.test_advice import IGHT

LISTS = make_lists(IGHT)
DAY = date(2025, 1, 1)

WRITER = """
import datetime, sys
from dataclasses import replace
from lexact.wordle import make_lists, review, save_game
game = review([sys.argv[1]], make_lists(["fight", "light"]))
for day in range(int(sys.argv[2])):
    save_game(replace(game, date=datetime.date.fromordinal(day + 1)))
    print(flush=True)
"""


def writer(word, games):
    return subprocess.Popen(
        [sys.executable, "-c", WRITER, word, str(games)], stdout=subprocess.PIPE
    )


def test_a_game_hides_its_word_until_it_is_over():
    begun = play(["crane", "moist"], answer="shirt")
    assert (begun.clues, begun.over) == (("crane:bybbb", "moist:bbgyg"), False)
    assert (begun.answer, begun.share) == (None, None)
    won = play("moist,first shirt", answer="shirt", mode="easy")
    assert (won.won, won.answer, won.letters["s"], won.letters["m"]) == (True, "shirt", "g", "b")
    assert won.share == "Lexact practice 3/6\n\n⬛⬛🟩🟨🟩\n⬛🟨🟨🟨🟩\n🟩🟩🟩🟩🟩"
    assert review(["moist", "first", "shirt"], "original", share=won.share).won


def test_six_misses_lose():
    lost = play(IGHT[:6], LISTS, answer="wight", mode="hard")
    assert (lost.over, lost.won, lost.answer) == (True, False, "wight")
    assert lost.share.startswith("Lexact practice X/6*")


@pytest.mark.parametrize(
    ("words", "options", "error", "cause"),
    [
        (IGHT[:7], {"answer": "wight"}, ClueError, "ends after 6"),
        (["light", "might"], {"answer": "light"}, ClueError, "solved before 'might'"),
        (["light", "crane"], {"answer": "might", "mode": "hard"}, ClueError, "illegal"),
        ([], {"answer": "aahed"}, ClueError, "not an answer"),
        ([], {}, OptionError, "`seed`"),
        ([], {"answer": "light,might"}, OptionError, "`boards`"),
        ([], {"seed": 1, "absurdle": True}, OptionError, "hides no word"),
        ([], {"answer": "light", "seed": 1}, OptionError, "`seed`"),
    ],
)
def test_games_that_cannot_be_played(words, options, error, cause):
    with pytest.raises(error, match=cause):
        play(words, "original", **options)


def test_a_seed_hides_the_same_familiar_word():
    lists = load_lists("nyt")
    words = [hidden_words(lists, 1, seed)[0] for seed in range(20)]
    assert len(set(words)) > 15 and set(words) <= common_guesses(lists)
    assert play([words[7]], seed=7).won


def test_the_command_plays_hints_reviews_and_saves(lexact):
    lines = "crane\nshirk shirt\nshiry\n?\nhint\nmoist\nshirt\n"
    run = lexact("wordle", "play", "--answer", "shirt", "--list", "original", stdin=lines)
    before, after = run.out.split("3. guess>")
    assert "shirt" not in before.replace("shirk shirt", "") and "not an allowed guess" in before
    assert "words left" in before and "Try " in before
    assert "Extra guesses" in after and "Lexact practice 3/6" in after
    assert [game.guesses for game in load_games(practice=True)] == [("crane", "moist", "shirt")]
    assert lexact("wordle", "play", "--seed", 1, stdin="crane\n").code == 0
    assert len(load_games()) == 1  # the input ended before the game


def test_stats_of_known_games():
    games = [(IGHT[:2], None), (IGHT[:4], None), (IGHT[:6], "wight"), (["night"], None)]
    reviews = [review(words, LISTS, answer=answer) for words, answer in games]
    for day, result in reversed(list(enumerate(reviews))):
        assert save_game(
            replace(result, date=DAY + timedelta(day), guesses_lost=day, extra_guesses=2 * day)
        )
    result = stats()
    assert (result.games, result.wins, result.distribution) == (4, 3, {1: 1, 2: 1, 4: 1})
    assert (result.average, result.guesses_lost) == (7 / 3, 1.5)
    assert result.luck == pytest.approx(sum(each.luck for each in reviews) / 4)
    assert [tuple(vars(row).values()) for row in result.openers] == [
        ("fight", 3, 2, 3, 1, 2),
        ("night", 1, 1, 1, 3, 6),
    ]
    assert [period.guesses_lost for period in result.periods] == [0, 1, 2, 3]
    assert stats(load_games()[::-1]).periods == result.periods
    assert list(result.distribution) == [1, 2, 4]
    many = stats(load_games() * 26).periods
    assert (len(many), sum(period.games for period in many), many[0].start) == (10, 104, DAY)


def test_the_log_takes_each_finished_game_once(monkeypatch):
    game = review(IGHT[:2], LISTS)
    assert [save_game(game), save_game(game), len(load_games())] == [True, False, 1]
    with pytest.raises(ClueError, match="finished"):
        save_game(review(IGHT[:2], LISTS, answer="wight"))
    monkeypatch.setattr(log, "MAX_GAMES", 1)
    with pytest.raises(LimitError, match="export and clear"):
        save_game(game, practice=True)
    assert [clear_games(), clear_games(), load_games()] == [1, 0, ()]


def test_two_writers_and_a_kill_lose_nothing():
    with writer("fight", 10**6) as killed, writer("light", 25) as other:
        for _ in range(25):
            killed.stdout.readline()
        other.communicate()
        killed.kill()
        saved = 25 + len(killed.communicate()[0].splitlines())
    answers = [game.answer for game in load_games()]
    assert answers.count("light") == 25 and answers.count("fight") - saved in (0, 1)
    assert save_game(review(["might"], LISTS))


@pytest.mark.parametrize(
    "damage", [{"guesses": []}, {"guesses": "fight"}, {"luck": None}, {"date": "May"}, {"more": 1}]
)
def test_a_damaged_log_is_reported_and_kept(damage, home, lexact):
    save_game(review(["fight"], LISTS))
    file = home / "wordle-games.json"
    content = json.loads(file.read_text())
    content["data"]["games"][0] |= damage
    file.write_text(text := json.dumps(content))
    for action in stats, clear_games:
        with pytest.raises(StoreError, match="damaged"):
            action()
    run = lexact("wordle", "play", "--answer", "crate", "--list", "original", stdin="crate")
    assert (run.code, "not saved" in run.err, file.read_text()) == (0, True, text)


def test_the_stats_command(lexact, tmp_path):
    assert "No game is saved" in lexact("wordle", "stats").out
    assert lexact("wordle", "stats", "--json").json["average"] is None
    (own := tmp_path / "=a,b.txt").write_text("\n".join(IGHT))
    command = "wordle", "review", *IGHT[:6], "--answer", "wight", "--answers", own, "--save"
    assert lexact(*command, "--date", DAY).err == ""
    assert "already" in lexact(*command, "--date", DAY).err
    assert "1 game: 0 won" in lexact("wordle", "stats").out
    row = lexact("wordle", "stats", "--csv").out.splitlines()[1]
    assert row.startswith(f"""2025-01-01,"'=a,b.txt",easy,wight,{" ".join(IGHT[:6])},False""")
    assert lexact("wordle", "stats", "--clear", "--csv").code == 2
    assert lexact("wordle", "stats", "--clear").out.startswith("Games removed: 1.")
