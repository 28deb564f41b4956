import re
import runpy
from pathlib import Path

import pytest

from lexact.words._builtin import TIERS, bee_tier, bee_traits, data_text, wordle_guesses

SCRIPT = Path(__file__).parents[2] / "scripts" / "build_lists.py"


def test_each_word_has_a_frequency():
    text = data_text("wordle/nyt-2022-zipf.txt")
    assert re.fullmatch(r"(?:\d\d\n)*+\d\d", text)
    assert len(text.split()) == len(wordle_guesses("nyt-2022"))
    for tier in TIERS:
        assert list(map(len, bee_traits(tier))) == [len(bee_tier(tier))] * 3


def test_a_sample_is_what_the_script_gives():
    pytest.importorskip("wordfreq")
    zipf = runpy.run_path(str(SCRIPT))["zipf"]
    sample = wordle_guesses("nyt-2022")[::97]
    assert data_text("wordle/nyt-2022-zipf.txt").split()[::97] == list(map(zipf, sample))
    for tier in TIERS:
        wanted = [min(int(zipf(word)), 35) for word in bee_tier(tier).words[::97]]
        assert [int(digit, 36) for digit in bee_traits(tier)[1][::97]] == wanted
