import subprocess
import sys

import pytest

from lexact.bee import parse_puzzles, read_puzzles
from tests.bee.bee_reference import HINTS

WORDS = "adult\ndial\npallid\nplaudit\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text(WORDS)
    (tmp_path / "hints.txt").write_text(HINTS, encoding="utf-8")
    return tmp_path


def test_best(lexact):
    run = lexact("bee", "best", "--words", "-", "--json", stdin=WORDS)
    hive = {"letters": "adilptu", "center": "a", "points": 26, "words": 4, "pangrams": 1}
    assert run.json.items() >= {"hives": [hive], "proven": True, "rules": "nyt"}.items()
    run = lexact("bee", "best", "--words", "words.txt")
    assert run.out.startswith("adilptu, center a: 26 points") and "words.txt" in run.out
    options = ("bee", "best", "--words", "words.txt", "--rules", "plain", "--size", 5)
    assert lexact(*options, "--top", 2, "--csv").out.splitlines()[1] == "adilp,,7,2,1"
    assert "Not proven" in lexact(*options, "--method", "greedy").out


def test_solve(lexact):
    options = ("bee", "solve", "l", "adiptu", "--words", "words.txt")
    result = lexact(*options, "--json").json
    assert (
        result["words"][0].items()
        >= {"word": "adult", "points": 5, "pangram": False, "tier": "likely"}.items()
    )
    assert (result["points"], result["ranks"]["Genius"]) == (26, 18)
    assert "plaudit,14,True,True,likely,False" in lexact(*options, "--csv").out
    out = lexact(*options, "--found", "-", stdin="plaudit \x1b[2Jlazy").out
    assert "14 points: Amazing. 4 more for Genius" in out and "bad letters" in out
    assert "\x1b" not in out and "estimates" not in out
    assert "estimates" in lexact("bee", "solve", "ladiptu").out


def test_solve_by_the_official_hints(lexact):
    options = ("bee", "solve", "--official", "hints.txt")
    result = lexact(*options, "--json").json
    assert (len(result["words"]), result["points"]) == (47, 165)
    out = lexact(*options, "--found", "-", "--skip", "lulu", stdin="pluadit").out
    assert "Unsure" in out and "Counted pluadit" in out and "lulu" not in out
    assert "typo" not in lexact(*options, "--found", "-", "--accepted", stdin="pluadit").out


def test_a_run_of_puzzles_goes_on_from_the_last(lexact, folder):
    options = ("bee", "make", "--count", 2, "--pangram", "plaudit", "--seed", 1)
    (folder / "run.txt").write_text(lexact(*options, "--from", "2027-01-01").out)
    made = lexact(*options, "--from", "2027-01-03", "--exclude", "run.txt", "--csv").out
    days = [*read_puzzles("run.txt"), *parse_puzzles(made)]
    assert [day.date.day for day in days] == [1, 2, 3, 4] and len({day.center for day in days}) == 4


def test_hints(lexact):
    options = ("bee", "hints", "--official", "hints.txt")
    result = lexact(*options, "--found", "words.txt", "--json").json
    assert (result["words"], result["points"], result["pangrams"], result["bingo"]) == (
        43,
        139,
        0,
        False,
    )
    assert (result["grid"]["d"], result["two_letter"]["pl"]) == ({"4": 3}, 3)
    assert lexact(*options, "--csv").out.splitlines()[-1] == "total,24,11,6,5,1,47"
    assert "PA-9 PI-1" in lexact(*options).out
    assert "The word is" in lexact(*options, "--reveal", "word").out
    done = lexact("bee", "hints", "ladiptu", "--words", "words.txt", "--found", "words.txt")
    assert done.code == 0 and "Queen Bee" in done.out and "Nothing is left" in done.out


@pytest.mark.parametrize("rules", ["nyt", "print"])
@pytest.mark.parametrize("flags", [(), ("--json",), ("--csv",)])
def test_what_make_prints_is_read_back(lexact, flags, rules):
    made = lexact("bee", "make", "--count", 3, "--seed", 5, "--rules", rules, *flags).out
    result = lexact("bee", "backtest", "-", "--json", stdin=made).json
    assert (result["puzzles"], result["precision"], result["recall"]) == (3, 1, 1)
    assert lexact("bee", "learn", "-", "--json", stdin=made).json["puzzles"] == 3


