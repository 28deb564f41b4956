import csv
import gzip
import json
import random
import shutil
import subprocess
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexact.errors import LexactError, LimitError, TreeError
from lexact.wordle import (
    Clue,
    Node,
    Tree,
    candidates,
    feedback,
    format_tree,
    load_lists,
    make_lists,
    parse_tree,
    read_tree,
    verify,
    write_tree,
)
from lexact.words import WordList
from tests.wordle import classic_reference as reference

FIXTURES = Path(__file__).parents[1] / "fixtures"
JSON, SELBY, GAMES = (
    (FIXTURES / name).read_text() for name in ("tree-v1.json", "tree.tree", "tree.csv")
)
NESTED = """{"guess": "bumpy", "depth": 2, "ranking": {"counts": [1, 1, 1]}, "map": {
    "22222": "bumpy", "02222": {"guess": "dumpy", "map": {"22222": "dumpy", "02222": "jumpy"}}}}"""
UMPY = make_lists(["bumpy", "dumpy", "jumpy"], ["jibed"])
CHAIN = Tree(Node("bumpy", {"bgggg": Node("dumpy", {"bgggg": Node("jumpy")})}), UMPY)


def first_candidate_tree(answers):
    groups = reference.split(answers[:1], answers[1:])
    children = {feedback(answers[0], group[0]): first_candidate_tree(group) for group in groups}
    return Node(answers[0], children)


@pytest.fixture
def umpy_flags(tmp_path):
    (tmp_path / "umpy.txt").write_text("bumpy\ndumpy\njumpy\n")
    return "--answers", tmp_path / "umpy.txt"


def test_the_stored_samples_open_and_are_written_back_unchanged():
    tree = read_tree(FIXTURES / "tree-v1.json")
    verdict = verify(tree)
    assert (verdict.valid, verdict.total, verdict.average, verdict.answers) == (True, None, 2, 3)
    assert format_tree(tree) == JSON
    assert parse_tree(SELBY, UMPY) == parse_tree(GAMES, UMPY) == CHAIN
    assert (format_tree(CHAIN, "selby"), format_tree(CHAIN, "games")) == (SELBY, GAMES)


@pytest.mark.parametrize("length", [2, 5, 11])
@pytest.mark.parametrize("extension", [".json", ".tree", ".CSV", ""])
def test_round_trip(tmp_path, length, extension):
    lists = reference.random_lists(length, length, letters="bygñ", weighted=length == 5)
    tree = Tree(first_candidate_tree(lists.answers), lists, "strict", None)
    write_tree(tree, tmp_path / f"t{extension}")
    assert read_tree(tmp_path / f"t{extension}", lists, mode="strict", max_guesses=None) == tree
    assert verify(tree).valid


@pytest.mark.parametrize("seed", range(150))
def test_what_is_written_is_read_back_in_any_alphabet(seed):
    rng = random.Random(seed)
    letters = "".join(rng.sample("abgy012=+-@'\"#;|:/`{[\\.ñσı", rng.randint(2, 4)))
    length = rng.randint(2, 5)
    words = sorted({"".join(rng.choices(letters, k=length)) for _ in range(12)})
    lists = make_lists(WordList("odd", "\n".join(words), letters))
    clues = (Clue(words[0], feedback(words[0], words[1])),) * rng.randint(0, 1)
    root = first_candidate_tree(candidates(lists, clues))
    tree = Tree(root, lists, "easy", None, clues, unproven=rng.random() < 0.3)
    for format in ("json", "selby", "games"):
        text = format_tree(tree, format)
        read = parse_tree(text.encode(), lists, clues, max_guesses=None)
        assert (read, read.unproven, "Unproven" in text) == (tree, tree.unproven, tree.unproven)
    assert not any(cell[0] in "=+-@" for row in csv.reader(text.splitlines()) for cell in row)


@pytest.mark.parametrize("key", ["next", "branches", "responses"])
def test_branches_may_stand_under_any_key_or_beside_the_guess(key):
    assert parse_tree(NESTED.replace("map", key), UMPY) == CHAIN
    beside = {"guess": "bumpy", "⬛🟩🟩🟩🟩": {"guess": "dumpy", "bgggg": "jumpy", key: None}}
    assert parse_tree(json.dumps(beside), UMPY) == CHAIN


