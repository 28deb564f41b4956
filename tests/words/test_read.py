import gzip
import json
import random
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexact.errors import LexactError, LimitError, OptionError, WordListError
from lexact.words import WordList, parse_words, read_words
from lexact.words._builtin import familiar_words
from lexact.words._list import A_TO_Z, in_order

SPANISH = ["año", "baño", "café", "dulce", "estrella", "flor", "niño", "sol", "tierra"]
ENGLISH = sorted(random.Random(1).sample(familiar_words(35).words, 3000))
MEANINGS = ["a kind of thing, often seen", "to do it well", "the state of being so", "of a place"]


def rows(words, separator, width):
    return "\n".join(separator.join(words[i : i + width]) for i in range(0, len(words), width))


def lines(template):
    return lambda words: "".join(
        template.format(w=word, W=word.upper(), n=7 * i + 1, d=MEANINGS[i % 4]) + "\n"
        for i, word in enumerate(words)
    )


def under(heading, form):
    return lambda words: heading + form(words)


PLAIN = lines("{w}")
FORMS = {
    template: lines(template)
    for template in (
        *("{w}", "{w}\n", "  {w}\t ", "\xa0{w}\u200b", "{w}\n{w}", "{w} # note", "# note\n{w}"),
        *("{W}", '"{w}"', "'{w}',", "{w},,", ",{w}", "{w};\n;", "{n}. {w}", "- {w}", "{n},{w}"),
        *("{w} {n}", "{w}\t{n}", "{w},{n}", "{w};{n},5", '"{w}","{n}"', "   {n} {w}", "{w}: {n}"),
        *("{w} {d}", "{w}\t{d}", "{w}: {d}", "{w} - {d}", "{w} — {d}", '{w},"{d}"', "{w} ({d})"),
        *("{w}, {d}", "{W} {d} [n -S]", "{w}   {d}", "{w} = {d}", "{w},noun,{n}", "{w}\tnoun"),
    )
} | {
    "capitalized": lambda words: PLAIN(words).title(),
    "commas": ",".join,
    "commas and spaces": ", ".join,
    "semicolons": "; ".join,
    "spaces": " ".join,
    "tabs": "\t".join,
    "rows with commas": lambda words: rows(words, ", ", 4),
    "rows with spaces": lambda words: rows(words, " ", 4),
    "rows with tabs": lambda words: rows(words, "\t", 4),
    "python": repr,
    "brackets": lambda words: f"[{', '.join(words)}]",
    "last comma": lambda words: json.dumps(words)[:-1] + ",]",
    "javascript": lambda words: f"export default {words!r};",
    "typescript": lambda words: (
        "/* it's\nmine */\nexport const WORDS: string[] = [\n"
        + lines("  '{w}', // 'old'")(words)
        + "] as const\nwhile (ready) {\n  break\n}"
    ),
    "commonjs": lambda words: f"module.exports = new Set({json.dumps(words)})",
    "python source": lambda words: f'"""Mine."""\n\nWORDS: tuple[str, ...] = {tuple(words)!r}\n',
    "python set": lambda words: "words = frozenset({\n" + lines('"{w}",  # ok')(words) + "})",
    "python with code": lambda words: (
        f"def f(d):\n    print('a', 'b', d['c'])\n    return {words!r}".replace(", '", ", u'")
    ),
    "python tuple": lambda words: repr(tuple(words)),
    "python split": lambda words: f'"""Mine."""\nWORDS = "{" ".join(words)}".split()',
    "python long string": lambda words: f'"""My\nown list."""\nW = """\n{PLAIN(words)}"""',
    "javascript template": lambda words: f"const words = `\n{PLAIN(words)}`;",
    "hunspell with a version": under("9\t1\n", lines("{w}/1,2\t3")),
    "hash numbers and a title": under("My word list\n", lines("#{n} {w}")),
    "semicolon comments": under(";;; a comment\n; another\n", PLAIN),
    "title on the same line": lambda words: "My words: " + ", ".join(words),
    "header in Spanish": under("palabra,frecuencia\n", lines("{w},{n}")),
    "header and hints": under("word,hint\n", lines('{w},"{d}"')),
    "header and labels": under("word,type,notes\n", lines("{w},noun,")),
    "label and count": lines("{w} noun {n}"),
    "json with metadata": lambda words: json.dumps({"meta": {"year": 1}, "words": words}),
    "hunspell": under("9\n\tA licence\n/ a comment\n", lines("{w}/SM po:noun")),
    "hunspell with few affixes": lambda words: "9\n" + PLAIN(words)[:-1] + "/12",
    "hash numbers": lines("#{n} {w}"),
    "bee": lambda words: json.dumps(
        {"today": {"outerLetters": ["a"], "pangrams": words[:1], "answers": words[1:], "id": 1}}
    ),
    "bee feed": lambda words: json.dumps(
        {"puzzles": [{"pangrams": words[:1], "answers": words[1:], "center_letter": "a"}]}
    ),
    "json": json.dumps,
    "json lines apart": lambda words: json.dumps(words, indent=2, ensure_ascii=False),
    "json decomposed": lambda words: json.dumps([unicodedata.normalize("NFD", w) for w in words]),
    "json counts": lambda words: json.dumps(dict.fromkeys(words, 1)),
    "json pairs": lambda words: json.dumps([[word, 2] for word in words]),
    "json records": lambda words: json.dumps([{"id": 1, "Word": word} for word in words]),
    "json wrapped": lambda words: json.dumps({"title": "Mine", "words": words}),
    "json in a fence": lambda words: f"```json\n{json.dumps(words)}\n```\n",
    "json and a comment": under("// mine\n", json.dumps),
    "header": under("word\n", PLAIN),
    "header in capitals": under("WORD\n", lines("{W}")),
    "quoted header": under('"Word"\n', lines('"{w}"')),
    "header and counts": under("word,count\n", lines("{w},{n}")),
    "header and spaces": under("word count\n", lines("{w} {n}")),
    "second column": under("Rank;Word;Meaning\n", lines("{n};{w};{d}")),
    "index column": under(",word\n", lines("{n},{w}")),
    "excel": under("sep=;\nword;count\n", lines("{w};{n}")),
    "title": under("My word list\n\n", PLAIN),
    "underlined title": under("Spelling test, 2024\n=====\n", PLAIN),
    "title and capitals": under("Collins Words (2019). 279,496 words.\n\n", lines("{W}\t{d}")),
    "title and spaces": under("My favorites\n", " ".join),
    "title and commas": under("My word list\n", ",".join),
    "title and counts": under("the word list\n", lines("{w} {n}")),
    "title and definitions": under("My glossary\n", lines("{w} {d}")),
    "title and header": under("Export,,\n,,\nword,count,\n", lines("{w},{n},")),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("shuffled", [False, True])
@pytest.mark.parametrize("words", [SPANISH, ENGLISH], ids=["short", "long"])
def test_every_form_gives_the_same_words(form, shuffled, words):
    written = random.Random(2).sample(words, len(words)) if shuffled else words
    for keep_names in (False, True):
        assert parse_words(FORMS[form](written), keep_names=keep_names).words == tuple(words)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_every_encoding_gives_the_same_list(tmp_path, encoding, end, pack):
    (tmp_path / "w").write_bytes(pack(end.join(SPANISH).encode(encoding)))
    read = read_words(tmp_path / "w")
    assert (read.words, read.alphabet) == (tuple(SPANISH), A_TO_Z + "éñ")
    assert ("`encoding`" in (read.notice or "")) == (encoding == "cp1252")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("word\nwork\nworm", "word work worm"),
        ("word", "word"),
        (
            "about,entry,count,house\napple,lemon,melon,mango",
            "about apple count entry house lemon mango melon",
        ),
        ("term,score,cat\nfig,pear,kiwi\nox,hen,yak", "cat fig hen kiwi ox pear score term yak"),
        ("may 12\njune 3\nday 7", "day june may"),
        ("let = to allow\nexport = to sell (abroad)", "export let"),
        ("word cord ward", "cord ward word"),
        ("word,cord,ward\nlord,ford,bard", "bard cord ford lord ward word"),
        ("word 12\ncord 3", "cord word"),
        ("word: a unit\ncord: a rope", "cord word"),
        ("Cat\nWord\nDog", "cat dog word"),
        ("cat, ant\nword\ndog", "ant cat dog word"),
        ("#" * 79 + "\n# see [1]\nfig # ripe\npear", "fig pear"),
        ("fig\nkiwi - a fruit\nice cream\npear 3\nplum", "fig kiwi pear plum"),
        ("the of and\nto in for", "and for in of the to"),
        ("My favorites\nplum kiwi pear", "kiwi pear plum"),
        ("guess\ncrane", "crane guess"),
        ("apple, lemon, mango.\n", "apple lemon mango"),
        ("apple lemon mango.", "apple lemon mango"),
        ("apple, lemon,\nmango, melon.", "apple lemon mango melon"),
        ("apple\nlemon\netc.", "apple lemon"),
        ("apple, lemon, mango, etc.", "apple lemon mango"),
        ("apple, abbr., lemon, misc.", "apple lemon"),
        ("fig\nice cream\npear", "fig pear"),
        ("fig 3\nice cream 4\npear 1", "fig pear"),
        ("fig,3\nice cream,4\npear,1", "fig pear"),
        ("fig, ice cream, pear", "fig pear"),
        ("fig\nkiwi, lime\npear", "fig kiwi lime pear"),
        ("fig\nkiwi: a fruit\npear", "fig kiwi pear"),
        ("fig\nc#\nit's\nit’s\nitʼs\nx-ray\nb2b\n=sum\n\x1b[0m", "fig"),
        ("Paris\nfig\nNASA\npear\niPod\nplum", "fig pear plum"),
        ("Paris\nParis\nParis\nfig\npear", "fig pear"),
        ("Fig\nPEAR\nplum", "fig pear plum"),
        ("STRAßE\nÄRGER", "straße ärger"),
        ("İKİ\nILIK", "iki ılık"),
        ("ΛΌΓΟΣ\nΦΩΣ", "λόγος φως"),
        ("किताब\nपानी", "किताब पानी"),
    ],
)
def test_what_counts_as_a_word(text, words):
    assert parse_words(text).words == tuple(words.split())


