import random
import runpy
from pathlib import Path

import pytest

from lexact.errors import CancelledError, ClueError, LimitError, OptionError
from lexact.wordle import (
    ContradictionError,
    ImpossibleClueError,
    advise_boards,
    feedback,
    load_lists,
    make_lists,
    play_boards,
)
from lexact.wordle._variants.ranking import read_book
from tests.wordle.variants_reference import deals, guess_costs, one_step_game, random_lists

QUORDLE = "crane:bybbg/bbbyb/gbbbb/bbybb"


def clues_for(guesses, answers):
    return [
        f"{guess}:" + "/".join("" if a in guesses[:turn] else feedback(guess, a) for a in answers)
        for turn, guess in enumerate(guesses)
    ]


def check_against_brute_force(lists, clues, count, repeats=False):
    advice = advise_boards(lists, clues, boards=count, tried=lists.guesses, repeats=repeats)
    unsolved = [board for board in advice.boards if not board.solved]
    boards = [tuple(sorted(c.word for c in board.candidates)) for board in unsolved]
    weight = {
        c.word: 1 if board.off_list else lists.weights_of([c.word])[0]
        for board in unsolved
        for c in board.candidates
    }
    costs = guess_costs(lists, boards, weight, count + 5 - len(clues), repeats)
    dealt = deals(boards, weight, repeats).items()
    for index, board in enumerate(unsolved):
        for word in board.candidates:
            odds = sum(chance for deal, chance in dealt if deal[index] == word.word)
            assert word.probability == pytest.approx(odds, rel=1e-9)
    for entry in (*advice.suggestions, advice.best_common, *advice.tried):
        assert entry.proven
        assert entry.chance == pytest.approx(sum(p for d, p in dealt if entry.word in d), abs=1e-9)
        assert entry.cost == pytest.approx(costs[entry.word], abs=1e-9)
        assert entry.guesses_lost == pytest.approx(entry.cost - min(costs.values()), abs=1e-8)
    shown = [entry.cost for entry in advice.suggestions]
    if all(len(words) > (1 if repeats else boards.count(words)) for words in boards):
        assert shown == pytest.approx(sorted(costs.values())[: len(shown)], abs=1e-9)
    return advice


@pytest.mark.parametrize(("seed", "repeats"), [(0, True), (1, True), (2, False), (3, False)])
@pytest.mark.parametrize("weights", [(), (1, 3, 10), (7, 10**8, 10**9)])
@pytest.mark.parametrize(("count", "answers"), [(2, 11), (3, 6), (4, 4)])
def test_the_start_equals_brute_force(seed, repeats, weights, count, answers):
    check_against_brute_force(random_lists(seed, answers, 6, weights=weights), [], count, repeats)


@pytest.mark.parametrize("wasted", [1, 4, 5, 6])
@pytest.mark.parametrize("weights", [(1,) * 6, (1, 2, 2, 5, 40, 900)])
def test_copies_in_a_family_equal_brute_force(wasted, weights):
    family = [letter + "ill" for letter in "bdfghk"]
    lists = make_lists(
        family, ["bdfc", "ghcc", "zizz"], weights=dict(zip(family, weights, strict=True))
    )
    check_against_brute_force(lists, clues_for(["zizz"] * wasted, family[:3]), 3)


def test_two_boards_with_two_words_are_both_known():
    lists, clues = make_lists(["bill", "dill", "cant"]), ["cant:bbbb/bbbb"]
    best = advise_boards(lists, clues).suggestions
    assert [(s.word, s.expected, s.chance) for s in best] == [("bill", 2, 1), ("dill", 2, 1)]
    assert advise_boards(lists, clues, repeats=True).suggestions[0].chance == 0.75


