"""Definitions, clues, and the words that are offered."""

import gzip
import re
import runpy
from dataclasses import replace
from pathlib import Path

import pytest

from lexact import bee, to_json
from lexact.bee._words.definitions import FILE, clue, definition
from lexact.words._builtin import TIERS, bee_tier, bee_traits, data_path, slurs, vulgar
from tests.bee.bee_reference import NEW, OLD, word_list

SCRIPTS = Path(__file__).parents[2] / "scripts"
WORDNET = Path("/usr/share/wordnet")


@pytest.fixture(scope="module")
def rows():
    text = gzip.decompress(Path(data_path(FILE)).read_bytes()).decode()
    return [line.split("\t") for line in text.split("\n")]


def test_no_clue_holds_its_word_or_its_stem_or_is_offensive(rows):
    barred = slurs() | vulgar()
    for word, _, stem, defined, _, _ in rows:
        text = (clue(word) or "").lower()
        assert word not in text and len(text) < 130
        assert barred.isdisjoint([word, *re.findall("[a-z]+", f"{text} {defined.lower()}")])
        assert stem not in text.split() or not stem
    assert [row[0] for row in rows] == sorted({row[0] for row in rows})


@pytest.mark.parametrize(
    ("word", "forms"),
    [("teethe", "teeth tooth"), ("wader", "wade"), ("oilcan", "oil can"), ("taught", "teach")],
)
def test_a_clue_holds_no_form_or_part_of_its_word(word, forms):
    assert not re.search(rf"\b({forms.replace(' ', '|')})", clue(word))


@pytest.mark.parametrize("word", ["fairy", "tart", "queer", "dike", "cock", "spade", "screw"])
def test_an_offensive_sense_is_passed_over(word):
    assert not re.search(
        "offensive|obscene|sex|prostitute|slur", f"{definition(word)} {clue(word)}"
    )


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("abetted", "(past form of abet) assist"),
        ("singed", "(past form of singe)"),
        ("cacti", "(plural of cactus)"),
        ("tidier", "(comparative of tidy)"),
        ("seed", "a small hard fruit"),
    ],
)
def test_an_inflected_word_takes_its_stems_definition_and_says_so(word, start):
    assert definition(word).startswith(start)
    assert clue(word).startswith(re.sub(r" of \w+\).*", ")", start))


@pytest.mark.skipif(not WORDNET.is_dir(), reason="Debian's wordnet-base is absent")
def test_a_sample_is_what_the_script_gives(rows):
    script = runpy.run_path(str(SCRIPTS / "build_definitions.py"))
    wordnet, shipped = script["WordNet"](WORDNET), {row[0]: "\t".join(row) for row in rows}
    for word in bee_tier("likely").words[::150]:
        assert len(word) < 3 or shipped.get(word) == script["line"](word, wordnet)


def test_most_of_a_years_answers_have_a_clue(shared):
    puzzles = bee.read_puzzles(shared / "bee" / "puzzles.jsonl")[-365:]
    answers = [word for puzzle in puzzles for word in puzzle.answers]
    assert sum(bool(clue(word)) for word in answers) >= 0.85 * len(answers)


def test_the_three_steps_are_of_one_word_and_the_clue_gives_no_letter(lexact):
    first, start, word = (
        bee.hints("ladiptu", about="7", reveal=step).nudge for step in ("clue", "start", "word")
    )
    assert (first.clue, first.length, first.start, first.word) == (clue(word.word), 7, "", None)
    assert first.clue and (start.clue, start.start) == (None, word.word[:2])
    assert bee.hints("ladiptu", about="pu", reveal="clue").nudge.start == "pu"
    assert first.clue in lexact("bee", "hints", "ladiptu", "--about", 7, "--reveal", "clue").out


def test_a_word_without_a_clue_says_so_and_play_goes_on_to_its_start(lexact, tmp_path):
    (tmp_path / "words.txt").write_text("adult\ndial\nllllll\n")
    options = ("ladiptu", "--words", tmp_path / "words.txt")
    assert "no clue" in lexact("bee", "hints", *options, "--about", 6, "--reveal", "clue").out
    out = lexact("bee", "play", *options, stdin="/h 6\n/h 5\n/h 6\n/h 5\n/h 5\n/h 5").out
    assert re.findall(r"(?m)^(?:Look for|The word is) (\w+)", out) == [
        *("ll____", "_____", "llllll", "ad___", "adult", "adult")
    ]


def test_a_list_in_another_language_gets_no_english_definition():
    words = word_list("pain napa papin pinpin nanpa")
    assert bee.hints("pain", words, about="pai", reveal="clue").nudge.clue is None
    assert {answer.definition for answer in bee.solve("pain", words, define=True).words} == {None}


def test_define_adds_the_definition_and_the_latest_learned_day(lexact):
    later = replace(OLD, answers=("dial", "plaudit", "uplitt"), date=NEW.date)
    bee.learn([later, OLD, replace(OLD, answers=(*OLD.answers, "adult"), date=None)])
    words = {w["word"]: w for w in to_json(bee.solve("ladiptu", define=True))["words"]}
    seen = {word: words[word]["last_seen"] for word in ("dial", "pallid", "adult")}
    assert seen == {"dial": "2023-03-25", "pallid": "2022-01-19", "adult": None}
    assert (words["dial"]["definition"], words["uplitt"]["definition"]) == (
        definition("dial"),
        None,
    )
    options = ("bee", "solve", "ladiptu", "--define")
    assert f"dial 1, last seen 2023-03-25: {definition('dial')}" in lexact(*options).out
    assert lexact(*options, "--csv").out.splitlines()[0].endswith(",definition,last_seen")


def test_the_labels_of_the_tiers_are_those_of_the_labels_file():
    text = re.sub("#.*", "", (SCRIPTS / "bee-labels.txt").read_text())
    given = {entry[:-1]: entry[-1] for entry in text.split()}
    shipped = {}
    for tier in TIERS:
        shipped.update(zip(bee_tier(tier).words, bee_traits(tier)[2], strict=True))
    assert all(shipped.get(word) == given[word] for word in given.keys() - vulgar())
    assert all(w in given or w.endswith("s") for w, label in shipped.items() if label != "-")


def test_everyday_words_are_offered_and_vulgar_ones_never():
    def offered(word, **options):
        return word in {a.word for a in bee.solve("".join(dict.fromkeys(word)), **options).words}

    assert all(map(offered, ("tech", "carb", "loch", "momma", "carbs", "seesaw")))
    bee.learn(reject="twat")
    assert not any(offered(word, obscure=True) for word in ("twat", "twats", "shit", "whore"))
