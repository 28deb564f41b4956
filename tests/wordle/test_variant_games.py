"""`play` and `assist`, on several boards and against Absurdle."""

import pytest

from lexact.errors import ClueError, LimitError, OptionError
from lexact.wordle import practise_absurdle, practise_boards

UMPY = ["bumpy", "dumpy", "jumpy"]


@pytest.fixture
def talk(lexact):
    def run(command, *lines):
        done = lexact("wordle", *command.split(), stdin="\n".join(lines))
        assert (done.code, done.err) == (0, "")
        return done.out

    return run


def test_a_practice_game_keeps_its_answers_until_it_is_over():
    game = practise_boards(["crane", "cigar"], answers=["cigar", "rebut"])
    assert game.clues == ("crane:gyybb/bybby", "cigar:ggggg/bbbby")
    assert [board["c"] for board in game.board_letters] == ["g", "b"]
    assert (game.over, game.answers, game.left[0]) == (False, None, 1)
    won = practise_boards("cigar rebut", answers="cigar,rebut")
    assert (won.won, won.clues[1], won.answers) == (True, "rebut:/ggggg", ("cigar", "rebut"))


def test_a_seed_hides_different_words_and_the_game_can_be_lost():
    lost = practise_boards(["aahed"] * 13, boards=8, seed=3)
    assert (lost.over, lost.won, len(set(lost.answers))) == (True, False, 8)
    assert practise_boards(lost.answers, boards=8, seed=3).won


def test_absurdle_has_no_limit():
    game = practise_absurdle(["agile"] * 9)
    assert (game.over, game.max_guesses, game.left) == (False, None, (263,))


@pytest.mark.parametrize(
    ("guesses", "options", "error"),
    [
        ([], {"boards": 2}, OptionError),
        ([], {"boards": 3, "answers": UMPY[:2]}, OptionError),
        ([], {"answers": UMPY[:1]}, LimitError),
        ([], {"boards": 4, "seed": 1}, LimitError),
        ([], {"answers": ["bumpy", "lumpy"]}, ClueError),
        ([], {"answers": ["bumpy", "bumpy"]}, ClueError),
        (UMPY, {"answers": UMPY[:2]}, ClueError),
        (["jumpy"] * 8, {"answers": UMPY[:2]}, ClueError),
    ],
)
def test_practice_that_is_refused(guesses, options, error):
    with pytest.raises(error):
        practise_boards(guesses, UMPY, **options)


def test_playing_boards(talk):
    out = talk("play --boards 2 --answer crony,rebut", "crane", "crnae", "?", "?", "crony", "rebut")
    assert "Solve 2 boards (list original) in 7 guesses." in out
    assert "[C][R] A [N] E     C (R) A  N (E)" in out
    assert "Words left: 1 / 122\n2. guess> ?\nTry crony." in out
    assert out.endswith("Solved in 3 guesses.\n")
    assert out.count("is solved.") == out.count("Board 1 is solved.") == 1
    lost = talk("play --boards 2 --answer crony,rebut", *["fuzzy"] * 7)
    assert lost.endswith("The answers were crony, rebut.\n")


def test_playing_boards_with_repeats(talk):
    out = talk("play --boards 2 --answer crony,crony --repeats", "crane", "?", "?", "crony")
    assert "Try crony." in out and out.endswith("Solved in 2 guesses.\n")


@pytest.mark.parametrize(("flags", "colours"), [("", "bbbbb"), ("--boards 2", "bbbbb bbbbb")])
def test_assist_plays_a_fixed_opening_until_the_player_leaves_it(talk, flags, colours):
    command = f"assist --list original --fixed parse,clint {flags}"
    opening, after = talk(command, colours, colours).split("2. colours for clint>")
    assert "1. colours for parse>" in opening and "Expected" not in opening
    assert "Expected" in after
    left, back = talk(command, f"crane {colours}", "undo").split("> undo")
    assert "Expected" in left and "for clint>" not in left and "1. colours for parse>" in back


def test_playing_absurdle(talk):
    out = talk("play --absurdle", "agile", "snort", "hint", "hint", "dumpy", "chuck", "crane")
    assert "Words left: 14\n3. guess> hint\nTry " in out
    assert out.endswith("Solved in 4 guesses.\n")


def test_assisting_takes_spaces_or_slashes(talk):
    out = talk("assist --boards 3", "crane ggbgb ggggg bybby", "ggggg bybbb", "rebut://ggggg")
    assert "2. colours for crony>" in out
    assert out.endswith("Solved 3 boards (list original) in 3 guesses\n")


@pytest.mark.parametrize(
    ("typo", "reply"),
    [
        ("crane bbbbb", "colours of 1 board: give those of 2 unsolved boards"),
        ("crane bbbbb/bbbbb/bbbbb", "has 3 parts"),
        ("crane bbbbb bbq", "Board 2: 'q'"),
        ("crnae", "not an allowed guess"),
        ("bbbbb bbbbb", "Give your guess before its colours"),
        ("fuzzy bbbbb gbggb", "Board 2: No answer fits"),
        ("try fuzzy", "fuzzy: about 0."),
    ],
)
def test_a_typo_never_ends_the_help(talk, typo, reply):
    out = talk("assist --boards 2 --repeats --no-spoilers", typo, "crane ggggg ggggg")
    assert reply in out
    assert "in 1 guess" in out


def test_counts_alone_still_say_that_a_board_left_the_list(talk):
    out = talk("assist --boards 2 --no-spoilers", "fuzzy bbbbb bgggb")
    assert ("Too few listed answers fit board 2" in out, "huzza" in out) == (True, False)


def test_a_fix_mends_its_own_board(talk):
    lines = "crane bbbbb ggggy", "fix 1", "left", "undo"
    out = talk("assist --boards 2 --no-spoilers", *lines)
    assert "Words left: 263 / 1" in out
    assert "Board 2, 1 word: crank" in out
    assert out.count("Words left: 2,315 / 2,315") == 2


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("play --boards 1", "2 to 32 boards"),
        ("assist --boards 0", "2 to 32 boards"),
        ("play --boards 2 --hard", "hard mode"),
        ("play --absurdle --boards 2", "leave out"),
        ("play --boards 3 --answer cigar,rebut", "3 boards need 3 answers"),
        ("play --repeats", "give --boards too"),
        ("assist --fixed crane,moist --hard", "can forbid the next fixed word"),
        ("assist --boards 2 --safe", "leave those out"),
        ("assist --boards 2 --puzzle 5", "leave those out"),
    ],
)
def test_flags_that_do_not_go_together(lexact, args, message):
    done = lexact("wordle", *args.split(), stdin="")
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert message in done.err
