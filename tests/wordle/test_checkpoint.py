import json
import shutil
import subprocess
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lexact.errors import StoreError
from lexact.wordle import load_lists, make_lists, optimize
from lexact.wordle._contest.checkpoint import _digest
from lexact.wordle._engine.search import Search

SAMPLE = Path(__file__).parents[1] / "fixtures" / "checkpoint-v1.json"
WORDS = ["batch", "catch", "hatch", "latch", "match", "patch", "watch", "clamp", "blimp"]
LISTS = make_lists(WORDS)


def test_the_first_format_still_resumes(tmp_path):
    file = shutil.copy(SAMPLE, tmp_path)
    known = optimize(LISTS, checkpoint=file, time_limit=0)
    assert known.lower_bound == optimize(LISTS).total > optimize(LISTS, time_limit=0).lower_bound
    assert optimize(LISTS, checkpoint=file, top=3) == optimize(LISTS, top=3)


@pytest.mark.parametrize("objective", ["average", "worst"])
def test_many_short_runs_end_as_one_long_one(tmp_path, objective):
    question = {"lists": "original", "clues": ["crane:bbbby"], "top": 3, "objective": objective}
    for checks in count(4, 6):
        asked = count()
        cancel = lambda: next(asked) >= checks  # noqa: B023, E731
        result = optimize(**question, checkpoint=tmp_path / "file", cancel=cancel)
        if result.proven:
            break
    assert checks > 10
    assert result == optimize(**question)


def test_a_second_run_keeps_the_proven_totals(tmp_path, monkeypatch):
    question = {"lists": "original", "clues": ["crane:bbbby"], "top": 40}
    first = optimize(**question, checkpoint=tmp_path / "file")
    built, plan = [], Search.plan
    monkeypatch.setattr(Search, "plan", lambda s, *args: built.append(args) or plan(s, *args))
    assert optimize(**question, checkpoint=tmp_path / "file") == first
    assert [guess for guess, width in built if not width] == [first.guess]
    fewer = {**question, "top": 1, "opener": [row.guess for row in first.ranking[5:9]]}
    assert optimize(**fewer, checkpoint=tmp_path / "file") == optimize(**fewer)


@pytest.mark.parametrize("mode", ["easy", "hard"])
def test_the_groups_of_an_opener_are_solved_only_once(tmp_path, monkeypatch, mode):
    question = {"lists": "original", "opener": "salet", "mode": mode}
    solved, solve_groups = [], Search.solve_groups

    def counted(search, groups, cutoff, guess):
        findings = solve_groups(search, groups, cutoff, guess=guess)
        solved.extend(group for group, (_, exact) in findings.items() if exact)
        return findings

    monkeypatch.setattr(Search, "solve_groups", counted)
    stopped = optimize(**question, checkpoint=tmp_path / "file", cancel=lambda: len(solved) >= 30)
    assert not stopped.proven
    assert optimize(**question, checkpoint=tmp_path / "file") == optimize(**question)
    assert len(solved) == len(set(solved)) > 60


def test_each_first_word_of_a_pair_is_searched_only_once(tmp_path, monkeypatch):
    lists, file = make_lists(load_lists("original").answers[::30]), tmp_path / "file"
    expected = {top: optimize(lists, pair=True, top=top) for top in (3, 9)}
    done, pair_up = [], Search.pair_up

    def counted(search, firsts, cutoff, **more):
        findings = pair_up(search, firsts, cutoff, **more)
        done.extend(findings.keys() & firsts)
        return findings

    monkeypatch.setattr(Search, "pair_up", counted)
    question = {"lists": lists, "pair": True, "checkpoint": file}
    assert not optimize(**question, top=3, cancel=lambda: len(done) >= 20).proven
    assert optimize(**question, top=3) == expected[3]
    assert len(done) == len(set(done)) > 40
    assert optimize(**question, top=9) == expected[9]


