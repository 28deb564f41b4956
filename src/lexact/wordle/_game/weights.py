"""How likely each word is to be today's answer. scripts/fit_weights.py fits the classes."""

from collections.abc import Sequence

from lexact.words._builtin import data_text, wordle_guesses

REPEAT_ODDS = 20
"""An unused word is this many times as likely as it will be once it has been the answer.

Repeats began in February 2026, at one day in ten, when about 1,700 words had been used and 700
of the listed ones had not. This figure gives that rate; a fit on earlier days would give none.
"""


def nyt_weights(answers: Sequence[str]) -> tuple[int, ...]:
    weights = [int(line.split()[1]) for line in data_text("wordle/nyt-weights.txt").splitlines()]
    by_class = {str(index): weight for index, weight in enumerate(weights)}
    classes = data_text("wordle/nyt-classes.txt").split()
    by_word = dict(zip(wordle_guesses("nyt-2022"), map(by_class.__getitem__, classes), strict=True))
    return tuple(map(by_word.__getitem__, answers))