@pytest.mark.parametrize(
    "branches",
    [{"240": "jumpy"}, {"240": {"guess": "jumpy"}}, [{"feedback": "bgggg", "guess": "jumpy"}]],
)
def test_branches_that_are_not_understood_are_refused_by_their_key(branches):
    node = {"guess": "dumpy", "then": branches}
    for root in node, {"guess": "bumpy", "children": {"bgggg": node}}:
        with pytest.raises(TreeError, match="key 'then'"):
            parse_tree(json.dumps(root), UMPY)


def small_tree(lists):
    clues = (Clue("later", "bgbbb"), Clue("spink", "gbbbb"))
    return Tree(first_candidate_tree(candidates(lists, clues)), lists, "easy", None, clues)


def test_a_tree_records_its_weights(lexact):
    def check(text, *flags):
        return lexact("wordle", "verify", "-", "--json", *flags, stdin=text).json

    nyt = load_lists("nyt")
    text = format_tree(small_tree(nyt))
    fields, same = json.loads(text), check(text)
    assert (same["valid"], same["list"], same["weights_differ"]) == (True, "nyt", False)
    assert check(text, "--list", "nyt-2022")["list"] == "nyt-2022"
    for other in text.replace(fields["weights_hash"], "0f"), text.replace("weights_hash", "x"):
        assert check(other) | {"notice": None} == same | {"weights_differ": True}
        assert "weights differ" in lexact("wordle", "verify", "-", stdin=other).out
        assert check(format_tree(parse_tree(other)))["weights_differ"]

    tree = small_tree(replace(nyt, weights=tuple(range(1, len(nyt.answers) + 1))))
    read = check(format_tree(tree))
    assert (read["list"], read["weights_differ"]) == ("nyt", True)
    assert read["average"] == verify(tree).average != same["average"]


@pytest.mark.parametrize("weight", [5, 6])
def test_a_change_in_the_weights_of_a_file_is_told(lexact, tmp_path, weight):
    (tmp_path / "umpy.txt").write_text(f"bumpy {weight}\ndumpy 2\njumpy 1\nlumpy 1")
    run = lexact(
        "wordle", "verify", "-", "--answers", tmp_path / "umpy.txt", "--weighted", stdin=JSON
    )
    assert (run.code, "weights differ" in run.out) == (0, weight != 5)


def test_a_text_tree_of_every_word_is_checked_on_nyt(lexact):
    tree = read_tree(FIXTURES.parents[1] / "docs" / "trees" / "parte-14855.json.gz")
    run = lexact("wordle", "verify", "-", "--json", stdin=format_tree(tree, "selby"))
    assert (run.code, run.json["list"], run.json["max_guesses"]) == (0, "nyt", None)


def test_selbys_own_tree(shared, lexact):
    file = shared / "wordle" / "salet-original.tree"
    run = lexact("wordle", "verify", file, "--list", "original", "--json")
    assert (run.code, run.json["valid"], run.json["total"], run.json["worst"]) == (0, True, 7920, 5)
    assert format_tree(read_tree(file, "original"), "selby") == file.read_text()
    assert lexact("wordle", "verify", file, "--list", "original", "--hard").code == 1


