"""Letters as each language has them, in a list and in what is typed."""

from itertools import permutations, product

import pytest

from lexact.errors import LimitError, OptionError
from lexact.wordle import (
    candidates,
    count_letters,
    feedback,
    format_tree,
    make_lists,
    optimize,
    parse_tree,
    verify,
)
from lexact.words import parse_words

GREEK, HEBREW, TURKISH = "ΛΟΓΟΣ ΣΟΦΙΑ ΝΟΜΟΣ", "שולחן נמלים", "sınır sınıf sinir sinik"
GERMAN = ("--keep-names", "--spell", "ü=ue,ö=oe,ß=ss", "--length", 6)
RUSSIAN = " ".join(map("".join, permutations("абвгде", 5))) + " съезд"


@pytest.fixture
def run(lexact, tmp_path):
    def command(name, words, *args, encoding="utf-8"):
        (tmp_path / "w").write_text(words.replace(" ", "\n"), encoding=encoding)
        return lexact("wordle", name, "--answers", tmp_path / "w", *args, "--json")

    return command


@pytest.mark.parametrize(
    ("words", "args", "answer"),
    [
        (GREEK, ["ΛΟΓΟΣ:bgbby"], "σοφια"),
        (GREEK, ["λογοσ:bgbgg", "--hard"], "νομος"),
        (HEBREW, ["שולחן:bbgby"], "נמלים"),
        (TURKISH, ["SINIR:ggggb"], "sınıf"),
        (TURKISH, ["SİNİR:ggggb"], "sinik"),
        ("SINIR SINIF SİNİR SİNİK", ["SINIR=ggggb"], "sınıf"),
        (RUSSIAN, ["съезд:ggggg"], "съезд"),
        ("cañón canon canal", ["CAÑÓN:gggbb", "--alphabet", "a-z", "--fold-accents"], "canal"),
        ("khiếm khiển khinh", ["KHIỆM:ggggb", "--alphabet", "a-zê", "--fold-accents"], "khiên"),
        ("canon canal", ["cañón:gggbb", "--fold-accents"], "canal"),
        ("Mütze kürzt größe blume", ["MÜTZE:bggygb", *GERMAN], "kuerzt"),
        ("10007 10009 10037", ["10007:22202", "--alphabet", "0-9"], "10037"),
        ("1+2=3 2+1=3", ["1+2=3:ygygg", "--alphabet", "0-9+-="], "2+1=3"),
    ],
)
def test_a_typed_clue_is_spelled_like_the_list(run, words, args, answer):
    assert [left["word"] for left in run("next", words, *args).json["candidates"]] == [answer]


def test_a_final_form_plays_as_its_letter():
    plain = ["".join(word) for word in product("σαο", repeat=3)]
    final = {word: word[:-1] + word[-1].replace("σ", "ς") for word in plain}
    lists, plain_lists = make_lists(final.values(), plain), make_lists(plain)
    assert (len(lists.guesses), lists.alphabet) == (27, plain_lists.alphabet)
    assert count_letters(lists) == count_letters(plain_lists)
    for guess, answer in product(plain, repeat=2):
        clue = f"{guess}:{feedback(guess, answer)}"
        assert feedback(final[guess], final[answer]) == feedback(guess, answer)
        assert set(candidates(lists, clue)) == {final[w] for w in candidates(plain_lists, clue)}
    for mode in ("easy", "hard", "strict"):
        best = optimize(lists, mode=mode)
        assert verify(best.tree).total == best.total == optimize(plain_lists, mode=mode).total


@pytest.mark.parametrize(
    ("words", "options"), [(GREEK, {}), (TURKISH, {}), ("1+2=3 2+1=3", {"alphabet": "0-9+="})]
)
def test_trees_are_spelled_like_the_list(words, options):
    lists = make_lists(parse_words(words, **options))
    tree = optimize(lists).tree
    assert verify(parse_tree(format_tree(tree))).valid
    for form in ("selby", "games"):
        assert (
            parse_tree(format_tree(tree, form).replace("i", "İ").upper(), lists).root == tree.root
        )


def test_another_script_keeps_its_rare_letters_and_no_others():
    read = parse_words(f"{RUSSIAN} café".replace(" ", "\n"))
    assert "съезд" in read and "café" not in read


@pytest.mark.parametrize("words", ["किताब सितारा", "\u1100\u1161\u1102\u1161\u11ab"])
def test_a_tile_is_one_code_point(run, words):
    assert "a tile is one code point" in run("letters", words, "--length", 3).err


def test_a_script_with_too_many_letters_is_refused():
    with pytest.raises(LimitError, match="limit is 64"):
        parse_words("\n".join(chr(0x4E00 + n) + chr(0x5E00 + n) for n in range(999)))


@pytest.mark.parametrize("rules", ["", "ü", "=u", "u=ue", "a=b,b=a"])
def test_bad_spelling_rules(rules):
    with pytest.raises(OptionError, match="spell"):
        parse_words("fig", spell=rules)


def test_an_encoding_holds_for_every_file(run, lexact, tmp_path):
    words, named = "слово буква", ("--encoding", "cp1251")
    assert "--encoding" in run("letters", words, encoding="cp1251").err
    (tmp_path / "t").write_text("слово\nслово,буква", encoding="cp1251")
    assert run("verify", words, tmp_path / "t", *named, encoding="cp1251").json["total"] == 3
    days = "Ответы\n2024-01-01 house".encode("cp1251")
    assert lexact("wordle", "history", "import", "-", *named, stdin=days).code == 0


def test_a_word_of_weight_zero_is_a_guess_and_no_answer():
    lists = make_lists(parse_words("apple 2\nlemon 1\nmango 0", weighted=True))
    assert (lists.answers, lists.weights) == (("apple", "lemon"), (2, 1))
    assert lists.allows("mango")


def test_common_on_your_own_list_means_its_answers(run, tmp_path):
    (tmp_path / "g").write_text("house\nmouse")
    found = run("openers", "perro gatos", "--guesses", tmp_path / "g", "--common").json
    assert {row["word"] for row in found["ranking"]} == {"perro", "gatos"}
