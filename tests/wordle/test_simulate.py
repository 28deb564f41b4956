import signal
import sys
import threading
from collections import Counter
from pathlib import Path

import pytest

from lexact._kernel import core
from lexact.errors import CancelledError, ClueError, LimitError, OptionError, TreeError
from lexact.wordle import make_lists, rank_openers, read_tree, simulate
from lexact.wordle._game.rules import MODES
from lexact.wordle._heuristics.simulate import STRATEGIES
from tests.wordle import classic_reference as reference

FIXTURES = Path(__file__).parents[1] / "fixtures"
IGHT = make_lists([letter + "ight" for letter in "eflmnrstw"], ["forms"])
OPENERS = ("slice", "tried", "crane", "adept", "clamp", "plaid")
KNOWN = {
    "frequency": "8942/2279 8958/2281 8896/2280 9154/2291 9231/2294 9154/2288",
    "frequency-distinct": "8753/2287 8706/2289 8628/2287 8861/2298 8859/2296 8803/2294",
    "positional": "8952/2288 8809/2287 8883/2284 8992/2295 9015/2304 8927/2300",
}


@pytest.mark.parametrize("strategy", KNOWN)
def test_known_results(strategy):
    results = simulate("original", strategy=strategy, opener=OPENERS).results
    cells = {result.opener: f"{result.total}/{result.wins}" for result in results}
    assert [cells[opener] for opener in OPENERS] == KNOWN[strategy].split()


def check(result, lengths, lists):
    weight = reference.weights_by_answer(lists)
    lost = tuple(word for word in lists.answers if lengths[word] > 6)
    whole = sum(weight.values())
    assert result.distribution == Counter(lengths.values())
    assert result.average == sum(lengths[word] * weight[word] for word in weight) / whole
    assert result.win_rate == (whole - sum(map(weight.get, lost))) / whole
    assert result.total == (None if lists.weights else sum(lengths.values()))
    assert (result.lost, result.wins) == (lost, len(weight) - len(lost))
    assert (result.games, result.worst) == (len(weight), max(lengths.values()))


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("length", "letters", "weighted"),
    [(2, "abcdefghijkl", False), (3, "abcdñ", True), (5, "abc", False), (11, "aaaaaab", True)],
)
def test_every_strategy_equals_the_reference(strategy, mode, length, letters, weighted):
    lists = reference.random_lists(length, length, 32, 20, letters, weighted)
    tiles = {"tiles": length - length // 3} if strategy == "tiles" else {}
    for opener in (None, lists.guesses[0]):
        [result] = simulate(lists, strategy=strategy, opener=opener, mode=mode, **tiles).results
        check(result, reference.game_lengths(strategy, lists, opener, mode, **tiles), lists)


def test_every_vector_variant_plays_alike(monkeypatch):
    lists, results = reference.random_lists(1, 6, 300, 300), []
    for variant in core.vector_variants():
        monkeypatch.setenv("LEXACT_VECTOR", variant)
        results.append(simulate(lists, strategy="entropy"))
    assert results[1:] == results[:-1]
    monkeypatch.setenv("LEXACT_VECTOR", "abacus")
    with pytest.raises(OptionError, match="LEXACT_VECTOR"):
        simulate(lists, strategy="entropy")


def test_only_easy_mode_escapes_a_family():
    def worst(mode):
        return simulate(IGHT, strategy="entropy", opener="light", mode=mode).results[0].worst

    assert worst("easy") < worst("hard") == worst("strict") == 9


def test_tiles_zero_never_probes():
    plain = simulate(strategy="frequency-distinct", opener="crane").results
    assert simulate(strategy="tiles", tiles=0, opener="crane").results == plain
    assert simulate(strategy="tiles", tiles=4, opener="crane").results != plain


def test_all_openers_and_their_summary():
    lists = reference.random_lists(1, 3, 150, 0, "aebcdfgh")
    fastest = simulate(lists, strategy="frequency", opener="all", threads=3)
    safest = simulate(lists, strategy="frequency", opener="all", rank_by="win-rate", threads=1)
    assert fastest.summary == safest.summary
    for ranked, key in ((fastest, lambda r: r.total), (safest, lambda r: -r.wins)):
        order = [(key(result), result.opener) for result in ranked.results]
        assert order == sorted(order)
        assert sorted(opener for _, opener in order) == list(lists.answers)
    for group in fastest.summary:
        members = {
            result.opener: result.average
            for result in fastest.results
            if group.vowels in (None, sum(map(result.opener.count, "ae")))
            and group.ending in (None, "vowel" if result.opener[-1] in "ae" else "consonant")
        }
        assert group.openers == len(members)
        assert group.average == pytest.approx(sum(members.values()) / len(members))
        assert group.top_average == sum(r.opener in members for r in fastest.results[:10])
        assert group.top_win_rate == sum(r.opener in members for r in safest.results[:10])
    assert sum(group.openers for group in fastest.summary) == 3 * len(lists.answers)


def test_a_callable():
    lists = reference.random_lists(2, 2, 60, 0, "abcdefghijkl", weighted=True)

    def greenest(clues, candidates):
        return reference.choose("green", clues, candidates, lists, "easy", 0)

    simulation = simulate(lists, strategy=greenest)
    assert simulation.strategy == "greenest"
    check(simulation.results[0], reference.game_lengths("green", lists), lists)


def test_a_tree_plays_its_own_game_and_counts_its_clues():
    simulation = simulate(strategy=read_tree(FIXTURES / "tree-v1.json"))
    [result] = simulation.results
    assert (simulation.list, result.opener, result.distribution) == ("umpy.txt", "lumpy", {3: 3})


def test_a_tree_file(lexact, shared):
    flags = "wordle", "simulate", "--strategy", shared / "wordle" / "salet-original.tree"
    [result] = lexact(*flags, "--list", "original", "--json").json["results"]
    assert (result["opener"], result["total"], result["wins"]) == ("salet", 7920, 2315)


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"strategy": "luck"}, OptionError),
        ({"strategy": "green", "tiles": 3}, OptionError),
        ({"strategy": "tiles", "tiles": 6}, OptionError),
        ({"strategy": "green", "rank_by": "luck"}, OptionError),
        ({"strategy": "green", "opener": "zzzzz"}, ClueError),
        ({"strategy": lambda clues, left: "forms"}, LimitError),
        ({"strategy": lambda clues, left: None}, ClueError),
        ({"strategy": lambda clues, left: "forms", "opener": "light", "mode": "hard"}, ClueError),
        ({"strategy": lambda clues, left: left[0], "cancel": lambda: True}, CancelledError),
        ({"strategy": read_tree(FIXTURES / "tree.csv")}, TreeError),
        ({"strategy": read_tree(FIXTURES / "tree.csv"), "opener": "all"}, OptionError),
    ],
)
def test_bad_questions(options, error):
    with pytest.raises(error):
        simulate(IGHT, **options)