@pytest.mark.parametrize("header", ["answer", "ANSWERS", '"Solution"', "guesses,"])
@pytest.mark.parametrize("words", ["mango apple lemon", "ace ant apple bee cherry date"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_lone_header_that_stands_apart_is_left_out(header, words, end):
    read = parse_words(end.join([header, *words.split()]))
    assert read.words == tuple(sorted(words.split())) and "the heading" in read.notice


@pytest.mark.parametrize(
    "words", ["answer orange banana", "answer banana cherry", "guess fig pear"]
)
def test_a_lone_header_that_may_be_a_word_is_kept_with_a_notice(words):
    read = parse_words(text := words.replace(" ", "\n"))
    assert read.words == tuple(sorted(words.split())) and "if it is a header" in read.notice
    assert parse_words(text, layout="lines").notice is None


@pytest.mark.parametrize("width", [3, 10, 100, 1000])
@pytest.mark.parametrize("separator", [" ", ","])
def test_rows_of_everyday_words_are_not_definitions(width, separator):
    words = familiar_words(10).words
    text = rows(random.Random(width).sample(words, len(words)), separator, width)
    assert parse_words(text).words == words


@pytest.mark.parametrize(
    "text",
    [
        *("fig a fruit\noak a tree", "fig 1\noak 2", "3,fig\n4,oak", "id,word\n1,fig\n2,oak"),
        *('{"fig": 1, "oak": 2}', '[{"word": "fig", "pos": "n"}, {"word": "oak"}]'),
        *('{"fig": NaN, "oak": 2}', '{"fig": "n/a", "oak": 2}'),
        '{"title": "Trees", "words": ["fig", "oak"], "valid": ["elm"]}',
        "const a = ['fig', 'oak'];\nconst b = [...a, ...c];\nalert('elm');",
        "export default [...others, 'fig', 'oak'].sort();",
    ],
)
def test_nothing_is_dropped_without_a_notice(text):
    read = parse_words(text)
    assert read.words == ("fig", "oak") and "Left out" in read.notice


@pytest.mark.parametrize(
    "text",
    [
        "pear poire\nfig figue\nplum prune",
        "pear,poire\nfig,figue",
        "pear,poire,pera\nplum,prune,ciruela\nred,rouge,rojo\nsun,soleil,sol\nwater,eau,agua",
    ],
)
def test_an_ambiguous_layout_names_its_flag(text):
    with pytest.raises(WordListError, match=r"'pear.poire.*layout=.words.*layout=.first"):
        parse_words(text)
    assert {"pear", "poire"} <= set(parse_words(text, layout="words").words)
    first = parse_words(text, layout="first")
    assert "pear" in first and "poire" not in first


def test_whole_lines_keep_a_first_word_that_looks_like_a_header():
    assert "'word'" in parse_words("word\ncord").notice
    assert parse_words("word\ncord", layout="lines").words == ("cord", "word")


def test_the_notice_is_one_line_with_every_reason():
    notice = parse_words("\n".join([*ENGLISH, "Bonn", "Ulm", "it's", "café"]), name="w").notice
    assert notice == (
        'w: kept 3,000 words. Left out: 1 with punctuation or digits ("it\'s"); '
        "2 capitalized ('Bonn', ...; `keep_names` keeps names and German nouns); "
        "1 with rare letters ('café'; see `alphabet` and `fold_accents`)."
    )
    assert parse_words("b\na\n\na # note").notice is None


def test_a_letter_joins_at_one_word_in_200():
    assert "ñ" in parse_words("\n".join([*ENGLISH[:199], "año"])).alphabet
    assert parse_words("\n".join([*ENGLISH[:200], "ñaña", "ñaña"])).alphabet == A_TO_Z


def test_alphabet_and_folding():
    text = "año\ncafé\ncafe\nstraße\nœuf\nмир"
    assert parse_words(text, alphabet="A-Z, Ñ").words == ("año", "cafe")
    folded = parse_words(text, alphabet="a-zñ", fold_accents=True)
    assert folded.words == ("año", "cafe", "oeuf", "strasse")
    assert parse_words("cab\ncad", alphabet="cba").alphabet == "abc"
    assert parse_words("cab\ncad", alphabet="cba").words == ("cab",)


@pytest.mark.parametrize("alphabet", ["", ",", "z-a", "a\x1b"])
def test_a_bad_alphabet_is_refused(alphabet):
    with pytest.raises(OptionError, match="`alphabet`"):
        parse_words("fig", alphabet=alphabet)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no words"),
        ("# note\n\n", "no words"),
        ("word,count\n", "no words"),
        ("[]", "no words"),
        ("12\n13", "digits"),
        ('["fig", "pe', "cut off"),
        ("[" * 5000, "cut off"),
        ('const l = {\n"words": ["fig"],\n"valid": ["elm", "oak"]};', "several.*'words', 'valid'"),
        ("A = ['fig', 'oak']\nB: list[str] = ['elm']", "several.*'A', 'B'"),
        ("const a = ['fig', 'oak'];\nconst b = [...a, 'elm'];", "several.*'a', 'b'"),
        ("const words = load(file);", "no array"),
        ("W = ['fig', other, 'oak']", "line 1: this array holds code"),
        ('{"id": 1, "solution": "cigar", "editor": "Tracy"}', "not words"),
        ('{"id": 1, "date": "2024-03-01"}', "not words"),
        ('{"solution": "cigar", "date": "today"}', "not words"),
        ('{"today": {"answers": ["fig"]}, "yesterday": {"answers": ["oak"]}}', "several"),
        (json.dumps({letter: [letter * 3] for letter in A_TO_Z}), "several"),
        ("Jun 19 2021 Day 0 CIGAR\nJul 20 2021 Day 31 CRAZY", "start with a day"),
        ("19 June 2021 cigar\n20 June 2021 rebut", "start with a day"),
        ("Wordle 0 cigar\nWordle 1 rebut", "start with a day"),
        ("Saturday, June 19: cigar\nSunday, June 20: rebut", "start with a day"),
        ('["fig", 3]', "where a word should be"),
        ('[["fig", "pear"]]', "flat"),
        ('{"answers": ["fig"], "guesses": ["pear"]}', "several lists"),
        ('id,word\n1,"fig\n2,pear\n3,plum', "quote is left open"),
    ],
)
def test_bad_lists_name_their_fault(text, cause):
    with pytest.raises(WordListError, match=cause):
        parse_words(text)


