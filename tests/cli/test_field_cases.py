"""Inputs that users have, each through the whole command."""

from pathlib import Path

import pytest

from lexact import bee, wordle
from lexact.words import parse_words

INPUTS = Path(__file__).parent / "inputs"
CHAT = """03/11/2024, 08:01 - A: Wordle 1,233 2/6

⬛🟨⬛⬛🟩
🟩🟩🟩🟩🟩
03/11/2024, 08:09 - B: nice
04/11/2024, 08:15 - B: Wordle 1,234 3/6

🟩⬛⬛🟨⬛
⬛⬛🟩🟨🟩
🟩🟩🟩🟩🟩
"""
MID_GAME = "groin BYYGG{0} robin GGGGG{1}\n      BYYYY{0} minor GGGGG{1}\n      GGGGG{0}\n"


@pytest.fixture
def on_input(lexact, monkeypatch):
    monkeypatch.chdir(INPUTS)
    return lambda command: lexact(*command.split(), "--json").json


REVIEW = "wordle review admit sulky perky --list original --share"


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("wordle find ..... --answers hash-header.csv", {"words": ["mirth", "plumb", "vodka"]}),
        ("wordle find ..... --answers hash-lines.txt", {"words": ["mirth", "plumb", "vodka"]}),
        ("wordle find ...s. --answers excel-false.csv", {"words": ["false"]}),
        ("wordle find ..... --answers dated-words.json", {"words": ["plumb", "vodka"]}),
        ("wordle verify tree-next.json --answers tree-words.txt", {"valid": True, "total": 5}),
        (f"{REVIEW} share-star.txt", {"mode": "hard"}),
        (f"{REVIEW} share-bold.txt", {"mode": "easy"}),
        (f"{REVIEW} chat-escaped.json", {"date": "2022-01-28"}),
        ("bee solve adi[l]ptu", {"center": "l"}),
        ("bee hints --official center-capital.txt", {"center": "l"}),
        ("bee hints --official center-bold.txt", {"center": "l"}),
        ("bee hints --official hints-table.txt", {"words": 4, "points": 25}),
        ("wordle boards --games games.txt --strategy one-step", {"games": 2}),
    ],
)
def test_files_from_the_field(on_input, command, expected):
    result = on_input(command)
    assert {key: result[key] for key in expected} == expected


@pytest.mark.parametrize("file", sorted(file.name for file in INPUTS.glob("history*")))
def test_histories_from_the_field(on_input, file):
    on_input(f"wordle history import {file}")
    days = [(day["date"], day["answer"]) for day in on_input("wordle history show")["answers"]]
    assert days == [("2024-03-13", "local"), ("2024-03-14", "since")]


@pytest.mark.parametrize("file", ["bee-archive.json", "bee-archive.txt"])
def test_archives_from_the_field(file):
    (puzzle,) = bee.read_puzzles(INPUTS / file)
    assert (str(puzzle.date), puzzle.center, len(puzzle.answers)) == ("2024-03-01", "l", 4)


@pytest.mark.parametrize(
    "letters",
    [
        *("A D I l P T U", "A D I **L** P T U", "a d i [l] p t u", "adi*l*ptu", "adiLptu"),
        *("<b>L</b> A D I P T U", "Center letter: L\nOuter letters: A D I P T U"),
        "Center letter is in **bold**.\n\nA D I __L__ P T U",
    ],
)
@pytest.mark.parametrize(
    "totals", ["Words: 4 | Pangrams: 1 | Total points: 25", "4 words, 25 points, 1 pangram"]
)
def test_hints_mark_the_center_and_the_totals_in_many_ways(letters, totals):
    text = (INPUTS / "hints-table.txt").read_text()
    hints = bee.parse_official("\n".join([letters, totals, *text.split("\n")[2:]]))
    assert hints == bee.parse_official(text) and hints.two_letter["pl"] == 1


@pytest.mark.parametrize(
    "call",
    [
        lambda case: wordle.feedback(case("trace"), "trace"),
        lambda case: wordle.feedback("crate", case("trace")),
        lambda case: wordle.candidates(case("original"), case("crane:bybbg"), mode=case("hard")),
        lambda case: wordle.load_lists("nyt").weights_of([case("aahed"), case("crane")]),
        lambda case: wordle.load_lists().allows(case("crane")),
        lambda case: wordle.optimize(["bumpy", "dumpy"], opener=case("bumpy")).tree.play(
            case("dumpy")
        ),
        lambda case: bee.Rules().points(case("plaudit"), bee.Hive("adilptu", "l")),
        lambda case: bee.Rules().objection(case("plaudit"), bee.Hive("adilptu", "l")),
        lambda case: case("fig") in parse_words("fig"),
    ],
)
def test_the_library_takes_capitals(call):
    assert call(str.upper) == call(str.title) == call(str)