def test_copies_with_too_few_answers_go_on_among_valid_words_or_are_refused():
    lists = make_lists(["bill", "cant", "rant"], ["dill"])
    boards = advise_boards(lists, ["cant:bbbb/bbbb"]).boards
    assert [(board.left, board.off_list) for board in boards] == [(2, True)] * 2
    with pytest.raises(ClueError, match="Boards 1, 2 and 3 would share an answer"):
        advise_boards(lists, ["cant:bbbb/bbbb/bbbb"])
    with pytest.raises(LimitError, match="4 boards need 4 answers"):
        advise_boards(lists, boards=4)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(("length", "letters"), [(2, "abcdef"), (6, "ab"), (11, "ab")])
def test_later_positions_equal_brute_force(seed, length, letters):
    """A guess that is played again and again uses up turns, so that losses come to matter."""
    lists = random_lists(seed, 18, 8, length=length, letters=letters, weights=(1, 2)[: seed % 3])
    chance, count = random.Random(seed), 2 + seed % 2
    answers = [*chance.sample(lists.answers, count - 1), chance.choice(lists.guesses)]
    idle = chance.choice([word for word in lists.guesses if word != answers[0]])
    guesses = [idle] * (1 + seed % 9)
    repeats = seed % 4 == 3 or len(set(answers)) < count
    check_against_brute_force(lists, clues_for(guesses, answers), count, repeats)


@pytest.mark.parametrize("wasted", range(1, 9))
def test_a_family_needs_probes_and_may_be_lost(wasted):
    family = [letter + "ill" for letter in "bdfghkm"] + [letter + "ant" for letter in "cprw"]
    lists = make_lists(family, ["bdfc", "ghkp", "bgmr", "dhcw", "zizz"])
    advice = check_against_brute_force(lists, clues_for(["zizz"] * wasted, ["bill", "cant"]), 2)
    best = advice.suggestions[0]
    assert best.cost == pytest.approx(best.expected + 20 * best.risk)
    assert (best.risk > 0, best.risk > 0.999) == (wasted > 2, wasted > 5)


@pytest.mark.parametrize("repeats", [False, True])
def test_estimates_are_close_to_exact_values_and_not_called_proven(repeats):
    """Guesses that tell nothing make the list too long to search, and change no value."""
    few = random_lists(1, 30, 0, length=4, letters="abcdefgh")
    idle = random_lists(1, 1, 7000, length=4, letters="mnopqrstuvwxyz").guesses
    estimates = advise_boards(make_lists(few.answers, idle), boards=2, repeats=repeats).suggestions
    exact = advise_boards(
        few, boards=2, repeats=repeats, tried=[entry.word for entry in estimates]
    ).tried
    assert len(estimates) == 5
    for rough, right in zip(estimates, exact, strict=True):
        assert (rough.proven, right.proven) == (False, True)
        assert rough.expected == pytest.approx(right.expected, abs=0.03)


def test_the_same_clues_give_the_same_advice(monkeypatch):
    first = advise_boards(clues=[QUORDLE])
    monkeypatch.setenv("LEXACT_VECTOR", "baseline")
    swapped = advise_boards(clues=[("crane", "bbybb/gbbbb/bbbyb/bybbg")], tried=["moist"])
    assert [(s.word, s.cost) for s in swapped.suggestions] == [
        (s.word, s.cost) for s in first.suggestions
    ]
    assert [board.left for board in first.boards] == [40, 55, 25, 134]


def test_common_words():
    advice = advise_boards(clues=[QUORDLE])
    assert advice.best_common.common
    assert advice.best_common.cost >= advice.suggestions[0].cost
    assert all(entry.common for entry in advise_boards(clues=[QUORDLE], common=True).suggestions)


def test_known_words_come_first_and_nothing_pads_the_list():
    known = advise_boards(clues=clues_for(["crane", "moist"], ["crony", "bully"])).suggestions
    assert [(entry.word, entry.chance) for entry in known] == [("crony", 1)]
    two = advise_boards(clues=clues_for(["crane", "mount"], ["crane", "hound"]), boards=2)
    assert all(entry.guesses_lost < 0.5 for entry in two.suggestions)