@pytest.mark.parametrize(
    "data",
    [
        GAMES.upper().replace("\n", "\r\n").encode("utf-16"),
        gzip.compress(SELBY.lower().encode()),
        'My best tree\n\nguess 1;guess 2;guess 3\n"bumpy";;\n;;\nbumpy; dumpy;\nbumpy;dumpy;jumpy',
        f"```text\n{SELBY}```\n",
        "Game,Guesses\nbumpy,,,1\nbumpy,dumpy,,2\nbumpy,dumpy,jumpy,3",
        "bumpy,bumpy\nbumpy,dumpy,dumpy\nbumpy,dumpy,jumpy,jumpy",
        NESTED,
        f"// by hand\nexport default {NESTED};\n",
        "# by hand\n" + GAMES.replace(",", "\t") * 2,
        "\n".join(line.strip() for line in SELBY.splitlines()),
        "bumpy GGGGG1\nbumpy BGGGG1 dumpy GGGGG2\nbumpy BGGGG1 dumpy BGGGG2 jumpy GGGGG3",
    ],
)
def test_text_as_people_save_it(data):
    assert parse_tree(data, UMPY) == CHAIN


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "is empty"),
        ("Dear reader, hello.", "is not a tree"),
        ("cat,dog", "3 letters.*`lists`"),
        (GAMES + "bumpy,dump", "line 4: 'dump' is not a word of 5"),
        (GAMES + "bumpy,dumpy,bumpy", "line 4: the game goes on"),
        (SELBY.replace("dumpy", "dum"), "line 1: 'dum' is not a word"),
        (SELBY + "BGGGG4 jumpy GGGGG5", "line 4: it starts at turn 4"),
        (SELBY.replace("GGGGG3", "GGGGG4"), "line 1: jumpy needs its feedback"),
        (SELBY.replace(" GGGGG3", ""), "line 1: jumpy needs its feedback"),
        (format_tree(CHAIN, "dot"), "Graphviz"),
        (JSON[:-20], "cut-off"),
        ("{}", "not a Lexact tree"),
        (JSON.replace('"version": 1', '"version": 2'), "version 2.*upgrade"),
        (JSON.replace('"bbybb"', '"bbbby"'), "same key twice"),
        (JSON.replace('"bbybb"', '"BBBBY"'), "repeated"),
        (JSON.replace('"max_guesses": 3,', ""), "max_guesses"),
        (JSON.replace("[5,2,1,1]", "[5,2,1]"), "weights"),
        (JSON.replace('"jumpy","lumpy"', '"jump","lumpy"'), "one length"),
        (JSON.replace("lumpy:bgggg", "lumpy:bbbbb"), "fits lumpy:bbbbb"),
    ],
)
def test_files_that_are_not_trees(text, message):
    with pytest.raises(TreeError, match=message):
        parse_tree(text, UMPY)


def test_selbys_turns_count_the_clues():
    theirs, ours = "dumpy BGGGG2 jumpy GGGGG3\n      GGGGG2\n", "dumpy BGGGG1 jumpy GGGGG2\nGGGGG1"
    tree = parse_tree(theirs, UMPY, ["bumpy:bgggg"])
    assert tree == parse_tree(ours, UMPY, ["bumpy:bgggg"])
    assert (verify(tree).total, format_tree(tree, "selby")) == (3, theirs)
    with pytest.raises(TreeError, match="turn 2, which does not follow 0 clues"):
        parse_tree(theirs, UMPY)


def test_the_depth_limit():
    def nested(depth):
        root = '{"guess":"jibed","children":{"gbbbb":' * (depth - 1) + '{"guess":"jumpy"}'
        return JSON[: JSON.index('"root"')] + '"root":' + root + "}}" * (depth - 1) + "}"

    assert len(parse_tree(nested(100)).play("jumpy")) == 100
    long_selby = " ".join(f"jibed GBBBB{turn}" for turn in range(1, 500))
    for text in (nested(101), nested(50_000), "jibed," * 100 + "jumpy", "jibed," * 999, long_selby):
        with pytest.raises(LimitError, match="100 guesses"):
            parse_tree(text, UMPY)


@pytest.mark.parametrize(
    ("tree", "answer", "reason"),
    [
        (replace(CHAIN, root=Node("bumpy")), "dumpy", "no guess after bumpy:bgggg"),
        (replace(CHAIN, max_guesses=2), "jumpy", "takes 3 guesses, and the cap is 2"),
        (replace(CHAIN, root=Node("zzzzz", {"bbbbb": CHAIN.root})), "bumpy", "not an allowed"),
        (replace(CHAIN, root=Node("zz")), "bumpy", "not an allowed"),
        (replace(parse_tree(JSON), mode="hard"), "bumpy", "jibed is illegal in hard mode"),
        (replace(parse_tree(JSON), max_guesses=2), "bumpy", "takes 3 guesses"),
    ],
)
def test_verify_names_the_first_failure(tree, answer, reason):
    verdict = verify(tree)
    assert (verdict.valid, verdict.answer) == (False, answer)
    assert reason in verdict.reason
    assert len(verdict.illegal) == ("allowed" in reason or "illegal" in reason)