@pytest.mark.parametrize(
    "form",
    ["{w}", "{w} {n}", "commas", "spaces", "json", "second column", "javascript", "last comma"],
)
def test_the_limit_on_words(monkeypatch, form):
    for module in ("_layout", "_read"):
        monkeypatch.setattr(f"lexact.words.{module}.MAX_WORDS", 100)
    assert len(parse_words(FORMS[form](ENGLISH[:100]))) == 100
    with pytest.raises(LimitError, match="limit of 100 words"):
        parse_words(FORMS[form](ENGLISH[:101]))


def test_the_limit_on_letters():
    letters = "".join(map(chr, range(0x4E00, 0x4E00 + 65)))
    assert parse_words(letters[:64]).alphabet == letters[:64]
    for options in ({}, {"alphabet": letters}):
        with pytest.raises(LimitError, match="limit is 64"):
            parse_words(letters, **options)


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("pear 3\nfig 10\nfig 10", (10, 3)),
        ("pear,0.3\nfig,1e-1", (1, 3)),
        ("pear;0,3\nfig;0,1", (1, 3)),
        ("pear,3,500\nfig,10,600", (10, 3)),
        ("pear\t30%\nfig\t10%", (10, 30)),
        ('pear,"1,200"\nfig,7', (7, 1200)),
        ("pear;1.200.000\nfig;7", (7, 1200000)),
        ("pear\t1\xa0200\nfig\t7", (7, 1200)),
        ("  3 pear\n 10 fig", (10, 3)),
        ("rank,word,count\n1,pear,30\n2,fig,10", (10, 30)),
        ('{"pear": 3, "fig": 10}', (10, 3)),
        ('[{"word": "pear", "weight": 0.5}, {"word": "fig", "weight": 2}]', (4, 1)),
        ("pear 3\nfig 10\nFig 99\nit's\nice cream 4", (10, 3)),
        ("Pear 3\nFig 10\nFIG 1", (11, 3)),
        ("word,rank,Frequency (per million)\npear,1,900\nfig,2,50", (50, 900)),
        ("word,rank,zipf\npear,1,9\nfig,2,5", (5, 9)),
        ("word,position,year,uses\npear,1,2020,9\nfig,2,2020,5", (5, 9)),
        ("Wort;Rang;Anzahl\npear;1;9\nfig;2;5", (5, 9)),
        ('{"pear": "3", "fig": "10"}', (10, 3)),
        ("word rank count\npear 1 900\nfig 2 500", (500, 900)),
        ("pear 12 noun\nfig 3 - a fruit", (3, 12)),
        ("\uff50ear \uff11\uff12\nfig 3", (3, 12)),
        ("pear (12)\nfig (3)", (3, 12)),
        ('{"pear": 2e-6, "fig": 0.0}', (0, 1)),
        ("pear 1e-30\nfig 1", (10**9, 1)),
    ],
)
def test_weights(text, weights):
    read = parse_words(text, weighted=True)
    assert (read.words, read.weights) == (("fig", "pear"), weights)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("fig\npear 3", "'fig' has no weight"),
        ("1. fig\n2. pear", "no weight"),
        ("fig 1.5x", "no weight"),
        ("fig nan", "no weight"),
        ("fig,NaN\npear,2\nplum,3", "no weight"),
        ("fig 12x", "no weight"),
        ("fig 0", "above zero"),
        *(
            (f"fig {n}\npear 2", "no weight")
            for n in ("1/2", "1 / 2", "3×10^-5", "3 x 10^5", "1-2")
        ),
        *((f"fig {n}\npear 2", "no weight") for n in ("1.2 M", "30k", "30 k", "2 million", "1:4")),
        ("fig 1 1/2\npear 2", "several numbers"),
        ("fig,1,200\npear,35", "several numbers"),
        ("fig,1,900\npear,2,50", "weight_column"),
        ("word,count\nfig,1,200\npear,35", "no weight"),
        ("word,rank\nfig,1\npear,2", "weight_column"),
        ("fig 50%\npear 0.5", "percentages"),
        ("fig -2", "above zero"),
        ("fig 1e999", "above zero"),
        ("fig 1\nfig 2", "two weights"),
        ("fig 1.200\npear 7", "thousands or decimals"),
        ("fig;1,200\npear;7", "thousands or decimals"),
    ],
)
def test_bad_weights(text, cause):
    with pytest.raises(WordListError, match=cause):
        parse_words(text, weighted=True)


