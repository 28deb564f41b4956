"""Python 3.15 parses JSON nested far deeper than 3.11 does, so such values reach the readers."""

import pytest

from lexact.bee import parse_puzzles
from lexact.errors import LexactError
from lexact.wordle import parse_history, parse_tree
from lexact.words import parse_words


def parse_weighted(text):
    return parse_words(text, weighted=True)


PLACES = [
    (parse_words, "%s"),
    (parse_words, '["house", %s]'),
    (parse_weighted, '[["house", %s]]'),
    (parse_weighted, '[{"word": "house", "count": %s}]'),
    (parse_history, "%s"),
    (parse_history, '{"2024-01-01": %s}'),
    (parse_puzzles, '{"answers": %s}'),
    (parse_tree, '{"format": "lexact-tree", "version": %s}'),
]


@pytest.mark.parametrize("depth", [200, 900, 10_000, 25_000, 40_000, 47_000, 55_000, 100_000])
@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ("[", ""), ('{"a":', "}")])
@pytest.mark.parametrize(("parse", "place"), PLACES)
def test_deep_json_is_refused_in_one_short_line(parse, place, opening, closing, depth):
    with pytest.raises(LexactError, match=r"\A.{1,300}\Z"):
        parse(place % (opening * depth + "[0]" + closing * depth))
