"""`optimize` on the real lists: published totals, stopping early, and the command line."""

import json
import os
import signal
import subprocess
import sys
from itertools import count

import pytest

from lexact._kernel import core as kernel
from lexact.errors import OptionError
from lexact.wordle import load_lists, make_lists, optimize, read_tree, verify

SELBY = {
    ("original", "easy", 6): {
        **{"salet": 7920, "reast": 7923, "crate": 7926, "trace": 7926},
        **{"slate": 7928, "crane": 7930, "raise": 8014, "adieu": 8370},
    },
    ("original", "hard", 6): {"salet": 8122, "least": 8127, "reast": 8134, "crane": 8155},
    ("original", "strict", 6): {"salet": 8125},
    ("original", "easy", 5): {"crane": 7930},
    ("original", "hard", 5): {"palet": 8206, "salet": None},
    ("original", "easy", 4): {"salet": None},
    ("nyt-2022", "easy", 6): {"tarse": 7883, "salet": 7894},
    ("nyt-2022", "hard", 6): {"salet": 8097, "tarse": 8123, "slate": None},
}


def assert_proven(result, total):
    assert (result.proven, result.feasible, result.total) == (True, total is not None, total)
    assert result.lower_bound == total
    if total:
        verdict = verify(result.tree)
        assert (verdict.valid, verdict.total, verdict.worst) == (True, total, result.worst)


@pytest.mark.parametrize(
    ("name", "mode", "cap", "opener", "total"),
    [(*game, *row) for game, totals in SELBY.items() for row in totals.items()],
)
def test_published_totals(name, mode, cap, opener, total):
    assert_proven(optimize(name, opener=opener, mode=mode, max_guesses=cap), total)


@pytest.mark.parametrize(
    ("mode", "opener", "total"),
    [
        *(("easy", "tarse", 11219), ("easy", "salet", 11235)),
        *(("hard", "tarse", 11627), ("hard", "salet", None)),
    ],
)
def test_published_totals_on_3158_answers(shared, mode, opener, total):
    answers = (shared / "wordle" / "answers-3158.txt").read_text().split()
    lists = make_lists(answers, load_lists("nyt-2022").guesses)
    assert_proven(optimize(lists, opener=opener, mode=mode), total)


@pytest.mark.parametrize(
    ("clue", "mode", "total"),
    [
        *(("crane:bbbbb", "easy", 735), ("crane:bbbbb", "hard", 737)),
        *(("light:bgggg", "easy", 19), ("light:bgggg", "hard", None)),
    ],
)
def test_published_positions(clue, mode, total):
    assert_proven(optimize("original", [clue], mode=mode), total)


def test_the_best_openers_are_proven():
    result = optimize("original", top=4)
    assert_proven(result, 7920)
    ranking = [(row.guess, row.total) for row in result.ranking]
    assert ranking == [("salet", 7920), ("reast", 7923), ("crate", 7926), ("trace", 7926)]


def test_the_order_for_a_long_list_finds_the_same_ranking(monkeypatch):
    question = {"lists": "original", "clues": ["crane:bbbbb"], "top": 40}
    usual = optimize(**question)
    monkeypatch.setattr("lexact.wordle._contest.contest._LONG_LIST", 0)
    monkeypatch.setattr("lexact.wordle._contest.contest._HOPEFUL", 1)
    assert optimize(**question).ranking == usual.ranking


def test_a_tie_goes_to_the_shorter_worst_case():
    result = optimize(make_lists(["bumpy", "dumpy", "jumpy"], ["jibed"]), top=2)
    ranking = [(row.guess, row.total, row.worst) for row in result.ranking]
    assert ranking == [("jibed", 6, 2), ("bumpy", 6, 3)]


@pytest.mark.parametrize("objective", ["average", "worst"])
@pytest.mark.parametrize("mode", ["easy", "hard"])
def test_stopping_at_any_moment_gives_a_valid_tree_and_a_true_bound(mode, objective):
    question = {"lists": "original", "clues": ["crane:bbbby"], "mode": mode, "objective": objective}
    best, outcomes = optimize(**question), set()
    for checks in (0, 1, 2, 3, 5, 8, 11, 14, 17, 20, 25, 30, 10**9):
        asked = count()
        result = optimize(**question, cancel=lambda: next(asked) >= checks)  # noqa: B023
        outcomes.add((result.feasible, result.proven))
        assert result.lower_bound <= best.total
        if result.tree:
            verdict = verify(result.tree)
            assert (verdict.valid, verdict.total) == (True, result.total)
        if result.proven:
            assert result == best
    assert outcomes == {(None, False), (True, False), (True, True)}


def test_progress_tells_the_truth(monkeypatch):
    monkeypatch.setattr("lexact.wordle._contest.long_search._REPORT_SECONDS", 0)
    seen = []
    optimize("original", ["crane:bbbbb"], progress=seen.append)
    assert seen[0].openers_left == seen[0].openers == 12972
    assert seen[-1].openers_left < 1000
    assert seen[-1].best.total == 735
    bounds = [state.lower_bound for state in seen]
    assert bounds == sorted(bounds)
    assert bounds[0] < bounds[-1] <= 735


def test_an_error_in_a_callback_ends_the_search_and_comes_out():
    asked = count()

    def cancel():
        if next(asked) > 20:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        optimize("original", threads=3, cancel=cancel)