def test_the_weights_column_is_named_and_can_be_chosen():
    text = "Word;Books;Films\nfig;3;5\npear;4;6"
    assert "'Books'" in parse_words(text, weighted=True).notice
    assert parse_words(text, weight_column="films").weights == (5, 6)
    assert parse_words("mot,livres\nfig,3", weight_column="livres").words == ("fig",)
    with pytest.raises(WordListError, match="'Books', 'Films'"):
        parse_words(text, weight_column="plays")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("fig 1\npear 0", "no answers: 1 of them, such as 'pear'"),
        ("fig 1\npear 1e-15\nplum 1e-10", "raised to 1e-09: 2 of them"),
        ("fig 30000000000\npear 1", "raised to 30: 1 of them"),
    ],
)
def test_weights_that_do_not_count_as_written_are_named(text, said):
    assert said in parse_words(text, weighted=True).notice


def reference(entries, keep_names):
    """The rules, one entry at a time."""
    entries = {entry for entry in entries if entry.isalpha()}
    lower = {entry for entry in entries if entry == entry.lower()}
    words = {e.lower() for e in entries} if keep_names or 2 * len(lower) < len(entries) else lower
    others = set("".join(words)) - set(A_TO_Z)
    rare = {c for c in others if 200 * sum(c in word for word in words) < len(words)}
    return tuple(sorted(word for word in words if rare.isdisjoint(word)))


