import math
from datetime import date

import pytest

from lexact.errors import CancelledError, OptionError, WordListError
from lexact.wordle import Clue, advise, backtest, feedback, load_lists, make_lists, parse_history
from tests.wordle.test_advice import IGHT

TEXT = "\n".join(f"2024-01-{day:02},{word}" for day, word in enumerate([*IGHT, "fight"], 1))
HISTORY = parse_history(TEXT)


def follow_advice(answer, lists, **options):
    clues = []
    while not (advice := advise(lists, clues, **options)).solved:
        guess = advice.suggestions[0].word
        clues.append(Clue(guess, feedback(guess, answer)))
    return tuple(clue.guess for clue in clues)


@pytest.mark.parametrize("use_history", [True, False])
@pytest.mark.parametrize("mode", ["easy", "hard"])
def test_it_plays_the_first_suggestion(use_history, mode):
    lists = make_lists(IGHT, ["lemon", "swarf"])
    for game in backtest(HISTORY, lists, mode=mode, use_history=use_history).results:
        known = HISTORY if use_history else None
        played = follow_advice(game.answer, lists, mode=mode, history=known, date=game.date)
        assert game.guesses == played


def test_it_plays_the_first_suggestion_on_real_days(shared):
    history = parse_history((shared / "wordle" / "history.csv").read_bytes())
    for game in backtest(history, start=date(2025, 8, 20)).results:
        assert game.guesses == follow_advice(game.answer, "nyt", history=history, date=game.date)


def test_following_the_advice_reaches_the_published_optimum():
    answers = load_lists("original").answers
    every_day = parse_history("\n".join(f"#{n} {word}" for n, word in enumerate(answers)))
    result = backtest(every_day, "original", mode="hard", safe=True, use_history=False)
    assert (result.total, result.losses) == (8122, 0)


def test_bits_are_those_of_the_odds_that_each_day_knew():
    lists = make_lists(["fight", "light", "might", "night"])
    days = parse_history("2024-01-01,light\n2024-01-02,might\n2024-01-03,light")
    assert backtest(days, lists, use_history=False).bits == 2
    assert backtest(days, lists).bits == pytest.approx(math.log2(4 * 61 / 20 * 42) / 3)
    assert backtest(days, make_lists(["fight", "light"], ["might"])).bits is None


def test_later_days_are_not_known():
    lists, end = make_lists(IGHT), date(2024, 1, 4)
    assert backtest(HISTORY, lists, end=end) == backtest(HISTORY.between(None, end), lists)


def test_a_lost_game_goes_on_and_counts():
    result = backtest(HISTORY, make_lists(IGHT), end=date(2024, 1, 8), use_history=False)
    assert result.distribution == dict.fromkeys(range(1, 9), 1)
    assert (result.games, result.total, result.average, result.losses) == (8, 36, 4.5, 2)


def test_an_answer_that_the_list_only_allows_as_a_guess():
    result = backtest(HISTORY, make_lists(IGHT[:7], IGHT[7:]), start=date(2024, 1, 8))
    assert (result.off_list, result.results[0].guesses[-1]) == (1, "wight")


def test_progress_and_cancel():
    seen = []
    with pytest.raises(CancelledError):
        backtest(
            HISTORY, make_lists(IGHT), progress=lambda *p: seen.append(p), cancel=lambda: seen[1:]
        )
    assert seen == [(0, 9), (1, 9)]


def test_days_that_cannot_be_played():
    with pytest.raises(WordListError, match="wight, the answer on 2024-01-08"):
        backtest(HISTORY, make_lists(IGHT[:7]))
    with pytest.raises(OptionError, match="2024-01-01 to 2024-01-09"):
        backtest(HISTORY, start=date(2025, 1, 1))


def test_command_ignores_the_stored_history(lexact, tmp_path):
    (tmp_path / "words").write_text("\n".join(IGHT))
    command = ("wordle", "backtest", "-", "--answers", tmp_path / "words", "--to", "2024-01-03")
    lexact("wordle", "history", "import", "-", stdin="2023-01-01 fight")
    known = lexact(*command, "--json", stdin=TEXT).json
    assert (known["games"], known["average"], known["losses"]) == (3, 1, 0)
    unknown = lexact(*command, "--json", "--no-history", stdin=TEXT).json
    assert unknown["distribution"] == {"1": 1, "2": 1, "3": 1}
    assert "Average 1.000" in lexact(*command, stdin=TEXT).out
    assert "2024-01-02,light,1,light" in lexact(*command, "--csv", stdin=TEXT).out
