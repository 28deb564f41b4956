"""Writing certificates, and the commands. test_certificate_checker.py tries to fool the checker."""

import gzip
import re
import shutil
import subprocess
from datetime import date
from pathlib import Path
from random import Random
from traceback import extract_stack

import pytest

from lexact import wordle
from lexact._kernel import core, exact, proof
from lexact.errors import CancelledError, FileError, LimitError, OptionError, TreeError
from lexact.wordle._game.numbers import numbers_for
from lexact.wordle._proof.write import Certificate, write_certificate
from tests.wordle.certificate_reference import Game, crowded_lists
from tests.wordle.search_reference import brute_force, random_clues, random_lists

PROJECT = Path(__file__).parents[2]
SAMPLE = PROJECT / "tests/fixtures/certificate-v1.txt"
ILLS = [f"{letter}ills" for letter in "bdfghkmp"]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "proof.cert"


@pytest.mark.parametrize("seed", range(60))
def test_the_bound_is_the_true_cost_with_no_cap(seed, file):
    random = Random(seed)
    lists = crowded_lists(random, seed) if seed < 30 else random_lists(random, weighted=seed % 2)
    clues = random_clues(random, lists)
    opener = random.choice([None, random.choice(lists.guesses)])
    rules = random.choice([{"max_guesses": None}, {"max_guesses": 4}, {"objective": "cost"}])
    result = wordle.optimize(lists, clues, opener=opener, certificate=file, **rules)
    if not result.feasible:
        assert (result.certificate, file.exists()) == (None, False)
        return
    costs = brute_force(lists, "easy", None, clues)
    game = Game(file.read_text("utf-8").splitlines())
    *_, cost, bound = game.fields("claim")[0]
    assert int(bound) == (costs[opener] if opener else min(costs.values()))
    assert not game.faults()

    verdict = wordle.verify_certificate(file)
    assert (verdict.valid, verdict.proven, verdict.list) == (True, cost == bound, None)
    assert verdict.claim == ("opener" if opener else "best")
    for key in "guess", "average", "cost", "answers", "clues", "max_guesses":
        assert getattr(verdict, key) == getattr(result, key)
    assert vars(result.certificate).items() <= vars(verdict).items()


@pytest.mark.parametrize("length", [4, 7, 11])
def test_large_sets_with_many_light_words(length, file):
    """The opener tells nothing, so its one group has more rows than some vector loops take."""
    random, opener = Random(length), "y" * length
    words = {"".join(random.choices("abcdefg", k=4)).ljust(length, "z") for _ in range(240)}
    weights = {word: random.choice([1, 2, 10**8, 10**9]) for word in sorted(words)}
    lists = wordle.make_lists(words, [opener], weights=weights)
    result = wordle.optimize(lists, opener=opener, max_guesses=None, certificate=file)
    assert "\nheavy " in file.read_text()
    assert (result.certificate.proven, wordle.verify_certificate(file).proven) == (True, True)


