import pytest

from lexact.errors import CancelledError, NoWordFitsError
from lexact.wordle import load_lists, make_lists, solve_absurdle
from lexact.wordle._game.game import dodge
from lexact.wordle._game.position import Position
from tests.wordle.variants_reference import absurdle_lengths, absurdle_reply, random_lists


def check_finish(game, words, length):
    assert (len(game.finish), game.proven) == (length, True)
    for guess, shown in zip(game.finish, game.finish_replies, strict=True):
        tiles, words = absurdle_reply(words, guess)
        assert (shown.guess, shown.feedback, shown.left) == (guess, tiles, len(words))
    assert set(tiles) == {"g"}


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("answers", "length", "letters"),
    [(6, 2, "abcdefgh"), (30, 3, "abcdefgh"), (45, 5, "abcdef"), (25, 7, "ab"), (12, 11, "ab")],
)
def test_the_shortest_finishes_equal_brute_force(seed, answers, length, letters):
    lists = random_lists(seed, answers, 3 * seed, length=length, letters=letters, weights=(1, 9))
    played = lists.guesses[: seed % 2]
    words = absurdle_reply(lists.answers, played[0])[1] if played else lists.answers
    lengths = absurdle_lengths(lists, words)
    check_finish(solve_absurdle(lists, played), words, min(lengths.values()))
    for target in words[:12]:
        if target in lengths:
            game = solve_absurdle(lists, played, target=target)
            check_finish(game, words, lengths[target])
            assert game.finish[-1] == target
        else:
            with pytest.raises(NoWordFitsError, match="No guesses can force"):
                solve_absurdle(lists, played, target=target)


def test_the_shortest_game_has_four_guesses():
    check_finish(solve_absurdle(), load_lists("original").answers, 4)


def test_published_replies():
    start = Position.start(load_lists("original"), "easy")
    for guess, tiles, left in ("terns", "bbbbb", 256), ("pleat", "bbybb", 263):
        after = dodge(start, guess)
        assert (after.clues[0].feedback, len(after.candidates)) == (tiles, left)


def test_published_games_replay(shared):
    games = (shared / "wordle" / "absurdle-in-four.csv").read_text().split()
    assert len(games) == 156
    assert all(solve_absurdle(words=game.split(",")).solved for game in games)


def test_a_search_that_runs_out_proves_nothing():
    game = solve_absurdle(target="brace")
    assert (game.finish[-1], game.finish_replies[-1].feedback) == ("brace", "ggggg")
    assert not game.proven


def test_a_slur_is_left_out_even_if_the_finish_is_longer(monkeypatch):
    monkeypatch.setattr("lexact.wordle._variants.absurdle.slurs", lambda: frozenset(["bdfz"]))
    game = solve_absurdle(make_lists(["bill", "dill", "fill"], ["bdfz"]))
    assert (len(game.finish), "bdfz" in game.finish, game.proven) == (3, False, False)


def test_cancelling_during_the_search():
    calls = iter([False, True])
    with pytest.raises(CancelledError):
        solve_absurdle(cancel=calls.__next__)


def test_the_command(lexact):
    result = lexact("wordle", "absurdle", "agile", "SNORT", "--json").json
    assert result["replies"][1] == {"guess": "snort", "feedback": "bbbbb", "left": 14}
    assert (len(result["finish"]), result["proven"]) == (2, True)
    text = lexact("wordle", "absurdle", "agile", "snort", "--target", "chuck").out
    assert "Force chuck in 2 more guesses, proven shortest" in text
    assert "Solved in 4" in lexact("wordle", "absurdle", "agile", "snort", "dumpy", "chuck").out


@pytest.mark.parametrize(
    ("args", "code", "message"),
    [
        ("agile snort dumpy chuck crane", 2, "solved before 'crane'"),
        ("crnae", 2, "not an allowed guess"),
        ("--target aahed", 2, "not an answer in original: change --target"),
        ("agile snort dumpy --target roost", 1, "The reply to snort rules out roost"),
    ],
)
def test_bad_input_gets_one_line(lexact, args, code, message):
    done = lexact("wordle", "absurdle", *args.split())
    assert (done.code, done.out, done.err.count("\n")) == (code, "", 1)
    assert message in done.err