@given(st.lists(st.text("abcABéÉñ'-1", min_size=1, max_size=4)), st.booleans(), st.booleans())
def test_the_rules_match_the_reference(entries, keep_names, padded):
    entries = [entry for entry in entries if entry[0] + entry[-1] != "''"]
    entries = ["fig", *entries, *ENGLISH[: 300 * padded]]
    read = parse_words("\n".join(entries), keep_names=keep_names)
    assert read.words == reference(entries, keep_names)


@pytest.mark.parametrize(
    ("file", "keep_names", "extra"),
    [
        ("british-english", False, ""),
        ("spanish", False, "áéíñóú"),
        ("french", False, "âçèéêî"),
        ("ngerman", True, "ßäöü"),
        ("web2", True, ""),
    ],
)
def test_system_dictionaries(file, keep_names, extra):
    path = Path("/usr/share/dict", file)
    if not path.exists():
        pytest.skip(f"{path} is absent")
    read = read_words(path, keep_names=keep_names)
    assert read.words == reference(path.read_text(encoding="utf-8").split("\n"), keep_names)
    assert read.alphabet == A_TO_Z + extra


def test_one_fault_anywhere_in_a_sorted_list_is_mended():
    text = "\n".join(ENGLISH)
    edge = text.count("\n", 0, 16_384)
    for index in (0, *range(edge - 2, edge + 3), len(ENGLISH) - 2):
        a, b = ENGLISH[index : index + 2]
        for middle in ([b, a], [a, a, b], [a, "", b]):
            assert in_order("\n".join([*ENGLISH[:index], *middle, *ENGLISH[index + 2 :]])) == text


