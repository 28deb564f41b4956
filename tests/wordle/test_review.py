from collections import Counter
from datetime import date, timedelta

import pytest

from lexact.errors import CancelledError, ClueError
from lexact.wordle import Clue, advise, feedback, make_lists, parse_history, review
from lexact.wordle._game.rules import LOSS_PENALTY
from lexact.wordle._history.store import history_of
from tests.wordle.play_reference import costs
from tests.wordle.screenshots import saved, scaled, screen
from tests.wordle.test_advice import IGHT, random_game
from tests.wordle.test_share import grid

UMPY = make_lists(["bumpy", "dumpy", "jumpy"], ["jibed", "crane"])


def share(words, answer, score=None, tail=""):
    rows = [feedback(word, answer) for word in words]
    return f"Wordle 300 {score or len(words)}/6{tail}\n\n{grid(rows)}"


@pytest.mark.parametrize("seed", range(10))
def test_skill_matches_brute_force(seed):
    lists, _ = random_game(seed)
    words = [lists.answers[0], lists.answers[-1]]
    result, clues = review(words, lists), []
    for turn, common in zip(result.turns, review(words, lists, common=True).turns, strict=True):
        exact = costs(lists, clues, "easy", LOSS_PENALTY)
        assert turn.proven
        assert exact[turn.best] == min(exact.values())
        assert turn.skill == pytest.approx(100 * exact[turn.best] / exact[turn.guess])
        assert turn.guesses_lost == pytest.approx(exact[turn.guess] - exact[turn.best])
        familiar = min(cost for word, cost in exact.items() if word in lists.answers)
        assert exact[turn.best_common] == familiar
        assert common.guesses_lost == pytest.approx(exact[turn.guess] - familiar)
        clues.append(Clue(turn.guess, turn.feedback))
        fitting = [
            word
            for word in lists.answers
            if all(feedback(c.guess, word) == c.feedback for c in clues)
        ]
        assert sorted(turn.words_left) == fitting


@pytest.mark.parametrize("seed", range(5))
def test_luck_averages_fifty(seed):
    lists, _ = random_game(seed)
    lucks = [review(lists.answers[:1], lists, answer=a).turns[0].luck for a in lists.answers]
    assert sum(map(float.__mul__, lucks, lists.weights)) / sum(lists.weights) == pytest.approx(50)
    assert max(lucks) == lucks[0]


def test_on_an_unweighted_list_luck_follows_the_words_left():
    lists = make_lists([*IGHT, "house", "mouse", "crane"], ["lemon"])
    sizes = Counter(feedback("lemon", answer) for answer in lists.answers)
    for answer in lists.answers:
        turn = review(["lemon"], lists, answer=answer).turns[0]
        worse = sum(
            size * ((size > turn.left) + (size == turn.left) / 2) for size in sizes.values()
        )
        assert turn.left == sizes[turn.feedback]
        assert turn.luck == pytest.approx(100 * worse / len(lists.answers))


def test_guesses_of_equal_value_have_the_same_skill():
    assert {review([w, "dumpy"], UMPY).turns[0].skill for w in ("jibed", "bumpy", "jumpy")} == {100}


def test_wasted_guesses():
    turns = review(["crane", "jibed", "bumpy", "dumpy"], UMPY).turns
    assert [turn.skill for turn in turns] == pytest.approx([200 / 3, 100, 50, 100])
    assert [(turn.left, turn.luck) for turn in turns] == [(3, 50), (1, 50), (1, 50), (1, 50)]


def test_grades_follow_the_guesses_lost():
    turns = review(["crane", "jibed", "bumpy", "dumpy"], UMPY).turns
    assert [(t.grade, t.guesses_lost, t.note) for t in turns] == [
        ("blunder", 1, None),
        ("best", 0, None),
    ] * 2
    weights = {"bumpy": 50, "dumpy": 46, "jumpy": 38, "lumpy": 10}
    lists = make_lists(weights, weights=weights)
    assert [review([word], lists).turns[0].grade for word in weights] == [
        "best",
        "good",
        "inaccuracy",
        "mistake",
    ]


