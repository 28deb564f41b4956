"""Each reader gives the same result for the same content in every ordinary shape."""

import csv
import io
import json
import random
import re
from datetime import date, timedelta

import pytest

from lexact import bee, wordle
from lexact.errors import FileError, LimitError, WordListError
from lexact.wordle._variants.games_file import read_games
from lexact.words import parse_words

ORIGINAL = wordle.load_lists("original")
SEEDS = range(12)


def table(rng, records):
    delimiter, text = rng.choice(",;\t|"), io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting, lineterminator="\n")
    counted = rng.random() < 0.3
    text.write(rng.choice(["", "", "My list\n\n", "# a comment\n", f"sep={delimiter}\n"]))
    text.write(rng.choice(["", "# "]) if not counted and quoting == csv.QUOTE_MINIMAL else "")
    writer.writerow(["#"] * counted + [*records[0]])
    for number, record in enumerate(records, 1):
        cells = [" ".join(cell) if isinstance(cell, list) else cell for cell in record.values()]
        writer.writerow([number] * counted + cells)
        text.write(rng.choice(["", "", "\n", delimiter * 2 + "\n", "# a comment\n"]))
    return text.getvalue()


def script(rng, records):
    body = json.dumps(records, indent=rng.choice([None, 2]))
    if rng.random() < 0.5:
        return f"'''Mine.'''\nDATA = {records!r}\n"
    body = re.sub(r'"(\w+)":', r"\1:", body).replace('"', rng.choice("\"'"))[:-1] + ",]"
    return rng.choice(["export const data = {};", "// mine\nmodule.exports = {}"]).format(body)


SHAPES = [
    table,
    table,
    script,
    lambda rng, records: json.dumps(records, indent=rng.choice([None, 1])),
    lambda rng, records: "\n".join(map(json.dumps, records)),
    lambda rng, records: json.dumps({"updated": "2025-01-01", "count": 3, "data": records}),
    lambda rng, records: json.dumps([[*records[0]], *([*r.values()] for r in records)]),
    lambda rng, records: f"```json\n{json.dumps(records)}\n```",
]


def shapes(rng, records, **titles):
    """The records in every shape, with their fields under any of these titles, in any order."""
    for shape in SHAPES:
        case = rng.choice([str.lower, str.title, str.upper])
        names = {field: case(rng.choice(titles[field].split())) for field in titles}
        order = rng.sample([*names], len(names))
        text = shape(rng, [{names[field]: record[field] for field in order} for record in records])
        yield text.replace("\n", rng.choice(["\n", "\r\n"]))


def lines(template, records):
    return "\n".join(template.format(**record, i=i) for i, record in enumerate(records, 1))


