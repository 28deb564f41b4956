"""One solver, asked many things, against fresh ones."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from itertools import count
from random import Random

import pytest

from lexact.errors import CancelledError, OptionError
from lexact.wordle import (
    Clue,
    Solver,
    advise,
    feedback,
    load_lists,
    make_lists,
    optimize,
    parse_history,
    review,
)
from lexact.wordle._game.position import Position

FIRST_DAY = date(2024, 1, 1)


def close_words(random):
    """So alike that caps and constraints matter, and that positions share many groups."""
    words = [word for word in load_lists("original").guesses if word[1] == "a" and word[3] == "e"]
    return make_lists(random.sample(words, 70), random.sample(load_lists("original").guesses, 90))


def random_game(random, lists, mode):
    answer, position = random.choice(lists.answers), Position.start(lists, mode)
    for _ in range(random.choice([0, 1, 1, 1, 2])):
        guess = random.choice(position.legal)
        if guess != answer:
            position = position.play(Clue(guess, feedback(guess, answer)))
    return position.clues, answer


@pytest.mark.parametrize("memory", [15_000, 10**8])
@pytest.mark.parametrize("mode", ["easy", "hard", "strict"])
def test_one_solver_gives_the_results_of_fresh_ones(mode, memory):
    random = Random(f"{mode}{memory}")
    lists = close_words(random)
    days = enumerate(random.sample(lists.answers, 30))
    history = parse_history("\n".join(f"{FIRST_DAY + timedelta(n)} {word}" for n, word in days))
    solver = Solver(lists, mode=mode, history=history, threads=2, memory=memory)
    compared = 0
    for _ in range(15):
        clues, answer = random_game(random, lists, mode)
        question = {
            "max_guesses": random.choice([3, 4, 5, 6, None]),
            "objective": random.choice(["average", "worst"]),
            "top": random.choice([1, 3]),
        }
        assert solver.optimize(clues, **question) == optimize(
            lists, clues, mode=mode, history=history, **question
        )

        day, safe = FIRST_DAY + timedelta(random.randrange(30)), random.random() < 0.3
        kept = solver.advise(clues, date=day, safe=safe)
        fresh = advise(lists, clues, mode=mode, history=history, date=day, safe=safe)
        if all(entry.proven for entry in (*kept.suggestions, *fresh.suggestions)):
            compared += 1
            assert kept == fresh
    assert compared > 7
    game = [*(clue.guess for clue in clues), answer]
    assert solver.review(game) == review(game, lists, mode=mode, history=history)


def test_it_keeps_what_it_has_proved():
    solver, work = Solver("original", threads=1), []
    for _ in range(2):
        before = solver._engine.work
        solver.optimize(opener="adieu")
        work.append(solver._engine.work - before)
    assert work[1] < work[0] / 2


def test_threads_may_share_it():
    solver = Solver("original")
    games = [[clue] for clue in ("crane:bybbg", "crane:ybbyb", "toils:bgbbb", "toils:ybbby")] * 2
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solver.optimize, games)) == [optimize("original", g) for g in games]


def test_a_callback_may_not_use_it():
    solver = Solver("original")
    with pytest.raises(OptionError, match="busy"):
        solver.optimize(["crane:bybbg"], cancel=lambda: solver.advise(["toils:bgbbb"]))
    assert solver.optimize(["crane:bybbg"]).proven


@pytest.mark.parametrize("ask", ["advise", "review"])
def test_progress_and_cancelling(ask):
    solver, seen, asked = Solver("original", threads=1), [], count()
    call = getattr(solver, ask)
    game = ["crane:bbbbb"] if ask == "advise" else ["salet", "courd", "whiff"]
    with pytest.raises(CancelledError):
        call(game, cancel=lambda: next(asked) > 4)
    result = call(game, progress=lambda done, total: seen.append(done / total))
    assert seen == sorted(seen)
    assert 0 == seen[0] < seen[-1] < 1
    assert result == getattr(Solver("original", threads=1), ask)(game)


@pytest.mark.parametrize("mode", ["easy", "hard"])
def test_a_split_is_every_clue_played(mode):
    position = Position.after(load_lists("original"), ["crane:bbbby"], mode)
    outcomes = position.split("sleet")
    assert outcomes == {tiles: position.play(Clue("sleet", tiles)) for tiles in outcomes}
    words = [word for outcome in outcomes.values() for word in outcome.candidates]
    assert tuple(sorted(words)) == position.candidates