@given(st.sets(st.text("abé", min_size=1, max_size=3)), st.text("abé\n", max_size=3))
def test_membership(words, word):
    assert (word in WordList("w", "\n".join(sorted(words)))) == (word in words)


PIECES = [*"\n\n\n \t,;|:\"'[]{}#-=(.", "word", "count", "fig", "Fig", "é", "İ", "\u0301", "1", "0"]
PIECES += ["\ud800", "\0", "\x1c", "ͅ", "ﬁ", "null", "1e9", "the", '""', '"a"', "sep=;", "\\n", "٣"]
PIECES += ["const a = ", "/", "//", "/*", "'fig'", "3\n", "ς", "ı", "\\u000a", '"pangrams":', "%"]
PIECES += ["`", '"""', ".split(", "return [", "u'", "'", ")", '"answers":', "words:"]


@settings(max_examples=1000)
@given(
    st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.binary() | st.text(),
    st.fixed_dictionaries(
        {name: st.booleans() for name in ("keep_names", "fold_accents", "weighted")}
        | {"alphabet": st.sampled_from([None, None, "a-z", "fig", "0-9="])}
        | {"spell": st.sampled_from([None, None, "é=e,'="])}
        | {"layout": st.sampled_from([None, None, None, "lines", "words", "first"])}
    ),
)
def test_any_input_gives_a_clean_list_or_one_line(data, options):
    try:
        read = parse_words(data, **options)
    except LexactError as error:
        assert "\n" not in str(error)
        return
    assert read.text.split("\n") == sorted(set(read.words))
    assert set(read.text) <= {*read.alphabet, "\n"}
    assert read.text == read.text.lower()
    assert (read.notice or "").isprintable()
    if options["weighted"]:
        assert len(read.weights) == len(read) and min(read.weights) >= 0 < max(read.weights)
