import random
from datetime import date
from itertools import product

import pytest

from lexact.errors import ClueError, LimitError, OptionError
from lexact.wordle import (
    Clue,
    ContradictionError,
    advise,
    feedback,
    load_lists,
    make_lists,
    parse_history,
)
from lexact.wordle._game.rules import LOSS_PENALTY
from lexact.wordle._play.ranking import SAFE_PENALTY
from lexact.words._builtin import slurs
from tests.wordle.play_reference import costs

IGHT = ["fight", "light", "might", "night", "right", "sight", "tight", "wight"]
TWO = ["later:bgbbb", "spink:gbbbb"]


def random_game(seed):
    """A family of look-alikes with uneven weights, and up to five turns already wasted."""
    rng = random.Random(seed)
    ending = rng.choice(["ight", "atch", "ound", "aste", "ower"])
    family = [word for word in load_lists("original").answers if word.endswith(ending)]
    others = sorted(set(load_lists("original").answers) - slurs())
    answers = {*rng.sample(family, 5), *rng.sample(others, 3)}
    weights = {word: rng.choice([1, 30, 1000]) for word in sorted(answers)}
    lists = make_lists(answers, [*rng.sample(others, 6), "qqqqq"], weights=weights)
    return lists, [Clue("qqqqq", "bbbbb")] * rng.randrange(6)


@pytest.mark.parametrize("seed", range(30))
def test_suggestions_match_brute_force(seed):
    lists, clues = random_game(seed)
    mode = ("easy", "hard", "strict")[seed % 3]
    clues = [] if mode == "strict" else clues
    exact = costs(lists, clues, mode, LOSS_PENALTY)
    if len(clues) == 5:  # on the last turn, only the words that can win are ranked
        exact = {word: exact[word] for word in lists.answers}
    suggestions = advise(lists, clues, mode=mode).suggestions
    assert [s.cost for s in suggestions] == pytest.approx(sorted(exact.values())[:5])
    assert all(s.proven and s.cost == pytest.approx(exact[s.word]) for s in suggestions)


@pytest.mark.parametrize("seed", range(30))
def test_safe_takes_a_sure_win_if_there_is_one(seed):
    lists, clues = random_game(seed)
    sure = min(costs(lists, clues, "easy", 10**12).values())
    best = advise(lists, clues, safe=True).suggestions[0]
    if sure <= 6:
        assert (best.expected, best.risk) == (pytest.approx(sure), 0)
        assert best.worst + len(clues) <= 6
    else:
        assert best.cost == pytest.approx(min(costs(lists, clues, "easy", SAFE_PENALTY).values()))
        assert best.risk > 0


def test_safe_pays_to_cover_an_unlikely_word():
    weights = {"light": 1000, "might": 1, "night": 1}
    lists = make_lists(weights, ["lemon", "queue"], weights=weights)
    clues = ["queue:bbbbb"] * 4
    bold, safe = (advise(lists, clues, safe=flag).suggestions[0] for flag in (False, True))
    assert (bold.word, bold.risk) == ("light", 1 / 1002)
    assert (safe.word, safe.risk, safe.expected) == ("lemon", 0, 2)


def test_known_total():
    advice = advise("original", ["crane:bbbbb"])
    assert advice.suggestions[0].expected * advice.left == pytest.approx(735)


def test_a_tie_goes_to_the_shorter_worst_case():
    first, second, *_ = advise(make_lists(["bumpy", "dumpy", "jumpy"], ["jibed"])).suggestions
    assert (first.word, first.expected, second.word, second.expected) == ("jibed", 2, "bumpy", 2)


def test_lists_differ_and_are_named():
    old, new = advise("nyt-2022", TWO, top=0), advise(clues=TWO, top=0)
    assert (old.list, old.left, old.others) == ("nyt-2022", 4, 24)
    assert (new.list, new.left, new.others) == ("nyt", 28, 0)
    chances = [candidate.probability for candidate in new.candidates]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1)


@pytest.mark.parametrize("answer", ["emoji", "balsa", "guano"])
def test_words_outside_the_first_list_are_found(answer):
    clues = []
    while not (advice := advise(clues=clues)).solved:
        assert answer in [candidate.word for candidate in advice.candidates]
        assert advice.left == 1 or advice.candidates[0].probability < 1
        guess = advice.suggestions[0].word
        clues.append(Clue(guess, feedback(guess, answer)))
    assert len(clues) <= 6