def test_a_chat_gives_the_game_that_fits_the_words(lexact):
    words = ("slate", "moist", "shirt")
    done = lexact("wordle", "review", *words, "--list", "original", "--share", "-", stdin=CHAT)
    assert done.code == 0 and "shirt on 2024-11-04: won in 3" in done.out


@pytest.mark.parametrize("turn", [1, 3])
def test_selbys_turns_may_count_the_clues(lexact, turn):
    game = ("--list", "original", "parse:bbybb", "clint:bbyyb")
    found = lexact("wordle", "verify", "-", *game, "--json", stdin=MID_GAME.format(turn, turn + 1))
    assert (found.json["valid"], found.json["total"]) == (True, 5)


@pytest.mark.parametrize(
    ("text", "count"), [("Found words: dial tulip\nplaudit", 3), ("#1 dial\n#2 tulip", 2)]
)
def test_found_words_under_a_title_or_numbered(lexact, text, count):
    assert (
        f"Found {count} words" in lexact("bee", "hints", "ladiptu", "--found", "-", stdin=text).out
    )


def test_mac_roman_is_named_or_read(lexact):
    data = "café\nniño\nluna".encode("mac-roman")
    command = ("wordle", "next", "--answers", "-", "--length", 4, "--json")
    guessed = lexact(*command, stdin=data).err
    assert "cp1252" in guessed and "--encoding" in guessed
    left = lexact(*command, "--encoding", "mac-roman", stdin=data).json["candidates"]
    assert {row["word"] for row in left} == {"café", "niño", "luna"}


def test_a_better_word_that_is_never_suggested_is_owned_up_to(lexact):
    done = lexact("wordle", "next", "lymph:bgbgb", "brick:bbbbb")
    assert "A better word was left out" in done.out + done.err


def test_of_equal_costs_the_shorter_worst_case_comes_first():
    weights = {"chick": 1, "chimp": 1, "ching": 2, "chins": 1, "chirp": 2, "chits": 1}
    guesses = ["beady", "briny", "khaki", "posit", "sushi", "wharf"]
    lists = wordle.make_lists(weights, guesses, weights=weights)
    first = wordle.advise(lists, ["beady:bbbbb"] * 5).suggestions[0]
    assert (first.word, first.worst) == ("chirp", 3)


def test_the_library_takes_plain_values():
    assert bee.solve("ladiptu", ["dial"]).points == 1
    clues = [("crane", "bbbby"), ("spilt", "bbbbb")]
    advice = wordle.advise("nyt", clues, date="2025-01-01")
    assert advice.clues == ("crane:bbbby", "spilt:bbbbb")


@pytest.mark.parametrize(
    ("command", "flag"),
    [
        ("wordle next --answers", False),
        ("bee solve ladiptu --words", False),
        ("wordle optimize --answers", True),
    ],
)
def test_out_of_memory_names_only_a_flag_that_the_command_has(lexact, monkeypatch, command, flag):
    def fail(*args, **options):
        raise MemoryError

    monkeypatch.setattr("lexact.words._read._plain_list", fail)
    done = lexact(*command.split(), "-", stdin="fig")
    assert (done.code, "Out of memory" in done.err, "--memory" in done.err) == (2, True, flag)


@pytest.mark.parametrize("command", ["rank", "absurdle", "review"])
def test_commas_part_words_as_spaces_do(lexact, tmp_path, command):
    (tmp_path / "words").write_text("bumpy\ndumpy\njumpy\nlumpy")
    start = ("wordle", command, "--answers", tmp_path / "words", "--json")
    spaced = lexact(*start, "bumpy", "dumpy").json
    assert lexact(*start, "bumpy,dumpy").json == lexact(*start, "bumpy,", "dumpy").json == spaced


@pytest.mark.parametrize("command", ["next", "boards"])
def test_commas_part_the_words_to_try(lexact, tmp_path, command):
    (tmp_path / "words").write_text("bumpy\ndumpy\njumpy\nlumpy")
    run = lexact(
        "wordle", command, "--answers", tmp_path / "words", "--json", "--try", "lumpy,dumpy"
    )
    assert [guess["word"] for guess in run.json["tried"]] == ["lumpy", "dumpy"]