@pytest.mark.parametrize("options", [{"objective": "best"}, {"mode": "harder"}])
def test_unknown_choices(options):
    with pytest.raises(OptionError):
        optimize("original", ["crane:bbbbb"], **options)


@pytest.mark.parametrize("file", ["tree.json", "tree.tree", "tree.csv"])
def test_command_writes_a_tree_that_verifies(lexact, tmp_path, file):
    run = lexact(
        *["wordle", "optimize", "--list", "original", "--opener", "SALET", "--out"], tmp_path / file
    )
    assert run.code == 0
    assert run.out.startswith("7,920 guesses over 2,315 answers, proven\n")
    assert verify(read_tree(tmp_path / file, "original")).total == 7920


def test_command_without_a_strategy(lexact, tmp_path):
    out = tmp_path / "tree.json"
    run = lexact(
        "wordle", "optimize", "light:bgggg", "--hard", "--max-guesses", 6, "--json", "--out", out
    )
    assert (run.code, run.json["feasible"], run.json["proven"]) == (1, False, True)
    assert {run.json[key] for key in ("guess", "total", "average", "worst", "lower_bound")} == {
        None
    }
    assert not out.exists()


def test_command_at_its_time_limit(lexact):
    run = lexact("wordle", "optimize", "--time-limit", 0, "--json")
    assert (run.code, run.json["feasible"], run.json["proven"]) == (0, None, False)
    assert (
        "Lower bound: 4,617"
        in lexact("wordle", "optimize", "--list", "nyt-2022", "--time-limit", 0).out
    )


def test_command_on_a_weighted_list(lexact):
    words = "bumpy 1\ndumpy 1\njumpy 6\n"
    run = lexact("wordle", "optimize", "--answers", "-", "--weighted", "--json", stdin=words)
    assert (run.json["guess"], run.json["total"], run.json["average"]) == ("jumpy", None, 11 / 8)


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("--opener zzzzz", 2, "not an allowed guess"),
        ("--opener salet --top 2", 2, "--top"),
        ("crane:bbbbg --hard --opener salet", 2, "illegal in hard mode"),
        ("crane:bbb", 2, "one colour a letter"),
        ("crane:ggggg", 2, "ends the game"),
        ("crane:ggggb crate:bbbbb", 1, "fits both"),
        ("--max-guesses 0", 2, "--max-guesses"),
        ("--top 0", 2, "--top"),
        ("--threads 0", 2, "--threads"),
        ("--threads 100000", 2, "--threads"),
        ("--time-limit -1", 2, "--time-limit"),
        ("--time-limit nan", 2, "--time-limit"),
        ("--memory lots", 2, "500MB"),
        ("--memory 1MB", 2, "the limit is 1 MB"),
        ("--out no/such/folder.json", 2, "folder that exists"),
        ("--out a.json --checkpoint ./a.json", 2, "overwrite"),
        ("--format dot", 2, "--out"),
        ("--json --csv", 2, "--csv"),
    ],
)
def test_bad_input_gets_one_line(lexact, arguments, code, message):
    run = lexact("wordle", "optimize", *arguments.split())
    assert (run.code, run.out, run.err.count("\n")) == (code, "", 1)
    assert message in run.err


@pytest.mark.parametrize("first", ["--answers", "--guesses", "--checkpoint", "--out"])
@pytest.mark.parametrize("second", ["--out", "--plot"])
def test_no_file_is_overwritten_by_another(lexact, tmp_path, first, second):
    file = tmp_path / "mine.svg"
    file.write_text("bumpy dumpy")
    first = "--checkpoint" if first == second else first
    run = lexact("wordle", "optimize", first, file, second, tmp_path / "." / file.name)
    assert (run.code, file.read_text()) == (2, "bumpy dumpy")
    assert "would overwrite" in run.err


@pytest.mark.parametrize("mode", ["easy", "hard", "strict"])
def test_a_family_that_must_be_guessed_in_turn_needs_no_search(mode):
    family = make_lists([chr(0x4E00 + index) + "ight" for index in range(60)])
    result = optimize(family, mode=mode, max_guesses=None, time_limit=100)
    assert (result.proven, result.total, result.worst) == (True, 60 * 61 // 2, 60)


def test_unknown_vector_variant(lexact, monkeypatch):
    monkeypatch.setenv("LEXACT_VECTOR", "mmx")
    for command in (
        "optimize",
        "next crane:bbbbb",
        "openers --by groups",
        "simulate --opener salet",
    ):
        run = lexact("wordle", *command.split(), *["--strategy=groups"] * ("sim" in command))
        assert run.code == 2
        assert kernel.vector_variants()[0] in run.err


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_prints_the_best_so_far(tmp_path, wait_for):
    file = tmp_path / "checkpoint"
    arguments = ["--opener", "qajaq", "--list", "nyt", "--max-guesses", "12", "--json"]
    command = [sys.executable, "-m", "lexact", "wordle", "optimize", *arguments]
    with subprocess.Popen(
        [*command, "--checkpoint", file],
        stdout=subprocess.PIPE,
    ) as process:
        try:
            wait_for(lambda: file.exists() and json.loads(file.read_text())["bounds"])
            process.send_signal(signal.SIGINT)
            result = json.loads(process.communicate(timeout=60)[0])
        finally:
            process.kill()
    assert (process.returncode, result["proven"]) == (130, False)
    assert result["lower_bound"] <= (result["average"] or 12)
