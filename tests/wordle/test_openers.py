from itertools import combinations

import pytest

from lexact.errors import CancelledError, ClueError, NoWordFitsError, OptionError
from lexact.wordle import best_fixed_openers, make_lists, rank_openers
from lexact.wordle._heuristics.openers import MEASURES
from lexact.words._builtin import slurs
from tests.wordle import classic_reference as reference


@pytest.mark.parametrize(
    ("by", "words", "score"),
    [
        ("yellow", ["oater", "orate", "roate"], "1.7892"),
        ("green", ["saree"], "0.6803"),
        ("entropy", ["soare"], "5.8860"),
        ("expected", ["roate"], "60.425"),
        ("minimax", ["aesir", "arise", "raise", "reais", "serai"], "168"),
        ("groups", ["trace"], "150"),
    ],
)
def test_known_results(by, words, score):
    ranking = rank_openers("original", by=by).ranking
    assert [entry.word for entry in ranking if entry.score == ranking[0].score] == words
    assert f"{ranking[0].score:.{len(score.partition('.')[2])}f}" == score


@pytest.mark.parametrize("by", MEASURES)
@pytest.mark.parametrize("length", [2, 5, 6, 11])
@pytest.mark.parametrize(("fixed", "weighted"), [(0, False), (0, True), (1, True), (2, False)])
def test_rankings_equal_the_reference(by, length, fixed, weighted):
    lists = reference.random_lists(length + fixed, length, 20, 10, weighted=weighted)
    after, weight = lists.guesses[3 : 3 + fixed], reference.weights_by_answer(lists)
    values = {
        word: reference.measure(by, [*after, word], lists.answers, weight)
        for word in lists.guesses
        if word not in after
    }
    left = by in ("expected", "minimax")
    before = reference.measure(by, after, lists.answers, weight) if after and not left else 0
    ranking = rank_openers(lists, by=by, after=after, top=None).ranking
    assert [entry.word for entry in ranking] == sorted(values, key=values.get, reverse=not left)
    for entry in ranking:
        assert entry.combined == pytest.approx(float(values[entry.word]), abs=1e-9)
        assert entry.score == pytest.approx(float(values[entry.word] - before), abs=1e-9)


@pytest.mark.parametrize("by", MEASURES[:4])
@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("seed", range(3))
def test_fixed_openers_equal_brute_force(by, count, seed):
    lists = reference.random_lists(seed, 3, 6, 5, "abcdefgh"[: 4 + 2 * seed], weighted=seed == 1)
    after, weight = lists.guesses[: seed // 2], reference.weights_by_answer(lists)
    values = {
        words: reference.measure(by, [*after, *words], lists.answers, weight)
        for words in combinations(lists.guesses[len(after) :], count)
    }
    best = best_fixed_openers(lists, count=count, by=by, after=after)
    assert (best.words, best.proven) == (max(values, key=values.get), True)
    assert best.combined == pytest.approx(float(values[best.words]))


def test_a_search_that_runs_out_of_work_claims_no_proof(monkeypatch):
    proven = best_fixed_openers("original", count=3)
    monkeypatch.setattr("lexact.wordle._heuristics.openers._COVER_BUDGET", 1)
    rough = best_fixed_openers("original", count=3)
    assert (proven.proven, rough.proven, len(set(rough.words))) == (True, False, 3)
    assert rough.score < proven.score


def test_threads_and_progress():
    seen = []
    one = rank_openers("original", top=None, threads=1, progress=lambda *at: seen.append(at))
    assert one == rank_openers("original", top=None, threads=3)
    assert (seen[0], seen[-1]) == ((0, one.ranked), (one.ranked, one.ranked))


def test_a_slur_is_ranked_only_if_nothing_else_is_left():
    slur = min(word for word in slurs() if len(word) == 5)
    lists = make_lists([slur, "crane"])
    assert [entry.word for entry in rank_openers(lists).ranking] == ["crane"]
    assert [entry.word for entry in rank_openers(lists, after="crane").ranking] == [slur]


@pytest.mark.parametrize(
    ("ask", "error"),
    [
        (lambda: rank_openers(by="luck"), OptionError),
        (lambda: rank_openers(top=0), OptionError),
        (lambda: rank_openers(threads=0), OptionError),
        (lambda: rank_openers(after=["zzzzz"]), ClueError),
        (lambda: rank_openers(cancel=lambda: True), CancelledError),
        (
            lambda: rank_openers(make_lists(["señor"], ["house"]), after=["señor"], common=True),
            NoWordFitsError,
        ),
        (lambda: best_fixed_openers(count=4), OptionError),
        (lambda: best_fixed_openers(by="entropy"), OptionError),
        (lambda: best_fixed_openers(make_lists(["crane"])), NoWordFitsError),
    ],
)
def test_bad_questions(ask, error):
    with pytest.raises(error):
        ask()


def test_command(lexact):
    flags = "wordle", "openers", "--by", "yellow", "--after", "ARISE", "--common"
    result = lexact(*flags, "--top", 1, "--json").json
    assert [entry["word"] for entry in result["ranking"]] == ["clout"]
    assert (result["list"], result["after"]) == ("nyt-2022", ["arise"])
    assert lexact(*flags, "--csv").out.startswith("word,score,combined\nclout,1.24")
    assert "clout" in lexact(*flags).out
    assert "combined, proven best" in lexact(*flags, "--pair").out
    assert len(lexact("wordle", "openers", "--triple", "--json").json["words"]) == 3
    assert lexact(*flags, "--pair", "--triple").code == 2


def test_only_easy_mode_allows_fixed_words(lexact):
    for command in "letters", "openers":
        easy, hard = (lexact("wordle", command, "--json", *flag).json for flag in ([], ["--hard"]))
        assert hard == {**easy, "mode": "hard"}
    for flags in ["--after", "arise"], ["--pair"]:
        run = lexact("wordle", "openers", "--hard", *flags)
        assert (run.code, "use easy mode" in run.err) == (2, True)
