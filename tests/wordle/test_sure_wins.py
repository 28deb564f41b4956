from datetime import date

import pytest

from lexact.wordle import advise, feedback, load_lists, parse_history
from lexact.wordle._game.position import Position
from lexact.wordle._play.sure_wins import read_strategy, sure_win
from lexact.words._builtin import slurs

NYT = load_lists("nyt")


def guesses_for(answer):
    """As far as the strategy's steps go, after which at most two words are left."""
    step, played = read_strategy(), []
    while step and answer not in played:
        played.append(step[0])
        step = step[1].get(feedback(step[0], answer))
    return tuple(played)


def test_the_strategy_wins_every_word_in_six():
    ends = {}
    for answer in NYT.answers:
        played = guesses_for(answer)
        assert slurs().isdisjoint(played) and len(played) <= 6
        if answer not in played:
            ends.setdefault((played, *(feedback(g, answer) for g in played)), []).append(answer)
    assert all(len(key[0]) + len(words) <= 6 and len(words) <= 2 for key, words in ends.items())
    value, _ = sure_win(Position.start(NYT, "easy"))
    assert (value.worst, sum(value.found)) == (6, sum(NYT.weights))


@pytest.mark.parametrize("common", [False, True])
def test_following_the_advice_wins(common):
    for answer in ["jills", "zaxes"]:
        clues = []
        while not clues or not clues[-1].endswith("ggggg"):
            best = advise(NYT, clues, safe=True, common=common).suggestions[0]
            assert best.risk == 0 and len(clues) + best.worst <= 6
            clues.append(f"{best.word}:{feedback(best.word, answer)}")


def test_it_is_valued_by_a_history_and_explained():
    history = parse_history("\n".join(f"#{n} {w}" for n, w in enumerate(load_lists().answers[::2])))
    (plain,) = advise(NYT, safe=True, explain=True).suggestions
    (known,) = advise(NYT, safe=True, history=history, date=date(2030, 1, 1)).suggestions
    assert (known.word, known.risk, known.proven) == (plain.word, 0, False)
    assert known.expected != plain.expected
    steps = read_strategy()[1]
    assert all(o.next == steps[o.feedback][0] for o in plain.outcomes if o.left > 2)


def test_it_serves_only_its_own_game():
    assert sure_win(Position.start(NYT, "hard")) is None
    assert sure_win(Position.start(load_lists("nyt-2022"), "easy")) is None
    assert sure_win(Position.after(NYT, ["fuzzy:bbbbb"], "easy")) is None
    assert advise(NYT, mode="hard", safe=True).suggestions[0].risk > 0