def some_days(rng):
    numbers = sorted(rng.sample(range(1400), rng.randint(2, 12)))
    words = rng.sample(ORIGINAL.answers, len(numbers))
    return [
        {"d": (day := date(2021, 6, 19) + timedelta(n)), "n": n, "w": word, "date": str(day)}
        for n, word in zip(numbers, words, strict=True)
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_word_lists_and_weights(seed):
    rng = random.Random(seed)
    records = [{**day, "note": "a kind of thing"} for day in some_days(rng)]
    words = tuple(sorted(record["w"] for record in records))
    for text in shapes(rng, records, w="word answer solution", n="count weight", note="notes hint"):
        assert parse_words(text).words == words, text
        weighted = parse_words(text, weighted=True)
        assert weighted.weights == tuple(r["n"] for r in sorted(records, key=lambda r: r["w"])), (
            text
        )
    for text in (
        *(json.dumps({r[key]: r["w"] for r in records}) for key in ("date", "n")),
        json.dumps({r["date"]: {"solution": r["w"], "id": 1} for r in records}),
        json.dumps({"days": {r["w"]: r["date"] for r in records}}),
        json.dumps([[r["date"], r["w"]] for r in records]),
        *(f"WORDS = {[word + end for word in words]!r}" for end in ("\n", "\r\n", "\r")),
        f"WORDS = { ({r['w']: r['n'] for r in records})!r}",
        *(f"Words\n{lines(line, records)}" for line in ("# {i} {w}", "# {i}. {w}", "#{i} {w}")),
        *(lines(line, records) for line in ("{date} {w}", "{date},{w}", "{date}: {w}")),
        "#,Opener,Answer\n" + lines("{i},crane,{w}", records),
        "# Opener Answer\n" + lines("{i} crane {w}", records),
        "#;Start;Wordle\n" + lines("{i};crane;{w}", records),
        json.dumps({**{r["date"]: r["w"] for r in records}, "remarks": "checked"}),
        "# mine\n[" + ", ".join(words) + "]",
        "#\tPalabra\tFrecuencia\n" + lines("{i}\t{w}\t{n}", records),
    ):
        assert parse_words(text).words == words, text


@pytest.mark.parametrize(
    "text", ["Word\nplumb\nFALSE\nTrue\nParis\nfig", '["plumb",false,true,"fig"]']
)
def test_what_a_spreadsheet_made_of_true_and_false(text):
    assert parse_words(text).words == ("false", "fig", "plumb", "true")


@pytest.mark.parametrize("text", ['"fig " \\\n "oak"', '("fig "\n "oak")', '("fig " + "oak")'])
def test_a_string_in_pieces_is_not_taken_for_its_last_piece(text):
    with pytest.raises(WordListError, match="save the data alone"):
        parse_words(f"WORDS = {text}.split()")


def test_most_of_a_list_is_never_dropped_in_silence():
    with pytest.raises(WordListError, match="only a heading and comments"):
        parse_words("Words\n# plumb\n# vodka\n# mirth")
    with pytest.raises(WordListError, match="several of its columns"):
        parse_words("#,Anfang,Lösung\n1,crane,plumb\n2,slate,vodka")
    assert "3 lines that start with #" in parse_words("fig\n# plumb\n# vodka\n# mirth").notice
    with pytest.raises(WordListError, match="Most of words would be left out"):
        parse_words("fig\n" + "\n".join(f"<li>{word}</li>" for word in ORIGINAL.answers))


@pytest.mark.parametrize("seed", SEEDS)
def test_histories(seed):
    rng = random.Random(seed)
    days = some_days(rng)
    yearless = [
        {**day, "date": f"{day['d']:{rng.choice(['%B %d', '%d %b', '%m/%d'])}}"} for day in days
    ]
    titles = {"w": "word answer solution", "date": "date print_date", "n": "number puzzle"}
    by_year = {}
    for day in days:
        by_year.setdefault(day["d"].year, {})[f"{day['d']:%B %d}"] = day["w"]
    for text in (
        *shapes(rng, days, w=titles["w"], date=titles["date"]),
        *shapes(rng, days, w=titles["w"], n=titles["n"]),
        *shapes(rng, yearless, **titles),
        *(lines(line, yearless) for line in ("{date} #{n} {w}", "Wordle {n} - {date} - {w}")),
        *(lines(line, days) for line in ("# {n} {w}", "{d:%B %d},{n},{w}")),
        *(json.dumps({d[key]: d["w"] for d in days}) for key in ("date", "n")),
        *(json.dumps({d[key]: {"answer": d["w"]} for d in days}) for key in ("date", "n")),
        json.dumps({d["w"]: d["date"] for d in days}),
        json.dumps({"count": 2, "words": {d["w"]: [d["date"]] for d in days}}),
        json.dumps({d["w"]: {"puzzle": d["n"]} for d in days}),
        json.dumps([{"date": d["date"], "puzzle": {"solution": d["w"]}} for d in days]),
        json.dumps([{"played_on": d["date"], "word": d["w"]} for d in days]),
        json.dumps(by_year),
        "Date,Word 1,Word 2,Word\n" + lines("{date},crane,slate,{w}", days),
        "year,month,day,word\n" + lines("{d.year},{d.month},{d.day},{w}", days),
        json.dumps({f"Wordle {d['n']}": d["w"] for d in days}),
        "const past = [" + lines("{{ date: new Date('{date}'), word: '{w}' }},", days) + "]",
    ):
        read = [(day.date, day.answer) for day in wordle.parse_history(text).answers]
        assert read == [(day["d"], day["w"]) for day in days], text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Date,Answer\nMarch 13,LOCAL", "'March 13' is not a date with its year"),
        ("Date,Puzzle,Answer\nMarch 13,999,LOCAL", "is not the day of puzzle 999"),
        ("Date,Word 1,Word 2\n2024-03-13,crane,local", "one date and one word"),
        *(
            (
                f"Date{mark}{title}{mark}Score\n2024-03-13{mark}crane{mark}4",
                f"'{title}' names guesses",
            )
            for title, mark in (("Starting word", ","), ("Opener", ";"), ("First guess", "\t"))
        ),
        ("Date,Word,Date,Word\n2024-03-13,local,2024-03-14,since", "one date and one word"),
        ("June 19 #0 cigar\nJune 20 #2 rebut", "line 2"),
        ('[{"date": "2024-03-13", "mot": "local"}]', "under 'date, mot'"),
        ('{"dates": ["2024-03-13", "2024-03-14"], "words": ["local", "since"]}', "under 'dates"),
        ('date,word,note\n2024-03-13,local,"so\n2024-03-14,since,"so', "line 2: a quote"),
        ("const a = [{date: '2024-03-13', word: 'local'}, {date: '2024-03-14', wo", "cut off"),
    ],
)
def test_histories_that_are_refused(text, cause):
    with pytest.raises(FileError, match=cause):
        wordle.parse_history(text)


