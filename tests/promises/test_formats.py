"""The second promise: whatever Lexact once wrote, it still reads. Never edit or remove a sample."""

import json
import re
import shutil
from pathlib import Path

import pytest

from lexact import bee, wordle

FIXTURES = Path(__file__).parents[1] / "fixtures"
UMPY = wordle.make_lists(["bumpy", "dumpy", "jumpy"])
ATCH = "batch catch hatch latch match patch watch clamp blimp"
ANSWERS = ("adult", "dial", "pallid", "plaudit", "tulip")
DAYS = [("2022-02-14", "house"), ("2022-02-15", "aroma")]


def days(history):
    return [(str(day.date), day.answer) for day in history.answers]


def stored_history(file, lexact):
    file.rename(file.with_name("wordle-history.json"))
    return days(wordle.load_history())


def last_change(file, lexact):
    shutil.copy(FIXTURES / "wordle-history-v1.json", file.with_name("wordle-history.json"))
    file.rename(file.with_name("wordle-history-undo.json"))
    return wordle.undo_history().change.name, days(wordle.load_history())


def game_log(file, lexact):
    file.rename(file.with_name("wordle-games.json"))
    return [(str(game.date), game.guesses, game.won) for game in wordle.load_games()]


def learned(file, lexact):
    file.rename(file.with_name("bee-learned.json"))
    return [answer.word for answer in bee.solve("ladiptu").words]


def saved_game(file, lexact):
    return lexact("bee", "play", "--save", file).out.split(":")[0]


def checkpoint(file, lexact):
    lists = wordle.make_lists(ATCH.split())
    return wordle.optimize(lists, checkpoint=file, time_limit=0).lower_bound


def tree(file, lexact):
    verdict = wordle.verify_file(file, UMPY)
    return verdict.valid, verdict.list, verdict.distribution


def certificate(file, lexact):
    verdict = wordle.verify_certificate(file)
    return verdict.proven, verdict.guess, verdict.answers


def shown_history(file, lexact):
    return days(wordle.read_history(file))


def made(file, lexact):
    return bee.read_puzzles(file)


SAMPLES = {
    "undo-v1.json": (last_change, ("the import of 1 day", DAYS[:1])),
    "bee-game-v1.txt": (saved_game, "Found 2 words, 15 points"),
    "bee-learned-v1.json": (learned, ["adult", "pallid", "plaudit", "uplitt"]),
    "bee-learned-v2.json": (learned, ["adult", "pallid", "plaudit", "uplitt"]),
    "certificate-v1.txt": (certificate, (True, "blimp", 14)),
    "checkpoint-v1.json": (checkpoint, 20),
    "checkpoint-v2.json": (checkpoint, 20),
    "checkpoint-v3.json": (checkpoint, 20),
    "wordle-history-v1.json": (stored_history, DAYS),
    "wordle-games-v1.json": (game_log, [("2022-02-15", ("slate", "moist", "shirt"), True)]),
    "wordle-games-v2.json": (game_log, [("2022-02-15", ("salet", "moist", "shirt"), True)]),
    "tree-v1.json": (tree, (True, "umpy.txt", {2: 3})),
    "tree-built-in-v1.json": (tree, (True, "nyt-2022", {2: 4})),
    **{f"tree.{kind}": (tree, (True, "custom", {1: 1, 2: 1, 3: 1})) for kind in ("tree", "csv")},
    **{f"shown-history.{kind}": (shown_history, DAYS) for kind in ("txt", "csv", "json")},
    **{f"made.{k}": (made, (bee.Puzzle("l", "adiptu", ANSWERS),)) for k in ("txt", "csv", "json")},
}


@pytest.mark.parametrize("name", SAMPLES)
def test_every_sample_still_opens(name, home, lexact):
    home.mkdir()
    read, content = SAMPLES[name]
    assert read(Path(shutil.copy(FIXTURES / name, home)), lexact) == content


def test_no_sample_is_left_unopened():
    in_a_browser = "site-memory-v1.json"  # by tests/web/test_shell.py
    assert {file.name for file in FIXTURES.iterdir()} == {*SAMPLES, in_a_browser}


def test_every_version_written_today_has_a_sample(home, lexact):
    lexact("bee", "learn", "--accept", "uplitt")
    lexact("wordle", "history", "import", FIXTURES / "shown-history.csv")
    lexact("wordle", "review", "batch", "--answers", "-", "--save", stdin=ATCH)
    outputs = "--out", home / "tree.json", "--checkpoint", home / "checkpoint.json"
    outputs += "--certificate", home / "proof"
    lexact("wordle", "optimize", "--answers", "-", *outputs, stdin=ATCH)
    lexact("bee", "play", "ladiptu", "--save", home / "game")
    heads = [json.loads(file.read_text()) for file in home.glob("*.json")]
    names = {f"{h['format'].removeprefix('lexact-')}-v{h['version']}.json" for h in heads}
    names.add("bee-game-v{}.txt".format(re.search(r"\d+", (home / "game").read_text())[0]))
    names.add("certificate-v{}.txt".format((home / "proof").read_text().split()[1]))
    names = {re.sub(".*-undo", "undo", name) for name in names}  # one format for every store
    assert len(names) == 8
    assert names <= set(SAMPLES), "A new version needs a sample, beside those of the older ones."


def test_a_saved_game_from_a_newer_version_is_kept(lexact, tmp_path):
    text = (FIXTURES / "bee-game-v1.txt").read_text().replace("version 1", "version 2")
    (tmp_path / "game").write_text(text)
    run = lexact("bee", "play", "--save", tmp_path / "game")
    assert (run.code, "newer" in run.err, (tmp_path / "game").read_text()) == (2, True, text)
