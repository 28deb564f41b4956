import sys
from xml.etree import ElementTree

import pytest

from lexact.bee import Hive
from lexact.charts import plot_hive, plot_lengths
from lexact.errors import FileError, LimitError, OptionError

pytest.importorskip("matplotlib")

WORDS = "eight fight light might night right sight tight wight señor dueño"


def texts(path):
    return [node.text for node in ElementTree.parse(path).iterfind(".//{*}text")]


def test_a_hive_starts_at_its_center(tmp_path):
    plot_hive("raeginß", tmp_path / "hive.svg")
    assert texts(tmp_path / "hive.svg") == list("RAEGINß")
    plot_hive(Hive("acdegilnoprst", None), tmp_path / "hive.PNG")
    assert (tmp_path / "hive.PNG").read_bytes().startswith(b"\x89PNG")


def test_lengths_keep_a_title_as_text_and_repeat_exactly(tmp_path):
    for name in ("a.svg", "b.svg"):
        plot_lengths({2: 5, 3: 1225, 8: 7}, tmp_path / name, title="$\\x$ <b>")
    assert {"1,225", "lost", "$\\x$ <b>"} <= set(texts(tmp_path / "a.svg"))
    assert (tmp_path / "a.svg").read_bytes() == (tmp_path / "b.svg").read_bytes()


@pytest.mark.parametrize(
    ("flags", "shown"),
    [
        (["letters"], {"Ñ", "By position"}),
        (["simulate", "--strategy", "green"], {"Games", "lost"}),
        (["simulate", "--strategy", "green", "--opener", "all", "--top", 1], {"Average guesses"}),
    ],
)
def test_plot_flags(lexact, tmp_path, flags, shown):
    chart = tmp_path / "chart.svg"
    run = lexact("wordle", *flags, "--answers", "-", "--plot", chart, "--json", stdin=WORDS)
    assert (run.code, run.json["list"]) == (0, "standard input")
    assert shown <= set(texts(chart))


def test_bad_charts(tmp_path):
    with pytest.raises(OptionError, match=r"\.png or \.svg"):
        plot_lengths({1: 1}, tmp_path / "chart.jpg")
    with pytest.raises(FileError, match="Cannot write"):
        plot_lengths({1: 1}, tmp_path / "missing" / "chart.svg")
    with pytest.raises(LimitError, match="13 letters"):
        plot_hive("abcdefghijklmn", tmp_path / "chart.svg")
    assert not list(tmp_path.iterdir())


def test_without_the_extra_it_says_how_to_install_it(lexact, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    run = lexact("wordle", "letters", "--plot", "chart.png")
    assert (run.code, run.out, 'pip install ".[plot]"' in run.err) == (2, "", True)


@pytest.mark.parametrize(
    "command",
    [
        "wordle letters --answers",
        "wordle simulate --strategy green --answers",
        "wordle optimize --answers",
        "bee best --words",
        "bee make --words",
        "bee solve ladiptu --words",
    ],
)
def test_a_missing_folder_is_reported_before_anything_is_read(lexact, tmp_path, command):
    run = lexact(*command.split(), tmp_path / "absent.txt", "--plot", tmp_path / "no" / "chart.svg")
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert "folder that exists" in run.err