def test_a_guess_that_gives_up_the_game_is_a_blunder_whatever_its_skill():
    last = review(
        ["queue"] * 5 + ["swarf"], make_lists(IGHT, ["queue", "swarf"]), answer="light"
    ).turns[-1]
    assert last.skill > 80 and (last.grade, last.best in IGHT) == ("blunder", True)
    assert last.note == "It could not win, and the best guess had a chance of 12.5%."


def test_no_guess_is_called_better_at_the_same_shown_cost(lexact):
    turn = review(["slate", "moist", "shirt"]).turns[-1]
    assert (turn.best, turn.grade) == ("churn", "best") and turn.guesses_lost > 0
    assert "churn" not in lexact("wordle", "review", "slate", "moist", "shirt").out


def test_a_lost_game_and_one_that_went_on():
    lists = make_lists(IGHT)
    lost = review(IGHT[:6], lists, answer="wight")
    assert (lost.won, lost.turns[-1].left) == (False, 2)
    assert not review(IGHT, lists).won
    assert review(IGHT[:6], lists).won


def test_share_text_gives_the_mode_the_day_and_a_lost_games_answer():
    history = parse_history("#299 fight\n#300 wight\n#301 light")
    result = review(
        IGHT[:6], make_lists(IGHT), share=share(IGHT[:6], "wight", "X", "*"), history=history
    )
    assert (result.mode, result.answer, result.history) == ("hard", "wight", 1)
    assert result.date == date(2022, 4, 15)


@pytest.mark.parametrize(("ago", "recent"), [(0, True), (7, True), (8, False), (1500, False)])
def test_an_undated_game_is_todays_unless_its_answer_is_of_the_last_week(ago, recent):
    day = date.today() - timedelta(ago)
    history = history_of({day - timedelta(1): "bumpy", day: "dumpy"})
    result = review(["jibed", "dumpy"], UMPY, history=history)
    assert (result.date, result.history) == ((day, 1) if recent else (None, 2))
    assert (f"had been the answer already, on {day}" in result.turns[-1].reason) != recent


def test_a_past_answer_is_named_with_its_day():
    history = parse_history("2022-02-15 grimy")
    turn = review(["stare", "prong", "grimy", "grill"], "original", history=history).turns[2]
    assert turn.reason.startswith("GRIMY had been the answer already, on 2022-02-15; ")


@pytest.mark.parametrize(("seed", "mode"), [(0, "easy"), (1, "hard"), (2, "easy"), (3, "strict")])
@pytest.mark.parametrize("common", [False, True])
def test_the_best_game_follows_the_advice(seed, mode, common):
    lists, _ = random_game(seed)
    answer, clues = lists.answers[-1], []
    for guess in review([answer], lists, mode=mode, common=common).best_game:
        assert guess == advise(lists, clues, mode=mode, common=common).suggestions[0].word
        clues.append(Clue(guess, feedback(guess, answer)))
    assert clues[-1].solved


def test_a_lost_game_has_its_extra_guesses_and_its_risk_apart(lexact):
    words = ["stare", "doily", "whump", "cabin", "fjord", "kayak", "--answer", "quell"]
    result = lexact("wordle", "review", *words, "--list", "original", "--json").json
    assert result["extra_guesses"] < 5 < 20 < result["guesses_lost"]
    assert result["chance_given_up"] == result["turns"][-1]["risk_added"] == 1
    out = lexact("wordle", "review", *words, "--list", "original").out
    assert "given up (risk): 100.0%" in out and f"{result['guesses_lost']:.2f}" not in out


def test_a_game_may_have_another_length():
    lists = make_lists(IGHT)
    assert review(IGHT, lists, max_guesses=8).won
    short = review(IGHT[:3], lists, max_guesses=2)
    assert (short.won, short.summary[:3]) == (False, "❌/2")