def some_puzzles(rng):
    hives = {"ladiptu": "adult dial plaudit tulip", "gaincot": "acting agog coating going toga"}
    records = []
    for day in some_days(rng):
        letters, words = rng.choice([*hives.items()])
        answers = sorted(rng.sample(words.split(), 3))
        parts = {"c": letters[0], "o": letters[1:], "l": letters, "a": answers}
        records.append({**day, **parts, "s": " ".join(answers), "sorted": "".join(sorted(letters))})
    return records


@pytest.mark.parametrize("seed", SEEDS)
def test_bee_archives(seed):
    rng = random.Random(seed)
    days = some_puzzles(rng)
    titles = {"date": "date day", "a": "answers words solutions valid_words"}
    for text in (
        *shapes(
            rng, days, **titles, c="center centre middle_letter", o="outer others outer_letters"
        ),
        *shapes(rng, days, **titles, l="letters hive"),
        json.dumps(
            {d["date"]: {"centre": d["c"], "others": d["o"], "solutions": d["a"]} for d in days}
        ),
        json.dumps(
            {d["date"]: {"queen": d["c"], "letters": d["sorted"], "words": d["a"]} for d in days}
        ),
        json.dumps({d["date"]: {d["l"]: d["a"]} for d in days}),
        json.dumps([[d["date"], d["c"], d["o"], d["a"]] for d in days]),
        "date,letters,answers,,\n" + lines("{date},{l},{a[0]},{a[1]},{a[2]}", days),
        *(
            lines(line, days)
            for line in (
                *("{d:%Y%m%d} {sorted} {c} | {s}", "{date},{c},{o},{s}", "{date}\t{c}/{o}\t{s}"),
                *("{d:%A, %B %d, %Y}\n{l}\n{s}\n", "{date} {o} {c}: {s}", "{date} {o} [{c}] {s}"),
            )
        ),
    ):
        read = [(p.date, p.center, p.outer, p.answers) for p in bee.parse_puzzles(text)]
        assert read == [(d["d"], d["c"], "".join(sorted(d["o"])), (*d["a"],)) for d in days], text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"2024-03-01": {"c": "l", "o": "adiptu", "a": ["dial"]}}', "keys 'c'"),
        ('{"ring": "adiptu", "center": "l", "answers": ["dial"]}', "'ring' is not understood"),
        ('{"letters": "ladiptu", "answers": ["dial"], "extra": ["tall", "tulip"]}', "'extra'"),
        ("ladiptu\ndial plaudit\nRejected: tall", "line 3: 'Rejected:'"),
        ("ladiptu\ndial plaudit\nNot accepted:\ntall", "line 3: 'Not accepted:'"),
        ("2024-03-01 ladiptu dial\n2024-03-02 ?? 12 dial tall tulip", "line 2"),
    ],
)
def test_archives_that_are_refused(text, cause):
    with pytest.raises(FileError, match=cause):
        bee.parse_puzzles(text)


