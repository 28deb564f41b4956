"""Reading a board from a screenshot: it is read right, or the doubtful row is named."""

import random
import sys
from itertools import product
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFont

from lexact import wordle
from lexact.errors import ClueError, FileError, LimitError, MissingExtraError
from lexact.wordle._boards.reading import settle
from lexact.wordle._boards.tiles import Tile
from scripts import build_shapes
from tests.wordle.screenshots import LEFT, THEMES, TOP, board, saved, scaled, screen

WON = ["squat:bbbyb", "dumpy:bbbbb", "vixen:bbbyy", "blown:bbbby", "grade:bggbg", "crane:ggggg"]
SHARED = Path(__file__).parents[3] / "shared/data/screenshots"


def read(image, kind="PNG", lists="nyt", **options):
    return [str(clue) for clue in wordle.read_board(saved(image, kind, **options), lists)]


@pytest.mark.parametrize("theme", THEMES)
def test_a_whole_screen_or_a_cropped_board_is_read_in_every_theme(theme):
    assert read(screen(WON, theme)) == WON
    unfinished = screen(WON[:3], theme, typed="crane")
    assert read(scaled(unfinished, 0.5), "JPEG", quality=60) == WON[:3]
    assert read(scaled(board(unfinished, rows=3, edge=0), 0.4), "WEBP") == WON[:3]


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_one_gray_row_is_a_board_and_an_empty_board_is_not(theme):
    assert read(scaled(screen(["dumpy:bbbbb"], theme), 0.5)) == ["dumpy:bbbbb"]
    with pytest.raises(FileError, match="no board with a guess"):
        read(scaled(screen([], theme, typed="crane"), 0.5))


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_a_toast_a_bounce_and_dimming_are_seen_through(theme):
    image = screen(WON, theme, toast=(225, -10, 415, 75), rises=(-4, 20, -10, 50, 40))
    assert read(scaled(image, 0.5)) == WON
    for veil in ("black", "white"):
        dimmed = Image.blend(screen(WON, theme), Image.new("RGB", image.size, veil), 0.5)
        assert read(scaled(dimmed, 0.5), "JPEG") == WON


def test_a_board_in_a_chat_or_turned_by_its_camera_is_read():
    chat = Image.new("RGB", (1600, 1500), "#e5ddd5")
    chat.paste(scaled(screen(WON), 0.5), (900, 200))
    assert read(chat) == WON
    exif = Image.Exif()
    exif[0x0112] = 6
    assert read(scaled(screen(WON), 0.5).rotate(90, expand=True), "JPEG", exif=exif) == WON


def test_a_clone_with_other_words_and_more_rows_is_read():
    words = ["planet", "silver", "wizard", "hockey", "quartz", "bought", "frozen"]
    clues = [f"{word}:{wordle.feedback(word, 'frozen')}" for word in words]
    assert read(scaled(screen(clues, rows=8), 0.5), lists=words) == clues


def test_a_tile_that_the_rules_do_not_settle_is_asked_about():
    hidden = screen(["stock:bbbbb", "dairy:ggggg"], toast=(255, -10, 385, 100))
    with pytest.raises(ClueError, match=r"Row 1 .* may be .*stock:bbbbb.* dairy:ggggg$") as error:
        read(scaled(hidden, 0.5))
    assert "stuck:bbbbb" in str(error.value)
    assert "stack:bbbbb" not in str(error.value)  # its A would be yellow


def test_a_row_that_is_cut_off_or_half_revealed_is_not_dropped():
    image = screen(WON[:3])
    with pytest.raises(ClueError, match="Row 1 of the picture is hidden"):
        read(image.crop((0, TOP + 90, image.width, 1000)))
    image.paste(screen(WON[:2], typed="vixen").crop((LEFT + 260, 0, 780, 1000)), (LEFT + 260, 0))
    with pytest.raises(ClueError, match="Row 3"):
        read(image)


@pytest.mark.parametrize(
    ("clues", "message"),
    [
        (["abcde:bbbbb"], "Row 1 of the picture reads as abcde, which is no allowed guess"),
        (["crate:bbbbb", "crane:ggggg"], "Row 1 of the picture has colours that no answer gives"),
    ],
)
def test_the_rules_never_overrule_what_is_plain_to_see(clues, message):
    with pytest.raises(ClueError, match=message):
        read(scaled(screen(clues), 0.5))