def test_the_summary_has_the_squares_and_the_words_left_and_no_letter(lexact):
    game = "review", "salet", "moist", "shirt", "--list", "original", "--puzzle", 1234
    out = lexact("wordle", *game, "--share-out").out
    assert out == "#1,234 3/6\n\n🟩⬛⬛⬛🟩 → 19\n⬛⬛🟩🟨🟩 → 5\n🟩🟩🟩🟩🟩\n"
    assert lexact("wordle", *game, "--share-out", "--json").code == 2


def test_a_picture_is_as_good_as_its_clues(lexact, tmp_path):
    def run(command, clues, *more):
        (tmp_path / "game.png").write_bytes(saved(scaled(screen(clues), 0.4)))
        return lexact("wordle", command, "--image", tmp_path / "game.png", *flags, *more)

    flags, clues = ("--list", "original", "--json"), ["salet:gbbbg", "moist:bbgyg", "shirt:ggggg"]
    assert run("next", clues[:2]).json == lexact("wordle", "next", *clues[:2], *flags).json
    typed = lexact("wordle", "review", "salet", "moist", "shirt", *flags).json
    assert run("review", clues).json == typed
    assert "ends without the answer: name it with --answer" in run("review", clues[:2]).err
    assert run("review", clues[:2], "--answer", "shirt").json["turns"] == typed["turns"][:2]
    assert "Row 1 of the board is gbbbg" in run("review", clues[:2], "--answer", "crane").err
    assert run("review", clues, "shirt").code == run("next", clues, clues[0]).code == 2


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        (["bumpy", "dumpy"], {"share": share(["jibed", "dumpy"], "dumpy")}, "Row 1"),
        (["dumpy"], {"share": share(["jibed", "dumpy"], "dumpy")}, "one word for each row"),
        (["bumpy"] * 6, {"share": share(["bumpy"] * 6, "dumpy", "X")}, "`answer`"),
        (["dumpy", "bumpy"], {"answer": "dumpy"}, "ends the game"),
        (["bumpy", "jibed", "dumpy"], {"mode": "hard"}, "illegal"),
        (["crane"], {}, "not an answer"),
        (["dumpo"], {}, "did you mean dumpy"),
    ],
)
def test_games_that_cannot_have_happened(words, options, cause):
    with pytest.raises(ClueError, match=cause):
        review(words, UMPY, **options)


def test_cancel():
    with pytest.raises(CancelledError):
        review(["dumpy"], UMPY, cancel=lambda: True)


def test_command(lexact, tmp_path):
    (tmp_path / "words").write_text("\n".join(IGHT))
    text = share(IGHT[:2], "light", tail="*")
    (tmp_path / "share").write_text(text, encoding="utf-16")
    command = ("wordle", "review", *IGHT[:2], "--answers", tmp_path / "words")
    for how in (["--share", "-"], ["--share", tmp_path / "share"], ["--share", text], [text]):
        result = lexact(*command, *how, "--json", stdin=text).json
        assert (result["mode"], [turn["left"] for turn in result["turns"]]) == ("hard", [7, 1])
    assert {"guess", "feedback", "left", "best", "skill", "luck"} <= set(result["turns"][0])
    assert lexact(*command, text, "--mode", "easy", "--json").json["mode"] == "easy"
    assert " F [I][G][H][T]" in lexact(*command).out
    assert len(lexact(*command, "--csv").out.splitlines()) == 3


def test_the_widest_row_fits_eighty_columns(lexact, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    words = ["stare", "doily", "whump", "cabin", "fjord", "kayak", "--answer", "quell"]
    lines = lexact("wordle", "review", *words, "--list", "original").out.splitlines()
    assert any("blunder" in line and "100.0%" in line and "yes" in line for line in lines)
    assert max(map(len, lines)) <= 80
