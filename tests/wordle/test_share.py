import io
import json
import random
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexact.errors import ClueError, LexactError, LimitError
from lexact.wordle import Share, parse_share
from lexact.wordle._play.share import find_share, read_share

ROWS = ("bybbg", "ygbbg", "ggggg")
SQUARES = {
    "dark": "⬛ 🟨 🟩",
    "light": "⬜ 🟨 🟩",
    "contrast": "⬛ 🟦 🟧",
    "selector": "⬛\ufe0f 🟨\ufe0f 🟩\ufe0f",
    "slack": ":black_large_square: :large_yellow_square: :large_green_square:",
    "discord": ":white_large_square: :yellow_square: :green_square:",
    "chat contrast": ":white_large_square: :large_blue_square: :large_orange_square:",
}


def grid(rows=ROWS, squares="dark", end="\n"):
    drawn = dict(zip("byg", SQUARES[squares].split(), strict=True))
    return end.join("".join(map(drawn.get, row)) for row in rows)


@pytest.mark.parametrize("squares", SQUARES)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\n\n", " ", "", " 120 left\n", "\n> \n> "])
def test_squares_and_line_ends(squares, end):
    text = f"Wordle 1,234 3/6\n\n{grid(ROWS, squares, end)}"
    assert parse_share(text) == Share(ROWS, 1234, False)


@pytest.mark.parametrize(
    "number", ["1234", "1,234", "1.234", "1 234", "1\u00a0234", "1\u202f234", "#1234", "1,234 🎉"]
)
def test_puzzle_numbers(number):
    assert parse_share(f"Wordle {number} 3/6*\n\n{grid()}") == Share(ROWS, 1234, True)


def test_other_text_may_surround_it():
    text = f"Phew 🟩\nWordle 241 3/6\n\n{grid()} 🟨\n\nWordleBot\nSkill 99/99\n🟩🟩"
    assert parse_share(text.encode("utf-16")) == Share(ROWS, 241)


def test_a_loss_and_no_header():
    rows = ("bgggg",) * 6
    assert parse_share(f"Wordle 7 X/6\n\n{grid(rows)}\n\n🟨🟨") == Share(rows, 7)
    assert parse_share(grid()) == Share(ROWS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no row"),
        ("Wordle 7 3/6", "no row"),
        (f"Wordle 7 4/6\n{grid()}", "rows number 3"),
        (f"Wordle 7 2/6\n{grid()}", "rows number 3"),
        (f"Wordle 7 2/6\n{grid(ROWS[:2])}", "not all green"),
        (f"Wordle 7 X/6\n{grid(('bbbbb',) * 5 + ('ggggg',))}", "is all green"),
        (f"Wordle 7 2/6\n{grid(('bybb', 'ggggg'))}", "4 squares"),
        (f"Wordle 7 3/6\n{grid()}\nWordle 8 3/6\n{grid()}", "2 games"),
    ],
)
def test_broken_text_is_explained(text, cause):
    with pytest.raises(ClueError, match=cause):
        parse_share(text)


def test_the_game_that_fits_the_words_is_found_in_a_chat():
    mine = f"B: Wordle 1,234 3/6\n\n{grid(('gbbyb', 'bbgyg', 'ggggg'))}\n"
    others = f"A: Wordle 1,234 3/6\n{grid()}\nB: nice\nC: Wordle 1,234 5/6\n{grid()}\n"
    words = ["slate", "moist", "shirt"]
    assert find_share(others + mine + mine, words) == parse_share(mine)
    for chat, count in (others, "none"), (mine + mine.replace("234", "235"), "2"):
        with pytest.raises(ClueError, match=f"{count} fit"):
            find_share(chat, words)
    assert find_share(chat, words, puzzle=1235).puzzle == 1235


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(
    "form",
    [
        *(
            "{}{}",
            "{} {}",
            "{}\\{}",
            "**{}{}**",
            "*{}{}*",
            "* {}{}",
            "**Bob**: {}{}",
            "{}{} *phew*",
        ),
        *("**Today's {}{}**", "_{}{}_", "> **{}\\{}**", "*_{}{}*_"),
    ],
)
def test_a_star_is_hard_mode_and_bold_type_is_not(form, hard):
    header = form.format("Wordle 1,234 3/6", "*" * hard).replace("\\" * (not hard) or "\0", "")
    assert parse_share(f"{header}\n\n{grid()}") == Share(ROWS, 1234, hard)


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize("seed", range(10))
def test_a_game_is_found_in_whatever_holds_it(seed, tmp_path):
    rng = random.Random(seed)
    squares, number = rng.choice([*SQUARES]), rng.choice(["1,234", "1\u00a0234"])
    mine = f"Wordle {number} 3/6*\n\n{grid(('gbbyb', 'bbgyg', 'ggggg'), squares)}"
    messages = [mine, *(f"Wordle {n} 3/6\n{grid()}" for n in range(9)), *["see *you*"] * 9_000]
    rng.shuffle(messages)
    chat = "".join(f"[01/01/2022, 08:00:00] A: {text}\n" for text in messages)
    escaped = json.dumps([{"text": text, "again": text} for text in messages])
    for data in (
        chat.encode("utf-16"),
        zipped({"photo.jpg": b"\xff\xd8\0", "_chat.txt": chat}),
        zipped({"a/1.json": escaped.replace("/", "\\/"), "a/2.json": "[]"}),
        json.dumps([text.encode().decode("latin-1") for text in messages]).encode(),
        json.dumps(messages, ensure_ascii=False, indent=1).encode(),
        chat.replace("\n", "<br>").encode("ascii", "xmlcharrefreplace"),
    ):
        (tmp_path / "chat").write_bytes(data)
        found = find_share(read_share(tmp_path / "chat", None), ["slate", "moist", "shirt"])
        assert found == parse_share(mine)


def test_limit():
    with pytest.raises(LimitError):
        parse_share(zipped({"chat.txt": b" " * 100_000_001}))


PIECES = ["Wordle ", "1,234", " 3/6", " X/6", "*", "\n", "⬛", "🟩🟩🟩🟩🟩", ":green_ſquare:", "٣"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join) | st.binary())
def test_fuzz(data):
    with suppress(LexactError):
        assert all(len(row) == 5 for row in parse_share(data).rows)
