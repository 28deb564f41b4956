"""Advice, as `next` and `assist` print it."""

from collections.abc import Callable, Sequence

import click

from lexact._results.figures import percent
from lexact.cli._output import console, plural, print_table
from lexact.cli._wordle._show import print_count, tiles, wrapped, yes_or_no
from lexact.wordle._play.advice import Advice
from lexact.wordle._play.suggestion import Suggestion
from lexact.words._builtin import slurs

_LIKELIEST_SHOWN = 8
_OUTCOMES_SHOWN = 3


def ending(guesses: int, max_guesses: int) -> str:
    found = plural(guesses, "guess")
    return f"Solved in {found}" if guesses <= max_guesses else f"Found in {found}, too late to win"


def print_advice(advice: Advice, *, every_word: bool = False) -> None:
    print_count(advice)
    if advice.clues or every_word:
        print_words(advice, every_word=every_word)
    if advice.suggestions:
        click.echo()
        _print_ranking(advice)
        if notes := _notes(advice):
            click.echo()
            for note in notes:
                wrapped(note)
    for guess in advice.tried:
        click.echo()
        print_tried(advice, guess)
    for guess in {s.word: s for s in (*advice.suggestions, *advice.tried) if s.outcomes}.values():
        click.echo()
        _print_outcomes(guess)


def print_words(advice: Advice, *, every_word: bool) -> None:
    shown = advice.candidates
    if not every_word:
        shown = (tuple(c for c in shown if c.word not in slurs()) or shown)[:_LIKELIEST_SHOWN]
    words = ", ".join(f"{c.word}\xa0{percent(c.probability)}" for c in shown)
    more = f" and {advice.left - len(shown):,} more" if advice.left > len(shown) else ""
    wrapped(f"Likeliest: {words}{more}")


def print_tried(advice: Advice, guess: Suggestion) -> None:
    wrapped(f"{guess.word}: {_worth(advice, guess)}. {_split(guess)}")
    if guess.grade:
        wrapped(f"Grade: {guess.grade}. {guess.reason}")


def _print_ranking(advice: Advice) -> None:
    rows = advice.suggestions
    columns: dict[str, Callable[[Suggestion], object]] = {"Guess": lambda s: s.word}
    if advice.within:
        columns[f"Win within {advice.within}"] = lambda s: percent(s.win_rate or 0)
    columns |= {"Expected": lambda s: f"{s.expected:.3f}", "At most": lambda s: s.worst}
    if _shows_cost(advice):
        columns |= {"Risk of loss": lambda s: percent(s.risk), "Cost": lambda s: f"{s.cost:.3f}"}
    columns["Proven"] = lambda s: yes_or_no(s.proven)
    print_table(list(columns), [[cell(s) for cell in columns.values()] for s in rows])


def _shows_cost(advice: Advice) -> bool:
    return not advice.within and any(suggestion.risk for suggestion in advice.suggestions)


def _notes(advice: Advice) -> Sequence[str]:
    best, familiar, notes = advice.suggestions[0], advice.best_common, []
    if advice.why:
        notes.append(f"{best.word}: {advice.why}")
    if advice.common and not best.common:
        notes.append("Rare words are ranked too, since no familiar guess comes close here.")
    if familiar and familiar != best:
        notes.append(f"The best familiar guess is {familiar.word}: {_worth(advice, familiar)}.")
    if _shows_cost(advice):
        among = " with a familiar guess" * advice.common
        unsafe = f"No sure win was found{among}. " * (advice.safe and best.risk > 0)
        notes.append(f"{unsafe}Cost counts a loss as {advice.loss_penalty} more guesses.")
    if advice.better_left_out:
        notes.append("A better word was left out: it is a slur, and those are never suggested.")
    return notes


def _worth(advice: Advice, guess: Suggestion) -> str:
    expected = f"{guess.expected:.3f} guesses expected"
    if advice.within:
        return f"{percent(guess.win_rate or 0)} to win within {advice.within}, {expected}"
    risk = f", {percent(guess.risk)} risk of loss" * (guess.risk > 0)
    lost = round(guess.guesses_lost, 3)
    return f"{expected}{risk}, and costs {f'{lost:.3f}' if lost else 'no'} more than the best"


def _split(guess: Suggestion) -> str:
    chance = percent(guess.chance)
    wins = f"It is the answer {chance} of the time" if guess.chance else "It cannot be the answer"
    groups = f"{plural(guess.groups, 'group')} of at most {plural(guess.largest, 'word')}"
    return f"{wins}, and makes {groups}."


def _print_outcomes(guess: Suggestion) -> None:
    wrapped(f"{guess.word}: {_split(guess)}")
    for outcome in guess.outcomes[:_OUTCOMES_SHOWN]:
        then = f"{outcome.left:,} left, then {outcome.next}" if outcome.next else "solved"
        chance = f"{percent(outcome.probability):>6}"
        console().print(" ", tiles(guess.word, outcome.feedback), f"{chance}  {then}")