def test_a_slur_is_counted_and_offered_only_when_nothing_else_will_do():
    slur = min(slurs().intersection(load_lists("nyt").guesses))
    lists = make_lists([slur, "house"], weights={slur: 100, "house": 1})
    advice = advise(lists)
    assert (advice.left, [s.word for s in advice.suggestions]) == (2, ["house"])
    last = advise(lists, [Clue("house", feedback("house", slur))])
    assert [s.word for s in last.suggestions] == [slur]


def test_history_counts_only_before_the_day():
    lists, history = make_lists(IGHT[:2]), parse_history("2024-05-05 fight")
    after = advise(lists, history=history, date=date(2024, 5, 6))
    assert [(c.word, c.probability) for c in after.candidates] == [
        ("light", 20 / 21),
        ("fight", 1 / 21),
    ]
    early = advise(lists, history=history, date=date(2024, 5, 5))
    assert (early.candidates, early.suggestions) == (
        advise(lists).candidates,
        advise(lists).suggestions,
    )


@pytest.mark.parametrize(("played", "risk"), [(5, 7 / 8), (6, 1), (8, 1)])
def test_advice_goes_on_at_and_past_the_last_guess(played, risk):
    best = advise(make_lists(IGHT, ["queue"]), ["queue:bbbbb"] * played).suggestions[0]
    assert (best.word in IGHT, best.risk) == (True, risk)


def test_errors_carry_their_corrections():
    with pytest.raises(ClueError) as impossible:
        advise(clues=["title:byyyg"])
    assert impossible.value.corrections[0].clue == Clue("title", "yybyg")
    with pytest.raises(ContradictionError) as contradiction:
        advise(clues=["crane:gbbbb", "cloud:bbbbb"])
    assert contradiction.value.conflict == (0, 1)
    with pytest.raises(OptionError):
        advise(top=-1)


def test_a_position_too_large_to_rank():
    lists = make_lists(map("".join, product("abcdef", repeat=6)))
    with pytest.raises(LimitError, match="2 GB: give one more clue"):
        advise(lists)
    assert advise(lists, ["abcdef:ggggbb"]).suggestions


def test_next_json_csv_and_text(lexact):
    result = lexact("wordle", "next", *TWO, "--json").json
    assert (result["list"], result["mode"], result["left"]) == ("nyt", "easy", 28)
    assert set(result["candidates"][0]) == {"word", "probability"}
    assert {"word", "expected", "proven"} <= set(result["suggestions"][0])
    best = result["suggestions"][0]["word"]
    assert lexact("wordle", "next", *TWO, "--csv").out.splitlines()[1].startswith(best)
    text = lexact("wordle", "next", *TWO, "--list", "nyt-2022").out
    assert "4 words left (list nyt-2022" in text
    assert "not answers on this list: 24" in text


@pytest.mark.parametrize(
    ("args", "code", "text"),
    [
        (["alley:byybb", "slows:bgbbb", "--hard"], 2, "2 L's"),
        (["tarse:bgbby", "pagle:bgbby", "--mode", "strict"], 2, "illegal"),
        (["title:byyyg"], 2, "yybyg"),
        (["crane:gbbbb", "cloud:bbbbb"], 1, "contradict"),
        (["crane:ggggg"], 0, "Solved in 1 guess"),
        (["light:bgggg", "--hard", "--safe", "--list", "original"], 0, "No sure win"),
    ],
)
def test_next_explains(lexact, args, code, text):
    run = lexact("wordle", "next", *args)
    assert (run.code, text in run.out + run.err) == (code, True)


def test_the_stored_history_serves_the_nyt_list(lexact):
    def chance(*flags):
        result = lexact("wordle", "next", *TWO, "--top", 0, "--json", *flags).json
        return {c["word"]: c["probability"] for c in result["candidates"]}["savvy"]

    fresh = chance()
    lexact("wordle", "history", "import", "-", stdin="#100 savvy")
    assert 0 < chance("--puzzle", 101) < fresh / 5 and 0 < chance("--puzzle", 1800) < fresh
    assert chance("--no-history") == chance("--puzzle", 100) == fresh
    assert chance("--list", "nyt-2022") == 1 / 4
    assert chance("--list", "nyt-2022", "--history") == 1 / 61


def test_own_weighted_list_with_another_alphabet(lexact, tmp_path):
    (tmp_path / "es.txt").write_text("niño 9\nnido 1\n", encoding="utf-8")
    result = lexact("wordle", "next", "--answers", tmp_path / "es.txt", "--weighted", "--json").json
    assert result["candidates"][0] == {"word": "niño", "probability": pytest.approx(0.9)}
    assert result["suggestions"][0]["expected"] == pytest.approx(1.1)
