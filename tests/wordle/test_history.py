import gzip
import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexact.errors import FileError, LexactError, LimitError
from lexact.wordle import load_history, make_lists, parse_history, read_history
from lexact.wordle._game.lists import MAX_WEIGHT
from lexact.wordle._history import files
from lexact.wordle._history.store import lists_on

DAYS = {date(2021, 6, 19): "house", date(2021, 6, 20): "march", date(2021, 7, 1): "today"}
FORMS = {
    "csv": ("date,number,word", "{d},{n},{w}"),
    "no header": ("", "{d},{n},{w}"),
    "word first": ("Answer;Date", "{W};{d:%d.%m.%Y}"),
    "tabs": ("Past answers, 2021\n\nWordle #\tDate\tWordle Answer", "{n}\t{d:%m/%d/%y}\t{W}"),
    "service": ("id,solution,print_date,editor", "9{n},{w},{d},Tracy"),
    "quoted": ('"Date","Word"\n,', '"{d:%B %d, %Y}","{w}"\n,'),
    "unquoted comma": ("Date,Word", "{d:%B %d, %Y},{w}"),
    "markdown": ("| Date | Word |\n|---|---|", "| {d} | {w} |"),
    "numbers": ("puzzle,word", "{n},{w}"),
    "day numbers": ("Day,Word", "{n},{w}"),
    "wordle numbers": ("Wordle,Date,Answer", "{n},{d},{w}"),
    "weekdays": ("day,date,word", "{d:%A},{d},{w}"),
    "lines": ("# mine", "{d} {w}"),
    "colon": ("Updated 2025-01-01", "{d}: {W}"),
    "prose": ("All Wordle answers", "{d:%a, %b %d %Y} - Day {n} - {W}"),
    "word then prose": ("", "{W} #{n} {d:%d %B %Y}"),
    "number then date": ("", "{n} {d:%b %d %Y} {w}"),
    "large number then date": ("", "20{n:02} {d:%d/%m/%Y} {w}"),
    "word, number, date": ("", "{w} {n} {d:%d-%b-%y}"),
    "as `date` prints it": ("", "{d:%a %b %d} 00:00:00 UTC {d.year} {w}"),
    "short year": ("", "{w} {d:%d-%b-%y}"),
    "day and month": ("", "{d:%A} {d.day}th of {d:%B %Y} 9:00 AM {w}"),
    "spreadsheet days": ("date,word", "{serial},{w}"),
    "hash": ("", "#{n} {w}"),
    "times": ("", "{d}T00:00:00Z {w}"),
    "json lines": ("", '{{"id": 5, "solution": "{w}", "print_date": "{d}"}}'),
}
PAIRS = [(str(day), word) for day, word in DAYS.items()]
JSON_FORMS = [
    dict(PAIRS),
    PAIRS,
    [("date", "word"), *PAIRS],
    [f"{day} {word}" for day, word in PAIRS],
    [{"Date": day, "Answer": word.upper()} for day, word in PAIRS],
    {"updated": "2025-01-01", "days": [{"date": day, "word": word} for day, word in PAIRS]},
    {day: {"solution": word} for day, word in PAIRS},
]


def as_dict(history):
    return {day.date: day.answer for day in history.answers}


@pytest.mark.parametrize("form", FORMS)
def test_text_forms(form):
    header, row = FORMS[form]
    days = [(d, (d - min(DAYS)).days, w) for d, w in DAYS.items()]
    rows = [row.format(d=d, n=n, serial=44366 + n, w=w, W=w.upper()) for d, n, w in days]
    text = "\r\n".join([header, *reversed(rows), rows[0], ""])
    for data in (text, text.encode("utf-16"), gzip.compress(text.encode("utf-8-sig"))):
        assert as_dict(parse_history(data)) == DAYS


@pytest.mark.parametrize("value", JSON_FORMS)
def test_json_forms(value):
    text = json.dumps(value, indent=1)
    for wrapped in (text, f"// mine\n{text}", f"```json\n{text}\n```\n"):
        assert as_dict(parse_history(wrapped)) == DAYS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no dated answer"),
        ("house\nmarch\n", "no dated answer"),
        ('["house", "march"]', "no dated answer"),
        ("id,word\n1,house\n", "no dated answer"),
        ("01/02/2024,house\n02/02/2024,march", "date_order"),
        ("date,word\n24/01/22,tweak\n24/01/23,still", "year-first"),
        ("2024-01-01,house\n2024-01-01,march", "two answers"),
        ('{"2024-01-01": "house", "2024-01-01": "march"}', "two answers"),
        ("date,number,word\n2024-02-30,5,house", "line 2"),
        ("2024-02-30,house\n2024-03-01,march", "line 1"),
        ("2024-02-01,hous\n2024-03-01,march\n2024-03-02,house", "line 1"),
        ("2024-02-03,house\nmarch\n", "line 2"),
        ("date,word\n2024-02-03,ho\x1bse", "not a word"),
        ('[{"date": "2024-01-01", "word": "house"}, {"word": "march"}]', "march"),
        ('[{"date": "2024-01-01", "word": "house"}', "not valid JSON"),
    ],
)
def test_bad_files_are_explained(text, cause):
    with pytest.raises(FileError, match=cause):
        parse_history(text)


