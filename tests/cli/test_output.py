import csv

from lexact.cli._output import notice, print_csv, print_table


def test_a_formula_stays_text_in_csv(capsys):
    print_csv(
        ["word", "score"], [[word, -1] for word in ("=1+1", "+a", "-a", "@a", 'a,"b', "\t=a")]
    )
    rows = list(csv.reader(capsys.readouterr().out.splitlines()))
    assert [row[0] for row in rows[1:]] == ["'=1+1", "'+a", "'-a", "'@a", 'a,"b', "\\t=a"]
    assert {row[1] for row in rows[1:]} == {"-1"}


def test_control_characters_and_markup_stay_text(capsys):
    text = "a\x1b[2J\x9b\u202e[bold]ñ"
    notice(text)
    print_table(["word"], [[text]])
    print_csv(["word"], [[text]])
    assert "".join(capsys.readouterr()).count(r"a\x1b[2J\x9b\u202e[bold]ñ") == 3