def test_a_tree_that_loops_fails():
    loop = Node("jibed", {})
    loop.children["gbbbb"] = loop
    assert verify(Tree(loop, UMPY)).failed == 3


def test_games_that_peek_at_the_answer_are_invalid(lexact, umpy_flags):
    cheat = "bumpy\nbumpy,dumpy\nbumpy,jumpy\n"
    run = lexact("wordle", "verify", "-", *umpy_flags, "--json", stdin=cheat)
    assert (run.code, run.json["valid"], run.json["answer"]) == (1, False, "jumpy")
    assert "line 2 guesses dumpy, but line 3" in run.json["reason"]


def test_flags_rule_a_text_tree_and_not_a_json_one(lexact, umpy_flags):
    assert "Valid: 6 guesses" in lexact("wordle", "verify", "-", *umpy_flags, stdin=GAMES).out
    run = lexact("wordle", "verify", "-", *umpy_flags, "--max-guesses", 2, stdin=GAMES)
    assert (run.code, "The answer jumpy fails" in run.out) == (1, True)
    run = lexact("wordle", "verify", "-", "bumpy:bgggg", *umpy_flags, stdin="dumpy,jumpy")
    assert "Valid: 3 guesses over 2 answers" in run.out
    run = lexact("wordle", "verify", "-", "--hard", stdin=JSON)
    assert (run.code, "names its own game" in run.err) == (0, True)
    assert lexact("wordle", "verify", "-", stdin=JSON).err == ""


def test_control_characters_stay_out_of_the_terminal(lexact):
    run = lexact("wordle", "verify", "-", stdin=JSON.replace("umpy.txt", "\\u001b[2J\\ud800"))
    assert run.code == 0
    assert "\x1b" not in run.out


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
def test_graphviz_draws_quotes_as_text():
    name = 'a "b" \\N &lt;'
    dot = format_tree(replace(CHAIN, lists=replace(UMPY, name=name)), "dot")
    run = subprocess.run(["dot", "-Tjson"], input=dot, capture_output=True, text=True, check=True)
    graph = json.loads(run.stdout)
    assert graph["_ldraw_"][-1]["text"] == f"{name}, easy mode"
    assert [node["label"] for node in graph["objects"]] == ["bumpy", "dumpy", "jumpy"]
    assert len(graph["edges"]) == 2


def read_and_verify(data):
    with suppress(LexactError):
        verify(parse_tree(data, UMPY))


CELLS = ["bumpy", "dumpy", "GGGGG1", "BGGGG1", "BGGGG2", "GGGGG2", "BG0", "\n", "\n", ",", "#"]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)


@settings(max_examples=300)
@given(st.binary() | st.text() | st.lists(st.sampled_from(CELLS), min_size=2).map(" ".join))
def test_fuzz_text(data):
    read_and_verify(data)


@settings(max_examples=300)
@given(st.data(), VALUES)
def test_fuzz_json(data, value):
    holder = fields = json.loads(JSON)
    while True:
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        key = data.draw(st.sampled_from(keys))
        if not isinstance(holder[key], dict | list) or data.draw(st.booleans()):
            break
        holder = holder[key]
    holder[key] = value
    read_and_verify(json.dumps(fields))


@pytest.mark.parametrize(("depth", "valid"), [(100, True), (101, False)])
def test_a_game_may_take_a_hundred_guesses(depth, valid):
    node = Node("dumpy")
    for _ in range(depth - 1):
        node = Node("bumpy", {"bgggg": node})
    lists = make_lists(["dumpy"], ["bumpy"])
    assert verify(Tree(node, lists, max_guesses=None)).valid == valid


def test_lengths_are_counted_in_order():
    lists = make_lists(["bumpy", "dumpy"])
    verdict = verify(Tree(Node("dumpy", {"bgggg": Node("bumpy")}), lists))
    assert list(verdict.distribution.items()) == [(1, 1), (2, 1)]