@pytest.mark.parametrize(
    "text",
    [
        "letters,word,accepted\nladiptu,dial,yes\nladiptu,tall,no\nladiptu,tulip,yes",
        '{"letters": "ladiptu", "answers": {"dial": true, "tall": false, "tulip": true}}',
        json.dumps(
            {
                "letters": "ladiptu",
                "answers": [{"word": w, "valid": w != "tall"} for w in ("dial", "tall", "tulip")],
            }
        ),
        "Found: dial\nMissed: tulip",
        "word,found\ndial,yes\ntulip,no",
    ],
)
def test_a_missed_word_is_an_answer_and_a_rejected_one_is_not(text):
    assert bee.parse_puzzles(text, hive="ladiptu")[0].answers == ("dial", "tulip")


@pytest.mark.parametrize(
    "text",
    [
        *(f"word,found\nmissed,x\nmess,{no}" for no in ("✗", "-", "FALSCH", "0.0", "not yet")),
        "word,status\nmissed,\nmess,missed",
        "found,points\nmissed,6",
        *(f"word,points,found\nmissed,{error},yes" for error in ("#N/A", "#DIV/0!", "#WERT!")),
        "points;word\n#NAME?;missed",
        "- [x] missed",
        '{"missed": 1, "mess": 0}',
        '{"found": {"missed": true, "mess": false}}',
        '{"guessed": ["missed"], "answers": ["mess", "missed"]}',
    ],
)
def test_only_a_ticked_word_is_found(text):
    assert bee.parse_found(text, hive="misedab") == ("missed",)


@pytest.mark.parametrize("mark", ["Missed:", "Not found:\n", "Rejected words:", "- [ ]", "☐"])
def test_found_words_beside_missed_ones_are_refused(mark):
    with pytest.raises(FileError, match="keep only those that you found"):
        bee.parse_found(f"dial\n{mark} tall", hive="ladiptu")


@pytest.mark.parametrize("seed", SEEDS)
def test_found_words(seed):
    rng = random.Random(seed)
    words = rng.sample(["adult", "dial", "plaudit", "tulip", "tall", "pallid"], rng.randint(2, 6))
    records = [{"w": word, "n": len(word), "note": "nice"} for word in words]
    for text in (
        *shapes(rng, records, w="word answer", n="points score", note="note"),
        *(lines(line, records) for line in ("# {i} {w}", "{i}. {w} ({n})")),
        json.dumps({"letters": "ladiptu", "answers": ["laid", *words], "found": words}),
        json.dumps({record["w"]: record["n"] for record in records}),
        f"const found = {words!r};",
        "word,word\n" + ",".join(words[:2]) + "\n" + "\n".join(words[2:]),
    ):
        assert bee.parse_found(text, hive="ladiptu") == tuple(words), text


@pytest.mark.parametrize("seed", SEEDS)
def test_games(seed, tmp_path):
    rng = random.Random(seed)
    days = some_days(rng)
    games = [tuple(rng.sample(ORIGINAL.answers, 4)) for _ in days]
    records = [
        {**d, "a": [*g], "s": " ".join(g), "t": ",".join(g)}
        for d, g in zip(days, games, strict=True)
    ]
    labels = (
        "Game {i}: ",
        "Round {i} ",
        "Daily Quordle #{n} - ",
        "{d:%A}: ",
        "{d:%B %d, %Y} ",
        "# {i} ",
    )
    for text in (
        *shapes(rng, records, a="answers words", date="date day"),
        *(lines(label + "{s}", records) for label in labels),
        *(header + lines("{t}", records) for header in ("Board 1,Board 2,Board 3,Board 4\n", "")),
        "Opener,Board 1,Board 2,Board 3,Board 4\n" + lines("crane,{t}", records),
        "Game,Word 1,Word 2,Word 3,Word 4\n" + lines("Game {i},{t}", records),
        *map(json.dumps, (games, [r["s"] for r in records], {r["date"]: r["a"] for r in records})),
    ):
        (tmp_path / "games").write_text(text, newline="")
        assert read_games(tmp_path / "games", ORIGINAL, None)[0] == games, text


@pytest.mark.parametrize(
    "text", ["dial tall\n" * 999_999, "[" + "{}," * 999_999], ids=["lines", "json"]
)
def test_too_many_entries_are_refused_with_the_limit(text, tmp_path):
    (tmp_path / "file").write_text(text)
    for read in bee.read_puzzles, bee.read_found, lambda file: read_games(file, ORIGINAL, None):
        with pytest.raises(LimitError, match=r"limit of [15]00,000"):
            read(tmp_path / "file")