def test_a_better_slur_is_left_out_and_then_nothing_is_proven(monkeypatch):
    monkeypatch.setattr("lexact.wordle._variants.ranking.slurs", lambda: frozenset(["bdfg"]))
    lists = make_lists([letter + "ill" for letter in "bdfgh"], ["bdfg"], name="with a slur")
    best = advise_boards(lists, boards=2).suggestions[0]
    assert (best.word, best.proven) == ("bill", False)


def test_a_board_goes_on_among_the_other_valid_words():
    advice = advise_boards(clues=clues_for(["crane", "moist"], ["purge", "jotun"]))
    assert [board.off_list for board in advice.boards] == [False, True]
    assert "jotun" in [candidate.word for candidate in advice.boards[1].candidates]
    assert play_boards([["purge", "jotun"]]).results[0].guesses.count("jotun") == 1


@pytest.mark.parametrize(
    ("clues", "kind"),
    [
        (["crane:bbbbb/ggggy"], ImpossibleClueError),
        (["crane:bbbbb/gbbbb", "crank:bbbbb/bbbbb"], ContradictionError),
    ],
)
def test_wrong_colours_name_their_board_and_a_repair(clues, kind):
    with pytest.raises(kind, match=r"^Board 2: .* Did you mean") as raised:
        advise_boards(clues=clues)
    fix = raised.value.corrections[0]
    clues = [
        *clues[: fix.index],
        f"{fix.clue.guess}:bbbbb/{fix.clue.feedback}",
        *clues[fix.index + 1 :],
    ]
    assert raised.value.board == 1
    assert advise_boards(clues=clues).suggestions


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("crane:bbbbb", "colours of one board"),
        ("crane:bbbbb/bbbbb --boards 3", "has 2 parts, and there are 3 boards"),
        ("crane:ggggg/bbbbb moist:bbbbb", "as in moist:/bbbbb"),
        ("crane:ggggg/bbbbb moist:bbbbb/bbbbb", "Board 1: crane solved it"),
        ("crane:bbbbb/", "Board 2: It is not solved"),
        ("crane:bbbbb/bbbb", "Board 2: 'crane' has 5 letters and 4 colours"),
        ("crane:bbbbb/bbbbq", "Board 2: 'q'"),
        ("crnae:bbbbb/bbbbb", "Error: 'crnae' is not an allowed guess"),
        ("crane:ggggg/ggggg moist:/ --repeats", "is solved before"),
        ("crane:ggggg/ggggg", "give --repeats"),
        ("--boards 1", "2 to 32 boards"),
        ("--boards 33", "2 to 32 boards"),
        ("--try crnae", "not an allowed guess"),
        ("--strategy one-step", "add --games"),
        ("--games - crane:bbbbb/bbbbb", "leave out the clues"),
    ],
)
def test_bad_input_gets_one_line(lexact, args, message):
    done = lexact("wordle", "boards", *args.split())
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert message in done.err


def test_the_command(lexact):
    clues = clues_for(["crane", "moist"], ["crane", "bully", "purge"])
    result = lexact("wordle", "boards", *clues, "--json").json
    assert [(b["left"], b["solved"]) for b in result["boards"]][::2] == [(1, True), (7, False)]
    assert result["clues"] == clues
    text = lexact("wordle", "boards", *clues, "--try", "fuzzy").out
    assert "Board 1, solved: crane" in text
    assert "yours, 0." in text
    assert "3,purge," in lexact("wordle", "boards", *clues, "--all", "--csv").out
    assert "Solved 2 boards" in lexact("wordle", "boards", "crane:ggggg/ggggg", "--repeats").out


@pytest.mark.parametrize("repeats", [False, True])
def test_the_book_is_what_its_script_finds(repeats):
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "build_boards_book.py"))
    assert tuple(read_book(repeats=repeats)) == script["BOARDS"]
    best = read_book(repeats=repeats)[2][0]
    assert script["ranker"](2, repeats=repeats).value(best.word) == best


