"""Inputs that users have, each through the whole command."""

import pytest

from lexact import bee, wordle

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