def test_colours_that_were_lost_are_not_taken_for_gray():
    with pytest.raises(ClueError, match="Row"):
        read(scaled(screen(["squat:bbbyb", "grade:bggbg"]), 0.5).convert("L"))


@pytest.mark.parametrize("place", [(400, 0), (0, 390)])
def test_two_boards_are_refused(place):
    one, both = scaled(board(screen(WON)), 0.5), Image.new("RGB", (800, 800), "#121213")
    both.paste(one)
    both.paste(one, place)
    with pytest.raises(FileError, match="more than one board"):
        read(both)


def test_what_is_no_board_is_refused():
    noise = Image.frombytes("RGB", (300, 300), random.Random(1).randbytes(270_000))
    squares = Image.new("RGB", (400, 300), "white")
    for x, y in product(range(5), range(4)):
        ImageDraw.Draw(squares).rectangle(
            (60 * x + 9, 60 * y + 9, 60 * x + 62, 60 * y + 62), "green"
        )
    keyboard = screen(WON).crop((0, 1050, 780, 1500))
    upside_down = scaled(screen(WON), 0.5).rotate(180)
    for image in (noise, squares, keyboard, Image.new("RGB", (1, 1)), Image.new("L", (3000, 2))):
        with pytest.raises(FileError, match="no board"):
            read(image)
    with pytest.raises((FileError, ClueError)):
        read(upside_down)


def test_a_damaged_file_or_one_past_the_limits_is_refused(tmp_path):
    small = scaled(screen(WON), 0.3)
    halves = [(data := saved(small, kind))[: len(data) // 2] for kind in ("PNG", "JPEG", "WEBP")]
    for data in (*halves, b"", b"crane:bybbg", saved(small, "GIF")):
        with pytest.raises(FileError, match="damaged, or is not a PNG, JPEG or WebP"):
            wordle.read_board(data)
    for data in (saved(Image.new("1", (8000, 6300))), bytes(25_000_001)):
        with pytest.raises(LimitError, match="25 MB and 50 million pixels"):
            wordle.read_board(data)
    with pytest.raises(FileError, match="Cannot read the picture"):
        wordle.read_board(tmp_path / "none.png")


def test_without_pillow_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(MissingExtraError, match=r"\[image\]"):
        wordle.read_board(b"")


@pytest.mark.parametrize("seed", range(40))
def test_a_row_is_settled_just_when_every_possible_game_agrees_on_it(seed):
    chance = random.Random(seed)
    words = chance.sample(["".join(word) for word in product("abcd", repeat=3)], 25)
    answer, *guesses = chance.sample(words, 4)
    rows = [
        [
            Tile(
                None if chance.random() < 0.2 else colour,
                dict.fromkeys("abcd" if chance.random() < 0.2 else letter, 0),
            )
            for letter, colour in zip(guess, wordle.feedback(guess, answer), strict=True)
        ]
        for guess in guesses
    ]

    def readings(row, answer):
        clues = (wordle.Clue(word, wordle.feedback(word, answer)) for word in words)
        return {
            clue
            for clue in clues
            if (row is rows[-1] or not clue.solved)
            and all(
                letter in tile.costs and tile.colour in (None, colour)
                for tile, letter, colour in zip(row, clue.guess, clue.feedback, strict=True)
            )
        }

    games = [game for word in words if all(game := [readings(row, word) for row in rows])]
    for index, row in enumerate(settle(rows, wordle.make_lists(words))):
        possible = set().union(*(game[index] for game in games))
        assert row.clue in possible
        assert (row.doubt is None) == (len(possible) == 1)


def test_the_shapes_are_those_that_the_script_draws():
    shipped = [line for line in build_shapes.FILE.read_text().splitlines() if "aileron" in line]
    drawn = build_shapes.shapes("aileron", ImageFont.load_default(build_shapes.SIZE))
    for ours, theirs in zip(shipped, drawn, strict=True):  # FreeType's versions differ a little
        assert max(abs(ord(a) - ord(b)) for a, b in zip(ours, theirs, strict=True)) <= 1


@pytest.mark.skipif(not SHARED.exists(), reason="needs ../shared")
def test_real_screenshots_are_read():
    for name, last in ("image_40.jpg", "touch"), ("wordle-game-dark-android.png", "patty"):
        assert wordle.read_board(SHARED / name)[-1] == wordle.Clue(last, "ggggg")