def test_openers_are_booked_or_searched_and_a_try_compares_fairly():
    best, second = read_book(repeats=False)[4][:2]
    advice = advise_boards(tried=[second.word, "fuzzy"])
    assert (advice.suggestions[0].word, advice.suggestions[0].proven) == (best.word, False)
    assert advice.tried[0].cost == second.cost
    assert advice.tried[1].guesses_lost > 0.3
    unbooked = advise_boards(boards=5).suggestions[0]
    assert unbooked.word in [value.word for value in read_book(repeats=False)[4]]
    assert best.cost + 0.7 < unbooked.expected < best.cost + 1.2


def test_games_follow_the_first_suggestion():
    chance = random.Random(0)
    for game in play_boards(chance.sample(load_lists("original").answers, 4) for _ in "ab").results:
        for turn, guess in enumerate(game.guesses):
            clues = clues_for(game.guesses[:turn], game.answers)
            assert advise_boards(clues=clues).suggestions[0].word == guess


def test_the_baseline_equals_the_plain_one():
    lists, chance = random_lists(2, 60, 20), random.Random(2)
    games = [chance.sample(lists.answers, 3) for _ in range(15)]
    result = play_boards(games, lists, strategy="one-step")
    assert [game.guesses for game in result.results] == [one_step_game(lists, g) for g in games]
    assert play_boards([["cigar", "rebut"]], strategy="one-step").results[0].guesses[0] == "salet"


def test_a_game_with_repeats():
    assert play_boards([["cigar", "cigar"]], repeats=True).results[0].guesses[-1] == "cigar"


def test_lost_games_go_on_and_count():
    lists = make_lists([letter + "ill" for letter in "bdfghkmpt"])
    result = play_boards([("bill", "dill"), ("bill", "till")], lists)
    assert (result.distribution, result.losses, result.average) == ({2: 1, 9: 1}, 1, 5.5)


@pytest.mark.parametrize(
    ("games", "options", "error"),
    [
        ([], {}, OptionError),
        (["cigar rebut"], {}, ClueError),
        ([["cigar"]], {}, LimitError),
        ([["cigar", "cigar"]], {}, ClueError),
        ([["cigar", "rebut"]], {"strategy": "one-step", "common": True}, OptionError),
        ([["cigar", "rebut"]], {"cancel": lambda: True}, CancelledError),
    ],
)
def test_games_that_are_not_played(games, options, error):
    with pytest.raises(error):
        play_boards(games, **options)


def play_file(lexact, text):
    args = "wordle", "boards", "--games", "-", "--strategy", "one-step", "--json"
    return lexact(*args, stdin=text)


@pytest.mark.parametrize(
    "text",
    [
        "cigar rebut\nsissy humph",
        'My two games\r\n\r\nBoard 1;Board 2\r\n"CIGAR";"Rebut";\r\n;;\r\nsissy;humph # hard\r\n',
        "a,b\ncigar, rebut\nsissy\thumph\n".encode("utf-16"),
        "Date,Board 1,Board 2\n31/01/2025,cigar,rebut\n2025-02-01,sissy,humph",
        "1. cigar rebut\n2. sissy humph",
    ],
)
def test_files_as_people_save_them(lexact, text):
    games = [game["answers"] for game in play_file(lexact, text).json["results"]]
    assert games == [["cigar", "rebut"], ["sissy", "humph"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no game"),
        ("cigar rebu\nsissy humph", "line 1: 'rebu' has 4 letters"),
        ("cigra rebtu\nsissy humph", "line 1: 'cigra' is not an allowed guess"),
        ("cigar rebut\n\nsissy humph awake", "line 3: The first game has 2 answers"),
        ("<b>cigar</b>,rebut\nsissy,humph", "line 1: '<b>cigar<'"),
        ("Board 1,Board 2,Note\ncigar,rebut,easy", "line 2: 'easy' has 4 letters"),
        ("cigar\nrebut", "line 1: A game has 2 to 32 boards"),
    ],
)
def test_files_that_are_refused(lexact, text, message):
    done = play_file(lexact, text)
    assert done.code == 2
    assert message in done.err