def test_date_order_and_days_with_no_answer():
    history = parse_history("date,word\n01/02/2024,house\n02/02/2024,", date_order="day-first")
    assert as_dict(history) == {date(2024, 2, 1): "house"}
    assert "left out 1" in history.notice
    history = parse_history("word,day\nlemon,\ncigar,0")
    assert as_dict(history) == {date(2021, 6, 19): "cigar"} and "left out 1" in history.notice


def test_the_limit_counts_days_and_not_lines(monkeypatch):
    monkeypatch.setattr(files, "_KIND", replace(files._KIND, limit=9))
    text = "Mine\nnumber,word\n" + "".join(f"{n},house\n,\n" for n in range(9))
    assert parse_history(text).days == 9
    with pytest.raises(LimitError):
        parse_history(text + "9,house")


@pytest.mark.parametrize(
    "text",
    [
        "[" * 200 + "]" * 200,
        "[" * 50_000 + "]" * 50_000,
        "[" + "{}," * 10**5,
        "2024-01-01 house\n" * 20_100,
    ],
)
def test_limits(text):
    with pytest.raises(LimitError):
        parse_history(text)


PIECES = ["2024-01-31", "1/2/24", "house", "date", "word", "#", "7", *',;\t\n"[]{}: \0']
SCALARS = st.sampled_from([*PIECES[:7], None, 1.5, True])
VALUES = st.recursive(SCALARS, lambda v: st.lists(v) | st.dictionaries(SCALARS.map(str), v))


@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=2)).map("".join)
    | VALUES.map(json.dumps)
    | st.binary()
)
def test_fuzz(data):
    with suppress(LexactError):
        assert parse_history(data).days > 0


def test_puzzle_241_comes_from_its_date(shared):
    history = read_history(shared / "wordle" / "history.csv")
    assert history.days == 1525
    assert [day.answer for day in history.answers if day.puzzle == 241] == ["aroma"]


def test_a_days_own_answer_is_not_known_yet():
    history = parse_history(json.dumps(PAIRS))
    weighted, days = lists_on(
        make_lists([day.answer for day in history.answers]), history, date(2021, 6, 20)
    )
    lightest = [
        w for w, weight in zip(weighted.answers, weighted.weights, strict=True) if weight == 1
    ]
    assert (lightest, days) == (["house"], 1)


@pytest.mark.parametrize("weight", [1, 7, MAX_WEIGHT])
def test_earlier_answers_are_weighted_down_and_never_ruled_out(weight):
    lists = make_lists(["house", "mouse"], weights={"house": weight, "mouse": weight})
    used, unused = lists_on(lists, parse_history("#1 house\n#2 other"), None)[0].weights
    assert 0 < used * 20 == unused <= MAX_WEIGHT


def test_import_show_clear(lexact):
    def history(*args, **options):
        return lexact("wordle", "history", *args, **options)

    assert history("show", "--json").json == {"days": 0, "answers": []}
    assert history("import", "-", "--json", stdin=json.dumps(PAIRS)).json["days"] == 3
    change = history("import", "-", "--json", stdin="2021-06-19 mouse\n2021-08-01 train").json
    assert (change["days"], change["added"], change["changed"]) == (4, 1, 1)
    assert history("show", "--puzzle", 1).out.split() == ["2021-06-20", "#1", "march"]
    assert history("show", "--puzzle", 2).code == 1
    assert history("show", "--from", "2021-07-01", "--json").json["days"] == 2
    exported = history("show", "--csv").out
    assert parse_history(exported) == load_history()
    assert history("import", "-", stdin="2021-09-01 houses").code == 2
    assert history("clear", "--json").json["removed"] == 4
    assert history("show", "--json").json["days"] == 0


def test_stored_format_1(home):
    home.mkdir()
    fixture = Path(__file__).parents[1] / "fixtures" / "wordle-history-v1.json"
    shutil.copy(fixture, home / "wordle-history.json")
    assert load_history().answer_on(date(2022, 2, 15)) == "aroma"


@pytest.mark.parametrize("answers", ["[", "[]", '{"soon": "house"}', '{"2022-01-01": 5}'])
@pytest.mark.parametrize("command", [["show"], ["clear"], ["import", "-"]])
def test_a_damaged_store_is_reported_and_kept(lexact, home, answers, command):
    home.mkdir()
    text = f'{{"format": "lexact-wordle-history", "version": 1, "data": {{"answers": {answers}}}}}'
    (home / "wordle-history.json").write_text(text)
    run = lexact("wordle", "history", *command, stdin="2022-01-02 house")
    assert (run.code, "damaged" in run.err) == (2, True)
    assert (home / "wordle-history.json").read_text() == text


WRITER = """
import sys
from lexact.wordle import import_history, parse_history
for number in range(int(sys.argv[1]), int(sys.argv[2])):
    import_history(parse_history(f"#{number} house"))
    print(number, flush=True)
"""


def writer(start, end):
    command = [sys.executable, "-c", WRITER, str(start), str(end)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ)


def test_two_writers_lose_nothing():
    with writer(0, 25) as one, writer(25, 50) as two:
        assert (one.wait(), two.wait()) == (0, 0)
    assert load_history().days == 50


def test_a_killed_writer_loses_nothing_and_blocks_nobody():
    with writer(0, 9000) as killed:
        for _ in range(10):
            killed.stdout.readline()
        killed.kill()
    days = load_history().days
    with writer(9000, 9001) as later:
        assert later.wait() == 0
    assert load_history().days == days + 1 > 10