def test_learn_and_backtest(lexact):
    run = lexact("bee", "learn", "words.txt", "--letters", "ladiptu", "--date", "2022-01-19")
    assert "1 new" in run.out and "4 words accepted" in run.out
    assert "learned" in lexact("bee", "solve", "ladiptu").out
    assert "bee learn" in lexact("bee", "hints", "ladiptu", "--csv").err
    run = lexact(
        "bee", "backtest", "-", "--from", "2022-01-01", stdin="2022-01-19\nladiptu\ndial tulip"
    )
    assert "Precision 25.0%" in run.out and "tulip 1" in run.out and "flatters" in run.err
    assert "Now offers 37 more words, such as" in lexact("bee", "learn", "--undo").out
    run = lexact("bee", "learn", "words.txt", "--letters", "ladiptu")
    assert "Now rejects 37 offered words, such as alit," in run.out and "--undo" in run.out
    assert lexact("bee", "learn", "--reject", "dial", "--json").json["accepted"] == 3
    assert lexact("bee", "learn", "--clear", "--json").json["puzzles"] == 0


def test_play(lexact):
    typed = (
        "pal\ndial DIAL\n\n/grid\n/hint\n/h\n/h\n/rank\n/found\n/x\nplaudit\nadult pallid\nnever"
    )
    run = lexact("bee", "play", "ladiptu", "--words", "words.txt", stdin=typed)
    position = 0
    for text in (
        *("[L]", "pal: too short", "dial +1", "dial: already found", "[L]", "3 words", "_____ (5"),
        *("ad___", "The word is adult", "Genius 18", "  dial", "/shuffle", "+14 Pangram!"),
        "every word",
    ):
        position = run.out.index(text, position)
    assert run.code == 0 and "never" not in run.out


def test_a_made_game_is_saved_and_resumed(lexact, folder):
    (puzzle,) = lexact("bee", "make", "--seed", 3, "--json").json["puzzles"]
    first, *rest = puzzle["answers"]
    lexact("bee", "play", "--seed", 3, "--save", "game.txt")
    lexact("bee", "play", "--save", "game.txt", stdin=first)
    out = lexact("bee", "play", "--save", "game.txt", stdin="/answers").out
    assert "Found 1 word" in out and all(word in out for word in rest)


def test_found_words_count_though_the_dictionary_lacks_them(lexact, folder):
    (folder / "found.txt").write_text("LADIPTU\ndial laltpid")
    options = ("ladiptu", "--found", "found.txt")
    for command in ("hints", "solve"):
        out = lexact("bee", command, *options).out
        assert "Found 2 words" in out and "Counted laltpid, which the dictionary lacks" in out
        assert "Found 1 word" in lexact("bee", command, *options, "--no-accepted").out
    assert "Found 2 words" in lexact("bee", "play", *options, "--save", "game.txt").out
    assert "Found 2 words" in lexact("bee", "play", "--save", "game.txt").out
    assert "Found 1 word" in lexact("bee", "play", *options, "--words", "words.txt").out