def test_single_openers_pairs_and_fixed_words_can_share_a_checkpoint(tmp_path):
    questions = [{}, {"pair": True}, {"fixed": "watch,latch"}, {"fixed": "watch"}, {"top": 4}]
    for question in questions * 2:
        kept = optimize(LISTS, **question, checkpoint=tmp_path / "file")
        assert kept == optimize(LISTS, **question)


def test_a_killed_run_resumes(tmp_path):
    file, clues = tmp_path / "file", ["fuzzy:bbbbb", "vivid:bbbbb"]
    script = (
        "import sys, time, lexact.wordle as w, lexact.wordle._contest.checkpoint as c\n"
        "c._SAVE_SECONDS = 0\n"
        "seen = []\n"
        "def hang(state):\n"
        "    seen.append(state.best)\n"
        "    while len(list(filter(None, seen))) > 12: print(flush=True); time.sleep(1)\n"
        "import lexact.wordle._contest.long_search as r; r._REPORT_SECONDS = 0\n"
        f"w.optimize('original', {clues}, checkpoint=sys.argv[1], progress=hang)"
    )
    with subprocess.Popen([sys.executable, "-c", script, file], stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.kill()
    fresh, kept = (optimize("original", clues, checkpoint=f, time_limit=0) for f in (None, file))
    assert kept.lower_bound > fresh.lower_bound
    assert optimize("original", clues, checkpoint=file) == optimize("original", clues)


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ({"lists": make_lists(WORDS[1:], WORDS)}, "other lists"),
        ({"lists": make_lists(WORDS, ["chomp"])}, "other lists"),
        ({"lists": make_lists(WORDS, weights=dict(zip(WORDS, count(1))))}, "other lists"),
        ({"clues": ["blimp:bbbbb"]}, "other clues"),
        ({"mode": "hard"}, "another mode"),
        ({"max_guesses": 5}, "another cap"),
        ({"objective": "worst"}, "another objective"),
    ],
)
def test_another_game_is_refused_and_untouched(tmp_path, other, cause):
    file = Path(shutil.copy(SAMPLE, tmp_path))
    with pytest.raises(StoreError, match=cause):
        optimize(**{"lists": LISTS, **other}, checkpoint=file)
    assert file.read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[:100],
        lambda text: text.replace('"lower":[', '"lower":[9'),
        lambda text: text.replace('"version":1', '"version":99'),
        lambda text: "[" * 100_000,
        lambda text: "my notes",
    ],
)
def test_damage_is_refused_and_untouched(tmp_path, lexact, damage):
    file, text = tmp_path / "file", damage(SAMPLE.read_text())
    file.write_text(text)
    run = lexact(
        "wordle", "optimize", "--answers", "-", "--checkpoint", file, stdin=" ".join(WORDS)
    )
    assert (run.code, run.err.count("\n"), file.read_text()) == (2, 1, text)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, len(SAMPLE.read_bytes())), st.integers(0, 9), st.binary(max_size=4))
def test_no_change_to_the_file_changes_a_result(tmp_path, start, length, junk):
    data = SAMPLE.read_bytes()
    changed = data[:start] + junk + data[start + length :]
    (tmp_path / "file").write_bytes(changed)
    with suppress(StoreError):
        assert optimize(LISTS, checkpoint=tmp_path / "file") == optimize(LISTS)
        assert json.loads(changed) == json.loads(data)


@pytest.mark.parametrize(
    "part", [{"lower": [20]}, {"exact": ["20"]}, {"trees": {"zzzzz": [20, 20, 4]}}]
)
def test_wrong_content_is_refused_though_its_digest_fits(tmp_path, part):
    content = json.loads(SAMPLE.read_text())
    del content["sha256"]
    for known in content["bounds"].values():
        known |= part
    (tmp_path / "file").write_text(json.dumps({**content, "sha256": _digest(content)}))
    with pytest.raises(StoreError, match="damaged"):
        optimize(LISTS, checkpoint=tmp_path / "file")
