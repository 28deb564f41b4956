import pytest

from lexact.wordle import advise, load_lists, make_lists
from lexact.wordle._game.common import common_guesses
from lexact.wordle._game.lists import LIST_NAMES
from lexact.words._builtin import slurs
from scripts import build_common


@pytest.mark.parametrize("name", LIST_NAMES)
def test_common_words_of_a_built_in_list(name):
    lists = load_lists(name)
    common = common_guesses(lists)
    assert set(load_lists("original").answers) - slurs() <= common <= set(lists.guesses)
    assert {"build", "lions", "urged", "squid"} <= common
    assert common.isdisjoint({"muils", "stilb", "solum", "serer", "craig", "whore", *slurs()})


def test_a_vulgar_word_is_not_familiar_unless_no_other_will_do():
    assert advise("nyt", ["crane:bybbg", "route:yybbg"]).suggestions[0].word == "whore"
    assert advise("nyt", ["crane:bybbg", "route:yybbg"], common=True).suggestions[0].common
    assert advise("nyt", ["chore:bgggg", "swore:byggg"], common=True).suggestions[0].word == "whore"


def test_on_ones_own_list_the_answers_are_common():
    assert common_guesses(make_lists(["muils", "stilb"], ["house"])) == {"muils", "stilb"}


def test_the_shipped_words_are_the_scripts():
    assert sorted(common_guesses(load_lists("nyt"))) == build_common.choose()