@pytest.mark.parametrize("seed", range(20))
def test_wrong_values_from_the_search_cannot_falsify_a_certificate(seed, file):
    """The search that the writer asks has other weights."""
    random = Random(seed)
    lists = crowded_lists(random, 1 + seed // 10)
    tree = wordle.optimize(lists, max_guesses=None).tree
    cost = sum(map(int.__mul__, lists.weights, tree.game_lengths().values()))
    numbers = numbers_for(lists)
    answers, opener = numbers.of(lists.answers), numbers[tree.root.guess]
    solver = exact.Solver(numbers.letters, lists.length, core.Mode.easy, 1, 10**8)
    solver.set_position(answers, [10**9 if seed % 2 else 1] * len(answers), [])
    found = proof.prove(solver, answers, lists.weights, opener, True, cost + 5, lambda _: False)
    write_certificate(Certificate("best", tree, False, cost, *found), file)
    assert found[0] <= cost
    assert wordle.verify_certificate(file).valid


def test_the_commands_agree(lexact, tmp_path):
    """The manual's example certifies an opener from the start."""
    file = tmp_path / "proof.gz"
    asked = "wordle", "optimize", "--list", "original", "crane:bbbbb", "--json"
    claim = {"claim": "best", "lower_bound": 735, "proven": True}
    assert lexact(*asked, "--certificate", file).json["certificate"] == claim
    assert gzip.decompress(file.read_bytes()).startswith(b"lexact-certificate 1\nclaim best ")
    checked = lexact("wordle", "verify", file, "--json")
    expected = claim | {"valid": True, "clues": ["crane:bbbbb"], "total": 735, "list": "original"}
    assert checked.code == 0
    assert expected.items() <= checked.json.items()


def test_the_file_is_the_same_on_any_threads_and_cache(file):
    solver = wordle.Solver("original", threads=2)
    solver.optimize("adieu:bbbbb", top=3)
    solver.optimize("adieu:bbbbb", certificate=file)
    first = file.read_bytes()
    wordle.optimize("original", "adieu:bbbbb", threads=1, certificate=file)
    assert file.read_bytes() == first


def test_a_gap_is_given_and_not_called_certified(lexact, file):
    asked = "wordle", "optimize", "--answers", "-", "--objective", "cost", "--certificate", file
    gap = "Not certified: the bound is 4.5000 and the tree reaches 9.5000, a gap of 5."
    assert gap in lexact(*asked, stdin=" ".join(ILLS)).out
    run = lexact("wordle", "verify", file)
    assert (run.code, gap in run.out, "Certified" in run.out) == (0, True, False)
    assert "(not a built-in list, easy mode, no cap, 20 more for a game past 6)" in run.out


def test_a_built_in_list_is_named_only_for_its_own_words(lexact, file, tmp_path):
    (tmp_path / "past.csv").write_text("2022-02-15,might\n")
    asked = {"clues": "light:bgggg", "certificate": file, "date": date(2022, 3, 1)}
    wordle.optimize("nyt-2022", history=wordle.read_history(tmp_path / "past.csv"), **asked)
    assert "(nyt-2022, other weights, easy" in lexact("wordle", "verify", file).out
    wordle.optimize("nyt-2022", **asked)
    run = lexact("wordle", "verify", file, "--list", "original")
    assert ("(nyt-2022, easy" in run.out, "names its own game" in run.err) == (True, True)
    file.write_text(file.read_text().replace("word zymic 0\n", ""))
    verdict = wordle.verify_certificate(file)
    assert (verdict.valid, verdict.list) == (True, None)


def test_a_final_form_is_written_as_its_letter(file):
    lists = wordle.make_lists(["σας", "ασα", "ααα", "αας"])
    wordle.optimize(lists, certificate=file)
    assert wordle.verify_certificate(file).proven


@pytest.mark.parametrize(
    "options",
    [
        {"mode": "hard"},
        {"mode": "strict"},
        {"objective": "worst"},
        {"objective": "win-rate"},
        {"opener": ["salet", "crane"]},
        {"fixed": "parse,clint"},
        {"top": 2},
        {"pair": True},
        {"common": True},
    ],
    ids=str,
)
def test_other_questions_are_refused_before_the_search(options, file):
    with pytest.raises(OptionError, match="A certificate covers"):
        wordle.optimize("original", certificate=file, cancel=pytest.fail, **options)


def test_too_little_memory_is_refused(file):
    with pytest.raises(LimitError, match="whole table"):
        wordle.optimize("original", opener="salet", certificate=file, memory=20_000_000)


def test_stopping_writes_nothing_and_keeps_the_result(lexact, file):
    file.write_text("old")
    run = lexact(
        "wordle", "optimize", "--list", "original", "--time-limit", 0, "--certificate", file
    )
    assert "stopped early, so" in run.err

    result = wordle.optimize(
        "original",
        "crane:bbbbb",
        certificate=file,
        cancel=lambda: any(frame.name == "stop" for frame in extract_stack()),
    )
    assert (result.total, result.proven, result.certificate) == (735, True, None)
    assert file.read_text() == "old"
    with pytest.raises(CancelledError):
        wordle.verify_certificate(SAMPLE, cancel=lambda: True)


def test_a_file_that_cannot_be_written_does_not_lose_the_result(tmp_path):
    with pytest.raises(FileError, match="Cannot write") as caught:
        wordle.optimize(ILLS[:3], certificate=tmp_path / "absent" / "proof")
    assert (caught.value.best.total, caught.value.best.certificate) == (6, None)


@pytest.mark.parametrize(
    "save",
    [
        lambda data: data.replace(b"\n", b" \r\n"),
        lambda data: data.rstrip(),
        lambda data: data + b"\n\n",
        gzip.compress,
    ],
)
def test_a_certificate_is_read_as_it_was_saved(save, lexact, file):
    file.write_bytes(data := save(SAMPLE.read_bytes()))
    assert lexact("wordle", "verify", file, "--json").json["proven"]
    assert lexact("wordle", "verify", "-", "--json", stdin=data).json["proven"]


def test_unreadable_files_are_named(lexact, file):
    with pytest.raises(TreeError, match="is a certificate"):
        wordle.verify_file(SAMPLE)
    with pytest.raises(FileError, match="Cannot read the certificate"):
        wordle.verify_certificate(file)
    file.write_bytes(gzip.compress(SAMPLE.read_bytes())[:-20])
    run = lexact("wordle", "verify", file)
    assert (run.code, "damaged or cut-off" in run.err) == (2, True)
    for encoding in "utf-16", "utf-8-sig":
        file.write_text(SAMPLE.read_text(), encoding)
        run = lexact("wordle", "verify", file)
        assert (run.code, "line 1" in run.out, "UTF-8" in run.out) == (1, True, True)


def test_the_checker_compiles_alone_as_the_manual_says(tmp_path):
    if not shutil.which("c++") or not shutil.which("gzip"):
        pytest.skip("c++ or gzip is not installed")
    (command,) = re.findall(r"(?m)^c\+\+ .*", (PROJECT / "docs/certificates.md").read_text("utf-8"))
    (tmp_path / "kernel/proof").mkdir(parents=True)
    shutil.copy(PROJECT / "kernel/proof/check.cpp", tmp_path / "kernel/proof")
    (tmp_path / "salet.cert.gz").write_bytes(gzip.compress(SAMPLE.read_bytes()))
    run = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, run.stdout.split(":")[0]) == (0, "Certified")
    cut = SAMPLE.read_text().removesuffix("end\n")
    run = subprocess.run([tmp_path / "check"], input=cut, capture_output=True, text=True)
    line = cut.count("\n") + 1
    assert (run.returncode, run.stdout) == (1, f"Rejected at line {line}: the file is cut short.\n")