def test_two_games_on_one_file_keep_the_words_of_both(lexact, folder):
    command = [sys.executable, "-m", "lexact", "bee", "play", "ladiptu", "--save", "game.txt"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        next(line for line in other.stdout if b"[L]" in line)
        lexact("bee", "play", "--save", "game.txt", stdin="dial tulip")
        other.communicate(b"plaudit dial")
    assert (folder / "game.txt").read_text().split("\n")[1:] == ["dial", "tulip", "plaudit", ""]


def test_a_learned_day_is_replayed_with_its_own_answers(lexact):
    days = "2022-01-19\nladiptu\ndial plaudit uplit\n2023-01-01\npladitu\npall plaudit"
    lexact("bee", "learn", "-", stdin=days)
    options = ("bee", "play", "--save", "game.txt")
    out = lexact(
        *options, "--date", "2022-01-19", stdin="uplit pall\n/hint pangram\n/h pangram\n/h z"
    ).out
    assert "uplit +5" in out and "pall: not in word list" in out and "pl_____" in out
    assert "every word" in lexact(*options, stdin="dial plaudit").out
    run = lexact("bee", "play", "--date", "2022-01-20")
    assert run.code == 2 and "2022-01-19 to 2023-01-01" in run.err


@pytest.mark.parametrize(
    "content", ["my diary\n", "1,2,3\n", "# mine\nword,note\ntall,easy\n", "tall # easy\n"]
)
def test_play_never_saves_over_another_file(lexact, folder, content):
    (folder / "other.txt").write_text(content)
    assert lexact("bee", "play", "ladiptu", "--save", "other.txt", stdin="dial").code == 2
    assert (folder / "other.txt").read_text() == content


def test_notes_in_a_saved_game_are_kept(lexact, folder):
    file = folder / "game.txt"
    file.write_text("Tall, tulip")
    lexact("bee", "play", "ladiptu", "--save", file, stdin="dial")
    file.write_text(noted := file.read_text().replace("tulip", "tulip # at last\n# Try pl-"))
    assert "Found 3 words" in lexact("bee", "play", "--save", file, stdin="adult").out
    assert file.read_text() == noted + "adult\n"


@pytest.mark.parametrize("command", ["best --rules plain", "solve ladiptu", "make --seed 1"])
def test_plot(lexact, folder, command):
    pytest.importorskip("matplotlib")
    assert lexact("bee", *command.split(), "--plot", "hive.svg").code == 0
    assert "<svg" in (folder / "hive.svg").read_text()


@pytest.mark.parametrize(
    ("command", "code", "message"),
    [
        ("best --words absent.txt", 2, "absent.txt"),
        ("best --size 14", 2, "3 to 13"),
        ("best --words words.txt --with z", 1, "No hive"),
        ("best --min-length 0", 2, "shortest word"),
        ("best --json --csv", 2, "--csv"),
        ("solve ladiptl", 2, "twice"),
        ("solve zxqjkvw", 1, "No word"),
        ("solve ladiptu --words - --found -", 2, "Only one file"),
        ("hints", 2, "--official"),
        ("hints --official words.txt", 2, "WORDS"),
        ("learn words.txt", 2, "cannot be an answer"),
        ("learn --letters ladiptu", 2, "FILE"),
        ("learn words.txt --clear", 2, "alone"),
        ("learn --undo", 2, "nothing to undo"),
        ("learn --undo --accept dial", 2, "alone"),
        ("solve", 2, "--official"),
        ("solve ladiptu --accepted", 2, "--found"),
        ("hints ladiptu --about z", 2, "--about takes"),
        ("make --with aildptu", 1, "--any-pangram"),
        ("play ladiptu --date 2022-01-19", 2, "--date"),
        ("make --min-words 900", 1, "removed the most"),
        ("play --found -", 2, "Name a file"),
    ],
)
def test_bad_input_gets_one_line(lexact, command, code, message):
    run = lexact("bee", *command.split())
    assert (run.code, run.out, run.err.count("\n")) == (code, "", 1)
    assert message in run.err


@pytest.mark.parametrize("command", ["best --words words.txt", "solve ladiptu", "hints ladiptu"])
def test_quick_commands_load_nothing_heavy(command):
    argv = [sys.executable, "-X", "importtime", "-m", "lexact", "bee", *command.split(), "--json"]
    log = subprocess.run(argv, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "click" in loaded and not loaded & {"rich", "numpy", "matplotlib", "filelock"}


@pytest.mark.parametrize("command", ["solve", "hints", "play"])
def test_a_letter_too_few_or_too_many_gets_a_warning(lexact, command):
    for letters in ("ladipt", "ladiptue"):
        run = lexact("bee", command, letters)
        assert run.code == 0 and f"That is {len(letters)} letters" in run.err
    assert lexact("bee", command, "ladiptu").err == ""
    assert lexact("bee", command, "ladipt", "--words", "words.txt").err == ""