@pytest.mark.parametrize("threads", [1, 3])
def test_one_thread_is_the_callers_own(threads):
    process = pytest.importorskip("psutil").Process()
    before, started = {thread.id for thread in process.threads()}, set()

    def look(done, total):
        started.update({thread.id for thread in process.threads()} - before)

    simulate(strategy="entropy", opener=["crane", "salet", "adieu"], threads=threads, progress=look)
    rank_openers(threads=threads, progress=look)
    assert bool(started) == (threads > 1)


def test_cancelling_stops_the_native_work():
    done, threads = [0], set(threading.enumerate())
    with pytest.raises(CancelledError):
        simulate(
            strategy="entropy",
            opener="all",
            progress=lambda games, total: done.append(games / total),
            cancel=lambda: done[-1] > 0,
        )
    assert 0 < done[-1] < 1
    assert set(threading.enumerate()) <= threads


@pytest.mark.skipif(not hasattr(signal, "pthread_kill"), reason="needs POSIX signals")
def test_ctrl_c_leaves_no_thread_in_native_code():
    press = threading.Timer(0.05, signal.pthread_kill, (threading.get_ident(), signal.SIGINT))
    running = set(sys._current_frames())

    def progress(games, total):
        if games and press.ident is None:
            press.start()

    with pytest.raises(KeyboardInterrupt):
        simulate(strategy="entropy", opener="all", threads=1, progress=progress)
    assert set(sys._current_frames()) - {press.ident} <= running


def test_command(lexact):
    words = "all\nale\nill\nell\n"
    flags = "wordle", "simulate", "--strategy", "frequency", "--answers", "-"
    every = lexact(*flags, "--opener", "all", "--json", stdin=words).json
    assert (len(every["results"]), every["mode"]) == (4, "easy")
    assert {"opener", "games", "total", "average", "wins", "distribution"} <= {*every["results"][0]}
    word = lexact(*flags, "--opener", "ALL", "--hard", "--json", stdin=words).json
    assert ([result["opener"] for result in word["results"]], word["mode"]) == (["all"], "hard")
    assert lexact(*flags, "--opener", "all", "--top", 2, "--csv", stdin=words).out.count("\n") == 3
    assert "Top win rate" in lexact(*flags, "--opener", "all", stdin=words).out
    assert "Lost: " in lexact(*flags, stdin=" ".join(IGHT.answers)).out
    assert "neither a strategy nor a tree" in lexact("wordle", "simulate", "--strategy", "x").err
    assert "conflicts" in lexact(*flags, "--hard", "--mode", "strict", stdin=words).err


def test_tiles_are_three_unless_given():
    def results(**tiles):
        return simulate(strategy="tiles", opener="crane", **tiles).results

    assert results() == results(tiles=3) != results(tiles=5)
