import re
import runpy
from pathlib import Path

import pytest

from lexact.words._builtin import data_text

SCRIPT = Path(__file__).parents[2] / "scripts" / "build_frequencies.py"
FILES = [
    ("wordle/nyt-2022-guesses.txt", "wordle/nyt-2022-zipf.txt"),
    *((f"bee/{tier}.txt", f"bee/{tier}-zipf.txt") for tier in ("likely", "possible", "obscure")),
]


@pytest.mark.parametrize(("words", "frequencies"), FILES)
def test_each_word_has_two_digits(words, frequencies):
    text = data_text(frequencies)
    assert re.fullmatch(r"(?:\d\d\n)*+\d\d", text)
    assert text.count("\n") == data_text(words).count("\n")


@pytest.mark.parametrize(("words", "frequencies"), FILES)
def test_a_sample_is_what_the_script_gives(words, frequencies):
    line = runpy.run_path(str(SCRIPT))["line"]
    sample = data_text(words).split()[::97]
    assert data_text(frequencies).split()[::97] == list(map(line, sample))
