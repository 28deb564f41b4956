import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

WORDS = ["bumpy", "dumpy", "jumpy", "title", "white", "jibed"]


@pytest.fixture
def assist(lexact, tmp_path):
    (tmp_path / "words").write_text("\n".join(WORDS))

    def talk(*lines, flags=()):
        typed = b"\n".join(line if isinstance(line, bytes) else line.encode() for line in lines)
        run = lexact("wordle", "assist", "--answers", tmp_path / "words", *flags, stdin=typed)
        assert (run.code, run.err) == (0, "")
        return run.out

    return talk


def test_colours_alone_go_with_the_suggested_guess(assist):
    out = assist("bbbby", "🟩🟩🟩🟩🟩")
    assert " J  I  B  E (D)\n[D][U][M][P][Y]\nSolved in 2 guesses." in out


def test_a_guess_of_ones_own(assist):
    assert "Solved in 2" in assist("BUMPY", "bgggg", "dumpy:ggggg")


def test_six_misses_lose(assist):
    out = assist(*["bumpy bgggg"] * 6, "dumpy ggggg")
    assert "game is lost" in out and "Found in 7 guesses, too late" in out and "Solved" not in out


def test_undo_and_new(assist):
    assert "nothing to undo" in assist("undo")
    assert "Solved in 1" in assist("bumpy bgggg", "undo", "white ggggg")
    assert "Solved in 2" in assist("bumpy bgggg", "title", "undo", "dumpy ggggg")
    assert "Solved in 1" in assist("bumpy bgggg", "dumpy bgggg", "new", "white ggggg")


@pytest.mark.parametrize(
    "typo",
    [
        "bumpo",
        "bumpy bgg",
        "bgg",
        "bumpy bqggg",
        "title byyyg",
        "title ggbbb",
        "",
        "\x1b[2J",
        b"\xff",
    ],
)
def test_a_typo_never_ends_the_game(assist, typo):
    out = assist("bumpy bgggg", typo, "dumpy ggggg")
    assert "Solved in 2" in out
    assert "\x1b" not in out


def test_fix_mends_an_earlier_clue(assist):
    out = assist("bumpy bgggg", "dumpy bgggg", "jumpy bgggg", "fix 9", "quit", "new")
    assert "Solved" not in out
    out = assist("bumpy ggggb", "fix", flags=["--no-spoilers"])
    assert "fix 1: [B][U][M][P][Y]" in out
    assert "Solved in 1" in out


def test_hard_mode_refuses_an_illegal_guess(assist):
    assert "illegal in hard mode" in assist("bumpy bgggg", "jibed", flags=["--hard"])


def test_no_spoilers_shows_only_counts(assist):
    out = assist("bumpy bgggg", "title ggbbb", "bbbbb", flags=["--no-spoilers"])
    assert "2 words left" in out
    assert not any(word in out for word in ("dumpy", "jumpy", "jibed", "white"))
    assert "dumpy" in assist("bumpy bgggg", "hint", flags=["--no-spoilers"])
    assert "dumpy" in assist("bumpy bgggg", "spoilers", flags=["--no-spoilers"])


def test_no_spoilers_holds_for_a_near_miss(assist):
    assert "dumpy" in assist("dumpo", flags=["--common"]).partition("dumpo")[2]
    for typo in "dumpo", "dumpo bbbbb", "try dumpo":
        assert "dumpy" not in assist(typo, flags=["--no-spoilers"])


def test_try_and_left_play_nothing(assist):
    out = assist("bumpy bgggg", "try white", "left", "dumpy ggggg", flags=["--no-spoilers"])
    assert "white: 2.500 guesses expected, and costs 1.000 more than the best" in out
    assert "dumpy 50.0%, jumpy 50.0%" in out
    assert "Solved in 2" in out


LINES = [
    *WORDS,
    "left",
    "try bumpy",
    "undo",
    "fix",
    "fix 2",
    "hint",
    "spoilers",
    "new",
    "bgggg",
    "bbbbb",
    "bgggb",
]


@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(LINES) | st.binary(max_size=6), max_size=8))
def test_fuzz(assist, lines):
    assert "6 words left" in assist(*lines)


def test_try_alone_asks_for_a_word(assist):
    assert "Name the guess to try" in assist("try")
    assert "',' has 1 letter" in assist("try ,")


def test_several_words_can_be_tried(assist):
    out = assist("try title,white")
    assert "title: " in out and "white: " in out
